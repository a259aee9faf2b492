"""What the pupil must hear, word for word: one paragraph for each update."""


def _updates(**texts):
    return {
        language: [" ".join(paragraph.split()) for paragraph in text.split("\n\n")]
        for language, text in texts.items()
    }


ROUND = _updates(
    en="""
    You play Leaf 7. Robot Fox plays Leaf 8. Robot Owl plays Mushroom 7, hat. Your turn, on Mushroom
    7.

    You tap. Well spotted! Your turn, on Mushroom 7.

    You play Branch 6. Robot Fox draws a card. Robot Owl plays Stone 4. Your turn, on Stone 4.

    You play Stone 6. You have no cards left: you win the round! 2 + 4 + 8 + 2 = 16 points. You: 16
    points. Robot Fox: 0 points. Robot Owl: 0 points. The game is over. You win!
    """,
    fr="""
    Tu poses Feuille 7. Robot Renard pose Feuille 8. Robot Hibou pose Champignon 7, chapeau. À toi
    de jouer, sur Champignon 7.

    Tu tapes. Bien vu ! À toi de jouer, sur Champignon 7.

    Tu poses Branche 6. Robot Renard pioche une carte. Robot Hibou pose Pierre 4. À toi de jouer,
    sur Pierre 4.

    Tu poses Pierre 6. Tu as posé toutes tes cartes : tu gagnes la manche ! 2 + 4 + 8 + 2 = 16
    points. Toi : 16 points. Robot Renard : 0 point. Robot Hibou : 0 point. La partie est finie. Tu
    gagnes !
    """,
)

ENDING = _updates(
    en="""
    You draw: chest, moon, purple heart. Play a card.

    You take 3 cards. Robot Fox plays moon and umbrella, and takes 4 cards. New: drum and key, apple
    and ladder, boat and ladder, boat and fish. Your turn: draw a card. Nearly the end: 1 card left.

    You draw: fish, umbrella, red heart. Play a card. Last turn!

    You take 3 cards. The draw pile has run out. The game is over. Let’s count! Press Continue.

    Red: you lead, with 1 heart. You score 4 + 2 = 6 points. Press Continue.

    Yellow: Robot Fox leads, with 1 heart. Robot Fox scores 5 points. Press Continue.

    Green: you lead, with 1 heart. You score 3 + 2 = 5 points. Press Continue.

    Blue: nobody has a heart, so nobody scores. Press Continue.

    Purple: nobody has a heart, so nobody scores. Press Continue.

    You: 11 points. Robot Fox: 5 points. The game is over. You win!
    """,
    fr="""
    Tu pioches coffre, lune, cœur violet. Pose une carte.

    Tu prends 3 cartes. Robot Renard pose lune et parapluie, et prend 4 cartes. Nouveau : tambour et
    clé, pomme et échelle, bateau et échelle, bateau et poisson. À toi : pioche une carte. Bientôt
    la fin : il reste 1 carte.

    Tu pioches poisson, parapluie, cœur rouge. Pose une carte. Dernier tour !

    Tu prends 3 cartes. La pioche est vide. La partie est finie. On compte ! Appuie sur Continuer.

    Rouge : tu es en tête, avec 1 cœur. Tu marques 4 + 2 = 6 points. Appuie sur Continuer.

    Jaune : Robot Renard est en tête, avec 1 cœur. Robot Renard marque 5 points. Appuie sur
    Continuer.

    Vert : tu es en tête, avec 1 cœur. Tu marques 3 + 2 = 5 points. Appuie sur Continuer.

    Bleu : personne n’a de cœur, donc personne ne marque. Appuie sur Continuer.

    Violet : personne n’a de cœur, donc personne ne marque. Appuie sur Continuer.

    Toi : 11 points. Robot Renard : 5 points. La partie est finie. Tu gagnes !
    """,
)

LESSON = _updates(
    en="""
    You play Stone 10. Well done! Stone 10 is higher than Stone 8. Press Continue.

    Step 2 of 4. Find a Branch card above 4. Play a card that goes on Branch 4.

    You play Branch 6. That’s it! Branch 6 is higher than Branch 4. Press Continue.

    Step 3 of 4. Pick all the cards that go on Branch 8. Then press Check.

    Very good! These cards go on Branch 8. Press Continue.

    Step 4 of 4. Careful: the symbol must be the same. Play a card that goes on Mushroom 7.

    You play Mushroom 8. Well done! Mushroom 8 is higher than Mushroom 7. Press Continue.

    You have finished this lesson. Well done! The young deer is in your album.
    """,
    fr="""
    Tu poses Pierre 10. Bravo ! La carte Pierre 10 est plus grande que la carte Pierre 8. Appuie sur
    Continuer.

    Étape 2 sur 4. Trouve une carte Branche plus grande que 4. Pose une carte qui va sur la carte
    Branche 4.

    Tu poses Branche 6. C’est ça ! La carte Branche 6 est plus grande que la carte Branche 4. Appuie
    sur Continuer.

    Étape 3 sur 4. Choisis toutes les cartes qui vont sur la carte Branche 8. Puis appuie sur
    Vérifier.

    Très bien ! Ces cartes vont sur la carte Branche 8. Appuie sur Continuer.

    Étape 4 sur 4. Attention : il faut le même symbole. Pose une carte qui va sur la carte
    Champignon 7.

    Tu poses Champignon 8. Bravo ! La carte Champignon 8 est plus grande que la carte Champignon 7.
    Appuie sur Continuer.

    Tu as fini cette leçon. Bravo ! Le petit cerf est dans ton album.
    """,
)
