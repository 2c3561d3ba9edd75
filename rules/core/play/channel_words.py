"""What a page says about its table's Discord channel. A script fills in `{}`."""

WORDS = {
    # Joining.
    "offer": "Rolls can post themselves to your table’s channel, and cards arrive by themselves.",
    "steps": (
        "GM: in Discord, open Edit Channel, then Integrations.\n"
        "Under Webhooks, make a new one, and tap Copy Webhook URL.\n"
        "Paste it here. Players need only your invitation, and so does a GM’s new device."
    ),
    "invited": "You are invited to a table’s Discord. Connect looks it up, and posts nothing.",
    "found": "This is the webhook “{}”.",
    "terms": (
        "Once you join, your rolls and cards for this game post there, and the table sees what the "
        "GM’s board shows of the characters that you tick. The channel is a record, not proof: "
        "anyone who has joined could edit it."
    ),
    "replaces": "Joining ends the connection that this phone has now.",
    "no_characters": (
        "This browser has no character for this game. If yours is in another browser, paste the "
        "invitation there. Or join now, and tick a character here later."
    ),
    "insecure": "This needs the site’s https address.",
    "already": "This phone has already joined that channel.",
    "take_over": (
        "Take over as the GM, on this device? It gets the players, the table’s rules and the cards "
        "that are still waiting. The GM’s present device stops, and the channel is told."
    ),
    "rules_stay": "The table’s rules do not come with it. Send them here as a card, afterwards.",
    "share": "{} is not on the GM’s board, and their rolls do not post.",
    # Joined.
    "joined": "Connected through the webhook “{}”.",
    "invitation": (
        "An invitation to our table’s Discord. It holds a password to the channel, so keep it "
        "among the players."
    ),
    "accepting": (
        "Each player who joins posts a link in the channel. Open or paste it here, once. To shut "
        "someone out, delete the webhook in Discord and connect a new one."
    ),
    "unaccepted": "The GM has yet to accept you, by opening your link in the channel.",
    "accept": "Accept {} at your table?",
    "follow": "This is a GM’s message. Read it from now on?",
    "not_joined": (
        "This link is for a phone that has joined the table’s Discord. Copy it, and paste it under "
        "Discord on that phone."
    ),
    "for_gm": "This link is for the GM, who opens it to accept a player.",
    "own_link": "This is this phone’s own link. It is for the others to open.",
    "not_there": "That message is not in this channel, or is out of date. Use the newest one.",
    "full": "This table is full. Remove a player first.",
    "leave": "Leave the channel? Your characters are taken out of it, and your rolls stay.",
    "not_left": (
        "Your characters are still in the channel, in this phone’s message “At the table”. If you "
        "leave without removing them, ask a moderator to delete that message."
    ),
    "unposted": "Not posted yet, and never will be if you leave: {}.",
    "replaced": (
        "Another device has taken over as the GM, so this one sends nothing, and any card made "
        "here since must be made again there. To take the table back, open the invitation here."
    ),
    "dropped": "The GM has removed this phone, or its characters are now on another.",
    "off_board": "The GM has taken {} off the board. To return, ask the GM to accept you again.",
    # Playing.
    "other_rules": "This phone’s rules differ from the GM’s. See what differs.",
    "other_long_rules": "This phone’s rules differ from the GM’s. Ask the GM for a card of them.",
    "queued": "Cards that wait for room in Discord, and go as earlier ones are taken: {}.",
    "undone_late": "Too late to undo: {} had already taken “{}” Their page says so too.",
    "taken_early": "The sender has undone a card that {} had taken: “{}” Undo it here too.",
    "private": "Rolls are private. The board still shows what they change on your sheet.",
    "still_private": "Still private. Tap again once the page is ready.",
    "public": "Rolls post to Discord.",
    "idle": "Not looking for cards, after ten quiet minutes. Tap anywhere to go on.",
    "player_gone": (
        "{} has left, or their message was deleted. If they are still playing, their phone posts a "
        "new one: open its link in the channel."
    ),
    "gm_gone": (
        "The GM has left, or their message was deleted. If they are still playing, their phone "
        "posts a new one: open its link in the channel."
    ),
    "unread": "New cards cannot be read just now, but their links in the channel still work.",
    # Why a request failed.
    "offline": "There is no signal. Rolls wait here, and post when there is.",
    "blocked": (
        "Discord did not answer. If you have a signal, a tracker blocker or this network may be "
        "blocking discord.com."
    ),
    "busy": "Discord has asked this phone to wait a while.",
    "archived": (
        "The Discord thread has archived itself, so the table is not seeing this phone’s changes. "
        "A roll, or any message there, reopens it."
    ),
    "revoked": (
        "That webhook has been deleted, or its address is wrong, so nothing is sent to it. The GM "
        "can connect a new one, and invite everyone again."
    ),
    "forum": (
        "That channel is a forum. Leave, and connect again with ?thread_id= and a post’s id after "
        "the webhook’s address."
    ),
    "refused": "Discord refused a message: {}",
    # In the channel itself.
    "again": "Sent again, in case it was lost. If it shows twice, this one counts.",
    "taken_over": "The GM has moved to another device. If it was not the GM, delete the webhook.",
    "left": "A phone has left the table.",
}
