<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-parlour-replay">
    <comment>Parlour replay</comment>
    <comment xml:lang="zh_CN">Parlour 回放</comment>
    <icon name="parlour"/>
    <glob pattern="*.parlour"/>
  </mime-type>
</mime-info>
