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
    Tu poses Feuille 7. Robot Renard pose Feuille 8. Robot Hibou pose Champignon 7, chapeau. À toi,
    sur le 7 de champignon !

    Tu tapes. Bien vu ! À toi, sur le 7 de champignon !

    Tu poses Branche 6. Robot Renard pioche une carte. Robot Hibou pose Pierre 4. À toi, sur le 4 de
    pierre !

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

    Tu ramasses 3 cartes. Robot Renard pose lune et parapluie, et ramasse 4 cartes. Nouveau :
    tambour et clé, pomme et échelle, bateau et échelle, bateau et poisson. À toi : pioche une
    carte. Bientôt la fin : il reste 1 carte.

    Tu pioches poisson, parapluie, cœur rouge. Pose une carte. Dernier tour !

    Tu ramasses 3 cartes. La pioche est vide. La partie est finie. On compte ! Appuie sur Continuer.

    Rouge : tu as la couronne, avec 1 cœur. Tu marques 4 + 2 = 6 points. Appuie sur Continuer.

    Jaune : Robot Renard a la couronne, avec 1 cœur. Robot Renard marque 5 points. Appuie sur
    Continuer.

    Vert : tu as la couronne, avec 1 cœur. Tu marques 3 + 2 = 5 points. Appuie sur Continuer.

    Bleu : personne n’a de cœur, donc personne ne marque. Appuie sur Continuer.

    Violet : personne n’a de cœur, donc personne ne marque. Appuie sur Continuer.

    Toi : 11 points. Robot Renard : 5 points. La partie est finie. Tu gagnes !
    """,
)

LESSON = _updates(
    en="""
    You play Stone 5. Well done! Step 2 of 3. On the table: Leaf 4. Which card can you play?

    You play Leaf 5. Yes! Step 3 of 3. On the table: Branch 3. Which card can you play?

    You play Branch 5. Great! The lesson is done! The young deer moves in.
    """,
    fr="""
    Tu poses Pierre 5. Bravo ! Étape 2 sur 3. Sur la table, il y a le 4 de feuille. Quelle carte
    peux-tu poser ?

    Tu poses Feuille 5. Oui ! Étape 3 sur 3. Sur la table, il y a le 3 de branche. Quelle carte
    peux-tu poser ?

    Tu poses Branche 5. Super ! La leçon est finie ! Le petit cerf arrive dans ta forêt.
    """,
)
