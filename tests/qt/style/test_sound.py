import wave

from cyclades_qt.style import sound


def test_the_chime_is_a_second_of_sound(tmp_path):
    sound.write_chime(tmp_path / "chime.wav")
    with wave.open(str(tmp_path / "chime.wav")) as file:
        assert file.getnframes() == file.getframerate()
        assert any(file.readframes(500))
