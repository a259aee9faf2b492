// The server may be in another time zone than the school, whose dates the teacher's pages print.
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
// biome-ignore lint/suspicious/noDocumentCookie: Safari 15 has no Cookie Store.
if (timeZone) document.cookie = `zone=${timeZone}; path=/teacher; max-age=34560000; samesite=lax`;
