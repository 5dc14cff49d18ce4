"""The rude-word filter, for names, cards and room codes.

It matches whole words, and parts of words only where hardly an innocent word holds them, because
turning a guest away for their own name is worse than letting a clever spelling through.
"""

import re

from anyascii import anyascii


def _any_of(patterns: str) -> str:
    """One pattern from many. An underscore stands for a space that may be left out."""
    return "(?:" + "|".join(patterns.split()).replace("_", " ?") + ")"


def _words(patterns: str) -> str:
    return rf"\b{_any_of(patterns)}(?:e?s)?\b"


_RUDE_PARTS = """
    fuck fvck phuck fcuk cunt nigger niggah faggot bitch whore asshole arsehole cocksuck
    dickhead blowjob handjob rimjob dildo masturbat ejaculat orgasm porno pedophil paedophil
    bullshit horseshit dipshit batshit apeshit shithead shithole shitface cumshot gangbang
"""
_RUDE_WORDS = """
    f[aeu]?ck(?:er|ing?|ed)? fu[kq](?:k?er|k?ing?|k?ed)? fukk fux mofo stfu gtfo biatch btch
    shite? sht shit(?:ty|ter|ting|ted|less|show|bag|storm|load) (?:dog|jack|chicken)shit
    ass arse (?:dumb|jack|fat|smart|lard)ass ass(?:hat|wipe|face|clown) bastard bollock
    piss(?:ed|er|ing)? wank(?:er|ing|ed)? twat tosser bellend knobhead prick douche(?:bag)?
    goddamn?(?:ed|it|mit)? slut(?:ty)? skank(?:y)? dick(?:wad|face|weed|pic)? bigdick cock
    puss(?:y|ie) tit titt(?:y|ie) boob(?:ie)? penis vagina vulva clit(?:oris)? anus anal
    butt_(?:hole|plug) testicle scrotum ball_sack nut_sack boner cum jizz semen queef horny
    sex sext(?:ing)? sex(?:toy|tape) porn(?:hub|star)? hentai milf org(?:y|ie) bukkake bdsm
    fellatio cunnilingus blow_job hand_job rim_job deep_throat (?:jerk|jack)(?:ing)?_off
    rap(?:e|ed|ing|ist) incest molest(?:er|ed|ing|ation)? pa?edo bestiality necrophilia
    nigg(?:a|az|uh|r) fag(?:gy|got)? dyke trann(?:y|ie) shemale retard(?:ed)? kike spic(?!e)
    chink gook wetback beaner coon paki wop dago raghead towelhead darkie jigaboo golliwog
    kkk (?:sieg|heil)_(?:heil|hitler) white_power
"""
# Not rude, but carriers suspend numbers over sex, hate, alcohol, firearms, tobacco and drugs.
_POLICED_WORDS = """
    sexy sexual(?:ly|ity)? erotic(?:a)? erection nude nudity stripper strip_club strip_tease
    prostitut(?:e|ion) hooker brothel pimp condom viagra vibrator fetish kinky bondage threesome
    foreplay genital(?:ia)? sperm nipple foreskin aphrodisiac onlyfans playboy
    nazi(?:sm)? hitler ku_klux klansm[ae]n white_supremac(?:y|ist) genocide holocaust lynching
    racis[tm] ethnic_cleansing swastika
    alcohol(?:ic|ism)? booze beer wine vodka whiske?y tequila rum gin bourbon liquor liqueur
    champagne prosecco martini cocktail lager moonshine absinthe drunk(?:en|ard)? hangover keg
    gun handgun shotgun machinegun gunfire gunshot firearm rifle pistol revolver ammo ammunition
    glock uzi ak_47 ar_15 nra (?:mass|school)_shooting
    tobacco cigar(?:ette)? nicotine vap(?:e|ing) hookah marlboro
    drug cannabis marijuana weed(?!s) ganja hashish cbd thc bong stoner cocaine heroin(?!e)
    meth(?:amphetamine)? lsd mdma ketamine fentanyl opium opioid shroom magic_mushroom crackhead
"""
_INNOCENT = """
    scunthorpe moby_dick spotted_dick (?:uncle|grandpa|grandad|tom|k)_dick ^dick(?:_[a-rt-z])?$
    dick_(?:van_dyke|tracy|clark|cheney|whittington|turpin|and_jane) van_dyke maine_coon
    (?:blue|great|coal)_tit tit_for_tat footed_boob(?:ie)? pussy_(?:cat|willow) cum_laude
    cock_a_doodle cock_and_bull chink_(?:in|of) spic_(?:and_)?span pin_prick snigger(?:ing|ed)?
    (?:root|ginger)_beer (?:glue|water|squirt|nerf|staple|top|nail)_gun gin_rummy drug_store
    (?:shrimp|prawn|fruit)_cocktail cocktail_(?:sausage|stick|sauce|dress|napkin)
    (?:water|toy)_pistol
"""
# Rude words that are also people's names, and the words beside which they are not.
_ALSO_NAMES = "dick dyke coon"
_NOT_NAMES = """
    a an the my your ur his her our their is are am im you u me it its i of for on in and no
    big bigger biggest huge giant long small little lil tiny micro fat thick hard soft limp stiff
    wet hot dirty stupid dumb ugly old total what such bull black white hairy smelly donkey horse
    suck sucking eat eating lick licking love like want need got ride riding
    head face wad weed pic hole bag sucker licker lover rider eater cheese breath butt nose brain
    energy slap
"""

