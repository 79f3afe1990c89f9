<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<extra-note>Machine-translated. No native speaker has checked it.</extra-note>
<context>
    <name>Tr</name>
    <message>
        <source>  %1 (from gid %2)</source>
        <translation>  %1 (gid %2 から)</translation>
    </message>
    <message>
        <source> Hz</source>
        <translation> Hz</translation>
    </message>
    <message numerus="yes">
        <source> cells</source>
        <translation>
            <numerusform> セル</numerusform>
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
        <translation> 秒</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be written only as: %2</source>
        <translation>&quot;%1&quot; を書き出せるのは次の形式のみです: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be set</source>
        <translation>&quot;%1&quot; は設定できません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not belong in the header of a Moving AI map</source>
        <translation>&quot;%1&quot; は Moving AI マップのヘッダーには使えません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no key, since %2 belongs to %3. Choose one in Edit &gt; Shortcuts.</source>
        <translation>%2 は %3 に割り当て済みのため、「%1」にはキーがありません。編集 &gt; ショートカットで選んでください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has parts of the image that follow no grid, and is not remapped.</source>
        <translation>&quot;%1&quot; にはグリッドに沿わない画像の部分があるため、再割り当てしません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column %2 is not a known terrain</source>
        <translation>列 %2 の &quot;%1&quot; は既知の地形ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already remapped to this image.</source>
        <translation>&quot;%1&quot; はこの画像に再割り当て済みです。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty; leave it out if the rule is to fit everything</source>
        <translation>「%1」が空です。すべてに当てはめる場合は省略してください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither true nor false</source>
        <translation>&quot;%1&quot; は true でも false でもありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no run of buttons</source>
        <translation>&quot;%1&quot; はボタン入力の並びではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not %2</source>
        <translation>&quot;%1&quot; は%2ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour such as #ff8800</source>
        <translation>&quot;%1&quot; は #ff8800 のような色ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known compression</source>
        <translation>&quot;%1&quot; は既知の圧縮方式ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding</source>
        <translation>&quot;%1&quot; は既知のエンコーディングではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known type of layer</source>
        <translation>&quot;%1&quot; は既知のレイヤーの種類ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number; write decimals with a dot, as in 1.5</source>
        <translation>&quot;%1&quot; は数値ではありません。小数は 1.5 のようにドットで書いてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a path that a file can have</source>
        <translation>「%1」はファイルのパスとして使えません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a point such as 4,2.5</source>
        <translation>&quot;%1&quot; は 4,2.5 のような点ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a range such as 0,2,26-77,130-</source>
        <translation>「%1」は 0,2,26-77,130- のような範囲ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile id, a whole number from 0 to 4294967295</source>
        <translation>&quot;%1&quot; はタイル id (0～4294967295 の整数) ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number</source>
        <translation>&quot;%1&quot; は整数ではありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is outside the game&apos;s maps.</source>
        <translation>「%1」はゲームのマップの外です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number</source>
        <translation>&quot;%1&quot; は数値である必要があります</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number %2</source>
        <translation>&quot;%1&quot; は %2 の数でなければなりません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a text</source>
        <translation>「%1」はテキストでなければなりません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an array</source>
        <translation>&quot;%1&quot; は配列である必要があります</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object</source>
        <translation>&quot;%1&quot; はオブジェクトである必要があります</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object in braces</source>
        <translation>「%1」は波かっこのオブジェクトでなければなりません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be two numbers, such as [16, 32]</source>
        <translation>「%1」は [16, 32] のような 2 つの数でなければなりません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of &lt;%2&gt;</source>
        <translation>&lt;%2&gt; の &quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of the %2 is &quot;%3&quot;, but must be %4</source>
        <translation>%2 の &quot;%1&quot; は &quot;%3&quot; ですが、%4である必要があります</translation>
    </message>
    <message>
        <source>&quot;abilities&quot; needs &quot;gravity&quot;, and may list up to %1</source>
        <translation>&quot;abilities&quot; には &quot;gravity&quot; が必要で、%1 個まで指定できます</translation>
    </message>
    <message>
        <source>&quot;accepted&quot; names &quot;%1&quot;, which is no kind of finding</source>
        <translation>「accepted」の「%1」は検出の種類ではありません</translation>
    </message>
    <message>
        <source>&quot;data&quot; must be an array of tile ids, or a text when the encoding is base64</source>
        <translation>&quot;data&quot; はタイル id の配列か、エンコーディングが base64 の場合は文字列である必要があります</translation>
    </message>
    <message>
        <source>&quot;gravity&quot; must be at least %1, or this jump would rise for more than %2 seconds</source>
        <translation>&quot;gravity&quot; は %1 以上にしてください。このままではジャンプが %2 秒より長く上昇します</translation>
    </message>
    <message>
        <source>&quot;maps&quot; must list the files that are levels, such as [&quot;maps/*.tmx&quot;]</source>
        <translation>「maps」には [&quot;maps/*.tmx&quot;] のようにレベルのファイルを並べてください</translation>
    </message>
    <message>
        <source>%1

Your work is still open, and the file on disk is as it was.</source>
        <translation>%1

作業内容は開いたままで、ディスク上のファイルは変更されていません。</translation>
    </message>
    <message>
        <source>%1
%2, %3 (packed: %4)
%5</source>
        <translation>%1
%2、%3 (圧縮後: %4)
%5</translation>
    </message>
    <message numerus="yes">
        <source>%1
%n entries</source>
        <translation>
            <numerusform>%1
%n エントリ</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (a tile of &quot;%2&quot;)</source>
        <translation>%1 (「%2」のタイル)</translation>
    </message>
    <message>
        <source>%1 (accepted: %2)</source>
        <translation>%1 (承認済み: %2)</translation>
    </message>
    <message>
        <source>%1 (line %2 of %3)</source>
        <translation>%1 (%3 の %2 行目)</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (見つかりません)</translation>
    </message>
    <message>
        <source>%1 (new or changed)</source>
        <translation>%1（新規または変更あり）</translation>
    </message>
    <message>
        <source>%1 (object %2)</source>
        <translation>%1 (オブジェクト %2)</translation>
    </message>
    <message>
        <source>%1 (unsaved)</source>
        <translation>%1（未保存）</translation>
    </message>
    <message>
        <source>%1 B</source>
        <translation>%1 B</translation>
    </message>
    <message>
        <source>%1 Dock</source>
        <translation>%1ドック</translation>
    </message>
    <message>
        <source>%1 LUFS now
%2 LUFS in all</source>
        <translation>現在 %1 LUFS
全体 %2 LUFS</translation>
    </message>
    <message>
        <source>%1 Nothing was changed; --erase erases them.</source>
        <translation>%1 何も変更していません。--erase で消去できます。</translation>
    </message>
    <message>
        <source>%1 Workspace</source>
        <translation>%1ワークスペース</translation>
    </message>
    <message>
        <source>%1 at %2,%3</source>
        <translation>%2,%3 の %1</translation>
    </message>
    <message>
        <source>%1 at %2,%3 (object %4) is inside a wall, and so reaches nothing</source>
        <translation>%2,%3 の%1 (オブジェクト %4) は壁の中にあるため、どこにも届きません</translation>
    </message>
    <message>
        <source>%1 at %2,%3 (object %4) is off the map, and so reaches nothing</source>
        <translation>%2,%3 の%1 (オブジェクト %4) はマップの外にあるため、どこにも届きません</translation>
    </message>
    <message>
        <source>%1 at %2,%3 has no room for a unit of that size</source>
        <translation>%1 (%2,%3) にはそのサイズのユニットが入る空間がありません</translation>
    </message>
    <message>
        <source>%1 at %2,%3 has the same id as an earlier object</source>
        <translation>%2,%3 の %1 は、前にあるオブジェクトと同じ ID です</translation>
    </message>
    <message>
        <source>%1 at %2,%3 is inside a wall</source>
        <translation>%1 (%2,%3) は壁の中にあります</translation>
    </message>
    <message>
        <source>%1 at %2,%3 is inside a wall, and so reaches nothing</source>
        <translation>%2,%3 の%1は壁の中にあるため、どこにも届きません</translation>
    </message>
    <message>
        <source>%1 at %2,%3 is off the map, and so reaches nothing</source>
        <translation>%2,%3 の%1はマップの外にあるため、どこにも届きません</translation>
    </message>
    <message>
        <source>%1 at %2,%3 is outside the map</source>
        <translation>%1 (%2,%3) はマップの外にあります</translation>
    </message>
    <message>
        <source>%1 belongs to %2, and stays with that. Choose another key, or free it in Edit &gt; Shortcuts.</source>
        <translation>%1 は %2 に割り当てられたままです。別のキーを選ぶか、編集 &gt; ショートカットで解除してください。</translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes at offset %2 lie past the end, at %3; the file is cut short or damaged</source>
        <translation>
            <numerusform>オフセット %2 からの %1 バイトが末尾 (%3) を越えています。ファイルが途切れているか破損しています</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes cannot unpack to its stated %2</source>
        <translation>
            <numerusform>%1 バイトを展開しても記載の %2 バイトにはなりえません</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be saved in its own format</source>
        <translation>%1 は元の形式では保存できません</translation>
    </message>
    <message>
        <source>%1 cannot be used</source>
        <translation>%1 は使用できません</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 のコピー</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>%1 を開けませんでした。</translation>
    </message>
    <message>
        <source>%1 could not be started: %2</source>
        <translation>%1 を起動できませんでした: %2</translation>
    </message>
    <message>
        <source>%1 depth %2</source>
        <translation>%1 深度 %2</translation>
    </message>
    <message>
        <source>%1 did not end well, and so has changed nothing.</source>
        <translation>%1 は正常に終了しなかったため、何も変更していません。</translation>
    </message>
    <message>
        <source>%1 f, %2 px</source>
        <translation>%1 F、%2 px</translation>
    </message>
    <message>
        <source>%1 files can be read, but not written</source>
        <translation>%1 ファイルは読み込めますが、書き込めません</translation>
    </message>
    <message>
        <source>%1 files can be written, but not read</source>
        <translation>%1 ファイルは書き込めますが、読み込めません</translation>
    </message>
    <message>
        <source>%1 has changed on disk</source>
        <translation>%1 がディスク上で変更されました</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Your changes are kept, and saving will ask.</source>
        <translation>%1 がディスク上で変更されました。編集内容は保持され、保存時に確認します。</translation>
    </message>
    <message>
        <source>%1 has changed since it was added</source>
        <translation>%1 は追加した後に変更されています</translation>
    </message>
    <message>
        <source>%1 has ended with code %2</source>
        <translation>%1 はコード %2 で終了しました</translation>
    </message>
    <message>
        <source>%1 has gid %2 at %3,%4, which is in none of the map&apos;s tilesets</source>
        <translation>%1 の %3,%4 にある gid %2 は、マップのどのタイルセットにもありません</translation>
    </message>
    <message>
        <source>%1 has gid %2, which is in none of the map&apos;s tilesets</source>
        <translation>%1 の gid %2 は、マップのどのタイルセットにもありません</translation>
    </message>
    <message>
        <source>%1 has neither a file nor a tone</source>
        <translation>%1 にはファイルもトーンもありません</translation>
    </message>
    <message>
        <source>%1 has not been run. Press Ctrl+R to run it, confined, and again at each change.</source>
        <translation>%1 はまだ実行されていません。Ctrl+R を押すと隔離して実行し、以後は変更のたびに再実行します。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 の %1</translation>
    </message>
    <message>
        <source>%1 interrupted %2.</source>
        <translation>%1 が %2 に割り込みました。</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, but must be a whole number of cells</source>
        <translation>%1 は「%2」ですが、整数のセル数でなければなりません</translation>
    </message>
    <message>
        <source>%1 is gone from the disk. Save to keep it.</source>
        <translation>%1 がディスクからなくなりました。残すには保存してください。</translation>
    </message>
    <message>
        <source>%1 is in an archive. Extract it first.</source>
        <translation>%1 はアーカイブ内にあります。先に展開してください。</translation>
    </message>
    <message>
        <source>%1 is missing or damaged</source>
        <translation>%1 が見つからないか壊れています</translation>
    </message>
    <message>
        <source>%1 is not a possible size or offset</source>
        <translation>%1 はサイズやオフセットとしてありえない値です</translation>
    </message>
    <message>
        <source>%1 is not one of: %2</source>
        <translation>%1 は次のいずれでもありません: %2</translation>
    </message>
    <message>
        <source>%1 is not saved, and this changes the files on disk. Choose File &gt; Save All first.</source>
        <translation>%1 は保存されていません。この操作はディスク上のファイルを変更します。先に「ファイル &gt; すべて保存」を選んでください。</translation>
    </message>
    <message>
        <source>%1 is open in the other editor. What you save there shows here.</source>
        <translation>%1 を別のエディターで開きました。そこで保存した内容がここに反映されます。</translation>
    </message>
    <message>
        <source>%1 is placed by the numbers in its name.</source>
        <translation>%1 は名前の中の数字で配置されています。</translation>
    </message>
    <message>
        <source>%1 is refused: an extension cannot start programs</source>
        <translation>%1 は拒否されました: 拡張機能はプログラムを起動できません</translation>
    </message>
    <message>
        <source>%1 is to follow the line &quot;%2&quot;, which is missing</source>
        <translation>%1 がたどる線 &quot;%2&quot; がありません</translation>
    </message>
    <message>
        <source>%1 leads back to this list, so the rules never end</source>
        <translation>%1 がこのリストを循環参照しているため、ルールが終わりません</translation>
    </message>
    <message>
        <source>%1 lies at %2, %3. Ctrl drags without snapping, and the arrow keys move it by a tile.</source>
        <translation>%1 の位置は %2, %3 です。Ctrl でスナップせずにドラッグし、矢印キーで 1 タイルずつ移動します。</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3</source>
        <translation>%1 は %2～%3 の範囲で指定してください</translation>
    </message>
    <message>
        <source>%1 needs a property &quot;file&quot; with its sound</source>
        <translation>%1 にはサウンドを指定するプロパティ &quot;file&quot; が必要です</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 entries</source>
        <translation>
            <numerusform>%1 / %2 エントリ</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on layer &quot;%2&quot; is ignored: options need a rectangle that is not rotated</source>
        <translation>レイヤー &quot;%2&quot; の %1 は無視します。オプションには回転していない矩形が必要です</translation>
    </message>
    <message>
        <source>%1 part</source>
        <translation>%1 の一部</translation>
    </message>
    <message>
        <source>%1 picture</source>
        <translation>%1 画像</translation>
    </message>
    <message>
        <source>%1 pixels is past the limit of %2</source>
        <translation>%1 ピクセルは上限の %2 を超えています</translation>
    </message>
    <message>
        <source>%1 px short</source>
        <translation>%1 px 不足</translation>
    </message>
    <message>
        <source>%1 reads no infinite map, so the cell %2,%3 has become 0,0</source>
        <translation>%1 は無限マップを読めないため、セル %2,%3 が 0,0 になりました</translation>
    </message>
    <message>
        <source>%1 reads the format &quot;%2&quot;, not &quot;%3&quot;</source>
        <translation>%1 が読む形式は「%3」ではなく「%2」です</translation>
    </message>
    <message>
        <source>%1 runs at each change.</source>
        <translation>%1 は変更のたびに実行されます。</translation>
    </message>
    <message>
        <source>%1 should block, but a line covers no cell; make it a polygon or a rectangle</source>
        <translation>%1 は遮るはずですが、線はセルを覆いません。ポリゴンか矩形にしてください</translation>
    </message>
    <message>
        <source>%1 sound</source>
        <translation>%1 サウンド</translation>
    </message>
    <message>
        <source>%1 took over from %2.</source>
        <translation>%1 が %2 から引き継ぎました。</translation>
    </message>
    <message>
        <source>%1 was added</source>
        <translation>%1 が追加されました</translation>
    </message>
    <message>
        <source>%1 was left out: %2</source>
        <translation>%1 を除外しました: %2</translation>
    </message>
    <message>
        <source>%1 was left out: it lies outside the project. --root takes it.</source>
        <translation>%1 はプロジェクトの外にあるため除外しました。--root で含められます。</translation>
    </message>
    <message>
        <source>%1 was not saved</source>
        <translation>%1 は保存されませんでした</translation>
    </message>
    <message>
        <source>%1 was removed</source>
        <translation>%1 が削除されました</translation>
    </message>
    <message>
        <source>%1 was stopped, or has crashed</source>
        <translation>%1 は停止されたか、クラッシュしました</translation>
    </message>
    <message>
        <source>%1 won.</source>
        <translation>%1 が採用されました。</translation>
    </message>
    <message>
        <source>%1 x %2</source>
        <translation>%1 x %2</translation>
    </message>
    <message>
        <source>%1 x %2 cells are past the limit for analysis: %3 cells, and %4 along a side</source>
        <translation>%1 x %2 セルは解析の上限 (%3 セル、1 辺 %4) を超えています</translation>
    </message>
    <message>
        <source>%1 x %2 cells is past the limit of %3 a side and %4 in a layer</source>
        <translation>%1 x %2 セルは上限 (1 辺 %3、1 レイヤー %4) を超えています</translation>
    </message>
    <message numerus="yes">
        <source>%1 x %2 cells, from a sheet of %n tiles.</source>
        <translation>
            <numerusform>%1 x %2 セル、シートのタイルは %n 個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 x %2 is not the size of a Doom picture</source>
        <translation>%1 x %2 は Doom 画像のサイズではありません</translation>
    </message>
    <message>
        <source>%1 x %2 pixels is past the limit of %3</source>
        <translation>%1 x %2 ピクセルは上限の %3 を超えています</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, %2   gid %3</source>
        <translation>%1, %2   gid %3</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 Hz, %n channels</source>
        <translation>
            <numerusform>%1、%2 Hz、%n チャンネル</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 x %3</source>
        <translation>%1、%2 x %3</translation>
    </message>
    <message>
        <source>%1, %2 x %3 cells of %4 x %5 pixels</source>
        <translation>%1、%2 x %3 セル、各セル %4 x %5 ピクセル</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1、ほか %2 件</translation>
    </message>
    <message>
        <source>%1, by rule %2 (%3)</source>
        <translation>%1、ルール %2 (%3) による</translation>
    </message>
    <message>
        <source>%1, in cells</source>
        <translation>%1 (セル単位)</translation>
    </message>
    <message>
        <source>%1, in pixels</source>
        <translation>%1 (ピクセル単位)</translation>
    </message>
    <message>
        <source>%1, infinite (%2 x %3 stated), tiles of %4 x %5 pixels</source>
        <translation>%1、無限 (記載上は %2 x %3)、タイルは %4 x %5 ピクセル</translation>
    </message>
    <message>
        <source>%1, origin at %2, %3</source>
        <translation>%1、原点 %2, %3</translation>
    </message>
    <message>
        <source>%1,%2 can be reached.</source>
        <translation>%1,%2 に到達できます。</translation>
    </message>
    <message>
        <source>%1,%2 cannot be reached.</source>
        <translation>%1,%2 には到達できません。</translation>
    </message>
    <message>
        <source>%1,%2 is doubtful: no keys were found that get there, but it is too close to rule out.</source>
        <translation>%1,%2 は不確かです。到達するキー操作は見つかりませんでしたが、不可能とも言い切れません。</translation>
    </message>
    <message>
        <source>%1-mod</source>
        <translation>%1-mod</translation>
    </message>
    <message>
        <source>%1-new</source>
        <translation>%1-新規</translation>
    </message>
    <message>
        <source>%1. Save the map as TMX, or use File &gt; Export</source>
        <translation>%1。マップをTMXで保存するか、ファイル &gt; エクスポートを使ってください</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not %3</source>
        <translation>%1: &quot;%2&quot; は%3ではありません</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not an automapping option there, so it is ignored</source>
        <translation>%1: &quot;%2&quot; はここではオートマッピングのオプションではないため無視します</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be one of %3</source>
        <translation>%1: &quot;%2&quot; は %3 のいずれかにしてください</translation>
    </message>
    <message>
        <source>%1: %2 cannot be %3, so it counts as %4</source>
        <translation>%1: %2 は %3 にできないため %4 として扱います</translation>
    </message>
    <message>
        <source>%1: %2 has no value, so it is ignored</source>
        <translation>%1: %2 は値がないため無視します</translation>
    </message>
    <message>
        <source>%1: %2 is &quot;%3&quot;, but must be %4, so it is ignored</source>
        <translation>%1: %2 は &quot;%3&quot; ですが、%4である必要があるため無視します</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %3 entries are sound</source>
        <translation>
            <numerusform>%1: %3 件中 %2 件のエントリが正常です</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: arrive</source>
        <translation>%1: 到着</translation>
    </message>
    <message>
        <source>%1: its path is no polyline of this map</source>
        <translation>%1: 経路がこのマップのポリラインではありません</translation>
    </message>
    <message>
        <source>%1: ours is %2, theirs is %3</source>
        <translation>%1: 自分側は %2、相手側は %3</translation>
    </message>
    <message>
        <source>%1: take the %2</source>
        <translation>%1: %2 を通る</translation>
    </message>
    <message>
        <source>%1: the property &quot;%2&quot; names the file %3, which is missing</source>
        <translation>%1: プロパティ &quot;%2&quot; が指すファイル %3 が見つかりません</translation>
    </message>
    <message>
        <source>%1: the property &quot;%2&quot; refers to object %3, which does not exist</source>
        <translation>%1: プロパティ &quot;%2&quot; が存在しないオブジェクト %3 を参照しています</translation>
    </message>
    <message>
        <source>%1: to name a file, &quot;%2&quot; must be a property of the type file</source>
        <translation>%1: ファイルを指定するには、「%2」を file 型のプロパティにしてください</translation>
    </message>
    <message>
        <source>%1[*] - %2</source>
        <translation>%1[*] - %2</translation>
    </message>
    <message numerus="yes">
        <source>%n accepted</source>
        <translation>
            <numerusform>承認済み %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells differ.</source>
        <translation>
            <numerusform>%n 個のセルが異なります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells of the current layer have that tile.</source>
        <translation>
            <numerusform>現在のレイヤーの %n セルにそのタイルがあります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n could not be read</source>
        <translation>
            <numerusform>%n 件は読み込めませんでした</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries cannot be read, such as %1: %2</source>
        <translation>
            <numerusform>読み込めないエントリが %n 件あります。例: %1: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries differ from %1</source>
        <translation>
            <numerusform>%n 件のエントリが %1 と異なります</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries will be extracted.</source>
        <translation>
            <numerusform>%n 件のエントリを展開します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files</source>
        <translation>
            <numerusform>%n 個のファイル</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files are left out.</source>
        <translation>
            <numerusform>%n 個のファイルは除外されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files go into the ZIP.</source>
        <translation>
            <numerusform>%n 個のファイルが ZIP に入ります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files were changed. Edit &gt; Undo Change to Files takes it back.</source>
        <translation>
            <numerusform>%n 個のファイルを変更しました。「編集 &gt; ファイルの変更を元に戻す」で取り消せます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files were written to %1</source>
        <translation>
            <numerusform>%1 に %n 個のファイルを書き込みました</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files would change.</source>
        <translation>
            <numerusform>%n 個のファイルが変更されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lumps of maps repeat a name, and were extracted with a number, as in THINGS~2</source>
        <translation>
            <numerusform>マップの %n 個のランプは名前が重複するため、THINGS~2 のように番号付きで展開しました</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n maps</source>
        <translation>
            <numerusform>マップ %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n maps were not exported.</source>
        <translation>
            <numerusform>%n 個のマップはエクスポートされませんでした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n objects have a new id. References stay with the first object of each id.</source>
        <translation>
            <numerusform>%n 個のオブジェクトの ID が新しくなりました。参照は各 ID の最初のオブジェクトのままです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pixels get the nearest colour that the format has.</source>
        <translation>
            <numerusform>%n 個のピクセルが、この形式で最も近い色になります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problems</source>
        <translation>
            <numerusform>問題 %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rules were added, and follow the brush. Save All keeps them.</source>
        <translation>
            <numerusform>%n 個のルールを追加しました。ブラシに追従します。「すべて保存」で保存されます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n searches took %1 seconds.</source>
        <translation>
            <numerusform>%n 回の探索に %1 秒かかりました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sprites were found.</source>
        <translation>
            <numerusform>スプライトが %n 個見つかりました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles get an animation.</source>
        <translation>
            <numerusform>%n 個のタイルにアニメーションを付けます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles of &quot;%1&quot; get a new number. Found with small changes: %2. Found only by their place: %3.</source>
        <translation>
            <numerusform>&quot;%1&quot; のタイル %n 個の番号が変わります。小さな変更ありで一致: %2。位置だけで一致: %3。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles of &quot;%1&quot; get a new number. The old image is not known, so all keep their column and row.</source>
        <translation>
            <numerusform>&quot;%1&quot; のタイル %n 個の番号が変わります。古い画像が不明なため、すべて列と行を保ちます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles of %1</source>
        <translation>
            <numerusform>%1 の %n 個のタイル</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles that say so</source>
        <translation>
            <numerusform>個別に指定されたタイル %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wall textures</source>
        <translation>
            <numerusform>%n 個の壁テクスチャ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warps</source>
        <translation>
            <numerusform>ワープ %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp; must be written as &amp;amp; and &lt; as &amp;lt;</source>
        <translation>&amp; は &amp;amp;、&lt; は &amp;lt; と書く必要があります</translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation>アーカイブ(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>レイヤー(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>マップ(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Paths</source>
        <translation>経路(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Sight</source>
        <translation>視界(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>(differs)</source>
        <translation>(異なる値)</translation>
    </message>
    <message>
        <source>(not saved)</source>
        <translation>(未保存)</translation>
    </message>
    <message>
        <source>--write would change %1</source>
        <translation>--write を付けると %1 を変更します</translation>
    </message>
    <message>
        <source>1 by default</source>
        <translation>既定は 1</translation>
    </message>
    <message>
        <source>100000 by default</source>
        <translation>既定は 100000</translation>
    </message>
    <message>
        <source>1280x720 by default</source>
        <translation>既定は 1280x720</translation>
    </message>
    <message>
        <source>16-bit colour (RGB565)</source>
        <translation>16 ビットカラー (RGB565)</translation>
    </message>
    <message>
        <source>16x16 by default</source>
        <translation>既定は 16x16</translation>
    </message>
    <message>
        <source>32x32 by default</source>
        <translation>既定は 32x32</translation>
    </message>
    <message>
        <source>47 tiles with edges and corners, for the terrain brush.</source>
        <translation>地形ブラシ用の、縁と角を備えた 47 タイル。</translation>
    </message>
    <message>
        <source>640x400 by default</source>
        <translation>既定は 640x400</translation>
    </message>
    <message>
        <source>: %1 from %2,%3 on</source>
        <translation>: %2,%3 以降に %1 個</translation>
    </message>
    <message>
        <source>A .csv, or a heat map as .png</source>
        <translation>.csv、またはヒートマップの .png</translation>
    </message>
    <message>
        <source>A .gpl or .hex file, a map, a picture, or one of: %1</source>
        <translation>.gpl または .hex ファイル、マップ、画像、または次のいずれか: %1</translation>
    </message>
    <message>
        <source>A .json or .lua file</source>
        <translation>.json または .lua ファイル</translation>
    </message>
    <message>
        <source>A .png sheet, a .gif, a .json atlas, or a .tsx or .tsj tileset</source>
        <translation>.png のシート、.gif、.json のアトラス、または .tsx か .tsj のタイルセット</translation>
    </message>
    <message>
        <source>A .png, .wav, .json or .glb; .bin for the unpacked bytes; .tmx or .tmj for a Fez level</source>
        <translation>.png、.wav、.json、.glb のいずれか。展開したバイト列は .bin、Fez のレベルは .tmx または .tmj</translation>
    </message>
    <message>
        <source>A .tsx or .tsj tileset</source>
        <translation>.tsx または .tsj のタイルセット</translation>
    </message>
    <message>
        <source>A .wav, .ogg or .flac file</source>
        <translation>.wav、.ogg、.flac のいずれかのファイル</translation>
    </message>
    <message>
        <source>A Tiled map, or a Moving AI .map</source>
        <translation>Tiled のマップ、または Moving AI の .map</translation>
    </message>
    <message>
        <source>A body plan of your own</source>
        <translation>独自のボディプラン</translation>
    </message>
    <message>
        <source>A bullet hits a corner of cell %1, %2 at %3, %4, after %5 cells.</source>
        <translation>弾は %5 セル進み、セル %1, %2 の角 (%3, %4) に当たります。</translation>
    </message>
    <message>
        <source>A bullet hits the east face of cell %1, %2 at %3, %4, after %5 cells.</source>
        <translation>弾は %5 セル進み、セル %1, %2 の東面 (%3, %4) に当たります。</translation>
    </message>
    <message>
        <source>A bullet hits the north face of cell %1, %2 at %3, %4, after %5 cells.</source>
        <translation>弾は %5 セル進み、セル %1, %2 の北面 (%3, %4) に当たります。</translation>
    </message>
    <message>
        <source>A bullet hits the south face of cell %1, %2 at %3, %4, after %5 cells.</source>
        <translation>弾は %5 セル進み、セル %1, %2 の南面 (%3, %4) に当たります。</translation>
    </message>
    <message>
        <source>A bullet hits the west face of cell %1, %2 at %3, %4, after %5 cells.</source>
        <translation>弾は %5 セル進み、セル %1, %2 の西面 (%3, %4) に当たります。</translation>
    </message>
    <message>
        <source>A cell and a radius; by default the map&apos;s own viewers</source>
        <translation>セルと半径。既定はマップ内の視点</translation>
    </message>
    <message>
        <source>A cell to touch; gives the keys that get there, and each jump&apos;s slack</source>
        <translation>触れるセル。そこへ至るキー操作と各ジャンプの余裕を出力します</translation>
    </message>
    <message>
        <source>A click pins a viewer and a right click a light, and another takes it away. The map stays as it is.</source>
        <translation>クリックで視点、右クリックでライトを固定し、もう一度で取り除きます。マップは変わりません。</translation>
    </message>
    <message>
        <source>A click puts the picked tile, and another makes it &quot;anything but&quot;. Shift+click means an empty cell, and a right click clears.</source>
        <translation>クリックで選択中のタイルを置き、もう一度で「それ以外」になります。Shift+クリックは空のセル、右クリックで消去します。</translation>
    </message>
    <message>
        <source>A file that the map needs is missing.</source>
        <translation>マップに必要なファイルが見つかりません。</translation>
    </message>
    <message>
        <source>A goal&apos;s cell</source>
        <translation>ゴールのセル</translation>
    </message>
    <message>
        <source>A level editor for Tiled&apos;s map formats.</source>
        <translation>Tiled のマップ形式に対応したレベルエディターです。</translation>
    </message>
    <message>
        <source>A level editor for Tiled&apos;s map formats.

Free software under the MIT licence. It uses Qt, under the LGPL, and Bootstrap Icons; THIRD-PARTY.md, which is installed with it, has all notices.</source>
        <translation>Tiled のマップ形式に対応したレベルエディターです。

MIT ライセンスのフリーソフトウェアです。Qt (LGPL) と Bootstrap Icons を使用しています。すべてのライセンス表記は、一緒にインストールされる THIRD-PARTY.md にあります。</translation>
    </message>
    <message>
        <source>A mix has at most %1 tracks.</source>
        <translation>ミックスのトラックは %1 個までです。</translation>
    </message>
    <message>
        <source>A parameter&apos;s value</source>
        <translation>パラメーターの値</translation>
    </message>
    <message>
        <source>A picture, or a self-contained .html page</source>
        <translation>画像、または単体の .html ページ</translation>
    </message>
    <message>
        <source>A picture, sound or other asset in a game&apos;s format or a common one</source>
        <translation>ゲーム独自または一般的な形式の画像、サウンド、その他のアセット</translation>
    </message>
    <message>
        <source>A point, in cells; 4.5,7.5 is the centre of cell 4,7</source>
        <translation>セル単位の点。4.5,7.5 はセル 4,7 の中心です</translation>
    </message>
    <message>
        <source>A point, in cells; by default the map&apos;s own lights</source>
        <translation>セル単位の点。既定はマップ内のライト</translation>
    </message>
    <message>
        <source>A polygon needs three points, and a polyline two.</source>
        <translation>ポリゴンには 3 つ、ポリラインには 2 つの頂点が必要です。</translation>
    </message>
    <message>
        <source>A project lists a game&apos;s files, and holds its classes and enums.</source>
        <translation>プロジェクトはゲームのファイルを一覧にし、クラスと列挙型を保持します。</translation>
    </message>
    <message>
        <source>A rule for each edge and corner</source>
        <translation>辺と角ごとのルール</translation>
    </message>
    <message>
        <source>A rules.txt or a rule map; by default the one beside the map</source>
        <translation>rules.txt またはルールマップ。既定はマップと同じフォルダーのもの</translation>
    </message>
    <message>
        <source>A template can only use a tileset that has a file of its own. Choose Save Tileset As first.</source>
        <translation>テンプレートで使えるのは、独立したファイルを持つタイルセットのみです。先に「タイルセットに名前を付けて保存」を選んでください。</translation>
    </message>
    <message>
        <source>A terrain fill takes at most %1 cells. Select a part, and fill it with Shift.</source>
        <translation>地形の塗りつぶしは %1 セルまでです。一部を選択し、Shift を押しながら塗りつぶしてください。</translation>
    </message>
    <message>
        <source>A tile layer&apos;s name, or its path such as World/Ground</source>
        <translation>タイルレイヤーの名前、または World/Ground のようなパス</translation>
    </message>
    <message>
        <source>A tile or a texture script, where IMAGE is only the terrain</source>
        <translation>IMAGE が地形のみの場合の、タイルまたはテクスチャスクリプト</translation>
    </message>
    <message>
        <source>A tileset in which each tile is an image file.</source>
        <translation>各タイルが画像ファイルであるタイルセットです。</translation>
    </message>
    <message>
        <source>A viewer and a light follow the pointer.</source>
        <translation>視点とライトがポインターを追います。</translation>
    </message>
    <message>
        <source>A&amp;udio</source>
        <translation>オーディオ(&amp;U)</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>能力</translation>
    </message>
    <message>
        <source>About Tilewright</source>
        <translation>Tilewright について</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>承認</translation>
    </message>
    <message>
        <source>Accept Finding</source>
        <translation>指摘を承認</translation>
    </message>
    <message>
        <source>Accepted in %1. Save All keeps that.</source>
        <translation>%1 で承認しました。「すべて保存」で残ります。</translation>
    </message>
    <message>
        <source>Accept…</source>
        <translation>承認…</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>アクター</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Add Class</source>
        <translation>クラスを追加</translation>
    </message>
    <message>
        <source>Add Effect…</source>
        <translation>効果音を追加…</translation>
    </message>
    <message>
        <source>Add Enum</source>
        <translation>列挙型を追加</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>ファイルを追加</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>ファイルを追加…</translation>
    </message>
    <message>
        <source>Add Frame</source>
        <translation>フレームを追加</translation>
    </message>
    <message>
        <source>Add Galaxy to Map</source>
        <translation>銀河をマップに追加</translation>
    </message>
    <message>
        <source>Add Images</source>
        <translation>画像を追加</translation>
    </message>
    <message>
        <source>Add Images…</source>
        <translation>画像を追加…</translation>
    </message>
    <message>
        <source>Add Maps</source>
        <translation>マップを追加</translation>
    </message>
    <message>
        <source>Add Maps to World…</source>
        <translation>ワールドにマップを追加…</translation>
    </message>
    <message>
        <source>Add Member</source>
        <translation>メンバーを追加</translation>
    </message>
    <message>
        <source>Add Object</source>
        <translation>オブジェクトを追加</translation>
    </message>
    <message>
        <source>Add Property</source>
        <translation>プロパティを追加</translation>
    </message>
    <message>
        <source>Add Property…</source>
        <translation>プロパティを追加…</translation>
    </message>
    <message>
        <source>Add Rule</source>
        <translation>ルールを追加</translation>
    </message>
    <message>
        <source>Add Set</source>
        <translation>セットを追加</translation>
    </message>
    <message>
        <source>Add Sounds</source>
        <translation>サウンドを追加</translation>
    </message>
    <message>
        <source>Add Sounds…</source>
        <translation>サウンドを追加…</translation>
    </message>
    <message>
        <source>Add Terrain</source>
        <translation>地形を追加</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>タイルセットを追加</translation>
    </message>
    <message>
        <source>Add Tileset File…</source>
        <translation>タイルセットファイルを追加…</translation>
    </message>
    <message>
        <source>Add Tone</source>
        <translation>トーンを追加</translation>
    </message>
    <message>
        <source>Add a class or an enum.</source>
        <translation>クラスまたは列挙型を追加してください。</translation>
    </message>
    <message>
        <source>Add a command, such as one that starts your game.</source>
        <translation>ゲームの起動などのコマンドを追加してください。</translation>
    </message>
    <message>
        <source>Add a layer to give it a rule.</source>
        <translation>ルールを設定するには、レイヤーを追加してください。</translation>
    </message>
    <message>
        <source>Add a layer with the + button below.</source>
        <translation>下の + ボタンでレイヤーを追加してください。</translation>
    </message>
    <message>
        <source>Add a tileset to the map first.</source>
        <translation>先にマップにタイルセットを追加してください。</translation>
    </message>
    <message>
        <source>Add hidden object layers with merged walls, their outlines, and what casts shadows</source>
        <translation>結合した壁、その輪郭、影を落とすものを非表示のオブジェクトレイヤーとして追加</translation>
    </message>
    <message>
        <source>Add sounds together</source>
        <translation>サウンドをミックスします</translation>
    </message>
    <message>
        <source>Add the SHA-256 of each entry&apos;s content</source>
        <translation>各エントリの内容の SHA-256 も表示します</translation>
    </message>
    <message>
        <source>Add to Map</source>
        <translation>マップに追加</translation>
    </message>
    <message>
        <source>Add walls and occluders</source>
        <translation>壁と遮蔽物を追加</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>After remapping</source>
        <translation>再割り当て後</translation>
    </message>
    <message>
        <source>Air jumps</source>
        <translation>空中ジャンプ</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>アルゴリズム</translation>
    </message>
    <message>
        <source>Align Bottom</source>
        <translation>下揃え</translation>
    </message>
    <message>
        <source>Align Centres</source>
        <translation>左右中央揃え</translation>
    </message>
    <message>
        <source>Align Left</source>
        <translation>左揃え</translation>
    </message>
    <message>
        <source>Align Middles</source>
        <translation>上下中央揃え</translation>
    </message>
    <message>
        <source>Align Objects</source>
        <translation>オブジェクトを整列</translation>
    </message>
    <message>
        <source>Align Right</source>
        <translation>右揃え</translation>
    </message>
    <message>
        <source>Align Top</source>
        <translation>上揃え</translation>
    </message>
    <message>
        <source>Align across</source>
        <translation>水平方向の配置</translation>
    </message>
    <message>
        <source>Align down</source>
        <translation>垂直方向の配置</translation>
    </message>
    <message>
        <source>All Tilesets</source>
        <translation>すべてのタイルセット</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>All its frames, in the pixel editor.</source>
        <translation>すべてのフレームをピクセルエディターで開きます。</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>すべてのレイヤー</translation>
    </message>
    <message>
        <source>All of this can be changed later.</source>
        <translation>これらはすべて後から変更できます。</translation>
    </message>
    <message>
        <source>All on this layer is:</source>
        <translation>このレイヤー上のものはすべて:</translation>
    </message>
    <message>
        <source>Also allow stored targets in this folder, outside the project</source>
        <translation>プロジェクト外のこのフォルダーにある保存済みの出力先も許可</translation>
    </message>
    <message>
        <source>Also draw the map under its fog</source>
        <translation>フォグをかけたマップも描画します</translation>
    </message>
    <message>
        <source>Also flipped across</source>
        <translation>左右反転も</translation>
    </message>
    <message>
        <source>Also set the joined cells that hold the same tile</source>
        <translation>同じタイルでつながっているセルも設定します</translation>
    </message>
    <message>
        <source>Also take files that properties name from inside this folder</source>
        <translation>プロパティが指すファイルをこのフォルダーからも含めます</translation>
    </message>
    <message>
        <source>Also upside down</source>
        <translation>上下反転も</translation>
    </message>
    <message>
        <source>Also write the light map</source>
        <translation>ライトマップも書き出します</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>常にあり</translation>
    </message>
    <message>
        <source>An archive, which may lie in another: outer.zip!/inner.pak</source>
        <translation>アーカイブ。別のアーカイブ内のものも指定できます: outer.zip!/inner.pak</translation>
    </message>
    <message>
        <source>An enemy is defeated</source>
        <translation>敵を倒したとき</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>解析中…</translation>
    </message>
    <message>
        <source>Angular</source>
        <translation>角ばった</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>アニメーション化</translation>
    </message>
    <message>
        <source>Animate Galaxy</source>
        <translation>銀河をアニメーション</translation>
    </message>
    <message>
        <source>Animate a Block</source>
        <translation>ブロックをアニメーション化</translation>
    </message>
    <message>
        <source>Animate a Block…</source>
        <translation>ブロックをアニメーション化…</translation>
    </message>
    <message>
        <source>Animate the Picked Tiles</source>
        <translation>選択中のタイルをアニメーション化</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>アニメーション GIF</translation>
    </message>
    <message>
        <source>Animated GIF images</source>
        <translation>アニメーション GIF 画像</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Animation preview</source>
        <translation>アニメーションのプレビュー</translation>
    </message>
    <message>
        <source>Another archive of the game, for a palette or a trile set</source>
        <translation>パレットやトライルセットの参照に使う、同じゲームの別のアーカイブ</translation>
    </message>
    <message>
        <source>Another program has written to
%1

Keep Both makes your edits on its version. Where both changed the same value, yours stays.</source>
        <translation>別のプログラムが次のファイルに書き込みました:
%1

「両方を残す」を選ぶと、その版にあなたの編集を適用します。同じ値を両方が変更した場合は、あなたの値が残ります。</translation>
    </message>
    <message>
        <source>Another program has written to
%1

Overwriting loses its changes.</source>
        <translation>別のプログラムが次のファイルに書き込みました。
%1

上書きすると、その変更は失われます。</translation>
    </message>
    <message>
        <source>Answer and time the queries of a Moving AI scenario instead</source>
        <translation>代わりに Moving AI シナリオのクエリを解き、時間を計測します</translation>
    </message>
    <message>
        <source>Any angle</source>
        <translation>任意角度</translation>
    </message>
    <message>
        <source>Any engine</source>
        <translation>任意のエンジン</translation>
    </message>
    <message>
        <source>Any value</source>
        <translation>任意の値</translation>
    </message>
    <message>
        <source>Anything</source>
        <translation>おまかせ</translation>
    </message>
    <message>
        <source>Applies the rules that rules.txt lists to the selection, or to the whole map.</source>
        <translation>rules.txt に書かれたルールを、選択範囲またはマップ全体に適用します。</translation>
    </message>
    <message>
        <source>Apply Tiled&apos;s automapping rules</source>
        <translation>Tiled のオートマッピングのルールを適用します</translation>
    </message>
    <message>
        <source>Archives</source>
        <translation>アーカイブ</translation>
    </message>
    <message>
        <source>Are the game&apos;s maps in %1?</source>
        <translation>ゲームのマップは %1 にありますか?</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>引数</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>腕の数</translation>
    </message>
    <message>
        <source>Around it</source>
        <translation>周囲</translation>
    </message>
    <message>
        <source>Arpeggio</source>
        <translation>アルペジオ</translation>
    </message>
    <message>
        <source>Arpeggio at</source>
        <translation>アルペジオの時刻</translation>
    </message>
    <message>
        <source>Arrange Objects</source>
        <translation>オブジェクトの順序と整列</translation>
    </message>
    <message>
        <source>Arrows move the pointer. Space clicks, or drags while it is held. Backspace is the right button.</source>
        <translation>矢印キーでポインターを動かします。スペースでクリック、押したままでドラッグします。Backspace は右ボタンです。</translation>
    </message>
    <message>
        <source>Arrows move, Space jumps, V dashes, Down and Space drop through, X fires, Escape stops. The mouse still paints.</source>
        <translation>矢印で移動、Space でジャンプ、V でダッシュ、下と Space ですり抜け、X で発射、Escape で終了。マウスでは引き続き描けます。</translation>
    </message>
    <message>
        <source>Arrows move, Space jumps, V hops, X fires, C throws the hook, Escape stops. The mouse still paints.</source>
        <translation>矢印キーで移動、Space でジャンプ、V で小ジャンプ、X で射撃、C でフック、Escape で停止します。マウスでのペイントも引き続き使えます。</translation>
    </message>
    <message>
        <source>As an image layer behind all others, with parallax.</source>
        <translation>視差付きの画像レイヤーとして最背面に追加します。</translation>
    </message>
    <message>
        <source>As git gives them</source>
        <translation>git が渡す引数</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>開いたときの状態</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>アセット</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>アトラス</translation>
    </message>
    <message>
        <source>Atlas Maps</source>
        <translation>アトラスのマップ</translation>
    </message>
    <message>
        <source>Atlas Route</source>
        <translation>アトラスの経路</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>アタック</translation>
    </message>
    <message>
        <source>Audio</source>
        <translation>オーディオ</translation>
    </message>
    <message>
        <source>Audio status</source>
        <translation>オーディオの状態</translation>
    </message>
    <message>
        <source>AutoMap</source>
        <translation>オートマップ</translation>
    </message>
    <message>
        <source>AutoMap Until Settled</source>
        <translation>収束するまでオートマップ</translation>
    </message>
    <message>
        <source>AutoMap While Drawing</source>
        <translation>描画中にオートマップ</translation>
    </message>
    <message>
        <source>Back to the Gallery</source>
        <translation>ギャラリーに戻る</translation>
    </message>
    <message>
        <source>Back to what the map implies</source>
        <translation>マップから推定される設定に戻す</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>バッジ</translation>
    </message>
    <message>
        <source>Bake Fog</source>
        <translation>フォグをベイク</translation>
    </message>
    <message>
        <source>Bake Fog into a Layer</source>
        <translation>フォグをレイヤーにベイク</translation>
    </message>
    <message>
        <source>Base64 with Zstandard</source>
        <translation>Base64 (Zstandard 圧縮)</translation>
    </message>
    <message>
        <source>Base64 with zlib</source>
        <translation>Base64 (zlib 圧縮)</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>拍</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Blend mode</source>
        <translation>ブレンドモード</translation>
    </message>
    <message>
        <source>Blip</source>
        <translation>ピッ</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>遮るもの</translation>
    </message>
    <message>
        <source>Blocks movement</source>
        <translation>移動を遮る</translation>
    </message>
    <message>
        <source>Blocks sight</source>
        <translation>視界を遮る</translation>
    </message>
    <message>
        <source>Body plan</source>
        <translation>ボディプラン</translation>
    </message>
    <message>
        <source>Body plans</source>
        <translation>ボディプラン</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>太字</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>両方</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Breed</source>
        <translation>交配</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>レンガ</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>ブラシのサイズ</translation>
    </message>
    <message>
        <source>Build GRP</source>
        <translation>Build GRP</translation>
    </message>
    <message>
        <source>By Frames</source>
        <translation>フレームごと</translation>
    </message>
    <message>
        <source>By Slices</source>
        <translation>スライスごと</translation>
    </message>
    <message>
        <source>By a Grid</source>
        <translation>グリッドで</translation>
    </message>
    <message>
        <source>By default jps, or astar where cells have costs</source>
        <translation>既定は jps。セルにコストがある場合は astar</translation>
    </message>
    <message>
        <source>By default what the picture&apos;s shape suggests</source>
        <translation>既定では画像の形から推測します</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>CSV (best for version control)</source>
        <translation>CSV (バージョン管理に最適)</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV ファイル</translation>
    </message>
    <message>
        <source>CSV holds only tile layers, and not these: %1</source>
        <translation>CSV にはタイルレイヤーしか入らないため、次は含まれません: %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>セル数</translation>
    </message>
    <message>
        <source>Cells down</source>
        <translation>下へのセル数</translation>
    </message>
    <message>
        <source>Cells to the right</source>
        <translation>右へのセル数</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 を変更</translation>
    </message>
    <message>
        <source>Change Animation</source>
        <translation>アニメーションを変更</translation>
    </message>
    <message>
        <source>Change Character</source>
        <translation>キャラクターを変更</translation>
    </message>
    <message>
        <source>Change Collision Shapes</source>
        <translation>当たり判定の形状を変更</translation>
    </message>
    <message>
        <source>Change Member</source>
        <translation>メンバーを変更</translation>
    </message>
    <message>
        <source>Change Opacity</source>
        <translation>不透明度を変更</translation>
    </message>
    <message>
        <source>Change Profile</source>
        <translation>プロファイルを変更</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>ルールを変更</translation>
    </message>
    <message>
        <source>Change Terrain</source>
        <translation>地形を変更</translation>
    </message>
    <message>
        <source>Change Tiles</source>
        <translation>タイルを変更</translation>
    </message>
    <message>
        <source>Change View</source>
        <translation>ビューを変更</translation>
    </message>
    <message>
        <source>Change it a little, by this seed</source>
        <translation>このシードで少し変化させます</translation>
    </message>
    <message>
        <source>Change it here or in the Properties dock. Its instances follow, except in what they set for themselves.</source>
        <translation>ここかプロパティドックで変更します。インスタンスは、自分で設定した値を除いて追従します。</translation>
    </message>
    <message>
        <source>Change the files, all or none; otherwise only list them</source>
        <translation>ファイルを変更します (すべて変更するか、まったく変更しないかのどちらか)。省略時は一覧表示のみです</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Changed %1, for every map of the game. Save it in the Game workspace.</source>
        <translation>ゲームの全マップに対して %1 を変更しました。ゲームのワークスペースで保存してください。</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更点</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>Check that maps are sound and can be finished</source>
        <translation>マップが正常で、クリアできるかを検査します</translation>
    </message>
    <message>
        <source>Check the warps, keys and ways of all maps of a game</source>
        <translation>ゲームの全マップのワープ、鍵、経路を検査します</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>確認中…</translation>
    </message>
    <message>
        <source>Choose Another Folder…</source>
        <translation>別のフォルダーを選択…</translation>
    </message>
    <message>
        <source>Choose Another Name</source>
        <translation>別の名前を選ぶ</translation>
    </message>
    <message>
        <source>Choose Old Image…</source>
        <translation>古い画像を選択…</translation>
    </message>
    <message>
        <source>Choose Other Editor…</source>
        <translation>別のエディターを選択…</translation>
    </message>
    <message>
        <source>Choose Their Version</source>
        <translation>相手側のバージョンを選択</translation>
    </message>
    <message>
        <source>Choose a World, or Name a New One</source>
        <translation>ワールドを選択、または新しい名前を入力</translation>
    </message>
    <message>
        <source>Choose an action, click the field, and press its keys.</source>
        <translation>アクションを選び、入力欄をクリックして、割り当てるキーを押してください。</translation>
    </message>
    <message>
        <source>Choose an image.</source>
        <translation>画像を選んでください。</translation>
    </message>
    <message>
        <source>Choose the Image as It Was</source>
        <translation>以前の画像を選択</translation>
    </message>
    <message>
        <source>Choose the Tileset&apos;s Image</source>
        <translation>タイルセットの画像を選択</translation>
    </message>
    <message>
        <source>Choose the Version That Both Began With</source>
        <translation>双方の元になったバージョンを選択</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Clamp</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Classes and Enums…</source>
        <translation>クラスと列挙型…</translation>
    </message>
    <message>
        <source>Classic 5 x 5</source>
        <translation>クラシック 5 x 5</translation>
    </message>
    <message>
        <source>Classic tiles</source>
        <translation>クラシックタイル</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Clear the Picked Tiles&apos; Shapes</source>
        <translation>選択したタイルの形状を消去</translation>
    </message>
    <message>
        <source>Click a jump to replay it. Frames is how long the key may be pressed in, and pixels how much wider or higher it could be.</source>
        <translation>ジャンプをクリックすると再生します。フレームはキーを押せる猶予、ピクセルは幅や高さの余裕です。</translation>
    </message>
    <message>
        <source>Click a marked cell to switch between ours and theirs.</source>
        <translation>マークされたセルをクリックすると、自分側と相手側を切り替えます。</translation>
    </message>
    <message>
        <source>Click a tile in the Pixels workspace first.</source>
        <translation>先にピクセルワークスペースでタイルをクリックしてください。</translation>
    </message>
    <message>
        <source>Click an object, a layer, a property or a file first.</source>
        <translation>先にオブジェクト、レイヤー、プロパティ、ファイルをクリックしてください。</translation>
    </message>
    <message>
        <source>Click for each point. Enter or a right click ends the line.</source>
        <translation>クリックするたびに頂点を追加します。Enter または右クリックで線を確定します。</translation>
    </message>
    <message>
        <source>Click here to walk</source>
        <translation>ここをクリックして歩く</translation>
    </message>
    <message>
        <source>Click it on the map</source>
        <translation>マップ上でクリック</translation>
    </message>
    <message>
        <source>Click one place in the atlas and right-click another, to see the way between them.</source>
        <translation>アトラスの 1 か所をクリックし、別の場所を右クリックすると、その間の経路が見えます。</translation>
    </message>
    <message>
        <source>Click one to change its name, colour and probability in the Properties dock.</source>
        <translation>クリックすると、名前・色・確率をプロパティドックで変更できます。</translation>
    </message>
    <message>
        <source>Click or drag around objects to select them. Drag them or their handles; Ctrl snaps to the grid.</source>
        <translation>オブジェクトをクリックするか、ドラッグで囲んで選択します。本体やハンドルをドラッグでき、Ctrl でグリッドにスナップします。</translation>
    </message>
    <message>
        <source>Click the map to place it. The others are in the Tilesets dock.</source>
        <translation>マップをクリックして配置します。ほかのものはタイルセットドックにあります。</translation>
    </message>
    <message>
        <source>Click the object that it refers to.</source>
        <translation>参照先のオブジェクトをクリックしてください。</translation>
    </message>
    <message>
        <source>Click the ruler over a clip that does not repeat, where it is to be split.</source>
        <translation>繰り返さないクリップの上で、分割したい位置のルーラーをクリックしてください。</translation>
    </message>
    <message>
        <source>Click the tile that the template should have.</source>
        <translation>テンプレートに使うタイルをクリックしてください。</translation>
    </message>
    <message>
        <source>Click to fill an area of the same tile. Shift fills the selection.</source>
        <translation>クリックして同じタイルの領域を塗りつぶします。Shift で選択範囲を塗りつぶします。</translation>
    </message>
    <message>
        <source>Click to fill an area with terrain. Shift fills the selection.</source>
        <translation>クリックして領域を地形で塗りつぶします。Shift で選択範囲を塗りつぶします。</translation>
    </message>
    <message>
        <source>Click to place %1, with all its layers and objects.</source>
        <translation>クリックして、%1 をすべてのレイヤーとオブジェクトごと配置します。</translation>
    </message>
    <message>
        <source>Click to place %1. Ctrl snaps to the grid.</source>
        <translation>クリックして %1 を配置します。Ctrl でグリッドにスナップします。</translation>
    </message>
    <message>
        <source>Click to place a guard, or drag one. Its facing and cone are in the Properties dock.</source>
        <translation>クリックして見張りを配置するか、ドラッグして動かします。向きと視野角はプロパティドックで設定します。</translation>
    </message>
    <message>
        <source>Click to place a light, or drag one. Its colour and radius are in the Properties dock.</source>
        <translation>クリックしてライトを配置するか、ドラッグして動かします。色と半径はプロパティドックで設定します。</translation>
    </message>
    <message>
        <source>Click to place a point. Ctrl snaps to the grid.</source>
        <translation>クリックして点を配置します。Ctrl でグリッドにスナップします。</translation>
    </message>
    <message>
        <source>Click to place a text, and type it in the Properties dock.</source>
        <translation>クリックしてテキストを配置し、プロパティドックで内容を入力します。</translation>
    </message>
    <message>
        <source>Click to place a viewer, or drag one. The arrow keys walk it and leave a trail.</source>
        <translation>クリックして視点を配置するか、ドラッグして動かします。矢印キーで歩かせると軌跡が残ります。</translation>
    </message>
    <message>
        <source>Click to place one, or drag one that is there.</source>
        <translation>クリックして配置するか、配置済みのものをドラッグします。</translation>
    </message>
    <message>
        <source>Click to place the picked tile as an object. Ctrl snaps to the grid.</source>
        <translation>クリックして、選択中のタイルをオブジェクトとして配置します。Ctrl でグリッドにスナップします。</translation>
    </message>
    <message>
        <source>Click to select an area of the same tile. Shift adds and Ctrl subtracts.</source>
        <translation>クリックして同じタイルの領域を選択します。Shift で追加、Ctrl で除外します。</translation>
    </message>
    <message>
        <source>Click to select every cell with that tile. Shift adds and Ctrl subtracts.</source>
        <translation>クリックして、そのタイルのあるセルをすべて選択します。Shift で追加、Ctrl で除外します。</translation>
    </message>
    <message>
        <source>Click where a route starts, and right-click where it ends. A double click opens the map, a drag moves the view and the wheel zooms.</source>
        <translation>クリックで経路の始点、右クリックで終点を指定します。ダブルクリックでマップを開き、ドラッグで移動、ホイールでズームします。</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Close All Tabs</source>
        <translation>すべてのタブを閉じる</translation>
    </message>
    <message>
        <source>Close Archive</source>
        <translation>アーカイブを閉じる</translation>
    </message>
    <message>
        <source>Close Other Tabs</source>
        <translation>他のタブを閉じる</translation>
    </message>
    <message>
        <source>Close Project</source>
        <translation>プロジェクトを閉じる</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>雲</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>コイン</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>当たり判定</translation>
    </message>
    <message>
        <source>Collision shape</source>
        <translation>衝突形状</translation>
    </message>
    <message>
        <source>Collision shapes</source>
        <translation>当たり判定の形状</translation>
    </message>
    <message>
        <source>Collision shapes, animations and terrains.</source>
        <translation>当たり判定の形状、アニメーション、地形を編集します。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Colours of the picture</source>
        <translation>画像の色</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Commands for %1 files</source>
        <translation>%1 ファイル用のコマンド</translation>
    </message>
    <message>
        <source>Companion</source>
        <translation>仲間</translation>
    </message>
    <message>
        <source>Compare %1 with an Earlier Version</source>
        <translation>%1 を以前のバージョンと比較</translation>
    </message>
    <message>
        <source>Compare Archive With…</source>
        <translation>アーカイブを比較…</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>比較対象を選択</translation>
    </message>
    <message>
        <source>Compare and Merge</source>
        <translation>比較とマージ</translation>
    </message>
    <message>
        <source>Compare with File…</source>
        <translation>ファイルと比較…</translation>
    </message>
    <message>
        <source>Compare with Saved</source>
        <translation>保存済みの内容と比較</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>比較中</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>コンソール</translation>
    </message>
    <message>
        <source>Convert pictures and sounds to the formats of the entries that they replace</source>
        <translation>画像と音声を、置き換えるエントリの形式に変換します</translation>
    </message>
    <message>
        <source>Convert the game&apos;s formats to PNG, WAV, glTF and JSON</source>
        <translation>ゲームの形式を PNG、WAV、glTF、JSON に変換する</translation>
    </message>
    <message>
        <source>Converted: %1. Could not be converted: %2.</source>
        <translation>変換済み: %1。変換できず: %2。</translation>
    </message>
    <message>
        <source>Copied %1,%2.</source>
        <translation>%1,%2 をコピーしました。</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n collision shapes.</source>
        <translation>
            <numerusform>%n 個の衝突形状をコピーしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copy File Path</source>
        <translation>ファイルパスをコピー</translation>
    </message>
    <message>
        <source>Copy Images Beside the Map</source>
        <translation>画像をマップと同じ場所にコピー</translation>
    </message>
    <message>
        <source>Copy Its Id, %1</source>
        <translation>ID %1 をコピー</translation>
    </message>
    <message>
        <source>Copy Position</source>
        <translation>位置をコピー</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>中心部</translation>
    </message>
    <message>
        <source>Corner Set</source>
        <translation>コーナーセット</translation>
    </message>
    <message>
        <source>Cost field</source>
        <translation>コストフィールド</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>遮蔽物</translation>
    </message>
    <message>
        <source>Coyote time</source>
        <translation>コヨーテタイム</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>クリーチャー</translation>
    </message>
    <message>
        <source>Crop Map</source>
        <translation>マップを切り抜く</translation>
    </message>
    <message>
        <source>Crop to Content</source>
        <translation>内容に合わせて切り抜く</translation>
    </message>
    <message>
        <source>Crop to Selection</source>
        <translation>選択範囲で切り抜く</translation>
    </message>
    <message>
        <source>Cross Two</source>
        <translation>2 つを掛け合わせる</translation>
    </message>
    <message>
        <source>Cross-fade</source>
        <translation>クロスフェード</translation>
    </message>
    <message>
        <source>Crouched</source>
        <translation>しゃがみ時</translation>
    </message>
    <message>
        <source>Crunch</source>
        <translation>クランチ</translation>
    </message>
    <message>
        <source>Ctrl+click goes there.</source>
        <translation>Ctrl+クリックでそこへ移動します。</translation>
    </message>
    <message>
        <source>Cube texture, %1</source>
        <translation>キューブテクスチャ、%1</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>カスタムプロパティ</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Cut peaks off, in place of the limiter</source>
        <translation>リミッターの代わりにピークをクリップします</translation>
    </message>
    <message>
        <source>Cut where it is transparent, not by a grid</source>
        <translation>グリッドではなく透明部分で切り分ける</translation>
    </message>
    <message>
        <source>DCL stream</source>
        <translation>DCL ストリーム</translation>
    </message>
    <message>
        <source>Dark Theme</source>
        <translation>ダークテーマ</translation>
    </message>
    <message>
        <source>Dark rim</source>
        <translation>暗い縁取り</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>ダッシュ</translation>
    </message>
    <message>
        <source>Dash time</source>
        <translation>ダッシュ時間</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>ディケイ</translation>
    </message>
    <message>
        <source>Decides all chance in the game; 1 by default</source>
        <translation>ゲーム内のすべての乱数を決めます。既定は 1</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定値</translation>
    </message>
    <message>
        <source>Degrees clockwise from east</source>
        <translation>東から時計回りの角度</translation>
    </message>
    <message>
        <source>Degrees that the arms wind by</source>
        <translation>腕が巻く角度</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>ディレイ</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete Layers</source>
        <translation>レイヤーを削除</translation>
    </message>
    <message>
        <source>Delete Rule</source>
        <translation>ルールを削除</translation>
    </message>
    <message>
        <source>DeleteTiles is ignored, because the rules could not put back what it erases</source>
        <translation>消去したものをルールが戻せないため、DeleteTiles は無視します</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>濃さ</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Detach from Template</source>
        <translation>テンプレートから切り離す</translation>
    </message>
    <message>
        <source>Detach templates</source>
        <translation>テンプレートを切り離す</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Died at %1,%2 in tick %3</source>
        <translation>ティック %3 に %1,%2 で死亡しました</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Discard All</source>
        <translation>すべて破棄</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>一覧から消す</translation>
    </message>
    <message>
        <source>Dither the light map</source>
        <translation>ライトマップにディザをかけます</translation>
    </message>
    <message>
        <source>Docks</source>
        <translation>ドック</translation>
    </message>
    <message>
        <source>Doom WAD</source>
        <translation>Doom WAD</translation>
    </message>
    <message>
        <source>Doom flat</source>
        <translation>Doom フラット</translation>
    </message>
    <message>
        <source>Doom map</source>
        <translation>Doomのマップ</translation>
    </message>
    <message>
        <source>Doom palette</source>
        <translation>Doom パレット</translation>
    </message>
    <message>
        <source>Doom picture</source>
        <translation>Doom 画像</translation>
    </message>
    <message>
        <source>Doom sound</source>
        <translation>Doom サウンド</translation>
    </message>
    <message>
        <source>Double-click a sprite to pin it here.</source>
        <translation>スプライトをダブルクリックすると、ここにピン留めされます。</translation>
    </message>
    <message>
        <source>Double-click it to look inside.</source>
        <translation>ダブルクリックで中を表示します。</translation>
    </message>
    <message>
        <source>Drag a map to move it, and double-click to open it. The wheel zooms.</source>
        <translation>ドラッグでマップを移動し、ダブルクリックで開きます。ホイールでズームします。</translation>
    </message>
    <message>
        <source>Drag a point of the selected polygon. A click on an edge adds one, and a right click removes one.</source>
        <translation>選択中のポリゴンの頂点をドラッグします。辺をクリックすると頂点を追加し、右クリックで削除します。</translation>
    </message>
    <message>
        <source>Drag on the enlarged picture, and drag the selection to move it. On the map it chooses a tile.</source>
        <translation>拡大画像上でドラッグして選択し、選択範囲をドラッグして移動します。マップ上ではタイルを選びます。</translation>
    </message>
    <message>
        <source>Drag the start or the goal. A click moves the start and a right click the goal; with Shift it adds one.</source>
        <translation>スタートまたはゴールをドラッグします。クリックでスタートを、右クリックでゴールを移動し、Shift を押しながらだと追加します。</translation>
    </message>
    <message>
        <source>Drag to aim the probe.</source>
        <translation>ドラッグしてプローブの向きを決めます。</translation>
    </message>
    <message>
        <source>Drag to erase. Right-drag erases a rectangle.</source>
        <translation>ドラッグして消去します。右ドラッグで矩形を消去します。</translation>
    </message>
    <message>
        <source>Drag to fill a rectangle or an ellipse. Shift keeps it square.</source>
        <translation>ドラッグして矩形または楕円を塗りつぶします。Shift で縦横を同じ長さにします。</translation>
    </message>
    <message>
        <source>Drag to move the listener. Walls muffle the sounds behind them.</source>
        <translation>ドラッグしてリスナーを動かします。壁の向こうの音はこもって聞こえます。</translation>
    </message>
    <message>
        <source>Drag to paint terrain, with Ctrl whole tiles. The right button erases.</source>
        <translation>ドラッグして地形を塗ります。Ctrl でタイル単位になります。右ボタンで消去します。</translation>
    </message>
    <message>
        <source>Drag to paint. Shift draws lines. Right-drag captures a stamp, with Shift from all layers.</source>
        <translation>ドラッグして塗ります。Shift で直線を描きます。右ドラッグでスタンプを取り込み、Shift を押しながらだと全レイヤーから取り込みます。</translation>
    </message>
    <message>
        <source>Drag to place it. Ctrl snaps to the grid.</source>
        <translation>ドラッグして配置します。Ctrl でグリッドにスナップします。</translation>
    </message>
    <message>
        <source>Drag to see a line of sight, a bullet&apos;s hit and, in blue, where a hook can attach. Ctrl snaps to centres.</source>
        <translation>ドラッグすると、視線、着弾点、フックを掛けられる場所 (青) を表示します。Ctrl で中心にスナップします。</translation>
    </message>
    <message>
        <source>Drag to select. Shift adds and Ctrl subtracts. Drag the selection to move its tiles.</source>
        <translation>ドラッグして選択します。Shift で追加、Ctrl で除外します。選択範囲をドラッグするとタイルを移動します。</translation>
    </message>
    <message>
        <source>Drag to shift the selected layers. Ctrl snaps to the grid.</source>
        <translation>ドラッグで選択中のレイヤーをずらします。Ctrl でグリッドに吸着します。</translation>
    </message>
    <message>
        <source>Drag under the ruler to choose what repeats.</source>
        <translation>ルーラーの下をドラッグして、繰り返す範囲を選びます。</translation>
    </message>
    <message>
        <source>Draw a Body</source>
        <translation>ボディを描く</translation>
    </message>
    <message>
        <source>Draw a Body…</source>
        <translation>ボディを描く…</translation>
    </message>
    <message>
        <source>Draw a map as a picture</source>
        <translation>マップを画像として描画します</translation>
    </message>
    <message>
        <source>Draw a spiral galaxy</source>
        <translation>渦巻銀河を描画します</translation>
    </message>
    <message>
        <source>Draw all maps of a game, with their warps and findings</source>
        <translation>ゲームの全マップをワープと指摘とともに描きます</translation>
    </message>
    <message>
        <source>Draw the map in first person</source>
        <translation>マップを一人称視点で描画します</translation>
    </message>
    <message>
        <source>Dressed layer</source>
        <translation>装飾レイヤー</translation>
    </message>
    <message>
        <source>Droids</source>
        <translation>ドロイド</translation>
    </message>
    <message>
        <source>Drop a game&apos;s archive here, or open one with Ctrl+Shift+O.

ZIP and PK3, Quake, Fez and Outcast PAK, Doom WAD, Build GRP, Valve VPK, Godot PCK</source>
        <translation>ゲームのアーカイブをここにドロップするか、Ctrl+Shift+O で開いてください。

ZIPとPK3、Quake・Fez・OutcastのPAK、Doom WAD、Build GRP、Valve VPK、Godot PCK</translation>
    </message>
    <message>
        <source>Drop an image here, or press + to cut one into tiles.</source>
        <translation>画像をここにドロップするか、+ を押して画像をタイルに切り分けてください。</translation>
    </message>
    <message>
        <source>Drop sounds here, or select some in an archive and choose Send to Mixer.</source>
        <translation>サウンドをここにドロップするか、アーカイブ内で選択して「ミキサーに送る」を選んでください。</translation>
    </message>
    <message>
        <source>Duplicate Clip</source>
        <translation>クリップを複製</translation>
    </message>
    <message>
        <source>Duplicate Layer</source>
        <translation>レイヤーを複製</translation>
    </message>
    <message>
        <source>Duplicate Objects</source>
        <translation>オブジェクトを複製</translation>
    </message>
    <message>
        <source>Duplicate Rule</source>
        <translation>ルールを複製</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>表示時間</translation>
    </message>
    <message>
        <source>Duty</source>
        <translation>デューティ比</translation>
    </message>
    <message>
        <source>Duty sweep</source>
        <translation>デューティ変化</translation>
    </message>
    <message>
        <source>Each cell gets a random one of the picked tiles.</source>
        <translation>各セルに、選択中のタイルのいずれかをランダムに置きます。</translation>
    </message>
    <message>
        <source>Each map has its own file, format and options. Those that have none are listed afterwards.</source>
        <translation>ファイル、形式、オプションはマップごとの設定を使います。設定のないマップは後で一覧表示されます。</translation>
    </message>
    <message>
        <source>Each member needs a name of its own.</source>
        <translation>メンバーにはそれぞれ固有の名前が必要です。</translation>
    </message>
    <message>
        <source>Each picked tile gets frames from the same place in the blocks that follow.</source>
        <translation>選択した各タイルに、続くブロックの同じ位置からフレームを割り当てます。</translation>
    </message>
    <message>
        <source>Each region has a colour. Chokepoints are white.</source>
        <translation>領域ごとに色分けされます。チョークポイントは白です。</translation>
    </message>
    <message>
        <source>Each team&apos;s fog shows here once it has a viewer.</source>
        <translation>チームに視点があると、そのフォグがここに表示されます。</translation>
    </message>
    <message>
        <source>Each tile layer gets a file of its own.</source>
        <translation>タイルレイヤーごとにファイルを作成します。</translation>
    </message>
    <message>
        <source>Each type needs a name of its own.</source>
        <translation>型にはそれぞれ固有の名前が必要です。</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>前へ移動</translation>
    </message>
    <message>
        <source>Echo</source>
        <translation>エコー</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>縁</translation>
    </message>
    <message>
        <source>Edge Set</source>
        <translation>エッジセット</translation>
    </message>
    <message>
        <source>Edit &gt; Preferences sets how fine it is.</source>
        <translation>細かさは 編集 &gt; 環境設定 で設定します。</translation>
    </message>
    <message>
        <source>Edit Commands…</source>
        <translation>コマンドを編集…</translation>
    </message>
    <message>
        <source>Edit Image</source>
        <translation>画像を編集</translation>
    </message>
    <message>
        <source>Edit Image…</source>
        <translation>画像を編集…</translation>
    </message>
    <message>
        <source>Edit Its Pixels</source>
        <translation>このタイルのピクセルを編集</translation>
    </message>
    <message>
        <source>Edit Pixels</source>
        <translation>ピクセルを編集</translation>
    </message>
    <message>
        <source>Edit Points</source>
        <translation>頂点を編集</translation>
    </message>
    <message>
        <source>Edit Template</source>
        <translation>テンプレートを編集</translation>
    </message>
    <message>
        <source>Edit Tileset</source>
        <translation>タイルセットを編集</translation>
    </message>
    <message>
        <source>Edit Tileset Under the Map</source>
        <translation>マップの下でタイルセットを編集</translation>
    </message>
    <message>
        <source>Edit World</source>
        <translation>ワールドを編集</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>コピーを編集</translation>
    </message>
    <message>
        <source>Edit as several lines</source>
        <translation>複数行で編集</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>エフェクト</translation>
    </message>
    <message>
        <source>Eight directions</source>
        <translation>8 方向</translation>
    </message>
    <message>
        <source>Either way, the tiles follow the file whenever it is saved.</source>
        <translation>どちらの場合も、保存のたびにタイルがファイルに追従します。</translation>
    </message>
    <message>
        <source>Embed Tileset</source>
        <translation>タイルセットを埋め込む</translation>
    </message>
    <message>
        <source>Embed tilesets</source>
        <translation>タイルセットを埋め込む</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>有効</translation>
    </message>
    <message>
        <source>End Comparison</source>
        <translation>比較を終了</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敵</translation>
    </message>
    <message>
        <source>Entrance</source>
        <translation>入口</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>エントリ</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Erase Pixels</source>
        <translation>ピクセルを消去</translation>
    </message>
    <message>
        <source>Erase the tiles that are gone</source>
        <translation>なくなったタイルを消去</translation>
    </message>
    <message>
        <source>Erase the tiles that are gone; otherwise they stop the remap</source>
        <translation>なくなったタイルを消去します。指定しないと再割り当てを中止します</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>消しゴム</translation>
    </message>
    <message>
        <source>Erases its strays</source>
        <translation>余ったタイルを消す</translation>
    </message>
    <message>
        <source>Everything is saved.</source>
        <translation>すべて保存済みです。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>作例</translation>
    </message>
    <message>
        <source>Example:
  %1 %2 %3</source>
        <translation>例:
  %1 %2 %3</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>作例</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>爆発</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Export All Maps</source>
        <translation>すべてのマップをエクスポート</translation>
    </message>
    <message>
        <source>Export All Maps…</source>
        <translation>すべてのマップをエクスポート…</translation>
    </message>
    <message>
        <source>Export As</source>
        <translation>名前を付けてエクスポート</translation>
    </message>
    <message>
        <source>Export As…</source>
        <translation>名前を付けてエクスポート…</translation>
    </message>
    <message>
        <source>Export Atlas</source>
        <translation>アトラスをエクスポート</translation>
    </message>
    <message>
        <source>Export Atlas…</source>
        <translation>アトラスをエクスポート…</translation>
    </message>
    <message>
        <source>Export Field</source>
        <translation>フィールドをエクスポート</translation>
    </message>
    <message>
        <source>Export Field…</source>
        <translation>フィールドをエクスポート…</translation>
    </message>
    <message>
        <source>Export Fog Sheet</source>
        <translation>フォグシートをエクスポート</translation>
    </message>
    <message>
        <source>Export Fog Sheet…</source>
        <translation>フォグシートをエクスポート…</translation>
    </message>
    <message>
        <source>Export GIF</source>
        <translation>GIF をエクスポート</translation>
    </message>
    <message>
        <source>Export GIF…</source>
        <translation>GIF をエクスポート…</translation>
    </message>
    <message>
        <source>Export Galaxy…</source>
        <translation>銀河をエクスポート…</translation>
    </message>
    <message>
        <source>Export Layer as CSV</source>
        <translation>レイヤーを CSV としてエクスポート</translation>
    </message>
    <message>
        <source>Export Layer as CSV…</source>
        <translation>レイヤーを CSV としてエクスポート…</translation>
    </message>
    <message>
        <source>Export Light Map</source>
        <translation>ライトマップをエクスポート</translation>
    </message>
    <message>
        <source>Export Light Map…</source>
        <translation>ライトマップをエクスポート…</translation>
    </message>
    <message>
        <source>Export Light Polygons</source>
        <translation>ライトポリゴンをエクスポート</translation>
    </message>
    <message>
        <source>Export Light Polygons…</source>
        <translation>ライトポリゴンをエクスポート…</translation>
    </message>
    <message>
        <source>Export Mix…</source>
        <translation>ミックスをエクスポート…</translation>
    </message>
    <message>
        <source>Export One Loop…</source>
        <translation>ループ 1 回分をエクスポート…</translation>
    </message>
    <message>
        <source>Export Selected Sprite…</source>
        <translation>選択中のスプライトをエクスポート…</translation>
    </message>
    <message>
        <source>Export Sprites…</source>
        <translation>スプライトをエクスポート…</translation>
    </message>
    <message>
        <source>Export Texture…</source>
        <translation>テクスチャをエクスポート…</translation>
    </message>
    <message>
        <source>Export Walls and Warps</source>
        <translation>壁とワープをエクスポート</translation>
    </message>
    <message>
        <source>Export Walls and Warps…</source>
        <translation>壁とワープをエクスポート…</translation>
    </message>
    <message>
        <source>Export all maps of a project, a world or a folder for the game</source>
        <translation>プロジェクト、ワールド、フォルダーの全マップをゲーム用にエクスポート</translation>
    </message>
    <message>
        <source>Export as Image</source>
        <translation>画像としてエクスポート</translation>
    </message>
    <message>
        <source>Export as Image…</source>
        <translation>画像としてエクスポート…</translation>
    </message>
    <message>
        <source>Export on Save</source>
        <translation>保存時にエクスポート</translation>
    </message>
    <message>
        <source>Export the World&apos;s Maps…</source>
        <translation>ワールドのマップをエクスポート…</translation>
    </message>
    <message>
        <source>Export with All It Needs</source>
        <translation>必要なファイルごとエクスポート</translation>
    </message>
    <message>
        <source>Export with All It Needs…</source>
        <translation>必要なファイルごとエクスポート…</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 をエクスポートしました</translation>
    </message>
    <message>
        <source>Exported %1, at %2 LUFS</source>
        <translation>%1 を %2 LUFS でエクスポートしました</translation>
    </message>
    <message>
        <source>Exported %1. Problems lists what it lacks.</source>
        <translation>%1 をエクスポートしました。欠けている内容は「問題」に表示されます。</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n maps</source>
        <translation>
            <numerusform>%n 個のマップをエクスポートしました</numerusform>
        </translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Extension</source>
        <translation>拡張機能</translation>
    </message>
    <message>
        <source>Extensions</source>
        <translation>拡張機能</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>展開</translation>
    </message>
    <message>
        <source>Extract All…</source>
        <translation>すべて展開…</translation>
    </message>
    <message>
        <source>Extracting from %1</source>
        <translation>%1 から展開中</translation>
    </message>
    <message>
        <source>Extract…</source>
        <translation>展開…</translation>
    </message>
    <message>
        <source>Eye or light</source>
        <translation>目またはライト</translation>
    </message>
    <message>
        <source>Eyes and lights</source>
        <translation>目とライト</translation>
    </message>
    <message>
        <source>F5 plays the level. Each run is recorded.</source>
        <translation>F5 でレベルをプレイします。プレイは毎回記録されます。</translation>
    </message>
    <message>
        <source>Face the Brush</source>
        <translation>ブラシの方を向く</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>Fade in</source>
        <translation>フェードイン</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>フェードアウト</translation>
    </message>
    <message>
        <source>Fastest fall</source>
        <translation>最大落下速度</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>フィードバック</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>柵</translation>
    </message>
    <message>
        <source>Fez PAK</source>
        <translation>Fez PAK</translation>
    </message>
    <message>
        <source>Fez animation</source>
        <translation>Fez アニメーション</translation>
    </message>
    <message>
        <source>Fez art object</source>
        <translation>Fez アートオブジェクト</translation>
    </message>
    <message>
        <source>Fez level</source>
        <translation>Fez レベル</translation>
    </message>
    <message>
        <source>Fez trile set</source>
        <translation>Fez トライルセット</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Files of a game</source>
        <translation>ゲームのファイル</translation>
    </message>
    <message>
        <source>Files, tiles and references were checked. What the player can reach was not: %1.</source>
        <translation>ファイル、タイル、参照を確認しました。プレイヤーの到達範囲は未確認です: %1。</translation>
    </message>
    <message>
        <source>Files, tiles, references and what the player can reach were checked.</source>
        <translation>ファイル、タイル、参照、プレイヤーの到達範囲を確認しました。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Fill Pixels</source>
        <translation>ピクセルを塗りつぶす</translation>
    </message>
    <message>
        <source>Fill Terrain</source>
        <translation>地形で塗りつぶす</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>Filter Entries</source>
        <translation>エントリを絞り込む</translation>
    </message>
    <message>
        <source>Filter by name or type</source>
        <translation>名前または種類で絞り込む</translation>
    </message>
    <message>
        <source>Filter tilesets</source>
        <translation>タイルセットを絞り込む</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Find Action…</source>
        <translation>アクションを検索…</translation>
    </message>
    <message>
        <source>Find a Classic Invader…</source>
        <translation>クラシックインベーダーを探す…</translation>
    </message>
    <message>
        <source>Find a cheapest path</source>
        <translation>最小コストの経路を求めます</translation>
    </message>
    <message>
        <source>Find a map</source>
        <translation>マップを検索</translation>
    </message>
    <message>
        <source>Find a text in the names and contents of entries</source>
        <translation>エントリの名前と内容からテキストを探す</translation>
    </message>
    <message>
        <source>Find and Replace</source>
        <translation>検索と置換</translation>
    </message>
    <message>
        <source>Find and Replace…</source>
        <translation>検索と置換…</translation>
    </message>
    <message>
        <source>Find in Archives</source>
        <translation>アーカイブ内を検索</translation>
    </message>
    <message>
        <source>Find lists every use in the project, or without one in the map&apos;s folder.</source>
        <translation>「検索」はプロジェクト内の使用箇所をすべて表示します。プロジェクトがない場合はマップのフォルダー内を検索します。</translation>
    </message>
    <message>
        <source>Find the cells that viewers see</source>
        <translation>視点から見えるセルを求めます</translation>
    </message>
    <message>
        <source>Find the cost from every cell to the nearest goal</source>
        <translation>各セルから最も近いゴールまでのコストを求めます</translation>
    </message>
    <message>
        <source>Find the region that a light reaches</source>
        <translation>ライトが届く領域を求めます</translation>
    </message>
    <message>
        <source>Find where a character can get to in a side view</source>
        <translation>サイドビューでキャラクターが到達できる場所を求めます</translation>
    </message>
    <message>
        <source>Find where a ray hits a wall</source>
        <translation>レイが壁に当たる位置を求めます</translation>
    </message>
    <message>
        <source>Find, and replace, a tile or a property in many files</source>
        <translation>複数のファイルでタイルやプロパティを検索、置換します</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>解析結果</translation>
    </message>
    <message>
        <source>Fine grid steps to a cell</source>
        <translation>セルあたりの細グリッド数</translation>
    </message>
    <message>
        <source>Finished at %1,%2 in tick %3</source>
        <translation>ティック %3 に %1,%2 でクリアしました</translation>
    </message>
    <message>
        <source>Finished in %1. F5 plays again.</source>
        <translation>%1 でクリアしました。F5 でもう一度プレイします。</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>火</translation>
    </message>
    <message>
        <source>Fire on %1,%2</source>
        <translation>%1,%2 を撃つ</translation>
    </message>
    <message>
        <source>First Person</source>
        <translation>一人称視点</translation>
    </message>
    <message>
        <source>First gid</source>
        <translation>最初の gid</translation>
    </message>
    <message>
        <source>First person</source>
        <translation>一人称視点</translation>
    </message>
    <message>
        <source>First person needs square cells.</source>
        <translation>一人称視点には正方形のセルが必要です。</translation>
    </message>
    <message>
        <source>Fit Atlas in View</source>
        <translation>アトラス全体を表示</translation>
    </message>
    <message>
        <source>Fit Galaxy in View</source>
        <translation>銀河全体を表示</translation>
    </message>
    <message>
        <source>Fit Map in View</source>
        <translation>マップ全体を表示</translation>
    </message>
    <message>
        <source>Fit World in View</source>
        <translation>ワールド全体を表示</translation>
    </message>
    <message>
        <source>Fit a Box Around Each Picked Tile</source>
        <translation>選択した各タイルを矩形で囲む</translation>
    </message>
    <message>
        <source>Fit in View</source>
        <translation>全体を表示</translation>
    </message>
    <message>
        <source>Fit to cells</source>
        <translation>セルに合わせる</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>該当</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>炎</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>左右に反転</translation>
    </message>
    <message>
        <source>Flip Left and Right</source>
        <translation>左右を反転</translation>
    </message>
    <message>
        <source>Flip Objects</source>
        <translation>オブジェクトを反転</translation>
    </message>
    <message>
        <source>Flip Upside Down</source>
        <translation>上下を反転</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>上下に反転</translation>
    </message>
    <message>
        <source>Flipped tiles count as the same</source>
        <translation>反転したタイルを同じものとみなす</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>床</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>フォグ</translation>
    </message>
    <message>
        <source>Fog Sheet</source>
        <translation>フォグシート</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Follow Pointer</source>
        <translation>ポインターを追う</translation>
    </message>
    <message>
        <source>Follow Rules</source>
        <translation>ルールに追従</translation>
    </message>
    <message>
        <source>Follow tiles to their new places in a changed image</source>
        <translation>変更された画像での新しい位置にタイルを対応付けます</translation>
    </message>
    <message>
        <source>Follow to %1,%2</source>
        <translation>%1,%2 へついて行く</translation>
    </message>
    <message>
        <source>Follows tiles to their new places after a tileset&apos;s image has changed.</source>
        <translation>タイルセットの画像が変更された後、タイルを新しい位置に対応付けます。</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>フォント</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>フォントサイズ</translation>
    </message>
    <message>
        <source>For</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>For a .gif, or for numbered pictures</source>
        <translation>.gif または連番画像用</translation>
    </message>
    <message>
        <source>For a hero, monster or droid; side by default</source>
        <translation>hero、monster、droid 用。既定は side</translation>
    </message>
    <message>
        <source>For a pair; round by default</source>
        <translation>ペア用。既定は round</translation>
    </message>
    <message>
        <source>For things with</source>
        <translation>対象の条件</translation>
    </message>
    <message>
        <source>Forget Walked Trails</source>
        <translation>歩いた軌跡を消去</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>検索結果</translation>
    </message>
    <message>
        <source>Found %1, with walls in %2 of them, and %3.</source>
        <translation>%1 (うち %2 個に壁あり) と %3 が見つかりました。</translation>
    </message>
    <message numerus="yes">
        <source>Found in %n entries</source>
        <translation>
            <numerusform>%n 件のエントリで見つかりました</numerusform>
        </translation>
    </message>
    <message>
        <source>Found no way to an exit from %1,%2 in tick %3</source>
        <translation>ティック %3 に %1,%2 から出口への経路が見つかりませんでした</translation>
    </message>
    <message>
        <source>Four directions</source>
        <translation>4 方向</translation>
    </message>
    <message>
        <source>Four ways</source>
        <translation>4 方向</translation>
    </message>
    <message>
        <source>Four-way</source>
        <translation>上下左右対称</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>フレームの高さ</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>フレームの幅</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Frames a second, in place of the highest of any input</source>
        <translation>1 秒あたりのフレーム数。既定は入力の中で最も高い値です</translation>
    </message>
    <message>
        <source>Frames a second; 20 by default</source>
        <translation>1 秒あたりのフレーム数。既定は 20</translation>
    </message>
    <message>
        <source>From 1 to 16; 2 by default</source>
        <translation>1～16。既定は 2</translation>
    </message>
    <message>
        <source>From 1 to 8; 2 by default</source>
        <translation>1～8。既定は 2</translation>
    </message>
    <message>
        <source>From 5 to 64, and 16 by default; a hero, monster, droid or loot from 16, and 32 by default</source>
        <translation>5 から 64、既定は 16。hero、monster、droid、loot は 16 以上で、既定は 32</translation>
    </message>
    <message>
        <source>From Here</source>
        <translation>ここから</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>上から</translation>
    </message>
    <message>
        <source>From an image…</source>
        <translation>画像から…</translation>
    </message>
    <message>
        <source>From map</source>
        <translation>移動元マップ</translation>
    </message>
    <message>
        <source>From outside the project</source>
        <translation>プロジェクトの外から</translation>
    </message>
    <message>
        <source>From the back</source>
        <translation>背面から</translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>正面から</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>左から</translation>
    </message>
    <message>
        <source>From the open map</source>
        <translation>開いているマップから</translation>
    </message>
    <message>
        <source>From the right</source>
        <translation>右から</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>横から</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>銀河</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>ギャラリー</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Game Rules</source>
        <translation>ゲームのルール</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>ゲート</translation>
    </message>
    <message>
        <source>Gather at %1,%2</source>
        <translation>%1,%2 で回収</translation>
    </message>
    <message>
        <source>Generate sprites</source>
        <translation>スプライトを生成します</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>ジェネレーター</translation>
    </message>
    <message>
        <source>Generators</source>
        <translation>ジェネレーター</translation>
    </message>
    <message>
        <source>Gid in this map</source>
        <translation>このマップでの gid</translation>
    </message>
    <message>
        <source>Give These Shapes to All Picked Tiles</source>
        <translation>この形状を選択した全タイルに適用</translation>
    </message>
    <message>
        <source>Give a new id to each object that repeats another&apos;s</source>
        <translation>他と ID が重複するオブジェクトに新しい ID を付けます</translation>
    </message>
    <message>
        <source>Give an object, tile, layer or map one of these classes, and it shows the members. Maps get your changes when you save.</source>
        <translation>オブジェクト、タイル、レイヤー、マップにこれらのクラスを指定すると、メンバーが表示されます。変更は保存時にマップへ反映されます。</translation>
    </message>
    <message>
        <source>Give cells their heights</source>
        <translation>セルに高さを付けます</translation>
    </message>
    <message>
        <source>Give each object all that it has from its template</source>
        <translation>テンプレートから受け継ぐ内容を各オブジェクトに書き込む</translation>
    </message>
    <message>
        <source>Give tmxrasterizer&apos;s picture, cut at the map&apos;s edge</source>
        <translation>tmxrasterizer と同じ、マップの端で切った画像にします</translation>
    </message>
    <message>
        <source>Gives it a file of its own, which other maps can share.</source>
        <translation>他のマップと共有できる独立したファイルにします。</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Go to Cell</source>
        <translation>セルへ移動</translation>
    </message>
    <message>
        <source>Go to Cell…</source>
        <translation>セルへ移動…</translation>
    </message>
    <message>
        <source>Go to Landing</source>
        <translation>着地点へ移動</translation>
    </message>
    <message>
        <source>Go to Object</source>
        <translation>オブジェクトへ移動</translation>
    </message>
    <message>
        <source>Go to Start</source>
        <translation>先頭へ移動</translation>
    </message>
    <message>
        <source>Godot PCK</source>
        <translation>Godot PCK</translation>
    </message>
    <message>
        <source>Godot finds an imported file by a name of its own, so it cannot be renamed here.</source>
        <translation>Godot はインポート済みファイルを独自の名前で探すため、ここでは名前を変更できません。</translation>
    </message>
    <message>
        <source>Gone since last time: %1.</source>
        <translation>前回から見つからないファイル: %1。</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>草</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Green can be reached, red cannot, and violet is doubtful. Amber cannot be left. Point at a place to see the way there; a right click with the Route tool pins it.</source>
        <translation>緑は到達可能、赤は不可能、紫は不確かです。橙からは戻れません。場所を指すとそこへの道が表示され、ルートツールで右クリックすると固定されます。</translation>
    </message>
    <message>
        <source>Grid Lines</source>
        <translation>グリッド線</translation>
    </message>
    <message>
        <source>Grid height</source>
        <translation>グリッドの高さ</translation>
    </message>
    <message>
        <source>Grid width</source>
        <translation>グリッドの幅</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>グループ %1</translation>
    </message>
    <message>
        <source>Group Layers</source>
        <translation>レイヤーをグループ化</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>見張り</translation>
    </message>
    <message>
        <source>Hardest jump: from %1,%2. Frames to press in: %3. Pixels to spare: %4.</source>
        <translation>最も難しいジャンプ: %1,%2 から。猶予フレーム: %3。余裕ピクセル: %4。</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>危険物</translation>
    </message>
    <message>
        <source>Heat Map</source>
        <translation>ヒートマップ</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>ヒーロー</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>16 進</translation>
    </message>
    <message>
        <source>Hexagon side</source>
        <translation>六角形の辺の長さ</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>六角形</translation>
    </message>
    <message>
        <source>Hexagons with a Flat Top</source>
        <translation>上が平らな六角形</translation>
    </message>
    <message>
        <source>Hexagons with a Pointy Top</source>
        <translation>上が尖った六角形</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Hide Docks</source>
        <translation>ドックを隠す</translation>
    </message>
    <message>
        <source>Hide Layer</source>
        <translation>レイヤーを非表示</translation>
    </message>
    <message>
        <source>Highest ledge</source>
        <translation>段差の最大高さ</translation>
    </message>
    <message>
        <source>Highlight Current Layer</source>
        <translation>現在のレイヤーを強調</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>ヒット</translation>
    </message>
    <message numerus="yes">
        <source>Hits cell %1,%2 (%3) at %4,%5, after %6 cells.</source>
        <translation>
            <numerusform>%6 セル進み、%4,%5 でセル %1,%2 (%3) に当たります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold the key to this lock from the start</source>
        <translation>この錠の鍵を最初から持ちます</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>フック</translation>
    </message>
    <message>
        <source>How is %1 to be cut into tiles?</source>
        <translation>%1 をどのようにタイルに分けますか?</translation>
    </message>
    <message>
        <source>How lit each cell is and how many guards see it.</source>
        <translation>各セルの明るさと、そのセルを見ている見張りの数です。</translation>
    </message>
    <message>
        <source>How many frames</source>
        <translation>フレームの数</translation>
    </message>
    <message>
        <source>How many sprites</source>
        <translation>スプライトの数</translation>
    </message>
    <message>
        <source>How to store cells; by default each layer keeps its own</source>
        <translation>セルの格納方法。既定では各レイヤーの方法のままです</translation>
    </message>
    <message>
        <source>I will paint on</source>
        <translation>描くレイヤー</translation>
    </message>
    <message>
        <source>Icon tile</source>
        <translation>アイコンのタイル</translation>
    </message>
    <message>
        <source>If one changed before the map was opened, choose its old version.</source>
        <translation>マップを開く前に変更された画像があれば、その古いバージョンを選んでください。</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Image Layer %1</source>
        <translation>画像レイヤー %1</translation>
    </message>
    <message>
        <source>Image layer</source>
        <translation>画像レイヤー</translation>
    </message>
    <message>
        <source>Image of the tile</source>
        <translation>タイルの画像</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Import Palette…</source>
        <translation>パレットをインポート…</translation>
    </message>
    <message>
        <source>In a Side View</source>
        <translation>横視点</translation>
    </message>
    <message>
        <source>In cells; unlimited by default</source>
        <translation>セル単位。既定は無制限</translation>
    </message>
    <message>
        <source>In seconds; 0 by default</source>
        <translation>秒単位。既定は 0</translation>
    </message>
    <message>
        <source>In sight.</source>
        <translation>視線が通ります。</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>ゲーム内</translation>
    </message>
    <message>
        <source>In the game&apos;s own pixels</source>
        <translation>ゲーム自身のピクセルで</translation>
    </message>
    <message>
        <source>In the repository</source>
        <translation>リポジトリ内のフォルダー</translation>
    </message>
    <message>
        <source>Infinite</source>
        <translation>無限</translation>
    </message>
    <message>
        <source>Infinite: grows as you paint</source>
        <translation>無限: 描くにつれて広がる</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>内側</translation>
    </message>
    <message>
        <source>Inspect Game</source>
        <translation>ゲームを調べる</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>展開先</translation>
    </message>
    <message>
        <source>Invert Selection</source>
        <translation>選択範囲を反転</translation>
    </message>
    <message>
        <source>Island Keep: top-down</source>
        <translation>島の砦: トップダウン</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>等角</translation>
    </message>
    <message>
        <source>Isometric grid</source>
        <translation>アイソメトリックグリッド</translation>
    </message>
    <message>
        <source>Isometric, staggered</source>
        <translation>等角 (千鳥配置)</translation>
    </message>
    <message>
        <source>It becomes a WAV file, which is saved beside %1.</source>
        <translation>WAV ファイルになり、%1 の隣に保存されます。</translation>
    </message>
    <message numerus="yes">
        <source>It can come to stand in %n cells.</source>
        <translation>
            <numerusform>到達して立てるセルは %n 個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>It can do all that you can. Run it only if you trust whoever made the project. You are asked again when it changes.

%1
in %2</source>
        <translation>このコマンドはあなたと同じ操作をすべて行えます。プロジェクトの作成者を信頼できる場合のみ実行してください。変更されると再度確認します。

%1
場所: %2</translation>
    </message>
    <message>
        <source>It fits %1 cells and objects, in %2.</source>
        <translation>%2 で、%1 個のセルとオブジェクトに該当します。</translation>
    </message>
    <message>
        <source>It gets the map, and no other file</source>
        <translation>スクリプトに渡されるのはマップのみで、他のファイルは扱えません</translation>
    </message>
    <message>
        <source>It has nothing to do.</source>
        <translation>することがありません。</translation>
    </message>
    <message>
        <source>It has unsaved changes. Undo brings them back.</source>
        <translation>未保存の変更があります。「元に戻す」で戻せます。</translation>
    </message>
    <message>
        <source>It is stored in the game&apos;s profile, so that the check fails only on new findings.</source>
        <translation>ゲームのプロファイルに保存され、検査は新しい指摘でのみ失敗します。</translation>
    </message>
    <message>
        <source>It needs a file that has been saved.</source>
        <translation>保存済みのファイルが必要です。</translation>
    </message>
    <message>
        <source>It needs a layer of the same kind, offset and properties right below, and neither may be hidden or locked.</source>
        <translation>すぐ下に種類・オフセット・プロパティが同じレイヤーが必要で、どちらも非表示やロック中であってはいけません。</translation>
    </message>
    <message>
        <source>It needs a tile or object layer with another of its kind right below.</source>
        <translation>すぐ下に同じ種類のレイヤーがあるタイルまたはオブジェクトレイヤーが必要です。</translation>
    </message>
    <message>
        <source>It needs the keys for: %1.</source>
        <translation>必要な鍵: %1。</translation>
    </message>
    <message>
        <source>It stays within the tile or frame.</source>
        <translation>タイルまたはフレームの内側にとどまります。</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜体</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Its lock</source>
        <translation>錠</translation>
    </message>
    <message>
        <source>Its new name or value</source>
        <translation>その新しい名前または値</translation>
    </message>
    <message>
        <source>Its size changes from %1 x %2 to %3 x %4.</source>
        <translation>サイズが %1 x %2 から %3 x %4 に変わります。</translation>
    </message>
    <message>
        <source>Its tiles are erased from its layers wherever no rule puts them, also those that were painted by hand.</source>
        <translation>どのルールも置かない場所では、手で描いたものも含めてこのルールのタイルを消します。</translation>
    </message>
    <message>
        <source>Its tiles block movement</source>
        <translation>タイルが移動を妨げます</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Join Shapes</source>
        <translation>図形を結合</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Jump cut to</source>
        <translation>ジャンプ中断後の速度</translation>
    </message>
    <message>
        <source>Jump from</source>
        <translation>踏み切り位置</translation>
    </message>
    <message>
        <source>Jump points</source>
        <translation>ジャンプポイント</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>ジャンプ一覧</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>両方を残す</translation>
    </message>
    <message>
        <source>Keep flipped tiles apart</source>
        <translation>反転したタイルを別のものとして扱います</translation>
    </message>
    <message>
        <source>Keep it in the project, for the whole team</source>
        <translation>チーム全体で使えるようプロジェクトに保存</translation>
    </message>
    <message>
        <source>Keep proportions</source>
        <translation>縦横比を保つ</translation>
    </message>
    <message>
        <source>Keep the map at</source>
        <translation>マップの基準位置</translation>
    </message>
    <message>
        <source>Key to a lock</source>
        <translation>錠の鍵</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>はしご</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>ブラシを大きく</translation>
    </message>
    <message>
        <source>Larger Tiles</source>
        <translation>タイルを大きく表示</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>レーザー</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>レイヤー %1</translation>
    </message>
    <message>
        <source>Layer format</source>
        <translation>レイヤー形式</translation>
    </message>
    <message>
        <source>Layer from Selection</source>
        <translation>選択範囲からレイヤー</translation>
    </message>
    <message>
        <source>Layer via Copy</source>
        <translation>コピーしてレイヤー作成</translation>
    </message>
    <message>
        <source>Layer via Cut</source>
        <translation>切り取ってレイヤー作成</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Layers, from the bottom up:</source>
        <translation>レイヤー (下から順):</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>レイアウト</translation>
    </message>
    <message>
        <source>Leads to %1.</source>
        <translation>%1 へ通じます。</translation>
    </message>
    <message>
        <source>Learns how the selected piece is dressed, and dresses the rest of the map alike.</source>
        <translation>選択した部分の装飾を学び、マップの残りも同じように装飾します。</translation>
    </message>
    <message>
        <source>Leave Rules</source>
        <translation>ルールはそのまま</translation>
    </message>
    <message>
        <source>Leave out eyes and lights</source>
        <translation>目とライトを省きます</translation>
    </message>
    <message>
        <source>Leave out objects that are neither tiles nor text</source>
        <translation>タイルでもテキストでもないオブジェクトを除外します</translation>
    </message>
    <message>
        <source>Leave out the black sky</source>
        <translation>黒い空を省きます</translation>
    </message>
    <message>
        <source>Leave out the entries of the base that match</source>
        <translation>ベースのエントリのうち、一致するものを除外します</translation>
    </message>
    <message>
        <source>Leave out the outline</source>
        <translation>輪郭線を省きます</translation>
    </message>
    <message>
        <source>Leave out white space</source>
        <translation>空白を省く</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>除外: %1</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Length %1, cost %2.</source>
        <translation>長さ %1、コスト %2。</translation>
    </message>
    <message>
        <source>Length %1, cost %2. A* stands in, since that search needs a square grid with eight directions and no costs.</source>
        <translation>長さ %1、コスト %2。この探索には8方向でコストのない正方グリッドが必要なため、A* で代用します。</translation>
    </message>
    <message>
        <source>Let the built-in player play</source>
        <translation>内蔵プレイヤーにプレイさせる</translation>
    </message>
    <message>
        <source>Let the built-in player try to reach the exit</source>
        <translation>内蔵プレイヤーに出口を目指させます</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>リフト</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Light Theme</source>
        <translation>ライトテーマ</translation>
    </message>
    <message>
        <source>Lights and their shadows.</source>
        <translation>ライトとその影です。</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>リミッター</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation>液体</translation>
    </message>
    <message>
        <source>List</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>List the entries of an archive: size, packed size, type and name</source>
        <translation>アーカイブのエントリを一覧表示します: サイズ、圧縮後のサイズ、種類、名前</translation>
    </message>
    <message>
        <source>List the entries that differ between two archives</source>
        <translation>2つのアーカイブで異なるエントリを一覧する</translation>
    </message>
    <message>
        <source>List the files that a map needs</source>
        <translation>マップに必要なファイルを一覧表示します</translation>
    </message>
    <message>
        <source>List what differs between two maps</source>
        <translation>2 つのマップの違いを一覧表示します</translation>
    </message>
    <message>
        <source>Listen on the Map</source>
        <translation>マップ上で試聴</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 の場所を指定</translation>
    </message>
    <message>
        <source>Locate File</source>
        <translation>ファイルの場所を指定</translation>
    </message>
    <message>
        <source>Locate File…</source>
        <translation>ファイルの場所を指定…</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>場所を指定…</translation>
    </message>
    <message>
        <source>Lock Layer</source>
        <translation>レイヤーをロック</translation>
    </message>
    <message>
        <source>Lock or Unlock Layers</source>
        <translation>レイヤーのロック/ロック解除</translation>
    </message>
    <message>
        <source>Lock or Unlock Other Layers</source>
        <translation>他のレイヤーのロックを切り替え</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Locked doors are in the way, and not all of their keys can be reached: %1.</source>
        <translation>施錠されたドアが道をふさいでおり、一部の鍵に到達できません: %1。</translation>
    </message>
    <message>
        <source>Looking for unsaved work</source>
        <translation>未保存の作業を検索中</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Loop end</source>
        <translation>ループ終了</translation>
    </message>
    <message>
        <source>Loop start</source>
        <translation>ループ開始</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>戦利品</translation>
    </message>
    <message>
        <source>Low-pass</source>
        <translation>ローパス</translation>
    </message>
    <message>
        <source>Lower Layer</source>
        <translation>レイヤーを下へ</translation>
    </message>
    <message>
        <source>Lower Objects</source>
        <translation>オブジェクトを背面へ</translation>
    </message>
    <message>
        <source>Lower Objects to Bottom</source>
        <translation>オブジェクトを最背面へ</translation>
    </message>
    <message>
        <source>Magic Wand</source>
        <translation>自動選択</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Make Terrain from the Picked Tiles</source>
        <translation>選択中のタイルから地形を作成</translation>
    </message>
    <message>
        <source>Make a sound effect</source>
        <translation>効果音を作る</translation>
    </message>
    <message>
        <source>Make a terrain of 47 tiles from a few</source>
        <translation>少数のタイルから 47 タイルの地形を作る</translation>
    </message>
    <message>
        <source>Make an archive from a folder</source>
        <translation>フォルダーからアーカイブを作成します</translation>
    </message>
    <message>
        <source>Make git compare and merge maps with this program</source>
        <translation>git がこのプログラムでマップを比較、マージするように設定します</translation>
    </message>
    <message>
        <source>Makes a copy of it a part of this map. Its file stays.</source>
        <translation>コピーをこのマップの一部にします。ファイルはそのまま残ります。</translation>
    </message>
    <message>
        <source>Making a tileset</source>
        <translation>タイルセットを作成中</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Map Properties</source>
        <translation>マップのプロパティ</translation>
    </message>
    <message>
        <source>Map scripts</source>
        <translation>マップスクリプト</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Maps that have placed them will show them as missing. The other tiles keep their numbers, and the image files stay.</source>
        <translation>これらを配置したマップでは欠落として表示されます。他のタイルの番号と画像ファイルはそのままです。</translation>
    </message>
    <message>
        <source>Maps, folders, projects or worlds</source>
        <translation>マップ、フォルダー、プロジェクト、ワールド</translation>
    </message>
    <message>
        <source>Maps, tilesets and templates, or folders and projects</source>
        <translation>マップ、タイルセット、テンプレート、またはフォルダーやプロジェクト</translation>
    </message>
    <message>
        <source>Maps, tilesets or images to open.</source>
        <translation>開くマップ、タイルセット、または画像。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>余白</translation>
    </message>
    <message>
        <source>Mark by hand (the right button clears)</source>
        <translation>手動でマーク (右ボタンで消去)</translation>
    </message>
    <message>
        <source>Marked solid or collides</source>
        <translation>solid または collides の指定</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>マーカー</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>マスター</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>一致する項目</translation>
    </message>
    <message>
        <source>May flip across</source>
        <translation>左右反転を許可</translation>
    </message>
    <message>
        <source>May flip down</source>
        <translation>上下反転を許可</translation>
    </message>
    <message>
        <source>May rotate</source>
        <translation>回転を許可</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>意味</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>メンバー</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>マージ</translation>
    </message>
    <message>
        <source>Merge Another Version…</source>
        <translation>別のバージョンをマージ…</translation>
    </message>
    <message>
        <source>Merge Down</source>
        <translation>下のレイヤーと結合</translation>
    </message>
    <message>
        <source>Merge this version into the map.</source>
        <translation>このバージョンをマップにマージします。</translation>
    </message>
    <message>
        <source>Merge two people&apos;s changes to a map</source>
        <translation>2 人がマップに加えた変更をマージします</translation>
    </message>
    <message>
        <source>Merged without a conflict. Save to keep the result.</source>
        <translation>競合なくマージしました。結果を残すには保存してください。</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>ミニマップ</translation>
    </message>
    <message>
        <source>Minimize</source>
        <translation>最小化</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>左右対称</translation>
    </message>
    <message>
        <source>Mirror About the Selection</source>
        <translation>選択範囲を対称の中心にする</translation>
    </message>
    <message>
        <source>Mirror Flips Tiles</source>
        <translation>対称描画でタイルを反転</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>左右対称</translation>
    </message>
    <message>
        <source>Mirror Painting</source>
        <translation>対称描画</translation>
    </message>
    <message>
        <source>Mirror Pen Left and Right</source>
        <translation>ペンを左右対称にする</translation>
    </message>
    <message>
        <source>Mirror Pen Top and Bottom</source>
        <translation>ペンを上下対称にする</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>上下対称</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>ミックス</translation>
    </message>
    <message>
        <source>Mixed Set</source>
        <translation>混合セット</translation>
    </message>
    <message>
        <source>Mixer</source>
        <translation>ミキサー</translation>
    </message>
    <message>
        <source>Mixes</source>
        <translation>ミックス</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>モンスター</translation>
    </message>
    <message>
        <source>More moves</source>
        <translation>その他の動き</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Move Landing</source>
        <translation>着地点を移動</translation>
    </message>
    <message>
        <source>Move Layers</source>
        <translation>レイヤーを移動</translation>
    </message>
    <message>
        <source>Move Map</source>
        <translation>マップを移動</translation>
    </message>
    <message>
        <source>Move Objects</source>
        <translation>オブジェクトを移動</translation>
    </message>
    <message>
        <source>Move Objects to Layer…</source>
        <translation>オブジェクトをレイヤーへ移動…</translation>
    </message>
    <message>
        <source>Move Pixels</source>
        <translation>ピクセルを移動</translation>
    </message>
    <message>
        <source>Move Rule</source>
        <translation>ルールを移動</translation>
    </message>
    <message>
        <source>Move Rule Down</source>
        <translation>ルールを下へ</translation>
    </message>
    <message>
        <source>Move Rule Up</source>
        <translation>ルールを上へ</translation>
    </message>
    <message>
        <source>Move Tiles</source>
        <translation>タイルを移動</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Moving AI</source>
        <translation>Moving AI</translation>
    </message>
    <message>
        <source>Mutate</source>
        <translation>変異</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Negative numbers move left and up.</source>
        <translation>負の数では左と上に移動します。</translation>
    </message>
    <message>
        <source>Negative numbers move left and up. Without wrapping, tiles that leave the map are cut off.</source>
        <translation>負の数では左と上に移動します。回り込みがオフの場合、マップの外に出たタイルは切り捨てられます。</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>常になし</translation>
    </message>
    <message>
        <source>New Archive from Folder</source>
        <translation>フォルダーから新規アーカイブ</translation>
    </message>
    <message>
        <source>New Archive from Folder…</source>
        <translation>フォルダーから新規アーカイブ…</translation>
    </message>
    <message>
        <source>New Collection of Images…</source>
        <translation>新しい画像コレクション…</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>新しいフォルダー</translation>
    </message>
    <message>
        <source>New Folder…</source>
        <translation>新しいフォルダー…</translation>
    </message>
    <message>
        <source>New Group</source>
        <translation>新規グループ</translation>
    </message>
    <message>
        <source>New Image</source>
        <translation>新しい画像</translation>
    </message>
    <message>
        <source>New Image Layer</source>
        <translation>新規画像レイヤー</translation>
    </message>
    <message>
        <source>New Image…</source>
        <translation>新しい画像…</translation>
    </message>
    <message>
        <source>New Layer</source>
        <translation>新規レイヤー</translation>
    </message>
    <message>
        <source>New Map</source>
        <translation>新規マップ</translation>
    </message>
    <message>
        <source>New Map Above…</source>
        <translation>上に新しいマップ…</translation>
    </message>
    <message>
        <source>New Map Below…</source>
        <translation>下に新しいマップ…</translation>
    </message>
    <message>
        <source>New Map from Picture</source>
        <translation>画像から新規マップ</translation>
    </message>
    <message>
        <source>New Map from Picture…</source>
        <translation>画像から新規マップ…</translation>
    </message>
    <message>
        <source>New Map to the Left…</source>
        <translation>左に新しいマップ…</translation>
    </message>
    <message>
        <source>New Map to the Right…</source>
        <translation>右に新しいマップ…</translation>
    </message>
    <message>
        <source>New Map…</source>
        <translation>新規マップ…</translation>
    </message>
    <message>
        <source>New Mix</source>
        <translation>新規ミックス</translation>
    </message>
    <message>
        <source>New Object Layer</source>
        <translation>新規オブジェクトレイヤー</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>新規プロジェクト</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>新規プロジェクト…</translation>
    </message>
    <message>
        <source>New Sprites</source>
        <translation>新規スプライト</translation>
    </message>
    <message>
        <source>New Terrain from Picture</source>
        <translation>画像から新しい地形</translation>
    </message>
    <message>
        <source>New Terrain from Picture…</source>
        <translation>画像から新しい地形…</translation>
    </message>
    <message>
        <source>New Terrain from Textures</source>
        <translation>テクスチャから新しい地形</translation>
    </message>
    <message>
        <source>New Terrain from Textures…</source>
        <translation>テクスチャから新しい地形…</translation>
    </message>
    <message>
        <source>New Tile Layer</source>
        <translation>新規タイルレイヤー</translation>
    </message>
    <message>
        <source>New Tileset</source>
        <translation>新規タイルセット</translation>
    </message>
    <message>
        <source>New Tileset from Image…</source>
        <translation>画像から新規タイルセット…</translation>
    </message>
    <message>
        <source>Next Dock</source>
        <translation>次のドック</translation>
    </message>
    <message>
        <source>Next Frame (.)</source>
        <translation>次のフレーム (.)</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>次のタブ</translation>
    </message>
    <message>
        <source>Next Tileset</source>
        <translation>次のタイルセット</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>No entry here matches the filter.</source>
        <translation>フィルターに一致するエントリはここにはありません。</translation>
    </message>
    <message>
        <source>No hit: the ray has no direction.</source>
        <translation>当たりません: レイに方向がありません。</translation>
    </message>
    <message>
        <source>No map</source>
        <translation>マップなし</translation>
    </message>
    <message>
        <source>No object matches the search.</source>
        <translation>検索に一致するオブジェクトはありません。</translation>
    </message>
    <message>
        <source>No objects. Add an object layer, and place some.</source>
        <translation>オブジェクトがありません。オブジェクトレイヤーを追加して配置してください。</translation>
    </message>
    <message>
        <source>No other tab is open.</source>
        <translation>他に開いているタブはありません。</translation>
    </message>
    <message>
        <source>No path. The two sides come closest between %1,%2 and %3,%4, marked in red.</source>
        <translation>経路がありません。両側が最も近づくのは、赤で示した %1,%2 と %3,%4 の間です。</translation>
    </message>
    <message>
        <source>No paths: %1.</source>
        <translation>経路を求められません: %1。</translation>
    </message>
    <message>
        <source>No preview: %1.</source>
        <translation>プレビューできません: %1。</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>問題なし</translation>
    </message>
    <message>
        <source>No stamp is stored here yet. Ctrl+%1 stores the current one.</source>
        <translation>ここにはまだスタンプが登録されていません。Ctrl+%1 で現在のスタンプを登録します。</translation>
    </message>
    <message>
        <source>No tab has been closed yet.</source>
        <translation>閉じたタブはまだありません。</translation>
    </message>
    <message>
        <source>No terrains yet. Press + to make one from textures, or mark your own tiles with Map &gt; Edit Tileset.</source>
        <translation>地形はまだありません。+ でテクスチャから作るか、マップ &gt; タイルセットを編集 で自分のタイルに印を付けてください。</translation>
    </message>
    <message>
        <source>No tile has moved in the images of this map&apos;s tilesets.</source>
        <translation>このマップのタイルセットの画像に、位置が変わったタイルはありません。</translation>
    </message>
    <message>
        <source>No tile is cut off.</source>
        <translation>切り捨てられるタイルはありません。</translation>
    </message>
    <message>
        <source>No tile of this size fits into %1 x %2 pixels.</source>
        <translation>このサイズのタイルは %1 x %2 ピクセルに収まりません。</translation>
    </message>
    <message>
        <source>No walls found</source>
        <translation>壁が見つかりません</translation>
    </message>
    <message>
        <source>No way leads there.</source>
        <translation>そこへの経路はありません。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>ノイズ</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>None of the selected entries is a picture.</source>
        <translation>選択したエントリに画像がありません。</translation>
    </message>
    <message>
        <source>None of this map&apos;s tilesets has the tiles of that image.</source>
        <translation>このマップのどのタイルセットにも、その画像のタイルはありません。</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>今はなし</translation>
    </message>
    <message>
        <source>Normal Size</source>
        <translation>等倍表示</translation>
    </message>
    <message>
        <source>Not locked</source>
        <translation>ロックなし</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>何も遮らない</translation>
    </message>
    <message>
        <source>Nothing can be pasted into this panel. Click the map to paste there.</source>
        <translation>このパネルには貼り付けられません。マップに貼り付けるにはマップをクリックしてください。</translation>
    </message>
    <message>
        <source>Nothing differs.</source>
        <translation>違いはありません。</translation>
    </message>
    <message>
        <source>Nothing has this name.</source>
        <translation>この名前のものはありません。</translation>
    </message>
    <message>
        <source>Nothing is lost.</source>
        <translation>何も失われません。</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <translation>何も選択されていません。</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>エクスポートされませんでした</translation>
    </message>
    <message>
        <source>Nothing was found. Problems will be listed here as you work.</source>
        <translation>何も見つかりませんでした。作業中の問題はここに表示されます。</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Now in %1.</source>
        <translation>%1 に入りました。</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation>オブジェクト %1</translation>
    </message>
    <message>
        <source>Object %1 %2</source>
        <translation>オブジェクト %1 %2</translation>
    </message>
    <message>
        <source>Object Layer %1</source>
        <translation>オブジェクトレイヤー %1</translation>
    </message>
    <message>
        <source>Object alignment</source>
        <translation>オブジェクトの基準位置</translation>
    </message>
    <message>
        <source>Object layer</source>
        <translation>オブジェクトレイヤー</translation>
    </message>
    <message>
        <source>Object, by its id</source>
        <translation>オブジェクト (id で指定)</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Oblique</source>
        <translation>斜投影</translation>
    </message>
    <message>
        <source>Of an animation, only this one, counted from 0</source>
        <translation>アニメーションのうちこのフレームのみ (0 から数える)</translation>
    </message>
    <message>
        <source>Of the selected frames, or else of all, in every picked tile</source>
        <translation>選択中の各タイルの、選択したフレーム（なければすべて）</translation>
    </message>
    <message>
        <source>Off a wall</source>
        <translation>壁から離れる速度</translation>
    </message>
    <message>
        <source>Offers to update the warps that lead to it.</source>
        <translation>そこへ通じるワープの更新を提案します。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>ずらす</translation>
    </message>
    <message>
        <source>Offset Layers</source>
        <translation>レイヤーをずらす</translation>
    </message>
    <message>
        <source>Offset Map</source>
        <translation>マップをずらす</translation>
    </message>
    <message>
        <source>Offset Map…</source>
        <translation>マップをずらす…</translation>
    </message>
    <message>
        <source>Offset X</source>
        <translation>オフセット X</translation>
    </message>
    <message>
        <source>Offset Y</source>
        <translation>オフセット Y</translation>
    </message>
    <message>
        <source>Ogg Vorbis cannot hold a rate of %1 Hz</source>
        <translation>Ogg Vorbis は %1 Hz のレートを保存できません</translation>
    </message>
    <message>
        <source>Ogg Vorbis cannot hold this sound</source>
        <translation>このサウンドはOgg Vorbisにできません</translation>
    </message>
    <message>
        <source>On</source>
        <translation>有効</translation>
    </message>
    <message>
        <source>On the way it fetches the keys for: %1.</source>
        <translation>途中で次の鍵を取ります: %1。</translation>
    </message>
    <message>
        <source>One folder</source>
        <translation>1 つのフォルダー</translation>
    </message>
    <message>
        <source>One invader, or a sheet of them</source>
        <translation>インベーダー 1 体、またはそのシート</translation>
    </message>
    <message>
        <source>One or more maps</source>
        <translation>1 つ以上のマップ</translation>
    </message>
    <message>
        <source>One polyline alone is closed.</source>
        <translation>折れ線が1本だけの場合は閉じます。</translation>
    </message>
    <message>
        <source>One rule for the whole piece</source>
        <translation>全体で1つのルール</translation>
    </message>
    <message>
        <source>One rule spans at most %1 cells each way. Select less, or learn a rule for each case.</source>
        <translation>1つのルールは縦横 %1 セルまでです。選択を減らすか、場合ごとのルールにしてください。</translation>
    </message>
    <message>
        <source>One value on each line</source>
        <translation>1 行に 1 つの値</translation>
    </message>
    <message>
        <source>One-way platform</source>
        <translation>すり抜け床</translation>
    </message>
    <message>
        <source>Onion Skin</source>
        <translation>オニオンスキン</translation>
    </message>
    <message>
        <source>Only Rename</source>
        <translation>名前の変更のみ</translation>
    </message>
    <message>
        <source>Only entries whose path or name matches; * and ? also match a slash</source>
        <translation>パスまたは名前が一致するエントリのみ。* と ? はスラッシュにも一致します</translation>
    </message>
    <message>
        <source>Only its classes and enums</source>
        <translation>クラスと列挙型のみ</translation>
    </message>
    <message>
        <source>Only the path</source>
        <translation>経路のみ</translation>
    </message>
    <message>
        <source>Only the tiles of a collection can be removed.</source>
        <translation>削除できるのはコレクションのタイルだけです。</translation>
    </message>
    <message>
        <source>Only their collision shapes</source>
        <translation>当たり判定の形状のみ</translation>
    </message>
    <message>
        <source>Only two or more shapes that touch, and leave no hole, make one polygon.</source>
        <translation>接していて穴を残さない2つ以上の図形だけが1つの多角形になります。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Open Archive</source>
        <translation>アーカイブを開く</translation>
    </message>
    <message>
        <source>Open Archive…</source>
        <translation>アーカイブを開く…</translation>
    </message>
    <message>
        <source>Open Entry</source>
        <translation>エントリを開く</translation>
    </message>
    <message>
        <source>Open File by Name…</source>
        <translation>名前でファイルを開く…</translation>
    </message>
    <message>
        <source>Open Mix…</source>
        <translation>ミックスを開く…</translation>
    </message>
    <message>
        <source>Open Prefab as Map</source>
        <translation>プレハブをマップとして開く</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>プロジェクトを開く</translation>
    </message>
    <message>
        <source>Open Project…</source>
        <translation>プロジェクトを開く…</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>最近使ったファイルを開く</translation>
    </message>
    <message>
        <source>Open Recording</source>
        <translation>プレイ記録を開く</translation>
    </message>
    <message>
        <source>Open Recording…</source>
        <translation>プレイ記録を開く…</translation>
    </message>
    <message>
        <source>Open Sample</source>
        <translation>サンプルを開く</translation>
    </message>
    <message>
        <source>Open Script…</source>
        <translation>スクリプトを開く…</translation>
    </message>
    <message>
        <source>Open Selected Map</source>
        <translation>選択したマップを開く</translation>
    </message>
    <message>
        <source>Open Texture Script…</source>
        <translation>テクスチャスクリプトを開く…</translation>
    </message>
    <message>
        <source>Open a map to place the template in.</source>
        <translation>テンプレートを配置するマップを開いてください。</translation>
    </message>
    <message>
        <source>Open a map with some tiles first. Until then the usual colours stand in.</source>
        <translation>先にタイルのあるマップを開いてください。それまでは通常の色を使います。</translation>
    </message>
    <message>
        <source>Open archives are listed here.</source>
        <translation>開いているアーカイブがここに表示されます。</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>通れる地面</translation>
    </message>
    <message>
        <source>Open in Another Editor</source>
        <translation>別のエディターで開く</translation>
    </message>
    <message>
        <source>Open the top-down sample level.</source>
        <translation>トップダウンのサンプルレベルを開きます。</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 を開いています</translation>
    </message>
    <message>
        <source>Opening sounds</source>
        <translation>サウンドを開いています</translation>
    </message>
    <message>
        <source>Opens the selected object&apos;s template. All of its instances follow.</source>
        <translation>選択したオブジェクトのテンプレートを開きます。すべてのインスタンスが追従します。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Or press Tab while the mouse is over the map.</source>
        <translation>マウスがマップ上にあるときは Tab でも切り替えられます。</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>マップの種類</translation>
    </message>
    <message>
        <source>Orthogonal</source>
        <translation>直交</translation>
    </message>
    <message>
        <source>Other Editor for Images</source>
        <translation>画像用の別のエディター</translation>
    </message>
    <message>
        <source>Other Tileset…</source>
        <translation>別のタイルセット…</translation>
    </message>
    <message>
        <source>Our version</source>
        <translation>自分側のバージョン</translation>
    </message>
    <message>
        <source>Out of sight.</source>
        <translation>視線が通りません。</translation>
    </message>
    <message>
        <source>Outcast PAK</source>
        <translation>Outcast PAK</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>輪郭線</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>外側</translation>
    </message>
    <message>
        <source>Outside the project. Tick to take it.</source>
        <translation>プロジェクトの外です。含めるにはチェックしてください。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>PNG 画像</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>圧縮後</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>ペイント</translation>
    </message>
    <message>
        <source>Paint Terrain</source>
        <translation>地形をペイント</translation>
    </message>
    <message>
        <source>Paint tile maps in Tiled&apos;s own formats. Drop a map or an image here to begin.</source>
        <translation>Tiled と同じ形式でタイルマップを描けます。マップか画像をここにドロップして始めてください。</translation>
    </message>
    <message>
        <source>Paint to touch up. The right button erases, and Ctrl picks a colour.</source>
        <translation>塗って手直しします。右ボタンで消去、Ctrl で色を取得します。</translation>
    </message>
    <message>
        <source>Paint where the body may grow. The right button erases.</source>
        <translation>ボディができてよい場所を塗ります。右ボタンで消去します。</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>Palettes</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>パン</translation>
    </message>
    <message>
        <source>Parallax X</source>
        <translation>視差 X</translation>
    </message>
    <message>
        <source>Parallax Y</source>
        <translation>視差 Y</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>Part X</source>
        <translation>部分 X</translation>
    </message>
    <message>
        <source>Part Y</source>
        <translation>部分 Y</translation>
    </message>
    <message>
        <source>Part height</source>
        <translation>部分の高さ</translation>
    </message>
    <message>
        <source>Part width</source>
        <translation>部分の幅</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Paste in Place</source>
        <translation>同じ位置に貼り付け</translation>
    </message>
    <message numerus="yes">
        <source>Pasted %n properties.</source>
        <translation>
            <numerusform>%n 個のプロパティを貼り付けました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pasted the property &quot;%1&quot; over the one of that name.</source>
        <translation>プロパティ &quot;%1&quot; を同名のものに上書きで貼り付けました。</translation>
    </message>
    <message>
        <source>Pasted the property &quot;%1&quot;.</source>
        <translation>プロパティ &quot;%1&quot; を貼り付けました。</translation>
    </message>
    <message>
        <source>Path in the archive</source>
        <translation>アーカイブ内のパス</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>経路</translation>
    </message>
    <message>
        <source>Pause Game</source>
        <translation>ゲームを一時停止</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>ピーク</translation>
    </message>
    <message>
        <source>Pen size</source>
        <translation>ペンの太さ</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>鉛筆</translation>
    </message>
    <message>
        <source>Phaser draws an oblique map without its skew</source>
        <translation>Phaser は斜投影マップを傾けずに描画します</translation>
    </message>
    <message>
        <source>Phaser finds a tileset by its name, and two are called &quot;%1&quot;</source>
        <translation>Phaser は名前でタイルセットを探しますが、「%1」が 2 つあります</translation>
    </message>
    <message>
        <source>Pick Colour</source>
        <translation>色を取得</translation>
    </message>
    <message>
        <source>Pick a block of 16 or 47 tiles and press the button, or add a set.</source>
        <translation>16 個または 47 個のタイルのブロックを選んでボタンを押すか、セットを追加してください。</translation>
    </message>
    <message>
        <source>Pick a terrain in the Terrains dock first.</source>
        <translation>先に地形ドックで地形を選んでください。</translation>
    </message>
    <message>
        <source>Pick a tile in the Tilesets dock first.</source>
        <translation>先にタイルセットドックでタイルを選んでください。</translation>
    </message>
    <message>
        <source>Pick a tile in the Tilesets dock, and then press one of these buttons.</source>
        <translation>タイルセットドックでタイルを選んでから、いずれかのボタンを押してください。</translation>
    </message>
    <message>
        <source>Pick a tile in the Tilesets dock, or right-drag on the map to capture some.</source>
        <translation>タイルセットドックでタイルを選ぶか、マップ上を右ドラッグして取り込んでください。</translation>
    </message>
    <message>
        <source>Pick a tile on the left, and draw its shapes here.</source>
        <translation>左側でタイルを選び、ここに形状を描いてください。</translation>
    </message>
    <message>
        <source>Pick the frames on the left. The first tile gets the animation.</source>
        <translation>左側でフレームを選んでください。最初のタイルにアニメーションが設定されます。</translation>
    </message>
    <message>
        <source>Pick tiles on the left.</source>
        <translation>左側でタイルを選んでください。</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>ピン留め</translation>
    </message>
    <message>
        <source>Pin Preview</source>
        <translation>プレビューを固定</translation>
    </message>
    <message>
        <source>Pinned sprites</source>
        <translation>ピン留めしたスプライト</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>ピッチ</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>ピクセル</translation>
    </message>
    <message>
        <source>Pixels between sprites</source>
        <translation>スプライト間のピクセル数</translation>
    </message>
    <message>
        <source>Pixels for each of a sprite&apos;s</source>
        <translation>スプライトの 1 ピクセルあたりのピクセル数</translation>
    </message>
    <message>
        <source>Pixels per pixel of the map; 1 by default</source>
        <translation>マップの 1 ピクセルあたりのピクセル数。既定は 1</translation>
    </message>
    <message>
        <source>Pla&amp;y</source>
        <translation>プレイ(&amp;Y)</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Place Attractor</source>
        <translation>引力源を配置</translation>
    </message>
    <message>
        <source>Place Capsule</source>
        <translation>カプセルを配置</translation>
    </message>
    <message>
        <source>Place Door</source>
        <translation>ドアを配置</translation>
    </message>
    <message>
        <source>Place Ellipse</source>
        <translation>楕円を配置</translation>
    </message>
    <message>
        <source>Place Enemy</source>
        <translation>敵を配置</translation>
    </message>
    <message>
        <source>Place Exit</source>
        <translation>出口を配置</translation>
    </message>
    <message>
        <source>Place Guard</source>
        <translation>見張りを配置</translation>
    </message>
    <message>
        <source>Place Key</source>
        <translation>鍵を配置</translation>
    </message>
    <message>
        <source>Place Last Template</source>
        <translation>前回のテンプレートを配置</translation>
    </message>
    <message>
        <source>Place Light</source>
        <translation>ライトを配置</translation>
    </message>
    <message>
        <source>Place Map</source>
        <translation>マップを配置</translation>
    </message>
    <message>
        <source>Place Map in World</source>
        <translation>マップをワールドに配置</translation>
    </message>
    <message>
        <source>Place Map in World…</source>
        <translation>マップをワールドに配置…</translation>
    </message>
    <message>
        <source>Place Object</source>
        <translation>オブジェクトを配置</translation>
    </message>
    <message>
        <source>Place Pickup</source>
        <translation>アイテムを配置</translation>
    </message>
    <message>
        <source>Place Point</source>
        <translation>点を配置</translation>
    </message>
    <message>
        <source>Place Polygon</source>
        <translation>ポリゴンを配置</translation>
    </message>
    <message>
        <source>Place Polyline</source>
        <translation>ポリラインを配置</translation>
    </message>
    <message>
        <source>Place Prefab</source>
        <translation>プレハブを配置</translation>
    </message>
    <message>
        <source>Place Rectangle</source>
        <translation>矩形を配置</translation>
    </message>
    <message>
        <source>Place Repeller</source>
        <translation>斥力源を配置</translation>
    </message>
    <message>
        <source>Place Sound</source>
        <translation>サウンドを配置</translation>
    </message>
    <message>
        <source>Place Sound…</source>
        <translation>サウンドを配置…</translation>
    </message>
    <message>
        <source>Place Start</source>
        <translation>スタートを配置</translation>
    </message>
    <message>
        <source>Place Template</source>
        <translation>テンプレートを配置</translation>
    </message>
    <message>
        <source>Place Template…</source>
        <translation>テンプレートを配置…</translation>
    </message>
    <message>
        <source>Place Test Unit</source>
        <translation>テストユニットを配置</translation>
    </message>
    <message>
        <source>Place Text</source>
        <translation>テキストを配置</translation>
    </message>
    <message>
        <source>Place Tile</source>
        <translation>タイルを配置</translation>
    </message>
    <message>
        <source>Place Trigger</source>
        <translation>トリガーを配置</translation>
    </message>
    <message>
        <source>Place Viewer</source>
        <translation>視点を配置</translation>
    </message>
    <message>
        <source>Place a Start</source>
        <translation>スタートを配置する</translation>
    </message>
    <message>
        <source>Place attractors and repellers from the Paths menu to see their fields.</source>
        <translation>「経路」メニューから引力源と斥力源を配置すると、そのフィールドが表示されます。</translation>
    </message>
    <message>
        <source>Place in Map</source>
        <translation>マップに配置</translation>
    </message>
    <message>
        <source>Placed on a map, it is the player.</source>
        <translation>マップに配置するとプレイヤーになります。</translation>
    </message>
    <message>
        <source>Plain layer</source>
        <translation>下地レイヤー</translation>
    </message>
    <message>
        <source>Plan a way to %1,%2</source>
        <translation>%1,%2 への経路を計画</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Play Level</source>
        <translation>レベルをプレイ</translation>
    </message>
    <message>
        <source>Play Sound</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Play a recording in place of the built-in player</source>
        <translation>内蔵プレイヤーの代わりにプレイ記録を再生します</translation>
    </message>
    <message>
        <source>Play alone</source>
        <translation>仲間なしでプレイします</translation>
    </message>
    <message>
        <source>Play for</source>
        <translation>再生する長さ</translation>
    </message>
    <message>
        <source>Play from Entrance…</source>
        <translation>入口からプレイ…</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>ここからプレイ</translation>
    </message>
    <message>
        <source>Play from Pointer</source>
        <translation>ポインターの位置からプレイ</translation>
    </message>
    <message>
        <source>Play from which entrance?</source>
        <translation>どの入口からプレイしますか?</translation>
    </message>
    <message>
        <source>Play it when</source>
        <translation>鳴らすタイミング</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>再生/一時停止</translation>
    </message>
    <message>
        <source>Play this many seeds, and count visits and deaths</source>
        <translation>この数のシードでプレイし、通過回数と死亡回数を集計します</translation>
    </message>
    <message>
        <source>Playing 100 runs</source>
        <translation>100 回プレイ中</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>テストプレイ</translation>
    </message>
    <message>
        <source>Point at the map first.</source>
        <translation>先にマップを指してください。</translation>
    </message>
    <message>
        <source>Point at the map to see the way there. With the Route tool, a click sets the start, and a right click pins the goal.</source>
        <translation>マップを指すとそこまでの経路が見えます。経路ツールでは、クリックでスタートを置き、右クリックでゴールを固定します。</translation>
    </message>
    <message>
        <source>Point at the map, and press the key for this.</source>
        <translation>マップを指して、この操作のキーを押してください。</translation>
    </message>
    <message>
        <source>Point with the Keyboard</source>
        <translation>キーボードでポイント</translation>
    </message>
    <message>
        <source>Potential field</source>
        <translation>ポテンシャルフィールド</translation>
    </message>
    <message>
        <source>Power-up</source>
        <translation>パワーアップ</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>プレハブ</translation>
    </message>
    <message>
        <source>Prefer unturned</source>
        <translation>変形なしを優先</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>環境設定</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>環境設定…</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Press %1 to get this stamp back.</source>
        <translation>%1 を押すとこのスタンプを呼び出せます。</translation>
    </message>
    <message>
        <source>Press + to keep the levels under a name. A click fades back to them.</source>
        <translation>+ を押すと、音量に名前を付けて保存します。クリックするとその音量にフェードして戻ります。</translation>
    </message>
    <message>
        <source>Press Add Images to fill this collection.</source>
        <translation>「画像を追加」でこのコレクションに画像を入れます。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Previous Dock</source>
        <translation>前のドック</translation>
    </message>
    <message>
        <source>Previous Frame (,)</source>
        <translation>前のフレーム (,)</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>前のタブ</translation>
    </message>
    <message>
        <source>Previous Tileset</source>
        <translation>前のタイルセット</translation>
    </message>
    <message>
        <source>Print one JSON document</source>
        <translation>1 つの JSON ドキュメントとして出力します</translation>
    </message>
    <message>
        <source>Print the completion script for bash</source>
        <translation>bash 用の補完スクリプトを出力します</translation>
    </message>
    <message>
        <source>Print the manual page</source>
        <translation>マニュアルページを出力します</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>プローブ</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Problems of the tileset</source>
        <translation>タイルセットの問題</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>Program, such as aseprite; empty for the system&apos;s choice</source>
        <translation>プログラム（例: aseprite）。空欄ならシステムの既定</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Propose a profile for the maps below a folder</source>
        <translation>フォルダー内のマップのプロファイルを提案します</translation>
    </message>
    <message>
        <source>Put a map and all that it needs into a ZIP</source>
        <translation>マップと必要なファイルすべてを ZIP にまとめます</translation>
    </message>
    <message>
        <source>Put on</source>
        <translation>置く先</translation>
    </message>
    <message>
        <source>Put the tilesets into the map</source>
        <translation>タイルセットをマップに含める</translation>
    </message>
    <message>
        <source>Puts a program, such as your game, on a key.</source>
        <translation>ゲームなどのプログラムをキーに割り当てます。</translation>
    </message>
    <message>
        <source>Quadtree</source>
        <translation>四分木</translation>
    </message>
    <message>
        <source>Quadtree squares</source>
        <translation>四分木の区画</translation>
    </message>
    <message>
        <source>Quake PAK</source>
        <translation>Quake PAK</translation>
    </message>
    <message>
        <source>Quake sprite</source>
        <translation>Quake のスプライト</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>RPG Maker&apos;s blocks</source>
        <translation>RPG ツクールのブロック</translation>
    </message>
    <message>
        <source>RPG Maker&apos;s blocks of 2 x 3 tiles, the terrain and its ground side by side, or a texture script</source>
        <translation>RPG ツクールの 2 x 3 タイルのブロック、横に並べた地形と地面、またはテクスチャスクリプト</translation>
    </message>
    <message>
        <source>Ragged</source>
        <translation>ぎざぎざ</translation>
    </message>
    <message>
        <source>Raise Layer</source>
        <translation>レイヤーを上へ</translation>
    </message>
    <message>
        <source>Raise Objects</source>
        <translation>オブジェクトを前面へ</translation>
    </message>
    <message>
        <source>Raise Objects to Top</source>
        <translation>オブジェクトを最前面へ</translation>
    </message>
    <message>
        <source>Random Mode</source>
        <translation>ランダムモード</translation>
    </message>
    <message>
        <source>Randomise</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>サンプルレート</translation>
    </message>
    <message>
        <source>Reach not checked</source>
        <translation>到達可能性は未確認</translation>
    </message>
    <message>
        <source>Read These Maps</source>
        <translation>これらのマップを読む</translation>
    </message>
    <message>
        <source>Read a classic invader&apos;s seed from its colour</source>
        <translation>クラシックインベーダーの色からシードを読み取ります</translation>
    </message>
    <message>
        <source>Reading files</source>
        <translation>ファイルを読み込み中</translation>
    </message>
    <message>
        <source>Reading images</source>
        <translation>画像を読み込み中</translation>
    </message>
    <message>
        <source>Reads all maps of a game, and proposes what its walls and warps are.</source>
        <translation>ゲームの全マップを読み、壁とワープを提案します。</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Recall Stamp</source>
        <translation>スタンプを呼び出す</translation>
    </message>
    <message>
        <source>Recall Stamp %1</source>
        <translation>スタンプ %1 を呼び出す</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>Recognises the usual layouts of 16 and 47 tiles. With none picked, it takes the whole sheet.</source>
        <translation>16 タイルと 47 タイルの標準の配置を認識します。何も選んでいない場合はシート全体を使います。</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>プレイ記録</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>プレイ記録</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Recover your unsaved work?</source>
        <translation>未保存の作業を復元しますか?</translation>
    </message>
    <message>
        <source>Rectangle Select</source>
        <translation>矩形選択</translation>
    </message>
    <message>
        <source>Red is broken or cut off, green is the start, and dashes are the warps of scripts.</source>
        <translation>赤は不具合または孤立、緑はスタート、破線はスクリプトのワープです。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Redo Mix Change</source>
        <translation>ミックスの変更をやり直す</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>領域</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>リリース</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Reload %1?</source>
        <translation>%1 を再読み込みしますか？</translation>
    </message>
    <message>
        <source>Reload Extensions</source>
        <translation>拡張機能を再読み込み</translation>
    </message>
    <message>
        <source>Reload Tilesets</source>
        <translation>タイルセットを再読み込み</translation>
    </message>
    <message>
        <source>Remap</source>
        <translation>再割り当て</translation>
    </message>
    <message>
        <source>Remap Tileset</source>
        <translation>タイルセットを再割り当て</translation>
    </message>
    <message>
        <source>Remap Tileset…</source>
        <translation>タイルセットを再割り当て…</translation>
    </message>
    <message>
        <source>Remap just these files, even where that seems to be done</source>
        <translation>済んでいるように見えても、これらのファイルだけを再割り当てします</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n tiles?</source>
        <translation>
            <numerusform>%n 個のタイルを削除しますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove Edge</source>
        <translation>辺を削除</translation>
    </message>
    <message>
        <source>Remove Entries</source>
        <translation>エントリを削除</translation>
    </message>
    <message>
        <source>Remove Frames</source>
        <translation>フレームを削除</translation>
    </message>
    <message>
        <source>Remove Map</source>
        <translation>マップを削除</translation>
    </message>
    <message>
        <source>Remove Map from World</source>
        <translation>ワールドからマップを外す</translation>
    </message>
    <message>
        <source>Remove Member</source>
        <translation>メンバーを削除</translation>
    </message>
    <message>
        <source>Remove Property</source>
        <translation>プロパティを削除</translation>
    </message>
    <message>
        <source>Remove Rules</source>
        <translation>ルールを削除</translation>
    </message>
    <message>
        <source>Remove Shapes</source>
        <translation>形状を削除</translation>
    </message>
    <message>
        <source>Remove Snapshot</source>
        <translation>スナップショットを削除</translation>
    </message>
    <message>
        <source>Remove Terrain</source>
        <translation>地形を削除</translation>
    </message>
    <message>
        <source>Remove Tiles</source>
        <translation>タイルを削除</translation>
    </message>
    <message>
        <source>Remove Tileset</source>
        <translation>タイルセットを削除</translation>
    </message>
    <message>
        <source>Remove Track</source>
        <translation>トラックを削除</translation>
    </message>
    <message>
        <source>Remove Type</source>
        <translation>型を削除</translation>
    </message>
    <message>
        <source>Remove the Picked Tiles&apos; Animations</source>
        <translation>選択したタイルのアニメーションを削除</translation>
    </message>
    <message>
        <source>Remove the tileset %1?</source>
        <translation>タイルセット %1 を削除しますか？</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Rename Entry</source>
        <translation>エントリ名を変更</translation>
    </message>
    <message>
        <source>Rename Entry…</source>
        <translation>エントリ名を変更…</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>レイヤー名を変更</translation>
    </message>
    <message>
        <source>Rename Map</source>
        <translation>マップの名前を変更</translation>
    </message>
    <message>
        <source>Rename Map…</source>
        <translation>マップの名前を変更…</translation>
    </message>
    <message>
        <source>Rename Object</source>
        <translation>オブジェクト名を変更</translation>
    </message>
    <message>
        <source>Rename Property</source>
        <translation>プロパティ名を変更</translation>
    </message>
    <message>
        <source>Rename Type</source>
        <translation>型の名前を変更</translation>
    </message>
    <message>
        <source>Rename in Rules</source>
        <translation>ルール内の名前も変更</translation>
    </message>
    <message>
        <source>Renamed from %1</source>
        <translation>%1 から名前変更</translation>
    </message>
    <message>
        <source>Renamed to %1.</source>
        <translation>名前を %1 に変更しました。</translation>
    </message>
    <message numerus="yes">
        <source>Renamed. %n warps of scripts still use the old name.</source>
        <translation>
            <numerusform>名前を変更しました。スクリプトのワープ %n 個は古い名前のままです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Render order</source>
        <translation>描画順序</translation>
    </message>
    <message>
        <source>Reopen Closed Tab</source>
        <translation>閉じたタブを開き直す</translation>
    </message>
    <message>
        <source>Repair Repeated Ids</source>
        <translation>重複した ID を修復</translation>
    </message>
    <message>
        <source>Repeat Frames</source>
        <translation>フレームを複製</translation>
    </message>
    <message>
        <source>Repeat X</source>
        <translation>繰り返し X</translation>
    </message>
    <message>
        <source>Repeat Y</source>
        <translation>繰り返し Y</translation>
    </message>
    <message>
        <source>Repeat until the mix ends</source>
        <translation>ミックスの最後まで繰り返す</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 を置き換え</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1 を置き換えますか?</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>すべて置換</translation>
    </message>
    <message>
        <source>Replace Entry</source>
        <translation>エントリーを置換</translation>
    </message>
    <message>
        <source>Replace Entry…</source>
        <translation>エントリを置き換え…</translation>
    </message>
    <message>
        <source>Replace Tile</source>
        <translation>タイルを置換</translation>
    </message>
    <message>
        <source>Replace a profile that is there</source>
        <translation>既存のプロファイルを置き換えます</translation>
    </message>
    <message>
        <source>Replace files that are already there</source>
        <translation>既存のファイルを置き換える</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後</translation>
    </message>
    <message>
        <source>Replay the Way</source>
        <translation>道を再生</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>レイアウトをリセット</translation>
    </message>
    <message>
        <source>Reset to Template</source>
        <translation>テンプレートの状態に戻す</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>サイズ変更</translation>
    </message>
    <message>
        <source>Resize Map</source>
        <translation>マップのサイズを変更</translation>
    </message>
    <message>
        <source>Resize Map…</source>
        <translation>マップのサイズを変更…</translation>
    </message>
    <message>
        <source>Resize Objects</source>
        <translation>オブジェクトのサイズを変更</translation>
    </message>
    <message>
        <source>Resolve types and properties</source>
        <translation>型とプロパティを解決</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Retro dither</source>
        <translation>レトロなディザ</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Right-click a thing to say what it is. Ctrl+click follows a warp, and a round landing can be dragged.</source>
        <translation>右クリックでそれが何かを指定します。Ctrl+クリックでワープをたどり、丸い着地点はドラッグできます。</translation>
    </message>
    <message>
        <source>Rim</source>
        <translation>外縁部</translation>
    </message>
    <message>
        <source>Robots</source>
        <translation>ロボット</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>左に回転</translation>
    </message>
    <message>
        <source>Rotate Objects</source>
        <translation>オブジェクトを回転</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>右に回転</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Rotational</source>
        <translation>回転対称</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>丸い</translation>
    </message>
    <message>
        <source>Round Brush</source>
        <translation>丸いブラシ</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>ルート</translation>
    </message>
    <message>
        <source>Route from Start to Exit</source>
        <translation>スタートから出口へのルート</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>ルール %1</translation>
    </message>
    <message>
        <source>Rule from Selection</source>
        <translation>選択範囲からルール</translation>
    </message>
    <message>
        <source>Rule from Selection…</source>
        <translation>選択範囲からルール…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Rules by Example</source>
        <translation>お手本ルール</translation>
    </message>
    <message>
        <source>Rules by example know layers by name. Other maps that use them then need the new name too.</source>
        <translation>お手本ルールはレイヤーを名前で識別します。このルールを使う他のマップにも新しい名前が必要になります。</translation>
    </message>
    <message>
        <source>Rules put tiles on</source>
        <translation>ルールがタイルを置く先</translation>
    </message>
    <message>
        <source>Run Game</source>
        <translation>ゲームを実行</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>スクリプトを実行</translation>
    </message>
    <message>
        <source>Run Texture Script</source>
        <translation>テクスチャスクリプトを実行</translation>
    </message>
    <message>
        <source>Run This Map&apos;s Effect Scripts</source>
        <translation>このマップのエフェクトスクリプトを実行</translation>
    </message>
    <message>
        <source>Run a map script in JavaScript</source>
        <translation>JavaScript のマップスクリプトを実行します</translation>
    </message>
    <message>
        <source>Run a texture script in C, confined</source>
        <translation>C のテクスチャスクリプトを隔離して実行します</translation>
    </message>
    <message>
        <source>Run the extensions of %1?</source>
        <translation>%1 の拡張機能を実行しますか?</translation>
    </message>
    <message>
        <source>Run the project&apos;s command &quot;%1&quot;?</source>
        <translation>プロジェクトのコマンド「%1」を実行しますか?</translation>
    </message>
    <message>
        <source>Run this Tiled extension, or those in this folder; no other is run</source>
        <translation>この Tiled 拡張機能、またはこのフォルダー内のものだけを実行</translation>
    </message>
    <message>
        <source>Running %1</source>
        <translation>%1 を実行中</translation>
    </message>
    <message>
        <source>Runs the C files that &quot;effect&quot; properties name, confined like any texture script.</source>
        <translation>&quot;effect&quot; プロパティで指定された C ファイルを、テクスチャスクリプトと同様に隔離して実行します。</translation>
    </message>
    <message>
        <source>Runs: %1, finished: %2, died: %3</source>
        <translation>プレイ回数: %1、クリア: %2、死亡: %3</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>砂</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save All</source>
        <translation>すべて保存</translation>
    </message>
    <message>
        <source>Save Archive As writes these files as an archive.</source>
        <translation>「アーカイブに名前を付けて保存」で、これらのファイルをアーカイブとして書き出します。</translation>
    </message>
    <message>
        <source>Save Archive As…</source>
        <translation>アーカイブに名前を付けて保存…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Save Changes as Mod</source>
        <translation>変更をModとして保存</translation>
    </message>
    <message>
        <source>Save Changes as Mod…</source>
        <translation>変更をModとして保存…</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>別の場所に保存…</translation>
    </message>
    <message>
        <source>Save Mix</source>
        <translation>ミックスを保存</translation>
    </message>
    <message>
        <source>Save Mix As…</source>
        <translation>ミックスに名前を付けて保存…</translation>
    </message>
    <message>
        <source>Save Prefab</source>
        <translation>プレハブを保存</translation>
    </message>
    <message>
        <source>Save Profile</source>
        <translation>プロファイルを保存</translation>
    </message>
    <message>
        <source>Save Recording</source>
        <translation>プレイ記録を保存</translation>
    </message>
    <message>
        <source>Save Recording…</source>
        <translation>プレイ記録を保存…</translation>
    </message>
    <message>
        <source>Save Script</source>
        <translation>スクリプトを保存</translation>
    </message>
    <message>
        <source>Save Selection as Prefab…</source>
        <translation>選択範囲をプレハブとして保存…</translation>
    </message>
    <message>
        <source>Save Texture Script</source>
        <translation>テクスチャスクリプトを保存</translation>
    </message>
    <message>
        <source>Save Texture Script As…</source>
        <translation>テクスチャスクリプトに名前を付けて保存…</translation>
    </message>
    <message>
        <source>Save Tileset</source>
        <translation>タイルセットを保存</translation>
    </message>
    <message>
        <source>Save Tileset As…</source>
        <translation>タイルセットに名前を付けて保存…</translation>
    </message>
    <message>
        <source>Save as Template</source>
        <translation>テンプレートとして保存</translation>
    </message>
    <message>
        <source>Save as Template…</source>
        <translation>テンプレートとして保存…</translation>
    </message>
    <message>
        <source>Save as a file that other maps can share</source>
        <translation>他のマップと共有できるファイルとして保存</translation>
    </message>
    <message>
        <source>Save as a number</source>
        <translation>数値として保存</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1 への変更を保存しますか？</translation>
    </message>
    <message>
        <source>Save the map first</source>
        <translation>先にマップを保存</translation>
    </message>
    <message>
        <source>Save the map first. Its rules are kept beside it.</source>
        <translation>先にマップを保存してください。ルールはその隣に保存されます。</translation>
    </message>
    <message>
        <source>Save the map first: the ZIP gets the files on disk.</source>
        <translation>先にマップを保存してください。ZIP にはディスク上のファイルが入ります。</translation>
    </message>
    <message>
        <source>Save the run as a recording</source>
        <translation>プレイを記録として保存します</translation>
    </message>
    <message>
        <source>Save the run as an animated GIF</source>
        <translation>プレイをアニメーション GIF として保存します</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>変更を保存しますか?</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Saved %1 into %2, whose original is kept as %2.orig</source>
        <translation>%1 を %2 に保存しました。元のファイルは %2.orig として残ります</translation>
    </message>
    <message numerus="yes">
        <source>Saved files have %n matches.</source>
        <translation>
            <numerusform>保存済みファイルに %n 件あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 を保存中</translation>
    </message>
    <message>
        <source>Saw</source>
        <translation>のこぎり波</translation>
    </message>
    <message>
        <source>Say first what to find.</source>
        <translation>先に検索対象を指定してください。</translation>
    </message>
    <message>
        <source>Say where it is to go.</source>
        <translation>出力先を指定してください。</translation>
    </message>
    <message>
        <source>Script Console</source>
        <translation>スクリプトコンソール</translation>
    </message>
    <message>
        <source>Script messages</source>
        <translation>スクリプトのメッセージ</translation>
    </message>
    <message>
        <source>Script output</source>
        <translation>スクリプトの出力</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Search names, classes and properties</source>
        <translation>名前、クラス、プロパティを検索</translation>
    </message>
    <message>
        <source>Searched cells</source>
        <translation>探索したセル</translation>
    </message>
    <message>
        <source>Second colour</source>
        <translation>2 色目</translation>
    </message>
    <message>
        <source>Seconds until an extension is stopped; 20 by default</source>
        <translation>拡張機能を停止するまでの秒数。既定は 20</translation>
    </message>
    <message>
        <source>Seconds until it is stopped; 20 by default</source>
        <translation>停止させるまでの秒数。既定は 20</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>視点</translation>
    </message>
    <message>
        <source>Seen from the side</source>
        <translation>サイドビュー</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Select Its Cells on the Layer</source>
        <translation>レイヤー上のそのセルを選択</translation>
    </message>
    <message>
        <source>Select Layer &quot;%1&quot;</source>
        <translation>レイヤー「%1」を選択</translation>
    </message>
    <message>
        <source>Select Layer Above</source>
        <translation>上のレイヤーを選択</translation>
    </message>
    <message>
        <source>Select Layer Below</source>
        <translation>下のレイヤーを選択</translation>
    </message>
    <message>
        <source>Select None</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Select Objects</source>
        <translation>オブジェクトを選択</translation>
    </message>
    <message>
        <source>Select Pixels</source>
        <translation>ピクセルを選択</translation>
    </message>
    <message>
        <source>Select Same Tile</source>
        <translation>同じタイルを選択</translation>
    </message>
    <message>
        <source>Select a group.</source>
        <translation>グループを選択してください。</translation>
    </message>
    <message>
        <source>Select a piece that is painted right, and choose Map &gt; Rule from Selection.</source>
        <translation>正しく描けた部分を選択し、マップ &gt; 選択範囲からルール を選んでください。</translation>
    </message>
    <message>
        <source>Select a piece that is painted right, on a map with square cells.</source>
        <translation>四角いセルのマップで、正しく描けた部分を選択してください。</translation>
    </message>
    <message>
        <source>Select a sprite to see its abilities and to touch it up.</source>
        <translation>スプライトを選択すると、能力の確認と手直しができます。</translation>
    </message>
    <message>
        <source>Select a tile layer in the Layers dock first.</source>
        <translation>先にレイヤードックでタイルレイヤーを選択してください。</translation>
    </message>
    <message>
        <source>Select a tile layer to paint, or an object layer to place objects.</source>
        <translation>ペイントするにはタイルレイヤーを、オブジェクトを配置するにはオブジェクトレイヤーを選択してください。</translation>
    </message>
    <message>
        <source>Select a track to set its timing and effects.</source>
        <translation>トラックを選択すると、タイミングとエフェクトを設定できます。</translation>
    </message>
    <message>
        <source>Select a viewer and a polyline first.</source>
        <translation>先に視点とポリラインを選択してください。</translation>
    </message>
    <message>
        <source>Select an entry to see or hear it.</source>
        <translation>エントリを選択すると、表示または再生できます。</translation>
    </message>
    <message>
        <source>Select an instance of a template.</source>
        <translation>テンプレートのインスタンスを選択してください。</translation>
    </message>
    <message>
        <source>Select an object layer in the Layers dock first.</source>
        <translation>先にレイヤードックでオブジェクトレイヤーを選択してください。</translation>
    </message>
    <message>
        <source>Select cells and press + to keep them, with all their layers and objects.</source>
        <translation>セルを選択して + を押すと、すべてのレイヤーとオブジェクトごと保存します。</translation>
    </message>
    <message>
        <source>Select objects on a layer that is neither hidden nor locked.</source>
        <translation>非表示でもロック中でもないレイヤーのオブジェクトを選択してください。</translation>
    </message>
    <message>
        <source>Select one object.</source>
        <translation>オブジェクトを1つ選択してください。</translation>
    </message>
    <message>
        <source>Select one polygon or polyline.</source>
        <translation>多角形か折れ線を1つ選択してください。</translation>
    </message>
    <message>
        <source>Select polylines, or polygons and rectangles, of one layer.</source>
        <translation>同じレイヤーの折れ線、または多角形と長方形を選択してください。</translation>
    </message>
    <message>
        <source>Select tile objects, and pick a tile in the Tilesets dock.</source>
        <translation>タイルオブジェクトを選択し、タイルセットドックでタイルを選んでください。</translation>
    </message>
    <message>
        <source>Select tiles or objects on the current layer.</source>
        <translation>現在のレイヤーでタイルかオブジェクトを選択してください。</translation>
    </message>
    <message>
        <source>Select two objects or more.</source>
        <translation>オブジェクトを2つ以上選択してください。</translation>
    </message>
    <message>
        <source>Select two sprites, the second with Ctrl.</source>
        <translation>スプライトを 2 つ選択してください。2 つ目は Ctrl を押しながら選びます。</translation>
    </message>
    <message>
        <source>Selected layers</source>
        <translation>選択中のレイヤー</translation>
    </message>
    <message>
        <source>Send to Mixer</source>
        <translation>ミキサーに送る</translation>
    </message>
    <message>
        <source>Set Export Target</source>
        <translation>エクスポート先を設定</translation>
    </message>
    <message>
        <source>Set Up This Game</source>
        <translation>このゲームを設定</translation>
    </message>
    <message>
        <source>Set Up This Game…</source>
        <translation>このゲームを設定…</translation>
    </message>
    <message>
        <source>Set one cell, or flood-fill from it</source>
        <translation>1 つのセルを設定するか、そこから塗りつぶします</translation>
    </message>
    <message>
        <source>Sets out with %1</source>
        <translation>%1 を持って開始</translation>
    </message>
    <message>
        <source>Settle conflicts for this side; otherwise they write nothing</source>
        <translation>競合をこの側の内容で解決します。省略時は、競合があると何も書き出しません</translation>
    </message>
    <message>
        <source>Several values can be chosen</source>
        <translation>複数の値を選択可能</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>陰影</translation>
    </message>
    <message>
        <source>Shape Fill</source>
        <translation>図形塗りつぶし</translation>
    </message>
    <message>
        <source>Shape Fill Draws Ellipses</source>
        <translation>図形塗りつぶしで楕円を描く</translation>
    </message>
    <message>
        <source>Sheets with a JSON atlas</source>
        <translation>JSON アトラス付きシート</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>宇宙船</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>Shortcuts…</source>
        <translation>ショートカット…</translation>
    </message>
    <message>
        <source>Should the rules follow &quot;%1&quot; to its new name?</source>
        <translation>ルールを「%1」の新しい名前に合わせますか？</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Show Game Problems</source>
        <translation>ゲームの問題を表示</translation>
    </message>
    <message>
        <source>Show Grid</source>
        <translation>グリッドを表示</translation>
    </message>
    <message>
        <source>Show Layer</source>
        <translation>レイヤーを表示</translation>
    </message>
    <message>
        <source>Show My Extensions Folder</source>
        <translation>自分の拡張機能フォルダーを表示</translation>
    </message>
    <message>
        <source>Show Object Names</source>
        <translation>オブジェクト名を表示</translation>
    </message>
    <message>
        <source>Show Object Shapes</source>
        <translation>オブジェクトの形状を表示</translation>
    </message>
    <message>
        <source>Show Only This Tile or Frame</source>
        <translation>このタイルまたはフレームだけを表示</translation>
    </message>
    <message>
        <source>Show Parallax</source>
        <translation>視差を表示</translation>
    </message>
    <message>
        <source>Show Thumbnails</source>
        <translation>サムネイルを表示</translation>
    </message>
    <message>
        <source>Show Tile Animations</source>
        <translation>タイルアニメーションを表示</translation>
    </message>
    <message>
        <source>Show World</source>
        <translation>ワールドを表示</translation>
    </message>
    <message>
        <source>Show a map&apos;s size, layers and tilesets</source>
        <translation>マップのサイズ、レイヤー、タイルセットを表示します</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>フォルダーで表示</translation>
    </message>
    <message>
        <source>Show on the Map</source>
        <translation>マップ上に表示</translation>
    </message>
    <message>
        <source>Show or Hide Layers</source>
        <translation>レイヤーの表示/非表示</translation>
    </message>
    <message>
        <source>Show or Hide Other Layers</source>
        <translation>他のレイヤーの表示を切り替え</translation>
    </message>
    <message>
        <source>Show the quadtree</source>
        <translation>四分木を表示</translation>
    </message>
    <message>
        <source>Show tiled</source>
        <translation>並べて表示</translation>
    </message>
    <message>
        <source>Show what is redrawn</source>
        <translation>再描画される範囲を表示</translation>
    </message>
    <message>
        <source>Show what it prints</source>
        <translation>出力を表示</translation>
    </message>
    <message>
        <source>Show which cells block movement and sight</source>
        <translation>移動と視線を遮るセルを表示します</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>見る方向</translation>
    </message>
    <message>
        <source>Side-View Sample</source>
        <translation>サイドビューのサンプル</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>通れる辺</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>横向き</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>視界</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>正弦波</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Size in cells</source>
        <translation>サイズ (セル数)</translation>
    </message>
    <message>
        <source>Size of a cell</source>
        <translation>セルのサイズ</translation>
    </message>
    <message>
        <source>Skew X</source>
        <translation>傾斜 X</translation>
    </message>
    <message>
        <source>Skew Y</source>
        <translation>傾斜 Y</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>坂</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>ブラシを小さく</translation>
    </message>
    <message>
        <source>Smaller Tiles</source>
        <translation>タイルを小さく表示</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>なめらか</translation>
    </message>
    <message>
        <source>Snap Objects to Fine Grid</source>
        <translation>オブジェクトを細グリッドに吸着</translation>
    </message>
    <message>
        <source>Snap Objects to Grid</source>
        <translation>オブジェクトをグリッドにスナップ</translation>
    </message>
    <message>
        <source>Snap Objects to Pixels</source>
        <translation>オブジェクトをピクセルに吸着</translation>
    </message>
    <message>
        <source>Snap to</source>
        <translation>スナップ先</translation>
    </message>
    <message>
        <source>Snap to eighths</source>
        <translation>1/8 にスナップ</translation>
    </message>
    <message>
        <source>Snap to halves</source>
        <translation>1/2 にスナップ</translation>
    </message>
    <message>
        <source>Snap to pixels</source>
        <translation>ピクセルにスナップ</translation>
    </message>
    <message>
        <source>Snap to quarters</source>
        <translation>1/4 にスナップ</translation>
    </message>
    <message>
        <source>Snapping</source>
        <translation>スナップ</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>スナップショット</translation>
    </message>
    <message>
        <source>So that a bridge opens the water under it. Otherwise a cell blocks if anything in it does.</source>
        <translation>橋の下の水を通れるようにします。オフでは、セル内の何かが遮ればそのセルは通れません。</translation>
    </message>
    <message>
        <source>Soil</source>
        <translation>土</translation>
    </message>
    <message>
        <source>Solid: a wall, or ground to stand on</source>
        <translation>固体: 壁、または立てる地面</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>ソロ</translation>
    </message>
    <message>
        <source>Something is picked up</source>
        <translation>何かを拾ったとき</translation>
    </message>
    <message>
        <source>Sometimes</source>
        <translation>ときどき</translation>
    </message>
    <message>
        <source>Sort by Y</source>
        <translation>Y 座標順に並べる</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Sounds, or saved mixes</source>
        <translation>サウンド、または保存済みのミックス</translation>
    </message>
    <message>
        <source>Sp&amp;rites</source>
        <translation>スプライト(&amp;R)</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Split Clip</source>
        <translation>クリップを分割</translation>
    </message>
    <message>
        <source>Split Edge</source>
        <translation>辺を分割</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>ばね</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Sprites in a row; by default the sheet is about square</source>
        <translation>1 行のスプライト数。既定ではシートがほぼ正方形になります</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>矩形波</translation>
    </message>
    <message>
        <source>Stagger axis</source>
        <translation>ずらす軸</translation>
    </message>
    <message>
        <source>Stagger index</source>
        <translation>ずらすインデックス</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>スタンプ</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星の数</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Start from this archive; files replace the entries of the same name</source>
        <translation>このアーカイブをベースにします。同名のエントリはファイルで置き換えます</translation>
    </message>
    <message>
        <source>Start over after</source>
        <translation>繰り返し間隔</translation>
    </message>
    <message>
        <source>Start where I left off</source>
        <translation>前回の続きから始める</translation>
    </message>
    <message>
        <source>Start with the companion</source>
        <translation>仲間と一緒に開始</translation>
    </message>
    <message>
        <source>Starter tileset</source>
        <translation>入門用タイルセット</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>ステルス</translation>
    </message>
    <message>
        <source>Step to %1,%2</source>
        <translation>%1,%2 へ移動</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>移動方向</translation>
    </message>
    <message>
        <source>Still on the way at %1,%2 in tick %3</source>
        <translation>ティック %3 の時点で、まだ %1,%2 を移動中です</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop Commands</source>
        <translation>コマンドを停止</translation>
    </message>
    <message>
        <source>Stop Game</source>
        <translation>ゲームを停止</translation>
    </message>
    <message>
        <source>Stop after this many, at 60 a second; 36000 by default</source>
        <translation>このティック数で停止します (毎秒 60)。既定は 36000</translation>
    </message>
    <message>
        <source>Store Stamp</source>
        <translation>スタンプを登録</translation>
    </message>
    <message>
        <source>Store Stamp %1</source>
        <translation>スタンプ %1 に登録</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>スタイル</translation>
    </message>
    <message>
        <source>Summary of changes</source>
        <translation>変更の概要</translation>
    </message>
    <message>
        <source>Sustain</source>
        <translation>サステイン</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>対称性</translation>
    </message>
    <message>
        <source>System Theme</source>
        <translation>システムのテーマ</translation>
    </message>
    <message>
        <source>Tab brings the docks back.</source>
        <translation>Tab でドックが戻ります。</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>タブ</translation>
    </message>
    <message>
        <source>Take Ours</source>
        <translation>自分側を採用</translation>
    </message>
    <message>
        <source>Take Snapshot</source>
        <translation>スナップショットを作成</translation>
    </message>
    <message>
        <source>Take Snapshot…</source>
        <translation>スナップショットを作成…</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>相手側を採用</translation>
    </message>
    <message>
        <source>Take aim from %1,%2</source>
        <translation>%1,%2 から狙う</translation>
    </message>
    <message>
        <source>Take no diagonal steps</source>
        <translation>斜めに移動しません</translation>
    </message>
    <message>
        <source>Take the Picked Tile</source>
        <translation>選択中のタイルを使用</translation>
    </message>
    <message>
        <source>Teal is dark and unwatched, yellow is lit, and red is seen by that many guards.</source>
        <translation>青緑は暗く監視されていない場所、黄色は明るい場所、赤は表示された数の見張りに見られている場所です。</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>テンプレート</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>テンプレート</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>テンポ</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Terrain Brush</source>
        <translation>地形ブラシ</translation>
    </message>
    <message>
        <source>Terrain Fill</source>
        <translation>地形塗りつぶし</translation>
    </message>
    <message>
        <source>Terrain beside its ground</source>
        <translation>地形と地面を横に並べたもの</translation>
    </message>
    <message>
        <source>Terrain set</source>
        <translation>地形セット</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Terrains of the tileset</source>
        <translation>タイルセットの地形</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Text of the entry</source>
        <translation>エントリのテキスト</translation>
    </message>
    <message>
        <source>Texture scripts</source>
        <translation>テクスチャスクリプト</translation>
    </message>
    <message>
        <source>Texture, %1</source>
        <translation>テクスチャ、%1</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>That cannot be the name of a file.</source>
        <translation>その名前はファイルに使えません。</translation>
    </message>
    <message>
        <source>That leaves nothing of the image.</source>
        <translation>それでは画像が何も残りません。</translation>
    </message>
    <message numerus="yes">
        <source>That makes %n rules.</source>
        <translation>
            <numerusform>%n 個のルールになります。</numerusform>
        </translation>
    </message>
    <message>
        <source>That name cannot be used</source>
        <translation>この名前は使えません</translation>
    </message>
    <message>
        <source>That of the cell under the pointer.</source>
        <translation>ポインターの下のセルの位置です。</translation>
    </message>
    <message>
        <source>That of the first; from 1 to 32767 in the classic style</source>
        <translation>最初のスプライトのシード。classic スタイルでは 1～32767</translation>
    </message>
    <message>
        <source>That would take %1 rules, and the limit is %2. Select less, or fewer layers.</source>
        <translation>%1 個のルールになりますが、上限は %2 です。選択かレイヤーを減らしてください。</translation>
    </message>
    <message>
        <source>The %1 of %2 lands here; drag to move that.</source>
        <translation>%2 の %1 はここに着地します。ドラッグで移動できます。</translation>
    </message>
    <message>
        <source>The Game Starts Here</source>
        <translation>ゲームはここから始まる</translation>
    </message>
    <message>
        <source>The Game&apos;s Folder</source>
        <translation>ゲームのフォルダー</translation>
    </message>
    <message>
        <source>The ZIP to write</source>
        <translation>書き出す ZIP</translation>
    </message>
    <message>
        <source>The ability &quot;%1&quot; cannot be had.</source>
        <translation>能力 &quot;%1&quot; は入手できません。</translation>
    </message>
    <message>
        <source>The ability &quot;%1&quot; opens up nothing.</source>
        <translation>能力 &quot;%1&quot; で行けるようになる場所はありません。</translation>
    </message>
    <message>
        <source>The ability &quot;%1&quot; opens up: %2.</source>
        <translation>能力 &quot;%1&quot; で行けるようになる場所: %2。</translation>
    </message>
    <message>
        <source>The archive to write</source>
        <translation>書き出すアーカイブ</translation>
    </message>
    <message>
        <source>The archive&apos;s format</source>
        <translation>アーカイブの形式</translation>
    </message>
    <message>
        <source>The atlas shows all maps of a game, joined by their warps. Open a map or the profile of one, or choose Game &gt; Set Up This Game.</source>
        <translation>アトラスはゲームの全マップをワープでつないで表示します。マップかプロファイルを開くか、「ゲーム &gt; このゲームを設定」を選んでください。</translation>
    </message>
    <message>
        <source>The audio device cannot play this sound.</source>
        <translation>オーディオデバイスはこのサウンドを再生できません。</translation>
    </message>
    <message>
        <source>The audio device has stopped. Editing and exporting still work.</source>
        <translation>オーディオデバイスが停止しました。編集とエクスポートは引き続き使えます。</translation>
    </message>
    <message>
        <source>The built-in player finds no way to an exit.</source>
        <translation>内蔵プレイヤーは出口への経路を見つけられません。</translation>
    </message>
    <message>
        <source>The built-in player plays 100 seeds. Yellow is where most runs went, and red dots are deaths.</source>
        <translation>内蔵プレイヤーが 100 通りのシードでプレイします。黄色は多く通った場所、赤い点は死亡した場所です。</translation>
    </message>
    <message>
        <source>The cell, counted from 0,0 at the top left</source>
        <translation>対象のセル (左上が 0,0)</translation>
    </message>
    <message>
        <source>The check that git calls before it commits a merge</source>
        <translation>git がマージをコミットする前に呼び出す確認</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>クリップボード</translation>
    </message>
    <message>
        <source>The clipboard holds no picture.</source>
        <translation>クリップボードに画像がありません。</translation>
    </message>
    <message>
        <source>The clipboard holds no properties. Click the map to paste there.</source>
        <translation>クリップボードにプロパティがありません。マップに貼り付けるにはマップをクリックしてください。</translation>
    </message>
    <message>
        <source>The clipboard holds no shapes.</source>
        <translation>クリップボードに形状がありません。</translation>
    </message>
    <message>
        <source>The clipboard holds no tiles or objects.</source>
        <translation>クリップボードにタイルやオブジェクトがありません。</translation>
    </message>
    <message>
        <source>The code page of names that are not UTF-8, such as Shift_JIS</source>
        <translation>UTF-8 ではない名前のコードページ (Shift_JIS など)</translation>
    </message>
    <message>
        <source>The colour of the core</source>
        <translation>中心部の色</translation>
    </message>
    <message>
        <source>The colour of the rim</source>
        <translation>外縁部の色</translation>
    </message>
    <message>
        <source>The copied layers reach past the edge of this map. They come from one of size %1 x %2.</source>
        <translation>コピーしたレイヤーがこのマップの端からはみ出します。元のマップのサイズは %1 x %2 です。</translation>
    </message>
    <message>
        <source>The copied tiles are now the stamp. Click to place them.</source>
        <translation>コピーしたタイルがスタンプになりました。クリックして配置します。</translation>
    </message>
    <message>
        <source>The cost field takes locked doors as walls.</source>
        <translation>コストフィールドは施錠されたドアを壁として扱います。</translation>
    </message>
    <message>
        <source>The current layer; by default the lowest tile layer</source>
        <translation>現在のレイヤー。既定は最も下のタイルレイヤー</translation>
    </message>
    <message>
        <source>The diff driver that git calls</source>
        <translation>git が呼び出す diff ドライバー</translation>
    </message>
    <message>
        <source>The direction, of any length</source>
        <translation>方向 (長さは任意)</translation>
    </message>
    <message>
        <source>The earlier archive</source>
        <translation>古いほうのアーカイブ</translation>
    </message>
    <message>
        <source>The edit ended the recording.</source>
        <translation>編集したため、記録を終了しました。</translation>
    </message>
    <message>
        <source>The exit is reached</source>
        <translation>出口に着いたとき</translation>
    </message>
    <message>
        <source>The exports get the same subfolders as the maps. Older ones are replaced.</source>
        <translation>エクスポートはマップと同じサブフォルダー構成になります。古いものは置き換えられます。</translation>
    </message>
    <message>
        <source>The file changed on disk and was reloaded. If you go back and save, those changes are lost.</source>
        <translation>ディスク上のファイルが変更されたため、再読み込みしました。元に戻して保存すると、その変更は失われます。</translation>
    </message>
    <message>
        <source>The file that Export As gave each map</source>
        <translation>各マップに「名前を付けてエクスポート」で指定したファイル</translation>
    </message>
    <message>
        <source>The file to write: .tmx, .tmj, .json, .lua or .csv</source>
        <translation>書き出すファイル: .tmx、.tmj、.json、.lua、.csv</translation>
    </message>
    <message>
        <source>The file to write; it may be MAP</source>
        <translation>書き出すファイル。MAP と同じでもかまいません</translation>
    </message>
    <message>
        <source>The folder to export into; by default each map goes to the target that it has stored</source>
        <translation>出力先フォルダー。既定では各マップに保存された出力先</translation>
    </message>
    <message>
        <source>The folder to write into</source>
        <translation>書き出し先のフォルダー</translation>
    </message>
    <message>
        <source>The folder whose files go in</source>
        <translation>格納するファイルのあるフォルダー</translation>
    </message>
    <message>
        <source>The game is still being read.</source>
        <translation>ゲームを読み込み中です。</translation>
    </message>
    <message>
        <source>The game puts them together from the lumps in the folder &quot;patches&quot; of the WAD. Replace those.</source>
        <translation>ゲームは WAD の &quot;patches&quot; フォルダーにあるランプからこれらを組み立てます。そちらを置き換えてください。</translation>
    </message>
    <message>
        <source>The game was checked: %1; but %2.</source>
        <translation>ゲームを検査しました: %1。ただし、%2。</translation>
    </message>
    <message>
        <source>The game&apos;s folder</source>
        <translation>ゲームのフォルダー</translation>
    </message>
    <message>
        <source>The game&apos;s maps are listed here.</source>
        <translation>ゲームのマップがここに並びます。</translation>
    </message>
    <message>
        <source>The game&apos;s profile, a .twgame file</source>
        <translation>ゲームのプロファイル (.twgame ファイル)</translation>
    </message>
    <message>
        <source>The game&apos;s profile; by default the nearest that holds the map</source>
        <translation>ゲームのプロファイル。既定ではそのマップを含む最も近いもの</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>ゴール</translation>
    </message>
    <message>
        <source>The goal&apos;s cell</source>
        <translation>ゴールのセル</translation>
    </message>
    <message>
        <source>The highest ledge that it clears; by default the map&apos;s</source>
        <translation>越えられる段差の最大高さ。既定はマップの設定</translation>
    </message>
    <message>
        <source>The image as it is now</source>
        <translation>現在の画像</translation>
    </message>
    <message>
        <source>The image as it was; by default the one in git, or else tiles keep their column and row</source>
        <translation>以前の画像。既定は git 内のもので、なければタイルは列と行を保ちます</translation>
    </message>
    <message>
        <source>The image is %1 x %2 pixels, which gives %3 x %4 tiles.</source>
        <translation>画像は %1 x %2 ピクセルで、%3 x %4 タイルになります。</translation>
    </message>
    <message>
        <source>The image is cut anew, so maps, properties and shapes may now have other tiles. Undo takes it back.</source>
        <translation>画像を切り直したため、マップ・プロパティ・形状のタイルが変わった可能性があります。元に戻すで取り消せます。</translation>
    </message>
    <message>
        <source>The kind of effect</source>
        <translation>効果音の種類</translation>
    </message>
    <message>
        <source>The landing is now %1,%2. That changed %3: Save All keeps it, and Undo in that tab takes it back.</source>
        <translation>着地点は %1,%2 になりました。%3 が変更されました。「すべて保存」で保存し、そのタブの「元に戻す」で取り消せます。</translation>
    </message>
    <message>
        <source>The last frames would lie outside the sheet.</source>
        <translation>最後のフレームがシートの外になります。</translation>
    </message>
    <message>
        <source>The later archive</source>
        <translation>新しいほうのアーカイブ</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is hidden.</source>
        <translation>レイヤー &quot;%1&quot; は非表示です。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is locked.</source>
        <translation>レイヤー &quot;%1&quot; はロックされています。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; was removed, since the Layers dock has the focus. Undo brings it back.</source>
        <translation>レイヤーパネルにフォーカスがあるため、レイヤー &quot;%1&quot; を削除しました。元に戻すで復元できます。</translation>
    </message>
    <message numerus="yes">
        <source>The light at %1,%2 reaches %3 cells.</source>
        <translation>
            <numerusform>%1,%2 のライトは %3 個のセルに届きます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The map has no other tileset.</source>
        <translation>マップに他のタイルセットはありません。</translation>
    </message>
    <message>
        <source>The map to write</source>
        <translation>書き出すマップ</translation>
    </message>
    <message>
        <source>The map uses it. Its tiles and tile objects are removed too.</source>
        <translation>マップで使用されています。そのタイルとタイルオブジェクトも削除されます。</translation>
    </message>
    <message>
        <source>The map&apos;s file stays.</source>
        <translation>マップのファイルは残ります。</translation>
    </message>
    <message>
        <source>The maps that you open will be listed here.</source>
        <translation>開いたマップがここに表示されます。</translation>
    </message>
    <message numerus="yes">
        <source>The nearest arc is %n pixels short.</source>
        <translation>
            <numerusform>最も近い軌道は %n ピクセル足りません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The nearest arc is %n pixels too low.</source>
        <translation>
            <numerusform>最も近い軌道は %n ピクセル低すぎます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The newer map</source>
        <translation>新しいマップ</translation>
    </message>
    <message>
        <source>The next lies</source>
        <translation>次の位置</translation>
    </message>
    <message>
        <source>The older map</source>
        <translation>古いマップ</translation>
    </message>
    <message>
        <source>The one that is nearest to the pointer.</source>
        <translation>ポインターに最も近い辺です。</translation>
    </message>
    <message>
        <source>The open map plays it at each jump, shot, pickup or the like.</source>
        <translation>開いているマップが、ジャンプ、射撃、取得などのたびに再生します。</translation>
    </message>
    <message>
        <source>The options that this engine&apos;s loader needs</source>
        <translation>このエンジンのローダーに必要なオプション</translation>
    </message>
    <message>
        <source>The other editor did not start. Name it with Tools &gt; Pixels &gt; Choose Other Editor.</source>
        <translation>別のエディターを起動できませんでした。ツール &gt; ピクセル &gt; 別のエディターを選択 で指定してください。</translation>
    </message>
    <message>
        <source>The palette has no transparent colour, and no room for one.</source>
        <translation>パレットに透明色がなく、追加する余地もありません。</translation>
    </message>
    <message numerus="yes">
        <source>The path crosses a hazard, first at %1,%2. It has %n cells of hazard.</source>
        <translation>
            <numerusform>経路は危険なセルを %n 個通ります。最初は %1,%2 です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>対象の画像</translation>
    </message>
    <message>
        <source>The picture to write</source>
        <translation>書き出す画像</translation>
    </message>
    <message>
        <source>The picture to write, such as cave.png</source>
        <translation>書き出す画像 (cave.png など)</translation>
    </message>
    <message>
        <source>The pinned sprites, or with none the selected ones.</source>
        <translation>ピン留めしたスプライト (なければ選択中のスプライト) が対象です。</translation>
    </message>
    <message>
        <source>The place is selected. Escape clears the selection.</source>
        <translation>該当箇所を選択しました。Escape で選択を解除します。</translation>
    </message>
    <message>
        <source>The player begins at an object of the class &quot;start&quot;.</source>
        <translation>プレイヤーはクラスが &quot;start&quot; のオブジェクトから開始します。</translation>
    </message>
    <message>
        <source>The player is hurt</source>
        <translation>プレイヤーがダメージを受けたとき</translation>
    </message>
    <message>
        <source>The player jumps</source>
        <translation>プレイヤーがジャンプしたとき</translation>
    </message>
    <message>
        <source>The player shoots</source>
        <translation>プレイヤーが撃ったとき</translation>
    </message>
    <message>
        <source>The player walks diagonally</source>
        <translation>プレイヤーは斜めに歩ける</translation>
    </message>
    <message>
        <source>The probe starts inside a wall or off the map.</source>
        <translation>プローブの始点が壁の中かマップの外にあります。</translation>
    </message>
    <message>
        <source>The profile to write</source>
        <translation>書き出すプロファイル</translation>
    </message>
    <message>
        <source>The project %1 is open. Drop a sheet on the window, or make a map.</source>
        <translation>プロジェクト %1 を開きました。シートをウィンドウにドロップするか、マップを作成してください。</translation>
    </message>
    <message>
        <source>The project has none that are off.</source>
        <translation>このプロジェクトにオフの拡張機能はありません。</translation>
    </message>
    <message>
        <source>The property to find</source>
        <translation>検索するプロパティ</translation>
    </message>
    <message>
        <source>The proposal takes the place of what %1 says now, which Undo brings back.</source>
        <translation>提案は %1 の現在の内容を置き換えます。「元に戻す」で戻せます。</translation>
    </message>
    <message>
        <source>The rules changed nothing.</source>
        <translation>ルールによる変更はありませんでした。</translation>
    </message>
    <message>
        <source>The rules that say what is a wall and what is a warp are listed here. Of two that fit a thing, the later decides.</source>
        <translation>何が壁で何がワープかを決めるルールがここに並びます。2 つが該当するときは後のものが優先されます。</translation>
    </message>
    <message>
        <source>The same name</source>
        <translation>同じ名前</translation>
    </message>
    <message>
        <source>The same value</source>
        <translation>同じ値</translation>
    </message>
    <message>
        <source>The selected rule blocks: %1</source>
        <translation>選択中のルールが遮るもの: %1</translation>
    </message>
    <message>
        <source>The selection holds nothing on this layer.</source>
        <translation>このレイヤーの選択範囲には何もありません。</translation>
    </message>
    <message>
        <source>The selection holds nothing.</source>
        <translation>選択範囲には何もありません。</translation>
    </message>
    <message>
        <source>The selection needs tiles on the plain layer, and on a layer that dresses it.</source>
        <translation>選択範囲には、下地レイヤーとそれを装飾するレイヤーの両方にタイルが必要です。</translation>
    </message>
    <message>
        <source>The side of a tile, in pixels</source>
        <translation>タイルの一辺 (ピクセル)</translation>
    </message>
    <message>
        <source>The side that a Fez level is seen from</source>
        <translation>Fez のレベルを見る方向</translation>
    </message>
    <message>
        <source>The size of the brush, the eraser and the terrain brush</source>
        <translation>ブラシ、消しゴム、地形ブラシのサイズ</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>The start&apos;s cell</source>
        <translation>スタートのセル</translation>
    </message>
    <message>
        <source>The tab stays on its own file. Export repeats this without asking.</source>
        <translation>タブは元のファイルのままです。「エクスポート」で確認なしに繰り返せます。</translation>
    </message>
    <message>
        <source>The template&apos;s tile</source>
        <translation>テンプレートのタイル</translation>
    </message>
    <message>
        <source>The texture scripts are not installed.</source>
        <translation>テクスチャスクリプトがインストールされていません。</translation>
    </message>
    <message>
        <source>The tile to find</source>
        <translation>検索するタイル</translation>
    </message>
    <message>
        <source>The tile to put in its place</source>
        <translation>置換後のタイル</translation>
    </message>
    <message>
        <source>The tile&apos;s gid, flip bits included; 0 erases</source>
        <translation>タイルの gid (反転ビットを含む)。0 で消去します</translation>
    </message>
    <message>
        <source>The tiles in hand</source>
        <translation>選択中のタイル</translation>
    </message>
    <message>
        <source>The tiles of a collection lie on no sheet.</source>
        <translation>コレクションのタイルはシート上にありません。</translation>
    </message>
    <message>
        <source>The tilesets are as they are on disk, but for unsaved edits.</source>
        <translation>未保存の編集を除き、タイルセットはディスク上の状態です。</translation>
    </message>
    <message>
        <source>The time that all frames take; 1 by default</source>
        <translation>全フレームの合計時間。既定は 1</translation>
    </message>
    <message>
        <source>The top thing in a cell decides</source>
        <translation>セルの一番上のものが決める</translation>
    </message>
    <message>
        <source>The top-left pixel&apos;s colour is transparent</source>
        <translation>左上のピクセルの色を透明にする</translation>
    </message>
    <message>
        <source>The two layers differ in offset or size, so their cells do not line up.</source>
        <translation>2つのレイヤーはオフセットかサイズが異なり、セルが揃いません。</translation>
    </message>
    <message>
        <source>The unit&apos;s side, in cells; it is placed by its top-left cell</source>
        <translation>ユニットの 1 辺のセル数。左上のセルを基準に配置されます</translation>
    </message>
    <message>
        <source>The upper layer has properties or a wall rule that the lower one lacks.</source>
        <translation>上のレイヤーに、下のレイヤーにないプロパティか壁のルールがあります。</translation>
    </message>
    <message>
        <source>The warps that lead to this map cannot be updated.</source>
        <translation>このマップへのワープは更新できません。</translation>
    </message>
    <message>
        <source>The way has no jumps.</source>
        <translation>この道にジャンプはありません。</translation>
    </message>
    <message>
        <source>The wheel zooms, and a right drag pans. Drag a star round its orbit to move time.</source>
        <translation>ホイールでズーム、右ドラッグでスクロールします。星を軌道に沿ってドラッグすると時間が動きます。</translation>
    </message>
    <message>
        <source>The whole game was checked: %1.</source>
        <translation>ゲーム全体を検査しました: %1。</translation>
    </message>
    <message>
        <source>The widest level gap that it clears; by default the map&apos;s</source>
        <translation>越えられる水平な隙間の最大幅。既定はマップの設定</translation>
    </message>
    <message>
        <source>Their version</source>
        <translation>相手側のバージョン</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message numerus="yes">
        <source>There are %n conflicts. Blue shows ours, and pink theirs. Choose for each, and then save.</source>
        <translation>
            <numerusform>競合が %n 件あります。青は自分側、ピンクは相手側です。それぞれどちらかを選んでから保存してください。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n other changes.</source>
        <translation>
            <numerusform>その他の変更は %n 件です。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is already a property &quot;%1&quot;.</source>
        <translation>プロパティ &quot;%1&quot; はすでに存在します。</translation>
    </message>
    <message>
        <source>There is no audio device to play on.</source>
        <translation>再生に使えるオーディオデバイスがありません。</translation>
    </message>
    <message>
        <source>There is no audio device. Editing and exporting still work.</source>
        <translation>オーディオデバイスがありません。編集とエクスポートは使えます。</translation>
    </message>
    <message>
        <source>There is no map &quot;%1&quot;.</source>
        <translation>マップ「%1」はありません。</translation>
    </message>
    <message>
        <source>There is no path.</source>
        <translation>経路がありません。</translation>
    </message>
    <message>
        <source>There is no tile here.</source>
        <translation>ここにはタイルがありません。</translation>
    </message>
    <message>
        <source>These apply to all picked tiles, as do changes in the Properties dock.</source>
        <translation>これらは選択したすべてのタイルに適用されます。プロパティドックでの変更も同様です。</translation>
    </message>
    <message>
        <source>These are filled in: %1</source>
        <translation>次の変数を使えます: %1</translation>
    </message>
    <message>
        <source>These are lost if you do not save them:

%1</source>
        <translation>保存しないと、次の変更は失われます:

%1</translation>
    </message>
    <message>
        <source>These files are changed on disk: %1.</source>
        <translation>次のファイルがディスク上で変更されます: %1。</translation>
    </message>
    <message>
        <source>These keys also belong to: %1. Where two of them are available at once, neither runs.</source>
        <translation>このキーは次にも割り当てられています: %1。2 つが同時に有効な場面では、どちらも実行されません。</translation>
    </message>
    <message>
        <source>These pictures cannot be changed</source>
        <translation>これらの画像は変更できません</translation>
    </message>
    <message>
        <source>These pictures would make too large a sheet. Select fewer, or leave out the largest.</source>
        <translation>これらの画像ではシートが大きくなりすぎます。選択する数を減らすか、最も大きい画像を外してください。</translation>
    </message>
    <message>
        <source>These tiles are in none of the usual layouts. Select exactly a block of 16 or 47, or mark the terrain by hand.</source>
        <translation>これらのタイルは標準の配置のどれにも一致しません。ちょうど 16 個または 47 個のブロックを選択するか、地形を手動でマークしてください。</translation>
    </message>
    <message>
        <source>They are lost if you do not save them.</source>
        <translation>保存しないと変更は失われます。</translation>
    </message>
    <message>
        <source>They are programs, and can read and change all of your files. Run them only if you trust whoever made the project. You are asked again when they change.

In %1:
%2</source>
        <translation>拡張機能はプログラムで、あなたのすべてのファイルを読み書きできます。プロジェクトの作成者を信頼できる場合のみ実行してください。変更されると再度確認します。

%1 内:
%2</translation>
    </message>
    <message>
        <source>They are read to propose what is a wall and what is a warp. No map is changed.</source>
        <translation>壁とワープを提案するために読み込みます。マップは変更されません。</translation>
    </message>
    <message numerus="yes">
        <source>They will replace %n tiles that are on the map now.</source>
        <translation>
            <numerusform>マップ上の %n 個のタイルが置き換えられます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Things like this are:</source>
        <translation>これと同じものは:</translation>
    </message>
    <message>
        <source>This Map Only</source>
        <translation>このマップのみ</translation>
    </message>
    <message>
        <source>This Rule</source>
        <translation>このルール</translation>
    </message>
    <message>
        <source>This changes: %1</source>
        <translation>変更されるもの: %1</translation>
    </message>
    <message>
        <source>This level has no start.</source>
        <translation>このレベルにはスタートがありません。</translation>
    </message>
    <message>
        <source>This map has no entrance, and no warp lands in it.</source>
        <translation>このマップには入口がなく、着地するワープもありません。</translation>
    </message>
    <message>
        <source>This map has no game profile, so its walls are guessed and its warps are unknown.</source>
        <translation>このマップにはゲームのプロファイルがないため、壁は推測で、ワープは不明です。</translation>
    </message>
    <message>
        <source>This map has no layer &quot;%1&quot;. If it was renamed, choose it under Where.</source>
        <translation>このマップにレイヤー「%1」はありません。名前を変えた場合は「条件」で選んでください。</translation>
    </message>
    <message>
        <source>This map has no sounds. Place Sound adds one.</source>
        <translation>このマップにはサウンドがありません。「サウンドを配置」で追加できます。</translation>
    </message>
    <message>
        <source>This map has no viewer or light of its own, so one of each follows the pointer. V and Shift+L place them in the map.</source>
        <translation>このマップには視点もライトもないため、1 つずつがポインターを追います。V と Shift+L でマップに配置できます。</translation>
    </message>
    <message>
        <source>This map has no walls, so it is open ground. Set up the game in the Game workspace, or choose what blocks in the Rules dock.</source>
        <translation>このマップには壁がなく、開けた地面です。ゲームワークスペースで設定するか、ルールドックで遮るものを選んでください。</translation>
    </message>
    <message>
        <source>This map has no walls. Choose what blocks in the Rules dock of the Sight workspace.</source>
        <translation>このマップには壁がありません。視界ワークスペースのルールドックで、遮るものを選んでください。</translation>
    </message>
    <message>
        <source>This map is in no world.</source>
        <translation>このマップはどのワールドにも属していません。</translation>
    </message>
    <message>
        <source>This project&apos;s extensions are off</source>
        <translation>このプロジェクトの拡張機能はオフです</translation>
    </message>
    <message>
        <source>This script</source>
        <translation>このスクリプト</translation>
    </message>
    <message>
        <source>This tab has no properties.</source>
        <translation>このタブにプロパティはありません。</translation>
    </message>
    <message>
        <source>This terrain is for hexagons of another shape than the map&apos;s cells.</source>
        <translation>この地形は、マップのセルとは別の形の六角形用です。</translation>
    </message>
    <message>
        <source>This tile has no collision shapes to copy.</source>
        <translation>このタイルにはコピーできる衝突形状がありません。</translation>
    </message>
    <message>
        <source>This tile&apos;s image lies inside the map. Use Save Tileset As to give it a file.</source>
        <translation>このタイルの画像はマップ内にあります。「タイルセットを名前を付けて保存」でファイルにしてください。</translation>
    </message>
    <message>
        <source>This tileset has no tiles to show. The Problems dock lists missing files.</source>
        <translation>このタイルセットには表示できるタイルがありません。見つからないファイルは問題ドックに表示されます。</translation>
    </message>
    <message>
        <source>This world has no maps yet. Right-click to add some.</source>
        <translation>このワールドにはまだマップがありません。右クリックで追加できます。</translation>
    </message>
    <message>
        <source>Those of %1</source>
        <translation>%1 と同じもの</translation>
    </message>
    <message>
        <source>Those of the project, or else of this map&apos;s folder.</source>
        <translation>プロジェクト、なければこのマップのフォルダーが対象です。</translation>
    </message>
    <message>
        <source>Thumbnails</source>
        <translation>サムネイル</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>タイル %1</translation>
    </message>
    <message>
        <source>Tile %1 of %2</source>
        <translation>%2 のタイル %1</translation>
    </message>
    <message>
        <source>Tile %1 of %2, on %3</source>
        <translation>%3 上の %2 のタイル %1</translation>
    </message>
    <message>
        <source>Tile Layer %1</source>
        <translation>タイルレイヤー %1</translation>
    </message>
    <message>
        <source>Tile class</source>
        <translation>タイルのクラス</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>タイルの高さ</translation>
    </message>
    <message>
        <source>Tile layer</source>
        <translation>タイルレイヤー</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>タイルサイズ</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>タイルの幅</translation>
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
        <translation>タイル</translation>
    </message>
    <message>
        <source>Tiles outside the new size are cut off. Objects are kept.</source>
        <translation>新しいサイズからはみ出すタイルは切り捨てられます。オブジェクトは残ります。</translation>
    </message>
    <message>
        <source>Tiles that are in use are not in the new image: %1. Cells with them: %2. Objects: %3. Settings: %4. Files: %5.</source>
        <translation>使用中のタイルが新しい画像にありません: %1。該当セル: %2。オブジェクト: %3。設定: %4。ファイル: %5。</translation>
    </message>
    <message>
        <source>Tiles to edit</source>
        <translation>編集するタイル</translation>
    </message>
    <message>
        <source>Tiles&apos; collision shapes</source>
        <translation>タイルの当たり判定の形状</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>タイルセット</translation>
    </message>
    <message>
        <source>Tileset Editor</source>
        <translation>タイルセットエディター</translation>
    </message>
    <message>
        <source>Tileset Settings</source>
        <translation>タイルセットの設定</translation>
    </message>
    <message>
        <source>Tileset pages</source>
        <translation>タイルセットのページ</translation>
    </message>
    <message>
        <source>Tilesets</source>
        <translation>タイルセット</translation>
    </message>
    <message>
        <source>Tilesets:</source>
        <translation>タイルセット:</translation>
    </message>
    <message>
        <source>Tilewright did not close properly. It kept:

%1</source>
        <translation>Tilewright は正常に終了しませんでした。次の作業が残っています:

%1</translation>
    </message>
    <message>
        <source>Tilewright does not have %1</source>
        <translation>Tilewright には %1 がありません</translation>
    </message>
    <message>
        <source>Tilewright reads this format, but does not write it. You can save your changes only as another kind of archive, such as a ZIP, under another name. The game may not read that.</source>
        <translation>Tilewright はこの形式を読み込めますが、書き込めません。変更は ZIP など別の種類のアーカイブとして、別の名前でのみ保存できます。ゲームがそれを読めない場合があります。</translation>
    </message>
    <message>
        <source>Tilewright&apos;s command line, for build scripts.</source>
        <translation>ビルドスクリプト向けの Tilewright のコマンドラインです。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>色合い</translation>
    </message>
    <message>
        <source>Tints cells by what they block.</source>
        <translation>何を遮るかに応じてセルを色分けします。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>出力先</translation>
    </message>
    <message>
        <source>To Here</source>
        <translation>ここへ</translation>
    </message>
    <message>
        <source>To add a rule, right-click a tile or an object in the map.</source>
        <translation>ルールを追加するには、マップのタイルかオブジェクトを右クリックします。</translation>
    </message>
    <message>
        <source>To map</source>
        <translation>移動先マップ</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Tone</source>
        <translation>トーン</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Top-Down Sample</source>
        <translation>トップダウンのサンプル</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>トラック</translation>
    </message>
    <message>
        <source>Track name</source>
        <translation>トラック名</translation>
    </message>
    <message>
        <source>Tracker module</source>
        <translation>トラッカーモジュール</translation>
    </message>
    <message>
        <source>Transparent colour</source>
        <translation>透明色</translation>
    </message>
    <message>
        <source>Transparent sky</source>
        <translation>空を透明にする</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角波</translation>
    </message>
    <message>
        <source>Trust and Run</source>
        <translation>信頼して実行</translation>
    </message>
    <message>
        <source>Trust the Project&apos;s Extensions…</source>
        <translation>プロジェクトの拡張機能を信頼…</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Turn a picture into a map and a tileset</source>
        <translation>画像をマップとタイルセットに変換します</translation>
    </message>
    <message>
        <source>Turn the Project&apos;s Extensions Off</source>
        <translation>プロジェクトの拡張機能をオフにする</translation>
    </message>
    <message>
        <source>Turn the game&apos;s own formats into PNG, WAV, glTF and JSON</source>
        <translation>ゲーム独自の形式を PNG、WAV、glTF、JSON に変換します</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>ねじれ</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Type a line, such as map.layers.length</source>
        <translation>map.layers.length などを 1 行入力</translation>
    </message>
    <message>
        <source>Type a text and press Enter, to find it inside all open archives</source>
        <translation>テキストを入力してEnterを押すと、開いているすべてのアーカイブ内を検索します</translation>
    </message>
    <message>
        <source>Type name</source>
        <translation>型名</translation>
    </message>
    <message>
        <source>Type the name of a file</source>
        <translation>ファイル名を入力</translation>
    </message>
    <message>
        <source>Type the name of a layer</source>
        <translation>レイヤー名を入力</translation>
    </message>
    <message>
        <source>Type the name of an action</source>
        <translation>アクション名を入力</translation>
    </message>
    <message>
        <source>Type the name of an object</source>
        <translation>オブジェクト名を入力</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Undo Archive Change</source>
        <translation>アーカイブの変更を元に戻す</translation>
    </message>
    <message>
        <source>Undo Change to Files</source>
        <translation>ファイルの変更を元に戻す</translation>
    </message>
    <message>
        <source>Undo Change to Pins</source>
        <translation>ピン留めの変更を元に戻す</translation>
    </message>
    <message>
        <source>Undo Mix Change</source>
        <translation>ミックスの変更を元に戻す</translation>
    </message>
    <message>
        <source>Undo the Reload</source>
        <translation>再読み込みを元に戻す</translation>
    </message>
    <message>
        <source>Undo what another program changed in %1?</source>
        <translation>別のプログラムによる %1 の変更を元に戻しますか?</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>グループを解除</translation>
    </message>
    <message>
        <source>Unit width</source>
        <translation>ユニットの幅</translation>
    </message>
    <message>
        <source>Units climb from blue to red, and get stuck on black. Select a source to see its field alone.</source>
        <translation>ユニットは青から赤へ登り、黒で動けなくなります。発生源を選択すると、そのフィールドだけを表示します。</translation>
    </message>
    <message>
        <source>Unlock Layer</source>
        <translation>レイヤーのロックを解除</translation>
    </message>
    <message>
        <source>Unpack everything in memory and check it</source>
        <translation>すべてをメモリ上に展開して検査します</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>ピン留めを解除</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存の変更</translation>
    </message>
    <message>
        <source>Unsaved work is not safe from a crash: %1</source>
        <translation>未保存の作業がクラッシュから保護されていません: %1</translation>
    </message>
    <message>
        <source>Until nothing changes</source>
        <translation>変化がなくなるまで繰り返します</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>Up a wall</source>
        <translation>壁を上る速度</translation>
    </message>
    <message>
        <source>Update Warps</source>
        <translation>ワープを更新</translation>
    </message>
    <message numerus="yes">
        <source>Update the %n warps that lead to this map?</source>
        <translation>
            <numerusform>このマップへ通じるワープ %n 個を更新しますか?</numerusform>
        </translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Use Fog Sheet</source>
        <translation>フォグシートを使用</translation>
    </message>
    <message>
        <source>Use Generated Tiles</source>
        <translation>生成したタイルを使用</translation>
    </message>
    <message>
        <source>Use Own Fog Sheet…</source>
        <translation>独自のフォグシートを使用…</translation>
    </message>
    <message>
        <source>Use Sprites as Tileset</source>
        <translation>スプライトをタイルセットとして使用</translation>
    </message>
    <message>
        <source>Use Texture as Terrain…</source>
        <translation>テクスチャを地形として使用…</translation>
    </message>
    <message>
        <source>Use Texture as Tileset</source>
        <translation>テクスチャをタイルセットとして使用</translation>
    </message>
    <message>
        <source>Use Track in the Game</source>
        <translation>トラックをゲームで使用</translation>
    </message>
    <message>
        <source>Use Track in the Game…</source>
        <translation>トラックをゲームで使用…</translation>
    </message>
    <message>
        <source>Use as Tileset</source>
        <translation>タイルセットとして使用</translation>
    </message>
    <message>
        <source>Use as Tileset…</source>
        <translation>タイルセットとして使用…</translation>
    </message>
    <message>
        <source>Use flat colours</source>
        <translation>陰影のない色を使います</translation>
    </message>
    <message>
        <source>Use the levels of a saved mix&apos;s snapshot</source>
        <translation>保存済みミックスのスナップショットの音量を使います</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>既定</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Valve VPK</source>
        <translation>Valve VPK</translation>
    </message>
    <message>
        <source>Variations</source>
        <translation>バリエーション</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>確認結果</translation>
    </message>
    <message>
        <source>Vibrato</source>
        <translation>ビブラート</translation>
    </message>
    <message>
        <source>Vibrato rate</source>
        <translation>ビブラートの速さ</translation>
    </message>
    <message>
        <source>Viewer</source>
        <translation>視点</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Voxels</source>
        <translation>ボクセル</translation>
    </message>
    <message>
        <source>WASD walks; arrows or a drag turn</source>
        <translation>WASD で歩き、矢印キーかドラッグで向きを変えます</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>歩く</translation>
    </message>
    <message>
        <source>Walk Along Polyline</source>
        <translation>ポリラインに沿って歩く</translation>
    </message>
    <message>
        <source>Walk Viewer Along Polyline</source>
        <translation>視点をポリラインに沿って歩かせる</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>ワープ</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波形</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>波形</translation>
    </message>
    <message>
        <source>Way in</source>
        <translation>入る辺</translation>
    </message>
    <message>
        <source>Way out</source>
        <translation>出る辺</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>ウェブページ</translation>
    </message>
    <message>
        <source>What both began with</source>
        <translation>双方の元になったバージョン</translation>
    </message>
    <message>
        <source>What commands and extensions print shows here.</source>
        <translation>コマンドと拡張機能の出力がここに表示されます。</translation>
    </message>
    <message>
        <source>What the player can reach was checked, but %1.</source>
        <translation>プレイヤーの到達範囲を確認しましたが、%1。</translation>
    </message>
    <message>
        <source>What the team chosen in the Teams dock sees and has explored.</source>
        <translation>チームドックで選んだチームに見えている範囲と探索済みの範囲です。</translation>
    </message>
    <message>
        <source>What to find</source>
        <translation>検索対象</translation>
    </message>
    <message>
        <source>What to find, in any letter case</source>
        <translation>探すテキスト（大文字小文字は区別しません）</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Where its top-left corner lies in %1.</source>
        <translation>%1 でのマップの左上隅の位置です。</translation>
    </message>
    <message>
        <source>Where the map really lies, when these are copies</source>
        <translation>これらがコピーの場合の、マップの実際の場所</translation>
    </message>
    <message>
        <source>While you play with the companion, its experts&apos; offers show here. The highest wins.</source>
        <translation>仲間と一緒にプレイしている間、そのエキスパートの提案がここに表示されます。評価が最も高いものが採用されます。</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Whose fog, among the map&apos;s viewers; by default the first team&apos;s</source>
        <translation>マップ内の視点のうち、どのチームのフォグにするか。既定は最初のチーム</translation>
    </message>
    <message>
        <source>Widest gap</source>
        <translation>隙間の最大幅</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Windy Cliffs: side view</source>
        <translation>風の断崖: サイドビュー</translation>
    </message>
    <message>
        <source>With --theirs: the version that both began with.</source>
        <translation>--theirs と併用: 双方の元になったバージョン。</translation>
    </message>
    <message>
        <source>With the one that is picked in the Tilesets dock.</source>
        <translation>タイルセットドックで選んだタイルに置き換えます。</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>木目</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>作業フォルダー</translation>
    </message>
    <message>
        <source>Works on object layers.</source>
        <translation>オブジェクトレイヤーで使えます。</translation>
    </message>
    <message>
        <source>Works on tile layers.</source>
        <translation>タイルレイヤーで使えます。</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>ワークスペース</translation>
    </message>
    <message>
        <source>World</source>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>Worlds</source>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>折り返し</translation>
    </message>
    <message>
        <source>Wrap around the edges</source>
        <translation>端で反対側に回り込む</translation>
    </message>
    <message>
        <source>Wrap to Width</source>
        <translation>幅で折り返す</translation>
    </message>
    <message>
        <source>Write a map, tileset or template in another format or encoding</source>
        <translation>マップ、タイルセット、テンプレートを別の形式やエンコーディングで書き出します</translation>
    </message>
    <message>
        <source>Write a script here, and run it with Ctrl+R.</source>
        <translation>ここにスクリプトを書き、Ctrl+R で実行します。</translation>
    </message>
    <message>
        <source>Write entries as files</source>
        <translation>エントリをファイルとして書き出します</translation>
    </message>
    <message>
        <source>Write one asset in a common format</source>
        <translation>1 つのアセットを一般的な形式で書き出します</translation>
    </message>
    <message>
        <source>Write one pass of the loop</source>
        <translation>ループ 1 回分を書き出します</translation>
    </message>
    <message>
        <source>Write only this tile layer</source>
        <translation>このタイルレイヤーのみを書き出します</translation>
    </message>
    <message>
        <source>Write only what differs from the base, for the game to load over it</source>
        <translation>ベースと異なるものだけを書き出し、ゲームに重ねて読み込ませる</translation>
    </message>
    <message>
        <source>Write out what is inherited from tiles and classes</source>
        <translation>タイルやクラスから継承した内容を書き出す</translation>
    </message>
    <message>
        <source>Write the walls, occluders and warps of all maps as data for the game</source>
        <translation>全マップの壁、遮蔽物、ワープをゲーム用データとして書き出す</translation>
    </message>
    <message>
        <source>Writes the file for the game again, where it went the last time.</source>
        <translation>ゲーム用のファイルを前回と同じ場所に書き出します。</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>XML entities are not allowed in a map</source>
        <translation>マップでは XML エンティティを使えません</translation>
    </message>
    <message>
        <source>XNB data</source>
        <translation>XNB データ</translation>
    </message>
    <message>
        <source>XNB for the Xbox 360, which is not supported</source>
        <translation>Xbox 360 用の XNB (非対応)</translation>
    </message>
    <message>
        <source>XNB of the type %1, which is not supported</source>
        <translation>%1 型の XNB (非対応)</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>はい/いいえ</translation>
    </message>
    <message>
        <source>You died. F5 plays again.</source>
        <translation>死亡しました。F5 でもう一度プレイします。</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>指定した画像</translation>
    </message>
    <message>
        <source>ZIP</source>
        <translation>ZIP</translation>
    </message>
    <message>
        <source>Zero crossings</source>
        <translation>ゼロクロス</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom in and paint on any tile: all its copies follow. The right button erases, and Ctrl picks a colour.</source>
        <translation>拡大してタイルに描くと、同じタイルすべてに反映されます。右ボタンで消去、Ctrl で色を取得します。</translation>
    </message>
    <message>
        <source>a .png or .csv file, unless --json is given</source>
        <translation>.png または .csv ファイル (--json を指定しない場合に必要)</translation>
    </message>
    <message>
        <source>a CSV file holds one tile layer</source>
        <translation>CSV ファイルに入るタイルレイヤーは 1 つです</translation>
    </message>
    <message>
        <source>a Fez PAK needs at least one entry</source>
        <translation>Fez PAK には少なくとも 1 つのエントリが必要です</translation>
    </message>
    <message>
        <source>a GIF has at most 65535 pixels along a side</source>
        <translation>GIF の 1 辺は 65535 ピクセルまでです</translation>
    </message>
    <message>
        <source>a Godot pack states its engine&apos;s version, so it can be written only from one of the game&apos;s</source>
        <translation>Godotのパックにはエンジンのバージョンが記されるため、ゲームのパックを元にしてのみ書き出せます</translation>
    </message>
    <message>
        <source>a body of %1 x %2 cells</source>
        <translation>%1 x %2 セルの体</translation>
    </message>
    <message>
        <source>a body of %1 x %2 pixels</source>
        <translation>%1 x %2 ピクセルの体</translation>
    </message>
    <message>
        <source>a cell and a radius of 0 or more, such as 4,7,8</source>
        <translation>4,7,8 のような、セルと 0 以上の半径</translation>
    </message>
    <message>
        <source>a cell such as 4,7</source>
        <translation>4,7 のようなセル</translation>
    </message>
    <message>
        <source>a chunk lies outside the map, which is not infinite</source>
        <translation>無限マップではないのに、チャンクがマップの外にあります</translation>
    </message>
    <message numerus="yes">
        <source>a chunk of layer &quot;%1&quot; has %2 cells, but its size is %3 x %4</source>
        <translation>
            <numerusform>レイヤー &quot;%1&quot; のチャンクのセル数は %2 ですが、サイズは %3 x %4 です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a chunk of layer &quot;%1&quot; has more than %2 cells, but its size is %3 x %4</source>
        <translation>
            <numerusform>レイヤー &quot;%1&quot; のチャンクのセル数は %2 を超えていますが、サイズは %3 x %4 です</numerusform>
        </translation>
    </message>
    <message>
        <source>a closing quote</source>
        <translation>閉じ引用符</translation>
    </message>
    <message>
        <source>a colon</source>
        <translation>コロン</translation>
    </message>
    <message>
        <source>a colour such as #ff8800</source>
        <translation>#ff8800 のような色</translation>
    </message>
    <message>
        <source>a colour such as #ffc47a</source>
        <translation>#ffc47a のような色</translation>
    </message>
    <message>
        <source>a colour such as #ffd080</source>
        <translation>#ffd080 のような色</translation>
    </message>
    <message>
        <source>a comma is missing between two cells</source>
        <translation>2 つのセルの間にカンマがありません</translation>
    </message>
    <message>
        <source>a comma or %1</source>
        <translation>カンマまたは %1</translation>
    </message>
    <message>
        <source>a file whose name ends with %1</source>
        <translation>名前が %1 で終わるファイル</translation>
    </message>
    <message>
        <source>a flat has 4096 bytes, not %1</source>
        <translation>フラットは %1 バイトではなく 4096 バイトである必要があります</translation>
    </message>
    <message>
        <source>a fog sheet must be an image of 17 tiles in one row; Export Fog Sheet gives one to start from</source>
        <translation>フォグシートは 17 個のタイルを 1 行に並べた画像にしてください。「フォグシートをエクスポート」でひな形を作れます</translation>
    </message>
    <message>
        <source>a format whose plugin is installed</source>
        <translation>プラグインがインストールされている形式</translation>
    </message>
    <message>
        <source>a grid that is not orthogonal</source>
        <translation>直交でないグリッド</translation>
    </message>
    <message>
        <source>a key in double quotes</source>
        <translation>二重引用符で囲んだキー</translation>
    </message>
    <message>
        <source>a level cannot be read: %1</source>
        <translation>レベルを読み込めません: %1</translation>
    </message>
    <message>
        <source>a list of at most %1</source>
        <translation>%1 個以下のリスト</translation>
    </message>
    <message>
        <source>a map has at least one cell</source>
        <translation>マップのセルは 1 つ以上にしてください</translation>
    </message>
    <message>
        <source>a map needs at least one cell</source>
        <translation>マップには少なくとも 1 つのセルが必要です</translation>
    </message>
    <message>
        <source>a mask has from 1 to %1 cells along a side</source>
        <translation>マスクの 1 辺は 1～%1 セルにしてください</translation>
    </message>
    <message>
        <source>a merge conflict is still marked here</source>
        <translation>ここにマージの競合マーカーが残っています</translation>
    </message>
    <message>
        <source>a name in a Quake PAK has at most %1 bytes</source>
        <translation>Quake PAK 内の名前は %1 バイトまでです</translation>
    </message>
    <message>
        <source>a name in a WAD has up to 8 letters</source>
        <translation>WAD 内の名前は 8 文字までです</translation>
    </message>
    <message>
        <source>a name in a WAD has up to 8 letters, and no extension but .lmp; a picture or a sound has to be converted, in place of a lump</source>
        <translation>WAD内の名前は8文字までで、拡張子は .lmp のみです。画像やサウンドは既存のランプの代わりとして変換する必要があります</translation>
    </message>
    <message>
        <source>a name is past the limit of %1 bytes</source>
        <translation>名前が上限の %1 バイトを超えています</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>a number above 0, such as 0.5</source>
        <translation>0.5 のような 0 より大きい数値</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1～%2 の数値</translation>
    </message>
    <message>
        <source>a number from %1 to %2, with a dot for decimals</source>
        <translation>%1～%2 の数値 (小数点はドット)</translation>
    </message>
    <message>
        <source>a number of cells, 0 or more</source>
        <translation>0 以上のセル数</translation>
    </message>
    <message>
        <source>a number, with a dot before its decimals</source>
        <translation>数値 (小数点はドット)</translation>
    </message>
    <message>
        <source>a palette has from 2 to %1 colours, and this has %2</source>
        <translation>パレットの色数は 2～%1 色ですが、このパレットは %2 色です</translation>
    </message>
    <message>
        <source>a parameter and its value, such as hue=0.3</source>
        <translation>hue=0.3 のような、パラメーターとその値</translation>
    </message>
    <message numerus="yes">
        <source>a patch cannot take an entry away, so the game still finds the %n that you removed or renamed</source>
        <translation>
            <numerusform>パッチではエントリを取り除けないため、削除または名前変更した %n 件はゲームから引き続き見えます</numerusform>
        </translation>
    </message>
    <message>
        <source>a picture of %1 x %2 pixels is past the limit of %3; choose a smaller scale</source>
        <translation>%1 x %2 ピクセルの画像は上限の %3 を超えています。倍率を下げてください</translation>
    </message>
    <message>
        <source>a pixel has a colour that its palette lacks</source>
        <translation>パレットにない色のピクセルがあります</translation>
    </message>
    <message>
        <source>a point such as 4.5,7.5</source>
        <translation>4.5,7.5 のような点</translation>
    </message>
    <message>
        <source>a sheet has room for at most %1 of these sprites</source>
        <translation>このスプライトは 1 枚のシートに最大 %1 個までです</translation>
    </message>
    <message>
        <source>a spreadsheet would take a tile&apos;s name for a formula</source>
        <translation>表計算ソフトはタイルの名前を数式として扱います</translation>
    </message>
    <message>
        <source>a template cannot be an instance of a template</source>
        <translation>テンプレートをテンプレートのインスタンスにすることはできません</translation>
    </message>
    <message>
        <source>a template cannot be read: %1</source>
        <translation>テンプレートを読み込めません: %1</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>文字列</translation>
    </message>
    <message>
        <source>a text that is not empty</source>
        <translation>空でないテキスト</translation>
    </message>
    <message numerus="yes">
        <source>a texture of %1 x %2 needs %3 bytes, but has %4</source>
        <translation>
            <numerusform>%1 x %2 のテクスチャには %3 バイト必要ですが、実際は %4 バイトです</numerusform>
        </translation>
    </message>
    <message>
        <source>a tile is from &quot;%1&quot;, which is not among the map&apos;s tilesets</source>
        <translation>タイルがマップのタイルセットにない「%1」を参照しています</translation>
    </message>
    <message>
        <source>a tile that is written by its name loses its flips</source>
        <translation>名前で書き出すタイルは反転情報を失います</translation>
    </message>
    <message>
        <source>a tile whose animation begins with another</source>
        <translation>アニメーションが別のタイルから始まるタイル</translation>
    </message>
    <message>
        <source>a tile&apos;s terrain is eight of the set&apos;s colours</source>
        <translation>タイルの地形はセットの色 8 個で指定します</translation>
    </message>
    <message>
        <source>a tilemap&apos;s tiles are not in the file</source>
        <translation>タイルマップのタイルがファイル内にありません</translation>
    </message>
    <message>
        <source>a tileset and one of its tile ids, such as cave.tsx:12</source>
        <translation>cave.tsx:12 のような、タイルセットとそのタイル id</translation>
    </message>
    <message>
        <source>a tileset cannot be read: %1</source>
        <translation>タイルセットを読み込めません: %1</translation>
    </message>
    <message>
        <source>a triangle names a vertex that does not exist</source>
        <translation>三角形が存在しない頂点を参照しています</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>a vertex is not a number</source>
        <translation>頂点の値が数値ではありません</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1～%2 の整数</translation>
    </message>
    <message>
        <source>a world with patterns has to stay in the folder of its maps</source>
        <translation>パターンを使うワールドは、マップと同じフォルダーに置く必要があります</translation>
    </message>
    <message>
        <source>all frames together are past the limit of %1 pixels</source>
        <translation>全フレームの合計が上限の %1 ピクセルを超えています</translation>
    </message>
    <message>
        <source>all of it</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>an element is past the limit of %1 attributes</source>
        <translation>要素の属性数が上限の %1 個を超えています</translation>
    </message>
    <message>
        <source>an escape such as \\ after the backslash</source>
        <translation>バックスラッシュに続く \\ のようなエスケープ</translation>
    </message>
    <message>
        <source>an image cannot be read: %1</source>
        <translation>画像を読み込めません: %1</translation>
    </message>
    <message>
        <source>an image that is embedded in the file</source>
        <translation>ファイルに埋め込まれた画像</translation>
    </message>
    <message>
        <source>an infinite map has no size to change</source>
        <translation>無限マップには変更できるサイズがありません</translation>
    </message>
    <message>
        <source>an integer grid has too many values</source>
        <translation>整数グリッドの値が多すぎます</translation>
    </message>
    <message>
        <source>an option of the classic style</source>
        <translation>classic スタイルで使えるオプション</translation>
    </message>
    <message>
        <source>an option of the style %1</source>
        <translation>スタイル %1 のオプション</translation>
    </message>
    <message>
        <source>and %1 more; the command line lists them all</source>
        <translation>ほかに %1 件あります。コマンドラインではすべて表示されます</translation>
    </message>
    <message>
        <source>another element follows the end of the file&apos;s content</source>
        <translation>ファイルの内容の終わりの後に、別の要素があります</translation>
    </message>
    <message>
        <source>another entry is named &quot;%1&quot;</source>
        <translation>「%1」という名前のエントリがすでにあります</translation>
    </message>
    <message>
        <source>auto-layer rules are left out, and the tiles that they placed are kept: %1</source>
        <translation>オートレイヤーのルールは除外し、配置済みのタイルは残します: %1</translation>
    </message>
    <message>
        <source>backgrounds that LDtk could not place are left out: %1</source>
        <translation>LDtk が配置できなかった背景は除外します: %1</translation>
    </message>
    <message>
        <source>blocked, by the built-in guesses</source>
        <translation>組み込みの推測により通れません</translation>
    </message>
    <message>
        <source>both sides added a map of this name, and the two differ</source>
        <translation>両方がこの名前のマップを追加し、内容が異なります</translation>
    </message>
    <message>
        <source>both sides have changed it or its image, and its tiles have moved</source>
        <translation>両方がこれかその画像を変更し、タイルが移動しています</translation>
    </message>
    <message>
        <source>can be the effect only of something from 1 to %1 pixels wide and high</source>
        <translation>エフェクトとして使えるのは、幅と高さが 1～%1 ピクセルの対象のみです</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>キャンセルされました</translation>
    </message>
    <message>
        <source>cannot be made</source>
        <translation>作成できません</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>読み込めません: %1</translation>
    </message>
    <message>
        <source>cannot be removed: %1</source>
        <translation>削除できません: %1</translation>
    </message>
    <message>
        <source>cannot be saved while it is missing or damaged</source>
        <translation>見つからないか壊れている間は保存できません</translation>
    </message>
    <message>
        <source>cannot be used with --output, --record or --replay</source>
        <translation>--output、--record、--replay とは併用できません</translation>
    </message>
    <message>
        <source>cannot be written, so unsaved work is not safe from a crash</source>
        <translation>書き込めないため、未保存の作業がクラッシュから保護されていません</translation>
    </message>
    <message>
        <source>cannot be written: &quot;%1&quot; is a file or a symbolic link, not a folder</source>
        <translation>書き込めません: &quot;%1&quot; はフォルダーではなく、ファイルまたはシンボリックリンクです</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>書き込めません: %1</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>changed %1</source>
        <translation>%1 を変更しました</translation>
    </message>
    <message>
        <source>class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>classes and colours</source>
        <translation>クラスと色</translation>
    </message>
    <message>
        <source>collision shapes</source>
        <translation>衝突形状</translation>
    </message>
    <message>
        <source>column %1 of the picture does not end</source>
        <translation>画像の列 %1 に終端がありません</translation>
    </message>
    <message>
        <source>column %1 of the picture lies inside its header</source>
        <translation>画像の列 %1 がヘッダーの中にあります</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>comments and unknown data</source>
        <translation>コメントと不明なデータ</translation>
    </message>
    <message>
        <source>conflict: %1</source>
        <translation>競合: %1</translation>
    </message>
    <message>
        <source>control characters in a text</source>
        <translation>テキスト内の制御文字</translation>
    </message>
    <message>
        <source>converted %1</source>
        <translation>変換しました（%1）</translation>
    </message>
    <message>
        <source>crashed; look for a bad pointer or index, a division by zero, or too much memory</source>
        <translation>クラッシュしました。不正なポインターやインデックス、ゼロ除算、メモリの使いすぎがないか確認してください</translation>
    </message>
    <message>
        <source>creature by default</source>
        <translation>既定は creature</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>切り捨て</translation>
    </message>
    <message>
        <source>decided by a property or a choice in the map itself</source>
        <translation>マップ自身のプロパティまたは選択で決まります</translation>
    </message>
    <message>
        <source>degrees clockwise from east</source>
        <translation>東から時計回りの角度</translation>
    </message>
    <message>
        <source>enum</source>
        <translation>列挙型</translation>
    </message>
    <message>
        <source>error: %1
Add --help to see the options and an example.
</source>
        <translation>エラー: %1
--help を付けると、オプションと例を表示します。
</translation>
    </message>
    <message>
        <source>every way to this map from the start has a lock whose key cannot be had</source>
        <translation>スタートからこのマップへのどの経路にも、鍵を入手できない錠があります</translation>
    </message>
    <message>
        <source>expected %1 of the signs %2</source>
        <translation>記号 %2 のいずれかが %1 個必要です</translation>
    </message>
    <message>
        <source>expected a bucket, a map, its width and height, two cells, and a length with a dot</source>
        <translation>バケット、マップ、その幅と高さ、2 つのセル、小数点がドットの長さが必要です</translation>
    </message>
    <message>
        <source>expected a colour such as 3c82e6, or a file that begins with &quot;GIMP Palette&quot;</source>
        <translation>3c82e6 のような色か、&quot;GIMP Palette&quot; で始まるファイルが必要です</translation>
    </message>
    <message>
        <source>expected a subcommand: %1</source>
        <translation>サブコマンドが必要です: %1</translation>
    </message>
    <message>
        <source>expected red, green and blue, each from 0 to 255</source>
        <translation>赤、緑、青の値 (それぞれ 0～255) が必要です</translation>
    </message>
    <message>
        <source>extracted as it is: %1</source>
        <translation>そのまま展開しました: %1</translation>
    </message>
    <message>
        <source>fields that refer to an entity that the project lacks are empty: %1</source>
        <translation>プロジェクトにないエンティティを指すフィールドは空になります: %1</translation>
    </message>
    <message>
        <source>files that were changed to follow, and staged: %1. Look at them, and then commit.</source>
        <translation>合わせて変更し、ステージしたファイル: %1。確認してからコミットしてください。</translation>
    </message>
    <message>
        <source>flipped and turned tiles</source>
        <translation>反転・回転したタイル</translation>
    </message>
    <message>
        <source>frame %1 is damaged</source>
        <translation>フレーム %1 が壊れています</translation>
    </message>
    <message>
        <source>frame %1 lies outside the image, or is too large</source>
        <translation>フレーム %1 が画像の外にあるか、大きすぎます</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>%1 から</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 から %2 まで</translation>
    </message>
    <message>
        <source>from %1,%2 the exit can no longer be reached</source>
        <translation>%1,%2 からは出口に到達できなくなります</translation>
    </message>
    <message>
        <source>from 1 to %1 sounds</source>
        <translation>1～%1 個のサウンド</translation>
    </message>
    <message>
        <source>from the template</source>
        <translation>テンプレートから継承</translation>
    </message>
    <message>
        <source>gid %1 is in none of the map&apos;s tilesets</source>
        <translation>gid %1 はマップのどのタイルセットにもありません</translation>
    </message>
    <message>
        <source>git cannot tell which tilesets and images this merge leaves; that needs git 2.38 or later</source>
        <translation>このマージで残るタイルセットと画像を git が判別できません。git 2.38 以降が必要です</translation>
    </message>
    <message>
        <source>git now compares and merges maps here. Commit %1, and run this once in each clone.</source>
        <translation>このリポジトリで git がマップを比較、マージできるようになりました。%1 をコミットし、各クローンでこのコマンドを 1 回実行してください。</translation>
    </message>
    <message>
        <source>groups of layers</source>
        <translation>レイヤーのグループ</translation>
    </message>
    <message>
        <source>has a warp to that map, but cannot be written</source>
        <translation>そのマップへのワープがありますが、書き込めません</translation>
    </message>
    <message>
        <source>has changed meanwhile</source>
        <translation>その間に変更されました</translation>
    </message>
    <message>
        <source>has changed meanwhile, so no file was touched</source>
        <translation>途中で変更されたため、どのファイルも書き換えませんでした</translation>
    </message>
    <message>
        <source>has changed while the extension ran, so nothing was done</source>
        <translation>拡張機能の実行中に変更されたため、何も行いませんでした</translation>
    </message>
    <message>
        <source>has changes that are not in the archive&apos;s file yet; save the archive first</source>
        <translation>アーカイブのファイルに未反映の変更があります。先にアーカイブを保存してください</translation>
    </message>
    <message>
        <source>has conflicts</source>
        <translation>競合があります</translation>
    </message>
    <message>
        <source>has no automapping rules: put a rules.txt beside it, with one rule map on each line</source>
        <translation>オートマッピングのルールがありません: 1 行に 1 つずつルールマップを書いた rules.txt を同じフォルダーに置いてください</translation>
    </message>
    <message>
        <source>has no free place in this window, and will be offered again at the next start</source>
        <translation>このウィンドウに空きがないため、次回の起動時に再度確認します</translation>
    </message>
    <message>
        <source>has no function unsigned pixel(int x, int y, int width, int height, float time)</source>
        <translation>関数 unsigned pixel(int x, int y, int width, int height, float time) がありません</translation>
    </message>
    <message>
        <source>has no maps</source>
        <translation>マップがありません</translation>
    </message>
    <message>
        <source>has no parameter &quot;%1&quot;</source>
        <translation>パラメーター &quot;%1&quot; がありません</translation>
    </message>
    <message>
        <source>has no snapshot &quot;%1&quot;</source>
        <translation>スナップショット &quot;%1&quot; がありません</translation>
    </message>
    <message>
        <source>has to follow tiles or files that the other side has moved, but has changes that are not staged</source>
        <translation>相手側が移動したタイルやファイルに合わせる必要がありますが、ステージされていない変更があります</translation>
    </message>
    <message>
        <source>has version %1 of its format, and needs a newer Tilewright</source>
        <translation>形式のバージョンが %1 のため、より新しい Tilewright が必要です</translation>
    </message>
    <message>
        <source>holds no format plugins; install the program again</source>
        <translation>形式プラグインがありません。プログラムを再インストールしてください</translation>
    </message>
    <message>
        <source>holds no maps</source>
        <translation>マップがありません</translation>
    </message>
    <message>
        <source>holds paths that would lead nowhere from another folder</source>
        <translation>別のフォルダーからは辿れなくなるパスを含みます</translation>
    </message>
    <message>
        <source>image layers</source>
        <translation>画像レイヤー</translation>
    </message>
    <message>
        <source>in its name</source>
        <translation>名前に一致</translation>
    </message>
    <message>
        <source>in shades of grey, since its colours are in gfx/palette.lmp; open the game&apos;s pak0.pak too, or name it with --with</source>
        <translation>色が gfx/palette.lmp にあるためグレースケールです。ゲームの pak0.pak も開くか、--with で指定してください</translation>
    </message>
    <message>
        <source>is a folder, not a file</source>
        <translation>ファイルではなくフォルダーです</translation>
    </message>
    <message>
        <source>is a map that needs itself as an image</source>
        <translation>自分自身を画像として必要とするマップです</translation>
    </message>
    <message>
        <source>is a plugin for another version</source>
        <translation>別のバージョン用のプラグインです</translation>
    </message>
    <message>
        <source>is a recording; open its map first</source>
        <translation>プレイ記録です。先にそのマップを開いてください</translation>
    </message>
    <message>
        <source>is a template, not a map</source>
        <translation>マップではなくテンプレートです</translation>
    </message>
    <message>
        <source>is a tileset, not a map</source>
        <translation>マップではなくタイルセットです</translation>
    </message>
    <message>
        <source>is cut short before any of the work in it</source>
        <translation>作業内容の手前で途切れています</translation>
    </message>
    <message>
        <source>is damaged: %1</source>
        <translation>破損しています: %1</translation>
    </message>
    <message>
        <source>is in this world already</source>
        <translation>はすでにこのワールドにあります</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 GiB</source>
        <translation>上限の %1 GiB を超えています</translation>
    </message>
    <message>
        <source>is larger than the limit of 1 MiB</source>
        <translation>上限の 1 MiB を超えています</translation>
    </message>
    <message>
        <source>is larger than the limit of 8 MiB</source>
        <translation>上限の 8 MiB を超えています</translation>
    </message>
    <message>
        <source>is longer than the limit of a day</source>
        <translation>長さが上限の 1 日を超えています</translation>
    </message>
    <message>
        <source>is no longer among the map&apos;s tilesets</source>
        <translation>はもうこのマップのタイルセットではありません</translation>
    </message>
    <message>
        <source>is no still PNG of up to 8 bits, and would lose something if it were written back. Open it in another editor, or save a copy as PNG</source>
        <translation>は 8 ビット以下の静止 PNG ではないため、書き戻すと情報が失われます。別のエディターで開くか、PNG としてコピーを保存してください</translation>
    </message>
    <message>
        <source>is not a JSON object</source>
        <translation>JSON オブジェクトではありません</translation>
    </message>
    <message>
        <source>is not a classic invader: no colour in it has the shape that it stands for</source>
        <translation>クラシックインベーダーではありません: どの色も、その色が表す形になっていません</translation>
    </message>
    <message>
        <source>is not a file of the format &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 形式のファイルではありません</translation>
    </message>
    <message>
        <source>is not a folder</source>
        <translation>フォルダーではありません</translation>
    </message>
    <message>
        <source>is not a map in a known format (%1)</source>
        <translation>既知の形式 (%1) のマップではありません</translation>
    </message>
    <message>
        <source>is not a recovery file</source>
        <translation>復元ファイルではありません</translation>
    </message>
    <message>
        <source>is not a regular file</source>
        <translation>通常のファイルではありません</translation>
    </message>
    <message>
        <source>is not a rule map: it needs layers named like input_Ground and output_Ground</source>
        <translation>ルールマップではありません: input_Ground や output_Ground のような名前のレイヤーが必要です</translation>
    </message>
    <message>
        <source>is not a template</source>
        <translation>テンプレートではありません</translation>
    </message>
    <message>
        <source>is not a tileset</source>
        <translation>タイルセットではありません</translation>
    </message>
    <message>
        <source>is not a whole LDtk project; for a level, open its .ldtk file</source>
        <translation>LDtk プロジェクト全体ではありません。レベルを開くには、その .ldtk ファイルを開いてください</translation>
    </message>
    <message>
        <source>is not an Aseprite sheet: it needs &quot;frames&quot; and &quot;meta&quot; with an &quot;image&quot;</source>
        <translation>Aseprite のシートではありません: &quot;frames&quot; と、&quot;image&quot; を含む &quot;meta&quot; が必要です</translation>
    </message>
    <message>
        <source>is not an LDtk level</source>
        <translation>LDtk のレベルではありません</translation>
    </message>
    <message>
        <source>is not an archive in a known format (%1)</source>
        <translation>既知の形式 (%1) のアーカイブではありません</translation>
    </message>
    <message>
        <source>is not an asset in a known format</source>
        <translation>既知の形式のアセットではありません</translation>
    </message>
    <message>
        <source>is not an image in a known format</source>
        <translation>既知の形式の画像ではありません</translation>
    </message>
    <message>
        <source>is not in UTF-8; extract it, and edit it in another program</source>
        <translation>UTF-8ではありません。展開して別のプログラムで編集してください</translation>
    </message>
    <message>
        <source>is not in a git repository</source>
        <translation>git リポジトリの中にありません</translation>
    </message>
    <message>
        <source>is not valid JSON: %1</source>
        <translation>正しい JSON ではありません: %1</translation>
    </message>
    <message>
        <source>is of the type &quot;%1&quot;, which a .%2 file cannot stand in for</source>
        <translation>種類が「%1」のため、.%2 ファイルでは置き換えられません</translation>
    </message>
    <message>
        <source>is open in another tab</source>
        <translation>別のタブで開かれています</translation>
    </message>
    <message>
        <source>is past the limit of %1 maps in one image</source>
        <translation>1 つの画像あたり %1 マップの上限を超えています</translation>
    </message>
    <message>
        <source>is there already</source>
        <translation>すでに存在します</translation>
    </message>
    <message>
        <source>is there already, and may hold your corrections; --overwrite replaces it</source>
        <translation>すでに存在し、修正が含まれているかもしれません。--overwrite で置き換えます</translation>
    </message>
    <message numerus="yes">
        <source>it begins like a Fez PAK, but %1 bytes follow its last record</source>
        <translation>
            <numerusform>先頭は Fez PAK のようですが、最後のレコードの後に %1 バイト続いています</numerusform>
        </translation>
    </message>
    <message>
        <source>it begins like a Fez PAK, but record %1 has no name</source>
        <translation>先頭は Fez PAK のようですが、レコード %1 に名前がありません</translation>
    </message>
    <message>
        <source>it chains sounds of different rates or channels</source>
        <translation>サンプルレートまたはチャンネル数の異なるサウンドが連結されています</translation>
    </message>
    <message>
        <source>it changes a layer that the map does not have</source>
        <translation>マップにないレイヤーを変更しています</translation>
    </message>
    <message numerus="yes">
        <source>it claims %1 entries, but its directory has %2</source>
        <translation>
            <numerusform>エントリ数は %1 とされていますが、ディレクトリにあるのは %2 個です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it claims %1 entries, which cannot fit into the %2 bytes that follow; the file is cut short or damaged</source>
        <translation>
            <numerusform>エントリ数は %1 とされていますが、後続の %2 バイトには収まりません。ファイルが途切れているか破損しています</numerusform>
        </translation>
    </message>
    <message>
        <source>it ends inside record %1 of %2, &quot;%3&quot;; the file is cut short or damaged</source>
        <translation>%2 個中 %1 番目のレコード &quot;%3&quot; の途中で終わっています。ファイルが途切れているか破損しています</translation>
    </message>
    <message>
        <source>it has %1 channels, and only mono and stereo are mixed</source>
        <translation>%1 チャンネルありますが、ミックスできるのはモノラルとステレオのみです</translation>
    </message>
    <message>
        <source>it has %1 x %2 pixels, but each of up to 64 blocks must have %3 x %4</source>
        <translation>%1 x %2 ピクセルですが、最大 64 個の各ブロックは %3 x %4 である必要があります</translation>
    </message>
    <message>
        <source>it has %1 x %2 pixels, but two tiles side by side have %3 x %4</source>
        <translation>%1 x %2 ピクセルですが、横に並べた 2 タイルは %3 x %4 です</translation>
    </message>
    <message>
        <source>it has changed since it was opened</source>
        <translation>開いた後に変更されています</translation>
    </message>
    <message>
        <source>it has no opaque pixels to take colours from</source>
        <translation>色を取り出せる不透明なピクセルがありません</translation>
    </message>
    <message>
        <source>it holds a value of type %1, which is not supported</source>
        <translation>サポートされていない型 %1 の値が含まれています</translation>
    </message>
    <message>
        <source>it holds no object</source>
        <translation>オブジェクトが含まれていません</translation>
    </message>
    <message>
        <source>it holds no sound</source>
        <translation>サウンドが含まれていません</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>フォルダーです</translation>
    </message>
    <message>
        <source>it is a patch to a file in another pack</source>
        <translation>別のパック内のファイルに対するパッチです</translation>
    </message>
    <message>
        <source>it is a sparse bundle, which lists files that lie elsewhere</source>
        <translation>別の場所にあるファイルを列挙するスパースバンドルです</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>中身が空です</translation>
    </message>
    <message>
        <source>it is encrypted</source>
        <translation>暗号化されています</translation>
    </message>
    <message>
        <source>it is hidden, or in a hidden folder</source>
        <translation>隠しファイルか、隠しフォルダーの中にあります</translation>
    </message>
    <message>
        <source>it is longer than the limit of 24 hours</source>
        <translation>長さが上限の 24 時間を超えています</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>it is not Ogg Vorbis, or its headers are damaged</source>
        <translation>Ogg Vorbis ではないか、ヘッダーが破損しています</translation>
    </message>
    <message>
        <source>it is not a DCL stream</source>
        <translation>DCL ストリームではありません</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>通常のファイルではありません</translation>
    </message>
    <message>
        <source>it is not a sound in a known format</source>
        <translation>既知の形式のサウンドではありません</translation>
    </message>
    <message>
        <source>it is not a tBIN map</source>
        <translation>tBINマップではありません</translation>
    </message>
    <message>
        <source>it is not in a format that can be read</source>
        <translation>読み込める形式ではありません</translation>
    </message>
    <message>
        <source>it is one part of a split ZIP, which is not supported</source>
        <translation>分割 ZIP の一部です。分割 ZIP には対応していません</translation>
    </message>
    <message>
        <source>it is past the limit of %1 GiB for opening inside an archive; extract it first</source>
        <translation>アーカイブ内で開ける上限の %1 GiB を超えています。先に展開してください</translation>
    </message>
    <message>
        <source>it is past the limit of %1 MiB for converting</source>
        <translation>変換の上限 %1 MiB を超えています</translation>
    </message>
    <message>
        <source>it is past the limit of %1 entries</source>
        <translation>エントリ数が上限の %1 個を超えています</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>読み取り専用です</translation>
    </message>
    <message>
        <source>it is seen from the side, and the player has neither figures in pixels, with a gravity, nor a jump_height in cells</source>
        <translation>横視点ですが、プレイヤーに gravity を含むピクセル単位の値も、セル単位の jump_height もありません</translation>
    </message>
    <message>
        <source>it lies in %1: %2</source>
        <translation>%1 に格納されています: %2</translation>
    </message>
    <message>
        <source>it lies outside the project</source>
        <translation>プロジェクトの外にあります</translation>
    </message>
    <message>
        <source>it needs the lump %1, which is not here</source>
        <translation>ランプ %1 が必要ですが、見つかりません</translation>
    </message>
    <message>
        <source>it only marks a file that this patch removes</source>
        <translation>このパッチで削除されるファイルを示しているだけです</translation>
    </message>
    <message>
        <source>it plays for longer than the limit of %1 minutes</source>
        <translation>再生時間が上限の %1 分を超えています</translation>
    </message>
    <message numerus="yes">
        <source>it states %1 bytes, but has %2; the file is cut short or damaged</source>
        <translation>
            <numerusform>%1 バイトと記載されていますが、実際は %2 バイトです。ファイルが途切れているか破損しています</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it unpacks to %1 bytes, not to its stated %2</source>
        <translation>
            <numerusform>展開後のサイズが記載の %2 バイトではなく %1 バイトです</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it unpacks to more than its stated %1 bytes</source>
        <translation>
            <numerusform>展開後のサイズが記載の %1 バイトを超えます</numerusform>
        </translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1 GiB</source>
        <translation>展開後のサイズが上限の %1 GiB を超えます</translation>
    </message>
    <message>
        <source>it would unpack to more than %1 times its own size</source>
        <translation>展開すると元のサイズの %1 倍を超えます</translation>
    </message>
    <message>
        <source>its DCL stream is cut short</source>
        <translation>DCL ストリームが途切れています</translation>
    </message>
    <message>
        <source>its DCL stream refers to bytes before its start</source>
        <translation>DCL ストリームが先頭より前のバイトを参照しています</translation>
    </message>
    <message>
        <source>its backgrounds and entities repeat their pictures too often</source>
        <translation>背景とエンティティの絵の繰り返しが多すぎます</translation>
    </message>
    <message>
        <source>its checksum does not match; the data is damaged</source>
        <translation>チェックサムが一致しません。データが破損しています</translation>
    </message>
    <message>
        <source>its colours are in the palette PLAYPAL, which is not here; open the game&apos;s main WAD too, or name it with --with</source>
        <translation>色はパレット PLAYPAL にありますが、ここには含まれていません。ゲームのメインの WAD も開くか、--with で指定してください</translation>
    </message>
    <message>
        <source>its compressed data ends early</source>
        <translation>圧縮データが途中で終わっています</translation>
    </message>
    <message>
        <source>its compressed data is damaged</source>
        <translation>圧縮データが破損しています</translation>
    </message>
    <message>
        <source>its compression method %1 is not supported</source>
        <translation>圧縮方式 %1 には対応していません</translation>
    </message>
    <message>
        <source>its data is not where the directory says</source>
        <translation>データがディレクトリの示す位置にありません</translation>
    </message>
    <message>
        <source>its data lies past the end of the archive, which is cut short or damaged</source>
        <translation>データがアーカイブの末尾を越えています。アーカイブが途切れているか破損しています</translation>
    </message>
    <message numerus="yes">
        <source>its directory has %1 bytes, which is not a multiple of %2</source>
        <translation>
            <numerusform>ディレクトリのサイズ %1 バイトが %2 の倍数ではありません</numerusform>
        </translation>
    </message>
    <message>
        <source>its directory is damaged at &quot;%1&quot;</source>
        <translation>ディレクトリが &quot;%1&quot; の位置で破損しています</translation>
    </message>
    <message>
        <source>its directory is damaged at entry %1</source>
        <translation>ディレクトリがエントリ %1 の位置で破損しています</translation>
    </message>
    <message>
        <source>its directory lies past the end; the file is cut short or damaged</source>
        <translation>ディレクトリが末尾を越えています。ファイルが途切れているか破損しています</translation>
    </message>
    <message>
        <source>its game&apos;s profile cannot be read</source>
        <translation>ゲームのプロファイルを読めません</translation>
    </message>
    <message>
        <source>its header is damaged</source>
        <translation>ヘッダーが壊れています</translation>
    </message>
    <message>
        <source>its image has changed, and a version of it cannot be read</source>
        <translation>画像が変更されましたが、あるバージョンを読み込めません</translation>
    </message>
    <message>
        <source>its layers are past the limit of %1 cells</source>
        <translation>レイヤーが %1 セルの上限を超えています</translation>
    </message>
    <message>
        <source>its name is not safe, so it was extracted as %1</source>
        <translation>名前が安全でないため、%1 として展開しました</translation>
    </message>
    <message>
        <source>its name is taken, so it was extracted as %1</source>
        <translation>名前が使用済みのため、%1 として展開しました</translation>
    </message>
    <message>
        <source>its name is too long for this format</source>
        <translation>名前がこの形式には長すぎます</translation>
    </message>
    <message>
        <source>its numbers do not tell the tilesets apart; give the tiles a property &quot;name&quot;</source>
        <translation>番号ではタイルセットを区別できません。タイルに「name」プロパティを付けてください</translation>
    </message>
    <message>
        <source>its rate is not between 100 and %1 Hz</source>
        <translation>サンプルレートが 100～%1 Hz の範囲外です</translation>
    </message>
    <message>
        <source>its slices are left out</source>
        <translation>スライスは除外します</translation>
    </message>
    <message numerus="yes">
        <source>its sound is cut short after %n seconds</source>
        <translation>
            <numerusform>サウンドが %n 秒で途切れています</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>its sound is damaged after %n seconds</source>
        <translation>
            <numerusform>サウンドの %n 秒以降が破損しています</numerusform>
        </translation>
    </message>
    <message>
        <source>its tags have too many frames</source>
        <translation>タグのフレームが多すぎます</translation>
    </message>
    <message>
        <source>its tiles have moved; Map &gt; Remap Tileset follows them</source>
        <translation>タイルの位置が変わっています。「マップ &gt; タイルセットを再割り当て」で対応付けられます</translation>
    </message>
    <message>
        <source>its tilesets are past the limit of %1 tiles</source>
        <translation>タイルセットのタイル数が上限の %1 個を超えています</translation>
    </message>
    <message>
        <source>json, tmx, lua, csv, or the name that an extension registers</source>
        <translation>json、tmx、lua、csv、または拡張機能が登録した名前</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;</source>
        <translation>レイヤー &quot;%1&quot;</translation>
    </message>
    <message numerus="yes">
        <source>layer &quot;%1&quot; has %2 cells, but its size is %3 x %4</source>
        <translation>
            <numerusform>レイヤー &quot;%1&quot; のセル数は %2 ですが、サイズは %3 x %4 です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>layer &quot;%1&quot; has more than %2 cells, but its size is %3 x %4</source>
        <translation>
            <numerusform>レイヤー &quot;%1&quot; のセル数は %2 を超えていますが、サイズは %3 x %4 です</numerusform>
        </translation>
    </message>
    <message>
        <source>layer &quot;%1&quot; is ignored: its name is not like input_Ground, inputnot_Ground, output_Ground or rule_options</source>
        <translation>レイヤー &quot;%1&quot; は無視します。名前が input_Ground、inputnot_Ground、output_Ground、rule_options のいずれの形でもありません</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot; is locked, so rules without IgnoreLock left it alone</source>
        <translation>レイヤー &quot;%1&quot; はロックされているため、IgnoreLock のないルールは変更しませんでした</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot; must be a tile layer</source>
        <translation>レイヤー &quot;%1&quot; はタイルレイヤーでなければなりません</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot; must be an object layer</source>
        <translation>レイヤー &quot;%1&quot; はオブジェクトレイヤーでなければなりません</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot; needs a name like input_Ground or output_Ground, or one that begins with // to be left out</source>
        <translation>レイヤー &quot;%1&quot; には input_Ground や output_Ground のような名前が必要です。除外するには // で始めてください</translation>
    </message>
    <message>
        <source>left out, since it is a symbolic link or a special file</source>
        <translation>シンボリックリンクまたは特殊ファイルのため、除外しました</translation>
    </message>
    <message>
        <source>left out, since it is an empty folder</source>
        <translation>空のフォルダーのため除外しました</translation>
    </message>
    <message>
        <source>lies in an archive that cannot be written</source>
        <translation>書き込めないアーカイブの中にあります</translation>
    </message>
    <message>
        <source>lists no rule map for %1</source>
        <translation>%1 用のルールマップがありません</translation>
    </message>
    <message>
        <source>locked doors count as walls, such as the %1; --key opens them</source>
        <translation>%1 などの施錠されたドアは壁として扱います。--key で開けられます</translation>
    </message>
    <message>
        <source>maps that only one side of a merge has changed are not checked until this hook has the line: %1</source>
        <translation>このフックに次の行を加えるまで、片方だけが変更したマップは確認されません: %1</translation>
    </message>
    <message>
        <source>mirror by default</source>
        <translation>既定は mirror</translation>
    </message>
    <message>
        <source>misses</source>
        <translation>届かない</translation>
    </message>
    <message>
        <source>more data that Tiled does not define</source>
        <translation>Tiled で定義されていないその他のデータ</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>must have from 1 to %1 different tiles</source>
        <translation>タイルは 1～%1 種類である必要があります</translation>
    </message>
    <message>
        <source>must have from 1 to %1 sprites with transparent pixels between them</source>
        <translation>透明ピクセルで区切られた 1～%1 個のスプライトが必要です</translation>
    </message>
    <message>
        <source>names no program</source>
        <translation>プログラムが指定されていません</translation>
    </message>
    <message>
        <source>needs %1 x %2 pixels, not %3 x %4</source>
        <translation>%3 x %4 ではなく %1 x %2 ピクセルが必要です</translation>
    </message>
    <message>
        <source>needs %1, which is missing</source>
        <translation>必要な %1 が見つかりません</translation>
    </message>
    <message>
        <source>needs a sound of 4,000 to 65,535 Hz</source>
        <translation>4,000〜65,535 Hz の音声が必要です</translation>
    </message>
    <message>
        <source>needs a sound of 8,000 to 48,000 Hz</source>
        <translation>8,000〜48,000 Hz のサウンドが必要です</translation>
    </message>
    <message>
        <source>needs a sound of one or two channels</source>
        <translation>1 または 2 チャンネルの音声が必要です</translation>
    </message>
    <message>
        <source>needs an MP3 file</source>
        <translation>MP3ファイルが必要です</translation>
    </message>
    <message>
        <source>needs an Ogg file that holds one sound</source>
        <translation>サウンドを1つだけ含むOggファイルが必要です</translation>
    </message>
    <message>
        <source>nesting is past the limit of %1 levels</source>
        <translation>入れ子が上限の %1 階層を超えています</translation>
    </message>
    <message>
        <source>no entry matches &quot;%1&quot;</source>
        <translation>&quot;%1&quot; に一致するエントリがありません</translation>
    </message>
    <message>
        <source>no entry was added or changed, so a patch would be empty</source>
        <translation>追加・変更されたエントリがないため、パッチは空になります</translation>
    </message>
    <message>
        <source>no file fits &quot;maps&quot;: %1</source>
        <translation>「maps」に該当するファイルがありません: %1</translation>
    </message>
    <message>
        <source>no known landing leads to the %1: its map is entered only by a script that does not say where</source>
        <translation>%1 へ通じる既知の着地点がありません。このマップへは、場所を示さないスクリプトからしか入れません</translation>
    </message>
    <message>
        <source>no such entry in the archive</source>
        <translation>アーカイブにそのエントリはありません</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>ファイルが存在しません</translation>
    </message>
    <message>
        <source>no tileset of these files is cut from it by a grid</source>
        <translation>これらのファイルに、この画像をグリッドで切り出したタイルセットはありません</translation>
    </message>
    <message>
        <source>no way leads to this map from the start</source>
        <translation>スタートからこのマップへの経路がありません</translation>
    </message>
    <message>
        <source>no way leads to this map from the start, unless through &quot;%1&quot;</source>
        <translation>「%1」を通らない限り、スタートからこのマップへの経路がありません</translation>
    </message>
    <message>
        <source>no way on foot leads to this map from the start, but one leads across water</source>
        <translation>スタートからこのマップへ徒歩の経路はありませんが、水を渡る経路はあります</translation>
    </message>
    <message>
        <source>nobody is there to answer &quot;%1&quot;</source>
        <translation>「%1」に答えられる人がいません</translation>
    </message>
    <message>
        <source>not checked: %1</source>
        <translation>未検査: %1</translation>
    </message>
    <message>
        <source>not exported, since it has never been exported by itself</source>
        <translation>単独でエクスポートされたことがないため、エクスポートしませんでした</translation>
    </message>
    <message>
        <source>not exported, since it names no target; export it once in the editor, or add -o</source>
        <translation>出力先がないためエクスポートしませんでした。エディターで一度エクスポートするか -o を付けてください</translation>
    </message>
    <message>
        <source>not exported: %1</source>
        <translation>エクスポートしませんでした: %1</translation>
    </message>
    <message>
        <source>not exported: %1 also belongs to %2</source>
        <translation>エクスポートしませんでした: %1 は %2 も使っています</translation>
    </message>
    <message>
        <source>not exported: its target %1 lies outside the project, or is hidden</source>
        <translation>エクスポートしませんでした: 出力先 %1 はプロジェクト外か隠しファイルです</translation>
    </message>
    <message>
        <source>not opened: %1</source>
        <translation>開けませんでした: %1</translation>
    </message>
    <message>
        <source>nothing can be converted to its format, &quot;%1&quot;</source>
        <translation>この形式「%1」には変換できません</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>オブジェクト %1</translation>
    </message>
    <message>
        <source>object %1 &quot;%2&quot;</source>
        <translation>オブジェクト %1 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>object %1, which is a &quot;TileData&quot; with no tile under it</source>
        <translation>下にタイルのない「TileData」であるオブジェクト %1</translation>
    </message>
    <message>
        <source>objects, other than &quot;TileData&quot; on a layer that is named like a tile layer</source>
        <translation>タイルレイヤーと同名のレイヤー上の「TileData」以外のオブジェクト</translation>
    </message>
    <message>
        <source>of use without -o, since each map then names its own</source>
        <translation>-o なしで使える値 (形式は各マップが指定します)</translation>
    </message>
    <message>
        <source>offset by an even number of columns; an odd one would pull the zigzag apart</source>
        <translation>ずらす列数は偶数にしてください。奇数ではジグザグの並びが崩れます</translation>
    </message>
    <message>
        <source>offset by an even number of rows; an odd one would pull the zigzag apart</source>
        <translation>ずらす行数は偶数にしてください。奇数ではジグザグの並びが崩れます</translation>
    </message>
    <message>
        <source>offsets, opacity, parallax and tints</source>
        <translation>オフセット、不透明度、視差、色合い</translation>
    </message>
    <message>
        <source>on purpose</source>
        <translation>意図どおり</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>one or more maps</source>
        <translation>1 つ以上のマップ</translation>
    </message>
    <message>
        <source>one picture has %1 x %2 pixels, but both must have %3 x %3</source>
        <translation>一方の画像は %1 x %2 ピクセルですが、どちらも %3 x %3 でなければなりません</translation>
    </message>
    <message>
        <source>one side has a rule or data for a tile that the other has removed</source>
        <translation>一方がルールやデータを持つタイルを、もう一方が削除しました</translation>
    </message>
    <message>
        <source>one side has remapped it, and the other side&apos;s image is not at hand</source>
        <translation>一方が再割り当てしましたが、もう一方の画像がありません</translation>
    </message>
    <message>
        <source>one side placed a tile that the other has removed from &quot;%1&quot;</source>
        <translation>一方が置いたタイルを、もう一方が &quot;%1&quot; から削除しました</translation>
    </message>
    <message>
        <source>one side uses this file, and the other has removed it</source>
        <translation>一方がこのファイルを使い、もう一方が削除しました</translation>
    </message>
    <message>
        <source>open; no rule fits</source>
        <translation>通れます。該当するルールはありません</translation>
    </message>
    <message>
        <source>order of layers</source>
        <translation>レイヤーの順序</translation>
    </message>
    <message>
        <source>order of objects</source>
        <translation>オブジェクトの順序</translation>
    </message>
    <message>
        <source>ours</source>
        <translation>自分側</translation>
    </message>
    <message>
        <source>parallax is measured from the centre of the first level, not of each: %1</source>
        <translation>視差は各レベルではなく、最初のレベルの中心から測ります: %1</translation>
    </message>
    <message>
        <source>passed over, since it seems to be an export of %1</source>
        <translation>%1 のエクスポートと思われるため、対象外にしました</translation>
    </message>
    <message>
        <source>pictures from LDtk&apos;s built-in icons, or from a tileset without an image, are left out: %1</source>
        <translation>LDtk の内蔵アイコンや、画像のないタイルセットの絵は除外します: %1</translation>
    </message>
    <message>
        <source>pixels such as 640x400, from 1 to %1 along a side</source>
        <translation>640x400 のようなピクセル数 (1 辺 1～%1)</translation>
    </message>
    <message>
        <source>places %1 by its name, which therefore has to stay</source>
        <translation>%1 を名前で配置しているため、名前は変更できません</translation>
    </message>
    <message>
        <source>processing instructions</source>
        <translation>処理命令</translation>
    </message>
    <message>
        <source>reach was checked; problems: %1</source>
        <translation>到達可能性を確認しました。問題: %1</translation>
    </message>
    <message>
        <source>reach was not checked (%1); problems: %2</source>
        <translation>到達可能性は未確認です (%1)。問題: %2</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>run &quot;tilewright-cli map git-setup&quot; again, so that git also checks maps that only one side has changed</source>
        <translation>片方だけが変更したマップも git が確認するよう、&quot;tilewright-cli map git-setup&quot; を再実行してください</translation>
    </message>
    <message>
        <source>script&apos;s warp</source>
        <translation>スクリプトのワープ</translation>
    </message>
    <message>
        <source>several frames have one name; export them as an array, not a hash</source>
        <translation>複数のフレームが同じ名前です。ハッシュではなく配列として書き出してください</translation>
    </message>
    <message>
        <source>shares its name with another entry; rename it and save the archive first</source>
        <translation>別のエントリと名前が同じです。先に名前を変更してアーカイブを保存してください</translation>
    </message>
    <message>
        <source>skipped, since %1 already exists</source>
        <translation>%1 がすでに存在するため、スキップしました</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>標準出力</translation>
    </message>
    <message>
        <source>stands for the same entry as %1</source>
        <translation>%1 と同じエントリを指しています</translation>
    </message>
    <message>
        <source>start of the game</source>
        <translation>ゲームのスタート</translation>
    </message>
    <message>
        <source>tBIN map</source>
        <translation>tBINマップ</translation>
    </message>
    <message>
        <source>tags and data of tiles that the image&apos;s edge cuts off are left out: %1</source>
        <translation>画像の端で切れるタイルのタグとデータは除外します: %1</translation>
    </message>
    <message>
        <source>terrains</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>that index is out of range</source>
        <translation>インデックスが範囲外です</translation>
    </message>
    <message>
        <source>that is not a group</source>
        <translation>グループではありません</translation>
    </message>
    <message>
        <source>that is not a map</source>
        <translation>マップではありません</translation>
    </message>
    <message>
        <source>that is not a tile layer</source>
        <translation>タイルレイヤーではありません</translation>
    </message>
    <message>
        <source>that is not a tileset</source>
        <translation>タイルセットではありません</translation>
    </message>
    <message>
        <source>that is not an object layer</source>
        <translation>オブジェクトレイヤーではありません</translation>
    </message>
    <message>
        <source>that layer or object has been removed</source>
        <translation>そのレイヤーまたはオブジェクトは削除されています</translation>
    </message>
    <message>
        <source>that terrain set has been removed</source>
        <translation>その地形セットは削除されています</translation>
    </message>
    <message>
        <source>that the map is infinite</source>
        <translation>マップが無限であること</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>the %1 at %2,%3 can be had only behind its own gate</source>
        <translation>%2,%3 の %1 は、それ自身のゲートの向こうでしか入手できません</translation>
    </message>
    <message>
        <source>the %1 at %2,%3 cannot be had</source>
        <translation>%2,%3 の %1 は入手できません</translation>
    </message>
    <message>
        <source>the %1 at %2,%3 cannot be reached from any entrance or landing of its map</source>
        <translation>%2,%3 の %1 には、マップのどの入口や着地点からも到達できません</translation>
    </message>
    <message>
        <source>the %1 at %2,%3 cannot be reached from the %4</source>
        <translation>%2,%3 の %1 には %4 から到達できません</translation>
    </message>
    <message>
        <source>the %1 at %2,%3 grants &quot;%4&quot;, and can be had before &quot;%5&quot;</source>
        <translation>%2,%3 の %1 は &quot;%4&quot; を与えますが、&quot;%5&quot; より先に入手できます</translation>
    </message>
    <message>
        <source>the %1 at %2,%3 is doubtful: no keys were found that get there from the %4, but it is too close to rule out</source>
        <translation>%2,%3 の %1 は不確かです。%4 から到達するキー操作は見つかりませんでしたが、不可能とも言い切れません</translation>
    </message>
    <message>
        <source>the %1 at %2,%3 is doubtful: no keys were found that get there, but it is too close to rule out</source>
        <translation>%2,%3 の %1 は不確かです。到達するキー操作は見つかりませんでしたが、不可能とも言い切れません</translation>
    </message>
    <message>
        <source>the %1 at %2,%3 lies behind a gate whose key is in no map</source>
        <translation>%2,%3 の%1は、どのマップにも鍵がないゲートの先にあります</translation>
    </message>
    <message>
        <source>the %1 can be reached only across water</source>
        <translation>%1 には水を渡らないと到達できません</translation>
    </message>
    <message>
        <source>the %1 cannot be reached from any entrance or landing of its map</source>
        <translation>%1 には、マップのどの入口や着地点からも到達できません</translation>
    </message>
    <message>
        <source>the %1 data of layer &quot;%2&quot; is damaged</source>
        <translation>レイヤー &quot;%2&quot; の %1 データが破損しています</translation>
    </message>
    <message>
        <source>the %1 has no &quot;%2&quot;</source>
        <translation>%1 に &quot;%2&quot; がありません</translation>
    </message>
    <message>
        <source>the %1 has no safe room for %2</source>
        <translation>%1 には %2 が安全に入る空間がありません</translation>
    </message>
    <message>
        <source>the %1 has no safe room for the character</source>
        <translation>%1 にはキャラクターが安全に入れる空間がありません</translation>
    </message>
    <message>
        <source>the %1 lands at %2,%3 of %4, from where no warp or exit can be reached</source>
        <translation>%1 は %4 の %2,%3 に着地しますが、そこからワープにも出口にも到達できません</translation>
    </message>
    <message>
        <source>the %1 lands at an entrance; move that object instead</source>
        <translation>%1 は入口に着地します。代わりにそのオブジェクトを動かしてください</translation>
    </message>
    <message>
        <source>the %1 lands in a wall of %2, at %3,%4</source>
        <translation>%1 は %2 の %3,%4 で壁の中に着地します</translation>
    </message>
    <message>
        <source>the %1 lands outside %2, at %3,%4</source>
        <translation>%1 は %2 の外の %3,%4 に着地します</translation>
    </message>
    <message>
        <source>the %1 leads to &quot;%2&quot;, but there is no such map</source>
        <translation>%1 は「%2」へ通じますが、そのマップはありません</translation>
    </message>
    <message>
        <source>the %1 leads to %2, where no warp or exit can be reached</source>
        <translation>%1 は %2 へ通じますが、そこではワープにも出口にも到達できません</translation>
    </message>
    <message>
        <source>the %1 leads to the entrance &quot;%2&quot;, but %3 has none of that name</source>
        <translation>%1 は入口「%2」へ通じますが、%3 にその名前の入口はありません</translation>
    </message>
    <message>
        <source>the %1 lies in a wall, so it can only be touched from beside</source>
        <translation>%1は壁の中にあり、隣からしか触れられません</translation>
    </message>
    <message>
        <source>the %1 takes its target from a tile or a layer, which other things share</source>
        <translation>%1 の行き先は、他のものと共有のタイルまたはレイヤーにあります</translation>
    </message>
    <message>
        <source>the attribute &quot;%1&quot; appears twice</source>
        <translation>属性 &quot;%1&quot; が重複しています</translation>
    </message>
    <message>
        <source>the cell %1,%2 is outside the layer, which reaches from %3,%4 to %5,%6</source>
        <translation>セル %1,%2 はレイヤーの範囲 (%3,%4～%5,%6) の外にあります</translation>
    </message>
    <message>
        <source>the cells of integer grids are rounded to those of the map: %1</source>
        <translation>整数グリッドのセルはマップのセルに丸めます: %1</translation>
    </message>
    <message>
        <source>the directory at its end is missing; the file is cut short or damaged</source>
        <translation>末尾のディレクトリがありません。ファイルが途切れているか破損しています</translation>
    </message>
    <message>
        <source>the element &lt;%1&gt;</source>
        <translation>要素 &lt;%1&gt;</translation>
    </message>
    <message>
        <source>the encoding of cells as XML elements; they become an array</source>
        <translation>セルを XML 要素で表すエンコーディング (配列になります)</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>ファイルの末尾</translation>
    </message>
    <message>
        <source>the exact times of frames</source>
        <translation>フレームの正確な時間</translation>
    </message>
    <message>
        <source>the extension chooses the format, and must be an image&apos;s, such as png</source>
        <translation>形式は拡張子で決まります。png などの画像の拡張子にしてください</translation>
    </message>
    <message>
        <source>the extension chooses the format, and must be one of: %1</source>
        <translation>形式は拡張子で決まります。次のいずれかにしてください: %1</translation>
    </message>
    <message>
        <source>the extension for &quot;%1&quot; has committed no file</source>
        <translation>「%1」の拡張機能はファイルをコミットしませんでした</translation>
    </message>
    <message>
        <source>the extension for &quot;%1&quot; has given no map</source>
        <translation>「%1」の拡張機能はマップを返しませんでした</translation>
    </message>
    <message>
        <source>the file ends before its elements are closed; it may have been cut short</source>
        <translation>要素が閉じられる前にファイルが終わっています。途切れている可能性があります</translation>
    </message>
    <message>
        <source>the file ends too early; it may have been cut short</source>
        <translation>ファイルが途中で終わっています。途切れている可能性があります</translation>
    </message>
    <message>
        <source>the file has changed or cannot be read any more</source>
        <translation>ファイルが変更されたか、読み込めなくなりました</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>the game puts this texture together from patches; change those instead</source>
        <translation>このテクスチャはゲームがパッチから合成します。代わりにパッチを変更してください</translation>
    </message>
    <message>
        <source>the goal</source>
        <translation>ゴール</translation>
    </message>
    <message>
        <source>the header must give a width and a height above 0</source>
        <translation>ヘッダーには 0 より大きい幅と高さが必要です</translation>
    </message>
    <message>
        <source>the image %1 is missing</source>
        <translation>画像 %1 が見つかりません</translation>
    </message>
    <message>
        <source>the image of tileset &quot;%1&quot; is now %2 px wide, not %3; its tiles keep their old numbers here, but Tiled will show other tiles until Map &gt; Remap Tileset renumbers them</source>
        <translation>タイルセット &quot;%1&quot; の画像の幅が %3 px から %2 px に変わっています。ここではタイルは元の番号のままですが、「マップ &gt; タイルセットを再割り当て」で番号を振り直すまで、Tiled では別のタイルが表示されます</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot;</source>
        <translation>キー &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; appears twice</source>
        <translation>キー &quot;%1&quot; が重複しています</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is not one of: %2</source>
        <translation>キー「%1」は次のいずれでもありません: %2</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot;</source>
        <translation>レイヤー &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the layers of frame %1 are past the limit of %2 pixels</source>
        <translation>フレーム %1 のレイヤーが上限の %2 ピクセルを超えています</translation>
    </message>
    <message>
        <source>the level has a start, but no exit</source>
        <translation>レベルにスタートはありますが、出口がありません</translation>
    </message>
    <message>
        <source>the level has an exit, but no start</source>
        <translation>レベルに出口はありますが、スタートがありません</translation>
    </message>
    <message>
        <source>the level has no start; add an object of the class &quot;start&quot;</source>
        <translation>レベルにスタートがありません。クラスが &quot;start&quot; のオブジェクトを追加してください</translation>
    </message>
    <message>
        <source>the level&apos;s jumps are past the limit of %1 stretches, or of %2 sets of keys</source>
        <translation>レベルのジャンプが上限 (%1 区間、または鍵の組み合わせ %2 通り) を超えています</translation>
    </message>
    <message>
        <source>the light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>the line &quot;map&quot; that ends the header is missing</source>
        <translation>ヘッダーの終わりを示す &quot;map&quot; の行がありません</translation>
    </message>
    <message>
        <source>the line has no &quot;to&quot;; its columns must be separated by tabs</source>
        <translation>この行に「to」がありません。列はタブで区切ってください</translation>
    </message>
    <message>
        <source>the line needs both %1 and %2, or neither</source>
        <translation>この行には %1 と %2 の両方が必要です（または両方省略）</translation>
    </message>
    <message>
        <source>the map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>the map %1 is missing</source>
        <translation>マップ %1 が見つかりません</translation>
    </message>
    <message>
        <source>the map cannot be read</source>
        <translation>マップを読み込めません</translation>
    </message>
    <message numerus="yes">
        <source>the map ends after %1 of %2 rows</source>
        <translation>
            <numerusform>マップが %2 行中 %1 行で終わっています</numerusform>
        </translation>
    </message>
    <message>
        <source>the map has more lifts than the limit of %1</source>
        <translation>マップのリフトが上限の %1 個を超えています</translation>
    </message>
    <message numerus="yes">
        <source>the map has more than the %n rows that its header gives</source>
        <translation>
            <numerusform>マップの行数がヘッダーに記載の %n 行を超えています</numerusform>
        </translation>
    </message>
    <message>
        <source>the map has no layer &quot;%1&quot;, which rules by example look at</source>
        <translation>お手本ルールが参照するレイヤー「%1」がマップにありません</translation>
    </message>
    <message>
        <source>the map has no start and no exit</source>
        <translation>マップにスタートも出口もありません</translation>
    </message>
    <message>
        <source>the map has no tile layer to export</source>
        <translation>マップにエクスポートできるタイルレイヤーがありません</translation>
    </message>
    <message>
        <source>the map has no walls</source>
        <translation>マップに壁がありません</translation>
    </message>
    <message>
        <source>the map has no walls, so it is open ground; name a layer Collision, or give tiles a true property solid</source>
        <translation>マップに壁がないため開けた地面として扱います。レイヤーを Collision と名付けるか、タイルのプロパティ solid を true にしてください</translation>
    </message>
    <message>
        <source>the map is damaged before byte %1</source>
        <translation>マップは %1 バイト目より前で壊れています</translation>
    </message>
    <message>
        <source>the map is part of a game, whose ways &quot;game check&quot; follows</source>
        <translation>このマップはゲームの一部で、経路は「game check」がたどります</translation>
    </message>
    <message>
        <source>the map is past the limit of %1 cells in all layers</source>
        <translation>マップの全レイヤーの合計が上限の %1 セルを超えています</translation>
    </message>
    <message>
        <source>the map&apos;s cells are too large for a fog sheet</source>
        <translation>マップのセルがフォグシートには大きすぎます</translation>
    </message>
    <message>
        <source>the map&apos;s properties that begin with player_: %1</source>
        <translation>player_ で始まるマップのプロパティ: %1</translation>
    </message>
    <message>
        <source>the map&apos;s property %1 must be nothing, move, sight or both</source>
        <translation>マップのプロパティ %1 は nothing、move、sight、both のいずれかにしてください</translation>
    </message>
    <message>
        <source>the map&apos;s property %1 names none of its tilesets</source>
        <translation>マップのプロパティ %1 はどのタイルセットも指していません</translation>
    </message>
    <message>
        <source>the mix</source>
        <translation>ミックス</translation>
    </message>
    <message>
        <source>the mix has no tracks</source>
        <translation>ミックスにトラックがありません</translation>
    </message>
    <message>
        <source>the module is damaged</source>
        <translation>モジュールが壊れています</translation>
    </message>
    <message>
        <source>the name of a file in the format &quot;%1&quot; must end with .%2</source>
        <translation>形式「%1」のファイル名は .%2 で終わる必要があります</translation>
    </message>
    <message>
        <source>the number before offset %1 does not end</source>
        <translation>オフセット %1 の手前の数値に終端がありません</translation>
    </message>
    <message>
        <source>the other side has moved tiles or files that this one uses</source>
        <translation>このファイルが使うタイルやファイルを相手側が移動しました</translation>
    </message>
    <message>
        <source>the pattern &quot;%1&quot; must capture two numbers</source>
        <translation>パターン &quot;%1&quot; は 2 つの数値をキャプチャする必要があります</translation>
    </message>
    <message>
        <source>the player comes in at %1,%2, where there is no safe room for %3</source>
        <translation>プレイヤーは %1,%2 に現れますが、%3 が安全に入る空間がありません</translation>
    </message>
    <message>
        <source>the plugin for TMX is not installed</source>
        <translation>TMX 用のプラグインがインストールされていません</translation>
    </message>
    <message>
        <source>the plugin for Tiled&apos;s JSON is not installed</source>
        <translation>Tiled の JSON 用プラグインがインストールされていません</translation>
    </message>
    <message>
        <source>the plugin for ZIP is not installed</source>
        <translation>ZIP 用のプラグインがインストールされていません</translation>
    </message>
    <message>
        <source>the point %1 is inside a wall or off the map</source>
        <translation>点 %1 は壁の中かマップの外にあります</translation>
    </message>
    <message>
        <source>the pose &quot;%1&quot; lies outside the frames</source>
        <translation>ポーズ「%1」がフレームの範囲外です</translation>
    </message>
    <message>
        <source>the profile names no start, so maps that are cut off were not looked for</source>
        <translation>プロファイルにスタートがないため、孤立したマップは調べていません</translation>
    </message>
    <message>
        <source>the project %1 is missing</source>
        <translation>プロジェクト %1 が見つかりません</translation>
    </message>
    <message>
        <source>the project has no levels</source>
        <translation>プロジェクトにレベルがありません</translation>
    </message>
    <message>
        <source>the project&apos;s classes cannot be read: %1</source>
        <translation>プロジェクトのクラスを読み込めません: %1</translation>
    </message>
    <message>
        <source>the properties of object layers</source>
        <translation>オブジェクトレイヤーのプロパティ</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; has &quot;%2&quot;, which is no option and no preset</source>
        <translation>プロパティ「%1」の「%2」はオプションでもプリセットでもありません</translation>
    </message>
    <message>
        <source>the result is made from this file, and cannot replace it; choose another name</source>
        <translation>結果はこのファイルから作られるため、置き換えられません。別の名前を選んでください</translation>
    </message>
    <message>
        <source>the rule at %1,%2 is left out, because it uses a tile that is missing</source>
        <translation>%1,%2 のルールは、見つからないタイルを使っているため除外します</translation>
    </message>
    <message>
        <source>the rule for &quot;%1&quot; matches nothing in any map: %2</source>
        <translation>「%1」のルールはどのマップにも該当しません: %2</translation>
    </message>
    <message>
        <source>the rule needs &quot;is&quot;, with one of: %1</source>
        <translation>ルールには次のいずれかの「is」が必要です: %1</translation>
    </message>
    <message>
        <source>the rules are past the limit of %1 files</source>
        <translation>ルールが上限の %1 ファイルを超えています</translation>
    </message>
    <message>
        <source>the rules never settle: pass %1 still changes the map</source>
        <translation>ルールが収束しません: %1 回目の適用でもマップが変化します</translation>
    </message>
    <message>
        <source>the scaling of layers by their parallax is left out: %1</source>
        <translation>視差によるレイヤーの拡大縮小は除外します: %1</translation>
    </message>
    <message>
        <source>the script of %1, line %2: %3</source>
        <translation>%1 のスクリプトの %2 行目: %3</translation>
    </message>
    <message>
        <source>the script of %1: %2</source>
        <translation>%1 のスクリプト: %2</translation>
    </message>
    <message>
        <source>the side of a tile must be an even number from 4 to 512</source>
        <translation>タイルの一辺は 4 から 512 の偶数でなければなりません</translation>
    </message>
    <message>
        <source>the sides have merged each other before, and settled this differently</source>
        <translation>両者は以前に互いをマージし、これを別々に解決しました</translation>
    </message>
    <message>
        <source>the sides have merged each other before, and their commits are not known; merge them with git merge</source>
        <translation>両者は以前に互いをマージしており、コミットが不明です。git merge でマージしてください</translation>
    </message>
    <message>
        <source>the sound has no channels</source>
        <translation>サウンドにチャンネルがありません</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>the start has no safe room for %1</source>
        <translation>スタートには %1 が安全に入る空間がありません</translation>
    </message>
    <message>
        <source>the start is on a hazard</source>
        <translation>スタートが危険物の上にあります</translation>
    </message>
    <message>
        <source>the tag &quot;%1&quot; lies outside the sheet&apos;s frames, and is left out</source>
        <translation>タグ &quot;%1&quot; はシートのフレームの範囲外のため除外します</translation>
    </message>
    <message>
        <source>the tag &quot;%1&quot; lies outside the sheet&apos;s frames, and was matched by the numbers in their names</source>
        <translation>タグ &quot;%1&quot; はシートのフレームの範囲外のため、名前の番号で対応付けました</translation>
    </message>
    <message>
        <source>the tag &quot;%1&quot; lies partly outside the sheet&apos;s frames, and lacks those</source>
        <translation>タグ &quot;%1&quot; は一部がシートのフレームの範囲外で、その分が欠けています</translation>
    </message>
    <message>
        <source>the template %1 is missing</source>
        <translation>テンプレート %1 が見つかりません</translation>
    </message>
    <message>
        <source>the template holds no object</source>
        <translation>テンプレートにオブジェクトがありません</translation>
    </message>
    <message>
        <source>the texture has no pixels</source>
        <translation>テクスチャにピクセルがありません</translation>
    </message>
    <message>
        <source>the texture&apos;s pixel format %1 is not supported</source>
        <translation>テクスチャのピクセル形式 %1 には対応していません</translation>
    </message>
    <message>
        <source>the tile of object %1</source>
        <translation>オブジェクト %1 のタイル</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot;</source>
        <translation>タイルセット &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; has an impossible size</source>
        <translation>タイルセット「%1」のサイズが不正です</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; has been remapped from this old image before; it needs the image that it was remapped to</source>
        <translation>タイルセット &quot;%1&quot; はこの古い画像から再割り当て済みです。再割り当て先の画像が必要です</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; has more columns than the old image</source>
        <translation>タイルセット &quot;%1&quot; の列数が古い画像より多くなっています</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; has the columns of the new image, so it seems to be remapped already</source>
        <translation>タイルセット &quot;%1&quot; は新しい画像と同じ列数のため、再割り当て済みのようです</translation>
    </message>
    <message>
        <source>the tileset %1 is missing</source>
        <translation>タイルセット %1 が見つかりません</translation>
    </message>
    <message>
        <source>the type &quot;%1&quot; of the member &quot;%2&quot; in &quot;%3&quot;</source>
        <translation>&quot;%3&quot; のメンバー &quot;%2&quot; の型 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the type of &quot;%1&quot;, which becomes text</source>
        <translation>&quot;%1&quot; の型 (テキストになります)</translation>
    </message>
    <message>
        <source>the type of the property &quot;%1&quot;</source>
        <translation>プロパティ「%1」の型</translation>
    </message>
    <message>
        <source>the viewer</source>
        <translation>視点</translation>
    </message>
    <message>
        <source>theirs</source>
        <translation>相手側</translation>
    </message>
    <message>
        <source>there is no format &quot;%1&quot;</source>
        <translation>形式「%1」はありません</translation>
    </message>
    <message>
        <source>there is no format &quot;%1&quot;, only %2. Is the extension that has it loaded?</source>
        <translation>形式「%1」はありません (あるのは %2)。その拡張機能は読み込まれていますか?</translation>
    </message>
    <message>
        <source>there is no light; give one with --light</source>
        <translation>ライトがありません。--light で指定してください</translation>
    </message>
    <message>
        <source>there is no map &quot;%1&quot;</source>
        <translation>マップ「%1」はありません</translation>
    </message>
    <message>
        <source>there is no tile layer &quot;%1&quot;; the map has %2</source>
        <translation>タイルレイヤー &quot;%1&quot; がありません。このマップにあるのは %2 です</translation>
    </message>
    <message>
        <source>there is no tile layer &quot;%1&quot;; the map has no tile layers</source>
        <translation>タイルレイヤー &quot;%1&quot; がありません。このマップにはタイルレイヤーが 1 つもありません</translation>
    </message>
    <message>
        <source>there is no viewer of the team &quot;%1&quot;; give one with --viewer</source>
        <translation>チーム &quot;%1&quot; の視点がありません。--viewer で指定してください</translation>
    </message>
    <message>
        <source>there is no viewer; give one with --viewer</source>
        <translation>視点がありません。--viewer で指定してください</translation>
    </message>
    <message>
        <source>there is not enough memory for the light map</source>
        <translation>ライトマップに必要なメモリが足りません</translation>
    </message>
    <message>
        <source>there is not enough memory for this job</source>
        <translation>この処理に必要なメモリが足りません</translation>
    </message>
    <message>
        <source>there must be only one layer like &quot;%1&quot;</source>
        <translation>&quot;%1&quot; のようなレイヤーは 1 つだけにしてください</translation>
    </message>
    <message>
        <source>these files may use it, but cannot be read: %1</source>
        <translation>次のファイルが使っている可能性がありますが、読み込めません: %1</translation>
    </message>
    <message>
        <source>this XNB holds no map</source>
        <translation>このXNBにはマップがありません</translation>
    </message>
    <message>
        <source>this empty area is too large: %1</source>
        <translation>この空の領域は大きすぎます: %1</translation>
    </message>
    <message>
        <source>this end tag does not match the element that is open</source>
        <translation>この終了タグは、開いている要素と一致しません</translation>
    </message>
    <message>
        <source>this folder cannot be made</source>
        <translation>このフォルダーを作成できません</translation>
    </message>
    <message>
        <source>this folder cannot be read</source>
        <translation>このフォルダーは読み込めません</translation>
    </message>
    <message>
        <source>this format cannot hold control characters in a name</source>
        <translation>この形式では名前に制御文字を使えません</translation>
    </message>
    <message>
        <source>this format cannot hold more than 4 GiB</source>
        <translation>この形式には 4 GiB を超えるデータを格納できません</translation>
    </message>
    <message>
        <source>this format cannot keep %1</source>
        <translation>この形式では次の内容を保持できません: %1</translation>
    </message>
    <message>
        <source>this format needs an image file for each tileset, and &quot;%1&quot; has none</source>
        <translation>この形式はタイルセットごとに画像ファイルが必要ですが、「%1」にはありません</translation>
    </message>
    <message>
        <source>this is Respawn&apos;s variant of VPK, which is not supported</source>
        <translation>Respawn 版の VPK には対応していません</translation>
    </message>
    <message>
        <source>this is for a map of %1 x %2 cells, but the map has %3 x %4</source>
        <translation>これは %1 x %2 セルのマップ用ですが、このマップは %3 x %4 です</translation>
    </message>
    <message>
        <source>this is not XML</source>
        <translation>XML ではありません</translation>
    </message>
    <message>
        <source>this is not a Tiled map, tileset or template</source>
        <translation>Tiled のマップ、タイルセット、テンプレートのいずれでもありません</translation>
    </message>
    <message>
        <source>this is not valid JSON: expected %1, but found &quot;%2&quot;</source>
        <translation>正しい JSON ではありません: %1が必要ですが、&quot;%2&quot; が見つかりました</translation>
    </message>
    <message>
        <source>this is not well-formed XML (%1)</source>
        <translation>整形式の XML ではありません (%1)</translation>
    </message>
    <message>
        <source>this merge needs more than git was set up with; abort it, run &quot;tilewright-cli map git-setup&quot; again, and merge once more</source>
        <translation>このマージには現在の git の設定では足りません。中止して &quot;tilewright-cli map git-setup&quot; を再実行し、もう一度マージしてください</translation>
    </message>
    <message>
        <source>this needs %1, which Tilewright was built without</source>
        <translation>%1 が必要ですが、この Tilewright はそれなしでビルドされています</translation>
    </message>
    <message numerus="yes">
        <source>this row has %1 cells, but the map is %2 wide</source>
        <translation>
            <numerusform>この行は %1 セルですが、マップの幅は %2 です</numerusform>
        </translation>
    </message>
    <message>
        <source>this text is not UTF-8; save the file as UTF-8</source>
        <translation>このテキストは UTF-8 ではありません。ファイルを UTF-8 で保存してください</translation>
    </message>
    <message>
        <source>this works on orthogonal and isometric maps, not on hexagonal and staggered ones</source>
        <translation>これは直交とアイソメトリックのマップ用で、六角形や千鳥配置では使えません</translation>
    </message>
    <message>
        <source>this would move tiles past the limit of %1 cells from the origin</source>
        <translation>タイルが原点から %1 セルの上限を超えて移動してしまいます</translation>
    </message>
    <message>
        <source>tile %1 of &quot;%2&quot;</source>
        <translation>&quot;%2&quot; のタイル %1</translation>
    </message>
    <message>
        <source>tile %1 of &quot;%2&quot; counts as an ordinary tile: its MatchType is &quot;%3&quot;, but must be one of: %4</source>
        <translation>&quot;%2&quot; のタイル %1 は通常のタイルとして扱います。MatchType が &quot;%3&quot; ですが、次のいずれかが必要です: %4</translation>
    </message>
    <message>
        <source>tiles can be added and removed only in a collection of images</source>
        <translation>タイルの追加と削除は画像コレクションでのみ可能です</translation>
    </message>
    <message>
        <source>tiles of &quot;%1&quot; outside the map&apos;s new size</source>
        <translation>マップの新しいサイズからはみ出す &quot;%1&quot; のタイル</translation>
    </message>
    <message>
        <source>tiles of no tileset</source>
        <translation>どのタイルセットにも属さないタイル</translation>
    </message>
    <message>
        <source>track %1</source>
        <translation>トラック %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>two entries for tile %1</source>
        <translation>タイル %1 のエントリが 2 つあります</translation>
    </message>
    <message>
        <source>two numbers such as 4.5,-1</source>
        <translation>4.5,-1 のような 2 つの数値</translation>
    </message>
    <message>
        <source>usable here: give either a tile or a property</source>
        <translation>ここで使える指定 (タイルかプロパティのどちらか一方)</translation>
    </message>
    <message>
        <source>version %1 of this format is not supported</source>
        <translation>この形式のバージョン %1 には対応していません</translation>
    </message>
    <message>
        <source>wall, since it is no floor</source>
        <translation>床ではないので壁です</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>was changed in another editor, so its rules cannot be shown as examples. They still run; open it as a map to edit them</source>
        <translation>別のエディターで変更されたため、お手本として表示できません。ルールは引き続き動作します。編集するにはマップとして開いてください</translation>
    </message>
    <message>
        <source>was not exported; confirm its target %1 once with File &gt; Export</source>
        <translation>エクスポートされませんでした。ファイル &gt; エクスポートで出力先 %1 を一度確認してください</translation>
    </message>
    <message>
        <source>was not run, because scripts cannot be confined on this system</source>
        <translation>このシステムではスクリプトを隔離できないため、実行しませんでした</translation>
    </message>
    <message>
        <source>was open last time, but is gone</source>
        <translation>前回は開いていましたが、見つかりません</translation>
    </message>
    <message>
        <source>was recorded in another map, or another version of &quot;%1&quot;</source>
        <translation>別のマップ、または &quot;%1&quot; の別のバージョンで記録されています</translation>
    </message>
    <message>
        <source>was replaced, and could not be put back when another file failed: %1. The old file is %2</source>
        <translation>置き換えましたが、別のファイルが失敗した際に戻せませんでした: %1。古いファイルは %2 です</translation>
    </message>
    <message>
        <source>was stopped after %1 seconds; it may have an endless loop</source>
        <translation>%1 秒後に停止しました。無限ループの可能性があります</translation>
    </message>
    <message>
        <source>was stopped before it ended</source>
        <translation>終了する前に停止されました</translation>
    </message>
    <message>
        <source>was written by a later version of Tilewright</source>
        <translation>新しいバージョンの Tilewright で書き込まれています</translation>
    </message>
    <message>
        <source>was written, and could not be removed when another file failed</source>
        <translation>書き込みましたが、別のファイルが失敗した際に削除できませんでした</translation>
    </message>
    <message>
        <source>what can be reached was not checked: %1</source>
        <translation>到達できる範囲は検査していません: %1</translation>
    </message>
    <message>
        <source>with &quot;gravity&quot; the player also needs &quot;%1&quot;, %2</source>
        <translation>&quot;gravity&quot; を使う場合、プレイヤーには &quot;%1&quot; (%2) も必要です</translation>
    </message>
    <message>
        <source>within the limit of %1</source>
        <translation>上限の %1 以内</translation>
    </message>
    <message>
        <source>would be lost to the warps of %1 in that folder</source>
        <translation>そのフォルダーでは %1 のワープから辿れなくなります</translation>
    </message>
    <message>
        <source>would be of another format; Save As converts a file</source>
        <translation>別の形式になります。変換には「名前を付けて保存」を使ってください</translation>
    </message>
    <message>
        <source>would not be in the format that &quot;.%1&quot; stands for; the name must end with .%2</source>
        <translation>&quot;.%1&quot; が表す形式になりません。名前の末尾は .%2 にしてください</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>%1 を再読み込み</translation>
    </message>
    <message>
        <source>The tiles follow the changes in %1.</source>
        <translation>タイルに %1 の変更を反映しました。</translation>
    </message>
    <message>
        <source>By its frames, tags become animations. By a grid, the first frame is cut. Either way, the tiles follow the file whenever it is saved.</source>
        <translation>フレームで分けると、タグがアニメーションになります。グリッドでは最初のフレームを分割します。どちらの場合も、ファイルを保存するたびにタイルに反映されます。</translation>
    </message>
    <message>
        <source>Untitled mix</source>
        <translation>無題のミックス</translation>
    </message>
    <message>
        <source>Its pixels are too small to paint here. Zoom in, or paint in the Tile dock.</source>
        <translation>ピクセルが小さすぎて描けません。拡大するか、タイルドックで描いてください。</translation>
    </message>
    <message>
        <source>Seen from the side, with gravity and jumps</source>
        <translation>横から見る（重力とジャンプあり）</translation>
    </message>
    <message>
        <source>The first tile plays all of them as an animation</source>
        <translation>最初のタイルで全体をアニメーションとして再生する</translation>
    </message>
    <message>
        <source>It carries its loop.</source>
        <translation>ループ情報を含みます。</translation>
    </message>
    <message>
        <source>It plays once.</source>
        <translation>1 回だけ再生されます。</translation>
    </message>
    <message>
        <source>The map&apos;s %1 is set. Nobody jumps until you tick &quot;Seen from the side&quot; in the Play workspace.</source>
        <translation>マップの %1 を設定しました。プレイワークスペースで横視点を選ぶまでジャンプはできません。</translation>
    </message>
    <message>
        <source>The map&apos;s %1 is set. Hear it with F5.</source>
        <translation>マップの %1 を設定しました。F5 で聞けます。</translation>
    </message>
    <message>
        <source>%1 is kept. It goes beside the map when you save that.</source>
        <translation>%1 を保持しました。マップを保存すると、その隣に置かれます。</translation>
    </message>
    <message>
        <source>The tile that you paint on shows here, enlarged. Ctrl+click shows one without painting.</source>
        <translation>描いているタイルがここに拡大表示されます。Ctrl+クリックで描かずに表示します。</translation>
    </message>
    <message>
        <source>Fog hides what is out of sight</source>
        <translation>見えない場所を霧で隠す</translation>
    </message>
    <message>
        <source>Arrows move, X fires, C throws the hook, Escape stops. To jump, tick &quot;Seen from the side&quot;.</source>
        <translation>矢印で移動、X で発射、C でフック、Escape で終了。ジャンプするには横視点を選んでください。</translation>
    </message>
    <message>
        <source>Place Selected Sprite</source>
        <translation>選択したスプライトを配置</translation>
    </message>
    <message>
        <source>On the open map, whatever is pinned.</source>
        <translation>ピン留めに関係なく、開いているマップに配置します。</translation>
    </message>
</context>
</TS>
