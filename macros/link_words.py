"""The words that links are compressed against, likeliest last.

Every link of format 1 needs exactly these bytes: a change here is a new format. A word that is missing
costs a few letters and no more.
"""

FORMAT_1 = (
    b'"lucky_above":"","reroll_below":"","merit_cost":"graded","reveal":"attacker-first","carry":"cards",'
    b'"damage":"full","manoeuvre_cards":"attack-damage","high_ground_target":"","lunge_target":"'
    b'","disarm_target":"","swords_point_target":"","chandelier_target":"","turn_the_tables_target":"'
    b'","trip_target":"","cut_the_belt_target":"'
    b'","mission",{"","npc",{"","check",{"bonus":"","rival_bonus":"","youth":"","rival_youth":"","mode":"'
    b'","year":"","spell":"","rival_size":"","duel",{"","moves":"","players":"","level":"","rival":"'
    b'"]["0.1.0","contest",{"name":"","rival_skill":"","rival_cap":"","rival_toughness":"","rival_cards":"'
    b'"]["0.1.0","task",{"skill":"'
    b'","size":"hand","size":"person","size":"cottage","size":"village","size":"horizon'
    b'","lasts":"moment","lasts":"scene","lasts":"dawn","lasts":"year","lasts":"ever'
    b'","reach":"paces","reach":"sight","reach":"anywhere","will":"willing","will":"unwilling'
    b'","verb":"create","verb":"control","verb":"change","verb":"destroy","unfitting":"on'
    b'"},{"card_values":"ace-high","unskilled":"worse-of-two","hit_points":"ten-plus-toughness","mishaps":"off"},"'
    b'"},{"card_values":"courts-ten","hit_points":"ten-plus-toughness","wound_cap":"off","mishaps":"off"},"'
    b'"]["0.1.0","spell",{"skill":"","magic_level":"","difficulty":"","cap":"","toughness":"","cards":"'
    b'","top":"","seed":""},{},"'
)
