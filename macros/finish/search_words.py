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

# A book in Markdown comes with no players' questions, and players ask in the words of other games.
# So in a book, each word of a line also finds the others, for less than it finds itself.
_RELATED = """
advance advancement level experience upgrade progress growth train learn
attribute stat ability rating characteristic
make create creation build generate
die death dead dying kill killed dies lethal fatal mortal
heal recover recovery restore cure regain rest
wound injury injured hurt harm damage
hp health hitpoints
fight combat battle attack
initiative turn round order first
flee retreat escape run withdraw
surprise ambush unaware
ranged bow arrow ammunition ammo shoot gun
melee sword weapon blade
unarmed punch fist brawl
armor armour shield defense defence
protect defend guard shield intercede
resist avoid save dodge negate prevent
help assist aid cooperate teamwork
carry inventory load loadout encumbrance slot weight capacity
item gear equipment tool
money coin gold cash currency wealth cost
reward payoff loot treasure payment profit
buy shop market marketplace sell cost acquire
hire hireling retainer henchman follower mercenary recruit
food eat ration hunger hungry starve forage
sleep camp rest night
tired fatigue exhaustion exhausted
fear panic scared afraid terror horror
morale surrender flee rout
reaction attitude friendly hostile disposition
enemy foe opponent monster adversary
spell magic cast arcane ritual sorcery
sneak stealth hide prowl
search find spot notice detect perception
investigate research information clue
travel journey overland distance trip
move movement speed
wilderness wild outdoors
light torch lantern dark darkness
weather rain storm snow
horse mount ride transport vehicle
job mission quest score heist adventure
territory turf claim domain
reputation rep fame renown status
jail prison arrest incarceration police
craft invent build gadget
remove clear relieve relief reduce lower recover
extra bonus additional
class playbook archetype background profession career
race ancestry heritage species
feat talent ability perk
old age young
gm warden referee judge keeper narrator
downtime between
minion gang cohort henchman underling follower
skill action proficiency rating
quit abandon abort
modify improve enhance customize
decide choose judgment judge
bleed dying stabilize unconscious bandage
deprived hunger starve thirst exhaustion
disease sick illness infection poison
door lock unlock pick
trap hazard disarm
npc stranger contact
swim water drown river
range distance far reach
duration last time
size scale big area
crowd army mob horde swarm unit
persuade convince talk negotiate charm social
prepare plan retroactive flashback
luck fate fortune random oracle
tie contest opposed versus
partial mixed complication consequence
retire retirement quit
home base lair headquarters hideout stronghold
ghost spirit undead demon supernatural
"""
RELATED = [line.split() for line in _RELATED.strip().splitlines()]
