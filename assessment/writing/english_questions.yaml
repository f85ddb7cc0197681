# The questions that take English grammar to write, and so are asked only about English readings.

# What a question calls its source: the section, where its subject would be unclear without it.
reading: the reading
section: the section “{heading}”

true_false: "True or false, according to {source}: {statement}"
is_true: "True. The reading says: {sentence}"
is_false: "False. The reading says: {sentence}"
which_name: Which of these completes the statement? “{statement}”
contradicted: "That is false. The reading says: {sentence}"
contradiction: Which of these statements does the reading contradict in “{heading}”?
illustration: What general point does the reading illustrate with this example? “{statement}”

# The names of criteria.
point: The point
explanation: What the reading says
item: Item {number}

# One for each cut in english.yaml.
reason: According to {source}, {given}. Why?
cause: According to {source}, {given}. What is the cause?
purpose: According to {source}, {given}. For what purpose?
advice: What does {source} advise {given}?
method: According to {source}, what is done in order {given}?
condition: According to {source}, what follows {given}?
condition_when: According to {source}, what happens {given}?
condition_past: According to {source}, what happened {given}?
completion: Complete this point from {source} in your own words. “{given} _____.”
stem: Complete this point from {source} in your own words. “{given} _____.”
gloss: What does {source} mean by “{given}”?
correlation: Complete this point from {source} in your own words. “{given}, _____.”
unless: According to {source}, {given}, unless one condition is met. What is it?
unproven: According to {source}, what should we not conclude from {given}?
means: According to {source}, {given}. How?
alternative: What does {source} describe as happening {given}?
timing: According to {source}, {given}. Under what condition?
view: According to {source}, what do {given} {verb}?
only_if: According to {source}, {given} only on one condition. What is it?
consequence: According to {source}, {given}. What follows from this?
concession: "{source} grants that {given}. What does it set against this?"
identity: According to {source}, what {verb} {given}?
enabling: According to {source}, what {auxiliary} {given} {verb} {whom}to do?
object: According to {source}, what {auxiliary} {given} {verb}?
ending: Which ending makes this a point of {source}? “{given} _____.”
items: Complete the list from {source}. “{given} _____.”
# A verb as a question has it.
verbs:
  allows: [does, allow]
  enables: [does, enable]
  allowed: [did, allow]
  enabled: [did, enable]
  requires: [does, require]
  require: [do, require]
  depends on: [does, depend on]
  depends upon: [does, depend on]
  depend on: [do, depend on]
  depend upon: [do, depend on]
  relies on: [does, rely on]
  leads to: [does, lead to]
  led to: [did, lead to]
  resulted in: [did, result in]
  consists of: [does, consist of]
  is concerned with: [is, concerned with]
  are concerned with: [are, concerned with]
  is based on: [is, based on]
  are based on: [are, based on]
