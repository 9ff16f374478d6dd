## Files that are past a limit.

file-too-many-values = The file holds more than the limit of { $limit } values.
file-text-too-long = A text is longer than the limit of { $limit } bytes.
file-too-many-faults = There are more faults. Only { $limit } are listed.
file-too-many-items = At most { $limit } belong here.
file-json-comment = JSON allows no comments.
file-json-last-comma = JSON allows no comma after the last value.
save-too-many-steps = The save has more than the limit of { $limit } steps.
save-too-many-events = The save has more than the limit of { $limit } events.
save-wild-number = A length or an angle is not a number within ±{ $limit }.

## A game that is as long as a save can be.

xwing-no-record = The game is too long
xwing-no-record-why = Its history is as long as a save can hold. It can still be undone and replayed.
prisoners-refusal-record = { xwing-no-record }
prisoners-refusal-record-why = { xwing-no-record-why }
sa-no-record = { xwing-no-record }
sa-no-record-why = { xwing-no-record-why }
