<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source> cells</source>
        <translation>
            <numerusform> cell</numerusform>
            <numerusform> cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1
%n entries</source>
        <translation>
            <numerusform>%1
%n entry</numerusform>
            <numerusform>%1
%n entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes at offset %2 lie past the end, at %3; the file is cut short or damaged</source>
        <translation>
            <numerusform>%1 byte at offset %2 lies past the end, at %3; the file is cut short or damaged</numerusform>
            <numerusform>%1 bytes at offset %2 lie past the end, at %3; the file is cut short or damaged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes cannot unpack to its stated %2</source>
        <translation>
            <numerusform>%1 byte cannot unpack to its stated %2</numerusform>
            <numerusform>%1 bytes cannot unpack to its stated %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 entries</source>
        <translation>
            <numerusform>%1 of %2 entry</numerusform>
            <numerusform>%1 of %2 entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 x %2 cells, from a sheet of %n tiles.</source>
        <translation>
            <numerusform>%1 x %2 cells, from a sheet of %n tile.</numerusform>
            <numerusform>%1 x %2 cells, from a sheet of %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 Hz, %n channels</source>
        <translation>
            <numerusform>%1, %2 Hz, %n channel</numerusform>
            <numerusform>%1, %2 Hz, %n channels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %3 entries are sound</source>
        <translation>
            <numerusform>%1: %2 of %3 entry is sound</numerusform>
            <numerusform>%1: %2 of %3 entries are sound</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n accepted</source>
        <translation>
            <numerusform>%n accepted</numerusform>
            <numerusform>%n accepted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells differ.</source>
        <translation>
            <numerusform>%n cell differs.</numerusform>
            <numerusform>%n cells differ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells of the current layer have that tile.</source>
        <translation>
            <numerusform>%n cell of the current layer has that tile.</numerusform>
            <numerusform>%n cells of the current layer have that tile.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n could not be read</source>
        <translation>
            <numerusform>%n could not be read</numerusform>
            <numerusform>%n could not be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries cannot be read, such as %1: %2</source>
        <translation>
            <numerusform>%n entry cannot be read, namely %1: %2</numerusform>
            <numerusform>%n entries cannot be read, such as %1: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries differ from %1</source>
        <translation>
            <numerusform>%n entry differs from %1</numerusform>
            <numerusform>%n entries differ from %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries will be extracted.</source>
        <translation>
            <numerusform>%n entry will be extracted.</numerusform>
            <numerusform>%n entries will be extracted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files are left out.</source>
        <translation>
            <numerusform>%n file is left out.</numerusform>
            <numerusform>%n files are left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files go into the ZIP.</source>
        <translation>
            <numerusform>%n file goes into the ZIP.</numerusform>
            <numerusform>%n files go into the ZIP.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files were changed. Edit &gt; Undo Change to Files takes it back.</source>
        <translation>
            <numerusform>%n file was changed. Edit &gt; Undo Change to Files takes it back.</numerusform>
            <numerusform>%n files were changed. Edit &gt; Undo Change to Files takes it back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files were written to %1</source>
        <translation>
            <numerusform>%n file was written to %1</numerusform>
            <numerusform>%n files were written to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files would change.</source>
        <translation>
            <numerusform>%n file would change.</numerusform>
            <numerusform>%n files would change.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lumps of maps repeat a name, and were extracted with a number, as in THINGS~2</source>
        <translation>
            <numerusform>%n lump of a map repeats a name, and was extracted with a number, as in THINGS~2</numerusform>
            <numerusform>%n lumps of maps repeat a name, and were extracted with a number, as in THINGS~2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n maps</source>
        <translation>
            <numerusform>%n map</numerusform>
            <numerusform>%n maps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n maps were not exported.</source>
        <translation>
            <numerusform>%n map was not exported.</numerusform>
            <numerusform>%n maps were not exported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n objects have a new id. References stay with the first object of each id.</source>
        <translation>
            <numerusform>%n object has a new id. References stay with the first object of each id.</numerusform>
            <numerusform>%n objects have a new id. References stay with the first object of each id.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pixels get the nearest colour that the format has.</source>
        <translation>
            <numerusform>%n pixel gets the nearest colour that the format has.</numerusform>
            <numerusform>%n pixels get the nearest colour that the format has.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problems</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rules were added, and follow the brush. Save All keeps them.</source>
        <translation>
            <numerusform>%n rule was added, and follows the brush. Save All keeps it.</numerusform>
            <numerusform>%n rules were added, and follow the brush. Save All keeps them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n searches took %1 seconds.</source>
        <translation>
            <numerusform>%n search took %1 seconds.</numerusform>
            <numerusform>%n searches took %1 seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sprites were found.</source>
        <translation>
            <numerusform>%n sprite was found.</numerusform>
            <numerusform>%n sprites were found.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles get an animation.</source>
        <translation>
            <numerusform>%n tile gets an animation.</numerusform>
            <numerusform>%n tiles get an animation.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles of &quot;%1&quot; get a new number. Found with small changes: %2. Found only by their place: %3.</source>
        <translation>
            <numerusform>%n tile of &quot;%1&quot; gets a new number. Found with small changes: %2. Found only by their place: %3.</numerusform>
            <numerusform>%n tiles of &quot;%1&quot; get a new number. Found with small changes: %2. Found only by their place: %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles of &quot;%1&quot; get a new number. The old image is not known, so all keep their column and row.</source>
        <translation>
            <numerusform>%n tile of &quot;%1&quot; gets a new number. The old image is not known, so all keep their column and row.</numerusform>
            <numerusform>%n tiles of &quot;%1&quot; get a new number. The old image is not known, so all keep their column and row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles of %1</source>
        <translation>
            <numerusform>%n tile of %1</numerusform>
            <numerusform>%n tiles of %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles that say so</source>
        <translation>
            <numerusform>%n tile that says so</numerusform>
            <numerusform>%n tiles that say so</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wall textures</source>
        <translation>
            <numerusform>%n wall texture</numerusform>
            <numerusform>%n wall textures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warps</source>
        <translation>
            <numerusform>%n warp</numerusform>
            <numerusform>%n warps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %n collision shapes.</source>
        <translation>
            <numerusform>Copied %n collision shape.</numerusform>
            <numerusform>Copied %n collision shapes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n maps</source>
        <translation>
            <numerusform>Exported %n map</numerusform>
            <numerusform>Exported %n maps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found in %n entries</source>
        <translation>
            <numerusform>Found in %n entry</numerusform>
            <numerusform>Found in %n entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hits cell %1,%2 (%3) at %4,%5, after %6 cells.</source>
        <translation>
            <numerusform>Hits cell %1,%2 (%3) at %4,%5, after %6 cell.</numerusform>
            <numerusform>Hits cell %1,%2 (%3) at %4,%5, after %6 cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can come to stand in %n cells.</source>
        <translation>
            <numerusform>It can come to stand in %n cell.</numerusform>
            <numerusform>It can come to stand in %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pasted %n properties.</source>
        <translation>
            <numerusform>Pasted %n property.</numerusform>
            <numerusform>Pasted %n properties.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n tiles?</source>
        <translation>
            <numerusform>Remove %n tile?</numerusform>
            <numerusform>Remove %n tiles?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renamed. %n warps of scripts still use the old name.</source>
        <translation>
            <numerusform>Renamed. %n warp of a script still uses the old name.</numerusform>
            <numerusform>Renamed. %n warps of scripts still use the old name.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved files have %n matches.</source>
        <translation>
            <numerusform>Saved files have %n match.</numerusform>
            <numerusform>Saved files have %n matches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n rules.</source>
        <translation>
            <numerusform>That makes %n rule.</numerusform>
            <numerusform>That makes %n rules.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The light at %1,%2 reaches %3 cells.</source>
        <translation>
            <numerusform>The light at %1,%2 reaches %3 cell.</numerusform>
            <numerusform>The light at %1,%2 reaches %3 cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The nearest arc is %n pixels short.</source>
        <translation>
            <numerusform>The nearest arc is %n pixel short.</numerusform>
            <numerusform>The nearest arc is %n pixels short.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The nearest arc is %n pixels too low.</source>
        <translation>
            <numerusform>The nearest arc is %n pixel too low.</numerusform>
            <numerusform>The nearest arc is %n pixels too low.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The path crosses a hazard, first at %1,%2. It has %n cells of hazard.</source>
        <translation>
            <numerusform>The path crosses a hazard, first at %1,%2. It has %n cell of hazard.</numerusform>
            <numerusform>The path crosses a hazard, first at %1,%2. It has %n cells of hazard.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n conflicts. Blue shows ours, and pink theirs. Choose for each, and then save.</source>
        <translation>
            <numerusform>There is %n conflict. Blue shows ours, and pink theirs. Choose one, and then save.</numerusform>
            <numerusform>There are %n conflicts. Blue shows ours, and pink theirs. Choose for each, and then save.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n other changes.</source>
        <translation>
            <numerusform>There is %n other change.</numerusform>
            <numerusform>There are %n other changes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They will replace %n tiles that are on the map now.</source>
        <translation>
            <numerusform>They will replace %n tile that is on the map now.</numerusform>
            <numerusform>They will replace %n tiles that are on the map now.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Update the %n warps that lead to this map?</source>
        <translation>
            <numerusform>Update the %n warp that leads to this map?</numerusform>
            <numerusform>Update the %n warps that lead to this map?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a chunk of layer &quot;%1&quot; has %2 cells, but its size is %3 x %4</source>
        <translation>
            <numerusform>a chunk of layer &quot;%1&quot; has %2 cell, but its size is %3 x %4</numerusform>
            <numerusform>a chunk of layer &quot;%1&quot; has %2 cells, but its size is %3 x %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a chunk of layer &quot;%1&quot; has more than %2 cells, but its size is %3 x %4</source>
        <translation>
            <numerusform>a chunk of layer &quot;%1&quot; has more than %2 cell, but its size is %3 x %4</numerusform>
            <numerusform>a chunk of layer &quot;%1&quot; has more than %2 cells, but its size is %3 x %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a patch cannot take an entry away, so the game still finds the %n that you removed or renamed</source>
        <translation>
            <numerusform>a patch cannot take an entry away, so the game still finds the %n that you removed or renamed</numerusform>
            <numerusform>a patch cannot take an entry away, so the game still finds the %n that you removed or renamed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a texture of %1 x %2 needs %3 bytes, but has %4</source>
        <translation>
            <numerusform>a texture of %1 x %2 needs %3 byte, but has %4</numerusform>
            <numerusform>a texture of %1 x %2 needs %3 bytes, but has %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it begins like a Fez PAK, but %1 bytes follow its last record</source>
        <translation>
            <numerusform>it begins like a Fez PAK, but %1 byte follows its last record</numerusform>
            <numerusform>it begins like a Fez PAK, but %1 bytes follow its last record</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it claims %1 entries, but its directory has %2</source>
        <translation>
            <numerusform>it claims %1 entry, but its directory has %2</numerusform>
            <numerusform>it claims %1 entries, but its directory has %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it claims %1 entries, which cannot fit into the %2 bytes that follow; the file is cut short or damaged</source>
        <translation>
            <numerusform>it claims %1 entry, which cannot fit into the %2 bytes that follow; the file is cut short or damaged</numerusform>
            <numerusform>it claims %1 entries, which cannot fit into the %2 bytes that follow; the file is cut short or damaged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it states %1 bytes, but has %2; the file is cut short or damaged</source>
        <translation>
            <numerusform>it states %1 byte, but has %2; the file is cut short or damaged</numerusform>
            <numerusform>it states %1 bytes, but has %2; the file is cut short or damaged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it unpacks to %1 bytes, not to its stated %2</source>
        <translation>
            <numerusform>it unpacks to %1 byte, not to its stated %2</numerusform>
            <numerusform>it unpacks to %1 bytes, not to its stated %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it unpacks to more than its stated %1 bytes</source>
        <translation>
            <numerusform>it unpacks to more than its stated %1 byte</numerusform>
            <numerusform>it unpacks to more than its stated %1 bytes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>its directory has %1 bytes, which is not a multiple of %2</source>
        <translation>
            <numerusform>its directory has %1 byte, which is not a multiple of %2</numerusform>
            <numerusform>its directory has %1 bytes, which is not a multiple of %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>its sound is cut short after %n seconds</source>
        <translation>
            <numerusform>its sound is cut short after %n second</numerusform>
            <numerusform>its sound is cut short after %n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>its sound is damaged after %n seconds</source>
        <translation>
            <numerusform>its sound is damaged after %n second</numerusform>
            <numerusform>its sound is damaged after %n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>layer &quot;%1&quot; has %2 cells, but its size is %3 x %4</source>
        <translation>
            <numerusform>layer &quot;%1&quot; has %2 cell, but its size is %3 x %4</numerusform>
            <numerusform>layer &quot;%1&quot; has %2 cells, but its size is %3 x %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>layer &quot;%1&quot; has more than %2 cells, but its size is %3 x %4</source>
        <translation>
            <numerusform>layer &quot;%1&quot; has more than %2 cell, but its size is %3 x %4</numerusform>
            <numerusform>layer &quot;%1&quot; has more than %2 cells, but its size is %3 x %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the map ends after %1 of %2 rows</source>
        <translation>
            <numerusform>the map ends after %1 of %2 row</numerusform>
            <numerusform>the map ends after %1 of %2 rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the map has more than the %n rows that its header gives</source>
        <translation>
            <numerusform>the map has more than the %n row that its header gives</numerusform>
            <numerusform>the map has more than the %n rows that its header gives</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>this row has %1 cells, but the map is %2 wide</source>
        <translation>
            <numerusform>this row has %1 cell, but the map is %2 wide</numerusform>
            <numerusform>this row has %1 cells, but the map is %2 wide</numerusform>
        </translation>
    </message>
</context>
</TS>
