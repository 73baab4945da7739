<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cyclades">
    <comment>Cyclades saved game</comment>
    <comment xml:lang="ru">Сохранённая партия Cyclades</comment>
    <comment xml:lang="zh_TW">Cyclades 存檔</comment>
    <icon name="cyclades"/>
    <glob pattern="*.cyclades"/>
  </mime-type>
</mime-info>
