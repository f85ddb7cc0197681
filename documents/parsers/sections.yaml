# Words that name the parts of a document, in lower case. Accents and punctuation are ignored in matching.

# A heading like these starts a skipped part, but only if the text under it looks the part too.
contents: [
  contents, table of contents, brief contents, detailed contents, contents at a glance,
  list of figures, list of tables, list of illustrations, illustrations,
  inhalt, inhaltsverzeichnis, abbildungsverzeichnis, tabellenverzeichnis,
  table des matières, sommaire, índice, índice general, contenido, contenidos, tabla de contenidos,
  sumário, conteúdo, sommario, inhoud, inhoudsopgave, innehåll, innehållsförteckning, indhold, innhold,
  sisällys, spis treści, obsah, tartalom, tartalomjegyzék, cuprins, içindekiler, daftar isi, mục lục,
  περιεχόμενα, πίνακας περιεχομένων, содержание, оглавление, зміст,
  المحتويات, תוכן עניינים, विषय सूची, 目录, 目錄, 目次, 목차,
]
index: [
  index, subject index, author index, name index, general index, index of names, index of terms,
  register, stichwortverzeichnis, sachverzeichnis, sachregister, personenregister,
  index alphabétique, índice, índice alfabético, índice analítico, índice remissivo, indice analitico,
  sakregister, hakemisto, indeks, skorowidz, rejstřík, tárgymutató, dizin,
  ευρετήριο, указатель, предметный указатель, покажчик, فهرس, מפתח, 索引, 색인,
]
references: [
  references, reference, reference list, list of references, references cited, references and notes,
  notes and references, bibliography, select bibliography, selected bibliography, works cited,
  literature cited, literature, sources, citations, further reading, further readings, external links,
  literatur, literaturverzeichnis, quellen, quellenverzeichnis, einzelnachweise, bibliographie, bibliografie,
  références bibliographiques, referencias, referencias bibliográficas, bibliografía, obras citadas,
  riferimenti, riferimenti bibliografici, literatuur, referenties, bronnen, referenser, referencer,
  referanser, litteratur, källor, lähteet, literatura, piśmiennictwo, irodalomjegyzék, kaynakça, kaynaklar,
  daftar pustaka, tài liệu tham khảo, βιβλιογραφία, αναφορές, литература, список литературы, библиография,
  література, المراجع, ביבליוגרפיה, संदर्भ, 参考文献, 參考文獻, 참고문헌, 참고 문헌,
]
licence: [
  license, licence, licensing, copyright, copyright notice, copyright page, open access, imprint, colophon,
  legal notice, terms of use, gnu free documentation license, gnu general public license,
  lizenz, impressum, urheberrecht, mentions légales, licencia, licença, licenza, licentie, colofon,
  άδεια χρήσης, лицензия, 版权声明, 著作権,
]

# Unnumbered headings that stand level with the chapters.
outer: [
  abstract, preface, foreword, prologue, epilogue, afterword, acknowledgments, acknowledgements, appendix,
  vorwort, nachwort, anhang, préface, avant-propos, prefacio, prólogo, prefazione, предисловие,
]

# Headings that open a document without being its title.
opening: [
  introduction, overview, background, summary, learning objectives, einleitung, einführung, introducción,
  introdução, introduzione, inleiding, εισαγωγή, введение,
]

# Words that a number follows in a heading, from the largest division to the smallest.
divisions:
  - [volume, book, band, buch, livre, tome, libro, livro, том, книга]
  - [part, unit, act, module, teil, partie, parte, deel, część, μέρος, часть]
  - [
      chapter, lecture, lesson, appendix, scene, canto, letter, kapitel, anhang, chapitre, annexe, capítulo,
      capitolo, hoofdstuk, rozdział, kapitola, bölüm, κεφάλαιο, глава, розділ,
    ]
  - [section, article, abschnitt, sección, seção, sezione, раздел]
number_words: [
  one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
  sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, the,
  first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, premier, première, primero, primo,
]

# Wording by which a document states its own terms. Text about copyright does not speak like this.
licence_phrases: [
  all rights reserved, no part of this book, no part of this publication, no part of this work,
  permission is granted to copy, permission is hereby granted, everyone is permitted to copy and distribute,
  open access article distributed under, open access article under the, text is available under the,
  library of congress catalog, library of congress control, cataloguing in publication,
  alle rechte vorbehalten, werk ist urheberrechtlich geschützt, tous droits réservés,
  todos los derechos reservados, todos os direitos reservados, tutti i diritti riservati,
  alle rechten voorbehouden, все права защищены, 版权所有, creativecommons org licenses,
]

# Wording of the sheet that an archive, a publisher or a repository puts before an article.
cover_phrases: [
  stable url, accessed, terms conditions, terms and conditions, terms of use, to cite this, to link to this,
  recommended citation, suggested citation, citation for published version, follow this and additional works,
  downloaded from, download date, published by, published online, see discussions stats, take down policy,
  general rights, brought to you, view related articles, permanent link, permalink, link to publication,
]