_RUDE = re.compile(f"{_any_of(_RUDE_PARTS)}|{_words(_RUDE_WORDS)}")
_POLICED = re.compile(_words(_POLICED_WORDS))
_SPARED = re.compile(_words(_INNOCENT))
_ALSO_A_NAME = re.compile(rf"(?i){_words(_ALSO_NAMES)}")
_NOT_A_NAME = re.compile(rf"(?i){_words(_NOT_NAMES)}")
_CODE = re.compile(
    _any_of("""
    F[CKQX][CKQX] FVC FVK PHK PHQ FKN FKR FKD MFK MFR SHT SHYT CNT KNT CVNT DCK DYK DKHD CCK CKS
    KKK NGR NGG NGZ FGT FGG FGS KYK SPC CHNK WTBK TRNY RTRD NZS HTLR KYS BTCH BCH TWT WNK SLT
    PSSY PSY PSS PNS VGN CLT TTS TTY BBS JZZ SXY SXX XXX PRN MLF DLD BDSM BJ RPST RPD WTF STF
    GTF FFS FML DMN CRP PRCK
    """)
)

_LEET = str.maketrans("013457@$!", "oieastasi")
# Signs stand for letters only beside a letter, so that "455" and "Yes!" are left as they are.
_LEET_RUN = re.compile(r"(?<=[a-z])[013457@$!]{1,3}(?=[a-z])|(?<=[a-z])[5$]{1,2}|[5$@](?=[a-z$])")
# Whichever word the stars hide, it is read as a rude one.
_STARRED = re.compile(r"\b(?:f[*u][*c]k|f\*\*\*|s[h*]\*t|c\*[*n]t|b\*tch|d\*ck|a\*\*hole)")
_SPELLED_OUT = re.compile(r"\b[a-z](?: [a-z]\b){2,}")
_STRETCHED = re.compile(r"([a-z])\1{2,}")
_WORD = re.compile(r"[a-z]+|[0-9]+")


def is_rude(text: str) -> bool:
    """Whether text holds profanity, a slur or a sexual term, plain or lightly disguised."""
    return any(map(_RUDE.search, _readings(text)))


def is_rude_name(name: str) -> bool:
    """The same, but sparing Dick Smith and Greg Dyke."""
    rest = _ALSO_A_NAME.sub("", name, count=1)
    is_a_person = re.search(r"[^\W\d_]{2}", rest) and not _NOT_A_NAME.search(rest)
    return is_rude(name) and bool(not is_a_person or is_rude(rest) or _ALSO_A_NAME.search(rest))


def is_risky(text: str) -> bool:
    """Whether text is rude, or plainly on a topic that carriers police."""
    return any(_RUDE.search(words) or _POLICED.search(words) for words in _readings(text))


def is_rude_code(code: str) -> bool:
    """Whether a room code reads as something rude once the eye supplies the vowels."""
    return bool(_CODE.search(code.upper())) or is_rude(code)


def _readings(text: str) -> set[str]:
    """The ways to read a text, each as lower-case words with the innocent phrases taken out."""
    plain = (text if text.isascii() else anyascii(text)).lower()
    plain = _STARRED.sub("fuck", plain)
    unmasked = _LEET_RUN.sub(lambda signs: signs[0].translate(_LEET), plain)
    readings = {" ".join(_WORD.findall(spelling)) for spelling in {plain, unmasked}}
    for words in list(readings):
        joined = _SPELLED_OUT.sub(lambda letters: letters[0].replace(" ", ""), words)
        readings.add(joined)
        if _STRETCHED.search(joined):
            readings |= {_STRETCHED.sub(r"\1", joined), _STRETCHED.sub(r"\1\1", joined)}
    return {_SPARED.sub("-", words) for words in readings}
