# What the simulated students say and are asked. `about` is a phrase of the sample reading: it finds the
# sentence, and so the unit. The first option is the right one, and the second the tempting one.
questions:
  - about: A correlation is a tendency
    prompt: What does a correlation, taken alone, let us do?
    options: [Predict what we will see, Know what will happen if we act, Rule out chance]
  - about: The counterfactual is the outcome
    prompt: What is the counterfactual?
    options: [What would have happened otherwise, A result that was misreported, The average outcome]
  - about: A confounder is a third factor
    prompt: What must a confounder influence?
    options: [Both the supposed cause and the outcome, The outcome alone, The size of the sample]
  - about: Regression to the mean is the tendency
    prompt: Why do the lowest scorers tend to improve even after useless lessons?
    options: [Their first scores were partly bad luck, The attention motivates them, Later tests are easier]
  - about: Random assignment means that chance alone
    prompt: Under random assignment, what decides who is treated?
    options: [Chance alone, The researcher's judgement, The participant]
  - about: Blinding is the practice
    prompt: What does blinding hide?
    options: [Who is in which group, The study's results, The participants' names]
    miskeyed: true
  - about: The p-value is the probability of seeing
    prompt: A p-value is the probability of what?
    options: [So large a gap if there were no effect, That the treatment does not work, A successful replication]
  - about: The effect size is the amount
    prompt: Which figure says how much a treatment matters?
    options: [The effect size, The p-value, The sample size]
  - about: A natural experiment is a situation
    prompt: Which of these is a natural experiment?
    options: [School places given out by lottery, A study carried out outdoors, A survey of smokers]
  - about: A correlation alone never proves
    prompt: Why can a correlation alone not prove a cause?
    options: []
confusions:
  - about: A confounder is a third factor
    questions:
      - What is a confounder?
      - I don't understand what a confounder is
      - What does regression to the mean mean?
      - Can you explain regression to the mean?
    objection: I disagree that a larger sample cannot fix a biased comparison
    claim: More data will remove the bias from a comparison.
    corrected_by: A larger sample reduces the play of chance
  - about: The p-value is the probability of seeing
    questions:
      - What is a p-value?
      - I don't get what the p-value tells us
      - Can you explain the p-value again?
      - What does statistically significant mean?
    objection: But 0.05 seems arbitrary to me
    claim: The p-value is the probability that the treatment does not work.
    corrected_by: Many people believe that the p-value
  - about: A natural experiment is a situation
    questions:
      - What is a natural experiment?
      - I'm confused about natural experiments
      - What does external validity mean?
    objection: I'm not convinced that observational studies can show a cause
    claim: Observational studies are worthless.
    corrected_by: Observational studies are more open to confounding
beyond_the_reading:
  - What is Bayesian inference?
  - How does Bayesian inference work?
  - Who was Ronald Fisher?
on_a_miss:
  - Why is my answer wrong?
  - Can you explain that more simply?
weak_answer: Because the sample might be too small.
