# Words are compared without case or accents.

# Before a colon: "Authors: Ada Byron, Tom Reed".
labels: [
  author, authors, author(s), autor, autorin, autoren, autora, autores, autore, autori, auteur, auteure, auteurs,
  verfasser, verfasserin, συγγραφέας, συγγραφείς, автор, авторы, 作者, 著者]

# Before the names, in the line by the title: "by Ada Byron".
leads: [by, written by, von, par, por, door]

conjunctions: [and, und, et, "y", e, en, και, и]

# The words of a name that may be in lower case.
particles: [al, bin, da, das, de, del, della, den, der, di, do, dos, du, el, ibn, la, le, ten, ter, van, von, zu]

# What follows a name after a comma, and is not another name.
suffixes: [jr, sr, ii, iii, phd, ph d, md, m d, mph, msc, ma, mba, rn, et al]

# What software writes where nobody gave a name.
placeholders: [
  acrobat, admin, administrator, adobe, anonymous, author, authors, benutzer, calibre, customer, default, guest,
  microsoft, name, owner, unbekannt, unknown, user, usuario, utente, utilisateur, windows]

# The last word of a body that signs as an author.
bodies: [collaboration, commission, committee, consortium, council, group, team]

# Words of the subtitles, dates, imprints and addresses that stand where a byline might.
not_names: [
  a, about, abstract, academy, access, advanced, an, analysis, article, assignment, at, auflage, autumn, basic, basics,
  book, books, brief, case, center, centre, chapter, class, college, company, complete, concepts, contents, copyright,
  course, december, department, draft, edition, editor, editorial, editors, essay, exam, exercises, faculty, fall,
  february, final, first, for, foundation, friday, from, guide, handbook, handout, history, homework, how, in, inc,
  institut, institute, instructor, introduction, january, journal, july, kapitel, key, lab, laboratory, learning,
  lecture, lesson, library, limited, ltd, manual, materials, methods, module, monday, new, notes, november,
  objectives, october, of, "on", one, original, outline, overview, paper, part, practice, preface, press, principles,
  project, publishers, publishing, questions, reading, readings, reference, report, research, review, revised, school,
  science, sciences, second, section, semester, seminar, september, series, services, sheet, skript, society, spring,
  state, states, studies, study, summary, syllabus, term, the, theory, third, three, thursday, to, translated,
  translator, tuesday, tutorial, two, unit, universidad, universita, universitat, universite, university, verlag,
  version, volume, vorlesung, wednesday, week, what, why, with, workshop]
