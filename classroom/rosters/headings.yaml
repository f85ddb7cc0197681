# Compared in lower case, with accents, spaces and punctuation removed.

# A heading that contains one of these names a column of addresses...
email: [mail, courriel, correo, posta, почта, メール, 邮箱]
# ...and one that contains one of these belongs to somebody else.
not_theirs: [advis, parent, guardian, instructor, teacher, tutor, supervisor, emergency, manager]
second_best: [personal, private, alternat, secondary, other, home]

# A heading must be one of these, after a leading "student", "preferred" or "legal". Earlier ones win.
prefixes: [student, preferred, legal, learner, user]
given: [firstname, first, givenname, givennames, forename, forenames, fname, vorname, prenom, nombre, nombres,
        voornaam, nome, imie]
family: [lastname, last, surname, familyname, lname, nachname, familienname, nomdefamille, apellido, apellidos,
         achternaam, cognome, sobrenome, nazwisko]
# Beside a column of given names, these hold the family name.
whole: [fullname, name, displayname, student, nom, naam, nombrecompleto, participant, sortablename]
standing: [status, enrollmentstatus, enrolmentstatus, registrationstatus, role, roles]

# In a column of standing, these mark someone who is not a current student.
left_out: [dropped, drop, withdrawn, withdrew, cancelled, canceled, inactive, deleted, waitlisted, waitlist,
           waiting, teacher, instructor, professor, lecturer, ta, teachingassistant]
