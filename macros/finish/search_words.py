"""Everyday English for search. What a game's own words mean is in its rules' `aliases`."""

# These are left out.
_SMALL = """a about actually am an and any anything are as at be been being but by can could did do
does doing for from had has have he her his how i id if ill im in into is it its ive just me mean
means my now of on or our please really rule rules s she should so some something that the their
them then there they this to u us was we were what whats when which will with work works would you
your"""

# These say little about which rule is meant.
_VAGUE = """after again all allowed already also always another back bad best cant come count doesnt
dont each else enough even ever every explain first game get give go good happen having here instead
kind know last let like long look lot make many more most much must need new next no not off only
other out over own people per person player put right say see set someone still stuff take tell than
thing think those through time too try up use very want way well where while who why without"""

# Each line is taken as one word, its first.
_ALIKE = """
1 one ones 1s
2 two
3 three
4 four
7 seven
8 eight
10 ten
20 twenty 20s
5 five fives 5s
6 six sixes 6s
twice double doubles
die dice
roll throw threw thrown toss
maximum max maxed maxes maxing highest top
minimum min lowest fewest least
natural nat
critical crit crits
fail failure failures flunk whiff flub blew failed
pass succeed succeeds succeeded
gm dm
ally allies friend friends teammate teammates buddy
group party team crew
chance chances odds probability probabilities likely likelihood percent percentage
experience xp exp
level lvl
bonus modifier modifiers mod mods buff
get gain earn got obtain acquire receive
lose lost waste wasted gone
spend spent pay
cost price expensive
change swap replace switch
limit cap
refuse decline reject
reduce decrease
upgrade improve increase better stronger strengthen
big bigger larger large
small smaller
choose pick select chose
keep kept
buy purchase bought
character pc char
colour color colours colors
same identical
explode explosion explosions exploding
permanent permanently forever
reroll rerolls redo
remove rid
before prior
add plus
subtract minus
start begin beginning initial
"""

SMALL_WORDS = _SMALL.split()
VAGUE_WORDS = _VAGUE.split()
SAME_AS = {word: line.split()[0] for line in _ALIKE.splitlines() for word in line.split()[1:]}
