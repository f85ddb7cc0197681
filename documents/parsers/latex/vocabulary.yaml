# Macros by their arguments: * is a star, [ an optional argument and { a needed one.
# One that neither this file, words.py nor pylatexenc knows leaves a gap in the text.

# The last argument is the text.
kept:
  "*[{": [texttt, textsf, textmd, textup, textnormal, mbox, hbox, fbox, uline, uuline, uwave, ul, hl, enquote, added,
          highlight, centerline, makecell, thead, shortstack, lstinline, path, nolinkurl, alert, MakeUppercase,
          MakeLowercase, ce, num, frametitle, framesubtitle, smash, keywords]
  "[[{": [makebox, framebox]
  "{{": [href, texorpdfstring, foreignlanguage, hyperlink, hypertarget]
  "[{": [hyperref]
  "{[{": [scalebox]
  "[{{": [rotatebox]
  "{[[{": [raisebox]
  "*{{{": [resizebox]
  "[[[{{": [parbox]
  "{{{": [multicolumn]
  "[{[{[{": [multirow]

# Hidden, struck out or not part of the text.
dropped:
  "*[{": [sout, st, xout, cancel, bcancel, xcancel, deleted, todo, phantom, hphantom, vphantom, label, index,
          includegraphics, bibliography, thanks]
  "*[[{": [cite, citep, citealp, parencite, autocite, footcite, nocite]

layout:
  "": [maketitle, noindent, indent, centering, raggedright, raggedleft, arraybackslash, relax, protect, leavevmode,
       tiny, scriptsize, footnotesize, small, normalsize, large, Large, LARGE, huge, Huge, normalfont, selectfont,
       bf, it, em, sc, sl, tt, rm, sf, bfseries, mdseries, itshape, scshape, slshape, upshape, ttfamily, rmfamily,
       sffamily, boldmath, unboldmath, tableofcontents, listoffigures, listoftables, printindex, appendix, frontmatter,
       mainmatter, backmatter, titlepage, pause, sloppy, fussy, singlespacing, onehalfspacing, doublespacing,
       onecolumn, twocolumn, hline, hrule, endhead, endfirsthead, endfoot, endlastfoot, strut, "null", nobreak,
       allowbreak, unskip, ignorespaces, xspace, makeatletter, makeatother, begingroup, endgroup, phantomsection,
       FloatBarrier, tightlist, qedhere, qed, frenchspacing, raggedbottom, flushbottom, linenumbers, nolinenumbers,
       textwidth, linewidth, columnwidth, baselineskip, else, fi, iftrue, /, "@"]
  "[": [toprule, midrule, bottomrule, addlinespace, nopagebreak, nolinebreak, footnotemark, printbibliography]
  "*[{": [pagestyle, thispagestyle, pagenumbering, bibliographystyle, addbibresource, graphicspath, geometry,
          newgeometry, captionsetup, hypersetup, lstset, sisetup, setlist, selectlanguage, linespread, setstretch,
          stepcounter, refstepcounter, markright, enlargethispage, hyphenation, usepackage, documentclass, cline,
          hhline, noalign, rowcolor, cellcolor, arrayrulecolor, pagecolor, color, fontfamily, lhead, chead, rhead,
          lfoot, cfoot, rfoot, fancyhf, fancyhead, fancyfoot, affiliation, address, email, institute, inst]
  "[{{": [setlength, addtolength, setcounter, addtocounter, fontsize, markboth, rule]
  "*[{{{": [addcontentsline, definecolor, rowcolors, specialrule]

# These part paragraphs, or words.
breaks: [par, smallskip, medskip, bigskip, vfill, newpage, clearpage, cleardoublepage]
spaces: [newline, linebreak, pagebreak, columnbreak, hfill, hfil, dotfill, hrulefill, enspace, enskip, thinspace, space,
         "\n"]

# Numbers and names that only typesetting would supply.
references: [ref, eqref, pageref, autoref, cref, Cref, vref, nameref, citet, citealt, citeauthor, citeyear, textcite]

# Besides those that pylatexenc knows.
signs: {pounds: £, euro: €, textless: <, textgreater: ">", textbar: "|", textunderscore: _, S: §, P: ¶, copyright: ©,
        ddag: ‡, checkmark: ✓, degree: °, slash: /, lq: ‘, rq: ’, glqq: „, grqq: “, og: «, fg: », textellipsis: …,
        LaTeX: LaTeX, LaTeXe: LaTeX2e, TeX: TeX, and: ", ", item: "\n\n• "}

# The arguments of environments, which are not part of their text.
environments:
  "[{": [tabular, longtable, supertabular, subfigure, subtable]
  "{[{": [tabular*, tabularx, tabulary, xltabular]
  "[[[{": [minipage]
  "{": [multicols, spacing, otherlanguage]
  "[{[{": [wrapfigure, wraptable]

# siunitx
prefixes: {femto: f, pico: p, nano: "n", micro: µ, milli: m, centi: c, deci: d, hecto: h, kilo: k, mega: M, giga: G, tera: T}
units: {metre: m, meter: m, gram: g, kilogram: kg, second: s, minute: min, hour: h, day: d, ampere: A, kelvin: K,
        mole: mol, candela: cd, litre: L, liter: L, hertz: Hz, newton: "N", pascal: Pa, joule: J, watt: W, coulomb: C,
        volt: V, farad: F, ohm: Ω, siemens: S, tesla: T, henry: H, weber: Wb, celsius: °C, degreeCelsius: °C, degree: °,
        radian: rad, percent: "%", electronvolt: eV, tonne: t, hectare: ha, decibel: dB, becquerel: Bq, gray: Gy,
        sievert: Sv, lumen: lm, lux: lx, dalton: Da, angstrom: Å, byte: B, um: µm, us: µs, ug: µg}
