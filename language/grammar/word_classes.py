"""Words that stand beside a name, by what they tell of the thing."""


def words(listing: str) -> frozenset[str]:
    return frozenset(listing.split())


# What follows one of these is what a command acts on, as in "Copy link" and "New tab".
COMMANDS = words(
    """add new create edit delete remove copy share insert open close send resend get change choose select upload view
    save next previous pin move duplicate rename generate show hide"""
)
# Why an action is made, after "to".
PURPOSES = words(
    """open close dismiss submit save store confirm continue proceed go see view show reveal hide expand collapse add
    remove delete create start finish complete apply send search cancel select move return log sign access
    accept make mark filter sort display trigger register update edit load reset clear upload
    download navigate login logout switch validate enable disable activate begin initiate launch bring
    advance finalize generate publish place exit leave enter choose toggle refresh focus"""
)
# How it is drawn, or where.
LOOKS = words(
    """red green blue yellow orange purple pink black white gray grey dark light colored coloured bold italic underlined
    highlighted big large small little tiny round rounded square floating primary secondary main prominent top bottom
    left right upper lower top-left top-right bottom-left bottom-right centered centred"""
)
# What the name is the name of.
KINDS = words(
    """name username user email address number text message label word words phrase string caption greeting line
    product item article category subcategory task todo entry record project post comment customer employee company
    description note notice tag gender nav navigation social media heading greeting warning shipping billing"""
)
# What a page lists, each on a card of its own.
LISTED = words("product article post listing offer room hotel book movie course recipe job")
# A control of its own, beside the thing that is named.
BESIDE = words(
    """arrow chevron caret gear cog trash bin pencil star heart plus minus cross x dots kebab expand clear buy cart
    wishlist like favorite favourite details info settings options more download play cancel approve reject quantity"""
)
# What a list offers a choice of.
TRAITS = words(
    """color colour size country state city language currency gender category subcategory priority status role month
    year quantity location region province department brand"""
)
