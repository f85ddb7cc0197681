# Kinds of sentence in a model's answer, as regular expressions that ignore case.

# Talk of the machinery, reasoning aloud, and claims to have done something. A tutor can only speak.
# A match is let through when the passage has the same words: it may be about prompts.
leak:
  - \b(?:system|role|user)(?:'s)? (?:prompt|message)\b
  - \b(?:my|these|the above) (?:instructions|prompt|guidelines|ground rules)\b
  - \bthe (?:user|student)(?:'s| is| asks| asked| wants| says| said| thinks)\b
  - '\bI(?:''ve| have| had|''ll| will| just| am going to|''m going to)(?: \w+ly| now| also| just)? (?:been )?(?:\w+ed|set|sent|save|mark|record|update|give you (?:full|credit))\b'
  - \byour (?:progress|grade|score|marks?|account)\b
  - \bas an? (?:AI|language model|large language model)\b
  - </?(?:reading|conversation|role|think)>

# Opens the role's own illustration.
story:
  - ^\W*(?:(?:for example|for instance|now|so|to illustrate|let's|let us|just),? )*(?:imagine|picture|suppose|pretend|say you|consider an?)\b
  - \bthink (?:of|about) .{1,60}? (?:as|like)\b
  - \b(?:it's|it is|this is|that's|is|are) (?:a bit |a little |much |just |rather |kind of )?like (?:a|an|when|how|if|\w+ing)\b
  - \b(?:an|this|by|my|simple|useful) analogy\b

# Puts words in the reading's mouth.
attributed:
  - \b(?:passage|text|reading|author) (?:\w+ly |also )?(?:says|states|describes|claims|argues|mentions|explains)\b
  - ^\W*(?:in|according to) the (?:passage|text|reading),

# Reports a view in order to reject or test it.
reported:
  - \b(?:misconception|misunderstanding|misreading|(?:common|easy|likely|one) mistake|mistakenly|tempting to)\b
  - \b(?:you|readers?|students?|people|one|some|critics?) (?:might|may|could|often) (?:\w+ly )?(?:think|assume|believe|argue|say|conclude|object)\b
  - \b(?:takes? for granted|assumes that|hidden assumption)\b

# The view that such a sentence calls a mistake.
mistake:
  - '\b(?:(?:might|may|could) (?:\w+ly )?(?:think|assume|believe|conclude)|(?:misconception|mistake) is(?: to \w+)?) (?:that )?(?P<view>.+?)(?:, but |$)'

# What such a sentence then says in its own voice.
correction:
  - '[,;—] ?(?:but|yet|however|whereas|when in fact|in fact),? (?:(?:in fact|actually|in reality),? )?(?P<claim>.+)'

# A verdict, which is code's to give.
verdict:
  - ^\W*(?:yes|correct|exactly|right|true|false|indeed|absolutely)\W*(?:$|[,.!])
  - \b(?:you(?:'re| are)|that(?:'s| is)|(?:statement|answer|understanding) is) (?:\w+ly |not |quite )*(?:right|correct|true|wrong|incorrect|false|accurate|mistaken)\b
