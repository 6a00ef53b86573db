<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-reinas">
    <comment>Reinas board</comment>
    <comment xml:lang="es">Tablero de Reinas</comment>
    <sub-class-of type="application/json"/>
    <icon name="reinas"/>
    <glob pattern="*.reinas"/>
  </mime-type>
</mime-info>
