# The demo's aims and margins. `about` is a phrase of the sample reading, and a number is a simulated student.
instructions: Read it all, and post one question or reply in the margins.
goals: |-
  Tell a correlation from a cause.
  Explain why random assignment removes confounding.
  Say what a p-value does and does not mean.
guiding:
  - about: Random assignment works because
    text: Why does tossing a coin make a comparison fair?
    model_answer: The coin knows nothing about the person, so other causes are spread evenly between the groups.
    answers:
      1: The coin knows nothing about the person, so other causes get spread evenly between the groups.
      2: A coin cannot be influenced by wealth or health, so those are spread evenly between the groups.
      3: Nothing about a person affects the coin, so the other causes end up evenly spread.
      5: It makes sure that both groups have the same number of people.
      6: Both groups get the same number of people.
  - about: Suppose that a headline says
    text: What would you need to know before you believed the headline about the app?
    answers:
      1: Who decided which people used the app.
      7: Whether the people chose to use the app themselves.
      8: How large the effect was, and whether anyone has replicated it.
pin:
  about: By convention, a result with
  text: This threshold is a habit, not a law. We will argue about it in class.
threads:
  - about: A confounder is a third factor
    posts:
      - [1, "Does a confounder have to come before both the cause and the outcome in time?"]
      - [2, "I think so. If it came after the cause, it would be a step on the way to the outcome."]
    me_too: [3, 5]
  - about: The p-value is the probability of seeing
    posts: [[6, "Why is the p-value not the chance that the treatment does not work?"]]
    anonymous: true
    asks_panel: true
    me_too: [7, 8, 10]
  - about: Many people believe that the p-value
    audience: group
    posts: [[11, "Why isn't the p-value the probability that the treatment doesn't work?"]]
  - about: The chance that at least one of the twenty
    is_question: false
    posts: [[12, "If you wondered where 64 percent comes from, it is $1 - 0.95^{20}$."]]
  - about: Researchers must also count everyone
    audience: staff
    posts: [[14, "Do we need to know the term intention to treat for the exam?"]]
    answer: No. You need the idea, which is to count people in the group that the coin gave them.
