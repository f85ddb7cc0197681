# Words that tell what a piece of a page is. A list is words with spaces between them, in lower case.
# An underscore stands for a space within a phrase.

figure_labels: >-
  figure fig chart graph diagram plate exhibit scheme map photo illustration listing algorithm
  abbildung abb figura gráfico figuur rysunek рисунок рис εικόνα σχήμα 图 図
table_labels: table tab tabelle tableau tabla tabela tabella tabel cuadro quadro таблица πίνακας 表

# With a number, these stand above the title of a chapter.
chapter_labels: >-
  chapter part appendix unit lesson lecture module book kapitel teil anhang chapitre partie annexe
  capítulo parte apéndice apêndice capitolo appendice hoofdstuk deel rozdział глава часть κεφάλαιο

# In bold at the size of the text, these open a statement and not a section.
statement_labels: >-
  theorem lemma corollary proposition definition example exercise problem remark proof solution note
  claim conjecture satz bemerkung beispiel aufgabe beweis korollar folgerung lösung théorème lemme
  corollaire définition exemple exercice remarque preuve teorema lema corolario definición definição
  tip tipp hint warning caution important anmerkung warnung achtung hinweis teilaufgabe
  ejemplo exemplo ejercicio exercício demostración

keyword_labels: keywords key_words index_terms schlüsselwörter mots-clés palabras_clave palavras-chave

abstract_titles: >-
  abstract summary zusammenfassung kurzfassung résumé resumen resumo riassunto samenvatting аннотация

# Headings wherever they stand alone on a line, however modest their type.
section_titles: >-
  introduction background methods results discussion conclusion conclusions references bibliography
  acknowledgments acknowledgements einleitung literatur literaturverzeichnis références bibliographie
  introducción introdução conclusiones conclusão referencias referências bibliografía bibliografia

# A hyphen before one of these is left hanging: "pre- and post-war".
conjunctions: and or und oder bzw sowie en och og

# Words in their own right that are more often the start or the end of a longer word, with no hyphen.
joined_starts: >-
  a an as at be by de do for in im it me no on or pro re so to un up us we con dis mis pre sub out
  over under with inter there where some any every per can man the fore down back
joined_ends: >-
  a able age al ally an ance ant as ate ed en ence ent er ers es est ful in ing ings ion is ism ist it
  ity ive less ly man men ment ness on or out ship son tion us ward wards ware wise work works ever
  thing one self selves line lines side stand standing

# Common words of the languages that write two words as one, with no hyphen.
closed_compound_signs: und het och og

# A word and one of these keep their hyphen.
hyphenated_starts: self well non half cross ill quasi
hyphenated_ends: based related specific oriented driven known term free dependent called like level scale

# Parts of words that give away which ligature an unmapped glyph is. Brackets enclose the ligature.
ligature_stems: >-
  di[ff]er e[ff]ect e[ff]ort o[ff]er a[ff]ect a[ff]ord a[ff]air su[ff]er bu[ff]er sta[ff] stu[ff]
  co[ff]ee di[ff]us ö[ff]en o[ff]en begri[ff] tre[ff]en scha[ff]en
  [fi]rst de[fi]n [fi]nd [fi]nal [fi]eld [fi]gur [fi]le [fi]ve [fi]x speci[fi] signi[fi] scienti[fi]
  identi[fi] bene[fi] con[fi]rm con[fi]den [fi]nit [fi]nan classi[fi] modi[fi] pro[fi]t satis[fi]
  in[fl]uen re[fl]ect con[fl]ict [fl]ow [fl]exib [fl]oor [fl]oat [fl]uid [fl]uct in[fl]at brie[fl]y
  di[ffi]cul e[ffi]ci su[ffi]c o[ffi]c tra[ffi]c a[ffi]rm a[ffi]li a[ffi]n su[ffi]x
  shu[ffl] o[ffl]in ba[ffl] a[ffl]uen
  a[ti]on c[ti]on c[ti]ve a[ti]ve [ti]me par[ti]c ques[ti]on mul[ti]
  be[tt]er li[tt]le a[tt]en ma[tt]er pa[tt]ern wri[tt]en le[tt]er a[tt]emp
  a[ft]er o[ft]en so[ft]wa shi[ft] dra[ft]

# What the characters of symbol fonts mean, by a pattern for the font's name, where a file does not say.
symbol_fonts:
  "CMB?SY|MathSymbols|-Symbol-|[pt]xsy$": {"0": "′", "6": "\u0338", "7": "", "k": "∥", "h": "⟨", "i": "⟩",
    "1": "∞", "[": "∪", "2": "∈", "8": "∀", "9": "∃", "!": "→", "\uf8ff": "≤", "⇥": "×", "⇡": "≈", "✓": "⊆", "⇢": "⊂"}
  "CMMI|MathItalic": {"↵": "α", "⇡": "π", "✏": "ε", "✓": "θ", "⇢": "ρ", "⌧": "τ", "⌘": "η", "⇠": "ξ"}
  "CMEX|Extension|[pt]xex":
    {"P": "∑", "X": "∑", "Q": "∏", "Y": "∏", "R": "∫", "Z": "∫", "S": "⋃", "[": "⋃", "T": "⋂", "\\": "⋂",
     "p": "√", "q": "√", "r": "√", "s": "√", "\x01": ")", "\x0c": "|", "\x10": "(", "\x11": ")",
     "\x12": "(", "\x13": ")", "\x1a": "{", "!": ")", "z": "", "{": "", "|": "", "}": ""}
  "MSAM": {"\x03": "□", "\x04": "■"}

# Tesseract's packs, by the language of a page and by any script but the Latin.
ocr_packs: {
  af: afr, ar: ara, bg: bul, bn: ben, ca: cat, cs: ces, cy: cym, da: dan, de: deu, el: ell, en: eng, es: spa, et: est,
  fa: fas, fi: fin, fr: fra, he: heb, hi: hin, hr: hrv, hu: hun, id: ind, it: ita, ja: jpn, ko: kor, lt: lit, lv: lav,
  mk: mkd, mr: mar, ne: nep, nl: nld, "no": nor, pl: pol, pt: por, ro: ron, ru: rus, sk: slk, sl: slv, sq: sqi, sv: swe,
  sw: swa, ta: tam, te: tel, th: tha, tr: tur, uk: ukr, ur: urd, vi: vie,
}
ocr_scripts: {
  Arabic: [ara, fas, urd], Bengali: [ben], Cyrillic: [rus, ukr, bul, srp, mkd], Devanagari: [hin, mar, nep],
  Greek: [ell, grc], Han: [chi_sim, chi_tra], Hangul: [kor], Korean: [kor], Hebrew: [heb], Japanese: [jpn],
  Katakana: [jpn], Hiragana: [jpn], Tamil: [tam], Telugu: [tel], Thai: [tha],
}
