# How questions are worded, in the reading's language. Keep the quotation marks round {statement}.

# A regular expression for the headings of parts that are not asked about.
unasked_headings: '\b(?:questions|exercises?|problems$|homework|lesson topics|self-check|objectives|acknowledge?ments?|references|bibliography|further reading|suggested readings?|competing interests|contributions$|funding$|ethic\w+ (?:consideration|approval|statement)s?|abbreviations|preface|contributor list|about the authors?|licen[sc]e|notes$)'
# How an exercise or an objective sets a task, and what shows that it needs more than its own words.
tasks: '(?:explain|describe|discuss|give|list|name|compare|contrast|define|identify|summari[sz]e|evaluate|analy[sz]e|distinguish|outline|state)\b'
needs_more: '\b(?:figure|table|listing|diagram|map|previous|above|below|this (?:program|function|code)|write an?|https?)\b|\[link\]'

which_term: Which term completes the definition? “{statement}”
meaning: What does the reading mean by “{term}”?
placement: Under which heading does the reading make this point? “{statement}”
summary: Explain, in your own words, the main points that the reading makes under “{heading}”.
subject: Explain, in your own words, what the reading says about “{term}”.
connection: Set out what the reading says under “{heading}” and under “{other}”. How do the two bear on each other?
evaluation: "The reading claims: “{statement}” How does it support or develop this claim, and how convincing do you find it?"

# The names of criteria.
definition: The meaning
main_point: Main point {number}
support: The reading's support ({number})
judgement: Your judgement
# What the last of these expects. The grader knows it by the words "own view".
own_view: The answer gives the student's own view, with a reason or an example.
view_wanted: A full answer then gives a view of its own, with a reason.
