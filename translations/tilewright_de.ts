<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<extra-note>Machine-translated. No native speaker has checked it.</extra-note>
<context>
    <name>Tr</name>
    <message>
        <source>  %1 (from gid %2)</source>
        <translation>  %1 (ab GID %2)</translation>
    </message>
    <message>
        <source> Hz</source>
        <translation> Hz</translation>
    </message>
    <message numerus="yes">
        <source> cells</source>
        <translation>
            <numerusform> Zelle</numerusform>
            <numerusform> Zellen</numerusform>
        </translation>
    </message>
    <message>
        <source> dB</source>
        <translation> dB</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be written only as: %2</source>
        <translation>&quot;%1&quot; lässt sich nur schreiben als: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be set</source>
        <translation>&quot;%1&quot; kann nicht gesetzt werden</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not belong in the header of a Moving AI map</source>
        <translation>&quot;%1&quot; gehört nicht in den Header einer Moving-AI-Karte</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no key, since %2 belongs to %3. Choose one in Edit &gt; Shortcuts.</source>
        <translation>„%1“ hat keine Taste, da %2 zu %3 gehört. Wählen Sie eine unter Bearbeiten &gt; Tastenkürzel.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has parts of the image that follow no grid, and is not remapped.</source>
        <translation>&quot;%1&quot; hat Bildteile, die keinem Raster folgen, und wird nicht neu zugeordnet.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column %2 is not a known terrain</source>
        <translation>&quot;%1&quot; in Spalte %2 ist kein bekanntes Terrain</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already remapped to this image.</source>
        <translation>&quot;%1&quot; ist diesem Bild schon zugeordnet.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty; leave it out if the rule is to fit everything</source>
        <translation>„%1“ ist leer; lassen Sie es weg, wenn die Regel auf alles passen soll</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither true nor false</source>
        <translation>&quot;%1&quot; ist weder true noch false</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no run of buttons</source>
        <translation>&quot;%1&quot; ist keine Tastenfolge</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not %2</source>
        <translation>&quot;%1&quot; ist ungültig; erwartet wird %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour such as #ff8800</source>
        <translation>&quot;%1&quot; ist keine Farbe wie #ff8800</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known compression</source>
        <translation>&quot;%1&quot; ist keine bekannte Kompression</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding</source>
        <translation>&quot;%1&quot; ist keine bekannte Kodierung</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known type of layer</source>
        <translation>&quot;%1&quot; ist kein bekannter Ebenentyp</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number; write decimals with a dot, as in 1.5</source>
        <translation>&quot;%1&quot; ist keine Zahl; schreiben Sie Dezimalzahlen mit Punkt, wie in 1.5</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a path that a file can have</source>
        <translation>„%1“ ist kein Pfad, den eine Datei haben kann</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a point such as 4,2.5</source>
        <translation>&quot;%1&quot; ist kein Punkt wie 4,2.5</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a range such as 0,2,26-77,130-</source>
        <translation>„%1“ ist kein Bereich wie 0,2,26-77,130-</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile id, a whole number from 0 to 4294967295</source>
        <translation>&quot;%1&quot; ist keine Kachel-ID, also keine ganze Zahl von 0 bis 4294967295</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number</source>
        <translation>&quot;%1&quot; ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is outside the game&apos;s maps.</source>
        <translation>„%1“ liegt außerhalb der Karten des Spiels.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number</source>
        <translation>&quot;%1&quot; muss eine Zahl sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number %2</source>
        <translation>&quot;%1&quot; muss eine Zahl %2 sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a text</source>
        <translation>„%1“ muss ein Text sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an array</source>
        <translation>&quot;%1&quot; muss ein Array sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object</source>
        <translation>&quot;%1&quot; muss ein Objekt sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object in braces</source>
        <translation>„%1“ muss ein Objekt in geschweiften Klammern sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be two numbers, such as [16, 32]</source>
        <translation>„%1“ muss aus zwei Zahlen bestehen, etwa [16, 32]</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of &lt;%2&gt;</source>
        <translation>&quot;%1&quot; von &lt;%2&gt;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of the %2 is &quot;%3&quot;, but must be %4</source>
        <translation>&quot;%1&quot; des Elements %2 ist &quot;%3&quot;; erwartet wird %4</translation>
    </message>
    <message>
        <source>&quot;abilities&quot; needs &quot;gravity&quot;, and may list up to %1</source>
        <translation>&quot;abilities&quot; braucht &quot;gravity&quot; und darf bis zu %1 nennen</translation>
    </message>
    <message>
        <source>&quot;accepted&quot; names &quot;%1&quot;, which is no kind of finding</source>
        <translation>„accepted“ nennt „%1“, was keine Art von Befund ist</translation>
    </message>
    <message>
        <source>&quot;data&quot; must be an array of tile ids, or a text when the encoding is base64</source>
        <translation>&quot;data&quot; muss ein Array von Kachel-IDs sein, oder ein Text bei der Kodierung base64</translation>
    </message>
    <message>
        <source>&quot;gravity&quot; must be at least %1, or this jump would rise for more than %2 seconds</source>
        <translation>&quot;gravity&quot; muss mindestens %1 sein, sonst stiege dieser Sprung länger als %2 Sekunden</translation>
    </message>
    <message>
        <source>&quot;maps&quot; must list the files that are levels, such as [&quot;maps/*.tmx&quot;]</source>
        <translation>„maps“ muss die Dateien nennen, die Level sind, etwa [&quot;maps/*.tmx&quot;]</translation>
    </message>
    <message>
        <source>%1

Your work is still open, and the file on disk is as it was.</source>
        <translation>%1

Ihre Arbeit ist noch geöffnet, und die Datei auf dem Datenträger ist unverändert.</translation>
    </message>
    <message>
        <source>%1
%2, %3 (packed: %4)
%5</source>
        <translation>%1
%2, %3 (gepackt: %4)
%5</translation>
    </message>
    <message numerus="yes">
        <source>%1
%n entries</source>
        <translation>
            <numerusform>%1
%n Eintrag</numerusform>
            <numerusform>%1
%n Einträge</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (a tile of &quot;%2&quot;)</source>
        <translation>%1 (eine Kachel von „%2“)</translation>
    </message>
    <message>
        <source>%1 (accepted: %2)</source>
        <translation>%1 (akzeptiert: %2)</translation>
    </message>
    <message>
        <source>%1 (line %2 of %3)</source>
        <translation>%1 (Zeile %2 von %3)</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (fehlt)</translation>
    </message>
    <message>
        <source>%1 (new or changed)</source>
        <translation>%1 (neu oder geändert)</translation>
    </message>
    <message>
        <source>%1 (object %2)</source>
        <translation>%1 (Objekt %2)</translation>
    </message>
    <message>
        <source>%1 (unsaved)</source>
        <translation>%1 (nicht gespeichert)</translation>
    </message>
    <message>
        <source>%1 B</source>
        <translation>%1 B</translation>
    </message>
    <message>
        <source>%1 Dock</source>
        <translation>Dock %1</translation>
    </message>
    <message>
        <source>%1 LUFS now
%2 LUFS in all</source>
        <translation>%1 LUFS jetzt
%2 LUFS gesamt</translation>
    </message>
    <message>
        <source>%1 Nothing was changed; --erase erases them.</source>
        <translation>%1 Nichts wurde geändert; --erase löscht sie.</translation>
    </message>
    <message>
        <source>%1 Workspace</source>
        <translation>Arbeitsbereich %1</translation>
    </message>
    <message>
        <source>%1 at %2,%3</source>
        <translation>%1 bei %2,%3</translation>
    </message>
    <message>
        <source>%1 at %2,%3 (object %4) is inside a wall, and so reaches nothing</source>
        <translation>%1 bei %2,%3 (Objekt %4) liegt in einer Wand und erreicht daher nichts</translation>
    </message>
    <message>
        <source>%1 at %2,%3 (object %4) is off the map, and so reaches nothing</source>
        <translation>%1 bei %2,%3 (Objekt %4) liegt außerhalb der Karte und erreicht daher nichts</translation>
    </message>
    <message>
        <source>%1 at %2,%3 has no room for a unit of that size</source>
        <translation>%1 bei %2,%3 bietet keinen Platz für eine Einheit dieser Größe</translation>
    </message>
    <message>
        <source>%1 at %2,%3 has the same id as an earlier object</source>
        <translation>%1 bei %2,%3 hat dieselbe ID wie ein früheres Objekt</translation>
    </message>
    <message>
        <source>%1 at %2,%3 is inside a wall</source>
        <translation>%1 bei %2,%3 liegt in einer Wand</translation>
    </message>
    <message>
        <source>%1 at %2,%3 is inside a wall, and so reaches nothing</source>
        <translation>%1 bei %2,%3 liegt in einer Wand und erreicht daher nichts</translation>
    </message>
    <message>
        <source>%1 at %2,%3 is off the map, and so reaches nothing</source>
        <translation>%1 bei %2,%3 liegt außerhalb der Karte und erreicht daher nichts</translation>
    </message>
    <message>
        <source>%1 at %2,%3 is outside the map</source>
        <translation>%1 bei %2,%3 liegt außerhalb der Karte</translation>
    </message>
    <message>
        <source>%1 belongs to %2, and stays with that. Choose another key, or free it in Edit &gt; Shortcuts.</source>
        <translation>%1 gehört zu %2 und bleibt dort. Wählen Sie eine andere Taste oder geben Sie sie unter Bearbeiten &gt; Tastenkürzel frei.</translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes at offset %2 lie past the end, at %3; the file is cut short or damaged</source>
        <translation>
            <numerusform>%1 Byte bei Offset %2 liegt hinter dem Ende bei %3; die Datei ist unvollständig oder beschädigt</numerusform>
            <numerusform>%1 Bytes bei Offset %2 liegen hinter dem Ende bei %3; die Datei ist unvollständig oder beschädigt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes cannot unpack to its stated %2</source>
        <translation>
            <numerusform>%1 Byte kann entpackt nicht die angegebenen %2 ergeben</numerusform>
            <numerusform>%1 Bytes können entpackt nicht die angegebenen %2 ergeben</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be saved in its own format</source>
        <translation>%1 kann nicht im eigenen Format gespeichert werden</translation>
    </message>
    <message>
        <source>%1 cannot be used</source>
        <translation>%1 kann nicht verwendet werden</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>%1 konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>%1 could not be started: %2</source>
        <translation>%1 konnte nicht gestartet werden: %2</translation>
    </message>
    <message>
        <source>%1 depth %2</source>
        <translation>%1 Tiefe %2</translation>
    </message>
    <message>
        <source>%1 did not end well, and so has changed nothing.</source>
        <translation>%1 wurde nicht ordnungsgemäß beendet und hat daher nichts geändert.</translation>
    </message>
    <message>
        <source>%1 f, %2 px</source>
        <translation>%1 F, %2 px</translation>
    </message>
    <message>
        <source>%1 files can be read, but not written</source>
        <translation>%1-Dateien können gelesen, aber nicht geschrieben werden</translation>
    </message>
    <message>
        <source>%1 files can be written, but not read</source>
        <translation>%1-Dateien können geschrieben, aber nicht gelesen werden</translation>
    </message>
    <message>
        <source>%1 has changed on disk</source>
        <translation>%1 wurde auf dem Datenträger geändert</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Your changes are kept, and saving will ask.</source>
        <translation>%1 wurde auf dem Datenträger geändert. Ihre Änderungen bleiben erhalten; beim Speichern wird nachgefragt.</translation>
    </message>
    <message>
        <source>%1 has changed since it was added</source>
        <translation>%1 wurde seit dem Hinzufügen geändert</translation>
    </message>
    <message>
        <source>%1 has ended with code %2</source>
        <translation>%1 wurde mit Code %2 beendet</translation>
    </message>
    <message>
        <source>%1 has gid %2 at %3,%4, which is in none of the map&apos;s tilesets</source>
        <translation>%1 hat bei %3,%4 die GID %2, die in keinem Kachelsatz der Karte vorkommt</translation>
    </message>
    <message>
        <source>%1 has gid %2, which is in none of the map&apos;s tilesets</source>
        <translation>%1 hat die GID %2, die in keinem Kachelsatz der Karte vorkommt</translation>
    </message>
    <message>
        <source>%1 has neither a file nor a tone</source>
        <translation>%1 hat weder eine Datei noch einen Ton</translation>
    </message>
    <message>
        <source>%1 has not been run. Press Ctrl+R to run it, confined, and again at each change.</source>
        <translation>%1 wurde nicht ausgeführt. Strg+R führt es isoliert aus, danach läuft es bei jeder Änderung.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 interrupted %2.</source>
        <translation>%1 hat %2 unterbrochen.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, but must be a whole number of cells</source>
        <translation>%1 ist „%2“, muss aber eine ganze Zahl von Zellen sein</translation>
    </message>
    <message>
        <source>%1 is gone from the disk. Save to keep it.</source>
        <translation>%1 ist vom Datenträger verschwunden. Speichern Sie, um die Karte zu behalten.</translation>
    </message>
    <message>
        <source>%1 is in an archive. Extract it first.</source>
        <translation>%1 liegt in einem Archiv. Zuerst entpacken.</translation>
    </message>
    <message>
        <source>%1 is missing or damaged</source>
        <translation>%1 fehlt oder ist beschädigt</translation>
    </message>
    <message>
        <source>%1 is not a possible size or offset</source>
        <translation>%1 ist als Größe oder Offset nicht möglich</translation>
    </message>
    <message>
        <source>%1 is not one of: %2</source>
        <translation>%1 ist keines von: %2</translation>
    </message>
    <message>
        <source>%1 is not saved, and this changes the files on disk. Choose File &gt; Save All first.</source>
        <translation>%1 ist nicht gespeichert, und dies ändert die Dateien auf dem Datenträger. Wählen Sie zuerst Datei &gt; Alle speichern.</translation>
    </message>
    <message>
        <source>%1 is open in the other editor. What you save there shows here.</source>
        <translation>%1 ist im anderen Editor geöffnet. Was dort gespeichert wird, erscheint hier.</translation>
    </message>
    <message>
        <source>%1 is placed by the numbers in its name.</source>
        <translation>%1 wird nach den Zahlen im Namen platziert.</translation>
    </message>
    <message>
        <source>%1 is refused: an extension cannot start programs</source>
        <translation>%1 wird verweigert: Eine Erweiterung kann keine Programme starten</translation>
    </message>
    <message>
        <source>%1 is to follow the line &quot;%2&quot;, which is missing</source>
        <translation>%1 soll der Linie &quot;%2&quot; folgen, die fehlt</translation>
    </message>
    <message>
        <source>%1 leads back to this list, so the rules never end</source>
        <translation>%1 führt zu dieser Liste zurück, daher enden die Regeln nie</translation>
    </message>
    <message>
        <source>%1 lies at %2, %3. Ctrl drags without snapping, and the arrow keys move it by a tile.</source>
        <translation>%1 liegt bei %2, %3. Mit Strg wird ohne Einrasten gezogen, die Pfeiltasten verschieben um eine Kachel.</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3</source>
        <translation>%1 muss zwischen %2 und %3 liegen</translation>
    </message>
    <message>
        <source>%1 needs a property &quot;file&quot; with its sound</source>
        <translation>%1 braucht eine Eigenschaft &quot;file&quot; mit dem Sound</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 entries</source>
        <translation>
            <numerusform>%1 von %2 Eintrag</numerusform>
            <numerusform>%1 von %2 Einträgen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on layer &quot;%2&quot; is ignored: options need a rectangle that is not rotated</source>
        <translation>%1 auf der Ebene &quot;%2&quot; wird ignoriert: Optionen brauchen ein ungedrehtes Rechteck</translation>
    </message>
    <message>
        <source>%1 part</source>
        <translation>%1 Teil</translation>
    </message>
    <message>
        <source>%1 picture</source>
        <translation>%1-Bild</translation>
    </message>
    <message>
        <source>%1 pixels is past the limit of %2</source>
        <translation>%1 Pixel überschreiten die Grenze von %2</translation>
    </message>
    <message>
        <source>%1 px short</source>
        <translation>%1 px zu kurz</translation>
    </message>
    <message>
        <source>%1 reads no infinite map, so the cell %2,%3 has become 0,0</source>
        <translation>%1 liest keine unendliche Karte, daher wurde die Zelle %2,%3 zu 0,0</translation>
    </message>
    <message>
        <source>%1 reads the format &quot;%2&quot;, not &quot;%3&quot;</source>
        <translation>%1 liest das Format „%2“, nicht „%3“</translation>
    </message>
    <message>
        <source>%1 runs at each change.</source>
        <translation>%1 läuft bei jeder Änderung.</translation>
    </message>
    <message>
        <source>%1 should block, but a line covers no cell; make it a polygon or a rectangle</source>
        <translation>%1 soll blockieren, aber eine Linie bedeckt keine Zelle; machen Sie daraus ein Polygon oder Rechteck</translation>
    </message>
    <message>
        <source>%1 sound</source>
        <translation>%1-Sound</translation>
    </message>
    <message>
        <source>%1 took over from %2.</source>
        <translation>%1 hat %2 abgelöst.</translation>
    </message>
    <message>
        <source>%1 was added</source>
        <translation>%1 wurde hinzugefügt</translation>
    </message>
    <message>
        <source>%1 was left out: %2</source>
        <translation>%1 wurde ausgelassen: %2</translation>
    </message>
    <message>
        <source>%1 was left out: it lies outside the project. --root takes it.</source>
        <translation>%1 wurde ausgelassen: Die Datei liegt außerhalb des Projekts. --root nimmt sie auf.</translation>
    </message>
    <message>
        <source>%1 was not saved</source>
        <translation>%1 wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>%1 was removed</source>
        <translation>%1 wurde entfernt</translation>
    </message>
    <message>
        <source>%1 was stopped, or has crashed</source>
        <translation>%1 wurde angehalten oder ist abgestürzt</translation>
    </message>
    <message>
        <source>%1 won.</source>
        <translation>%1 hat gewonnen.</translation>
    </message>
    <message>
        <source>%1 x %2</source>
        <translation>%1 x %2</translation>
    </message>
    <message>
        <source>%1 x %2 cells are past the limit for analysis: %3 cells, and %4 along a side</source>
        <translation>%1 x %2 Zellen überschreiten die Grenze für die Analyse: %3 Zellen und %4 pro Seite</translation>
    </message>
    <message>
        <source>%1 x %2 cells is past the limit of %3 a side and %4 in a layer</source>
        <translation>%1 x %2 Zellen überschreiten die Grenze von %3 pro Seite und %4 pro Ebene</translation>
    </message>
    <message numerus="yes">
        <source>%1 x %2 cells, from a sheet of %n tiles.</source>
        <translation>
            <numerusform>%1 x %2 Zellen, aus einem Sheet mit %n Kachel.</numerusform>
            <numerusform>%1 x %2 Zellen, aus einem Sheet mit %n Kacheln.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 x %2 is not the size of a Doom picture</source>
        <translation>%1 x %2 ist nicht die Größe eines Doom-Bildes</translation>
    </message>
    <message>
        <source>%1 x %2 pixels is past the limit of %3</source>
        <translation>%1 x %2 Pixel überschreiten die Grenze von %3</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, %2   gid %3</source>
        <translation>%1, %2   GID %3</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 Hz, %n channels</source>
        <translation>
            <numerusform>%1, %2 Hz, %n Kanal</numerusform>
            <numerusform>%1, %2 Hz, %n Kanäle</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 x %3</source>
        <translation>%1, %2 x %3</translation>
    </message>
    <message>
        <source>%1, %2 x %3 cells of %4 x %5 pixels</source>
        <translation>%1, %2 x %3 Zellen mit %4 x %5 Pixeln</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1, by rule %2 (%3)</source>
        <translation>%1, nach Regel %2 (%3)</translation>
    </message>
    <message>
        <source>%1, in cells</source>
        <translation>%1, in Zellen</translation>
    </message>
    <message>
        <source>%1, in pixels</source>
        <translation>%1, in Pixeln</translation>
    </message>
    <message>
        <source>%1, infinite (%2 x %3 stated), tiles of %4 x %5 pixels</source>
        <translation>%1, unendlich (%2 x %3 angegeben), Kacheln mit %4 x %5 Pixeln</translation>
    </message>
    <message>
        <source>%1, origin at %2, %3</source>
        <translation>%1, Ursprung bei %2, %3</translation>
    </message>
    <message>
        <source>%1,%2 can be reached.</source>
        <translation>%1,%2 ist erreichbar.</translation>
    </message>
    <message>
        <source>%1,%2 cannot be reached.</source>
        <translation>%1,%2 ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>%1,%2 is doubtful: no keys were found that get there, but it is too close to rule out.</source>
        <translation>%1,%2 ist zweifelhaft: Es wurden keine Tasten gefunden, die dorthin führen, aber es ist zu knapp, um es auszuschließen.</translation>
    </message>
    <message>
        <source>%1-mod</source>
        <translation>%1-mod</translation>
    </message>
    <message>
        <source>%1-new</source>
        <translation>%1-neu</translation>
    </message>
    <message>
        <source>%1. Save the map as TMX, or use File &gt; Export</source>
        <translation>%1. Speichern Sie die Karte als TMX, oder nutzen Sie Datei &gt; Exportieren</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not %3</source>
        <translation>%1: &quot;%2&quot; ist ungültig; erwartet wird %3</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not an automapping option there, so it is ignored</source>
        <translation>%1: &quot;%2&quot; ist dort keine Automapping-Option und wird ignoriert</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be one of %3</source>
        <translation>%1: &quot;%2&quot; muss einer dieser Werte sein: %3</translation>
    </message>
    <message>
        <source>%1: %2 cannot be %3, so it counts as %4</source>
        <translation>%1: %2 kann nicht %3 sein und gilt daher als %4</translation>
    </message>
    <message>
        <source>%1: %2 has no value, so it is ignored</source>
        <translation>%1: %2 hat keinen Wert und wird ignoriert</translation>
    </message>
    <message>
        <source>%1: %2 is &quot;%3&quot;, but must be %4, so it is ignored</source>
        <translation>%1: %2 ist &quot;%3&quot; und wird ignoriert; erwartet wird %4</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %3 entries are sound</source>
        <translation>
            <numerusform>%1: %2 von %3 Eintrag ist intakt</numerusform>
            <numerusform>%1: %2 von %3 Einträgen sind intakt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: arrive</source>
        <translation>%1: ankommen</translation>
    </message>
    <message>
        <source>%1: its path is no polyline of this map</source>
        <translation>%1: der Pfad ist keine Polylinie dieser Karte</translation>
    </message>
    <message>
        <source>%1: ours is %2, theirs is %3</source>
        <translation>%1: eigene Version %2, fremde Version %3</translation>
    </message>
    <message>
        <source>%1: take the %2</source>
        <translation>%1: %2 nehmen</translation>
    </message>
    <message>
        <source>%1: the property &quot;%2&quot; names the file %3, which is missing</source>
        <translation>%1: Die Eigenschaft &quot;%2&quot; nennt die Datei %3, die fehlt</translation>
    </message>
    <message>
        <source>%1: the property &quot;%2&quot; refers to object %3, which does not exist</source>
        <translation>%1: die Eigenschaft &quot;%2&quot; verweist auf Objekt %3, das nicht existiert</translation>
    </message>
    <message>
        <source>%1: to name a file, &quot;%2&quot; must be a property of the type file</source>
        <translation>%1: Um eine Datei zu nennen, muss &quot;%2&quot; eine Eigenschaft vom Typ file sein</translation>
    </message>
    <message>
        <source>%1[*] - %2</source>
        <translation>%1[*] - %2</translation>
    </message>
    <message numerus="yes">
        <source>%n accepted</source>
        <translation>
            <numerusform>%n akzeptiert</numerusform>
            <numerusform>%n akzeptiert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells differ.</source>
        <translation>
            <numerusform>%n Zelle weicht ab.</numerusform>
            <numerusform>%n Zellen weichen ab.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells of the current layer have that tile.</source>
        <translation>
            <numerusform>%n Zelle der aktuellen Ebene hat diese Kachel.</numerusform>
            <numerusform>%n Zellen der aktuellen Ebene haben diese Kachel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n could not be read</source>
        <translation>
            <numerusform>%n konnte nicht gelesen werden</numerusform>
            <numerusform>%n konnten nicht gelesen werden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries cannot be read, such as %1: %2</source>
        <translation>
            <numerusform>%n Eintrag ist nicht lesbar, nämlich %1: %2</numerusform>
            <numerusform>%n Einträge sind nicht lesbar, etwa %1: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries differ from %1</source>
        <translation>
            <numerusform>%n Eintrag weicht von %1 ab</numerusform>
            <numerusform>%n Einträge weichen von %1 ab</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries will be extracted.</source>
        <translation>
            <numerusform>%n Eintrag wird entpackt.</numerusform>
            <numerusform>%n Einträge werden entpackt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files</source>
        <translation>
            <numerusform>%n Datei</numerusform>
            <numerusform>%n Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files are left out.</source>
        <translation>
            <numerusform>%n Datei wird ausgelassen.</numerusform>
            <numerusform>%n Dateien werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files go into the ZIP.</source>
        <translation>
            <numerusform>%n Datei kommt ins ZIP.</numerusform>
            <numerusform>%n Dateien kommen ins ZIP.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files were changed. Edit &gt; Undo Change to Files takes it back.</source>
        <translation>
            <numerusform>%n Datei wurde geändert. Bearbeiten &gt; Dateiänderung rückgängig nimmt dies zurück.</numerusform>
            <numerusform>%n Dateien wurden geändert. Bearbeiten &gt; Dateiänderung rückgängig nimmt dies zurück.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files were written to %1</source>
        <translation>
            <numerusform>%n Datei wurde nach %1 geschrieben</numerusform>
            <numerusform>%n Dateien wurden nach %1 geschrieben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files would change.</source>
        <translation>
            <numerusform>%n Datei würde sich ändern.</numerusform>
            <numerusform>%n Dateien würden sich ändern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lumps of maps repeat a name, and were extracted with a number, as in THINGS~2</source>
        <translation>
            <numerusform>%n Lump einer Karte wiederholt einen Namen und wurde mit einer Nummer entpackt, wie THINGS~2</numerusform>
            <numerusform>%n Lumps von Karten wiederholen einen Namen und wurden mit einer Nummer entpackt, wie THINGS~2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n maps</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n maps were not exported.</source>
        <translation>
            <numerusform>%n Karte wurde nicht exportiert.</numerusform>
            <numerusform>%n Karten wurden nicht exportiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n objects have a new id. References stay with the first object of each id.</source>
        <translation>
            <numerusform>%n Objekt hat eine neue ID. Verweise bleiben beim ersten Objekt jeder ID.</numerusform>
            <numerusform>%n Objekte haben eine neue ID. Verweise bleiben beim ersten Objekt jeder ID.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pixels get the nearest colour that the format has.</source>
        <translation>
            <numerusform>%n Pixel erhält die nächste Farbe, die das Format hat.</numerusform>
            <numerusform>%n Pixel erhalten die nächste Farbe, die das Format hat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problems</source>
        <translation>
            <numerusform>%n Problem</numerusform>
            <numerusform>%n Probleme</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rules were added, and follow the brush. Save All keeps them.</source>
        <translation>
            <numerusform>%n Regel wurde hinzugefügt und folgt dem Pinsel. „Alles speichern“ behält sie.</numerusform>
            <numerusform>%n Regeln wurden hinzugefügt und folgen dem Pinsel. „Alles speichern“ behält sie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n searches took %1 seconds.</source>
        <translation>
            <numerusform>%n Suche dauerte %1 Sekunden.</numerusform>
            <numerusform>%n Suchen dauerten %1 Sekunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sprites were found.</source>
        <translation>
            <numerusform>%n Sprite wurde gefunden.</numerusform>
            <numerusform>%n Sprites wurden gefunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles get an animation.</source>
        <translation>
            <numerusform>%n Kachel erhält eine Animation.</numerusform>
            <numerusform>%n Kacheln erhalten eine Animation.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles of &quot;%1&quot; get a new number. Found with small changes: %2. Found only by their place: %3.</source>
        <translation>
            <numerusform>%n Kachel von &quot;%1&quot; erhält eine neue Nummer. Mit kleinen Änderungen gefunden: %2. Nur über ihren Platz gefunden: %3.</numerusform>
            <numerusform>%n Kacheln von &quot;%1&quot; erhalten eine neue Nummer. Mit kleinen Änderungen gefunden: %2. Nur über ihren Platz gefunden: %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles of &quot;%1&quot; get a new number. The old image is not known, so all keep their column and row.</source>
        <translation>
            <numerusform>%n Kachel von &quot;%1&quot; erhält eine neue Nummer. Das alte Bild ist unbekannt, daher behalten alle Spalte und Zeile.</numerusform>
            <numerusform>%n Kacheln von &quot;%1&quot; erhalten eine neue Nummer. Das alte Bild ist unbekannt, daher behalten alle Spalte und Zeile.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles of %1</source>
        <translation>
            <numerusform>%n Kachel von %1</numerusform>
            <numerusform>%n Kacheln von %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles that say so</source>
        <translation>
            <numerusform>%n Kachel mit dieser Angabe</numerusform>
            <numerusform>%n Kacheln mit dieser Angabe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wall textures</source>
        <translation>
            <numerusform>%n Wandtextur</numerusform>
            <numerusform>%n Wandtexturen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warps</source>
        <translation>
            <numerusform>%n Übergang</numerusform>
            <numerusform>%n Übergänge</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp; must be written as &amp;amp; and &lt; as &amp;lt;</source>
        <translation>&amp; muss als &amp;amp; und &lt; als &amp;lt; geschrieben werden</translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation>A&amp;rchiv</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>Sp&amp;iel</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>&amp;Ebene</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Karte</translation>
    </message>
    <message>
        <source>&amp;Paths</source>
        <translation>&amp;Pfade</translation>
    </message>
    <message>
        <source>&amp;Sight</source>
        <translation>&amp;Sicht</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>(differs)</source>
        <translation>(verschieden)</translation>
    </message>
    <message>
        <source>(not saved)</source>
        <translation>(nicht gespeichert)</translation>
    </message>
    <message>
        <source>--write would change %1</source>
        <translation>--write würde %1 ändern</translation>
    </message>
    <message>
        <source>1 by default</source>
        <translation>Standard: 1</translation>
    </message>
    <message>
        <source>100000 by default</source>
        <translation>Standard: 100000</translation>
    </message>
    <message>
        <source>1280x720 by default</source>
        <translation>Standard: 1280x720</translation>
    </message>
    <message>
        <source>16-bit colour (RGB565)</source>
        <translation>16-Bit-Farbe (RGB565)</translation>
    </message>
    <message>
        <source>16x16 by default</source>
        <translation>Standard: 16x16</translation>
    </message>
    <message>
        <source>32x32 by default</source>
        <translation>Standard: 32x32</translation>
    </message>
    <message>
        <source>47 tiles with edges and corners, for the terrain brush.</source>
        <translation>47 Kacheln mit Rändern und Ecken, für den Geländepinsel.</translation>
    </message>
    <message>
        <source>640x400 by default</source>
        <translation>Standard: 640x400</translation>
    </message>
    <message>
        <source>: %1 from %2,%3 on</source>
        <translation>: %1 ab %2,%3</translation>
    </message>
    <message>
        <source>A .csv, or a heat map as .png</source>
        <translation>Eine .csv oder eine Heatmap als .png</translation>
    </message>
    <message>
        <source>A .gpl or .hex file, a map, a picture, or one of: %1</source>
        <translation>Eine .gpl- oder .hex-Datei, eine Karte, ein Bild oder eine von: %1</translation>
    </message>
    <message>
        <source>A .json or .lua file</source>
        <translation>Eine .json- oder .lua-Datei</translation>
    </message>
    <message>
        <source>A .png sheet, a .gif, a .json atlas, or a .tsx or .tsj tileset</source>
        <translation>Ein .png-Sheet, ein .gif, ein .json-Atlas oder ein .tsx- oder .tsj-Kachelsatz</translation>
    </message>
    <message>
        <source>A .png, .wav, .json or .glb; .bin for the unpacked bytes; .tmx or .tmj for a Fez level</source>
        <translation>Eine .png, .wav, .json oder .glb; .bin für die entpackten Bytes; .tmx oder .tmj für ein Fez-Level</translation>
    </message>
    <message>
        <source>A .tsx or .tsj tileset</source>
        <translation>Ein Tileset als .tsx oder .tsj</translation>
    </message>
    <message>
        <source>A .wav, .ogg or .flac file</source>
        <translation>Eine .wav-, .ogg- oder .flac-Datei</translation>
    </message>
    <message>
        <source>A Tiled map, or a Moving AI .map</source>
        <translation>Eine Tiled-Karte oder eine .map von Moving AI</translation>
    </message>
    <message>
        <source>A body plan of your own</source>
        <translation>Ein eigener Bauplan</translation>
    </message>
    <message>
        <source>A bullet hits a corner of cell %1, %2 at %3, %4, after %5 cells.</source>
        <translation>Eine Kugel trifft eine Ecke der Zelle %1, %2 bei %3, %4, nach %5 Zellen.</translation>
    </message>
    <message>
        <source>A bullet hits the east face of cell %1, %2 at %3, %4, after %5 cells.</source>
        <translation>Eine Kugel trifft die Ostseite der Zelle %1, %2 bei %3, %4, nach %5 Zellen.</translation>
    </message>
    <message>
        <source>A bullet hits the north face of cell %1, %2 at %3, %4, after %5 cells.</source>
        <translation>Eine Kugel trifft die Nordseite der Zelle %1, %2 bei %3, %4, nach %5 Zellen.</translation>
    </message>
    <message>
        <source>A bullet hits the south face of cell %1, %2 at %3, %4, after %5 cells.</source>
        <translation>Eine Kugel trifft die Südseite der Zelle %1, %2 bei %3, %4, nach %5 Zellen.</translation>
    </message>
    <message>
        <source>A bullet hits the west face of cell %1, %2 at %3, %4, after %5 cells.</source>
        <translation>Eine Kugel trifft die Westseite der Zelle %1, %2 bei %3, %4, nach %5 Zellen.</translation>
    </message>
    <message>
        <source>A cell and a radius; by default the map&apos;s own viewers</source>
        <translation>Eine Zelle und ein Radius; Standard: die Betrachter der Karte</translation>
    </message>
    <message>
        <source>A cell to touch; gives the keys that get there, and each jump&apos;s slack</source>
        <translation>Eine zu berührende Zelle; gibt die Tasten dorthin und den Spielraum jedes Sprungs aus</translation>
    </message>
    <message>
        <source>A click pins a viewer and a right click a light, and another takes it away. The map stays as it is.</source>
        <translation>Ein Klick heftet einen Betrachter an, ein Rechtsklick ein Licht, und ein weiterer entfernt es. Die Karte bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>A click puts the picked tile, and another makes it &quot;anything but&quot;. Shift+click means an empty cell, and a right click clears.</source>
        <translation>Ein Klick setzt die gewählte Kachel, ein weiterer macht daraus „alles außer“. Umschalt+Klick meint eine leere Zelle, ein Rechtsklick löscht.</translation>
    </message>
    <message>
        <source>A file that the map needs is missing.</source>
        <translation>Eine Datei, die die Karte braucht, fehlt.</translation>
    </message>
    <message>
        <source>A goal&apos;s cell</source>
        <translation>Die Zelle eines Ziels</translation>
    </message>
    <message>
        <source>A level editor for Tiled&apos;s map formats.</source>
        <translation>Ein Leveleditor für die Kartenformate von Tiled.</translation>
    </message>
    <message>
        <source>A level editor for Tiled&apos;s map formats.

Free software under the MIT licence. It uses Qt, under the LGPL, and Bootstrap Icons; THIRD-PARTY.md, which is installed with it, has all notices.</source>
        <translation>Ein Leveleditor für die Kartenformate von Tiled.

Freie Software unter der MIT-Lizenz. Verwendet Qt unter der LGPL und Bootstrap Icons; die mitinstallierte Datei THIRD-PARTY.md enthält alle Hinweise.</translation>
    </message>
    <message>
        <source>A mix has at most %1 tracks.</source>
        <translation>Ein Mix hat höchstens %1 Spuren.</translation>
    </message>
    <message>
        <source>A parameter&apos;s value</source>
        <translation>Der Wert eines Parameters</translation>
    </message>
    <message>
        <source>A picture, or a self-contained .html page</source>
        <translation>Ein Bild oder eine eigenständige .html-Seite</translation>
    </message>
    <message>
        <source>A picture, sound or other asset in a game&apos;s format or a common one</source>
        <translation>Ein Bild, Klang oder anderes Asset im Format eines Spiels oder einem üblichen</translation>
    </message>
    <message>
        <source>A point, in cells; 4.5,7.5 is the centre of cell 4,7</source>
        <translation>Ein Punkt, in Zellen; 4.5,7.5 ist die Mitte der Zelle 4,7</translation>
    </message>
    <message>
        <source>A point, in cells; by default the map&apos;s own lights</source>
        <translation>Ein Punkt, in Zellen; Standard: die Lichter der Karte</translation>
    </message>
    <message>
        <source>A polygon needs three points, and a polyline two.</source>
        <translation>Ein Polygon braucht drei Punkte, eine Polylinie zwei.</translation>
    </message>
    <message>
        <source>A project lists a game&apos;s files, and holds its classes and enums.</source>
        <translation>Ein Projekt listet die Dateien eines Spiels auf und enthält seine Klassen und Enums.</translation>
    </message>
    <message>
        <source>A rule for each edge and corner</source>
        <translation>Eine Regel für jede Kante und Ecke</translation>
    </message>
    <message>
        <source>A rules.txt or a rule map; by default the one beside the map</source>
        <translation>Eine rules.txt oder eine Regelkarte; Standard: die neben der Karte</translation>
    </message>
    <message>
        <source>A template can only use a tileset that has a file of its own. Choose Save Tileset As first.</source>
        <translation>Eine Vorlage kann nur einen Kachelsatz mit eigener Datei verwenden. Wählen Sie zuerst &quot;Kachelsatz speichern unter&quot;.</translation>
    </message>
    <message>
        <source>A terrain fill takes at most %1 cells. Select a part, and fill it with Shift.</source>
        <translation>Eine Terrainfüllung umfasst höchstens %1 Zellen. Wählen Sie einen Teil aus und füllen Sie ihn mit Umschalt.</translation>
    </message>
    <message>
        <source>A tile layer&apos;s name, or its path such as World/Ground</source>
        <translation>Der Name einer Kachelebene oder ihr Pfad, etwa World/Ground</translation>
    </message>
    <message>
        <source>A tile or a texture script, where IMAGE is only the terrain</source>
        <translation>Eine Kachel oder ein Texturskript, wenn IMAGE nur das Gelände ist</translation>
    </message>
    <message>
        <source>A tileset in which each tile is an image file.</source>
        <translation>Ein Kachelsatz, in dem jede Kachel eine Bilddatei ist.</translation>
    </message>
    <message>
        <source>A viewer and a light follow the pointer.</source>
        <translation>Ein Betrachter und ein Licht folgen dem Zeiger.</translation>
    </message>
    <message>
        <source>A&amp;udio</source>
        <translation>A&amp;udio</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>About Tilewright</source>
        <translation>Über Tilewright</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Akzeptieren</translation>
    </message>
    <message>
        <source>Accept Finding</source>
        <translation>Befund akzeptieren</translation>
    </message>
    <message>
        <source>Accepted in %1. Save All keeps that.</source>
        <translation>In %1 akzeptiert. „Alle speichern“ behält das.</translation>
    </message>
    <message>
        <source>Accept…</source>
        <translation>Akzeptieren…</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>Akteure</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add Class</source>
        <translation>Klasse hinzufügen</translation>
    </message>
    <message>
        <source>Add Effect…</source>
        <translation>Effekt hinzufügen…</translation>
    </message>
    <message>
        <source>Add Enum</source>
        <translation>Enum hinzufügen</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>Dateien hinzufügen</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Add Frame</source>
        <translation>Einzelbild hinzufügen</translation>
    </message>
    <message>
        <source>Add Galaxy to Map</source>
        <translation>Galaxie zur Karte hinzufügen</translation>
    </message>
    <message>
        <source>Add Images</source>
        <translation>Bilder hinzufügen</translation>
    </message>
    <message>
        <source>Add Images…</source>
        <translation>Bilder hinzufügen…</translation>
    </message>
    <message>
        <source>Add Maps</source>
        <translation>Karten hinzufügen</translation>
    </message>
    <message>
        <source>Add Maps to World…</source>
        <translation>Karten zur Welt hinzufügen…</translation>
    </message>
    <message>
        <source>Add Member</source>
        <translation>Mitglied hinzufügen</translation>
    </message>
    <message>
        <source>Add Object</source>
        <translation>Objekt hinzufügen</translation>
    </message>
    <message>
        <source>Add Property</source>
        <translation>Eigenschaft hinzufügen</translation>
    </message>
    <message>
        <source>Add Property…</source>
        <translation>Eigenschaft hinzufügen…</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>Add Set</source>
        <translation>Neuer Satz</translation>
    </message>
    <message>
        <source>Add Sounds</source>
        <translation>Sounds hinzufügen</translation>
    </message>
    <message>
        <source>Add Sounds…</source>
        <translation>Sounds hinzufügen…</translation>
    </message>
    <message>
        <source>Add Terrain</source>
        <translation>Neues Terrain</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>Kachelsatz hinzufügen</translation>
    </message>
    <message>
        <source>Add Tileset File…</source>
        <translation>Kachelsatzdatei hinzufügen…</translation>
    </message>
    <message>
        <source>Add Tone</source>
        <translation>Ton hinzufügen</translation>
    </message>
    <message>
        <source>Add a class or an enum.</source>
        <translation>Fügen Sie eine Klasse oder ein Enum hinzu.</translation>
    </message>
    <message>
        <source>Add a command, such as one that starts your game.</source>
        <translation>Fügen Sie einen Befehl hinzu, etwa einen, der Ihr Spiel startet.</translation>
    </message>
    <message>
        <source>Add a layer to give it a rule.</source>
        <translation>Fügen Sie eine Ebene hinzu, um ihr eine Regel zu geben.</translation>
    </message>
    <message>
        <source>Add a layer with the + button below.</source>
        <translation>Fügen Sie unten mit + eine Ebene hinzu.</translation>
    </message>
    <message>
        <source>Add a tileset to the map first.</source>
        <translation>Fügen Sie der Karte zuerst einen Kachelsatz hinzu.</translation>
    </message>
    <message>
        <source>Add hidden object layers with merged walls, their outlines, and what casts shadows</source>
        <translation>Verborgene Objektebenen mit vereinten Wänden, ihren Umrissen und Schattenwerfern hinzufügen</translation>
    </message>
    <message>
        <source>Add sounds together</source>
        <translation>Sounds zusammenmischen</translation>
    </message>
    <message>
        <source>Add the SHA-256 of each entry&apos;s content</source>
        <translation>Den SHA-256 des Inhalts jedes Eintrags ergänzen</translation>
    </message>
    <message>
        <source>Add to Map</source>
        <translation>Zur Karte hinzufügen</translation>
    </message>
    <message>
        <source>Add walls and occluders</source>
        <translation>Wände und Schattenwerfer hinzufügen</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>After remapping</source>
        <translation>Nach der Zuordnung</translation>
    </message>
    <message>
        <source>Air jumps</source>
        <translation>Luftsprünge</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>Algorithmen</translation>
    </message>
    <message>
        <source>Align Bottom</source>
        <translation>Unten ausrichten</translation>
    </message>
    <message>
        <source>Align Centres</source>
        <translation>Horizontal zentrieren</translation>
    </message>
    <message>
        <source>Align Left</source>
        <translation>Links ausrichten</translation>
    </message>
    <message>
        <source>Align Middles</source>
        <translation>Vertikal zentrieren</translation>
    </message>
    <message>
        <source>Align Objects</source>
        <translation>Objekte ausrichten</translation>
    </message>
    <message>
        <source>Align Right</source>
        <translation>Rechts ausrichten</translation>
    </message>
    <message>
        <source>Align Top</source>
        <translation>Oben ausrichten</translation>
    </message>
    <message>
        <source>Align across</source>
        <translation>Ausrichtung horiz.</translation>
    </message>
    <message>
        <source>Align down</source>
        <translation>Ausrichtung vert.</translation>
    </message>
    <message>
        <source>All Tilesets</source>
        <translation>Alle Kachelsätze</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>All its frames, in the pixel editor.</source>
        <translation>Alle seine Einzelbilder, im Pixeleditor.</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>Alle Ebenen</translation>
    </message>
    <message>
        <source>All of this can be changed later.</source>
        <translation>All dies lässt sich später ändern.</translation>
    </message>
    <message>
        <source>All on this layer is:</source>
        <translation>Alles auf dieser Ebene ist:</translation>
    </message>
    <message>
        <source>Also allow stored targets in this folder, outside the project</source>
        <translation>Gespeicherte Ziele auch in diesem Ordner außerhalb des Projekts erlauben</translation>
    </message>
    <message>
        <source>Also draw the map under its fog</source>
        <translation>Auch die Karte unter ihrem Nebel zeichnen</translation>
    </message>
    <message>
        <source>Also flipped across</source>
        <translation>Auch seitenverkehrt</translation>
    </message>
    <message>
        <source>Also set the joined cells that hold the same tile</source>
        <translation>Auch die verbundenen Zellen mit derselben Kachel setzen</translation>
    </message>
    <message>
        <source>Also take files that properties name from inside this folder</source>
        <translation>Auch Dateien aus diesem Ordner aufnehmen, die Eigenschaften nennen</translation>
    </message>
    <message>
        <source>Also upside down</source>
        <translation>Auch auf dem Kopf</translation>
    </message>
    <message>
        <source>Also write the light map</source>
        <translation>Auch die Lightmap schreiben</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>An archive, which may lie in another: outer.zip!/inner.pak</source>
        <translation>Ein Archiv, das in einem anderen liegen darf: outer.zip!/inner.pak</translation>
    </message>
    <message>
        <source>An enemy is defeated</source>
        <translation>Ein Gegner wird besiegt</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analyse läuft…</translation>
    </message>
    <message>
        <source>Angular</source>
        <translation>Eckig</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>Animieren</translation>
    </message>
    <message>
        <source>Animate Galaxy</source>
        <translation>Galaxie animieren</translation>
    </message>
    <message>
        <source>Animate a Block</source>
        <translation>Block animieren</translation>
    </message>
    <message>
        <source>Animate a Block…</source>
        <translation>Block animieren…</translation>
    </message>
    <message>
        <source>Animate the Picked Tiles</source>
        <translation>Gewählte Kacheln animieren</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>Animiertes GIF</translation>
    </message>
    <message>
        <source>Animated GIF images</source>
        <translation>Animierte GIF-Bilder</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Animation preview</source>
        <translation>Animationsvorschau</translation>
    </message>
    <message>
        <source>Another archive of the game, for a palette or a trile set</source>
        <translation>Ein weiteres Archiv des Spiels, für eine Palette oder einen Trile-Satz</translation>
    </message>
    <message>
        <source>Another program has written to
%1

Keep Both makes your edits on its version. Where both changed the same value, yours stays.</source>
        <translation>Ein anderes Programm hat geschrieben in
%1

„Beides behalten“ wendet Ihre Änderungen auf dessen Fassung an. Wo beide denselben Wert geändert haben, bleibt Ihrer.</translation>
    </message>
    <message>
        <source>Another program has written to
%1

Overwriting loses its changes.</source>
        <translation>Ein anderes Programm hat in diese Datei geschrieben:
%1

Beim Überschreiben gehen seine Änderungen verloren.</translation>
    </message>
    <message>
        <source>Answer and time the queries of a Moving AI scenario instead</source>
        <translation>Stattdessen die Anfragen eines Moving-AI-Szenarios beantworten und die Zeit messen</translation>
    </message>
    <message>
        <source>Any angle</source>
        <translation>Freie Winkel</translation>
    </message>
    <message>
        <source>Any engine</source>
        <translation>Beliebige Engine</translation>
    </message>
    <message>
        <source>Any value</source>
        <translation>Beliebiger Wert</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>Irgendetwas</translation>
    </message>
    <message>
        <source>Applies the rules that rules.txt lists to the selection, or to the whole map.</source>
        <translation>Wendet die in rules.txt aufgeführten Regeln auf die Auswahl oder die ganze Karte an.</translation>
    </message>
    <message>
        <source>Apply Tiled&apos;s automapping rules</source>
        <translation>Automapping-Regeln von Tiled anwenden</translation>
    </message>
    <message>
        <source>Archives</source>
        <translation>Archive</translation>
    </message>
    <message>
        <source>Are the game&apos;s maps in %1?</source>
        <translation>Liegen die Karten des Spiels in %1?</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>Around it</source>
        <translation>Darum herum</translation>
    </message>
    <message>
        <source>Arpeggio</source>
        <translation>Arpeggio</translation>
    </message>
    <message>
        <source>Arpeggio at</source>
        <translation>Arpeggio bei</translation>
    </message>
    <message>
        <source>Arrange Objects</source>
        <translation>Objekte anordnen</translation>
    </message>
    <message>
        <source>Arrows move the pointer. Space clicks, or drags while it is held. Backspace is the right button.</source>
        <translation>Die Pfeiltasten bewegen den Zeiger. Die Leertaste klickt oder zieht, solange sie gehalten wird. Die Rücktaste ist die rechte Maustaste.</translation>
    </message>
    <message>
        <source>Arrows move, Space jumps, V dashes, Down and Space drop through, X fires, Escape stops. The mouse still paints.</source>
        <translation>Pfeile bewegen, Leertaste springt, V sprintet, Runter und Leertaste lassen durchfallen, X feuert, Escape beendet. Die Maus malt weiter.</translation>
    </message>
    <message>
        <source>Arrows move, Space jumps, V hops, X fires, C throws the hook, Escape stops. The mouse still paints.</source>
        <translation>Pfeiltasten bewegen, Leertaste springt, V hüpft, X feuert, C wirft den Haken, Esc beendet. Die Maus malt weiterhin.</translation>
    </message>
    <message>
        <source>As an image layer behind all others, with parallax.</source>
        <translation>Als Bildebene hinter allen anderen, mit Parallaxe.</translation>
    </message>
    <message>
        <source>As git gives them</source>
        <translation>Wie git sie übergibt</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Assets</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Atlas Maps</source>
        <translation>Atlas-Karten</translation>
    </message>
    <message>
        <source>Atlas Route</source>
        <translation>Atlas-Route</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attack</translation>
    </message>
    <message>
        <source>Audio</source>
        <translation>Audio</translation>
    </message>
    <message>
        <source>Audio status</source>
        <translation>Audiostatus</translation>
    </message>
    <message>
        <source>AutoMap</source>
        <translation>AutoMap</translation>
    </message>
    <message>
        <source>AutoMap Until Settled</source>
        <translation>AutoMap bis stabil</translation>
    </message>
    <message>
        <source>AutoMap While Drawing</source>
        <translation>AutoMap beim Zeichnen</translation>
    </message>
    <message>
        <source>Back to the Gallery</source>
        <translation>Zurück zur Galerie</translation>
    </message>
    <message>
        <source>Back to what the map implies</source>
        <translation>Zurück zu dem, was die Karte vorgibt</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Markierungen</translation>
    </message>
    <message>
        <source>Bake Fog</source>
        <translation>Nebel einbrennen</translation>
    </message>
    <message>
        <source>Bake Fog into a Layer</source>
        <translation>Nebel in Ebene einbrennen</translation>
    </message>
    <message>
        <source>Base64 with Zstandard</source>
        <translation>Base64 mit Zstandard</translation>
    </message>
    <message>
        <source>Base64 with zlib</source>
        <translation>Base64 mit zlib</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>Taktschläge</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Darunter</translation>
    </message>
    <message>
        <source>Blend mode</source>
        <translation>Mischmodus</translation>
    </message>
    <message>
        <source>Blip</source>
        <translation>Piep</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Blocks movement</source>
        <translation>Blockiert Bewegung</translation>
    </message>
    <message>
        <source>Blocks sight</source>
        <translation>Blockiert Sicht</translation>
    </message>
    <message>
        <source>Body plan</source>
        <translation>Bauplan</translation>
    </message>
    <message>
        <source>Body plans</source>
        <translation>Baupläne</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beides</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>Breed</source>
        <translation>Züchten</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Pinselgröße</translation>
    </message>
    <message>
        <source>Build GRP</source>
        <translation>Build GRP</translation>
    </message>
    <message>
        <source>By Frames</source>
        <translation>Nach Frames</translation>
    </message>
    <message>
        <source>By Slices</source>
        <translation>Nach Slices</translation>
    </message>
    <message>
        <source>By a Grid</source>
        <translation>Nach einem Raster</translation>
    </message>
    <message>
        <source>By default jps, or astar where cells have costs</source>
        <translation>Standard: jps, oder astar, wenn Zellen Kosten haben</translation>
    </message>
    <message>
        <source>By default what the picture&apos;s shape suggests</source>
        <translation>Standard ist, was die Form des Bildes nahelegt</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>CSV (best for version control)</source>
        <translation>CSV (ideal für Versionsverwaltung)</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV-Dateien</translation>
    </message>
    <message>
        <source>CSV holds only tile layers, and not these: %1</source>
        <translation>CSV enthält nur Kachelebenen, diese also nicht: %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Cells down</source>
        <translation>Zellen nach unten</translation>
    </message>
    <message>
        <source>Cells to the right</source>
        <translation>Zellen nach rechts</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Change Animation</source>
        <translation>Animation ändern</translation>
    </message>
    <message>
        <source>Change Character</source>
        <translation>Figur ändern</translation>
    </message>
    <message>
        <source>Change Collision Shapes</source>
        <translation>Kollisionsformen ändern</translation>
    </message>
    <message>
        <source>Change Member</source>
        <translation>Mitglied ändern</translation>
    </message>
    <message>
        <source>Change Opacity</source>
        <translation>Deckkraft ändern</translation>
    </message>
    <message>
        <source>Change Profile</source>
        <translation>Profil ändern</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>Regel ändern</translation>
    </message>
    <message>
        <source>Change Terrain</source>
        <translation>Terrain ändern</translation>
    </message>
    <message>
        <source>Change Tiles</source>
        <translation>Kacheln ändern</translation>
    </message>
    <message>
        <source>Change View</source>
        <translation>Ansicht ändern</translation>
    </message>
    <message>
        <source>Change it a little, by this seed</source>
        <translation>Ändert ihn ein wenig, mit diesem Startwert</translation>
    </message>
    <message>
        <source>Change it here or in the Properties dock. Its instances follow, except in what they set for themselves.</source>
        <translation>Hier oder im Bereich Eigenschaften ändern. Die Instanzen folgen, außer in dem, was sie selbst festlegen.</translation>
    </message>
    <message>
        <source>Change the files, all or none; otherwise only list them</source>
        <translation>Die Dateien ändern, alle oder keine; sonst nur auflisten</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Changed %1, for every map of the game. Save it in the Game workspace.</source>
        <translation>%1 wurde für alle Karten des Spiels geändert. Speichern Sie es im Arbeitsbereich Spiel.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Check that maps are sound and can be finished</source>
        <translation>Prüfen, ob Karten intakt und zu schaffen sind</translation>
    </message>
    <message>
        <source>Check the warps, keys and ways of all maps of a game</source>
        <translation>Übergänge, Schlüssel und Wege aller Karten eines Spiels prüfen</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Choose Another Folder…</source>
        <translation>Anderen Ordner wählen…</translation>
    </message>
    <message>
        <source>Choose Another Name</source>
        <translation>Anderen Namen wählen</translation>
    </message>
    <message>
        <source>Choose Old Image…</source>
        <translation>Altes Bild wählen…</translation>
    </message>
    <message>
        <source>Choose Other Editor…</source>
        <translation>Anderen Editor wählen…</translation>
    </message>
    <message>
        <source>Choose Their Version</source>
        <translation>Fremde Version wählen</translation>
    </message>
    <message>
        <source>Choose a World, or Name a New One</source>
        <translation>Welt wählen oder eine neue benennen</translation>
    </message>
    <message>
        <source>Choose an action, click the field, and press its keys.</source>
        <translation>Wählen Sie eine Aktion, klicken Sie ins Feld und drücken Sie die Tasten.</translation>
    </message>
    <message>
        <source>Choose an image.</source>
        <translation>Ein Bild wählen.</translation>
    </message>
    <message>
        <source>Choose the Image as It Was</source>
        <translation>Das frühere Bild wählen</translation>
    </message>
    <message>
        <source>Choose the Tileset&apos;s Image</source>
        <translation>Bild des Kachelsatzes wählen</translation>
    </message>
    <message>
        <source>Choose the Version That Both Began With</source>
        <translation>Gemeinsame Ausgangsversion wählen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>Kappen</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Classes and Enums…</source>
        <translation>Klassen und Enums…</translation>
    </message>
    <message>
        <source>Classic 5 x 5</source>
        <translation>Klassisch 5 x 5</translation>
    </message>
    <message>
        <source>Classic tiles</source>
        <translation>Klassische Kacheln</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Clear the Picked Tiles&apos; Shapes</source>
        <translation>Formen der gewählten Kacheln löschen</translation>
    </message>
    <message>
        <source>Click a jump to replay it. Frames is how long the key may be pressed in, and pixels how much wider or higher it could be.</source>
        <translation>Klicken Sie auf einen Sprung, um ihn abzuspielen. Frames ist die Zeit, in der die Taste gedrückt werden darf, und Pixel, um wie viel er weiter oder höher sein könnte.</translation>
    </message>
    <message>
        <source>Click a marked cell to switch between ours and theirs.</source>
        <translation>Ein Klick auf eine markierte Zelle wechselt zwischen eigener und fremder Version.</translation>
    </message>
    <message>
        <source>Click a tile in the Pixels workspace first.</source>
        <translation>Zuerst im Arbeitsbereich Pixel auf eine Kachel klicken.</translation>
    </message>
    <message>
        <source>Click an object, a layer, a property or a file first.</source>
        <translation>Klicken Sie zuerst auf ein Objekt, eine Ebene, eine Eigenschaft oder eine Datei.</translation>
    </message>
    <message>
        <source>Click for each point. Enter or a right click ends the line.</source>
        <translation>Für jeden Punkt klicken. Die Eingabetaste oder ein Rechtsklick beendet die Linie.</translation>
    </message>
    <message>
        <source>Click here to walk</source>
        <translation>Zum Gehen hier klicken</translation>
    </message>
    <message>
        <source>Click it on the map</source>
        <translation>Auf der Karte anklicken</translation>
    </message>
    <message>
        <source>Click one place in the atlas and right-click another, to see the way between them.</source>
        <translation>Einen Ort im Atlas anklicken und einen anderen rechtsklicken, um den Weg dazwischen zu sehen.</translation>
    </message>
    <message>
        <source>Click one to change its name, colour and probability in the Properties dock.</source>
        <translation>Ein Klick zeigt Name, Farbe und Wahrscheinlichkeit im Bereich Eigenschaften.</translation>
    </message>
    <message>
        <source>Click or drag around objects to select them. Drag them or their handles; Ctrl snaps to the grid.</source>
        <translation>Objekte zum Auswählen anklicken oder umrahmen. Ziehen Sie sie oder ihre Griffe; Strg rastet am Raster ein.</translation>
    </message>
    <message>
        <source>Click the map to place it. The others are in the Tilesets dock.</source>
        <translation>Zum Platzieren auf die Karte klicken. Die übrigen sind im Dock Kachelsätze.</translation>
    </message>
    <message>
        <source>Click the object that it refers to.</source>
        <translation>Klicken Sie auf das Objekt, auf das verwiesen wird.</translation>
    </message>
    <message>
        <source>Click the ruler over a clip that does not repeat, where it is to be split.</source>
        <translation>Klicken Sie über einem Clip ohne Wiederholung dort auf das Lineal, wo er geteilt werden soll.</translation>
    </message>
    <message>
        <source>Click the tile that the template should have.</source>
        <translation>Auf die Kachel klicken, die die Vorlage haben soll.</translation>
    </message>
    <message>
        <source>Click to fill an area of the same tile. Shift fills the selection.</source>
        <translation>Klicken füllt einen Bereich gleicher Kacheln. Umschalt füllt die Auswahl.</translation>
    </message>
    <message>
        <source>Click to fill an area with terrain. Shift fills the selection.</source>
        <translation>Klicken füllt einen Bereich mit Terrain. Umschalt füllt die Auswahl.</translation>
    </message>
    <message>
        <source>Click to place %1, with all its layers and objects.</source>
        <translation>Klicken platziert %1 mit allen Ebenen und Objekten.</translation>
    </message>
    <message>
        <source>Click to place %1. Ctrl snaps to the grid.</source>
        <translation>Klicken platziert %1. Strg rastet am Raster ein.</translation>
    </message>
    <message>
        <source>Click to place a guard, or drag one. Its facing and cone are in the Properties dock.</source>
        <translation>Klicken platziert eine Wache, Ziehen verschiebt sie. Blickrichtung und Sichtkegel stehen im Dock &quot;Eigenschaften&quot;.</translation>
    </message>
    <message>
        <source>Click to place a light, or drag one. Its colour and radius are in the Properties dock.</source>
        <translation>Klicken platziert ein Licht, Ziehen verschiebt es. Farbe und Radius stehen im Dock &quot;Eigenschaften&quot;.</translation>
    </message>
    <message>
        <source>Click to place a point. Ctrl snaps to the grid.</source>
        <translation>Klicken platziert einen Punkt. Strg rastet am Raster ein.</translation>
    </message>
    <message>
        <source>Click to place a text, and type it in the Properties dock.</source>
        <translation>Klicken platziert einen Text; geben Sie ihn im Dock &quot;Eigenschaften&quot; ein.</translation>
    </message>
    <message>
        <source>Click to place a viewer, or drag one. The arrow keys walk it and leave a trail.</source>
        <translation>Klicken platziert einen Betrachter, Ziehen verschiebt ihn. Mit den Pfeiltasten geht er und hinterlässt eine Spur.</translation>
    </message>
    <message>
        <source>Click to place one, or drag one that is there.</source>
        <translation>Klicken zum Platzieren, oder einen vorhandenen ziehen.</translation>
    </message>
    <message>
        <source>Click to place the picked tile as an object. Ctrl snaps to the grid.</source>
        <translation>Klicken platziert die gewählte Kachel als Objekt. Strg rastet am Raster ein.</translation>
    </message>
    <message>
        <source>Click to select an area of the same tile. Shift adds and Ctrl subtracts.</source>
        <translation>Klicken wählt einen Bereich gleicher Kacheln aus. Umschalt fügt hinzu, Strg zieht ab.</translation>
    </message>
    <message>
        <source>Click to select every cell with that tile. Shift adds and Ctrl subtracts.</source>
        <translation>Klicken wählt jede Zelle mit dieser Kachel aus. Umschalt fügt hinzu, Strg zieht ab.</translation>
    </message>
    <message>
        <source>Click where a route starts, and right-click where it ends. A double click opens the map, a drag moves the view and the wheel zooms.</source>
        <translation>Klick setzt den Anfang einer Route, Rechtsklick ihr Ende. Doppelklick öffnet die Karte, Ziehen verschiebt die Ansicht, das Rad zoomt.</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close All Tabs</source>
        <translation>Alle Tabs schließen</translation>
    </message>
    <message>
        <source>Close Archive</source>
        <translation>Archiv schließen</translation>
    </message>
    <message>
        <source>Close Other Tabs</source>
        <translation>Andere Tabs schließen</translation>
    </message>
    <message>
        <source>Close Project</source>
        <translation>Projekt schließen</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Wolken</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Münze</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Kollision</translation>
    </message>
    <message>
        <source>Collision shape</source>
        <translation>Kollisionsform</translation>
    </message>
    <message>
        <source>Collision shapes</source>
        <translation>Kollisionsformen</translation>
    </message>
    <message>
        <source>Collision shapes, animations and terrains.</source>
        <translation>Kollisionsformen, Animationen und Terrains.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Colours of the picture</source>
        <translation>Farben des Bildes</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Commands for %1 files</source>
        <translation>Befehle für %1-Dateien</translation>
    </message>
    <message>
        <source>Companion</source>
        <translation>Begleiter</translation>
    </message>
    <message>
        <source>Compare %1 with an Earlier Version</source>
        <translation>%1 mit einer früheren Version vergleichen</translation>
    </message>
    <message>
        <source>Compare Archive With…</source>
        <translation>Archiv vergleichen mit…</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Compare and Merge</source>
        <translation>Vergleichen und Zusammenführen</translation>
    </message>
    <message>
        <source>Compare with File…</source>
        <translation>Mit Datei vergleichen…</translation>
    </message>
    <message>
        <source>Compare with Saved</source>
        <translation>Mit Gespeichertem vergleichen</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Konsole</translation>
    </message>
    <message>
        <source>Convert pictures and sounds to the formats of the entries that they replace</source>
        <translation>Bilder und Klänge in die Formate der Einträge umwandeln, die sie ersetzen</translation>
    </message>
    <message>
        <source>Convert the game&apos;s formats to PNG, WAV, glTF and JSON</source>
        <translation>Formate des Spiels in PNG, WAV, glTF und JSON umwandeln</translation>
    </message>
    <message>
        <source>Converted: %1. Could not be converted: %2.</source>
        <translation>Umgewandelt: %1. Nicht umwandelbar: %2.</translation>
    </message>
    <message>
        <source>Copied %1,%2.</source>
        <translation>%1,%2 kopiert.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n collision shapes.</source>
        <translation>
            <numerusform>%n Kollisionsform kopiert.</numerusform>
            <numerusform>%n Kollisionsformen kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy File Path</source>
        <translation>Dateipfad kopieren</translation>
    </message>
    <message>
        <source>Copy Images Beside the Map</source>
        <translation>Bilder neben die Karte kopieren</translation>
    </message>
    <message>
        <source>Copy Its Id, %1</source>
        <translation>Ihre ID %1 kopieren</translation>
    </message>
    <message>
        <source>Copy Position</source>
        <translation>Position kopieren</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Kern</translation>
    </message>
    <message>
        <source>Corner Set</source>
        <translation>Eckensatz</translation>
    </message>
    <message>
        <source>Cost field</source>
        <translation>Kostenfeld</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>Coyote time</source>
        <translation>Kojotenzeit</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Kreaturen</translation>
    </message>
    <message>
        <source>Crop Map</source>
        <translation>Karte zuschneiden</translation>
    </message>
    <message>
        <source>Crop to Content</source>
        <translation>Auf Inhalt zuschneiden</translation>
    </message>
    <message>
        <source>Crop to Selection</source>
        <translation>Auf Auswahl zuschneiden</translation>
    </message>
    <message>
        <source>Cross Two</source>
        <translation>Zwei kreuzen</translation>
    </message>
    <message>
        <source>Cross-fade</source>
        <translation>Überblenden</translation>
    </message>
    <message>
        <source>Crouched</source>
        <translation>Geduckt</translation>
    </message>
    <message>
        <source>Crunch</source>
        <translation>Knirschen</translation>
    </message>
    <message>
        <source>Ctrl+click goes there.</source>
        <translation>Strg+Klick führt dorthin.</translation>
    </message>
    <message>
        <source>Cube texture, %1</source>
        <translation>Würfeltextur, %1</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>Eigene Eigenschaften</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Cut peaks off, in place of the limiter</source>
        <translation>Spitzen kappen, statt den Limiter zu verwenden</translation>
    </message>
    <message>
        <source>Cut where it is transparent, not by a grid</source>
        <translation>An transparenten Stellen schneiden statt nach Raster</translation>
    </message>
    <message>
        <source>DCL stream</source>
        <translation>DCL-Stream</translation>
    </message>
    <message>
        <source>Dark Theme</source>
        <translation>Dunkles Design</translation>
    </message>
    <message>
        <source>Dark rim</source>
        <translation>Dunkler Rand</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Dash time</source>
        <translation>Sprintdauer</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>Decay</translation>
    </message>
    <message>
        <source>Decides all chance in the game; 1 by default</source>
        <translation>Bestimmt jeden Zufall im Spiel; Standard: 1</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Degrees clockwise from east</source>
        <translation>Grad im Uhrzeigersinn ab Osten</translation>
    </message>
    <message>
        <source>Degrees that the arms wind by</source>
        <translation>Windung der Arme in Grad</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete Layers</source>
        <translation>Ebenen löschen</translation>
    </message>
    <message>
        <source>Delete Rule</source>
        <translation>Regel löschen</translation>
    </message>
    <message>
        <source>DeleteTiles is ignored, because the rules could not put back what it erases</source>
        <translation>DeleteTiles wird ignoriert, weil die Regeln das Gelöschte nicht wiederherstellen könnten</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Detach from Template</source>
        <translation>Von Vorlage lösen</translation>
    </message>
    <message>
        <source>Detach templates</source>
        <translation>Vorlagen lösen</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Died at %1,%2 in tick %3</source>
        <translation>Gestorben bei %1,%2 in Tick %3</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Discard All</source>
        <translation>Alle verwerfen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Dither the light map</source>
        <translation>Die Lightmap dithern</translation>
    </message>
    <message>
        <source>Docks</source>
        <translation>Docks</translation>
    </message>
    <message>
        <source>Doom WAD</source>
        <translation>Doom WAD</translation>
    </message>
    <message>
        <source>Doom flat</source>
        <translation>Doom-Flat</translation>
    </message>
    <message>
        <source>Doom map</source>
        <translation>Doom-Karte</translation>
    </message>
    <message>
        <source>Doom palette</source>
        <translation>Doom-Palette</translation>
    </message>
    <message>
        <source>Doom picture</source>
        <translation>Doom-Bild</translation>
    </message>
    <message>
        <source>Doom sound</source>
        <translation>Doom-Sound</translation>
    </message>
    <message>
        <source>Double-click a sprite to pin it here.</source>
        <translation>Ein Doppelklick auf ein Sprite heftet es hier an.</translation>
    </message>
    <message>
        <source>Double-click it to look inside.</source>
        <translation>Doppelklicken Sie, um hineinzusehen.</translation>
    </message>
    <message>
        <source>Drag a map to move it, and double-click to open it. The wheel zooms.</source>
        <translation>Ziehen verschiebt eine Karte, ein Doppelklick öffnet sie. Das Mausrad zoomt.</translation>
    </message>
    <message>
        <source>Drag a point of the selected polygon. A click on an edge adds one, and a right click removes one.</source>
        <translation>Ziehen Sie einen Punkt des gewählten Polygons. Ein Klick auf eine Kante fügt einen hinzu, ein Rechtsklick entfernt einen.</translation>
    </message>
    <message>
        <source>Drag on the enlarged picture, and drag the selection to move it. On the map it chooses a tile.</source>
        <translation>Im vergrößerten Bild ziehen, und die Auswahl zum Verschieben ziehen. Auf der Karte wählt es eine Kachel.</translation>
    </message>
    <message>
        <source>Drag the start or the goal. A click moves the start and a right click the goal; with Shift it adds one.</source>
        <translation>Ziehen Sie Start oder Ziel. Ein Klick versetzt den Start, ein Rechtsklick das Ziel; mit Umschalt kommt eines hinzu.</translation>
    </message>
    <message>
        <source>Drag to aim the probe.</source>
        <translation>Ziehen richtet die Sonde aus.</translation>
    </message>
    <message>
        <source>Drag to erase. Right-drag erases a rectangle.</source>
        <translation>Ziehen radiert. Ziehen mit rechts radiert ein Rechteck.</translation>
    </message>
    <message>
        <source>Drag to fill a rectangle or an ellipse. Shift keeps it square.</source>
        <translation>Ziehen füllt ein Rechteck oder eine Ellipse. Umschalt hält die Seiten gleich lang.</translation>
    </message>
    <message>
        <source>Drag to move the listener. Walls muffle the sounds behind them.</source>
        <translation>Ziehen bewegt den Zuhörer. Wände dämpfen die Sounds dahinter.</translation>
    </message>
    <message>
        <source>Drag to paint terrain, with Ctrl whole tiles. The right button erases.</source>
        <translation>Ziehen malt Terrain, mit Strg ganze Kacheln. Die rechte Maustaste radiert.</translation>
    </message>
    <message>
        <source>Drag to paint. Shift draws lines. Right-drag captures a stamp, with Shift from all layers.</source>
        <translation>Ziehen malt. Umschalt zeichnet Linien. Ziehen mit rechts nimmt einen Stempel auf, mit Umschalt aus allen Ebenen.</translation>
    </message>
    <message>
        <source>Drag to place it. Ctrl snaps to the grid.</source>
        <translation>Zum Platzieren ziehen. Strg rastet am Raster ein.</translation>
    </message>
    <message>
        <source>Drag to see a line of sight, a bullet&apos;s hit and, in blue, where a hook can attach. Ctrl snaps to centres.</source>
        <translation>Ziehen zeigt eine Sichtlinie, den Einschlag einer Kugel und in Blau, wo ein Haken Halt findet. Strg rastet an Zellmitten ein.</translation>
    </message>
    <message>
        <source>Drag to select. Shift adds and Ctrl subtracts. Drag the selection to move its tiles.</source>
        <translation>Ziehen wählt aus. Umschalt fügt hinzu, Strg zieht ab. Ziehen der Auswahl verschiebt ihre Kacheln.</translation>
    </message>
    <message>
        <source>Drag to shift the selected layers. Ctrl snaps to the grid.</source>
        <translation>Ziehen verschiebt die gewählten Ebenen. Strg rastet am Raster ein.</translation>
    </message>
    <message>
        <source>Drag under the ruler to choose what repeats.</source>
        <translation>Ziehen Sie unter dem Lineal, um zu wählen, was sich wiederholt.</translation>
    </message>
    <message>
        <source>Draw a Body</source>
        <translation>Körper zeichnen</translation>
    </message>
    <message>
        <source>Draw a Body…</source>
        <translation>Körper zeichnen…</translation>
    </message>
    <message>
        <source>Draw a map as a picture</source>
        <translation>Eine Karte als Bild zeichnen</translation>
    </message>
    <message>
        <source>Draw a spiral galaxy</source>
        <translation>Eine Spiralgalaxie zeichnen</translation>
    </message>
    <message>
        <source>Draw all maps of a game, with their warps and findings</source>
        <translation>Alle Karten eines Spiels mit Übergängen und Befunden zeichnen</translation>
    </message>
    <message>
        <source>Draw the map in first person</source>
        <translation>Die Karte in der Ich-Perspektive zeichnen</translation>
    </message>
    <message>
        <source>Dressed layer</source>
        <translation>Ausgestaltete Ebene</translation>
    </message>
    <message>
        <source>Droids</source>
        <translation>Droiden</translation>
    </message>
    <message>
        <source>Drop a game&apos;s archive here, or open one with Ctrl+Shift+O.

ZIP and PK3, Quake, Fez and Outcast PAK, Doom WAD, Build GRP, Valve VPK, Godot PCK</source>
        <translation>Ziehen Sie das Archiv eines Spiels hierher, oder öffnen Sie eines mit Strg+Umschalt+O.

ZIP und PK3, PAK von Quake, Fez und Outcast, Doom WAD, Build GRP, Valve VPK, Godot PCK</translation>
    </message>
    <message>
        <source>Drop an image here, or press + to cut one into tiles.</source>
        <translation>Legen Sie hier ein Bild ab, oder drücken Sie +, um eines in Kacheln zu schneiden.</translation>
    </message>
    <message>
        <source>Drop sounds here, or select some in an archive and choose Send to Mixer.</source>
        <translation>Legen Sie Sounds hier ab, oder markieren Sie welche in einem Archiv und wählen Sie &quot;An Mixer senden&quot;.</translation>
    </message>
    <message>
        <source>Duplicate Clip</source>
        <translation>Clip duplizieren</translation>
    </message>
    <message>
        <source>Duplicate Layer</source>
        <translation>Ebene duplizieren</translation>
    </message>
    <message>
        <source>Duplicate Objects</source>
        <translation>Objekte duplizieren</translation>
    </message>
    <message>
        <source>Duplicate Rule</source>
        <translation>Regel duplizieren</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Duty</source>
        <translation>Tastgrad</translation>
    </message>
    <message>
        <source>Duty sweep</source>
        <translation>Tastgradverlauf</translation>
    </message>
    <message>
        <source>Each cell gets a random one of the picked tiles.</source>
        <translation>Jede Zelle erhält zufällig eine der gewählten Kacheln.</translation>
    </message>
    <message>
        <source>Each map has its own file, format and options. Those that have none are listed afterwards.</source>
        <translation>Jede Karte hat ihre eigene Datei, ihr Format und ihre Optionen. Karten ohne werden danach aufgeführt.</translation>
    </message>
    <message>
        <source>Each member needs a name of its own.</source>
        <translation>Jedes Mitglied braucht einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Each picked tile gets frames from the same place in the blocks that follow.</source>
        <translation>Jede gewählte Kachel erhält Bilder von derselben Stelle der folgenden Blöcke.</translation>
    </message>
    <message>
        <source>Each region has a colour. Chokepoints are white.</source>
        <translation>Jede Region hat eine Farbe. Engstellen sind weiß.</translation>
    </message>
    <message>
        <source>Each team&apos;s fog shows here once it has a viewer.</source>
        <translation>Hier erscheint der Nebel jedes Teams, sobald es einen Betrachter hat.</translation>
    </message>
    <message>
        <source>Each tile layer gets a file of its own.</source>
        <translation>Jede Kachelebene erhält eine eigene Datei.</translation>
    </message>
    <message>
        <source>Each type needs a name of its own.</source>
        <translation>Jeder Typ braucht einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>Echo</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Kante</translation>
    </message>
    <message>
        <source>Edge Set</source>
        <translation>Kantensatz</translation>
    </message>
    <message>
        <source>Edit &gt; Preferences sets how fine it is.</source>
        <translation>Bearbeiten &gt; Einstellungen legt fest, wie fein es ist.</translation>
    </message>
    <message>
        <source>Edit Commands…</source>
        <translation>Befehle bearbeiten…</translation>
    </message>
    <message>
        <source>Edit Image</source>
        <translation>Bild bearbeiten</translation>
    </message>
    <message>
        <source>Edit Image…</source>
        <translation>Bild bearbeiten…</translation>
    </message>
    <message>
        <source>Edit Its Pixels</source>
        <translation>Ihre Pixel bearbeiten</translation>
    </message>
    <message>
        <source>Edit Pixels</source>
        <translation>Pixel bearbeiten</translation>
    </message>
    <message>
        <source>Edit Points</source>
        <translation>Punkte bearbeiten</translation>
    </message>
    <message>
        <source>Edit Template</source>
        <translation>Vorlage bearbeiten</translation>
    </message>
    <message>
        <source>Edit Tileset</source>
        <translation>Kachelsatz bearbeiten</translation>
    </message>
    <message>
        <source>Edit Tileset Under the Map</source>
        <translation>Kachelsatz unter der Karte bearbeiten</translation>
    </message>
    <message>
        <source>Edit World</source>
        <translation>Welt bearbeiten</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>Kopie bearbeiten</translation>
    </message>
    <message>
        <source>Edit as several lines</source>
        <translation>Mehrzeilig bearbeiten</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Eight directions</source>
        <translation>Acht Richtungen</translation>
    </message>
    <message>
        <source>Either way, the tiles follow the file whenever it is saved.</source>
        <translation>In beiden Fällen folgen die Kacheln der Datei bei jedem Speichern.</translation>
    </message>
    <message>
        <source>Embed Tileset</source>
        <translation>Kachelsatz einbetten</translation>
    </message>
    <message>
        <source>Embed tilesets</source>
        <translation>Kachelsätze einbetten</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>End Comparison</source>
        <translation>Vergleich beenden</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Entrance</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Erase Pixels</source>
        <translation>Pixel radieren</translation>
    </message>
    <message>
        <source>Erase the tiles that are gone</source>
        <translation>Verschwundene Kacheln löschen</translation>
    </message>
    <message>
        <source>Erase the tiles that are gone; otherwise they stop the remap</source>
        <translation>Verschwundene Kacheln löschen; sonst halten sie die Neuzuordnung an</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Erases its strays</source>
        <translation>Löscht ihre Reste</translation>
    </message>
    <message>
        <source>Everything is saved.</source>
        <translation>Alles ist gespeichert.</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Example:
  %1 %2 %3</source>
        <translation>Beispiel:
  %1 %2 %3</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export All Maps</source>
        <translation>Alle Karten exportieren</translation>
    </message>
    <message>
        <source>Export All Maps…</source>
        <translation>Alle Karten exportieren…</translation>
    </message>
    <message>
        <source>Export As</source>
        <translation>Exportieren als</translation>
    </message>
    <message>
        <source>Export As…</source>
        <translation>Exportieren als…</translation>
    </message>
    <message>
        <source>Export Atlas</source>
        <translation>Atlas exportieren</translation>
    </message>
    <message>
        <source>Export Atlas…</source>
        <translation>Atlas exportieren…</translation>
    </message>
    <message>
        <source>Export Field</source>
        <translation>Feld exportieren</translation>
    </message>
    <message>
        <source>Export Field…</source>
        <translation>Feld exportieren…</translation>
    </message>
    <message>
        <source>Export Fog Sheet</source>
        <translation>Nebel-Sheet exportieren</translation>
    </message>
    <message>
        <source>Export Fog Sheet…</source>
        <translation>Nebel-Sheet exportieren…</translation>
    </message>
    <message>
        <source>Export GIF</source>
        <translation>GIF exportieren</translation>
    </message>
    <message>
        <source>Export GIF…</source>
        <translation>GIF exportieren…</translation>
    </message>
    <message>
        <source>Export Galaxy…</source>
        <translation>Galaxie exportieren…</translation>
    </message>
    <message>
        <source>Export Layer as CSV</source>
        <translation>Ebene als CSV exportieren</translation>
    </message>
    <message>
        <source>Export Layer as CSV…</source>
        <translation>Ebene als CSV exportieren…</translation>
    </message>
    <message>
        <source>Export Light Map</source>
        <translation>Lightmap exportieren</translation>
    </message>
    <message>
        <source>Export Light Map…</source>
        <translation>Lightmap exportieren…</translation>
    </message>
    <message>
        <source>Export Light Polygons</source>
        <translation>Lichtpolygone exportieren</translation>
    </message>
    <message>
        <source>Export Light Polygons…</source>
        <translation>Lichtpolygone exportieren…</translation>
    </message>
    <message>
        <source>Export Mix…</source>
        <translation>Mix exportieren…</translation>
    </message>
    <message>
        <source>Export One Loop…</source>
        <translation>Eine Schleife exportieren…</translation>
    </message>
    <message>
        <source>Export Selected Sprite…</source>
        <translation>Gewähltes Sprite exportieren…</translation>
    </message>
    <message>
        <source>Export Sprites…</source>
        <translation>Sprites exportieren…</translation>
    </message>
    <message>
        <source>Export Texture…</source>
        <translation>Textur exportieren…</translation>
    </message>
    <message>
        <source>Export Walls and Warps</source>
        <translation>Wände und Warps exportieren</translation>
    </message>
    <message>
        <source>Export Walls and Warps…</source>
        <translation>Wände und Warps exportieren…</translation>
    </message>
    <message>
        <source>Export all maps of a project, a world or a folder for the game</source>
        <translation>Alle Karten eines Projekts, einer Welt oder eines Ordners für das Spiel exportieren</translation>
    </message>
    <message>
        <source>Export as Image</source>
        <translation>Als Bild exportieren</translation>
    </message>
    <message>
        <source>Export as Image…</source>
        <translation>Als Bild exportieren…</translation>
    </message>
    <message>
        <source>Export on Save</source>
        <translation>Beim Speichern exportieren</translation>
    </message>
    <message>
        <source>Export the World&apos;s Maps…</source>
        <translation>Karten der Welt exportieren…</translation>
    </message>
    <message>
        <source>Export with All It Needs</source>
        <translation>Mit allem Nötigen exportieren</translation>
    </message>
    <message>
        <source>Export with All It Needs…</source>
        <translation>Mit allem Nötigen exportieren…</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Exported %1, at %2 LUFS</source>
        <translation>%1 exportiert, mit %2 LUFS</translation>
    </message>
    <message>
        <source>Exported %1. Problems lists what it lacks.</source>
        <translation>%1 exportiert. Was fehlt, steht unter Probleme.</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n maps</source>
        <translation>
            <numerusform>%n Karte exportiert</numerusform>
            <numerusform>%n Karten exportiert</numerusform>
        </translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Extension</source>
        <translation>Erweiterung</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>Erweiterungen</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>Entpacken</translation>
    </message>
    <message>
        <source>Extract All…</source>
        <translation>Alles entpacken…</translation>
    </message>
    <message>
        <source>Extracting from %1</source>
        <translation>Entpacken aus %1</translation>
    </message>
    <message>
        <source>Extract…</source>
        <translation>Entpacken…</translation>
    </message>
    <message>
        <source>Eye or light</source>
        <translation>Auge oder Licht</translation>
    </message>
    <message>
        <source>Eyes and lights</source>
        <translation>Augen und Lichter</translation>
    </message>
    <message>
        <source>F5 plays the level. Each run is recorded.</source>
        <translation>F5 startet das Level. Jeder Lauf wird aufgezeichnet.</translation>
    </message>
    <message>
        <source>Face the Brush</source>
        <translation>Zum Pinsel blicken</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Blickrichtung</translation>
    </message>
    <message>
        <source>Fade in</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Fastest fall</source>
        <translation>Schnellster Fall</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Feedback</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Zaun</translation>
    </message>
    <message>
        <source>Fez PAK</source>
        <translation>Fez PAK</translation>
    </message>
    <message>
        <source>Fez animation</source>
        <translation>Fez-Animation</translation>
    </message>
    <message>
        <source>Fez art object</source>
        <translation>Fez-Art-Objekt</translation>
    </message>
    <message>
        <source>Fez level</source>
        <translation>Fez-Level</translation>
    </message>
    <message>
        <source>Fez trile set</source>
        <translation>Fez-Trile-Satz</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Files of a game</source>
        <translation>Dateien eines Spiels</translation>
    </message>
    <message>
        <source>Files, tiles and references were checked. What the player can reach was not: %1.</source>
        <translation>Dateien, Kacheln und Verweise wurden geprüft. Was der Spieler erreichen kann, nicht: %1.</translation>
    </message>
    <message>
        <source>Files, tiles, references and what the player can reach were checked.</source>
        <translation>Dateien, Kacheln, Verweise und was der Spieler erreichen kann, wurden geprüft.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Fill Pixels</source>
        <translation>Pixel füllen</translation>
    </message>
    <message>
        <source>Fill Terrain</source>
        <translation>Terrain füllen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter Entries</source>
        <translation>Einträge filtern</translation>
    </message>
    <message>
        <source>Filter by name or type</source>
        <translation>Nach Name oder Typ filtern</translation>
    </message>
    <message>
        <source>Filter tilesets</source>
        <translation>Kachelsätze filtern</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Find Action…</source>
        <translation>Aktion suchen…</translation>
    </message>
    <message>
        <source>Find a Classic Invader…</source>
        <translation>Klassischen Invader suchen…</translation>
    </message>
    <message>
        <source>Find a cheapest path</source>
        <translation>Einen günstigsten Pfad finden</translation>
    </message>
    <message>
        <source>Find a map</source>
        <translation>Karte suchen</translation>
    </message>
    <message>
        <source>Find a text in the names and contents of entries</source>
        <translation>Einen Text in Namen und Inhalten der Einträge suchen</translation>
    </message>
    <message>
        <source>Find and Replace</source>
        <translation>Suchen und Ersetzen</translation>
    </message>
    <message>
        <source>Find and Replace…</source>
        <translation>Suchen und Ersetzen…</translation>
    </message>
    <message>
        <source>Find in Archives</source>
        <translation>In Archiven suchen</translation>
    </message>
    <message>
        <source>Find lists every use in the project, or without one in the map&apos;s folder.</source>
        <translation>&quot;Suchen&quot; listet jede Verwendung im Projekt auf, ohne Projekt die im Ordner der Karte.</translation>
    </message>
    <message>
        <source>Find the cells that viewers see</source>
        <translation>Die Zellen ermitteln, die Betrachter sehen</translation>
    </message>
    <message>
        <source>Find the cost from every cell to the nearest goal</source>
        <translation>Die Kosten von jeder Zelle zum nächsten Ziel ermitteln</translation>
    </message>
    <message>
        <source>Find the region that a light reaches</source>
        <translation>Den Bereich ermitteln, den ein Licht erreicht</translation>
    </message>
    <message>
        <source>Find where a character can get to in a side view</source>
        <translation>Ermitteln, wohin eine Figur in der Seitenansicht gelangt</translation>
    </message>
    <message>
        <source>Find where a ray hits a wall</source>
        <translation>Ermitteln, wo ein Strahl eine Wand trifft</translation>
    </message>
    <message>
        <source>Find, and replace, a tile or a property in many files</source>
        <translation>Eine Kachel oder Eigenschaft in vielen Dateien suchen und ersetzen</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Fine grid steps to a cell</source>
        <translation>Feinrasterschritte je Zelle</translation>
    </message>
    <message>
        <source>Finished at %1,%2 in tick %3</source>
        <translation>Geschafft bei %1,%2 in Tick %3</translation>
    </message>
    <message>
        <source>Finished in %1. F5 plays again.</source>
        <translation>Geschafft in %1. F5 startet erneut.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Fire on %1,%2</source>
        <translation>Auf %1,%2 feuern</translation>
    </message>
    <message>
        <source>First Person</source>
        <translation>Ich-Perspektive</translation>
    </message>
    <message>
        <source>First gid</source>
        <translation>Erste GID</translation>
    </message>
    <message>
        <source>First person</source>
        <translation>Ich-Perspektive</translation>
    </message>
    <message>
        <source>First person needs square cells.</source>
        <translation>Die Ich-Ansicht braucht quadratische Zellen.</translation>
    </message>
    <message>
        <source>Fit Atlas in View</source>
        <translation>Atlas einpassen</translation>
    </message>
    <message>
        <source>Fit Galaxy in View</source>
        <translation>Galaxie einpassen</translation>
    </message>
    <message>
        <source>Fit Map in View</source>
        <translation>Karte einpassen</translation>
    </message>
    <message>
        <source>Fit World in View</source>
        <translation>Welt einpassen</translation>
    </message>
    <message>
        <source>Fit a Box Around Each Picked Tile</source>
        <translation>Rechteck um jede gewählte Kachel legen</translation>
    </message>
    <message>
        <source>Fit in View</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Fit to cells</source>
        <translation>An Zellen anpassen</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>Flamme</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>Horizontal spiegeln</translation>
    </message>
    <message>
        <source>Flip Left and Right</source>
        <translation>Links und rechts tauschen</translation>
    </message>
    <message>
        <source>Flip Objects</source>
        <translation>Objekte spiegeln</translation>
    </message>
    <message>
        <source>Flip Upside Down</source>
        <translation>Auf den Kopf stellen</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>Vertikal spiegeln</translation>
    </message>
    <message>
        <source>Flipped tiles count as the same</source>
        <translation>Gespiegelte Kacheln gelten als gleich</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Fog Sheet</source>
        <translation>Nebel-Sheet</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Follow Pointer</source>
        <translation>Dem Zeiger folgen</translation>
    </message>
    <message>
        <source>Follow Rules</source>
        <translation>Regeln folgen</translation>
    </message>
    <message>
        <source>Follow tiles to their new places in a changed image</source>
        <translation>Kacheln an ihre neuen Plätze in einem geänderten Bild folgen</translation>
    </message>
    <message>
        <source>Follow to %1,%2</source>
        <translation>Nach %1,%2 folgen</translation>
    </message>
    <message>
        <source>Follows tiles to their new places after a tileset&apos;s image has changed.</source>
        <translation>Folgt Kacheln an ihre neuen Plätze, nachdem sich das Bild eines Kachelsatzes geändert hat.</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>For a .gif, or for numbered pictures</source>
        <translation>Für ein .gif oder für nummerierte Bilder</translation>
    </message>
    <message>
        <source>For a hero, monster or droid; side by default</source>
        <translation>Für hero, monster oder droid; standardmäßig side</translation>
    </message>
    <message>
        <source>For a pair; round by default</source>
        <translation>Für ein Paar; Standard ist round</translation>
    </message>
    <message>
        <source>For things with</source>
        <translation>Für Dinge mit</translation>
    </message>
    <message>
        <source>Forget Walked Trails</source>
        <translation>Gegangene Spuren vergessen</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Found %1, with walls in %2 of them, and %3.</source>
        <translation>Gefunden: %1, davon %2 mit Wänden, und %3.</translation>
    </message>
    <message numerus="yes">
        <source>Found in %n entries</source>
        <translation>
            <numerusform>In %n Eintrag gefunden</numerusform>
            <numerusform>In %n Einträgen gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Found no way to an exit from %1,%2 in tick %3</source>
        <translation>Von %1,%2 aus keinen Weg zu einem Ausgang gefunden, in Tick %3</translation>
    </message>
    <message>
        <source>Four directions</source>
        <translation>Vier Richtungen</translation>
    </message>
    <message>
        <source>Four ways</source>
        <translation>Vier Richtungen</translation>
    </message>
    <message>
        <source>Four-way</source>
        <translation>Vierfach</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>Höhe eines Einzelbilds</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>Breite eines Einzelbilds</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Frames a second, in place of the highest of any input</source>
        <translation>Abtastwerte pro Sekunde, statt der höchsten Rate aller Eingaben</translation>
    </message>
    <message>
        <source>Frames a second; 20 by default</source>
        <translation>Frames pro Sekunde; Standard: 20</translation>
    </message>
    <message>
        <source>From 1 to 16; 2 by default</source>
        <translation>Von 1 bis 16; Standard: 2</translation>
    </message>
    <message>
        <source>From 1 to 8; 2 by default</source>
        <translation>Von 1 bis 8; Standard: 2</translation>
    </message>
    <message>
        <source>From 5 to 64, and 16 by default; a hero, monster, droid or loot from 16, and 32 by default</source>
        <translation>Von 5 bis 64, standardmäßig 16; hero, monster, droid und loot ab 16, standardmäßig 32</translation>
    </message>
    <message>
        <source>From Here</source>
        <translation>Von hier</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>From an image…</source>
        <translation>Aus einem Bild…</translation>
    </message>
    <message>
        <source>From map</source>
        <translation>Von Karte</translation>
    </message>
    <message>
        <source>From outside the project</source>
        <translation>Von außerhalb des Projekts</translation>
    </message>
    <message>
        <source>From the back</source>
        <translation>Von hinten</translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>Von links</translation>
    </message>
    <message>
        <source>From the open map</source>
        <translation>Aus der offenen Karte</translation>
    </message>
    <message>
        <source>From the right</source>
        <translation>Von rechts</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>Von der Seite</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>Galaxie</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Game Rules</source>
        <translation>Spielregeln</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>Gather at %1,%2</source>
        <translation>Bei %1,%2 sammeln</translation>
    </message>
    <message>
        <source>Generate sprites</source>
        <translation>Sprites erzeugen</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>Generator</translation>
    </message>
    <message>
        <source>Generators</source>
        <translation>Generatoren</translation>
    </message>
    <message>
        <source>Gid in this map</source>
        <translation>GID in dieser Karte</translation>
    </message>
    <message>
        <source>Give These Shapes to All Picked Tiles</source>
        <translation>Diese Formen allen gewählten Kacheln geben</translation>
    </message>
    <message>
        <source>Give a new id to each object that repeats another&apos;s</source>
        <translation>Jedem Objekt, das die ID eines anderen wiederholt, eine neue geben</translation>
    </message>
    <message>
        <source>Give an object, tile, layer or map one of these classes, and it shows the members. Maps get your changes when you save.</source>
        <translation>Objekte, Kacheln, Ebenen und Karten mit einer dieser Klassen zeigen deren Mitglieder. Karten erhalten die Änderungen beim Speichern.</translation>
    </message>
    <message>
        <source>Give cells their heights</source>
        <translation>Den Zellen ihre Höhen geben</translation>
    </message>
    <message>
        <source>Give each object all that it has from its template</source>
        <translation>Jedem Objekt alles geben, was es von seiner Vorlage hat</translation>
    </message>
    <message>
        <source>Give tmxrasterizer&apos;s picture, cut at the map&apos;s edge</source>
        <translation>Das Bild von tmxrasterizer liefern, am Kartenrand beschnitten</translation>
    </message>
    <message>
        <source>Gives it a file of its own, which other maps can share.</source>
        <translation>Gibt ihm eine eigene Datei, die andere Karten mitnutzen können.</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Go to Cell</source>
        <translation>Gehe zu Zelle</translation>
    </message>
    <message>
        <source>Go to Cell…</source>
        <translation>Gehe zu Zelle…</translation>
    </message>
    <message>
        <source>Go to Landing</source>
        <translation>Zur Landestelle</translation>
    </message>
    <message>
        <source>Go to Object</source>
        <translation>Zum Objekt gehen</translation>
    </message>
    <message>
        <source>Go to Start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Godot PCK</source>
        <translation>Godot PCK</translation>
    </message>
    <message>
        <source>Godot finds an imported file by a name of its own, so it cannot be renamed here.</source>
        <translation>Godot findet eine importierte Datei unter einem eigenen Namen, daher kann sie hier nicht umbenannt werden.</translation>
    </message>
    <message>
        <source>Gone since last time: %1.</source>
        <translation>Seit dem letzten Mal verschwunden: %1.</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>Green can be reached, red cannot, and violet is doubtful. Amber cannot be left. Point at a place to see the way there; a right click with the Route tool pins it.</source>
        <translation>Grün ist erreichbar, Rot nicht, und Violett ist zweifelhaft. Von Gelb kommt man nicht mehr weg. Zeigen Sie auf eine Stelle, um den Weg dorthin zu sehen; ein Rechtsklick mit dem Routenwerkzeug heftet sie an.</translation>
    </message>
    <message>
        <source>Grid Lines</source>
        <translation>Gitterlinien</translation>
    </message>
    <message>
        <source>Grid height</source>
        <translation>Gitterhöhe</translation>
    </message>
    <message>
        <source>Grid width</source>
        <translation>Gitterbreite</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>Group Layers</source>
        <translation>Ebenen gruppieren</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Wache</translation>
    </message>
    <message>
        <source>Hardest jump: from %1,%2. Frames to press in: %3. Pixels to spare: %4.</source>
        <translation>Schwerster Sprung: von %1,%2. Frames zum Drücken: %3. Pixel Spielraum: %4.</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>Heat Map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Helden</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Hexagon side</source>
        <translation>Sechseckseite</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>Hexagonal</translation>
    </message>
    <message>
        <source>Hexagons with a Flat Top</source>
        <translation>Sechsecke mit flacher Oberseite</translation>
    </message>
    <message>
        <source>Hexagons with a Pointy Top</source>
        <translation>Sechsecke mit Spitze oben</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ausgeblendet</translation>
    </message>
    <message>
        <source>Hide Docks</source>
        <translation>Docks ausblenden</translation>
    </message>
    <message>
        <source>Hide Layer</source>
        <translation>Ebene ausblenden</translation>
    </message>
    <message>
        <source>Highest ledge</source>
        <translation>Höchste Kante</translation>
    </message>
    <message>
        <source>Highlight Current Layer</source>
        <translation>Aktuelle Ebene hervorheben</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message numerus="yes">
        <source>Hits cell %1,%2 (%3) at %4,%5, after %6 cells.</source>
        <translation>
            <numerusform>Trifft Zelle %1,%2 (%3) bei %4,%5, nach %6 Zelle.</numerusform>
            <numerusform>Trifft Zelle %1,%2 (%3) bei %4,%5, nach %6 Zellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold the key to this lock from the start</source>
        <translation>Den Schlüssel zu diesem Schloss von Anfang an besitzen</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>Haken</translation>
    </message>
    <message>
        <source>How is %1 to be cut into tiles?</source>
        <translation>Wie soll %1 in Kacheln geschnitten werden?</translation>
    </message>
    <message>
        <source>How lit each cell is and how many guards see it.</source>
        <translation>Wie hell jede Zelle ist und wie viele Wachen sie sehen.</translation>
    </message>
    <message>
        <source>How many frames</source>
        <translation>Anzahl der Frames</translation>
    </message>
    <message>
        <source>How many sprites</source>
        <translation>Anzahl der Sprites</translation>
    </message>
    <message>
        <source>How to store cells; by default each layer keeps its own</source>
        <translation>Wie Zellen gespeichert werden; standardmäßig behält jede Ebene ihre Kodierung</translation>
    </message>
    <message>
        <source>I will paint on</source>
        <translation>Ich male auf</translation>
    </message>
    <message>
        <source>Icon tile</source>
        <translation>Symbolkachel</translation>
    </message>
    <message>
        <source>If one changed before the map was opened, choose its old version.</source>
        <translation>Falls sich eines vor dem Öffnen der Karte geändert hat, wählen Sie seine alte Version.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Image Layer %1</source>
        <translation>Bildebene %1</translation>
    </message>
    <message>
        <source>Image layer</source>
        <translation>Bildebene</translation>
    </message>
    <message>
        <source>Image of the tile</source>
        <translation>Bild der Kachel</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Import Palette…</source>
        <translation>Palette importieren…</translation>
    </message>
    <message>
        <source>In a Side View</source>
        <translation>In der Seitenansicht</translation>
    </message>
    <message>
        <source>In cells; unlimited by default</source>
        <translation>In Zellen; Standard: unbegrenzt</translation>
    </message>
    <message>
        <source>In seconds; 0 by default</source>
        <translation>In Sekunden; Standard: 0</translation>
    </message>
    <message>
        <source>In sight.</source>
        <translation>In Sicht.</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>Im Spiel</translation>
    </message>
    <message>
        <source>In the game&apos;s own pixels</source>
        <translation>In den Pixeln des Spiels</translation>
    </message>
    <message>
        <source>In the repository</source>
        <translation>Im Repository</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>Unendlich</translation>
    </message>
    <message>
        <source>Infinite: grows as you paint</source>
        <translation>Unendlich: wächst beim Malen</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Innen</translation>
    </message>
    <message>
        <source>Inspect Game</source>
        <translation>Spiel untersuchen</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Invert Selection</source>
        <translation>Auswahl umkehren</translation>
    </message>
    <message>
        <source>Island Keep: top-down</source>
        <translation>Island Keep: Draufsicht</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>Isometrisch</translation>
    </message>
    <message>
        <source>Isometric grid</source>
        <translation>Isometrisches Gitter</translation>
    </message>
    <message>
        <source>Isometric, staggered</source>
        <translation>Isometrisch, versetzt</translation>
    </message>
    <message>
        <source>It becomes a WAV file, which is saved beside %1.</source>
        <translation>Daraus wird eine WAV-Datei, die neben %1 gespeichert wird.</translation>
    </message>
    <message numerus="yes">
        <source>It can come to stand in %n cells.</source>
        <translation>
            <numerusform>Die Figur kann in %n Zelle zum Stehen kommen.</numerusform>
            <numerusform>Die Figur kann in %n Zellen zum Stehen kommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It can do all that you can. Run it only if you trust whoever made the project. You are asked again when it changes.

%1
in %2</source>
        <translation>Er kann alles, was Sie können. Führen Sie ihn nur aus, wenn Sie den Urhebern des Projekts vertrauen. Ändert er sich, werden Sie erneut gefragt.

%1
in %2</translation>
    </message>
    <message>
        <source>It fits %1 cells and objects, in %2.</source>
        <translation>Sie trifft auf %1 Zellen und Objekte zu, in %2.</translation>
    </message>
    <message>
        <source>It gets the map, and no other file</source>
        <translation>Es erhält die Karte und keine andere Datei</translation>
    </message>
    <message>
        <source>It has nothing to do.</source>
        <translation>Er hat nichts zu tun.</translation>
    </message>
    <message>
        <source>It has unsaved changes. Undo brings them back.</source>
        <translation>Es gibt ungespeicherte Änderungen. Rückgängig holt sie zurück.</translation>
    </message>
    <message>
        <source>It is stored in the game&apos;s profile, so that the check fails only on new findings.</source>
        <translation>Das wird im Profil des Spiels gespeichert, sodass die Prüfung nur bei neuen Befunden fehlschlägt.</translation>
    </message>
    <message>
        <source>It needs a file that has been saved.</source>
        <translation>Dazu muss die Datei gespeichert sein.</translation>
    </message>
    <message>
        <source>It needs a layer of the same kind, offset and properties right below, and neither may be hidden or locked.</source>
        <translation>Direkt darunter muss eine Ebene mit gleicher Art, gleichem Versatz und gleichen Eigenschaften liegen, und keine darf verborgen oder gesperrt sein.</translation>
    </message>
    <message>
        <source>It needs a tile or object layer with another of its kind right below.</source>
        <translation>Es braucht eine Kachel- oder Objektebene mit einer gleicher Art direkt darunter.</translation>
    </message>
    <message>
        <source>It needs the keys for: %1.</source>
        <translation>Dafür braucht es die Schlüssel für: %1.</translation>
    </message>
    <message>
        <source>It stays within the tile or frame.</source>
        <translation>Es bleibt innerhalb der Kachel oder des Einzelbilds.</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Kursiv</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Gegenstände</translation>
    </message>
    <message>
        <source>Its lock</source>
        <translation>Sein Schloss</translation>
    </message>
    <message>
        <source>Its new name or value</source>
        <translation>Ihr neuer Name oder Wert</translation>
    </message>
    <message>
        <source>Its size changes from %1 x %2 to %3 x %4.</source>
        <translation>Die Größe ändert sich von %1 x %2 zu %3 x %4.</translation>
    </message>
    <message>
        <source>Its tiles are erased from its layers wherever no rule puts them, also those that were painted by hand.</source>
        <translation>Ihre Kacheln werden von ihren Ebenen gelöscht, wo keine Regel sie setzt, auch von Hand gemalte.</translation>
    </message>
    <message>
        <source>Its tiles block movement</source>
        <translation>Seine Kacheln blockieren Bewegung</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Join Shapes</source>
        <translation>Formen verbinden</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>Jump cut to</source>
        <translation>Sprung gekürzt auf</translation>
    </message>
    <message>
        <source>Jump from</source>
        <translation>Sprung von</translation>
    </message>
    <message>
        <source>Jump points</source>
        <translation>Sprungpunkte</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>Sprünge</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>Beides behalten</translation>
    </message>
    <message>
        <source>Keep flipped tiles apart</source>
        <translation>Gespiegelte Kacheln getrennt halten</translation>
    </message>
    <message>
        <source>Keep it in the project, for the whole team</source>
        <translation>Im Projekt speichern, für das ganze Team</translation>
    </message>
    <message>
        <source>Keep proportions</source>
        <translation>Proportionen wahren</translation>
    </message>
    <message>
        <source>Keep the map at</source>
        <translation>Karte verankern</translation>
    </message>
    <message>
        <source>Key to a lock</source>
        <translation>Schlüssel zu einem Schloss</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Größerer Pinsel</translation>
    </message>
    <message>
        <source>Larger Tiles</source>
        <translation>Größere Kacheln</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Ebene %1</translation>
    </message>
    <message>
        <source>Layer format</source>
        <translation>Ebenenformat</translation>
    </message>
    <message>
        <source>Layer from Selection</source>
        <translation>Ebene aus Auswahl</translation>
    </message>
    <message>
        <source>Layer via Copy</source>
        <translation>Ebene durch Kopieren</translation>
    </message>
    <message>
        <source>Layer via Cut</source>
        <translation>Ebene durch Ausschneiden</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Layers, from the bottom up:</source>
        <translation>Ebenen, von unten nach oben:</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>Leads to %1.</source>
        <translation>Führt nach %1.</translation>
    </message>
    <message>
        <source>Learns how the selected piece is dressed, and dresses the rest of the map alike.</source>
        <translation>Lernt, wie das gewählte Stück ausgestaltet ist, und gestaltet den Rest der Karte ebenso.</translation>
    </message>
    <message>
        <source>Leave Rules</source>
        <translation>Regeln belassen</translation>
    </message>
    <message>
        <source>Leave out eyes and lights</source>
        <translation>Augen und Lichter weglassen</translation>
    </message>
    <message>
        <source>Leave out objects that are neither tiles nor text</source>
        <translation>Objekte weglassen, die weder Kacheln noch Text sind</translation>
    </message>
    <message>
        <source>Leave out the black sky</source>
        <translation>Den schwarzen Himmel weglassen</translation>
    </message>
    <message>
        <source>Leave out the entries of the base that match</source>
        <translation>Passende Einträge des Ausgangsarchivs weglassen</translation>
    </message>
    <message>
        <source>Leave out the outline</source>
        <translation>Die Kontur weglassen</translation>
    </message>
    <message>
        <source>Leave out white space</source>
        <translation>Leerraum weglassen</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Length %1, cost %2.</source>
        <translation>Länge %1, Kosten %2.</translation>
    </message>
    <message>
        <source>Length %1, cost %2. A* stands in, since that search needs a square grid with eight directions and no costs.</source>
        <translation>Länge %1, Kosten %2. A* springt ein, da diese Suche ein quadratisches Raster mit acht Richtungen und ohne Kosten braucht.</translation>
    </message>
    <message>
        <source>Let the built-in player play</source>
        <translation>Eingebauten Spieler spielen lassen</translation>
    </message>
    <message>
        <source>Let the built-in player try to reach the exit</source>
        <translation>Den eingebauten Spieler versuchen lassen, den Ausgang zu erreichen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Pegel</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Aufzug</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Light Theme</source>
        <translation>Helles Design</translation>
    </message>
    <message>
        <source>Lights and their shadows.</source>
        <translation>Lichter und ihre Schatten.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Begrenzen</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation>Flüssigkeit</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>List the entries of an archive: size, packed size, type and name</source>
        <translation>Einträge eines Archivs auflisten: Größe, gepackte Größe, Typ und Name</translation>
    </message>
    <message>
        <source>List the entries that differ between two archives</source>
        <translation>Die Einträge auflisten, in denen sich zwei Archive unterscheiden</translation>
    </message>
    <message>
        <source>List the files that a map needs</source>
        <translation>Die Dateien auflisten, die eine Karte braucht</translation>
    </message>
    <message>
        <source>List what differs between two maps</source>
        <translation>Die Unterschiede zwischen zwei Karten auflisten</translation>
    </message>
    <message>
        <source>Listen on the Map</source>
        <translation>Auf der Karte hören</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>Locate File</source>
        <translation>Datei suchen</translation>
    </message>
    <message>
        <source>Locate File…</source>
        <translation>Datei suchen…</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Lock Layer</source>
        <translation>Ebene sperren</translation>
    </message>
    <message>
        <source>Lock or Unlock Layers</source>
        <translation>Ebenen sperren/entsperren</translation>
    </message>
    <message>
        <source>Lock or Unlock Other Layers</source>
        <translation>Andere Ebenen sperren oder entsperren</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Locked doors are in the way, and not all of their keys can be reached: %1.</source>
        <translation>Verschlossene Türen versperren den Weg, und nicht alle ihre Schlüssel sind erreichbar: %1.</translation>
    </message>
    <message>
        <source>Looking for unsaved work</source>
        <translation>Ungespeicherte Arbeit wird gesucht</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Loop end</source>
        <translation>Schleifenende</translation>
    </message>
    <message>
        <source>Loop start</source>
        <translation>Schleifenanfang</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Beute</translation>
    </message>
    <message>
        <source>Low-pass</source>
        <translation>Tiefpass</translation>
    </message>
    <message>
        <source>Lower Layer</source>
        <translation>Ebene absenken</translation>
    </message>
    <message>
        <source>Lower Objects</source>
        <translation>Objekte absenken</translation>
    </message>
    <message>
        <source>Lower Objects to Bottom</source>
        <translation>Objekte ganz nach unten</translation>
    </message>
    <message>
        <source>Magic Wand</source>
        <translation>Zauberstab</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Make Terrain from the Picked Tiles</source>
        <translation>Terrain aus gewählten Kacheln</translation>
    </message>
    <message>
        <source>Make a sound effect</source>
        <translation>Einen Soundeffekt erzeugen</translation>
    </message>
    <message>
        <source>Make a terrain of 47 tiles from a few</source>
        <translation>Ein Terrain aus 47 Kacheln aus wenigen erzeugen</translation>
    </message>
    <message>
        <source>Make an archive from a folder</source>
        <translation>Ein Archiv aus einem Ordner erstellen</translation>
    </message>
    <message>
        <source>Make git compare and merge maps with this program</source>
        <translation>git Karten mit diesem Programm vergleichen und zusammenführen lassen</translation>
    </message>
    <message>
        <source>Makes a copy of it a part of this map. Its file stays.</source>
        <translation>Macht eine Kopie davon zum Teil dieser Karte. Seine Datei bleibt.</translation>
    </message>
    <message>
        <source>Making a tileset</source>
        <translation>Kachelsatz wird erstellt</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Map Properties</source>
        <translation>Karteneigenschaften</translation>
    </message>
    <message>
        <source>Map scripts</source>
        <translation>Kartenskripte</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Maps that have placed them will show them as missing. The other tiles keep their numbers, and the image files stay.</source>
        <translation>Karten, die sie verwenden, zeigen sie als fehlend. Die anderen Kacheln behalten ihre Nummern, und die Bilddateien bleiben.</translation>
    </message>
    <message>
        <source>Maps, folders, projects or worlds</source>
        <translation>Karten, Ordner, Projekte oder Welten</translation>
    </message>
    <message>
        <source>Maps, tilesets and templates, or folders and projects</source>
        <translation>Karten, Kachelsätze und Vorlagen, oder Ordner und Projekte</translation>
    </message>
    <message>
        <source>Maps, tilesets or images to open.</source>
        <translation>Zu öffnende Karten, Kachelsätze oder Bilder.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Mark by hand (the right button clears)</source>
        <translation>Von Hand markieren (rechte Maustaste löscht)</translation>
    </message>
    <message>
        <source>Marked solid or collides</source>
        <translation>Als solid oder collides markiert</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Markierungen</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>May flip across</source>
        <translation>Waagerecht spiegelbar</translation>
    </message>
    <message>
        <source>May flip down</source>
        <translation>Senkrecht spiegelbar</translation>
    </message>
    <message>
        <source>May rotate</source>
        <translation>Drehbar</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Bedeutet</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Merge Another Version…</source>
        <translation>Andere Version zusammenführen…</translation>
    </message>
    <message>
        <source>Merge Down</source>
        <translation>Nach unten vereinen</translation>
    </message>
    <message>
        <source>Merge this version into the map.</source>
        <translation>Diese Version mit der Karte zusammenführen.</translation>
    </message>
    <message>
        <source>Merge two people&apos;s changes to a map</source>
        <translation>Die Änderungen zweier Personen an einer Karte zusammenführen</translation>
    </message>
    <message>
        <source>Merged without a conflict. Save to keep the result.</source>
        <translation>Ohne Konflikt zusammengeführt. Speichern Sie, um das Ergebnis zu behalten.</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>Minimieren</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Mirror About the Selection</source>
        <translation>An der Auswahl spiegeln</translation>
    </message>
    <message>
        <source>Mirror Flips Tiles</source>
        <translation>Kacheln mitspiegeln</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Links und rechts spiegeln</translation>
    </message>
    <message>
        <source>Mirror Painting</source>
        <translation>Gespiegelt malen</translation>
    </message>
    <message>
        <source>Mirror Pen Left and Right</source>
        <translation>Stift links und rechts spiegeln</translation>
    </message>
    <message>
        <source>Mirror Pen Top and Bottom</source>
        <translation>Stift oben und unten spiegeln</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Oben und unten spiegeln</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>Mix</translation>
    </message>
    <message>
        <source>Mixed Set</source>
        <translation>Gemischter Satz</translation>
    </message>
    <message>
        <source>Mixer</source>
        <translation>Mixer</translation>
    </message>
    <message>
        <source>Mixes</source>
        <translation>Mixe</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>More moves</source>
        <translation>Weitere Bewegungen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Move Landing</source>
        <translation>Landestelle verschieben</translation>
    </message>
    <message>
        <source>Move Layers</source>
        <translation>Ebenen verschieben</translation>
    </message>
    <message>
        <source>Move Map</source>
        <translation>Karte verschieben</translation>
    </message>
    <message>
        <source>Move Objects</source>
        <translation>Objekte verschieben</translation>
    </message>
    <message>
        <source>Move Objects to Layer…</source>
        <translation>Objekte auf Ebene verschieben…</translation>
    </message>
    <message>
        <source>Move Pixels</source>
        <translation>Pixel verschieben</translation>
    </message>
    <message>
        <source>Move Rule</source>
        <translation>Regel verschieben</translation>
    </message>
    <message>
        <source>Move Rule Down</source>
        <translation>Regel nach unten</translation>
    </message>
    <message>
        <source>Move Rule Up</source>
        <translation>Regel nach oben</translation>
    </message>
    <message>
        <source>Move Tiles</source>
        <translation>Kacheln verschieben</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Moving AI</source>
        <translation>Moving AI</translation>
    </message>
    <message>
        <source>Mutate</source>
        <translation>Abwandeln</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Negative numbers move left and up.</source>
        <translation>Negative Zahlen versetzen nach links und oben.</translation>
    </message>
    <message>
        <source>Negative numbers move left and up. Without wrapping, tiles that leave the map are cut off.</source>
        <translation>Negative Zahlen versetzen nach links und oben. Ohne Umlauf werden Kacheln abgeschnitten, die die Karte verlassen.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>New Archive from Folder</source>
        <translation>Neues Archiv aus Ordner</translation>
    </message>
    <message>
        <source>New Archive from Folder…</source>
        <translation>Neues Archiv aus Ordner…</translation>
    </message>
    <message>
        <source>New Collection of Images…</source>
        <translation>Neue Bildersammlung…</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Neuer Ordner</translation>
    </message>
    <message>
        <source>New Folder…</source>
        <translation>Neuer Ordner…</translation>
    </message>
    <message>
        <source>New Group</source>
        <translation>Neue Gruppe</translation>
    </message>
    <message>
        <source>New Image</source>
        <translation>Neues Bild</translation>
    </message>
    <message>
        <source>New Image Layer</source>
        <translation>Neue Bildebene</translation>
    </message>
    <message>
        <source>New Image…</source>
        <translation>Neues Bild…</translation>
    </message>
    <message>
        <source>New Layer</source>
        <translation>Neue Ebene</translation>
    </message>
    <message>
        <source>New Map</source>
        <translation>Neue Karte</translation>
    </message>
    <message>
        <source>New Map Above…</source>
        <translation>Neue Karte oberhalb…</translation>
    </message>
    <message>
        <source>New Map Below…</source>
        <translation>Neue Karte unterhalb…</translation>
    </message>
    <message>
        <source>New Map from Picture</source>
        <translation>Neue Karte aus Bild</translation>
    </message>
    <message>
        <source>New Map from Picture…</source>
        <translation>Neue Karte aus Bild…</translation>
    </message>
    <message>
        <source>New Map to the Left…</source>
        <translation>Neue Karte links…</translation>
    </message>
    <message>
        <source>New Map to the Right…</source>
        <translation>Neue Karte rechts…</translation>
    </message>
    <message>
        <source>New Map…</source>
        <translation>Neue Karte…</translation>
    </message>
    <message>
        <source>New Mix</source>
        <translation>Neuer Mix</translation>
    </message>
    <message>
        <source>New Object Layer</source>
        <translation>Neue Objektebene</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>Neues Projekt…</translation>
    </message>
    <message>
        <source>New Sprites</source>
        <translation>Neue Sprites</translation>
    </message>
    <message>
        <source>New Terrain from Picture</source>
        <translation>Neues Terrain aus Bild</translation>
    </message>
    <message>
        <source>New Terrain from Picture…</source>
        <translation>Neues Terrain aus Bild…</translation>
    </message>
    <message>
        <source>New Terrain from Textures</source>
        <translation>Neues Gelände aus Texturen</translation>
    </message>
    <message>
        <source>New Terrain from Textures…</source>
        <translation>Neues Gelände aus Texturen…</translation>
    </message>
    <message>
        <source>New Tile Layer</source>
        <translation>Neue Kachelebene</translation>
    </message>
    <message>
        <source>New Tileset</source>
        <translation>Neuer Kachelsatz</translation>
    </message>
    <message>
        <source>New Tileset from Image…</source>
        <translation>Neuer Kachelsatz aus Bild…</translation>
    </message>
    <message>
        <source>Next Dock</source>
        <translation>Nächstes Dock</translation>
    </message>
    <message>
        <source>Next Frame (.)</source>
        <translation>Nächstes Einzelbild (.)</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>Nächster Tab</translation>
    </message>
    <message>
        <source>Next Tileset</source>
        <translation>Nächster Kachelsatz</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>No entry here matches the filter.</source>
        <translation>Kein Eintrag hier passt zum Filter.</translation>
    </message>
    <message>
        <source>No hit: the ray has no direction.</source>
        <translation>Kein Treffer: Der Strahl hat keine Richtung.</translation>
    </message>
    <message>
        <source>No map</source>
        <translation>Keine Karte</translation>
    </message>
    <message>
        <source>No object matches the search.</source>
        <translation>Kein Objekt passt zur Suche.</translation>
    </message>
    <message>
        <source>No objects. Add an object layer, and place some.</source>
        <translation>Keine Objekte. Fügen Sie eine Objektebene hinzu und platzieren Sie welche.</translation>
    </message>
    <message>
        <source>No other tab is open.</source>
        <translation>Kein anderer Tab ist offen.</translation>
    </message>
    <message>
        <source>No path. The two sides come closest between %1,%2 and %3,%4, marked in red.</source>
        <translation>Kein Pfad. Am nächsten kommen sich beide Seiten zwischen %1,%2 und %3,%4, rot markiert.</translation>
    </message>
    <message>
        <source>No paths: %1.</source>
        <translation>Keine Pfade: %1.</translation>
    </message>
    <message>
        <source>No preview: %1.</source>
        <translation>Keine Vorschau: %1.</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>No stamp is stored here yet. Ctrl+%1 stores the current one.</source>
        <translation>Hier ist noch kein Stempel abgelegt. Strg+%1 legt den aktuellen ab.</translation>
    </message>
    <message>
        <source>No tab has been closed yet.</source>
        <translation>Es wurde noch kein Tab geschlossen.</translation>
    </message>
    <message>
        <source>No terrains yet. Press + to make one from textures, or mark your own tiles with Map &gt; Edit Tileset.</source>
        <translation>Noch kein Gelände. Mit + eines aus Texturen erzeugen, oder eigene Kacheln mit Karte &gt; Kachelsatz bearbeiten markieren.</translation>
    </message>
    <message>
        <source>No tile has moved in the images of this map&apos;s tilesets.</source>
        <translation>In den Bildern der Kachelsätze dieser Karte wurde keine Kachel verschoben.</translation>
    </message>
    <message>
        <source>No tile is cut off.</source>
        <translation>Keine Kachel wird abgeschnitten.</translation>
    </message>
    <message>
        <source>No tile of this size fits into %1 x %2 pixels.</source>
        <translation>Keine Kachel dieser Größe passt in %1 x %2 Pixel.</translation>
    </message>
    <message>
        <source>No walls found</source>
        <translation>Keine Wände gefunden</translation>
    </message>
    <message>
        <source>No way leads there.</source>
        <translation>Dorthin führt kein Weg.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>None of the selected entries is a picture.</source>
        <translation>Keiner der ausgewählten Einträge ist ein Bild.</translation>
    </message>
    <message>
        <source>None of this map&apos;s tilesets has the tiles of that image.</source>
        <translation>Keiner der Kachelsätze dieser Karte hat die Kacheln jenes Bilds.</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keiner</translation>
    </message>
    <message>
        <source>Normal Size</source>
        <translation>Normale Größe</translation>
    </message>
    <message>
        <source>Not locked</source>
        <translation>Nicht gesperrt</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Nothing can be pasted into this panel. Click the map to paste there.</source>
        <translation>In diesen Bereich kann nichts eingefügt werden. Klicken Sie auf die Karte, um dort einzufügen.</translation>
    </message>
    <message>
        <source>Nothing differs.</source>
        <translation>Keine Unterschiede.</translation>
    </message>
    <message>
        <source>Nothing has this name.</source>
        <translation>Nichts hat diesen Namen.</translation>
    </message>
    <message>
        <source>Nothing is lost.</source>
        <translation>Nichts geht verloren.</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <translation>Nichts ist ausgewählt.</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Nichts wurde exportiert</translation>
    </message>
    <message>
        <source>Nothing was found. Problems will be listed here as you work.</source>
        <translation>Nichts gefunden. Probleme werden hier während der Arbeit aufgeführt.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Now in %1.</source>
        <translation>Jetzt in %1.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation>Objekt %1</translation>
    </message>
    <message>
        <source>Object %1 %2</source>
        <translation>Objekt %1 %2</translation>
    </message>
    <message>
        <source>Object Layer %1</source>
        <translation>Objektebene %1</translation>
    </message>
    <message>
        <source>Object alignment</source>
        <translation>Objektausrichtung</translation>
    </message>
    <message>
        <source>Object layer</source>
        <translation>Objektebene</translation>
    </message>
    <message>
        <source>Object, by its id</source>
        <translation>Objekt, nach ID</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Oblique</source>
        <translation>Schräg</translation>
    </message>
    <message>
        <source>Of an animation, only this one, counted from 0</source>
        <translation>Von einer Animation nur dieser, ab 0 gezählt</translation>
    </message>
    <message>
        <source>Of the selected frames, or else of all, in every picked tile</source>
        <translation>Der gewählten Bilder, sonst aller, in jeder gewählten Kachel</translation>
    </message>
    <message>
        <source>Off a wall</source>
        <translation>Von der Wand weg</translation>
    </message>
    <message>
        <source>Offers to update the warps that lead to it.</source>
        <translation>Bietet an, die Übergänge dorthin anzupassen.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versetzen</translation>
    </message>
    <message>
        <source>Offset Layers</source>
        <translation>Ebenen versetzen</translation>
    </message>
    <message>
        <source>Offset Map</source>
        <translation>Karte versetzen</translation>
    </message>
    <message>
        <source>Offset Map…</source>
        <translation>Karte versetzen…</translation>
    </message>
    <message>
        <source>Offset X</source>
        <translation>Versatz X</translation>
    </message>
    <message>
        <source>Offset Y</source>
        <translation>Versatz Y</translation>
    </message>
    <message>
        <source>Ogg Vorbis cannot hold a rate of %1 Hz</source>
        <translation>Ogg Vorbis kann keine Rate von %1 Hz speichern</translation>
    </message>
    <message>
        <source>Ogg Vorbis cannot hold this sound</source>
        <translation>Ogg Vorbis kann diesen Klang nicht aufnehmen</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>On the way it fetches the keys for: %1.</source>
        <translation>Unterwegs holt er die Schlüssel für: %1.</translation>
    </message>
    <message>
        <source>One folder</source>
        <translation>Ein Ordner</translation>
    </message>
    <message>
        <source>One invader, or a sheet of them</source>
        <translation>Ein Invader oder ein Sheet mit mehreren</translation>
    </message>
    <message>
        <source>One or more maps</source>
        <translation>Eine oder mehrere Karten</translation>
    </message>
    <message>
        <source>One polyline alone is closed.</source>
        <translation>Ein einzelner Linienzug wird geschlossen.</translation>
    </message>
    <message>
        <source>One rule for the whole piece</source>
        <translation>Eine Regel für das ganze Stück</translation>
    </message>
    <message>
        <source>One rule spans at most %1 cells each way. Select less, or learn a rule for each case.</source>
        <translation>Eine Regel umfasst höchstens %1 Zellen je Richtung. Wählen Sie weniger, oder lernen Sie eine Regel je Fall.</translation>
    </message>
    <message>
        <source>One value on each line</source>
        <translation>Ein Wert pro Zeile</translation>
    </message>
    <message>
        <source>One-way platform</source>
        <translation>Einseitige Plattform</translation>
    </message>
    <message>
        <source>Onion Skin</source>
        <translation>Zwiebelschicht</translation>
    </message>
    <message>
        <source>Only Rename</source>
        <translation>Nur umbenennen</translation>
    </message>
    <message>
        <source>Only entries whose path or name matches; * and ? also match a slash</source>
        <translation>Nur Einträge, deren Pfad oder Name passt; * und ? passen auch auf einen Schrägstrich</translation>
    </message>
    <message>
        <source>Only its classes and enums</source>
        <translation>Nur seine Klassen und Aufzählungen</translation>
    </message>
    <message>
        <source>Only the path</source>
        <translation>Nur den Pfad</translation>
    </message>
    <message>
        <source>Only the tiles of a collection can be removed.</source>
        <translation>Nur die Kacheln einer Sammlung lassen sich entfernen.</translation>
    </message>
    <message>
        <source>Only their collision shapes</source>
        <translation>Nur ihre Kollisionsformen</translation>
    </message>
    <message>
        <source>Only two or more shapes that touch, and leave no hole, make one polygon.</source>
        <translation>Nur zwei oder mehr Formen, die sich berühren und kein Loch lassen, ergeben ein Polygon.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open Archive</source>
        <translation>Archiv öffnen</translation>
    </message>
    <message>
        <source>Open Archive…</source>
        <translation>Archiv öffnen…</translation>
    </message>
    <message>
        <source>Open Entry</source>
        <translation>Eintrag öffnen</translation>
    </message>
    <message>
        <source>Open File by Name…</source>
        <translation>Datei nach Name öffnen…</translation>
    </message>
    <message>
        <source>Open Mix…</source>
        <translation>Mix öffnen…</translation>
    </message>
    <message>
        <source>Open Prefab as Map</source>
        <translation>Prefab als Karte öffnen</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Open Project…</source>
        <translation>Projekt öffnen…</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open Recording</source>
        <translation>Aufzeichnung öffnen</translation>
    </message>
    <message>
        <source>Open Recording…</source>
        <translation>Aufzeichnung öffnen…</translation>
    </message>
    <message>
        <source>Open Sample</source>
        <translation>Beispiel öffnen</translation>
    </message>
    <message>
        <source>Open Script…</source>
        <translation>Skript öffnen…</translation>
    </message>
    <message>
        <source>Open Selected Map</source>
        <translation>Ausgewählte Karte öffnen</translation>
    </message>
    <message>
        <source>Open Texture Script…</source>
        <translation>Texturskript öffnen…</translation>
    </message>
    <message>
        <source>Open a map to place the template in.</source>
        <translation>Öffnen Sie eine Karte, um die Vorlage darin zu platzieren.</translation>
    </message>
    <message>
        <source>Open a map with some tiles first. Until then the usual colours stand in.</source>
        <translation>Zuerst eine Karte mit Kacheln öffnen. Bis dahin gelten die üblichen Farben.</translation>
    </message>
    <message>
        <source>Open archives are listed here.</source>
        <translation>Hier stehen die geöffneten Archive.</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>Freier Boden</translation>
    </message>
    <message>
        <source>Open in Another Editor</source>
        <translation>In anderem Editor öffnen</translation>
    </message>
    <message>
        <source>Open the top-down sample level.</source>
        <translation>Das Beispiellevel in Draufsicht öffnen.</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Opening sounds</source>
        <translation>Sounds werden geöffnet</translation>
    </message>
    <message>
        <source>Opens the selected object&apos;s template. All of its instances follow.</source>
        <translation>Öffnet die Vorlage des gewählten Objekts. Alle Instanzen folgen ihr.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Or press Tab while the mouse is over the map.</source>
        <translation>Oder drücken Sie Tab, während die Maus über der Karte ist.</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Orthogonal</source>
        <translation>Orthogonal</translation>
    </message>
    <message>
        <source>Other Editor for Images</source>
        <translation>Anderer Editor für Bilder</translation>
    </message>
    <message>
        <source>Other Tileset…</source>
        <translation>Anderer Kachelsatz…</translation>
    </message>
    <message>
        <source>Our version</source>
        <translation>Die eigene Version</translation>
    </message>
    <message>
        <source>Out of sight.</source>
        <translation>Außer Sicht.</translation>
    </message>
    <message>
        <source>Outcast PAK</source>
        <translation>Outcast PAK</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Kontur</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Außen</translation>
    </message>
    <message>
        <source>Outside the project. Tick to take it.</source>
        <translation>Außerhalb des Projekts. Zum Aufnehmen ankreuzen.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>PNG-Bilder</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>Gepackt</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Paint Terrain</source>
        <translation>Terrain malen</translation>
    </message>
    <message>
        <source>Paint tile maps in Tiled&apos;s own formats. Drop a map or an image here to begin.</source>
        <translation>Malen Sie Kachelkarten in den Formaten von Tiled. Legen Sie zum Start eine Karte oder ein Bild hier ab.</translation>
    </message>
    <message>
        <source>Paint to touch up. The right button erases, and Ctrl picks a colour.</source>
        <translation>Malen Sie zum Nachbessern. Die rechte Maustaste radiert, Strg nimmt eine Farbe auf.</translation>
    </message>
    <message>
        <source>Paint where the body may grow. The right button erases.</source>
        <translation>Malen Sie, wo der Körper wachsen darf. Die rechte Maustaste radiert.</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Palettes</source>
        <translation>Paletten</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Pan</translation>
    </message>
    <message>
        <source>Parallax X</source>
        <translation>Parallaxe X</translation>
    </message>
    <message>
        <source>Parallax Y</source>
        <translation>Parallaxe Y</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Part X</source>
        <translation>Ausschnitt X</translation>
    </message>
    <message>
        <source>Part Y</source>
        <translation>Ausschnitt Y</translation>
    </message>
    <message>
        <source>Part height</source>
        <translation>Ausschnitthöhe</translation>
    </message>
    <message>
        <source>Part width</source>
        <translation>Ausschnittbreite</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Paste in Place</source>
        <translation>An Originalposition einfügen</translation>
    </message>
    <message numerus="yes">
        <source>Pasted %n properties.</source>
        <translation>
            <numerusform>%n Eigenschaft eingefügt.</numerusform>
            <numerusform>%n Eigenschaften eingefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pasted the property &quot;%1&quot; over the one of that name.</source>
        <translation>Die Eigenschaft &quot;%1&quot; wurde über die gleichnamige eingefügt.</translation>
    </message>
    <message>
        <source>Pasted the property &quot;%1&quot;.</source>
        <translation>Die Eigenschaft &quot;%1&quot; wurde eingefügt.</translation>
    </message>
    <message>
        <source>Path in the archive</source>
        <translation>Pfad im Archiv</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Pfade</translation>
    </message>
    <message>
        <source>Pause Game</source>
        <translation>Spiel pausieren</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>Spitzen</translation>
    </message>
    <message>
        <source>Pen size</source>
        <translation>Stiftgröße</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Phaser draws an oblique map without its skew</source>
        <translation>Phaser zeichnet eine schiefe Karte ohne ihre Neigung</translation>
    </message>
    <message>
        <source>Phaser finds a tileset by its name, and two are called &quot;%1&quot;</source>
        <translation>Phaser findet einen Kachelsatz über den Namen, und zwei heißen „%1“</translation>
    </message>
    <message>
        <source>Pick Colour</source>
        <translation>Farbe aufnehmen</translation>
    </message>
    <message>
        <source>Pick a block of 16 or 47 tiles and press the button, or add a set.</source>
        <translation>Wählen Sie einen Block aus 16 oder 47 Kacheln und drücken Sie die Schaltfläche, oder fügen Sie einen Satz hinzu.</translation>
    </message>
    <message>
        <source>Pick a terrain in the Terrains dock first.</source>
        <translation>Wählen Sie zuerst ein Terrain im Dock &quot;Terrains&quot;.</translation>
    </message>
    <message>
        <source>Pick a tile in the Tilesets dock first.</source>
        <translation>Wählen Sie zuerst eine Kachel im Dock &quot;Kachelsätze&quot;.</translation>
    </message>
    <message>
        <source>Pick a tile in the Tilesets dock, and then press one of these buttons.</source>
        <translation>Wählen Sie eine Kachel im Dock &quot;Kachelsätze&quot; und drücken Sie dann eine dieser Schaltflächen.</translation>
    </message>
    <message>
        <source>Pick a tile in the Tilesets dock, or right-drag on the map to capture some.</source>
        <translation>Wählen Sie eine Kachel im Dock &quot;Kachelsätze&quot;, oder ziehen Sie mit der rechten Maustaste über die Karte, um welche aufzunehmen.</translation>
    </message>
    <message>
        <source>Pick a tile on the left, and draw its shapes here.</source>
        <translation>Wählen Sie links eine Kachel und zeichnen Sie hier ihre Formen.</translation>
    </message>
    <message>
        <source>Pick the frames on the left. The first tile gets the animation.</source>
        <translation>Wählen Sie links die Frames. Die erste Kachel erhält die Animation.</translation>
    </message>
    <message>
        <source>Pick tiles on the left.</source>
        <translation>Wählen Sie links Kacheln.</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>Sammelobjekt</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Pin Preview</source>
        <translation>Vorschau anheften</translation>
    </message>
    <message>
        <source>Pinned sprites</source>
        <translation>Angeheftete Sprites</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Tonhöhe</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Pixels between sprites</source>
        <translation>Pixel zwischen Sprites</translation>
    </message>
    <message>
        <source>Pixels for each of a sprite&apos;s</source>
        <translation>Pixel pro Pixel eines Sprites</translation>
    </message>
    <message>
        <source>Pixels per pixel of the map; 1 by default</source>
        <translation>Pixel pro Pixel der Karte; Standard: 1</translation>
    </message>
    <message>
        <source>Pla&amp;y</source>
        <translation>Spie&amp;len</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platzieren</translation>
    </message>
    <message>
        <source>Place Attractor</source>
        <translation>Attraktor platzieren</translation>
    </message>
    <message>
        <source>Place Capsule</source>
        <translation>Kapsel platzieren</translation>
    </message>
    <message>
        <source>Place Door</source>
        <translation>Tür platzieren</translation>
    </message>
    <message>
        <source>Place Ellipse</source>
        <translation>Ellipse platzieren</translation>
    </message>
    <message>
        <source>Place Enemy</source>
        <translation>Gegner platzieren</translation>
    </message>
    <message>
        <source>Place Exit</source>
        <translation>Ausgang platzieren</translation>
    </message>
    <message>
        <source>Place Guard</source>
        <translation>Wache platzieren</translation>
    </message>
    <message>
        <source>Place Key</source>
        <translation>Schlüssel platzieren</translation>
    </message>
    <message>
        <source>Place Last Template</source>
        <translation>Letzte Vorlage platzieren</translation>
    </message>
    <message>
        <source>Place Light</source>
        <translation>Licht platzieren</translation>
    </message>
    <message>
        <source>Place Map</source>
        <translation>Karte platzieren</translation>
    </message>
    <message>
        <source>Place Map in World</source>
        <translation>Karte in Welt platzieren</translation>
    </message>
    <message>
        <source>Place Map in World…</source>
        <translation>Karte in Welt platzieren…</translation>
    </message>
    <message>
        <source>Place Object</source>
        <translation>Objekt platzieren</translation>
    </message>
    <message>
        <source>Place Pickup</source>
        <translation>Sammelobjekt platzieren</translation>
    </message>
    <message>
        <source>Place Point</source>
        <translation>Punkt platzieren</translation>
    </message>
    <message>
        <source>Place Polygon</source>
        <translation>Polygon platzieren</translation>
    </message>
    <message>
        <source>Place Polyline</source>
        <translation>Polylinie platzieren</translation>
    </message>
    <message>
        <source>Place Prefab</source>
        <translation>Prefab platzieren</translation>
    </message>
    <message>
        <source>Place Rectangle</source>
        <translation>Rechteck platzieren</translation>
    </message>
    <message>
        <source>Place Repeller</source>
        <translation>Repulsor platzieren</translation>
    </message>
    <message>
        <source>Place Sound</source>
        <translation>Sound platzieren</translation>
    </message>
    <message>
        <source>Place Sound…</source>
        <translation>Sound platzieren…</translation>
    </message>
    <message>
        <source>Place Start</source>
        <translation>Start platzieren</translation>
    </message>
    <message>
        <source>Place Template</source>
        <translation>Vorlage platzieren</translation>
    </message>
    <message>
        <source>Place Template…</source>
        <translation>Vorlage platzieren…</translation>
    </message>
    <message>
        <source>Place Test Unit</source>
        <translation>Testeinheit platzieren</translation>
    </message>
    <message>
        <source>Place Text</source>
        <translation>Text platzieren</translation>
    </message>
    <message>
        <source>Place Tile</source>
        <translation>Kachel platzieren</translation>
    </message>
    <message>
        <source>Place Trigger</source>
        <translation>Auslöser platzieren</translation>
    </message>
    <message>
        <source>Place Viewer</source>
        <translation>Betrachter platzieren</translation>
    </message>
    <message>
        <source>Place a Start</source>
        <translation>Einen Start platzieren</translation>
    </message>
    <message>
        <source>Place attractors and repellers from the Paths menu to see their fields.</source>
        <translation>Platzieren Sie Attraktoren und Repulsoren aus dem Menü &quot;Pfade&quot;, um ihre Felder zu sehen.</translation>
    </message>
    <message>
        <source>Place in Map</source>
        <translation>In Karte platzieren</translation>
    </message>
    <message>
        <source>Placed on a map, it is the player.</source>
        <translation>Auf einer Karte platziert ist er die Spielfigur.</translation>
    </message>
    <message>
        <source>Plain layer</source>
        <translation>Schlichte Ebene</translation>
    </message>
    <message>
        <source>Plan a way to %1,%2</source>
        <translation>Weg nach %1,%2 planen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play Level</source>
        <translation>Level spielen</translation>
    </message>
    <message>
        <source>Play Sound</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Play a recording in place of the built-in player</source>
        <translation>Eine Aufzeichnung statt des eingebauten Spielers abspielen</translation>
    </message>
    <message>
        <source>Play alone</source>
        <translation>Allein spielen</translation>
    </message>
    <message>
        <source>Play for</source>
        <translation>Spieldauer</translation>
    </message>
    <message>
        <source>Play from Entrance…</source>
        <translation>Ab Eingang spielen…</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Play from Pointer</source>
        <translation>Ab Zeiger spielen</translation>
    </message>
    <message>
        <source>Play from which entrance?</source>
        <translation>Ab welchem Eingang spielen?</translation>
    </message>
    <message>
        <source>Play it when</source>
        <translation>Abspielen bei</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Wiedergabe/Pause</translation>
    </message>
    <message>
        <source>Play this many seeds, and count visits and deaths</source>
        <translation>So viele Seeds spielen und Besuche und Tode zählen</translation>
    </message>
    <message>
        <source>Playing 100 runs</source>
        <translation>100 Läufe werden gespielt</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Spieltest</translation>
    </message>
    <message>
        <source>Point at the map first.</source>
        <translation>Zeigen Sie zuerst auf die Karte.</translation>
    </message>
    <message>
        <source>Point at the map to see the way there. With the Route tool, a click sets the start, and a right click pins the goal.</source>
        <translation>Auf die Karte zeigen, um den Weg dorthin zu sehen. Mit dem Routenwerkzeug setzt ein Klick den Start, und ein Rechtsklick heftet das Ziel an.</translation>
    </message>
    <message>
        <source>Point at the map, and press the key for this.</source>
        <translation>Auf die Karte zeigen und die Taste dafür drücken.</translation>
    </message>
    <message>
        <source>Point with the Keyboard</source>
        <translation>Mit der Tastatur zeigen</translation>
    </message>
    <message>
        <source>Potential field</source>
        <translation>Potenzialfeld</translation>
    </message>
    <message>
        <source>Power-up</source>
        <translation>Power-up</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>Prefabs</translation>
    </message>
    <message>
        <source>Prefer unturned</source>
        <translation>Ungedrehte bevorzugen</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Press %1 to get this stamp back.</source>
        <translation>Mit %1 holen Sie diesen Stempel zurück.</translation>
    </message>
    <message>
        <source>Press + to keep the levels under a name. A click fades back to them.</source>
        <translation>Mit + speichern Sie die Pegel unter einem Namen. Ein Klick blendet zu ihnen zurück.</translation>
    </message>
    <message>
        <source>Press Add Images to fill this collection.</source>
        <translation>Mit „Bilder hinzufügen“ diese Sammlung füllen.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Previous Dock</source>
        <translation>Vorheriges Dock</translation>
    </message>
    <message>
        <source>Previous Frame (,)</source>
        <translation>Voriges Einzelbild (,)</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Vorheriger Tab</translation>
    </message>
    <message>
        <source>Previous Tileset</source>
        <translation>Vorheriger Kachelsatz</translation>
    </message>
    <message>
        <source>Print one JSON document</source>
        <translation>Ein JSON-Dokument ausgeben</translation>
    </message>
    <message>
        <source>Print the completion script for bash</source>
        <translation>Das Vervollständigungsskript für bash ausgeben</translation>
    </message>
    <message>
        <source>Print the manual page</source>
        <translation>Die Handbuchseite ausgeben</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonde</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Problems of the tileset</source>
        <translation>Probleme des Kachelsatzes</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Program, such as aseprite; empty for the system&apos;s choice</source>
        <translation>Programm, etwa aseprite; leer für die Wahl des Systems</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Projekte</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Propose a profile for the maps below a folder</source>
        <translation>Ein Profil für die Karten unter einem Ordner vorschlagen</translation>
    </message>
    <message>
        <source>Put a map and all that it needs into a ZIP</source>
        <translation>Eine Karte mit allem Nötigen in ein ZIP packen</translation>
    </message>
    <message>
        <source>Put on</source>
        <translation>Setze auf</translation>
    </message>
    <message>
        <source>Put the tilesets into the map</source>
        <translation>Die Kachelsätze in die Karte aufnehmen</translation>
    </message>
    <message>
        <source>Puts a program, such as your game, on a key.</source>
        <translation>Legt ein Programm, etwa Ihr Spiel, auf eine Taste.</translation>
    </message>
    <message>
        <source>Quadtree</source>
        <translation>Quadtree</translation>
    </message>
    <message>
        <source>Quadtree squares</source>
        <translation>Quadtree-Quadrate</translation>
    </message>
    <message>
        <source>Quake PAK</source>
        <translation>Quake PAK</translation>
    </message>
    <message>
        <source>Quake sprite</source>
        <translation>Quake-Sprite</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>RPG Maker&apos;s blocks</source>
        <translation>Blöcke des RPG Maker</translation>
    </message>
    <message>
        <source>RPG Maker&apos;s blocks of 2 x 3 tiles, the terrain and its ground side by side, or a texture script</source>
        <translation>RPG Makers Blöcke aus 2 x 3 Kacheln, das Gelände neben seinem Untergrund oder ein Texturskript</translation>
    </message>
    <message>
        <source>Ragged</source>
        <translation>Ausgefranst</translation>
    </message>
    <message>
        <source>Raise Layer</source>
        <translation>Ebene anheben</translation>
    </message>
    <message>
        <source>Raise Objects</source>
        <translation>Objekte anheben</translation>
    </message>
    <message>
        <source>Raise Objects to Top</source>
        <translation>Objekte ganz nach oben</translation>
    </message>
    <message>
        <source>Random Mode</source>
        <translation>Zufallsmodus</translation>
    </message>
    <message>
        <source>Randomise</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Abtastrate</translation>
    </message>
    <message>
        <source>Reach not checked</source>
        <translation>Erreichbarkeit ungeprüft</translation>
    </message>
    <message>
        <source>Read These Maps</source>
        <translation>Diese Karten lesen</translation>
    </message>
    <message>
        <source>Read a classic invader&apos;s seed from its colour</source>
        <translation>Den Seed eines klassischen Invaders aus seiner Farbe lesen</translation>
    </message>
    <message>
        <source>Reading files</source>
        <translation>Dateien werden gelesen</translation>
    </message>
    <message>
        <source>Reading images</source>
        <translation>Bilder werden gelesen</translation>
    </message>
    <message>
        <source>Reads all maps of a game, and proposes what its walls and warps are.</source>
        <translation>Liest alle Karten eines Spiels und schlägt vor, was seine Wände und Übergänge sind.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Recall Stamp</source>
        <translation>Stempel abrufen</translation>
    </message>
    <message>
        <source>Recall Stamp %1</source>
        <translation>Stempel %1 abrufen</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Recognises the usual layouts of 16 and 47 tiles. With none picked, it takes the whole sheet.</source>
        <translation>Erkennt die üblichen Anordnungen aus 16 und 47 Kacheln. Ist keine gewählt, gilt das ganze Sheet.</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufzeichnung</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Aufzeichnungen</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Recover your unsaved work?</source>
        <translation>Ungespeicherte Arbeit wiederherstellen?</translation>
    </message>
    <message>
        <source>Rectangle Select</source>
        <translation>Rechteckauswahl</translation>
    </message>
    <message>
        <source>Red is broken or cut off, green is the start, and dashes are the warps of scripts.</source>
        <translation>Rot ist defekt oder abgeschnitten, Grün ist der Start, und gestrichelt sind die Übergänge aus Skripten.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Redo Mix Change</source>
        <translation>Mixänderung wiederholen</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Release</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Reload %1?</source>
        <translation>%1 neu laden?</translation>
    </message>
    <message>
        <source>Reload Extensions</source>
        <translation>Erweiterungen neu laden</translation>
    </message>
    <message>
        <source>Reload Tilesets</source>
        <translation>Kachelsätze neu laden</translation>
    </message>
    <message>
        <source>Remap</source>
        <translation>Neu zuordnen</translation>
    </message>
    <message>
        <source>Remap Tileset</source>
        <translation>Kachelsatz neu zuordnen</translation>
    </message>
    <message>
        <source>Remap Tileset…</source>
        <translation>Kachelsatz neu zuordnen…</translation>
    </message>
    <message>
        <source>Remap just these files, even where that seems to be done</source>
        <translation>Nur diese Dateien neu zuordnen, auch wenn das schon geschehen scheint</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n tiles?</source>
        <translation>
            <numerusform>%n Kachel entfernen?</numerusform>
            <numerusform>%n Kacheln entfernen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove Edge</source>
        <translation>Kante entfernen</translation>
    </message>
    <message>
        <source>Remove Entries</source>
        <translation>Einträge entfernen</translation>
    </message>
    <message>
        <source>Remove Frames</source>
        <translation>Frames entfernen</translation>
    </message>
    <message>
        <source>Remove Map</source>
        <translation>Karte entfernen</translation>
    </message>
    <message>
        <source>Remove Map from World</source>
        <translation>Karte aus der Welt entfernen</translation>
    </message>
    <message>
        <source>Remove Member</source>
        <translation>Mitglied entfernen</translation>
    </message>
    <message>
        <source>Remove Property</source>
        <translation>Eigenschaft entfernen</translation>
    </message>
    <message>
        <source>Remove Rules</source>
        <translation>Regeln entfernen</translation>
    </message>
    <message>
        <source>Remove Shapes</source>
        <translation>Formen entfernen</translation>
    </message>
    <message>
        <source>Remove Snapshot</source>
        <translation>Snapshot entfernen</translation>
    </message>
    <message>
        <source>Remove Terrain</source>
        <translation>Terrain entfernen</translation>
    </message>
    <message>
        <source>Remove Tiles</source>
        <translation>Kacheln entfernen</translation>
    </message>
    <message>
        <source>Remove Tileset</source>
        <translation>Kachelsatz entfernen</translation>
    </message>
    <message>
        <source>Remove Track</source>
        <translation>Spur entfernen</translation>
    </message>
    <message>
        <source>Remove Type</source>
        <translation>Typ entfernen</translation>
    </message>
    <message>
        <source>Remove the Picked Tiles&apos; Animations</source>
        <translation>Animationen der gewählten Kacheln entfernen</translation>
    </message>
    <message>
        <source>Remove the tileset %1?</source>
        <translation>Den Kachelsatz %1 entfernen?</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Rename Entry</source>
        <translation>Eintrag umbenennen</translation>
    </message>
    <message>
        <source>Rename Entry…</source>
        <translation>Eintrag umbenennen…</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>Ebene umbenennen</translation>
    </message>
    <message>
        <source>Rename Map</source>
        <translation>Karte umbenennen</translation>
    </message>
    <message>
        <source>Rename Map…</source>
        <translation>Karte umbenennen…</translation>
    </message>
    <message>
        <source>Rename Object</source>
        <translation>Objekt umbenennen</translation>
    </message>
    <message>
        <source>Rename Property</source>
        <translation>Eigenschaft umbenennen</translation>
    </message>
    <message>
        <source>Rename Type</source>
        <translation>Typ umbenennen</translation>
    </message>
    <message>
        <source>Rename in Rules</source>
        <translation>In Regeln umbenennen</translation>
    </message>
    <message>
        <source>Renamed from %1</source>
        <translation>Umbenannt von %1</translation>
    </message>
    <message>
        <source>Renamed to %1.</source>
        <translation>In %1 umbenannt.</translation>
    </message>
    <message numerus="yes">
        <source>Renamed. %n warps of scripts still use the old name.</source>
        <translation>
            <numerusform>Umbenannt. %n Übergang aus Skripten nutzt noch den alten Namen.</numerusform>
            <numerusform>Umbenannt. %n Übergänge aus Skripten nutzen noch den alten Namen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Render order</source>
        <translation>Zeichenreihenfolge</translation>
    </message>
    <message>
        <source>Reopen Closed Tab</source>
        <translation>Geschlossenen Tab wieder öffnen</translation>
    </message>
    <message>
        <source>Repair Repeated Ids</source>
        <translation>Doppelte IDs reparieren</translation>
    </message>
    <message>
        <source>Repeat Frames</source>
        <translation>Frames wiederholen</translation>
    </message>
    <message>
        <source>Repeat X</source>
        <translation>X wiederholen</translation>
    </message>
    <message>
        <source>Repeat Y</source>
        <translation>Y wiederholen</translation>
    </message>
    <message>
        <source>Repeat until the mix ends</source>
        <translation>Bis zum Mixende wiederholen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 ersetzen</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1 ersetzen?</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Replace Entry</source>
        <translation>Eintrag ersetzen</translation>
    </message>
    <message>
        <source>Replace Entry…</source>
        <translation>Eintrag ersetzen…</translation>
    </message>
    <message>
        <source>Replace Tile</source>
        <translation>Kachel ersetzen</translation>
    </message>
    <message>
        <source>Replace a profile that is there</source>
        <translation>Ein vorhandenes Profil ersetzen</translation>
    </message>
    <message>
        <source>Replace files that are already there</source>
        <translation>Vorhandene Dateien ersetzen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Replay the Way</source>
        <translation>Weg abspielen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Layout zurücksetzen</translation>
    </message>
    <message>
        <source>Reset to Template</source>
        <translation>Auf Vorlage zurücksetzen</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Resize Map</source>
        <translation>Kartengröße ändern</translation>
    </message>
    <message>
        <source>Resize Map…</source>
        <translation>Kartengröße ändern…</translation>
    </message>
    <message>
        <source>Resize Objects</source>
        <translation>Objektgröße ändern</translation>
    </message>
    <message>
        <source>Resolve types and properties</source>
        <translation>Typen und Eigenschaften auflösen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Retro dither</source>
        <translation>Retro-Dithering</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Right-click a thing to say what it is. Ctrl+click follows a warp, and a round landing can be dragged.</source>
        <translation>Rechtsklick auf ein Ding sagt, was es ist. Strg+Klick folgt einem Übergang, und eine runde Landestelle lässt sich ziehen.</translation>
    </message>
    <message>
        <source>Rim</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Robots</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Rotate Objects</source>
        <translation>Objekte drehen</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Rotational</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rund</translation>
    </message>
    <message>
        <source>Round Brush</source>
        <translation>Runder Pinsel</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Route from Start to Exit</source>
        <translation>Route vom Start zum Ausgang</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>Rule from Selection</source>
        <translation>Regel aus Auswahl</translation>
    </message>
    <message>
        <source>Rule from Selection…</source>
        <translation>Regel aus Auswahl…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Rules by Example</source>
        <translation>Regeln nach Beispiel</translation>
    </message>
    <message>
        <source>Rules by example know layers by name. Other maps that use them then need the new name too.</source>
        <translation>Regeln nach Beispiel kennen Ebenen beim Namen. Andere Karten, die sie nutzen, brauchen dann auch den neuen Namen.</translation>
    </message>
    <message>
        <source>Rules put tiles on</source>
        <translation>Regeln setzen Kacheln auf</translation>
    </message>
    <message>
        <source>Run Game</source>
        <translation>Spiel starten</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>Skript ausführen</translation>
    </message>
    <message>
        <source>Run Texture Script</source>
        <translation>Texturskript ausführen</translation>
    </message>
    <message>
        <source>Run This Map&apos;s Effect Scripts</source>
        <translation>Effektskripte dieser Karte ausführen</translation>
    </message>
    <message>
        <source>Run a map script in JavaScript</source>
        <translation>Ein Kartenskript in JavaScript ausführen</translation>
    </message>
    <message>
        <source>Run a texture script in C, confined</source>
        <translation>Ein Texturskript in C isoliert ausführen</translation>
    </message>
    <message>
        <source>Run the extensions of %1?</source>
        <translation>Die Erweiterungen von %1 ausführen?</translation>
    </message>
    <message>
        <source>Run the project&apos;s command &quot;%1&quot;?</source>
        <translation>Den Befehl „%1“ des Projekts ausführen?</translation>
    </message>
    <message>
        <source>Run this Tiled extension, or those in this folder; no other is run</source>
        <translation>Diese Tiled-Erweiterung oder die in diesem Ordner ausführen; keine andere läuft</translation>
    </message>
    <message>
        <source>Running %1</source>
        <translation>%1 wird ausgeführt</translation>
    </message>
    <message>
        <source>Runs the C files that &quot;effect&quot; properties name, confined like any texture script.</source>
        <translation>Führt die in &quot;effect&quot;-Eigenschaften genannten C-Dateien aus, isoliert wie jedes Texturskript.</translation>
    </message>
    <message>
        <source>Runs: %1, finished: %2, died: %3</source>
        <translation>Läufe: %1, geschafft: %2, gestorben: %3</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save All</source>
        <translation>Alle speichern</translation>
    </message>
    <message>
        <source>Save Archive As writes these files as an archive.</source>
        <translation>&quot;Archiv speichern unter&quot; schreibt diese Dateien als Archiv.</translation>
    </message>
    <message>
        <source>Save Archive As…</source>
        <translation>Archiv speichern unter…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Save Changes as Mod</source>
        <translation>Änderungen als Mod speichern</translation>
    </message>
    <message>
        <source>Save Changes as Mod…</source>
        <translation>Änderungen als Mod speichern…</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Anderswo speichern…</translation>
    </message>
    <message>
        <source>Save Mix</source>
        <translation>Mix speichern</translation>
    </message>
    <message>
        <source>Save Mix As…</source>
        <translation>Mix speichern unter…</translation>
    </message>
    <message>
        <source>Save Prefab</source>
        <translation>Prefab speichern</translation>
    </message>
    <message>
        <source>Save Profile</source>
        <translation>Profil speichern</translation>
    </message>
    <message>
        <source>Save Recording</source>
        <translation>Aufzeichnung speichern</translation>
    </message>
    <message>
        <source>Save Recording…</source>
        <translation>Aufzeichnung speichern…</translation>
    </message>
    <message>
        <source>Save Script</source>
        <translation>Skript speichern</translation>
    </message>
    <message>
        <source>Save Selection as Prefab…</source>
        <translation>Auswahl als Prefab speichern…</translation>
    </message>
    <message>
        <source>Save Texture Script</source>
        <translation>Texturskript speichern</translation>
    </message>
    <message>
        <source>Save Texture Script As…</source>
        <translation>Texturskript speichern unter…</translation>
    </message>
    <message>
        <source>Save Tileset</source>
        <translation>Kachelsatz speichern</translation>
    </message>
    <message>
        <source>Save Tileset As…</source>
        <translation>Kachelsatz speichern unter…</translation>
    </message>
    <message>
        <source>Save as Template</source>
        <translation>Als Vorlage speichern</translation>
    </message>
    <message>
        <source>Save as Template…</source>
        <translation>Als Vorlage speichern…</translation>
    </message>
    <message>
        <source>Save as a file that other maps can share</source>
        <translation>Als Datei speichern, die andere Karten mitnutzen können</translation>
    </message>
    <message>
        <source>Save as a number</source>
        <translation>Als Zahl speichern</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Save the map first</source>
        <translation>Zuerst die Karte speichern</translation>
    </message>
    <message>
        <source>Save the map first. Its rules are kept beside it.</source>
        <translation>Speichern Sie zuerst die Karte. Ihre Regeln liegen daneben.</translation>
    </message>
    <message>
        <source>Save the map first: the ZIP gets the files on disk.</source>
        <translation>Speichern Sie zuerst die Karte: Ins ZIP kommen die Dateien auf dem Datenträger.</translation>
    </message>
    <message>
        <source>Save the run as a recording</source>
        <translation>Den Lauf als Aufzeichnung speichern</translation>
    </message>
    <message>
        <source>Save the run as an animated GIF</source>
        <translation>Den Lauf als animiertes GIF speichern</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>Änderungen speichern?</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Saved %1 into %2, whose original is kept as %2.orig</source>
        <translation>%1 in %2 gespeichert, das Original bleibt als %2.orig erhalten</translation>
    </message>
    <message numerus="yes">
        <source>Saved files have %n matches.</source>
        <translation>
            <numerusform>Gespeicherte Dateien enthalten %n Treffer.</numerusform>
            <numerusform>Gespeicherte Dateien enthalten %n Treffer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>Saw</source>
        <translation>Sägezahn</translation>
    </message>
    <message>
        <source>Say first what to find.</source>
        <translation>Geben Sie zuerst an, was gesucht wird.</translation>
    </message>
    <message>
        <source>Say where it is to go.</source>
        <translation>Geben Sie an, wohin exportiert werden soll.</translation>
    </message>
    <message>
        <source>Script Console</source>
        <translation>Skriptkonsole</translation>
    </message>
    <message>
        <source>Script messages</source>
        <translation>Skriptmeldungen</translation>
    </message>
    <message>
        <source>Script output</source>
        <translation>Skriptausgabe</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Skripte</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Search names, classes and properties</source>
        <translation>Namen, Klassen und Eigenschaften suchen</translation>
    </message>
    <message>
        <source>Searched cells</source>
        <translation>Durchsuchte Zellen</translation>
    </message>
    <message>
        <source>Second colour</source>
        <translation>Zweitfarbe</translation>
    </message>
    <message>
        <source>Seconds until an extension is stopped; 20 by default</source>
        <translation>Sekunden, bis eine Erweiterung angehalten wird; standardmäßig 20</translation>
    </message>
    <message>
        <source>Seconds until it is stopped; 20 by default</source>
        <translation>Sekunden bis zum Abbruch; Standard: 20</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Seen from the side</source>
        <translation>Von der Seite gesehen</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Select Its Cells on the Layer</source>
        <translation>Ihre Zellen auf der Ebene auswählen</translation>
    </message>
    <message>
        <source>Select Layer &quot;%1&quot;</source>
        <translation>Ebene „%1“ auswählen</translation>
    </message>
    <message>
        <source>Select Layer Above</source>
        <translation>Ebene darüber wählen</translation>
    </message>
    <message>
        <source>Select Layer Below</source>
        <translation>Ebene darunter wählen</translation>
    </message>
    <message>
        <source>Select None</source>
        <translation>Nichts auswählen</translation>
    </message>
    <message>
        <source>Select Objects</source>
        <translation>Objekte auswählen</translation>
    </message>
    <message>
        <source>Select Pixels</source>
        <translation>Pixel auswählen</translation>
    </message>
    <message>
        <source>Select Same Tile</source>
        <translation>Gleiche Kacheln auswählen</translation>
    </message>
    <message>
        <source>Select a group.</source>
        <translation>Wählen Sie eine Gruppe.</translation>
    </message>
    <message>
        <source>Select a piece that is painted right, and choose Map &gt; Rule from Selection.</source>
        <translation>Wählen Sie ein richtig gemaltes Stück und dann Karte &gt; Regel aus Auswahl.</translation>
    </message>
    <message>
        <source>Select a piece that is painted right, on a map with square cells.</source>
        <translation>Wählen Sie ein richtig gemaltes Stück auf einer Karte mit viereckigen Zellen.</translation>
    </message>
    <message>
        <source>Select a sprite to see its abilities and to touch it up.</source>
        <translation>Wählen Sie ein Sprite, um seine Fähigkeiten zu sehen und es nachzubessern.</translation>
    </message>
    <message>
        <source>Select a tile layer in the Layers dock first.</source>
        <translation>Wählen Sie zuerst eine Kachelebene im Dock &quot;Ebenen&quot;.</translation>
    </message>
    <message>
        <source>Select a tile layer to paint, or an object layer to place objects.</source>
        <translation>Wählen Sie eine Kachelebene zum Malen oder eine Objektebene zum Platzieren von Objekten.</translation>
    </message>
    <message>
        <source>Select a track to set its timing and effects.</source>
        <translation>Wählen Sie eine Spur, um Zeiten und Effekte einzustellen.</translation>
    </message>
    <message>
        <source>Select a viewer and a polyline first.</source>
        <translation>Wählen Sie zuerst einen Betrachter und eine Polylinie.</translation>
    </message>
    <message>
        <source>Select an entry to see or hear it.</source>
        <translation>Wählen Sie einen Eintrag, um ihn zu sehen oder zu hören.</translation>
    </message>
    <message>
        <source>Select an instance of a template.</source>
        <translation>Wählen Sie eine Instanz einer Vorlage.</translation>
    </message>
    <message>
        <source>Select an object layer in the Layers dock first.</source>
        <translation>Wählen Sie zuerst eine Objektebene im Dock &quot;Ebenen&quot;.</translation>
    </message>
    <message>
        <source>Select cells and press + to keep them, with all their layers and objects.</source>
        <translation>Wählen Sie Zellen aus und drücken Sie +, um sie mit allen Ebenen und Objekten aufzubewahren.</translation>
    </message>
    <message>
        <source>Select objects on a layer that is neither hidden nor locked.</source>
        <translation>Wählen Sie Objekte auf einer Ebene, die weder verborgen noch gesperrt ist.</translation>
    </message>
    <message>
        <source>Select one object.</source>
        <translation>Wählen Sie ein Objekt.</translation>
    </message>
    <message>
        <source>Select one polygon or polyline.</source>
        <translation>Wählen Sie ein Polygon oder einen Linienzug.</translation>
    </message>
    <message>
        <source>Select polylines, or polygons and rectangles, of one layer.</source>
        <translation>Wählen Sie Linienzüge, oder Polygone und Rechtecke, einer Ebene.</translation>
    </message>
    <message>
        <source>Select tile objects, and pick a tile in the Tilesets dock.</source>
        <translation>Wählen Sie Kachelobjekte und im Dock Kachelsätze eine Kachel.</translation>
    </message>
    <message>
        <source>Select tiles or objects on the current layer.</source>
        <translation>Wählen Sie Kacheln oder Objekte der aktuellen Ebene.</translation>
    </message>
    <message>
        <source>Select two objects or more.</source>
        <translation>Wählen Sie mindestens zwei Objekte.</translation>
    </message>
    <message>
        <source>Select two sprites, the second with Ctrl.</source>
        <translation>Wählen Sie zwei Sprites, das zweite mit Strg.</translation>
    </message>
    <message>
        <source>Selected layers</source>
        <translation>Ausgewählte Ebenen</translation>
    </message>
    <message>
        <source>Send to Mixer</source>
        <translation>An Mixer senden</translation>
    </message>
    <message>
        <source>Set Export Target</source>
        <translation>Exportziel festlegen</translation>
    </message>
    <message>
        <source>Set Up This Game</source>
        <translation>Dieses Spiel einrichten</translation>
    </message>
    <message>
        <source>Set Up This Game…</source>
        <translation>Dieses Spiel einrichten…</translation>
    </message>
    <message>
        <source>Set one cell, or flood-fill from it</source>
        <translation>Eine Zelle setzen oder von ihr aus füllen</translation>
    </message>
    <message>
        <source>Sets out with %1</source>
        <translation>Beginnt mit %1</translation>
    </message>
    <message>
        <source>Settle conflicts for this side; otherwise they write nothing</source>
        <translation>Konflikte zugunsten dieser Seite lösen; sonst wird bei Konflikten nichts geschrieben</translation>
    </message>
    <message>
        <source>Several values can be chosen</source>
        <translation>Mehrere Werte wählbar</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Schattierung</translation>
    </message>
    <message>
        <source>Shape Fill</source>
        <translation>Formfüllung</translation>
    </message>
    <message>
        <source>Shape Fill Draws Ellipses</source>
        <translation>Formfüllung zeichnet Ellipsen</translation>
    </message>
    <message>
        <source>Sheets with a JSON atlas</source>
        <translation>Sheets mit JSON-Atlas</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Schiffe</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Shortcuts…</source>
        <translation>Tastenkürzel…</translation>
    </message>
    <message>
        <source>Should the rules follow &quot;%1&quot; to its new name?</source>
        <translation>Sollen die Regeln „%1“ zum neuen Namen folgen?</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Show Game Problems</source>
        <translation>Probleme des Spiels zeigen</translation>
    </message>
    <message>
        <source>Show Grid</source>
        <translation>Raster anzeigen</translation>
    </message>
    <message>
        <source>Show Layer</source>
        <translation>Ebene einblenden</translation>
    </message>
    <message>
        <source>Show My Extensions Folder</source>
        <translation>Meinen Erweiterungsordner zeigen</translation>
    </message>
    <message>
        <source>Show Object Names</source>
        <translation>Objektnamen anzeigen</translation>
    </message>
    <message>
        <source>Show Object Shapes</source>
        <translation>Objektformen anzeigen</translation>
    </message>
    <message>
        <source>Show Only This Tile or Frame</source>
        <translation>Nur diese Kachel oder dieses Einzelbild zeigen</translation>
    </message>
    <message>
        <source>Show Parallax</source>
        <translation>Parallaxe anzeigen</translation>
    </message>
    <message>
        <source>Show Thumbnails</source>
        <translation>Miniaturen anzeigen</translation>
    </message>
    <message>
        <source>Show Tile Animations</source>
        <translation>Kachelanimationen anzeigen</translation>
    </message>
    <message>
        <source>Show World</source>
        <translation>Welt anzeigen</translation>
    </message>
    <message>
        <source>Show a map&apos;s size, layers and tilesets</source>
        <translation>Größe, Ebenen und Kachelsätze einer Karte anzeigen</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>Im Ordner anzeigen</translation>
    </message>
    <message>
        <source>Show on the Map</source>
        <translation>Auf der Karte zeigen</translation>
    </message>
    <message>
        <source>Show or Hide Layers</source>
        <translation>Ebenen ein-/ausblenden</translation>
    </message>
    <message>
        <source>Show or Hide Other Layers</source>
        <translation>Andere Ebenen ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Show the quadtree</source>
        <translation>Quadtree anzeigen</translation>
    </message>
    <message>
        <source>Show tiled</source>
        <translation>Gekachelt zeigen</translation>
    </message>
    <message>
        <source>Show what is redrawn</source>
        <translation>Neu Gezeichnetes anzeigen</translation>
    </message>
    <message>
        <source>Show what it prints</source>
        <translation>Seine Ausgabe zeigen</translation>
    </message>
    <message>
        <source>Show which cells block movement and sight</source>
        <translation>Zeigen, welche Zellen Bewegung und Sicht blockieren</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Side-View Sample</source>
        <translation>Beispiel Seitenansicht</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>Seitlich</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Size in cells</source>
        <translation>Größe in Zellen</translation>
    </message>
    <message>
        <source>Size of a cell</source>
        <translation>Zellengröße</translation>
    </message>
    <message>
        <source>Skew X</source>
        <translation>Scherung X</translation>
    </message>
    <message>
        <source>Skew Y</source>
        <translation>Scherung Y</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Gleiten</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Schräge</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>Smaller Tiles</source>
        <translation>Kleinere Kacheln</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Snap Objects to Fine Grid</source>
        <translation>Objekte am Feinraster einrasten</translation>
    </message>
    <message>
        <source>Snap Objects to Grid</source>
        <translation>Objekte am Raster einrasten</translation>
    </message>
    <message>
        <source>Snap Objects to Pixels</source>
        <translation>Objekte an Pixeln einrasten</translation>
    </message>
    <message>
        <source>Snap to</source>
        <translation>Einrasten an</translation>
    </message>
    <message>
        <source>Snap to eighths</source>
        <translation>An Achteln einrasten</translation>
    </message>
    <message>
        <source>Snap to halves</source>
        <translation>An Hälften einrasten</translation>
    </message>
    <message>
        <source>Snap to pixels</source>
        <translation>An Pixeln einrasten</translation>
    </message>
    <message>
        <source>Snap to quarters</source>
        <translation>An Vierteln einrasten</translation>
    </message>
    <message>
        <source>Snapping</source>
        <translation>Einrasten</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>Snapshots</translation>
    </message>
    <message>
        <source>So that a bridge opens the water under it. Otherwise a cell blocks if anything in it does.</source>
        <translation>Damit eine Brücke das Wasser darunter öffnet. Sonst blockiert eine Zelle, wenn irgendetwas darin blockiert.</translation>
    </message>
    <message>
        <source>Soil</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Solid: a wall, or ground to stand on</source>
        <translation>Fest: eine Wand oder Boden zum Stehen</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Something is picked up</source>
        <translation>Etwas wird aufgehoben</translation>
    </message>
    <message>
        <source>Sometimes</source>
        <translation>Manchmal</translation>
    </message>
    <message>
        <source>Sort by Y</source>
        <translation>Nach Y sortieren</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sound</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sounds</translation>
    </message>
    <message>
        <source>Sounds, or saved mixes</source>
        <translation>Sounds oder gespeicherte Mixe</translation>
    </message>
    <message>
        <source>Sp&amp;rites</source>
        <translation>Spr&amp;ites</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Split Clip</source>
        <translation>Clip teilen</translation>
    </message>
    <message>
        <source>Split Edge</source>
        <translation>Kante teilen</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Sprungfeder</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Sprites</translation>
    </message>
    <message>
        <source>Sprites in a row; by default the sheet is about square</source>
        <translation>Sprites pro Reihe; standardmäßig ist das Sheet etwa quadratisch</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Stagger axis</source>
        <translation>Versatzachse</translation>
    </message>
    <message>
        <source>Stagger index</source>
        <translation>Versatzindex</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Start from this archive; files replace the entries of the same name</source>
        <translation>Von diesem Archiv ausgehen; Dateien ersetzen gleichnamige Einträge</translation>
    </message>
    <message>
        <source>Start over after</source>
        <translation>Neu beginnen nach</translation>
    </message>
    <message>
        <source>Start where I left off</source>
        <translation>Dort weitermachen, wo ich aufgehört habe</translation>
    </message>
    <message>
        <source>Start with the companion</source>
        <translation>Mit Begleiter starten</translation>
    </message>
    <message>
        <source>Starter tileset</source>
        <translation>Start-Kachelsatz</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>Schleichen</translation>
    </message>
    <message>
        <source>Step to %1,%2</source>
        <translation>Nach %1,%2 gehen</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Still on the way at %1,%2 in tick %3</source>
        <translation>Noch unterwegs bei %1,%2 in Tick %3</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Stop Commands</source>
        <translation>Befehle anhalten</translation>
    </message>
    <message>
        <source>Stop Game</source>
        <translation>Spiel beenden</translation>
    </message>
    <message>
        <source>Stop after this many, at 60 a second; 36000 by default</source>
        <translation>Nach so vielen stoppen, bei 60 pro Sekunde; Standard: 36000</translation>
    </message>
    <message>
        <source>Store Stamp</source>
        <translation>Stempel ablegen</translation>
    </message>
    <message>
        <source>Store Stamp %1</source>
        <translation>Stempel %1 ablegen</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Summary of changes</source>
        <translation>Übersicht der Änderungen</translation>
    </message>
    <message>
        <source>Sustain</source>
        <translation>Sustain</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>System Theme</source>
        <translation>Systemdesign</translation>
    </message>
    <message>
        <source>Tab brings the docks back.</source>
        <translation>Tab holt die Docks zurück.</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Tabs</translation>
    </message>
    <message>
        <source>Take Ours</source>
        <translation>Eigene nehmen</translation>
    </message>
    <message>
        <source>Take Snapshot</source>
        <translation>Snapshot anlegen</translation>
    </message>
    <message>
        <source>Take Snapshot…</source>
        <translation>Snapshot anlegen…</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>Fremde nehmen</translation>
    </message>
    <message>
        <source>Take aim from %1,%2</source>
        <translation>Von %1,%2 aus zielen</translation>
    </message>
    <message>
        <source>Take no diagonal steps</source>
        <translation>Keine diagonalen Schritte machen</translation>
    </message>
    <message>
        <source>Take the Picked Tile</source>
        <translation>Gewählte Kachel nehmen</translation>
    </message>
    <message>
        <source>Teal is dark and unwatched, yellow is lit, and red is seen by that many guards.</source>
        <translation>Türkis ist dunkel und unbewacht, Gelb ist beleuchtet, und Rot wird von so vielen Wachen gesehen.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Terrain Brush</source>
        <translation>Terrainpinsel</translation>
    </message>
    <message>
        <source>Terrain Fill</source>
        <translation>Terrainfüllung</translation>
    </message>
    <message>
        <source>Terrain beside its ground</source>
        <translation>Terrain neben seinem Untergrund</translation>
    </message>
    <message>
        <source>Terrain set</source>
        <translation>Terrainsatz</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>Terrains</translation>
    </message>
    <message>
        <source>Terrains of the tileset</source>
        <translation>Terrains des Kachelsatzes</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Text of the entry</source>
        <translation>Text des Eintrags</translation>
    </message>
    <message>
        <source>Texture scripts</source>
        <translation>Texturskripte</translation>
    </message>
    <message>
        <source>Texture, %1</source>
        <translation>Textur, %1</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturen</translation>
    </message>
    <message>
        <source>That cannot be the name of a file.</source>
        <translation>So kann keine Datei heißen.</translation>
    </message>
    <message>
        <source>That leaves nothing of the image.</source>
        <translation>So bleibt nichts vom Bild übrig.</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n rules.</source>
        <translation>
            <numerusform>Das ergibt %n Regel.</numerusform>
            <numerusform>Das ergibt %n Regeln.</numerusform>
        </translation>
    </message>
    <message>
        <source>That name cannot be used</source>
        <translation>Dieser Name kann nicht verwendet werden</translation>
    </message>
    <message>
        <source>That of the cell under the pointer.</source>
        <translation>Die der Zelle unter dem Zeiger.</translation>
    </message>
    <message>
        <source>That of the first; from 1 to 32767 in the classic style</source>
        <translation>Der des ersten Sprites; im klassischen Stil von 1 bis 32767</translation>
    </message>
    <message>
        <source>That would take %1 rules, and the limit is %2. Select less, or fewer layers.</source>
        <translation>Das ergäbe %1 Regeln, und die Grenze ist %2. Wählen Sie weniger, oder weniger Ebenen.</translation>
    </message>
    <message>
        <source>The %1 of %2 lands here; drag to move that.</source>
        <translation>%1 aus %2 landet hier; zum Verschieben ziehen.</translation>
    </message>
    <message>
        <source>The Game Starts Here</source>
        <translation>Das Spiel beginnt hier</translation>
    </message>
    <message>
        <source>The Game&apos;s Folder</source>
        <translation>Der Ordner des Spiels</translation>
    </message>
    <message>
        <source>The ZIP to write</source>
        <translation>Das zu schreibende ZIP</translation>
    </message>
    <message>
        <source>The ability &quot;%1&quot; cannot be had.</source>
        <translation>Die Fähigkeit &quot;%1&quot; ist nicht zu bekommen.</translation>
    </message>
    <message>
        <source>The ability &quot;%1&quot; opens up nothing.</source>
        <translation>Die Fähigkeit &quot;%1&quot; erschließt nichts.</translation>
    </message>
    <message>
        <source>The ability &quot;%1&quot; opens up: %2.</source>
        <translation>Die Fähigkeit &quot;%1&quot; erschließt: %2.</translation>
    </message>
    <message>
        <source>The archive to write</source>
        <translation>Das zu schreibende Archiv</translation>
    </message>
    <message>
        <source>The archive&apos;s format</source>
        <translation>Das Format des Archivs</translation>
    </message>
    <message>
        <source>The atlas shows all maps of a game, joined by their warps. Open a map or the profile of one, or choose Game &gt; Set Up This Game.</source>
        <translation>Der Atlas zeigt alle Karten eines Spiels, verbunden durch ihre Übergänge. Eine Karte oder das Profil eines Spiels öffnen, oder Spiel &gt; Dieses Spiel einrichten wählen.</translation>
    </message>
    <message>
        <source>The audio device cannot play this sound.</source>
        <translation>Das Audiogerät kann diesen Sound nicht abspielen.</translation>
    </message>
    <message>
        <source>The audio device has stopped. Editing and exporting still work.</source>
        <translation>Das Audiogerät ist ausgefallen. Bearbeiten und Exportieren sind weiter möglich.</translation>
    </message>
    <message>
        <source>The built-in player finds no way to an exit.</source>
        <translation>Der eingebaute Spieler findet keinen Weg zu einem Ausgang.</translation>
    </message>
    <message>
        <source>The built-in player plays 100 seeds. Yellow is where most runs went, and red dots are deaths.</source>
        <translation>Der eingebaute Spieler spielt 100 Seeds. Gelb zeigt, wo die meisten Läufe entlangführten, rote Punkte sind Tode.</translation>
    </message>
    <message>
        <source>The cell, counted from 0,0 at the top left</source>
        <translation>Die Zelle, gezählt ab 0,0 oben links</translation>
    </message>
    <message>
        <source>The check that git calls before it commits a merge</source>
        <translation>Die Prüfung, die git vor dem Commit einer Zusammenführung aufruft</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Die Zwischenablage</translation>
    </message>
    <message>
        <source>The clipboard holds no picture.</source>
        <translation>Die Zwischenablage enthält kein Bild.</translation>
    </message>
    <message>
        <source>The clipboard holds no properties. Click the map to paste there.</source>
        <translation>Die Zwischenablage enthält keine Eigenschaften. Klicken Sie auf die Karte, um dort einzufügen.</translation>
    </message>
    <message>
        <source>The clipboard holds no shapes.</source>
        <translation>Die Zwischenablage enthält keine Formen.</translation>
    </message>
    <message>
        <source>The clipboard holds no tiles or objects.</source>
        <translation>Die Zwischenablage enthält keine Kacheln oder Objekte.</translation>
    </message>
    <message>
        <source>The code page of names that are not UTF-8, such as Shift_JIS</source>
        <translation>Die Codepage von Namen, die nicht UTF-8 sind, etwa Shift_JIS</translation>
    </message>
    <message>
        <source>The colour of the core</source>
        <translation>Die Farbe des Kerns</translation>
    </message>
    <message>
        <source>The colour of the rim</source>
        <translation>Die Farbe des Randes</translation>
    </message>
    <message>
        <source>The copied layers reach past the edge of this map. They come from one of size %1 x %2.</source>
        <translation>Die kopierten Ebenen ragen über den Rand dieser Karte. Sie stammen aus einer der Größe %1 x %2.</translation>
    </message>
    <message>
        <source>The copied tiles are now the stamp. Click to place them.</source>
        <translation>Die kopierten Kacheln sind jetzt der Stempel. Ein Klick platziert sie.</translation>
    </message>
    <message>
        <source>The cost field takes locked doors as walls.</source>
        <translation>Das Kostenfeld behandelt verschlossene Türen als Wände.</translation>
    </message>
    <message>
        <source>The current layer; by default the lowest tile layer</source>
        <translation>Die aktuelle Ebene; Standard: die unterste Kachelebene</translation>
    </message>
    <message>
        <source>The diff driver that git calls</source>
        <translation>Der Diff-Treiber, den git aufruft</translation>
    </message>
    <message>
        <source>The direction, of any length</source>
        <translation>Die Richtung, in beliebiger Länge</translation>
    </message>
    <message>
        <source>The earlier archive</source>
        <translation>Das frühere Archiv</translation>
    </message>
    <message>
        <source>The edit ended the recording.</source>
        <translation>Die Bearbeitung hat die Aufzeichnung beendet.</translation>
    </message>
    <message>
        <source>The exit is reached</source>
        <translation>Der Ausgang wird erreicht</translation>
    </message>
    <message>
        <source>The exports get the same subfolders as the maps. Older ones are replaced.</source>
        <translation>Die Exporte erhalten dieselben Unterordner wie die Karten. Ältere werden ersetzt.</translation>
    </message>
    <message>
        <source>The file changed on disk and was reloaded. If you go back and save, those changes are lost.</source>
        <translation>Die Datei wurde auf dem Datenträger geändert und neu geladen. Wenn Sie zurückgehen und speichern, gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>The file that Export As gave each map</source>
        <translation>Die Datei, die jede Karte bei „Exportieren als“ erhalten hat</translation>
    </message>
    <message>
        <source>The file to write: .tmx, .tmj, .json, .lua or .csv</source>
        <translation>Die zu schreibende Datei: .tmx, .tmj, .json, .lua oder .csv</translation>
    </message>
    <message>
        <source>The file to write; it may be MAP</source>
        <translation>Die zu schreibende Datei; darf MAP sein</translation>
    </message>
    <message>
        <source>The folder to export into; by default each map goes to the target that it has stored</source>
        <translation>Der Zielordner; standardmäßig geht jede Karte an ihr gespeichertes Ziel</translation>
    </message>
    <message>
        <source>The folder to write into</source>
        <translation>Der Zielordner</translation>
    </message>
    <message>
        <source>The folder whose files go in</source>
        <translation>Der Ordner, dessen Dateien hineinkommen</translation>
    </message>
    <message>
        <source>The game is still being read.</source>
        <translation>Das Spiel wird noch gelesen.</translation>
    </message>
    <message>
        <source>The game puts them together from the lumps in the folder &quot;patches&quot; of the WAD. Replace those.</source>
        <translation>Das Spiel setzt sie aus den Lumps im Ordner &quot;patches&quot; der WAD zusammen. Ersetzen Sie diese.</translation>
    </message>
    <message>
        <source>The game was checked: %1; but %2.</source>
        <translation>Das Spiel wurde geprüft: %1; aber %2.</translation>
    </message>
    <message>
        <source>The game&apos;s folder</source>
        <translation>Der Ordner des Spiels</translation>
    </message>
    <message>
        <source>The game&apos;s maps are listed here.</source>
        <translation>Hier stehen die Karten des Spiels.</translation>
    </message>
    <message>
        <source>The game&apos;s profile, a .twgame file</source>
        <translation>Das Profil des Spiels, eine .twgame-Datei</translation>
    </message>
    <message>
        <source>The game&apos;s profile; by default the nearest that holds the map</source>
        <translation>Das Profil des Spiels; sonst das nächste, das die Karte enthält</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>The goal&apos;s cell</source>
        <translation>Die Zelle des Ziels</translation>
    </message>
    <message>
        <source>The highest ledge that it clears; by default the map&apos;s</source>
        <translation>Die höchste Kante, die sie schafft; Standard: der Wert der Karte</translation>
    </message>
    <message>
        <source>The image as it is now</source>
        <translation>Das Bild, wie es jetzt ist</translation>
    </message>
    <message>
        <source>The image as it was; by default the one in git, or else tiles keep their column and row</source>
        <translation>Das frühere Bild; standardmäßig das aus git, sonst behalten Kacheln Spalte und Zeile</translation>
    </message>
    <message>
        <source>The image is %1 x %2 pixels, which gives %3 x %4 tiles.</source>
        <translation>Das Bild hat %1 x %2 Pixel, das ergibt %3 x %4 Kacheln.</translation>
    </message>
    <message>
        <source>The image is cut anew, so maps, properties and shapes may now have other tiles. Undo takes it back.</source>
        <translation>Das Bild ist neu zerschnitten; Karten, Eigenschaften und Formen können jetzt andere Kacheln haben. Rückgängig nimmt es zurück.</translation>
    </message>
    <message>
        <source>The kind of effect</source>
        <translation>Die Art des Effekts</translation>
    </message>
    <message>
        <source>The landing is now %1,%2. That changed %3: Save All keeps it, and Undo in that tab takes it back.</source>
        <translation>Das Ziel ist jetzt %1,%2. Das hat %3 geändert: „Alles speichern“ behält es, und „Rückgängig“ in jenem Tab nimmt es zurück.</translation>
    </message>
    <message>
        <source>The last frames would lie outside the sheet.</source>
        <translation>Die letzten Bilder lägen außerhalb des Bogens.</translation>
    </message>
    <message>
        <source>The later archive</source>
        <translation>Das spätere Archiv</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is hidden.</source>
        <translation>Die Ebene &quot;%1&quot; ist ausgeblendet.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is locked.</source>
        <translation>Die Ebene &quot;%1&quot; ist gesperrt.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; was removed, since the Layers dock has the focus. Undo brings it back.</source>
        <translation>Die Ebene &quot;%1&quot; wurde entfernt, da der Bereich Ebenen den Fokus hat. Rückgängig holt sie zurück.</translation>
    </message>
    <message numerus="yes">
        <source>The light at %1,%2 reaches %3 cells.</source>
        <translation>
            <numerusform>Das Licht bei %1,%2 erreicht %3 Zelle.</numerusform>
            <numerusform>Das Licht bei %1,%2 erreicht %3 Zellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The map has no other tileset.</source>
        <translation>Die Karte hat keinen anderen Kachelsatz.</translation>
    </message>
    <message>
        <source>The map to write</source>
        <translation>Die zu schreibende Karte</translation>
    </message>
    <message>
        <source>The map uses it. Its tiles and tile objects are removed too.</source>
        <translation>Die Karte verwendet ihn. Seine Kacheln und Kachelobjekte werden ebenfalls entfernt.</translation>
    </message>
    <message>
        <source>The map&apos;s file stays.</source>
        <translation>Die Datei der Karte bleibt erhalten.</translation>
    </message>
    <message>
        <source>The maps that you open will be listed here.</source>
        <translation>Hier erscheinen die Karten, die Sie öffnen.</translation>
    </message>
    <message numerus="yes">
        <source>The nearest arc is %n pixels short.</source>
        <translation>
            <numerusform>Der nächste Bogen ist %n Pixel zu kurz.</numerusform>
            <numerusform>Der nächste Bogen ist %n Pixel zu kurz.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The nearest arc is %n pixels too low.</source>
        <translation>
            <numerusform>Der nächste Bogen ist %n Pixel zu niedrig.</numerusform>
            <numerusform>Der nächste Bogen ist %n Pixel zu niedrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>The newer map</source>
        <translation>Die neuere Karte</translation>
    </message>
    <message>
        <source>The next lies</source>
        <translation>Das nächste liegt</translation>
    </message>
    <message>
        <source>The older map</source>
        <translation>Die ältere Karte</translation>
    </message>
    <message>
        <source>The one that is nearest to the pointer.</source>
        <translation>Diejenige, die dem Zeiger am nächsten ist.</translation>
    </message>
    <message>
        <source>The open map plays it at each jump, shot, pickup or the like.</source>
        <translation>Die offene Karte spielt sie bei jedem Sprung, Schuss, Aufheben oder Ähnlichem.</translation>
    </message>
    <message>
        <source>The options that this engine&apos;s loader needs</source>
        <translation>Die Optionen, die der Lader dieser Engine braucht</translation>
    </message>
    <message>
        <source>The other editor did not start. Name it with Tools &gt; Pixels &gt; Choose Other Editor.</source>
        <translation>Der andere Editor ist nicht gestartet. Mit Werkzeuge &gt; Pixel &gt; Anderen Editor wählen angeben.</translation>
    </message>
    <message>
        <source>The palette has no transparent colour, and no room for one.</source>
        <translation>Die Palette hat keine transparente Farbe und keinen Platz dafür.</translation>
    </message>
    <message numerus="yes">
        <source>The path crosses a hazard, first at %1,%2. It has %n cells of hazard.</source>
        <translation>
            <numerusform>Der Weg kreuzt eine Gefahr, zuerst bei %1,%2. Er hat %n Gefahrenzelle.</numerusform>
            <numerusform>Der Weg kreuzt eine Gefahr, zuerst bei %1,%2. Er hat %n Gefahrenzellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>Das Bild</translation>
    </message>
    <message>
        <source>The picture to write</source>
        <translation>Das zu schreibende Bild</translation>
    </message>
    <message>
        <source>The picture to write, such as cave.png</source>
        <translation>Das zu schreibende Bild, etwa cave.png</translation>
    </message>
    <message>
        <source>The pinned sprites, or with none the selected ones.</source>
        <translation>Die angehefteten Sprites, sonst die ausgewählten.</translation>
    </message>
    <message>
        <source>The place is selected. Escape clears the selection.</source>
        <translation>Die Stelle ist ausgewählt. Esc hebt die Auswahl auf.</translation>
    </message>
    <message>
        <source>The player begins at an object of the class &quot;start&quot;.</source>
        <translation>Der Spieler beginnt an einem Objekt der Klasse &quot;start&quot;.</translation>
    </message>
    <message>
        <source>The player is hurt</source>
        <translation>Die Spielfigur wird verletzt</translation>
    </message>
    <message>
        <source>The player jumps</source>
        <translation>Die Spielfigur springt</translation>
    </message>
    <message>
        <source>The player shoots</source>
        <translation>Die Spielfigur schießt</translation>
    </message>
    <message>
        <source>The player walks diagonally</source>
        <translation>Die Spielfigur geht diagonal</translation>
    </message>
    <message>
        <source>The probe starts inside a wall or off the map.</source>
        <translation>Die Sonde beginnt in einer Wand oder außerhalb der Karte.</translation>
    </message>
    <message>
        <source>The profile to write</source>
        <translation>Das zu schreibende Profil</translation>
    </message>
    <message>
        <source>The project %1 is open. Drop a sheet on the window, or make a map.</source>
        <translation>Das Projekt %1 ist offen. Ziehen Sie einen Bogen auf das Fenster, oder legen Sie eine Karte an.</translation>
    </message>
    <message>
        <source>The project has none that are off.</source>
        <translation>Das Projekt hat keine, die aus sind.</translation>
    </message>
    <message>
        <source>The property to find</source>
        <translation>Die gesuchte Eigenschaft</translation>
    </message>
    <message>
        <source>The proposal takes the place of what %1 says now, which Undo brings back.</source>
        <translation>Der Vorschlag ersetzt, was %1 jetzt sagt; Rückgängig holt es zurück.</translation>
    </message>
    <message>
        <source>The rules changed nothing.</source>
        <translation>Die Regeln haben nichts geändert.</translation>
    </message>
    <message>
        <source>The rules that say what is a wall and what is a warp are listed here. Of two that fit a thing, the later decides.</source>
        <translation>Hier stehen die Regeln, die sagen, was Wand und was Übergang ist. Treffen zwei zu, entscheidet die spätere.</translation>
    </message>
    <message>
        <source>The same name</source>
        <translation>Derselbe Name</translation>
    </message>
    <message>
        <source>The same value</source>
        <translation>Derselbe Wert</translation>
    </message>
    <message>
        <source>The selected rule blocks: %1</source>
        <translation>Die gewählte Regel blockiert: %1</translation>
    </message>
    <message>
        <source>The selection holds nothing on this layer.</source>
        <translation>Die Auswahl enthält auf dieser Ebene nichts.</translation>
    </message>
    <message>
        <source>The selection holds nothing.</source>
        <translation>Die Auswahl enthält nichts.</translation>
    </message>
    <message>
        <source>The selection needs tiles on the plain layer, and on a layer that dresses it.</source>
        <translation>Die Auswahl braucht Kacheln auf der schlichten Ebene und auf einer, die sie ausgestaltet.</translation>
    </message>
    <message>
        <source>The side of a tile, in pixels</source>
        <translation>Die Seite einer Kachel, in Pixeln</translation>
    </message>
    <message>
        <source>The side that a Fez level is seen from</source>
        <translation>Die Seite, von der ein Fez-Level gesehen wird</translation>
    </message>
    <message>
        <source>The size of the brush, the eraser and the terrain brush</source>
        <translation>Die Größe von Pinsel, Radierer und Geländepinsel</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Der Start</translation>
    </message>
    <message>
        <source>The start&apos;s cell</source>
        <translation>Die Zelle des Starts</translation>
    </message>
    <message>
        <source>The tab stays on its own file. Export repeats this without asking.</source>
        <translation>Der Tab bleibt bei seiner Datei. „Exportieren“ wiederholt dies ohne Nachfrage.</translation>
    </message>
    <message>
        <source>The template&apos;s tile</source>
        <translation>Kachel der Vorlage</translation>
    </message>
    <message>
        <source>The texture scripts are not installed.</source>
        <translation>Die Texturskripte sind nicht installiert.</translation>
    </message>
    <message>
        <source>The tile to find</source>
        <translation>Die gesuchte Kachel</translation>
    </message>
    <message>
        <source>The tile to put in its place</source>
        <translation>Die Kachel, die sie ersetzt</translation>
    </message>
    <message>
        <source>The tile&apos;s gid, flip bits included; 0 erases</source>
        <translation>Die GID der Kachel samt Spiegelbits; 0 löscht</translation>
    </message>
    <message>
        <source>The tiles in hand</source>
        <translation>Die aktuellen Kacheln</translation>
    </message>
    <message>
        <source>The tiles of a collection lie on no sheet.</source>
        <translation>Die Kacheln einer Sammlung liegen auf keinem Bogen.</translation>
    </message>
    <message>
        <source>The tilesets are as they are on disk, but for unsaved edits.</source>
        <translation>Die Kachelsätze sind wie auf dem Datenträger, bis auf ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>The time that all frames take; 1 by default</source>
        <translation>Die Dauer aller Frames zusammen; Standard: 1</translation>
    </message>
    <message>
        <source>The top thing in a cell decides</source>
        <translation>Das oberste Ding einer Zelle entscheidet</translation>
    </message>
    <message>
        <source>The top-left pixel&apos;s colour is transparent</source>
        <translation>Die Farbe des Pixels oben links ist transparent</translation>
    </message>
    <message>
        <source>The two layers differ in offset or size, so their cells do not line up.</source>
        <translation>Die beiden Ebenen unterscheiden sich in Versatz oder Größe, ihre Zellen passen also nicht aufeinander.</translation>
    </message>
    <message>
        <source>The unit&apos;s side, in cells; it is placed by its top-left cell</source>
        <translation>Die Seitenlänge der Einheit in Zellen; ihre Position ist ihre Zelle oben links</translation>
    </message>
    <message>
        <source>The upper layer has properties or a wall rule that the lower one lacks.</source>
        <translation>Die obere Ebene hat Eigenschaften oder eine Wandregel, die der unteren fehlen.</translation>
    </message>
    <message>
        <source>The warps that lead to this map cannot be updated.</source>
        <translation>Die Übergänge zu dieser Karte können nicht angepasst werden.</translation>
    </message>
    <message>
        <source>The way has no jumps.</source>
        <translation>Der Weg hat keine Sprünge.</translation>
    </message>
    <message>
        <source>The wheel zooms, and a right drag pans. Drag a star round its orbit to move time.</source>
        <translation>Das Mausrad zoomt, Ziehen mit rechts verschiebt die Ansicht. Ziehen Sie einen Stern auf seiner Bahn, um die Zeit zu verstellen.</translation>
    </message>
    <message>
        <source>The whole game was checked: %1.</source>
        <translation>Das ganze Spiel wurde geprüft: %1.</translation>
    </message>
    <message>
        <source>The widest level gap that it clears; by default the map&apos;s</source>
        <translation>Die breiteste ebene Lücke, die sie schafft; Standard: der Wert der Karte</translation>
    </message>
    <message>
        <source>Their version</source>
        <translation>Die fremde Version</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message numerus="yes">
        <source>There are %n conflicts. Blue shows ours, and pink theirs. Choose for each, and then save.</source>
        <translation>
            <numerusform>Es gibt %n Konflikt. Blau zeigt die eigene Version, Rosa die fremde. Entscheiden Sie und speichern Sie dann.</numerusform>
            <numerusform>Es gibt %n Konflikte. Blau zeigt die eigene Version, Rosa die fremde. Entscheiden Sie jeweils und speichern Sie dann.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n other changes.</source>
        <translation>
            <numerusform>Es gibt %n andere Änderung.</numerusform>
            <numerusform>Es gibt %n andere Änderungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is already a property &quot;%1&quot;.</source>
        <translation>Es gibt bereits eine Eigenschaft &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>There is no audio device to play on.</source>
        <translation>Es gibt kein Audiogerät für die Wiedergabe.</translation>
    </message>
    <message>
        <source>There is no audio device. Editing and exporting still work.</source>
        <translation>Es gibt kein Audiogerät. Bearbeiten und Exportieren sind trotzdem möglich.</translation>
    </message>
    <message>
        <source>There is no map &quot;%1&quot;.</source>
        <translation>Es gibt keine Karte „%1“.</translation>
    </message>
    <message>
        <source>There is no path.</source>
        <translation>Es gibt keinen Pfad.</translation>
    </message>
    <message>
        <source>There is no tile here.</source>
        <translation>Hier ist keine Kachel.</translation>
    </message>
    <message>
        <source>These apply to all picked tiles, as do changes in the Properties dock.</source>
        <translation>Dies gilt für alle gewählten Kacheln, ebenso Änderungen im Dock Eigenschaften.</translation>
    </message>
    <message>
        <source>These are filled in: %1</source>
        <translation>Diese werden ersetzt: %1</translation>
    </message>
    <message>
        <source>These are lost if you do not save them:

%1</source>
        <translation>Dies geht verloren, wenn Sie es nicht speichern:

%1</translation>
    </message>
    <message>
        <source>These files are changed on disk: %1.</source>
        <translation>Diese Dateien werden auf dem Datenträger geändert: %1.</translation>
    </message>
    <message>
        <source>These keys also belong to: %1. Where two of them are available at once, neither runs.</source>
        <translation>Diese Tasten gehören auch zu: %1. Sind zwei davon zugleich verfügbar, wird keine ausgeführt.</translation>
    </message>
    <message>
        <source>These pictures cannot be changed</source>
        <translation>Diese Bilder können nicht geändert werden</translation>
    </message>
    <message>
        <source>These pictures would make too large a sheet. Select fewer, or leave out the largest.</source>
        <translation>Diese Bilder ergäben ein zu großes Sheet. Wählen Sie weniger aus oder lassen Sie die größten weg.</translation>
    </message>
    <message>
        <source>These tiles are in none of the usual layouts. Select exactly a block of 16 or 47, or mark the terrain by hand.</source>
        <translation>Diese Kacheln folgen keiner der üblichen Anordnungen. Wählen Sie genau einen Block aus 16 oder 47, oder markieren Sie das Terrain von Hand.</translation>
    </message>
    <message>
        <source>They are lost if you do not save them.</source>
        <translation>Ohne Speichern gehen sie verloren.</translation>
    </message>
    <message>
        <source>They are programs, and can read and change all of your files. Run them only if you trust whoever made the project. You are asked again when they change.

In %1:
%2</source>
        <translation>Sie sind Programme und können alle Ihre Dateien lesen und ändern. Führen Sie sie nur aus, wenn Sie den Urhebern des Projekts vertrauen. Ändern sie sich, werden Sie erneut gefragt.

In %1:
%2</translation>
    </message>
    <message>
        <source>They are read to propose what is a wall and what is a warp. No map is changed.</source>
        <translation>Sie werden gelesen, um vorzuschlagen, was Wand und was Übergang ist. Keine Karte wird geändert.</translation>
    </message>
    <message numerus="yes">
        <source>They will replace %n tiles that are on the map now.</source>
        <translation>
            <numerusform>Sie ersetzen %n Kachel, die jetzt auf der Karte liegt.</numerusform>
            <numerusform>Sie ersetzen %n Kacheln, die jetzt auf der Karte liegen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Things like this are:</source>
        <translation>Solche Dinge sind:</translation>
    </message>
    <message>
        <source>This Map Only</source>
        <translation>Nur diese Karte</translation>
    </message>
    <message>
        <source>This Rule</source>
        <translation>Diese Regel</translation>
    </message>
    <message>
        <source>This changes: %1</source>
        <translation>Das ändert: %1</translation>
    </message>
    <message>
        <source>This level has no start.</source>
        <translation>Dieses Level hat keinen Start.</translation>
    </message>
    <message>
        <source>This map has no entrance, and no warp lands in it.</source>
        <translation>Diese Karte hat keinen Eingang, und kein Übergang landet in ihr.</translation>
    </message>
    <message>
        <source>This map has no game profile, so its walls are guessed and its warps are unknown.</source>
        <translation>Diese Karte hat kein Spielprofil; ihre Wände sind geraten und ihre Übergänge unbekannt.</translation>
    </message>
    <message>
        <source>This map has no layer &quot;%1&quot;. If it was renamed, choose it under Where.</source>
        <translation>Diese Karte hat keine Ebene „%1“. Wurde sie umbenannt, wählen Sie sie unter „Wo“.</translation>
    </message>
    <message>
        <source>This map has no sounds. Place Sound adds one.</source>
        <translation>Diese Karte hat keine Sounds. &quot;Sound platzieren&quot; fügt einen hinzu.</translation>
    </message>
    <message>
        <source>This map has no viewer or light of its own, so one of each follows the pointer. V and Shift+L place them in the map.</source>
        <translation>Diese Karte hat keine eigenen Betrachter oder Lichter, daher folgt je eines dem Zeiger. V und Umschalt+L setzen sie in die Karte.</translation>
    </message>
    <message>
        <source>This map has no walls, so it is open ground. Set up the game in the Game workspace, or choose what blocks in the Rules dock.</source>
        <translation>Diese Karte hat keine Wände und ist freies Gelände. Das Spiel im Arbeitsbereich Spiel einrichten, oder im Dock Regeln wählen, was blockiert.</translation>
    </message>
    <message>
        <source>This map has no walls. Choose what blocks in the Rules dock of the Sight workspace.</source>
        <translation>Diese Karte hat keine Wände. Wählen Sie im Dock &quot;Regeln&quot; des Arbeitsbereichs &quot;Sicht&quot;, was blockiert.</translation>
    </message>
    <message>
        <source>This map is in no world.</source>
        <translation>Diese Karte liegt in keiner Welt.</translation>
    </message>
    <message>
        <source>This project&apos;s extensions are off</source>
        <translation>Die Erweiterungen dieses Projekts sind aus</translation>
    </message>
    <message>
        <source>This script</source>
        <translation>Dieses Skript</translation>
    </message>
    <message>
        <source>This tab has no properties.</source>
        <translation>Dieser Tab hat keine Eigenschaften.</translation>
    </message>
    <message>
        <source>This terrain is for hexagons of another shape than the map&apos;s cells.</source>
        <translation>Dieses Gelände ist für Sechsecke einer anderen Form als die Zellen der Karte.</translation>
    </message>
    <message>
        <source>This tile has no collision shapes to copy.</source>
        <translation>Diese Kachel hat keine Kollisionsformen zum Kopieren.</translation>
    </message>
    <message>
        <source>This tile&apos;s image lies inside the map. Use Save Tileset As to give it a file.</source>
        <translation>Das Bild dieser Kachel liegt in der Karte. Mit Kachelsatz speichern unter erhält es eine Datei.</translation>
    </message>
    <message>
        <source>This tileset has no tiles to show. The Problems dock lists missing files.</source>
        <translation>Dieser Kachelsatz hat keine anzeigbaren Kacheln. Das Dock &quot;Probleme&quot; listet fehlende Dateien auf.</translation>
    </message>
    <message>
        <source>This world has no maps yet. Right-click to add some.</source>
        <translation>Diese Welt hat noch keine Karten. Mit einem Rechtsklick fügen Sie welche hinzu.</translation>
    </message>
    <message>
        <source>Those of %1</source>
        <translation>Die von %1</translation>
    </message>
    <message>
        <source>Those of the project, or else of this map&apos;s folder.</source>
        <translation>Die des Projekts, sonst die im Ordner dieser Karte.</translation>
    </message>
    <message>
        <source>Thumbnails</source>
        <translation>Miniaturen</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Kachel</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Kachel %1</translation>
    </message>
    <message>
        <source>Tile %1 of %2</source>
        <translation>Kachel %1 von %2</translation>
    </message>
    <message>
        <source>Tile %1 of %2, on %3</source>
        <translation>Kachel %1 von %2, auf %3</translation>
    </message>
    <message>
        <source>Tile Layer %1</source>
        <translation>Kachelebene %1</translation>
    </message>
    <message>
        <source>Tile class</source>
        <translation>Kachelklasse</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>Kachelhöhe</translation>
    </message>
    <message>
        <source>Tile layer</source>
        <translation>Kachelebene</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Kachelgröße</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>Kachelbreite</translation>
    </message>
    <message>
        <source>Tiled JSON</source>
        <translation>Tiled JSON</translation>
    </message>
    <message>
        <source>Tiled XML</source>
        <translation>Tiled XML</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Tiles outside the new size are cut off. Objects are kept.</source>
        <translation>Kacheln außerhalb der neuen Größe werden abgeschnitten. Objekte bleiben erhalten.</translation>
    </message>
    <message>
        <source>Tiles that are in use are not in the new image: %1. Cells with them: %2. Objects: %3. Settings: %4. Files: %5.</source>
        <translation>Verwendete Kacheln fehlen im neuen Bild: %1. Zellen mit ihnen: %2. Objekte: %3. Einstellungen: %4. Dateien: %5.</translation>
    </message>
    <message>
        <source>Tiles to edit</source>
        <translation>Zu bearbeitende Kacheln</translation>
    </message>
    <message>
        <source>Tiles&apos; collision shapes</source>
        <translation>Kollisionsformen der Kacheln</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Kachelsatz</translation>
    </message>
    <message>
        <source>Tileset Editor</source>
        <translation>Kachelsatz-Editor</translation>
    </message>
    <message>
        <source>Tileset Settings</source>
        <translation>Kachelsatz-Einstellungen</translation>
    </message>
    <message>
        <source>Tileset pages</source>
        <translation>Kachelsatzseiten</translation>
    </message>
    <message>
        <source>Tilesets</source>
        <translation>Kachelsätze</translation>
    </message>
    <message>
        <source>Tilesets:</source>
        <translation>Kachelsätze:</translation>
    </message>
    <message>
        <source>Tilewright did not close properly. It kept:

%1</source>
        <translation>Tilewright wurde nicht richtig beendet. Gesichert wurde:

%1</translation>
    </message>
    <message>
        <source>Tilewright does not have %1</source>
        <translation>Tilewright hat %1 nicht</translation>
    </message>
    <message>
        <source>Tilewright reads this format, but does not write it. You can save your changes only as another kind of archive, such as a ZIP, under another name. The game may not read that.</source>
        <translation>Tilewright liest dieses Format, schreibt es aber nicht. Sie können Ihre Änderungen nur als andere Art von Archiv speichern, etwa als ZIP, unter anderem Namen. Das Spiel kann das vielleicht nicht lesen.</translation>
    </message>
    <message>
        <source>Tilewright&apos;s command line, for build scripts.</source>
        <translation>Die Kommandozeile von Tilewright, für Build-Skripte.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>Tints cells by what they block.</source>
        <translation>Färbt Zellen danach, was sie blockieren.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>To Here</source>
        <translation>Nach hier</translation>
    </message>
    <message>
        <source>To add a rule, right-click a tile or an object in the map.</source>
        <translation>Für eine neue Regel eine Kachel oder ein Objekt in der Karte rechtsklicken.</translation>
    </message>
    <message>
        <source>To map</source>
        <translation>Zur Karte</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Tone</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Top-Down Sample</source>
        <translation>Beispiel Draufsicht</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Track name</source>
        <translation>Spurname</translation>
    </message>
    <message>
        <source>Tracker module</source>
        <translation>Tracker-Modul</translation>
    </message>
    <message>
        <source>Transparent colour</source>
        <translation>Transparente Farbe</translation>
    </message>
    <message>
        <source>Transparent sky</source>
        <translation>Transparenter Himmel</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Trust and Run</source>
        <translation>Vertrauen und ausführen</translation>
    </message>
    <message>
        <source>Trust the Project&apos;s Extensions…</source>
        <translation>Den Erweiterungen des Projekts vertrauen…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Turn a picture into a map and a tileset</source>
        <translation>Ein Bild in eine Karte und einen Kachelsatz umwandeln</translation>
    </message>
    <message>
        <source>Turn the Project&apos;s Extensions Off</source>
        <translation>Erweiterungen des Projekts ausschalten</translation>
    </message>
    <message>
        <source>Turn the game&apos;s own formats into PNG, WAV, glTF and JSON</source>
        <translation>Die eigenen Formate des Spiels in PNG, WAV, glTF und JSON umwandeln</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>Windung</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Type a line, such as map.layers.length</source>
        <translation>Zeile eingeben, etwa map.layers.length</translation>
    </message>
    <message>
        <source>Type a text and press Enter, to find it inside all open archives</source>
        <translation>Geben Sie einen Text ein und drücken Sie Eingabe, um ihn in allen offenen Archiven zu suchen</translation>
    </message>
    <message>
        <source>Type name</source>
        <translation>Typname</translation>
    </message>
    <message>
        <source>Type the name of a file</source>
        <translation>Dateinamen eingeben</translation>
    </message>
    <message>
        <source>Type the name of a layer</source>
        <translation>Namen einer Ebene eingeben</translation>
    </message>
    <message>
        <source>Type the name of an action</source>
        <translation>Namen einer Aktion eingeben</translation>
    </message>
    <message>
        <source>Type the name of an object</source>
        <translation>Namen eines Objekts eingeben</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Undo Archive Change</source>
        <translation>Archivänderung rückgängig</translation>
    </message>
    <message>
        <source>Undo Change to Files</source>
        <translation>Dateiänderung rückgängig</translation>
    </message>
    <message>
        <source>Undo Change to Pins</source>
        <translation>Pinnwandänderung rückgängig</translation>
    </message>
    <message>
        <source>Undo Mix Change</source>
        <translation>Mixänderung rückgängig</translation>
    </message>
    <message>
        <source>Undo the Reload</source>
        <translation>Neuladen rückgängig machen</translation>
    </message>
    <message>
        <source>Undo what another program changed in %1?</source>
        <translation>Rückgängig machen, was ein anderes Programm in %1 geändert hat?</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Gruppe auflösen</translation>
    </message>
    <message>
        <source>Unit width</source>
        <translation>Breite der Einheit</translation>
    </message>
    <message>
        <source>Units climb from blue to red, and get stuck on black. Select a source to see its field alone.</source>
        <translation>Einheiten steigen von Blau nach Rot und bleiben auf Schwarz stecken. Wählen Sie eine Quelle, um nur ihr Feld zu sehen.</translation>
    </message>
    <message>
        <source>Unlock Layer</source>
        <translation>Ebene entsperren</translation>
    </message>
    <message>
        <source>Unpack everything in memory and check it</source>
        <translation>Alles im Speicher entpacken und prüfen</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Unsaved work is not safe from a crash: %1</source>
        <translation>Ungespeicherte Arbeit ist nicht vor einem Absturz geschützt: %1</translation>
    </message>
    <message>
        <source>Until nothing changes</source>
        <translation>Bis sich nichts mehr ändert</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Up a wall</source>
        <translation>Die Wand hinauf</translation>
    </message>
    <message>
        <source>Update Warps</source>
        <translation>Übergänge anpassen</translation>
    </message>
    <message numerus="yes">
        <source>Update the %n warps that lead to this map?</source>
        <translation>
            <numerusform>%n Übergang zu dieser Karte anpassen?</numerusform>
            <numerusform>Die %n Übergänge zu dieser Karte anpassen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Nutzen</translation>
    </message>
    <message>
        <source>Use Fog Sheet</source>
        <translation>Nebel-Sheet nutzen</translation>
    </message>
    <message>
        <source>Use Generated Tiles</source>
        <translation>Erzeugte Kacheln verwenden</translation>
    </message>
    <message>
        <source>Use Own Fog Sheet…</source>
        <translation>Eigenes Nebel-Sheet nutzen…</translation>
    </message>
    <message>
        <source>Use Sprites as Tileset</source>
        <translation>Sprites als Kachelsatz nutzen</translation>
    </message>
    <message>
        <source>Use Texture as Terrain…</source>
        <translation>Textur als Gelände verwenden…</translation>
    </message>
    <message>
        <source>Use Texture as Tileset</source>
        <translation>Textur als Kachelsatz nutzen</translation>
    </message>
    <message>
        <source>Use Track in the Game</source>
        <translation>Spur im Spiel verwenden</translation>
    </message>
    <message>
        <source>Use Track in the Game…</source>
        <translation>Spur im Spiel verwenden…</translation>
    </message>
    <message>
        <source>Use as Tileset</source>
        <translation>Als Kachelsatz nutzen</translation>
    </message>
    <message>
        <source>Use as Tileset…</source>
        <translation>Als Kachelsatz verwenden…</translation>
    </message>
    <message>
        <source>Use flat colours</source>
        <translation>Farben ohne Schattierung verwenden</translation>
    </message>
    <message>
        <source>Use the levels of a saved mix&apos;s snapshot</source>
        <translation>Die Pegel aus dem Snapshot eines gespeicherten Mixes verwenden</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Valve VPK</source>
        <translation>Valve VPK</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Ergebnis der Prüfung</translation>
    </message>
    <message>
        <source>Vibrato</source>
        <translation>Vibrato</translation>
    </message>
    <message>
        <source>Vibrato rate</source>
        <translation>Vibratorate</translation>
    </message>
    <message>
        <source>Viewer</source>
        <translation>Betrachter</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Voxels</source>
        <translation>Voxel</translation>
    </message>
    <message>
        <source>WASD walks; arrows or a drag turn</source>
        <translation>Gehen mit WASD; drehen mit Pfeiltasten oder Ziehen</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Walk Along Polyline</source>
        <translation>Polylinie abgehen</translation>
    </message>
    <message>
        <source>Walk Viewer Along Polyline</source>
        <translation>Betrachter an Polylinie entlangführen</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Wellenform</translation>
    </message>
    <message>
        <source>Way in</source>
        <translation>Weg hinein</translation>
    </message>
    <message>
        <source>Way out</source>
        <translation>Weg hinaus</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>What both began with</source>
        <translation>Die gemeinsame Ausgangsversion</translation>
    </message>
    <message>
        <source>What commands and extensions print shows here.</source>
        <translation>Was Befehle und Erweiterungen ausgeben, erscheint hier.</translation>
    </message>
    <message>
        <source>What the player can reach was checked, but %1.</source>
        <translation>Was der Spieler erreichen kann, wurde geprüft, aber: %1.</translation>
    </message>
    <message>
        <source>What the team chosen in the Teams dock sees and has explored.</source>
        <translation>Was das im Dock &quot;Teams&quot; gewählte Team sieht und erkundet hat.</translation>
    </message>
    <message>
        <source>What to find</source>
        <translation>Suchen nach</translation>
    </message>
    <message>
        <source>What to find, in any letter case</source>
        <translation>Was gesucht wird, in beliebiger Schreibung</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Where its top-left corner lies in %1.</source>
        <translation>Wo ihre linke obere Ecke in %1 liegt.</translation>
    </message>
    <message>
        <source>Where the map really lies, when these are copies</source>
        <translation>Wo die Karte wirklich liegt, wenn dies Kopien sind</translation>
    </message>
    <message>
        <source>While you play with the companion, its experts&apos; offers show here. The highest wins.</source>
        <translation>Während Sie mit dem Begleiter spielen, stehen hier die Gebote seiner Experten. Das höchste gewinnt.</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Ganze Zahl</translation>
    </message>
    <message>
        <source>Whose fog, among the map&apos;s viewers; by default the first team&apos;s</source>
        <translation>Wessen Nebel, unter den Betrachtern der Karte; Standard: der des ersten Teams</translation>
    </message>
    <message>
        <source>Widest gap</source>
        <translation>Breiteste Lücke</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Windy Cliffs: side view</source>
        <translation>Windy Cliffs: Seitenansicht</translation>
    </message>
    <message>
        <source>With --theirs: the version that both began with.</source>
        <translation>Mit --theirs: die gemeinsame Ausgangsversion.</translation>
    </message>
    <message>
        <source>With the one that is picked in the Tilesets dock.</source>
        <translation>Durch die im Dock Kachelsätze gewählte.</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>Arbeitsordner</translation>
    </message>
    <message>
        <source>Works on object layers.</source>
        <translation>Wirkt auf Objektebenen.</translation>
    </message>
    <message>
        <source>Works on tile layers.</source>
        <translation>Wirkt auf Kachelebenen.</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Arbeitsbereiche</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>Welten</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Umbruch</translation>
    </message>
    <message>
        <source>Wrap around the edges</source>
        <translation>An den Rändern umlaufen</translation>
    </message>
    <message>
        <source>Wrap to Width</source>
        <translation>An der Breite umbrechen</translation>
    </message>
    <message>
        <source>Write a map, tileset or template in another format or encoding</source>
        <translation>Karte, Kachelsatz oder Vorlage in anderem Format oder anderer Kodierung schreiben</translation>
    </message>
    <message>
        <source>Write a script here, and run it with Ctrl+R.</source>
        <translation>Schreiben Sie hier ein Skript und führen Sie es mit Strg+R aus.</translation>
    </message>
    <message>
        <source>Write entries as files</source>
        <translation>Einträge als Dateien schreiben</translation>
    </message>
    <message>
        <source>Write one asset in a common format</source>
        <translation>Ein Asset in einem gängigen Format schreiben</translation>
    </message>
    <message>
        <source>Write one pass of the loop</source>
        <translation>Einen Durchlauf der Schleife schreiben</translation>
    </message>
    <message>
        <source>Write only this tile layer</source>
        <translation>Nur diese Kachelebene schreiben</translation>
    </message>
    <message>
        <source>Write only what differs from the base, for the game to load over it</source>
        <translation>Nur schreiben, was von der Basis abweicht, damit das Spiel es darüber lädt</translation>
    </message>
    <message>
        <source>Write out what is inherited from tiles and classes</source>
        <translation>Ausschreiben, was von Kacheln und Klassen geerbt wird</translation>
    </message>
    <message>
        <source>Write the walls, occluders and warps of all maps as data for the game</source>
        <translation>Wände, Schattenwerfer und Warps aller Karten als Daten für das Spiel schreiben</translation>
    </message>
    <message>
        <source>Writes the file for the game again, where it went the last time.</source>
        <translation>Schreibt die Datei für das Spiel erneut an ihr letztes Ziel.</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>XML entities are not allowed in a map</source>
        <translation>XML-Entitäten sind in einer Karte nicht erlaubt</translation>
    </message>
    <message>
        <source>XNB data</source>
        <translation>XNB-Daten</translation>
    </message>
    <message>
        <source>XNB for the Xbox 360, which is not supported</source>
        <translation>XNB für die Xbox 360, das nicht unterstützt wird</translation>
    </message>
    <message>
        <source>XNB of the type %1, which is not supported</source>
        <translation>XNB des Typs %1, der nicht unterstützt wird</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Ja oder nein</translation>
    </message>
    <message>
        <source>You died. F5 plays again.</source>
        <translation>Sie sind gestorben. F5 startet erneut.</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Ihr Bild</translation>
    </message>
    <message>
        <source>ZIP</source>
        <translation>ZIP</translation>
    </message>
    <message>
        <source>Zero crossings</source>
        <translation>Nulldurchgänge</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in and paint on any tile: all its copies follow. The right button erases, and Ctrl picks a colour.</source>
        <translation>Hineinzoomen und auf einer Kachel malen: alle ihre Kopien folgen. Die rechte Taste radiert, und Strg nimmt eine Farbe auf.</translation>
    </message>
    <message>
        <source>a .png or .csv file, unless --json is given</source>
        <translation>eine .png- oder .csv-Datei (außer mit --json)</translation>
    </message>
    <message>
        <source>a CSV file holds one tile layer</source>
        <translation>eine CSV-Datei enthält eine Kachelebene</translation>
    </message>
    <message>
        <source>a Fez PAK needs at least one entry</source>
        <translation>ein Fez PAK braucht mindestens einen Eintrag</translation>
    </message>
    <message>
        <source>a GIF has at most 65535 pixels along a side</source>
        <translation>ein GIF hat höchstens 65535 Pixel pro Seite</translation>
    </message>
    <message>
        <source>a Godot pack states its engine&apos;s version, so it can be written only from one of the game&apos;s</source>
        <translation>ein Godot-Paket nennt die Version seiner Engine und kann daher nur aus einem des Spiels geschrieben werden</translation>
    </message>
    <message>
        <source>a body of %1 x %2 cells</source>
        <translation>einen Körper von %1 x %2 Zellen</translation>
    </message>
    <message>
        <source>a body of %1 x %2 pixels</source>
        <translation>einen Körper von %1 x %2 Pixeln</translation>
    </message>
    <message>
        <source>a cell and a radius of 0 or more, such as 4,7,8</source>
        <translation>eine Zelle mit einem Radius ab 0 wie 4,7,8</translation>
    </message>
    <message>
        <source>a cell such as 4,7</source>
        <translation>eine Zelle wie 4,7</translation>
    </message>
    <message>
        <source>a chunk lies outside the map, which is not infinite</source>
        <translation>ein Chunk liegt außerhalb der Karte, die nicht unendlich ist</translation>
    </message>
    <message numerus="yes">
        <source>a chunk of layer &quot;%1&quot; has %2 cells, but its size is %3 x %4</source>
        <translation>
            <numerusform>ein Chunk der Ebene &quot;%1&quot; hat %2 Zelle, aber die Größe %3 x %4</numerusform>
            <numerusform>ein Chunk der Ebene &quot;%1&quot; hat %2 Zellen, aber die Größe %3 x %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a chunk of layer &quot;%1&quot; has more than %2 cells, but its size is %3 x %4</source>
        <translation>
            <numerusform>ein Chunk der Ebene &quot;%1&quot; hat mehr als %2 Zelle, aber die Größe %3 x %4</numerusform>
            <numerusform>ein Chunk der Ebene &quot;%1&quot; hat mehr als %2 Zellen, aber die Größe %3 x %4</numerusform>
        </translation>
    </message>
    <message>
        <source>a closing quote</source>
        <translation>ein schließendes Anführungszeichen</translation>
    </message>
    <message>
        <source>a colon</source>
        <translation>ein Doppelpunkt</translation>
    </message>
    <message>
        <source>a colour such as #ff8800</source>
        <translation>eine Farbe wie #ff8800</translation>
    </message>
    <message>
        <source>a colour such as #ffc47a</source>
        <translation>eine Farbe wie #ffc47a</translation>
    </message>
    <message>
        <source>a colour such as #ffd080</source>
        <translation>eine Farbe wie #ffd080</translation>
    </message>
    <message>
        <source>a comma is missing between two cells</source>
        <translation>zwischen zwei Zellen fehlt ein Komma</translation>
    </message>
    <message>
        <source>a comma or %1</source>
        <translation>ein Komma oder %1</translation>
    </message>
    <message>
        <source>a file whose name ends with %1</source>
        <translation>eine Datei, deren Name auf %1 endet</translation>
    </message>
    <message>
        <source>a flat has 4096 bytes, not %1</source>
        <translation>ein Flat hat 4096 Bytes, nicht %1</translation>
    </message>
    <message>
        <source>a fog sheet must be an image of 17 tiles in one row; Export Fog Sheet gives one to start from</source>
        <translation>ein Nebel-Sheet muss ein Bild mit 17 Kacheln in einer Reihe sein; &quot;Nebel-Sheet exportieren&quot; liefert eines als Ausgangspunkt</translation>
    </message>
    <message>
        <source>a format whose plugin is installed</source>
        <translation>ein Format mit installiertem Plugin</translation>
    </message>
    <message>
        <source>a grid that is not orthogonal</source>
        <translation>ein Raster, das nicht orthogonal ist</translation>
    </message>
    <message>
        <source>a key in double quotes</source>
        <translation>ein Schlüssel in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>a level cannot be read: %1</source>
        <translation>ein Level kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>a list of at most %1</source>
        <translation>eine Liste mit höchstens %1 Einträgen</translation>
    </message>
    <message>
        <source>a map has at least one cell</source>
        <translation>eine Karte hat mindestens eine Zelle</translation>
    </message>
    <message>
        <source>a map needs at least one cell</source>
        <translation>eine Karte braucht mindestens eine Zelle</translation>
    </message>
    <message>
        <source>a mask has from 1 to %1 cells along a side</source>
        <translation>eine Maske hat 1 bis %1 Zellen pro Seite</translation>
    </message>
    <message>
        <source>a merge conflict is still marked here</source>
        <translation>hier ist noch ein Merge-Konflikt markiert</translation>
    </message>
    <message>
        <source>a name in a Quake PAK has at most %1 bytes</source>
        <translation>ein Name in einem Quake PAK hat höchstens %1 Bytes</translation>
    </message>
    <message>
        <source>a name in a WAD has up to 8 letters</source>
        <translation>ein Name in einer WAD hat bis zu 8 Zeichen</translation>
    </message>
    <message>
        <source>a name in a WAD has up to 8 letters, and no extension but .lmp; a picture or a sound has to be converted, in place of a lump</source>
        <translation>ein Name in einem WAD hat bis zu 8 Zeichen und keine Endung außer .lmp; ein Bild oder Klang muss anstelle eines Lumps umgewandelt werden</translation>
    </message>
    <message>
        <source>a name is past the limit of %1 bytes</source>
        <translation>ein Name überschreitet die Grenze von %1 Bytes</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a number above 0, such as 0.5</source>
        <translation>eine Zahl über 0 wie 0.5</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2, with a dot for decimals</source>
        <translation>eine Zahl von %1 bis %2, mit Punkt als Dezimalzeichen</translation>
    </message>
    <message>
        <source>a number of cells, 0 or more</source>
        <translation>eine Zellenzahl ab 0</translation>
    </message>
    <message>
        <source>a number, with a dot before its decimals</source>
        <translation>eine Zahl mit Punkt als Dezimalzeichen</translation>
    </message>
    <message>
        <source>a palette has from 2 to %1 colours, and this has %2</source>
        <translation>eine Palette hat 2 bis %1 Farben, diese hat %2</translation>
    </message>
    <message>
        <source>a parameter and its value, such as hue=0.3</source>
        <translation>ein Parameter mit Wert wie hue=0.3</translation>
    </message>
    <message numerus="yes">
        <source>a patch cannot take an entry away, so the game still finds the %n that you removed or renamed</source>
        <translation>
            <numerusform>ein Patch kann keinen Eintrag wegnehmen, daher findet das Spiel den %n entfernten oder umbenannten weiterhin</numerusform>
            <numerusform>ein Patch kann keinen Eintrag wegnehmen, daher findet das Spiel die %n entfernten oder umbenannten weiterhin</numerusform>
        </translation>
    </message>
    <message>
        <source>a picture of %1 x %2 pixels is past the limit of %3; choose a smaller scale</source>
        <translation>ein Bild mit %1 x %2 Pixeln überschreitet die Grenze von %3; wählen Sie einen kleineren Maßstab</translation>
    </message>
    <message>
        <source>a pixel has a colour that its palette lacks</source>
        <translation>ein Pixel hat eine Farbe, die in seiner Palette fehlt</translation>
    </message>
    <message>
        <source>a point such as 4.5,7.5</source>
        <translation>ein Punkt wie 4.5,7.5</translation>
    </message>
    <message>
        <source>a sheet has room for at most %1 of these sprites</source>
        <translation>ein Bogen hat Platz für höchstens %1 dieser Sprites</translation>
    </message>
    <message>
        <source>a spreadsheet would take a tile&apos;s name for a formula</source>
        <translation>eine Tabellenkalkulation würde den Namen einer Kachel für eine Formel halten</translation>
    </message>
    <message>
        <source>a template cannot be an instance of a template</source>
        <translation>eine Vorlage kann keine Instanz einer Vorlage sein</translation>
    </message>
    <message>
        <source>a template cannot be read: %1</source>
        <translation>eine Vorlage kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>ein Text</translation>
    </message>
    <message>
        <source>a text that is not empty</source>
        <translation>ein Text, der nicht leer ist</translation>
    </message>
    <message numerus="yes">
        <source>a texture of %1 x %2 needs %3 bytes, but has %4</source>
        <translation>
            <numerusform>eine Textur mit %1 x %2 braucht %3 Byte, hat aber %4</numerusform>
            <numerusform>eine Textur mit %1 x %2 braucht %3 Bytes, hat aber %4</numerusform>
        </translation>
    </message>
    <message>
        <source>a tile is from &quot;%1&quot;, which is not among the map&apos;s tilesets</source>
        <translation>eine Kachel stammt aus „%1“, das nicht zu den Kachelsets der Karte gehört</translation>
    </message>
    <message>
        <source>a tile that is written by its name loses its flips</source>
        <translation>eine Kachel, die mit ihrem Namen geschrieben wird, verliert ihre Spiegelungen</translation>
    </message>
    <message>
        <source>a tile whose animation begins with another</source>
        <translation>eine Kachel, deren Animation mit einer anderen beginnt</translation>
    </message>
    <message>
        <source>a tile&apos;s terrain is eight of the set&apos;s colours</source>
        <translation>das Terrain einer Kachel besteht aus acht Farben des Satzes</translation>
    </message>
    <message>
        <source>a tilemap&apos;s tiles are not in the file</source>
        <translation>die Kacheln einer Tilemap liegen nicht in der Datei</translation>
    </message>
    <message>
        <source>a tileset and one of its tile ids, such as cave.tsx:12</source>
        <translation>ein Kachelsatz mit einer seiner Kachel-IDs wie cave.tsx:12</translation>
    </message>
    <message>
        <source>a tileset cannot be read: %1</source>
        <translation>ein Kachelsatz kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>a triangle names a vertex that does not exist</source>
        <translation>ein Dreieck nennt einen Eckpunkt, der nicht existiert</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>a vertex is not a number</source>
        <translation>ein Eckpunkt ist keine Zahl</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a world with patterns has to stay in the folder of its maps</source>
        <translation>eine Welt mit Mustern muss im Ordner ihrer Karten bleiben</translation>
    </message>
    <message>
        <source>all frames together are past the limit of %1 pixels</source>
        <translation>alle Frames zusammen überschreiten die Grenze von %1 Pixeln</translation>
    </message>
    <message>
        <source>all of it</source>
        <translation>ganz</translation>
    </message>
    <message>
        <source>an element is past the limit of %1 attributes</source>
        <translation>ein Element überschreitet die Grenze von %1 Attributen</translation>
    </message>
    <message>
        <source>an escape such as \\ after the backslash</source>
        <translation>eine Escape-Sequenz wie \\ nach dem Backslash</translation>
    </message>
    <message>
        <source>an image cannot be read: %1</source>
        <translation>ein Bild kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>an image that is embedded in the file</source>
        <translation>ein in die Datei eingebettetes Bild</translation>
    </message>
    <message>
        <source>an infinite map has no size to change</source>
        <translation>eine unendliche Karte hat keine Größe, die sich ändern ließe</translation>
    </message>
    <message>
        <source>an integer grid has too many values</source>
        <translation>ein Ganzzahlraster hat zu viele Werte</translation>
    </message>
    <message>
        <source>an option of the classic style</source>
        <translation>eine Option des klassischen Stils</translation>
    </message>
    <message>
        <source>an option of the style %1</source>
        <translation>eine Option des Stils %1</translation>
    </message>
    <message>
        <source>and %1 more; the command line lists them all</source>
        <translation>und %1 weitere; die Kommandozeile listet alle auf</translation>
    </message>
    <message>
        <source>another element follows the end of the file&apos;s content</source>
        <translation>auf das Ende des Dateiinhalts folgt ein weiteres Element</translation>
    </message>
    <message>
        <source>another entry is named &quot;%1&quot;</source>
        <translation>ein anderer Eintrag heißt „%1“</translation>
    </message>
    <message>
        <source>auto-layer rules are left out, and the tiles that they placed are kept: %1</source>
        <translation>Auto-Layer-Regeln werden ausgelassen, und die von ihnen gesetzten Kacheln bleiben: %1</translation>
    </message>
    <message>
        <source>backgrounds that LDtk could not place are left out: %1</source>
        <translation>Hintergründe, die LDtk nicht platzieren konnte, werden ausgelassen: %1</translation>
    </message>
    <message>
        <source>blocked, by the built-in guesses</source>
        <translation>blockiert, nach den eingebauten Annahmen</translation>
    </message>
    <message>
        <source>both sides added a map of this name, and the two differ</source>
        <translation>beide Seiten haben eine Karte dieses Namens hinzugefügt, und die beiden unterscheiden sich</translation>
    </message>
    <message>
        <source>both sides have changed it or its image, and its tiles have moved</source>
        <translation>beide Seiten haben ihn oder sein Bild geändert, und seine Kacheln wurden verschoben</translation>
    </message>
    <message>
        <source>can be the effect only of something from 1 to %1 pixels wide and high</source>
        <translation>kann nur der Effekt von etwas sein, das 1 bis %1 Pixel breit und hoch ist</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>cannot be made</source>
        <translation>kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>cannot be removed: %1</source>
        <translation>kann nicht entfernt werden: %1</translation>
    </message>
    <message>
        <source>cannot be saved while it is missing or damaged</source>
        <translation>kann nicht gespeichert werden, solange sie fehlt oder beschädigt ist</translation>
    </message>
    <message>
        <source>cannot be used with --output, --record or --replay</source>
        <translation>ist nicht zusammen mit --output, --record oder --replay möglich</translation>
    </message>
    <message>
        <source>cannot be written, so unsaved work is not safe from a crash</source>
        <translation>ist nicht beschreibbar, daher ist ungespeicherte Arbeit nicht vor einem Absturz geschützt</translation>
    </message>
    <message>
        <source>cannot be written: &quot;%1&quot; is a file or a symbolic link, not a folder</source>
        <translation>kann nicht geschrieben werden: &quot;%1&quot; ist eine Datei oder ein symbolischer Link, kein Ordner</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>changed %1</source>
        <translation>%1 geändert</translation>
    </message>
    <message>
        <source>class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>classes and colours</source>
        <translation>Klassen und Farben</translation>
    </message>
    <message>
        <source>collision shapes</source>
        <translation>Kollisionsformen</translation>
    </message>
    <message>
        <source>column %1 of the picture does not end</source>
        <translation>Spalte %1 des Bildes endet nicht</translation>
    </message>
    <message>
        <source>column %1 of the picture lies inside its header</source>
        <translation>Spalte %1 des Bildes liegt in seinem Header</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>comments and unknown data</source>
        <translation>Kommentare und unbekannte Daten</translation>
    </message>
    <message>
        <source>conflict: %1</source>
        <translation>Konflikt: %1</translation>
    </message>
    <message>
        <source>control characters in a text</source>
        <translation>Steuerzeichen in einem Text</translation>
    </message>
    <message>
        <source>converted %1</source>
        <translation>umgewandelt %1</translation>
    </message>
    <message>
        <source>crashed; look for a bad pointer or index, a division by zero, or too much memory</source>
        <translation>ist abgestürzt; suchen Sie nach einem ungültigen Zeiger oder Index, einer Division durch null oder zu hohem Speicherbedarf</translation>
    </message>
    <message>
        <source>creature by default</source>
        <translation>Standard: creature</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>abgeschnitten</translation>
    </message>
    <message>
        <source>decided by a property or a choice in the map itself</source>
        <translation>durch eine Eigenschaft oder eine Wahl in der Karte selbst entschieden</translation>
    </message>
    <message>
        <source>degrees clockwise from east</source>
        <translation>ein Winkel in Grad, im Uhrzeigersinn ab Osten</translation>
    </message>
    <message>
        <source>enum</source>
        <translation>Enum</translation>
    </message>
    <message>
        <source>error: %1
Add --help to see the options and an example.
</source>
        <translation>Fehler: %1
Mit --help sehen Sie die Optionen und ein Beispiel.
</translation>
    </message>
    <message>
        <source>every way to this map from the start has a lock whose key cannot be had</source>
        <translation>jeder Weg vom Start zu dieser Karte hat ein Schloss, dessen Schlüssel nicht zu haben ist</translation>
    </message>
    <message>
        <source>expected %1 of the signs %2</source>
        <translation>%1 der Zeichen %2 erwartet</translation>
    </message>
    <message>
        <source>expected a bucket, a map, its width and height, two cells, and a length with a dot</source>
        <translation>erwartet werden ein Bucket, eine Karte, ihre Breite und Höhe, zwei Zellen und eine Länge mit Dezimalpunkt</translation>
    </message>
    <message>
        <source>expected a colour such as 3c82e6, or a file that begins with &quot;GIMP Palette&quot;</source>
        <translation>erwartet wird eine Farbe wie 3c82e6 oder eine Datei, die mit &quot;GIMP Palette&quot; beginnt</translation>
    </message>
    <message>
        <source>expected a subcommand: %1</source>
        <translation>Unterbefehl erwartet: %1</translation>
    </message>
    <message>
        <source>expected red, green and blue, each from 0 to 255</source>
        <translation>Rot, Grün und Blau erwartet, jeweils von 0 bis 255</translation>
    </message>
    <message>
        <source>extracted as it is: %1</source>
        <translation>unverändert entpackt: %1</translation>
    </message>
    <message>
        <source>fields that refer to an entity that the project lacks are empty: %1</source>
        <translation>Felder, die auf eine im Projekt fehlende Entität verweisen, sind leer: %1</translation>
    </message>
    <message>
        <source>files that were changed to follow, and staged: %1. Look at them, and then commit.</source>
        <translation>angepasste und vorgemerkte Dateien: %1. Sehen Sie sie an und committen Sie dann.</translation>
    </message>
    <message>
        <source>flipped and turned tiles</source>
        <translation>gespiegelte und gedrehte Kacheln</translation>
    </message>
    <message>
        <source>frame %1 is damaged</source>
        <translation>Frame %1 ist beschädigt</translation>
    </message>
    <message>
        <source>frame %1 lies outside the image, or is too large</source>
        <translation>Frame %1 liegt außerhalb des Bildes oder ist zu groß</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 bis %2</translation>
    </message>
    <message>
        <source>from %1,%2 the exit can no longer be reached</source>
        <translation>von %1,%2 aus ist der Ausgang nicht mehr erreichbar</translation>
    </message>
    <message>
        <source>from 1 to %1 sounds</source>
        <translation>eine Liste von 1 bis %1 Sounds</translation>
    </message>
    <message>
        <source>from the template</source>
        <translation>aus der Vorlage</translation>
    </message>
    <message>
        <source>gid %1 is in none of the map&apos;s tilesets</source>
        <translation>die GID %1 kommt in keinem Kachelsatz der Karte vor</translation>
    </message>
    <message>
        <source>git cannot tell which tilesets and images this merge leaves; that needs git 2.38 or later</source>
        <translation>git kann nicht sagen, welche Kachelsätze und Bilder diese Zusammenführung ergibt; dafür ist git 2.38 oder neuer nötig</translation>
    </message>
    <message>
        <source>git now compares and merges maps here. Commit %1, and run this once in each clone.</source>
        <translation>git vergleicht hier nun Karten und führt sie zusammen. Committen Sie %1 und führen Sie dies in jedem Klon einmal aus.</translation>
    </message>
    <message>
        <source>groups of layers</source>
        <translation>Gruppen von Ebenen</translation>
    </message>
    <message>
        <source>has a warp to that map, but cannot be written</source>
        <translation>hat einen Übergang zu dieser Karte, kann aber nicht geschrieben werden</translation>
    </message>
    <message>
        <source>has changed meanwhile</source>
        <translation>hat sich inzwischen geändert</translation>
    </message>
    <message>
        <source>has changed meanwhile, so no file was touched</source>
        <translation>wurde inzwischen geändert, daher blieben alle Dateien unberührt</translation>
    </message>
    <message>
        <source>has changed while the extension ran, so nothing was done</source>
        <translation>hat sich geändert, während die Erweiterung lief; daher geschah nichts</translation>
    </message>
    <message>
        <source>has changes that are not in the archive&apos;s file yet; save the archive first</source>
        <translation>hat Änderungen, die noch nicht in der Datei des Archivs stehen; speichern Sie zuerst das Archiv</translation>
    </message>
    <message>
        <source>has conflicts</source>
        <translation>hat Konflikte</translation>
    </message>
    <message>
        <source>has no automapping rules: put a rules.txt beside it, with one rule map on each line</source>
        <translation>hat keine Automapping-Regeln: legen Sie eine rules.txt mit einer Regelkarte pro Zeile daneben</translation>
    </message>
    <message>
        <source>has no free place in this window, and will be offered again at the next start</source>
        <translation>hat in diesem Fenster keinen freien Platz und wird beim nächsten Start erneut angeboten</translation>
    </message>
    <message>
        <source>has no function unsigned pixel(int x, int y, int width, int height, float time)</source>
        <translation>hat keine Funktion unsigned pixel(int x, int y, int width, int height, float time)</translation>
    </message>
    <message>
        <source>has no maps</source>
        <translation>enthält keine Karten</translation>
    </message>
    <message>
        <source>has no parameter &quot;%1&quot;</source>
        <translation>hat keinen Parameter &quot;%1&quot;</translation>
    </message>
    <message>
        <source>has no snapshot &quot;%1&quot;</source>
        <translation>hat keinen Snapshot &quot;%1&quot;</translation>
    </message>
    <message>
        <source>has to follow tiles or files that the other side has moved, but has changes that are not staged</source>
        <translation>muss Kacheln oder Dateien folgen, die die andere Seite verschoben hat, hat aber nicht vorgemerkte Änderungen</translation>
    </message>
    <message>
        <source>has version %1 of its format, and needs a newer Tilewright</source>
        <translation>hat die Formatversion %1 und braucht ein neueres Tilewright</translation>
    </message>
    <message>
        <source>holds no format plugins; install the program again</source>
        <translation>enthält keine Format-Plugins; installieren Sie das Programm erneut</translation>
    </message>
    <message>
        <source>holds no maps</source>
        <translation>enthält keine Karten</translation>
    </message>
    <message>
        <source>holds paths that would lead nowhere from another folder</source>
        <translation>enthält Pfade, die aus einem anderen Ordner ins Leere führen würden</translation>
    </message>
    <message>
        <source>image layers</source>
        <translation>Bildebenen</translation>
    </message>
    <message>
        <source>in its name</source>
        <translation>im Namen</translation>
    </message>
    <message>
        <source>in shades of grey, since its colours are in gfx/palette.lmp; open the game&apos;s pak0.pak too, or name it with --with</source>
        <translation>in Graustufen, da seine Farben in gfx/palette.lmp stehen; öffnen Sie auch die pak0.pak des Spiels, oder nennen Sie sie mit --with</translation>
    </message>
    <message>
        <source>is a folder, not a file</source>
        <translation>ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>is a map that needs itself as an image</source>
        <translation>ist eine Karte, die sich selbst als Bild braucht</translation>
    </message>
    <message>
        <source>is a plugin for another version</source>
        <translation>ist ein Plugin für eine andere Version</translation>
    </message>
    <message>
        <source>is a recording; open its map first</source>
        <translation>ist eine Aufzeichnung; öffnen Sie zuerst ihre Karte</translation>
    </message>
    <message>
        <source>is a template, not a map</source>
        <translation>ist eine Vorlage, keine Karte</translation>
    </message>
    <message>
        <source>is a tileset, not a map</source>
        <translation>ist ein Kachelsatz, keine Karte</translation>
    </message>
    <message>
        <source>is cut short before any of the work in it</source>
        <translation>bricht ab, bevor die Arbeit darin beginnt</translation>
    </message>
    <message>
        <source>is damaged: %1</source>
        <translation>ist beschädigt: %1</translation>
    </message>
    <message>
        <source>is in this world already</source>
        <translation>ist schon in dieser Welt</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 GiB</source>
        <translation>überschreitet die Grenze von %1 GiB</translation>
    </message>
    <message>
        <source>is larger than the limit of 1 MiB</source>
        <translation>überschreitet die Grenze von 1 MiB</translation>
    </message>
    <message>
        <source>is larger than the limit of 8 MiB</source>
        <translation>ist größer als die Grenze von 8 MiB</translation>
    </message>
    <message>
        <source>is longer than the limit of a day</source>
        <translation>überschreitet die Grenze von einem Tag</translation>
    </message>
    <message>
        <source>is no longer among the map&apos;s tilesets</source>
        <translation>gehört nicht mehr zu den Kachelsätzen der Karte</translation>
    </message>
    <message>
        <source>is no still PNG of up to 8 bits, and would lose something if it were written back. Open it in another editor, or save a copy as PNG</source>
        <translation>ist kein unbewegtes PNG mit bis zu 8 Bit und verlöre beim Zurückschreiben etwas. In einem anderen Editor öffnen oder eine Kopie als PNG speichern</translation>
    </message>
    <message>
        <source>is not a JSON object</source>
        <translation>ist kein JSON-Objekt</translation>
    </message>
    <message>
        <source>is not a classic invader: no colour in it has the shape that it stands for</source>
        <translation>ist kein klassischer Invader: keine Farbe darin hat die Form, für die sie steht</translation>
    </message>
    <message>
        <source>is not a file of the format &quot;%1&quot;</source>
        <translation>ist keine Datei des Formats &quot;%1&quot;</translation>
    </message>
    <message>
        <source>is not a folder</source>
        <translation>ist kein Ordner</translation>
    </message>
    <message>
        <source>is not a map in a known format (%1)</source>
        <translation>ist keine Karte in einem bekannten Format (%1)</translation>
    </message>
    <message>
        <source>is not a recovery file</source>
        <translation>ist keine Wiederherstellungsdatei</translation>
    </message>
    <message>
        <source>is not a regular file</source>
        <translation>ist keine reguläre Datei</translation>
    </message>
    <message>
        <source>is not a rule map: it needs layers named like input_Ground and output_Ground</source>
        <translation>ist keine Regelkarte: Ebenen mit Namen wie input_Ground und output_Ground sind nötig</translation>
    </message>
    <message>
        <source>is not a template</source>
        <translation>ist keine Vorlage</translation>
    </message>
    <message>
        <source>is not a tileset</source>
        <translation>ist kein Kachelsatz</translation>
    </message>
    <message>
        <source>is not a whole LDtk project; for a level, open its .ldtk file</source>
        <translation>ist kein vollständiges LDtk-Projekt; öffnen Sie für ein Level dessen .ldtk-Datei</translation>
    </message>
    <message>
        <source>is not an Aseprite sheet: it needs &quot;frames&quot; and &quot;meta&quot; with an &quot;image&quot;</source>
        <translation>ist kein Aseprite-Sheet: &quot;frames&quot; und &quot;meta&quot; mit einem &quot;image&quot; sind nötig</translation>
    </message>
    <message>
        <source>is not an LDtk level</source>
        <translation>ist kein LDtk-Level</translation>
    </message>
    <message>
        <source>is not an archive in a known format (%1)</source>
        <translation>ist kein Archiv in einem bekannten Format (%1)</translation>
    </message>
    <message>
        <source>is not an asset in a known format</source>
        <translation>ist kein Asset in einem bekannten Format</translation>
    </message>
    <message>
        <source>is not an image in a known format</source>
        <translation>ist kein Bild in einem bekannten Format</translation>
    </message>
    <message>
        <source>is not in UTF-8; extract it, and edit it in another program</source>
        <translation>ist nicht in UTF-8; entpacken Sie es und bearbeiten Sie es in einem anderen Programm</translation>
    </message>
    <message>
        <source>is not in a git repository</source>
        <translation>liegt in keinem git-Repository</translation>
    </message>
    <message>
        <source>is not valid JSON: %1</source>
        <translation>ist kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>is of the type &quot;%1&quot;, which a .%2 file cannot stand in for</source>
        <translation>hat den Typ „%1“, für den eine .%2-Datei nicht stehen kann</translation>
    </message>
    <message>
        <source>is open in another tab</source>
        <translation>ist in einem anderen Tab geöffnet</translation>
    </message>
    <message>
        <source>is past the limit of %1 maps in one image</source>
        <translation>überschreitet die Grenze von %1 Karten in einem Bild</translation>
    </message>
    <message>
        <source>is there already</source>
        <translation>ist schon vorhanden</translation>
    </message>
    <message>
        <source>is there already, and may hold your corrections; --overwrite replaces it</source>
        <translation>ist schon vorhanden und kann eigene Korrekturen enthalten; --overwrite ersetzt es</translation>
    </message>
    <message numerus="yes">
        <source>it begins like a Fez PAK, but %1 bytes follow its last record</source>
        <translation>
            <numerusform>beginnt wie ein Fez PAK, aber auf den letzten Datensatz folgt %1 Byte</numerusform>
            <numerusform>beginnt wie ein Fez PAK, aber auf den letzten Datensatz folgen %1 Bytes</numerusform>
        </translation>
    </message>
    <message>
        <source>it begins like a Fez PAK, but record %1 has no name</source>
        <translation>beginnt wie ein Fez PAK, aber Datensatz %1 hat keinen Namen</translation>
    </message>
    <message>
        <source>it chains sounds of different rates or channels</source>
        <translation>verkettet Sounds mit verschiedenen Abtastraten oder Kanälen</translation>
    </message>
    <message>
        <source>it changes a layer that the map does not have</source>
        <translation>sie ändert eine Ebene, die die Karte nicht hat</translation>
    </message>
    <message numerus="yes">
        <source>it claims %1 entries, but its directory has %2</source>
        <translation>
            <numerusform>gibt %1 Eintrag an, das Verzeichnis hat aber %2</numerusform>
            <numerusform>gibt %1 Einträge an, das Verzeichnis hat aber %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it claims %1 entries, which cannot fit into the %2 bytes that follow; the file is cut short or damaged</source>
        <translation>
            <numerusform>gibt %1 Eintrag an, der nicht in die folgenden %2 Bytes passt; die Datei ist unvollständig oder beschädigt</numerusform>
            <numerusform>gibt %1 Einträge an, die nicht in die folgenden %2 Bytes passen; die Datei ist unvollständig oder beschädigt</numerusform>
        </translation>
    </message>
    <message>
        <source>it ends inside record %1 of %2, &quot;%3&quot;; the file is cut short or damaged</source>
        <translation>endet mitten in Datensatz %1 von %2, &quot;%3&quot;; die Datei ist unvollständig oder beschädigt</translation>
    </message>
    <message>
        <source>it has %1 channels, and only mono and stereo are mixed</source>
        <translation>hat %1 Kanäle, gemischt werden aber nur Mono und Stereo</translation>
    </message>
    <message>
        <source>it has %1 x %2 pixels, but each of up to 64 blocks must have %3 x %4</source>
        <translation>es hat %1 x %2 Pixel, aber jeder von bis zu 64 Blöcken muss %3 x %4 haben</translation>
    </message>
    <message>
        <source>it has %1 x %2 pixels, but two tiles side by side have %3 x %4</source>
        <translation>es hat %1 x %2 Pixel, aber zwei Kacheln nebeneinander haben %3 x %4</translation>
    </message>
    <message>
        <source>it has changed since it was opened</source>
        <translation>wurde seit dem Öffnen geändert</translation>
    </message>
    <message>
        <source>it has no opaque pixels to take colours from</source>
        <translation>es hat keine deckenden Pixel, aus denen sich Farben nehmen ließen</translation>
    </message>
    <message>
        <source>it holds a value of type %1, which is not supported</source>
        <translation>es enthält einen Wert vom Typ %1, der nicht unterstützt wird</translation>
    </message>
    <message>
        <source>it holds no object</source>
        <translation>enthält kein Objekt</translation>
    </message>
    <message>
        <source>it holds no sound</source>
        <translation>enthält keinen Sound</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es ist ein Ordner</translation>
    </message>
    <message>
        <source>it is a patch to a file in another pack</source>
        <translation>ist ein Patch für eine Datei in einem anderen Paket</translation>
    </message>
    <message>
        <source>it is a sparse bundle, which lists files that lie elsewhere</source>
        <translation>ist ein Sparse Bundle, das anderswo liegende Dateien auflistet</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>it is encrypted</source>
        <translation>ist verschlüsselt</translation>
    </message>
    <message>
        <source>it is hidden, or in a hidden folder</source>
        <translation>die Datei ist versteckt oder in einem versteckten Ordner</translation>
    </message>
    <message>
        <source>it is longer than the limit of 24 hours</source>
        <translation>überschreitet die Grenze von 24 Stunden</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>die Datei fehlt</translation>
    </message>
    <message>
        <source>it is not Ogg Vorbis, or its headers are damaged</source>
        <translation>ist kein Ogg Vorbis, oder die Header sind beschädigt</translation>
    </message>
    <message>
        <source>it is not a DCL stream</source>
        <translation>ist kein DCL-Stream</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>es ist keine reguläre Datei</translation>
    </message>
    <message>
        <source>it is not a sound in a known format</source>
        <translation>ist kein Sound in einem bekannten Format</translation>
    </message>
    <message>
        <source>it is not a tBIN map</source>
        <translation>es ist keine tBIN-Karte</translation>
    </message>
    <message>
        <source>it is not in a format that can be read</source>
        <translation>es hat kein lesbares Format</translation>
    </message>
    <message>
        <source>it is one part of a split ZIP, which is not supported</source>
        <translation>ist ein Teil eines mehrteiligen ZIP, was nicht unterstützt wird</translation>
    </message>
    <message>
        <source>it is past the limit of %1 GiB for opening inside an archive; extract it first</source>
        <translation>überschreitet die Grenze von %1 GiB für das Öffnen innerhalb eines Archivs; bitte zuerst entpacken</translation>
    </message>
    <message>
        <source>it is past the limit of %1 MiB for converting</source>
        <translation>es überschreitet die Grenze von %1 MiB für das Umwandeln</translation>
    </message>
    <message>
        <source>it is past the limit of %1 entries</source>
        <translation>überschreitet die Grenze von %1 Einträgen</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>it is seen from the side, and the player has neither figures in pixels, with a gravity, nor a jump_height in cells</source>
        <translation>sie wird von der Seite gesehen, und der Spieler hat weder Werte in Pixeln mit gravity noch eine jump_height in Zellen</translation>
    </message>
    <message>
        <source>it lies in %1: %2</source>
        <translation>liegt in %1: %2</translation>
    </message>
    <message>
        <source>it lies outside the project</source>
        <translation>die Datei liegt außerhalb des Projekts</translation>
    </message>
    <message>
        <source>it needs the lump %1, which is not here</source>
        <translation>es braucht den Lump %1, der hier fehlt</translation>
    </message>
    <message>
        <source>it only marks a file that this patch removes</source>
        <translation>markiert nur eine Datei, die dieser Patch entfernt</translation>
    </message>
    <message>
        <source>it plays for longer than the limit of %1 minutes</source>
        <translation>es spielt länger als die Grenze von %1 Minuten</translation>
    </message>
    <message numerus="yes">
        <source>it states %1 bytes, but has %2; the file is cut short or damaged</source>
        <translation>
            <numerusform>gibt %1 Byte an, hat aber %2; die Datei ist unvollständig oder beschädigt</numerusform>
            <numerusform>gibt %1 Bytes an, hat aber %2; die Datei ist unvollständig oder beschädigt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it unpacks to %1 bytes, not to its stated %2</source>
        <translation>
            <numerusform>ergibt entpackt %1 Byte statt der angegebenen %2</numerusform>
            <numerusform>ergibt entpackt %1 Bytes statt der angegebenen %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it unpacks to more than its stated %1 bytes</source>
        <translation>
            <numerusform>ergibt entpackt mehr als das angegebene %1 Byte</numerusform>
            <numerusform>ergibt entpackt mehr als die angegebenen %1 Bytes</numerusform>
        </translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1 GiB</source>
        <translation>überschreitet entpackt die Grenze von %1 GiB</translation>
    </message>
    <message>
        <source>it would unpack to more than %1 times its own size</source>
        <translation>wäre entpackt mehr als %1-mal so groß</translation>
    </message>
    <message>
        <source>its DCL stream is cut short</source>
        <translation>der DCL-Stream ist unvollständig</translation>
    </message>
    <message>
        <source>its DCL stream refers to bytes before its start</source>
        <translation>der DCL-Stream verweist auf Bytes vor seinem Anfang</translation>
    </message>
    <message>
        <source>its backgrounds and entities repeat their pictures too often</source>
        <translation>seine Hintergründe und Entitäten wiederholen ihre Bilder zu oft</translation>
    </message>
    <message>
        <source>its checksum does not match; the data is damaged</source>
        <translation>die Prüfsumme stimmt nicht; die Daten sind beschädigt</translation>
    </message>
    <message>
        <source>its colours are in the palette PLAYPAL, which is not here; open the game&apos;s main WAD too, or name it with --with</source>
        <translation>die Farben stehen in der Palette PLAYPAL, die hier fehlt; öffnen Sie auch das Haupt-WAD des Spiels oder geben Sie es mit --with an</translation>
    </message>
    <message>
        <source>its compressed data ends early</source>
        <translation>die komprimierten Daten enden zu früh</translation>
    </message>
    <message>
        <source>its compressed data is damaged</source>
        <translation>die komprimierten Daten sind beschädigt</translation>
    </message>
    <message>
        <source>its compression method %1 is not supported</source>
        <translation>die Kompressionsmethode %1 wird nicht unterstützt</translation>
    </message>
    <message>
        <source>its data is not where the directory says</source>
        <translation>die Daten liegen nicht dort, wo das Verzeichnis sie angibt</translation>
    </message>
    <message>
        <source>its data lies past the end of the archive, which is cut short or damaged</source>
        <translation>die Daten liegen hinter dem Ende des Archivs, das unvollständig oder beschädigt ist</translation>
    </message>
    <message numerus="yes">
        <source>its directory has %1 bytes, which is not a multiple of %2</source>
        <translation>
            <numerusform>das Verzeichnis hat %1 Byte, was kein Vielfaches von %2 ist</numerusform>
            <numerusform>das Verzeichnis hat %1 Bytes, was kein Vielfaches von %2 ist</numerusform>
        </translation>
    </message>
    <message>
        <source>its directory is damaged at &quot;%1&quot;</source>
        <translation>das Verzeichnis ist bei &quot;%1&quot; beschädigt</translation>
    </message>
    <message>
        <source>its directory is damaged at entry %1</source>
        <translation>das Verzeichnis ist bei Eintrag %1 beschädigt</translation>
    </message>
    <message>
        <source>its directory lies past the end; the file is cut short or damaged</source>
        <translation>das Verzeichnis liegt hinter dem Ende; die Datei ist unvollständig oder beschädigt</translation>
    </message>
    <message>
        <source>its game&apos;s profile cannot be read</source>
        <translation>das Profil ihres Spiels ist nicht lesbar</translation>
    </message>
    <message>
        <source>its header is damaged</source>
        <translation>der Dateikopf ist beschädigt</translation>
    </message>
    <message>
        <source>its image has changed, and a version of it cannot be read</source>
        <translation>sein Bild hat sich geändert, und eine Version davon kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>its layers are past the limit of %1 cells</source>
        <translation>seine Ebenen überschreiten die Grenze von %1 Zellen</translation>
    </message>
    <message>
        <source>its name is not safe, so it was extracted as %1</source>
        <translation>der Name ist unsicher, daher als %1 entpackt</translation>
    </message>
    <message>
        <source>its name is taken, so it was extracted as %1</source>
        <translation>der Name ist vergeben, daher als %1 entpackt</translation>
    </message>
    <message>
        <source>its name is too long for this format</source>
        <translation>sein Name ist für dieses Format zu lang</translation>
    </message>
    <message>
        <source>its numbers do not tell the tilesets apart; give the tiles a property &quot;name&quot;</source>
        <translation>ihre Zahlen unterscheiden die Kachelsätze nicht; geben Sie den Kacheln eine Eigenschaft „name“</translation>
    </message>
    <message>
        <source>its rate is not between 100 and %1 Hz</source>
        <translation>die Abtastrate liegt nicht zwischen 100 und %1 Hz</translation>
    </message>
    <message>
        <source>its slices are left out</source>
        <translation>seine Slices werden ausgelassen</translation>
    </message>
    <message numerus="yes">
        <source>its sound is cut short after %n seconds</source>
        <translation>
            <numerusform>der Sound bricht nach %n Sekunde ab</numerusform>
            <numerusform>der Sound bricht nach %n Sekunden ab</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>its sound is damaged after %n seconds</source>
        <translation>
            <numerusform>der Sound ist nach %n Sekunde beschädigt</numerusform>
            <numerusform>der Sound ist nach %n Sekunden beschädigt</numerusform>
        </translation>
    </message>
    <message>
        <source>its tags have too many frames</source>
        <translation>seine Tags haben zu viele Bilder</translation>
    </message>
    <message>
        <source>its tiles have moved; Map &gt; Remap Tileset follows them</source>
        <translation>die Kacheln wurden verschoben; Karte &gt; Kachelsatz neu zuordnen folgt ihnen</translation>
    </message>
    <message>
        <source>its tilesets are past the limit of %1 tiles</source>
        <translation>die Kachelsätze überschreiten die Grenze von %1 Kacheln</translation>
    </message>
    <message>
        <source>json, tmx, lua, csv, or the name that an extension registers</source>
        <translation>json, tmx, lua, csv oder der Name, den eine Erweiterung anmeldet</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>behalten</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;</source>
        <translation>Ebene &quot;%1&quot;</translation>
    </message>
    <message numerus="yes">
        <source>layer &quot;%1&quot; has %2 cells, but its size is %3 x %4</source>
        <translation>
            <numerusform>Ebene &quot;%1&quot; hat %2 Zelle, aber die Größe %3 x %4</numerusform>
            <numerusform>Ebene &quot;%1&quot; hat %2 Zellen, aber die Größe %3 x %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>layer &quot;%1&quot; has more than %2 cells, but its size is %3 x %4</source>
        <translation>
            <numerusform>Ebene &quot;%1&quot; hat mehr als %2 Zelle, aber die Größe %3 x %4</numerusform>
            <numerusform>Ebene &quot;%1&quot; hat mehr als %2 Zellen, aber die Größe %3 x %4</numerusform>
        </translation>
    </message>
    <message>
        <source>layer &quot;%1&quot; is ignored: its name is not like input_Ground, inputnot_Ground, output_Ground or rule_options</source>
        <translation>die Ebene &quot;%1&quot; wird ignoriert: Ihr Name ist nicht wie input_Ground, inputnot_Ground, output_Ground oder rule_options</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot; is locked, so rules without IgnoreLock left it alone</source>
        <translation>die Ebene &quot;%1&quot; ist gesperrt, daher ließen Regeln ohne IgnoreLock sie unverändert</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot; must be a tile layer</source>
        <translation>die Ebene &quot;%1&quot; muss eine Kachelebene sein</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot; must be an object layer</source>
        <translation>die Ebene &quot;%1&quot; muss eine Objektebene sein</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot; needs a name like input_Ground or output_Ground, or one that begins with // to be left out</source>
        <translation>die Ebene &quot;%1&quot; braucht einen Namen wie input_Ground oder output_Ground, oder einen mit // am Anfang, um ausgelassen zu werden</translation>
    </message>
    <message>
        <source>left out, since it is a symbolic link or a special file</source>
        <translation>ausgelassen, da es ein symbolischer Link oder eine Spezialdatei ist</translation>
    </message>
    <message>
        <source>left out, since it is an empty folder</source>
        <translation>ausgelassen, da es ein leerer Ordner ist</translation>
    </message>
    <message>
        <source>lies in an archive that cannot be written</source>
        <translation>liegt in einem Archiv, das nicht geschrieben werden kann</translation>
    </message>
    <message>
        <source>lists no rule map for %1</source>
        <translation>nennt keine Regelkarte für %1</translation>
    </message>
    <message>
        <source>locked doors count as walls, such as the %1; --key opens them</source>
        <translation>verschlossene Türen gelten als Wände, etwa %1; --key öffnet sie</translation>
    </message>
    <message>
        <source>maps that only one side of a merge has changed are not checked until this hook has the line: %1</source>
        <translation>Karten, die nur eine Seite geändert hat, werden erst geprüft, wenn dieser Hook die Zeile enthält: %1</translation>
    </message>
    <message>
        <source>mirror by default</source>
        <translation>Standard: mirror</translation>
    </message>
    <message>
        <source>misses</source>
        <translation>verfehlt</translation>
    </message>
    <message>
        <source>more data that Tiled does not define</source>
        <translation>weitere Daten, die Tiled nicht definiert</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>must have from 1 to %1 different tiles</source>
        <translation>muss 1 bis %1 verschiedene Kacheln enthalten</translation>
    </message>
    <message>
        <source>must have from 1 to %1 sprites with transparent pixels between them</source>
        <translation>muss 1 bis %1 Sprites mit transparenten Pixeln dazwischen enthalten</translation>
    </message>
    <message>
        <source>names no program</source>
        <translation>nennt kein Programm</translation>
    </message>
    <message>
        <source>needs %1 x %2 pixels, not %3 x %4</source>
        <translation>braucht %1 x %2 Pixel, nicht %3 x %4</translation>
    </message>
    <message>
        <source>needs %1, which is missing</source>
        <translation>braucht die fehlende Datei %1</translation>
    </message>
    <message>
        <source>needs a sound of 4,000 to 65,535 Hz</source>
        <translation>braucht einen Klang mit 4.000 bis 65.535 Hz</translation>
    </message>
    <message>
        <source>needs a sound of 8,000 to 48,000 Hz</source>
        <translation>braucht einen Klang mit 8.000 bis 48.000 Hz</translation>
    </message>
    <message>
        <source>needs a sound of one or two channels</source>
        <translation>braucht einen Klang mit einem oder zwei Kanälen</translation>
    </message>
    <message>
        <source>needs an MP3 file</source>
        <translation>braucht eine MP3-Datei</translation>
    </message>
    <message>
        <source>needs an Ogg file that holds one sound</source>
        <translation>braucht eine Ogg-Datei mit genau einem Klang</translation>
    </message>
    <message>
        <source>nesting is past the limit of %1 levels</source>
        <translation>die Verschachtelung überschreitet die Grenze von %1 Stufen</translation>
    </message>
    <message>
        <source>no entry matches &quot;%1&quot;</source>
        <translation>kein Eintrag passt zu &quot;%1&quot;</translation>
    </message>
    <message>
        <source>no entry was added or changed, so a patch would be empty</source>
        <translation>kein Eintrag wurde hinzugefügt oder geändert, ein Patch wäre also leer</translation>
    </message>
    <message>
        <source>no file fits &quot;maps&quot;: %1</source>
        <translation>keine Datei passt zu „maps“: %1</translation>
    </message>
    <message>
        <source>no known landing leads to the %1: its map is entered only by a script that does not say where</source>
        <translation>keine bekannte Landestelle führt zu %1: Die Karte wird nur durch ein Skript betreten, das nicht sagt, wo</translation>
    </message>
    <message>
        <source>no such entry in the archive</source>
        <translation>kein solcher Eintrag im Archiv</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>Datei nicht gefunden</translation>
    </message>
    <message>
        <source>no tileset of these files is cut from it by a grid</source>
        <translation>kein Kachelsatz dieser Dateien ist nach einem Raster daraus geschnitten</translation>
    </message>
    <message>
        <source>no way leads to this map from the start</source>
        <translation>vom Start führt kein Weg zu dieser Karte</translation>
    </message>
    <message>
        <source>no way leads to this map from the start, unless through &quot;%1&quot;</source>
        <translation>vom Start führt kein Weg zu dieser Karte, außer durch „%1“</translation>
    </message>
    <message>
        <source>no way on foot leads to this map from the start, but one leads across water</source>
        <translation>zu Fuß führt kein Weg vom Start zu dieser Karte, aber einer über Wasser</translation>
    </message>
    <message>
        <source>nobody is there to answer &quot;%1&quot;</source>
        <translation>niemand ist da, um „%1“ zu beantworten</translation>
    </message>
    <message>
        <source>not checked: %1</source>
        <translation>nicht geprüft: %1</translation>
    </message>
    <message>
        <source>not exported, since it has never been exported by itself</source>
        <translation>nicht exportiert, da sie noch nie einzeln exportiert wurde</translation>
    </message>
    <message>
        <source>not exported, since it names no target; export it once in the editor, or add -o</source>
        <translation>nicht exportiert, da sie kein Ziel nennt; exportieren Sie sie einmal im Editor oder geben Sie -o an</translation>
    </message>
    <message>
        <source>not exported: %1</source>
        <translation>nicht exportiert: %1</translation>
    </message>
    <message>
        <source>not exported: %1 also belongs to %2</source>
        <translation>nicht exportiert: %1 gehört auch zu %2</translation>
    </message>
    <message>
        <source>not exported: its target %1 lies outside the project, or is hidden</source>
        <translation>nicht exportiert: Ihr Ziel %1 liegt außerhalb des Projekts oder ist verborgen</translation>
    </message>
    <message>
        <source>not opened: %1</source>
        <translation>nicht geöffnet: %1</translation>
    </message>
    <message>
        <source>nothing can be converted to its format, &quot;%1&quot;</source>
        <translation>in sein Format „%1“ kann nichts umgewandelt werden</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>Objekt %1</translation>
    </message>
    <message>
        <source>object %1 &quot;%2&quot;</source>
        <translation>Objekt %1 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>object %1, which is a &quot;TileData&quot; with no tile under it</source>
        <translation>Objekt %1, ein „TileData“ ohne Kachel darunter</translation>
    </message>
    <message>
        <source>objects, other than &quot;TileData&quot; on a layer that is named like a tile layer</source>
        <translation>Objekte, außer „TileData“ auf einer Ebene, die wie eine Kachelebene heißt</translation>
    </message>
    <message>
        <source>of use without -o, since each map then names its own</source>
        <translation>ohne -o von Nutzen, da dann jede Karte ihr eigenes nennt</translation>
    </message>
    <message>
        <source>offset by an even number of columns; an odd one would pull the zigzag apart</source>
        <translation>versetzen Sie um eine gerade Zahl von Spalten; eine ungerade würde das Zickzack zerreißen</translation>
    </message>
    <message>
        <source>offset by an even number of rows; an odd one would pull the zigzag apart</source>
        <translation>versetzen Sie um eine gerade Zahl von Zeilen; eine ungerade würde das Zickzack zerreißen</translation>
    </message>
    <message>
        <source>offsets, opacity, parallax and tints</source>
        <translation>Versatz, Deckkraft, Parallaxe und Tönung</translation>
    </message>
    <message>
        <source>on purpose</source>
        <translation>mit Absicht</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>einer dieser Werte: %1</translation>
    </message>
    <message>
        <source>one or more maps</source>
        <translation>mindestens eine Karte</translation>
    </message>
    <message>
        <source>one picture has %1 x %2 pixels, but both must have %3 x %3</source>
        <translation>ein Bild hat %1 x %2 Pixel, aber beide müssen %3 x %3 haben</translation>
    </message>
    <message>
        <source>one side has a rule or data for a tile that the other has removed</source>
        <translation>eine Seite hat eine Regel oder Daten für eine Kachel, die die andere entfernt hat</translation>
    </message>
    <message>
        <source>one side has remapped it, and the other side&apos;s image is not at hand</source>
        <translation>eine Seite hat ihn neu zugeordnet, und das Bild der anderen liegt nicht vor</translation>
    </message>
    <message>
        <source>one side placed a tile that the other has removed from &quot;%1&quot;</source>
        <translation>eine Seite hat eine Kachel gesetzt, die die andere aus &quot;%1&quot; entfernt hat</translation>
    </message>
    <message>
        <source>one side uses this file, and the other has removed it</source>
        <translation>eine Seite verwendet diese Datei, und die andere hat sie entfernt</translation>
    </message>
    <message>
        <source>open; no rule fits</source>
        <translation>frei; keine Regel trifft zu</translation>
    </message>
    <message>
        <source>order of layers</source>
        <translation>Reihenfolge der Ebenen</translation>
    </message>
    <message>
        <source>order of objects</source>
        <translation>Reihenfolge der Objekte</translation>
    </message>
    <message>
        <source>ours</source>
        <translation>eigene</translation>
    </message>
    <message>
        <source>parallax is measured from the centre of the first level, not of each: %1</source>
        <translation>die Parallaxe wird von der Mitte des ersten Levels gemessen, nicht von jedem: %1</translation>
    </message>
    <message>
        <source>passed over, since it seems to be an export of %1</source>
        <translation>übergangen, da sie ein Export von %1 zu sein scheint</translation>
    </message>
    <message>
        <source>pictures from LDtk&apos;s built-in icons, or from a tileset without an image, are left out: %1</source>
        <translation>Bilder aus den eingebauten Symbolen von LDtk oder aus einem Kachelsatz ohne Bild werden ausgelassen: %1</translation>
    </message>
    <message>
        <source>pixels such as 640x400, from 1 to %1 along a side</source>
        <translation>eine Pixelgröße wie 640x400, mit 1 bis %1 pro Seite</translation>
    </message>
    <message>
        <source>places %1 by its name, which therefore has to stay</source>
        <translation>platziert %1 nach dem Namen, der daher bleiben muss</translation>
    </message>
    <message>
        <source>processing instructions</source>
        <translation>Verarbeitungsanweisungen</translation>
    </message>
    <message>
        <source>reach was checked; problems: %1</source>
        <translation>die Erreichbarkeit wurde geprüft; Probleme: %1</translation>
    </message>
    <message>
        <source>reach was not checked (%1); problems: %2</source>
        <translation>die Erreichbarkeit wurde nicht geprüft (%1); Probleme: %2</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>run &quot;tilewright-cli map git-setup&quot; again, so that git also checks maps that only one side has changed</source>
        <translation>führen Sie &quot;tilewright-cli map git-setup&quot; erneut aus, damit git auch Karten prüft, die nur eine Seite geändert hat</translation>
    </message>
    <message>
        <source>script&apos;s warp</source>
        <translation>Übergang eines Skripts</translation>
    </message>
    <message>
        <source>several frames have one name; export them as an array, not a hash</source>
        <translation>mehrere Bilder haben denselben Namen; exportieren Sie sie als Array, nicht als Hash</translation>
    </message>
    <message>
        <source>shares its name with another entry; rename it and save the archive first</source>
        <translation>teilt seinen Namen mit einem anderen Eintrag; benennen Sie ihn um und speichern Sie zuerst das Archiv</translation>
    </message>
    <message>
        <source>skipped, since %1 already exists</source>
        <translation>übersprungen, da %1 bereits existiert</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>Standardausgabe</translation>
    </message>
    <message>
        <source>stands for the same entry as %1</source>
        <translation>steht für denselben Eintrag wie %1</translation>
    </message>
    <message>
        <source>start of the game</source>
        <translation>Start des Spiels</translation>
    </message>
    <message>
        <source>tBIN map</source>
        <translation>tBIN-Karte</translation>
    </message>
    <message>
        <source>tags and data of tiles that the image&apos;s edge cuts off are left out: %1</source>
        <translation>Tags und Daten von Kacheln, die der Bildrand abschneidet, werden ausgelassen: %1</translation>
    </message>
    <message>
        <source>terrains</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>that index is out of range</source>
        <translation>dieser Index liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>that is not a group</source>
        <translation>das ist keine Gruppe</translation>
    </message>
    <message>
        <source>that is not a map</source>
        <translation>das ist keine Karte</translation>
    </message>
    <message>
        <source>that is not a tile layer</source>
        <translation>das ist keine Kachelebene</translation>
    </message>
    <message>
        <source>that is not a tileset</source>
        <translation>das ist kein Kachelsatz</translation>
    </message>
    <message>
        <source>that is not an object layer</source>
        <translation>das ist keine Objektebene</translation>
    </message>
    <message>
        <source>that layer or object has been removed</source>
        <translation>diese Ebene oder dieses Objekt wurde entfernt</translation>
    </message>
    <message>
        <source>that terrain set has been removed</source>
        <translation>dieser Terrainsatz wurde entfernt</translation>
    </message>
    <message>
        <source>that the map is infinite</source>
        <translation>dass die Karte unendlich ist</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>die Markierung %1</translation>
    </message>
    <message>
        <source>the %1 at %2,%3 can be had only behind its own gate</source>
        <translation>%1 bei %2,%3 ist nur hinter dem eigenen Tor zu haben</translation>
    </message>
    <message>
        <source>the %1 at %2,%3 cannot be had</source>
        <translation>%1 bei %2,%3 ist nicht zu haben</translation>
    </message>
    <message>
        <source>the %1 at %2,%3 cannot be reached from any entrance or landing of its map</source>
        <translation>%1 bei %2,%3 ist von keinem Eingang und keiner Landestelle der Karte erreichbar</translation>
    </message>
    <message>
        <source>the %1 at %2,%3 cannot be reached from the %4</source>
        <translation>%1 bei %2,%3 ist von %4 aus nicht erreichbar</translation>
    </message>
    <message>
        <source>the %1 at %2,%3 grants &quot;%4&quot;, and can be had before &quot;%5&quot;</source>
        <translation>%1 bei %2,%3 verleiht &quot;%4&quot; und ist vor &quot;%5&quot; zu bekommen</translation>
    </message>
    <message>
        <source>the %1 at %2,%3 is doubtful: no keys were found that get there from the %4, but it is too close to rule out</source>
        <translation>%1 bei %2,%3 ist zweifelhaft: Es wurden keine Tasten gefunden, die von %4 dorthin führen, aber es ist zu knapp, um es auszuschließen</translation>
    </message>
    <message>
        <source>the %1 at %2,%3 is doubtful: no keys were found that get there, but it is too close to rule out</source>
        <translation>%1 bei %2,%3 ist zweifelhaft: Es wurden keine Tasten gefunden, die dorthin führen, aber es ist zu knapp, um es auszuschließen</translation>
    </message>
    <message>
        <source>the %1 at %2,%3 lies behind a gate whose key is in no map</source>
        <translation>%1 bei %2,%3 liegt hinter einem Tor, dessen Schlüssel in keiner Karte liegt</translation>
    </message>
    <message>
        <source>the %1 can be reached only across water</source>
        <translation>%1 ist nur über Wasser erreichbar</translation>
    </message>
    <message>
        <source>the %1 cannot be reached from any entrance or landing of its map</source>
        <translation>%1 ist von keinem Eingang und keiner Landestelle der Karte erreichbar</translation>
    </message>
    <message>
        <source>the %1 data of layer &quot;%2&quot; is damaged</source>
        <translation>die %1-Daten der Ebene &quot;%2&quot; sind beschädigt</translation>
    </message>
    <message>
        <source>the %1 has no &quot;%2&quot;</source>
        <translation>dem Element %1 fehlt &quot;%2&quot;</translation>
    </message>
    <message>
        <source>the %1 has no safe room for %2</source>
        <translation>%1 hat keinen sicheren Platz für %2</translation>
    </message>
    <message>
        <source>the %1 has no safe room for the character</source>
        <translation>die Markierung %1 bietet der Figur keinen sicheren Platz</translation>
    </message>
    <message>
        <source>the %1 lands at %2,%3 of %4, from where no warp or exit can be reached</source>
        <translation>%1 landet bei %2,%3 in %4, von wo kein Übergang oder Ausgang erreichbar ist</translation>
    </message>
    <message>
        <source>the %1 lands at an entrance; move that object instead</source>
        <translation>%1 landet an einem Eingang; stattdessen dieses Objekt verschieben</translation>
    </message>
    <message>
        <source>the %1 lands in a wall of %2, at %3,%4</source>
        <translation>%1 landet in einer Wand von %2, bei %3,%4</translation>
    </message>
    <message>
        <source>the %1 lands outside %2, at %3,%4</source>
        <translation>%1 landet außerhalb von %2, bei %3,%4</translation>
    </message>
    <message>
        <source>the %1 leads to &quot;%2&quot;, but there is no such map</source>
        <translation>%1 führt nach „%2“, aber diese Karte gibt es nicht</translation>
    </message>
    <message>
        <source>the %1 leads to %2, where no warp or exit can be reached</source>
        <translation>%1 führt nach %2, wo kein Übergang oder Ausgang erreichbar ist</translation>
    </message>
    <message>
        <source>the %1 leads to the entrance &quot;%2&quot;, but %3 has none of that name</source>
        <translation>%1 führt zum Eingang „%2“, aber %3 hat keinen dieses Namens</translation>
    </message>
    <message>
        <source>the %1 lies in a wall, so it can only be touched from beside</source>
        <translation>%1 liegt in einer Wand und kann nur von daneben berührt werden</translation>
    </message>
    <message>
        <source>the %1 takes its target from a tile or a layer, which other things share</source>
        <translation>%1 nimmt das Ziel aus einer Kachel oder Ebene, die andere Dinge mitbenutzen</translation>
    </message>
    <message>
        <source>the attribute &quot;%1&quot; appears twice</source>
        <translation>das Attribut &quot;%1&quot; kommt zweimal vor</translation>
    </message>
    <message>
        <source>the cell %1,%2 is outside the layer, which reaches from %3,%4 to %5,%6</source>
        <translation>die Zelle %1,%2 liegt außerhalb der Ebene, die von %3,%4 bis %5,%6 reicht</translation>
    </message>
    <message>
        <source>the cells of integer grids are rounded to those of the map: %1</source>
        <translation>die Zellen ganzzahliger Raster werden auf die der Karte gerundet: %1</translation>
    </message>
    <message>
        <source>the directory at its end is missing; the file is cut short or damaged</source>
        <translation>das Verzeichnis am Ende fehlt; die Datei ist unvollständig oder beschädigt</translation>
    </message>
    <message>
        <source>the element &lt;%1&gt;</source>
        <translation>das Element &lt;%1&gt;</translation>
    </message>
    <message>
        <source>the encoding of cells as XML elements; they become an array</source>
        <translation>die Kodierung der Zellen als XML-Elemente; sie werden zu einem Array</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>das Ende der Datei</translation>
    </message>
    <message>
        <source>the exact times of frames</source>
        <translation>die genauen Zeiten der Einzelbilder</translation>
    </message>
    <message>
        <source>the extension chooses the format, and must be an image&apos;s, such as png</source>
        <translation>die Endung bestimmt das Format und muss die eines Bildes sein, etwa png</translation>
    </message>
    <message>
        <source>the extension chooses the format, and must be one of: %1</source>
        <translation>die Endung bestimmt das Format und muss eine von diesen sein: %1</translation>
    </message>
    <message>
        <source>the extension for &quot;%1&quot; has committed no file</source>
        <translation>die Erweiterung für „%1“ hat keine Datei abgeschlossen</translation>
    </message>
    <message>
        <source>the extension for &quot;%1&quot; has given no map</source>
        <translation>die Erweiterung für „%1“ hat keine Karte geliefert</translation>
    </message>
    <message>
        <source>the file ends before its elements are closed; it may have been cut short</source>
        <translation>die Datei endet, bevor ihre Elemente geschlossen sind; sie ist vielleicht unvollständig</translation>
    </message>
    <message>
        <source>the file ends too early; it may have been cut short</source>
        <translation>die Datei endet zu früh; sie ist vielleicht unvollständig</translation>
    </message>
    <message>
        <source>the file has changed or cannot be read any more</source>
        <translation>die Datei wurde geändert oder ist nicht mehr lesbar</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the game puts this texture together from patches; change those instead</source>
        <translation>das Spiel setzt diese Textur aus Patches zusammen; ändern Sie stattdessen diese</translation>
    </message>
    <message>
        <source>the goal</source>
        <translation>das Ziel</translation>
    </message>
    <message>
        <source>the header must give a width and a height above 0</source>
        <translation>der Header muss eine Breite und eine Höhe über 0 angeben</translation>
    </message>
    <message>
        <source>the image %1 is missing</source>
        <translation>das Bild %1 fehlt</translation>
    </message>
    <message>
        <source>the image of tileset &quot;%1&quot; is now %2 px wide, not %3; its tiles keep their old numbers here, but Tiled will show other tiles until Map &gt; Remap Tileset renumbers them</source>
        <translation>das Bild des Kachelsatzes &quot;%1&quot; ist jetzt %2 px breit statt %3; seine Kacheln behalten hier ihre alten Nummern, aber Tiled zeigt andere Kacheln, bis Karte &gt; Kachelsatz neu zuordnen sie neu nummeriert</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot;</source>
        <translation>der Schlüssel &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; appears twice</source>
        <translation>der Schlüssel &quot;%1&quot; kommt zweimal vor</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is not one of: %2</source>
        <translation>der Schlüssel „%1“ ist keiner von: %2</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot;</source>
        <translation>die Ebene &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the layers of frame %1 are past the limit of %2 pixels</source>
        <translation>die Ebenen von Frame %1 überschreiten die Grenze von %2 Pixeln</translation>
    </message>
    <message>
        <source>the level has a start, but no exit</source>
        <translation>das Level hat einen Start, aber keinen Ausgang</translation>
    </message>
    <message>
        <source>the level has an exit, but no start</source>
        <translation>das Level hat einen Ausgang, aber keinen Start</translation>
    </message>
    <message>
        <source>the level has no start; add an object of the class &quot;start&quot;</source>
        <translation>das Level hat keinen Start; fügen Sie ein Objekt der Klasse &quot;start&quot; hinzu</translation>
    </message>
    <message>
        <source>the level&apos;s jumps are past the limit of %1 stretches, or of %2 sets of keys</source>
        <translation>die Sprünge des Levels überschreiten die Grenze von %1 Abschnitten oder %2 Schlüsselsätzen</translation>
    </message>
    <message>
        <source>the light</source>
        <translation>das Licht</translation>
    </message>
    <message>
        <source>the line &quot;map&quot; that ends the header is missing</source>
        <translation>die Zeile &quot;map&quot;, die den Header beendet, fehlt</translation>
    </message>
    <message>
        <source>the line has no &quot;to&quot;; its columns must be separated by tabs</source>
        <translation>die Zeile hat kein „to“; ihre Spalten müssen durch Tabulatoren getrennt sein</translation>
    </message>
    <message>
        <source>the line needs both %1 and %2, or neither</source>
        <translation>die Zeile braucht %1 und %2, oder keines von beiden</translation>
    </message>
    <message>
        <source>the map</source>
        <translation>die Karte</translation>
    </message>
    <message>
        <source>the map %1 is missing</source>
        <translation>die Karte %1 fehlt</translation>
    </message>
    <message>
        <source>the map cannot be read</source>
        <translation>die Karte kann nicht gelesen werden</translation>
    </message>
    <message numerus="yes">
        <source>the map ends after %1 of %2 rows</source>
        <translation>
            <numerusform>die Karte endet nach %1 von %2 Zeile</numerusform>
            <numerusform>die Karte endet nach %1 von %2 Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>the map has more lifts than the limit of %1</source>
        <translation>die Karte hat mehr Aufzüge als die Grenze von %1</translation>
    </message>
    <message numerus="yes">
        <source>the map has more than the %n rows that its header gives</source>
        <translation>
            <numerusform>die Karte hat mehr als die %n Zeile, die ihr Header angibt</numerusform>
            <numerusform>die Karte hat mehr als die %n Zeilen, die ihr Header angibt</numerusform>
        </translation>
    </message>
    <message>
        <source>the map has no layer &quot;%1&quot;, which rules by example look at</source>
        <translation>die Karte hat keine Ebene „%1“, die Regeln nach Beispiel betrachten</translation>
    </message>
    <message>
        <source>the map has no start and no exit</source>
        <translation>die Karte hat weder Start noch Ausgang</translation>
    </message>
    <message>
        <source>the map has no tile layer to export</source>
        <translation>die Karte hat keine Kachelebene zum Exportieren</translation>
    </message>
    <message>
        <source>the map has no walls</source>
        <translation>die Karte hat keine Wände</translation>
    </message>
    <message>
        <source>the map has no walls, so it is open ground; name a layer Collision, or give tiles a true property solid</source>
        <translation>die Karte hat keine Wände und ist daher offenes Gelände; nennen Sie eine Ebene Collision oder geben Sie Kacheln die wahre Eigenschaft solid</translation>
    </message>
    <message>
        <source>the map is damaged before byte %1</source>
        <translation>die Karte ist vor Byte %1 beschädigt</translation>
    </message>
    <message>
        <source>the map is part of a game, whose ways &quot;game check&quot; follows</source>
        <translation>die Karte gehört zu einem Spiel, dessen Wegen „game check“ folgt</translation>
    </message>
    <message>
        <source>the map is past the limit of %1 cells in all layers</source>
        <translation>die Karte überschreitet die Grenze von %1 Zellen in allen Ebenen zusammen</translation>
    </message>
    <message>
        <source>the map&apos;s cells are too large for a fog sheet</source>
        <translation>die Zellen der Karte sind zu groß für ein Nebel-Sheet</translation>
    </message>
    <message>
        <source>the map&apos;s properties that begin with player_: %1</source>
        <translation>die Eigenschaften der Karte, die mit player_ beginnen: %1</translation>
    </message>
    <message>
        <source>the map&apos;s property %1 must be nothing, move, sight or both</source>
        <translation>die Karteneigenschaft %1 muss nothing, move, sight oder both sein</translation>
    </message>
    <message>
        <source>the map&apos;s property %1 names none of its tilesets</source>
        <translation>die Eigenschaft %1 der Karte nennt keinen ihrer Kachelsätze</translation>
    </message>
    <message>
        <source>the mix</source>
        <translation>der Mix</translation>
    </message>
    <message>
        <source>the mix has no tracks</source>
        <translation>der Mix hat keine Spuren</translation>
    </message>
    <message>
        <source>the module is damaged</source>
        <translation>das Modul ist beschädigt</translation>
    </message>
    <message>
        <source>the name of a file in the format &quot;%1&quot; must end with .%2</source>
        <translation>der Name einer Datei im Format „%1“ muss auf .%2 enden</translation>
    </message>
    <message>
        <source>the number before offset %1 does not end</source>
        <translation>die Zahl vor Offset %1 endet nicht</translation>
    </message>
    <message>
        <source>the other side has moved tiles or files that this one uses</source>
        <translation>die andere Seite hat Kacheln oder Dateien verschoben, die diese verwendet</translation>
    </message>
    <message>
        <source>the pattern &quot;%1&quot; must capture two numbers</source>
        <translation>das Muster &quot;%1&quot; muss zwei Zahlen erfassen</translation>
    </message>
    <message>
        <source>the player comes in at %1,%2, where there is no safe room for %3</source>
        <translation>der Spieler kommt bei %1,%2 herein, wo kein sicherer Platz für %3 ist</translation>
    </message>
    <message>
        <source>the plugin for TMX is not installed</source>
        <translation>das Plugin für TMX ist nicht installiert</translation>
    </message>
    <message>
        <source>the plugin for Tiled&apos;s JSON is not installed</source>
        <translation>das Plugin für Tileds JSON ist nicht installiert</translation>
    </message>
    <message>
        <source>the plugin for ZIP is not installed</source>
        <translation>das Plugin für ZIP ist nicht installiert</translation>
    </message>
    <message>
        <source>the point %1 is inside a wall or off the map</source>
        <translation>der Punkt %1 liegt in einer Wand oder außerhalb der Karte</translation>
    </message>
    <message>
        <source>the pose &quot;%1&quot; lies outside the frames</source>
        <translation>die Pose „%1“ liegt außerhalb der Einzelbilder</translation>
    </message>
    <message>
        <source>the profile names no start, so maps that are cut off were not looked for</source>
        <translation>das Profil nennt keinen Start, daher wurde nicht nach abgeschnittenen Karten gesucht</translation>
    </message>
    <message>
        <source>the project %1 is missing</source>
        <translation>das Projekt %1 fehlt</translation>
    </message>
    <message>
        <source>the project has no levels</source>
        <translation>das Projekt hat keine Level</translation>
    </message>
    <message>
        <source>the project&apos;s classes cannot be read: %1</source>
        <translation>die Klassen des Projekts können nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>the properties of object layers</source>
        <translation>die Eigenschaften von Objektebenen</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; has &quot;%2&quot;, which is no option and no preset</source>
        <translation>die Eigenschaft „%1“ enthält „%2“, was weder Option noch Voreinstellung ist</translation>
    </message>
    <message>
        <source>the result is made from this file, and cannot replace it; choose another name</source>
        <translation>das Ergebnis entsteht aus dieser Datei und kann sie nicht ersetzen; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>the rule at %1,%2 is left out, because it uses a tile that is missing</source>
        <translation>die Regel bei %1,%2 wird ausgelassen, weil sie eine fehlende Kachel verwendet</translation>
    </message>
    <message>
        <source>the rule for &quot;%1&quot; matches nothing in any map: %2</source>
        <translation>die Regel für „%1“ trifft in keiner Karte zu: %2</translation>
    </message>
    <message>
        <source>the rule needs &quot;is&quot;, with one of: %1</source>
        <translation>die Regel braucht „is“, mit einem von: %1</translation>
    </message>
    <message>
        <source>the rules are past the limit of %1 files</source>
        <translation>die Regeln überschreiten die Grenze von %1 Dateien</translation>
    </message>
    <message>
        <source>the rules never settle: pass %1 still changes the map</source>
        <translation>die Regeln kommen nie zur Ruhe: Durchlauf %1 ändert die Karte noch immer</translation>
    </message>
    <message>
        <source>the scaling of layers by their parallax is left out: %1</source>
        <translation>die Skalierung von Ebenen nach ihrer Parallaxe wird ausgelassen: %1</translation>
    </message>
    <message>
        <source>the script of %1, line %2: %3</source>
        <translation>das Skript von %1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>the script of %1: %2</source>
        <translation>das Skript von %1: %2</translation>
    </message>
    <message>
        <source>the side of a tile must be an even number from 4 to 512</source>
        <translation>die Seite einer Kachel muss eine gerade Zahl von 4 bis 512 sein</translation>
    </message>
    <message>
        <source>the sides have merged each other before, and settled this differently</source>
        <translation>die Seiten haben einander schon zusammengeführt und dies verschieden entschieden</translation>
    </message>
    <message>
        <source>the sides have merged each other before, and their commits are not known; merge them with git merge</source>
        <translation>die Seiten haben einander schon zusammengeführt, und ihre Commits sind unbekannt; führen Sie sie mit git merge zusammen</translation>
    </message>
    <message>
        <source>the sound has no channels</source>
        <translation>der Sound hat keine Kanäle</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>der Start</translation>
    </message>
    <message>
        <source>the start has no safe room for %1</source>
        <translation>der Start hat keinen sicheren Platz für %1</translation>
    </message>
    <message>
        <source>the start is on a hazard</source>
        <translation>der Start liegt auf einer Gefahr</translation>
    </message>
    <message>
        <source>the tag &quot;%1&quot; lies outside the sheet&apos;s frames, and is left out</source>
        <translation>das Tag &quot;%1&quot; liegt außerhalb der Bilder des Bogens und wird ausgelassen</translation>
    </message>
    <message>
        <source>the tag &quot;%1&quot; lies outside the sheet&apos;s frames, and was matched by the numbers in their names</source>
        <translation>das Tag &quot;%1&quot; liegt außerhalb der Bilder des Bogens und wurde über die Zahlen in deren Namen zugeordnet</translation>
    </message>
    <message>
        <source>the tag &quot;%1&quot; lies partly outside the sheet&apos;s frames, and lacks those</source>
        <translation>das Tag &quot;%1&quot; liegt teils außerhalb der Bilder des Bogens, und diese fehlen ihm</translation>
    </message>
    <message>
        <source>the template %1 is missing</source>
        <translation>die Vorlage %1 fehlt</translation>
    </message>
    <message>
        <source>the template holds no object</source>
        <translation>die Vorlage enthält kein Objekt</translation>
    </message>
    <message>
        <source>the texture has no pixels</source>
        <translation>die Textur hat keine Pixel</translation>
    </message>
    <message>
        <source>the texture&apos;s pixel format %1 is not supported</source>
        <translation>das Pixelformat %1 der Textur wird nicht unterstützt</translation>
    </message>
    <message>
        <source>the tile of object %1</source>
        <translation>die Kachel von Objekt %1</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot;</source>
        <translation>der Kachelsatz &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; has an impossible size</source>
        <translation>das Kachelset „%1“ hat eine unmögliche Größe</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; has been remapped from this old image before; it needs the image that it was remapped to</source>
        <translation>der Kachelsatz &quot;%1&quot; wurde schon von diesem alten Bild aus neu zugeordnet; er braucht das Bild, dem er zugeordnet wurde</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; has more columns than the old image</source>
        <translation>der Kachelsatz &quot;%1&quot; hat mehr Spalten als das alte Bild</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; has the columns of the new image, so it seems to be remapped already</source>
        <translation>der Kachelsatz &quot;%1&quot; hat die Spalten des neuen Bilds und scheint daher schon neu zugeordnet</translation>
    </message>
    <message>
        <source>the tileset %1 is missing</source>
        <translation>der Kachelsatz %1 fehlt</translation>
    </message>
    <message>
        <source>the type &quot;%1&quot; of the member &quot;%2&quot; in &quot;%3&quot;</source>
        <translation>der Typ &quot;%1&quot; des Mitglieds &quot;%2&quot; in &quot;%3&quot;</translation>
    </message>
    <message>
        <source>the type of &quot;%1&quot;, which becomes text</source>
        <translation>der Typ von &quot;%1&quot;, der zu Text wird</translation>
    </message>
    <message>
        <source>the type of the property &quot;%1&quot;</source>
        <translation>den Typ der Eigenschaft „%1“</translation>
    </message>
    <message>
        <source>the viewer</source>
        <translation>der Betrachter</translation>
    </message>
    <message>
        <source>theirs</source>
        <translation>fremde</translation>
    </message>
    <message>
        <source>there is no format &quot;%1&quot;</source>
        <translation>es gibt kein Format „%1“</translation>
    </message>
    <message>
        <source>there is no format &quot;%1&quot;, only %2. Is the extension that has it loaded?</source>
        <translation>es gibt kein Format „%1“, nur %2. Ist die Erweiterung geladen, die es hat?</translation>
    </message>
    <message>
        <source>there is no light; give one with --light</source>
        <translation>es gibt kein Licht; geben Sie eines mit --light an</translation>
    </message>
    <message>
        <source>there is no map &quot;%1&quot;</source>
        <translation>es gibt keine Karte „%1“</translation>
    </message>
    <message>
        <source>there is no tile layer &quot;%1&quot;; the map has %2</source>
        <translation>es gibt keine Kachelebene &quot;%1&quot;; die Karte hat %2</translation>
    </message>
    <message>
        <source>there is no tile layer &quot;%1&quot;; the map has no tile layers</source>
        <translation>es gibt keine Kachelebene &quot;%1&quot;; die Karte hat keine Kachelebenen</translation>
    </message>
    <message>
        <source>there is no viewer of the team &quot;%1&quot;; give one with --viewer</source>
        <translation>es gibt keinen Betrachter im Team &quot;%1&quot;; geben Sie einen mit --viewer an</translation>
    </message>
    <message>
        <source>there is no viewer; give one with --viewer</source>
        <translation>es gibt keinen Betrachter; geben Sie einen mit --viewer an</translation>
    </message>
    <message>
        <source>there is not enough memory for the light map</source>
        <translation>der Speicher reicht nicht für die Lightmap</translation>
    </message>
    <message>
        <source>there is not enough memory for this job</source>
        <translation>der Speicher reicht nicht für diese Aufgabe</translation>
    </message>
    <message>
        <source>there must be only one layer like &quot;%1&quot;</source>
        <translation>es darf nur eine Ebene wie &quot;%1&quot; geben</translation>
    </message>
    <message>
        <source>these files may use it, but cannot be read: %1</source>
        <translation>diese Dateien verwenden es vielleicht, können aber nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>this XNB holds no map</source>
        <translation>dieses XNB enthält keine Karte</translation>
    </message>
    <message>
        <source>this empty area is too large: %1</source>
        <translation>dieser leere Bereich ist zu groß: %1</translation>
    </message>
    <message>
        <source>this end tag does not match the element that is open</source>
        <translation>dieses End-Tag passt nicht zum offenen Element</translation>
    </message>
    <message>
        <source>this folder cannot be made</source>
        <translation>dieser Ordner kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>this folder cannot be read</source>
        <translation>dieser Ordner kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>this format cannot hold control characters in a name</source>
        <translation>dieses Format erlaubt keine Steuerzeichen in einem Namen</translation>
    </message>
    <message>
        <source>this format cannot hold more than 4 GiB</source>
        <translation>dieses Format fasst höchstens 4 GiB</translation>
    </message>
    <message>
        <source>this format cannot keep %1</source>
        <translation>in diesem Format geht verloren: %1</translation>
    </message>
    <message>
        <source>this format needs an image file for each tileset, and &quot;%1&quot; has none</source>
        <translation>dieses Format braucht für jedes Kachelset eine Bilddatei, und „%1“ hat keine</translation>
    </message>
    <message>
        <source>this is Respawn&apos;s variant of VPK, which is not supported</source>
        <translation>dies ist Respawns Variante von VPK, die nicht unterstützt wird</translation>
    </message>
    <message>
        <source>this is for a map of %1 x %2 cells, but the map has %3 x %4</source>
        <translation>dies gilt für eine Karte mit %1 x %2 Zellen, die Karte hat aber %3 x %4</translation>
    </message>
    <message>
        <source>this is not XML</source>
        <translation>dies ist kein XML</translation>
    </message>
    <message>
        <source>this is not a Tiled map, tileset or template</source>
        <translation>dies ist weder Karte noch Kachelsatz noch Vorlage von Tiled</translation>
    </message>
    <message>
        <source>this is not valid JSON: expected %1, but found &quot;%2&quot;</source>
        <translation>dies ist kein gültiges JSON: erwartet wurde %1, gefunden wurde &quot;%2&quot;</translation>
    </message>
    <message>
        <source>this is not well-formed XML (%1)</source>
        <translation>dies ist kein wohlgeformtes XML (%1)</translation>
    </message>
    <message>
        <source>this merge needs more than git was set up with; abort it, run &quot;tilewright-cli map git-setup&quot; again, and merge once more</source>
        <translation>diese Zusammenführung braucht mehr, als in git eingerichtet ist; brechen Sie sie ab, führen Sie &quot;tilewright-cli map git-setup&quot; erneut aus und führen Sie noch einmal zusammen</translation>
    </message>
    <message>
        <source>this needs %1, which Tilewright was built without</source>
        <translation>dafür ist %1 nötig, ohne das Tilewright gebaut wurde</translation>
    </message>
    <message numerus="yes">
        <source>this row has %1 cells, but the map is %2 wide</source>
        <translation>
            <numerusform>diese Zeile hat %1 Zelle, die Karte ist aber %2 breit</numerusform>
            <numerusform>diese Zeile hat %1 Zellen, die Karte ist aber %2 breit</numerusform>
        </translation>
    </message>
    <message>
        <source>this text is not UTF-8; save the file as UTF-8</source>
        <translation>dieser Text ist kein UTF-8; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>this works on orthogonal and isometric maps, not on hexagonal and staggered ones</source>
        <translation>das geht auf orthogonalen und isometrischen Karten, nicht auf sechseckigen und versetzten</translation>
    </message>
    <message>
        <source>this would move tiles past the limit of %1 cells from the origin</source>
        <translation>dies würde Kacheln über die Grenze von %1 Zellen ab dem Ursprung hinaus verschieben</translation>
    </message>
    <message>
        <source>tile %1 of &quot;%2&quot;</source>
        <translation>Kachel %1 von &quot;%2&quot;</translation>
    </message>
    <message>
        <source>tile %1 of &quot;%2&quot; counts as an ordinary tile: its MatchType is &quot;%3&quot;, but must be one of: %4</source>
        <translation>Kachel %1 von &quot;%2&quot; gilt als gewöhnliche Kachel: Ihr MatchType ist &quot;%3&quot;, muss aber einer von diesen sein: %4</translation>
    </message>
    <message>
        <source>tiles can be added and removed only in a collection of images</source>
        <translation>Kacheln lassen sich nur in einer Bildersammlung hinzufügen und entfernen</translation>
    </message>
    <message>
        <source>tiles of &quot;%1&quot; outside the map&apos;s new size</source>
        <translation>Kacheln von &quot;%1&quot; außerhalb der neuen Kartengröße</translation>
    </message>
    <message>
        <source>tiles of no tileset</source>
        <translation>Kacheln ohne Kachelset</translation>
    </message>
    <message>
        <source>track %1</source>
        <translation>Spur %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>two entries for tile %1</source>
        <translation>zwei Einträge für Kachel %1</translation>
    </message>
    <message>
        <source>two numbers such as 4.5,-1</source>
        <translation>ein Zahlenpaar wie 4.5,-1</translation>
    </message>
    <message>
        <source>usable here: give either a tile or a property</source>
        <translation>entweder eine Kachel oder eine Eigenschaft</translation>
    </message>
    <message>
        <source>version %1 of this format is not supported</source>
        <translation>Version %1 dieses Formats wird nicht unterstützt</translation>
    </message>
    <message>
        <source>wall, since it is no floor</source>
        <translation>Wand, da es kein Boden ist</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>was changed in another editor, so its rules cannot be shown as examples. They still run; open it as a map to edit them</source>
        <translation>wurde in einem anderen Editor geändert, daher lassen sich die Regeln nicht als Beispiele zeigen. Sie laufen weiterhin; öffnen Sie die Datei als Karte, um sie zu bearbeiten</translation>
    </message>
    <message>
        <source>was not exported; confirm its target %1 once with File &gt; Export</source>
        <translation>wurde nicht exportiert; bestätigen Sie das Ziel %1 einmal mit Datei &gt; Exportieren</translation>
    </message>
    <message>
        <source>was not run, because scripts cannot be confined on this system</source>
        <translation>wurde nicht ausgeführt, da sich Skripte auf diesem System nicht isolieren lassen</translation>
    </message>
    <message>
        <source>was open last time, but is gone</source>
        <translation>war letztes Mal offen, ist aber verschwunden</translation>
    </message>
    <message>
        <source>was recorded in another map, or another version of &quot;%1&quot;</source>
        <translation>wurde in einer anderen Karte oder einer anderen Version von &quot;%1&quot; aufgezeichnet</translation>
    </message>
    <message>
        <source>was replaced, and could not be put back when another file failed: %1. The old file is %2</source>
        <translation>wurde ersetzt und konnte nicht zurückgelegt werden, als eine andere Datei scheiterte: %1. Die alte Datei ist %2</translation>
    </message>
    <message>
        <source>was stopped after %1 seconds; it may have an endless loop</source>
        <translation>wurde nach %1 Sekunden gestoppt; enthält vielleicht eine Endlosschleife</translation>
    </message>
    <message>
        <source>was stopped before it ended</source>
        <translation>wurde vorzeitig gestoppt</translation>
    </message>
    <message>
        <source>was written by a later version of Tilewright</source>
        <translation>wurde von einer neueren Version von Tilewright geschrieben</translation>
    </message>
    <message>
        <source>was written, and could not be removed when another file failed</source>
        <translation>wurde geschrieben und konnte nicht entfernt werden, als eine andere Datei scheiterte</translation>
    </message>
    <message>
        <source>what can be reached was not checked: %1</source>
        <translation>die Erreichbarkeit wurde nicht geprüft: %1</translation>
    </message>
    <message>
        <source>with &quot;gravity&quot; the player also needs &quot;%1&quot;, %2</source>
        <translation>mit &quot;gravity&quot; braucht der Spieler auch &quot;%1&quot;, %2</translation>
    </message>
    <message>
        <source>within the limit of %1</source>
        <translation>ein Wert innerhalb der Grenze von %1</translation>
    </message>
    <message>
        <source>would be lost to the warps of %1 in that folder</source>
        <translation>ginge in jenem Ordner den Übergängen von %1 verloren</translation>
    </message>
    <message>
        <source>would be of another format; Save As converts a file</source>
        <translation>hätte ein anderes Format; „Speichern unter“ wandelt eine Datei um</translation>
    </message>
    <message>
        <source>would not be in the format that &quot;.%1&quot; stands for; the name must end with .%2</source>
        <translation>hätte nicht das Format, für das &quot;.%1&quot; steht; der Name muss auf .%2 enden</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>%1 neu laden</translation>
    </message>
    <message>
        <source>The tiles follow the changes in %1.</source>
        <translation>Die Kacheln folgen den Änderungen in %1.</translation>
    </message>
    <message>
        <source>By its frames, tags become animations. By a grid, the first frame is cut. Either way, the tiles follow the file whenever it is saved.</source>
        <translation>Nach Frames werden Tags zu Animationen. Nach einem Raster wird der erste Frame zerschnitten. In beiden Fällen folgen die Kacheln der Datei bei jedem Speichern.</translation>
    </message>
    <message>
        <source>Untitled mix</source>
        <translation>Unbenannter Mix</translation>
    </message>
    <message>
        <source>Its pixels are too small to paint here. Zoom in, or paint in the Tile dock.</source>
        <translation>Die Pixel sind zu klein, um hier zu malen. Zoomen Sie heran, oder malen Sie im Dock „Kachel“.</translation>
    </message>
    <message>
        <source>Seen from the side, with gravity and jumps</source>
        <translation>Von der Seite gesehen, mit Schwerkraft und Sprüngen</translation>
    </message>
    <message>
        <source>The first tile plays all of them as an animation</source>
        <translation>Die erste Kachel spielt alle als Animation ab</translation>
    </message>
    <message>
        <source>It carries its loop.</source>
        <translation>Die Schleife ist enthalten.</translation>
    </message>
    <message>
        <source>It plays once.</source>
        <translation>Es spielt einmal.</translation>
    </message>
    <message>
        <source>The map&apos;s %1 is set. Nobody jumps until you tick &quot;Seen from the side&quot; in the Play workspace.</source>
        <translation>%1 der Karte ist gesetzt. Gesprungen wird erst, wenn im Arbeitsbereich „Spielen“ die Seitenansicht gewählt ist.</translation>
    </message>
    <message>
        <source>The map&apos;s %1 is set. Hear it with F5.</source>
        <translation>%1 der Karte ist gesetzt. F5 macht es hörbar.</translation>
    </message>
    <message>
        <source>%1 is kept. It goes beside the map when you save that.</source>
        <translation>%1 ist gesichert. Es kommt neben die Karte, wenn Sie diese speichern.</translation>
    </message>
    <message>
        <source>The tile that you paint on shows here, enlarged. Ctrl+click shows one without painting.</source>
        <translation>Die Kachel, auf der Sie malen, erscheint hier vergrößert. Strg+Klick zeigt eine, ohne zu malen.</translation>
    </message>
    <message>
        <source>Fog hides what is out of sight</source>
        <translation>Nebel verbirgt Ungesehenes</translation>
    </message>
    <message>
        <source>Arrows move, X fires, C throws the hook, Escape stops. To jump, tick &quot;Seen from the side&quot;.</source>
        <translation>Pfeile bewegen, X feuert, C wirft den Haken, Escape beendet. Zum Springen die Seitenansicht wählen.</translation>
    </message>
    <message>
        <source>Place Selected Sprite</source>
        <translation>Gewähltes Sprite platzieren</translation>
    </message>
    <message>
        <source>On the open map, whatever is pinned.</source>
        <translation>Auf der offenen Karte, egal was angeheftet ist.</translation>
    </message>
</context>
</TS>
