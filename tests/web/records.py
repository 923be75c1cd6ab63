"""Opening a record file, as someone does from the title screen."""


async def open_record(person, data):
    file = {"name": "record.json", "mimeType": "application/json", "buffer": data}
    await person.find("input[type=file]").set_input_files(file)
