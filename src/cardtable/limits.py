"""Every limit of the product, each set well above what people really bring."""

# What people type, in characters.
NAME_LENGTH = 80  # a full name with several surnames
ANSWER_LENGTH = 1_000  # a written answer in a debrief

# Rooms.
PLAYERS_PER_ROOM = 500  # also the most names in a class list

# Uploads.
UPLOAD_BYTES = 2_000_000  # a class list, even as a year's gradebook
WORKBOOK_BYTES = 10_000_000  # an .xlsx file once unpacked
WORKBOOK_PARTS = 500  # files inside an .xlsx file
WORKBOOK_SHEETS = 100
WORKBOOK_TAGS = 400_000  # XML tags in an .xlsx file, about four to a cell
ROSTER_LINE_LENGTH = 100_000  # characters in one line of a class list
ROSTER_LINES = 5_000  # lines of a class list, titles and blank ones included
ROSTER_CELLS = 2_000  # entries in its name columns, those that are skipped included
ROSTER_COLUMNS = 100  # columns searched for names; any further right are not read
JSON_DEPTH = 16  # lists and objects inside one another

# Games.
RECORD_BYTES = 8_000_000  # a saved game: about 400,000 moves

# Lessons.
LESSON_BYTES = 500_000  # a lesson file
LESSON_STEPS = 50
LESSON_ITEMS = 50  # checklist items, questions or games in one step
LESSON_TITLE_LENGTH = 120  # characters
LESSON_TEXT_LENGTH = 1_000  # characters in a target, a question or a checklist item
