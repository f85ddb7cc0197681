# Compared in lower case, with accents, spaces and punctuation removed.

# A heading that contains one of these names a column of addresses...
email: [mail, courriel, correo, posta, почта, メール, 邮箱]
# ...and one that contains one of these belongs to somebody else.
not_theirs: [advis, parent, guardian, instructor, teacher, tutor, supervisor, emergency, manager]
second_best: [personal, private, alternat, secondary, other, home]

# A heading must be one of these, after a leading "student", "preferred" or "legal". Earlier ones win.
prefixes: [student, preferred, legal, learner, user]
given: [firstname, first, firstmiddle, firstmiddlename, firstandmiddlename, firstandmiddlenames,
        givenname, givennames, forename, forenames, fname, vorname, prenom, nombre, nombres,
        voornaam, nome, imie]
family: [lastname, last, surname, familyname, lname, nachname, familienname, nomdefamille, apellido, apellidos,
         achternaam, cognome, sobrenome, nazwisko]
# Beside a column of given names, these hold the family name.
whole: [fullname, name, displayname, student, nom, naam, nombrecompleto, participant, sortablename]
section: [section, sections, sectionname, classsection, coursesection, group, groups, tutorial, gruppe, groupe, grupo,
          seccion]
status: [status, enrollmentstatus, enrolmentstatus, registrationstatus, regstatus, enrollmentstate, statut, estado]
role: [role, roles, rolename, courserole, enrollmenttype, rolle, rollen, rol]

# Words in a status or a role. Where any row has one of the first, rows with neither kind are left out too.
current: [active, enrolled, enroled, registered, current, added, audit, auditing, auditor, invited, pending, student,
          students, learner, studentenrollment, aktiv, actif, activo, etudiant, estudiante, teilnehmerin, teilnehmer]
left_out: [not, dropped, drop, withdrawn, withdrew, cancelled, canceled, inactive, deleted, suspended, waitlisted,
           waitlist, waiting, teacher, instructor, professor, lecturer, ta, assistant, manager, observer, designer, guest]
