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
status: [status, enrollmentstatus, enrolmentstatus, registrationstatus, regstatus, enrollmentstate, coursestatus,
         statut, estado]
role: [role, roles, rolename, courserole, roleincourse, enrollmenttype, rolle, rollen, rol]

# Other columns of statuses and roles are known by their values. One value is enough if the heading contains...
standing: [status, statut, estado, role, rolle, type]
# ...and none is if it contains one of these.
other_matters: [pay, billing, financ, housing, visa, marital, employ, job, occupation, profession]

# Words in a status...
current: [active, enrolled, enroled, registered, current, added, attending, available, audit, auditing, invited, pending,
          aktiv, angemeldet, eingeschrieben, actif, inscrit, inscrite, activo, activa, matriculado, matriculada]
gone: [dropped, drop, withdrawn, withdrew, withdraw, withdrawal, cancelled, canceled, inactive, deleted, suspended,
       unenrolled, unenroled, unavailable, disabled, onleave, leaveofabsence, waitlisted, waitlist, waiting, waitinglist,
       inaktiv, abgemeldet, gesperrt, exmatrikuliert, warteliste, inactif, suspendu, desinscrit, abandon,
       inactivo, inactiva, suspendido, suspendida, baja, retirado, retirada]
gone_codes: [w, wd, wl, d, dr]
negations: [not, non, "no", nicht, pas]
# ...and in a role.
students: [student, students, learner, auditor, studentenrollment, etudiant, estudiante, teilnehmerin, teilnehmer]
staff: [teacher, editingteacher, noneditingteacher, teacherenrollment, instructor, professor, lecturer, faculty, ta,
        taenrollment, assistant, teachingassistant, grader, manager, observer, designer, guest,
        trainer, trainerin, dozent, dozentin, enseignant, enseignante, profesor, profesora]

# A column of yes and no is headed by one of these, or by a word of `gone`.
available: [availability, available, active, enrolled, aktiv, actif, activo]
agreeing: ["yes", "y", "true", "1", x, ja, oui, si]
denying: ["no", "n", "false", "0", nein, non]
