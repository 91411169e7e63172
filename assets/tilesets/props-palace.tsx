<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props-palace" tilewidth="72" tileheight="72" tilecount="100" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="column"/>
  </properties>
  <image width="18" height="64" source="props-palace/column.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="arch"/>
  </properties>
  <image width="64" height="72" source="props-palace/arch.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="window"/>
  </properties>
  <image width="28" height="60" source="props-palace/window.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="mirror"/>
  </properties>
  <image width="25" height="46" source="props-palace/mirror.png"/>
  <animation>
   <frame tileid="24" duration="170"/>
   <frame tileid="25" duration="170"/>
   <frame tileid="26" duration="170"/>
   <frame tileid="27" duration="170"/>
   <frame tileid="28" duration="170"/>
   <frame tileid="29" duration="170"/>
  </animation>
 </tile>
 <tile id="25" type="scenery">
  <properties>
   <property name="name" value="mirror-2"/>
  </properties>
  <image width="25" height="46" source="props-palace/mirror-2.png"/>
 </tile>
 <tile id="26" type="scenery">
  <properties>
   <property name="name" value="mirror-3"/>
  </properties>
  <image width="25" height="46" source="props-palace/mirror-3.png"/>
 </tile>
 <tile id="27" type="scenery">
  <properties>
   <property name="name" value="mirror-4"/>
  </properties>
  <image width="25" height="46" source="props-palace/mirror-4.png"/>
 </tile>
 <tile id="28" type="scenery">
  <properties>
   <property name="name" value="mirror-5"/>
  </properties>
  <image width="25" height="46" source="props-palace/mirror-5.png"/>
 </tile>
 <tile id="29" type="scenery">
  <properties>
   <property name="name" value="mirror-6"/>
  </properties>
  <image width="25" height="46" source="props-palace/mirror-6.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="glow" value="#6ad5dc 26 24,26"/>
   <property name="name" value="chandelier"/>
  </properties>
  <image width="49" height="50" source="props-palace/chandelier.png"/>
  <animation>
   <frame tileid="32" duration="190"/>
   <frame tileid="33" duration="190"/>
   <frame tileid="34" duration="190"/>
   <frame tileid="35" duration="190"/>
  </animation>
 </tile>
 <tile id="33" type="scenery">
  <properties>
   <property name="name" value="chandelier-2"/>
  </properties>
  <image width="49" height="50" source="props-palace/chandelier-2.png"/>
 </tile>
 <tile id="34" type="scenery">
  <properties>
   <property name="name" value="chandelier-3"/>
  </properties>
  <image width="49" height="50" source="props-palace/chandelier-3.png"/>
 </tile>
 <tile id="35" type="scenery">
  <properties>
   <property name="name" value="chandelier-4"/>
  </properties>
  <image width="49" height="50" source="props-palace/chandelier-4.png"/>
 </tile>
 <tile id="40" type="scenery">
  <properties>
   <property name="glow" value="#6ad5dc 16 9,5"/>
   <property name="name" value="candelabra"/>
  </properties>
  <image width="19" height="34" source="props-palace/candelabra.png"/>
  <animation>
   <frame tileid="40" duration="160"/>
   <frame tileid="41" duration="160"/>
   <frame tileid="42" duration="160"/>
   <frame tileid="43" duration="160"/>
  </animation>
 </tile>
 <tile id="41" type="scenery">
  <properties>
   <property name="name" value="candelabra-2"/>
  </properties>
  <image width="19" height="34" source="props-palace/candelabra-2.png"/>
 </tile>
 <tile id="42" type="scenery">
  <properties>
   <property name="name" value="candelabra-3"/>
  </properties>
  <image width="19" height="34" source="props-palace/candelabra-3.png"/>
 </tile>
 <tile id="43" type="scenery">
  <properties>
   <property name="name" value="candelabra-4"/>
  </properties>
  <image width="19" height="34" source="props-palace/candelabra-4.png"/>
 </tile>
 <tile id="48" type="scenery">
  <properties>
   <property name="name" value="statue"/>
  </properties>
  <image width="35" height="50" source="props-palace/statue.png"/>
 </tile>
 <tile id="56" type="scenery">
  <properties>
   <property name="name" value="urn"/>
  </properties>
  <image width="19" height="28" source="props-palace/urn.png"/>
 </tile>
 <tile id="64" type="scenery">
  <properties>
   <property name="name" value="bench"/>
  </properties>
  <image width="33" height="17" source="props-palace/bench.png"/>
 </tile>
 <tile id="72" type="scenery">
  <properties>
   <property name="name" value="banner"/>
  </properties>
  <image width="21" height="41" source="props-palace/banner.png"/>
  <animation>
   <frame tileid="72" duration="320"/>
   <frame tileid="73" duration="320"/>
   <frame tileid="74" duration="320"/>
   <frame tileid="75" duration="320"/>
  </animation>
 </tile>
 <tile id="73" type="scenery">
  <properties>
   <property name="name" value="banner-2"/>
  </properties>
  <image width="21" height="41" source="props-palace/banner-2.png"/>
 </tile>
 <tile id="74" type="scenery">
  <properties>
   <property name="name" value="banner-3"/>
  </properties>
  <image width="21" height="41" source="props-palace/banner-3.png"/>
 </tile>
 <tile id="75" type="scenery">
  <properties>
   <property name="name" value="banner-4"/>
  </properties>
  <image width="21" height="41" source="props-palace/banner-4.png"/>
 </tile>
 <tile id="80" type="scenery">
  <properties>
   <property name="name" value="fountain"/>
  </properties>
  <image width="57" height="52" source="props-palace/fountain.png"/>
  <animation>
   <frame tileid="80" duration="110"/>
   <frame tileid="81" duration="110"/>
   <frame tileid="82" duration="110"/>
   <frame tileid="83" duration="110"/>
  </animation>
 </tile>
 <tile id="81" type="scenery">
  <properties>
   <property name="name" value="fountain-2"/>
  </properties>
  <image width="57" height="52" source="props-palace/fountain-2.png"/>
 </tile>
 <tile id="82" type="scenery">
  <properties>
   <property name="name" value="fountain-3"/>
  </properties>
  <image width="57" height="52" source="props-palace/fountain-3.png"/>
 </tile>
 <tile id="83" type="scenery">
  <properties>
   <property name="name" value="fountain-4"/>
  </properties>
  <image width="57" height="52" source="props-palace/fountain-4.png"/>
 </tile>
 <tile id="88" type="scenery">
  <properties>
   <property name="name" value="crystals"/>
  </properties>
  <image width="30" height="24" source="props-palace/crystals.png"/>
 </tile>
 <tile id="96" type="scenery">
  <properties>
   <property name="name" value="icicles"/>
  </properties>
  <image width="32" height="16" source="props-palace/icicles.png"/>
 </tile>
 <tile id="104" type="scenery">
  <properties>
   <property name="name" value="drips"/>
  </properties>
  <image width="16" height="40" source="props-palace/drips.png"/>
  <animation>
   <frame tileid="104" duration="100"/>
   <frame tileid="105" duration="100"/>
   <frame tileid="106" duration="100"/>
   <frame tileid="107" duration="100"/>
   <frame tileid="108" duration="100"/>
   <frame tileid="109" duration="100"/>
   <frame tileid="110" duration="100"/>
   <frame tileid="111" duration="100"/>
  </animation>
 </tile>
 <tile id="105" type="scenery">
  <properties>
   <property name="name" value="drips-2"/>
  </properties>
  <image width="16" height="40" source="props-palace/drips-2.png"/>
 </tile>
 <tile id="106" type="scenery">
  <properties>
   <property name="name" value="drips-3"/>
  </properties>
  <image width="16" height="40" source="props-palace/drips-3.png"/>
 </tile>
 <tile id="107" type="scenery">
  <properties>
   <property name="name" value="drips-4"/>
  </properties>
  <image width="16" height="40" source="props-palace/drips-4.png"/>
 </tile>
 <tile id="108" type="scenery">
  <properties>
   <property name="name" value="drips-5"/>
  </properties>
  <image width="16" height="40" source="props-palace/drips-5.png"/>
 </tile>
 <tile id="109" type="scenery">
  <properties>
   <property name="name" value="drips-6"/>
  </properties>
  <image width="16" height="40" source="props-palace/drips-6.png"/>
 </tile>
 <tile id="110" type="scenery">
  <properties>
   <property name="name" value="drips-7"/>
  </properties>
  <image width="16" height="40" source="props-palace/drips-7.png"/>
 </tile>
 <tile id="111" type="scenery">
  <properties>
   <property name="name" value="drips-8"/>
  </properties>
  <image width="16" height="40" source="props-palace/drips-8.png"/>
 </tile>
 <tile id="112" type="scenery">
  <properties>
   <property name="name" value="puddle"/>
  </properties>
  <image width="28" height="6" source="props-palace/puddle.png"/>
  <animation>
   <frame tileid="112" duration="160"/>
   <frame tileid="113" duration="160"/>
   <frame tileid="114" duration="160"/>
   <frame tileid="115" duration="160"/>
   <frame tileid="116" duration="160"/>
   <frame tileid="117" duration="160"/>
  </animation>
 </tile>
 <tile id="113" type="scenery">
  <properties>
   <property name="name" value="puddle-2"/>
  </properties>
  <image width="28" height="6" source="props-palace/puddle-2.png"/>
 </tile>
 <tile id="114" type="scenery">
  <properties>
   <property name="name" value="puddle-3"/>
  </properties>
  <image width="28" height="6" source="props-palace/puddle-3.png"/>
 </tile>
 <tile id="115" type="scenery">
  <properties>
   <property name="name" value="puddle-4"/>
  </properties>
  <image width="28" height="6" source="props-palace/puddle-4.png"/>
 </tile>
 <tile id="116" type="scenery">
  <properties>
   <property name="name" value="puddle-5"/>
  </properties>
  <image width="28" height="6" source="props-palace/puddle-5.png"/>
 </tile>
 <tile id="117" type="scenery">
  <properties>
   <property name="name" value="puddle-6"/>
  </properties>
  <image width="28" height="6" source="props-palace/puddle-6.png"/>
 </tile>
 <tile id="120" type="scenery">
  <properties>
   <property name="name" value="crocuses"/>
  </properties>
  <image width="22" height="10" source="props-palace/crocuses.png"/>
 </tile>
 <tile id="128" type="scenery">
  <properties>
   <property name="name" value="blossom"/>
  </properties>
  <image width="72" height="72" source="props-palace/blossom.png"/>
 </tile>
 <tile id="136" type="scenery">
  <properties>
   <property name="name" value="water"/>
  </properties>
  <image width="32" height="16" source="props-palace/water.png"/>
  <animation>
   <frame tileid="136" duration="220"/>
   <frame tileid="137" duration="220"/>
   <frame tileid="138" duration="220"/>
   <frame tileid="139" duration="220"/>
  </animation>
 </tile>
 <tile id="137" type="scenery">
  <properties>
   <property name="name" value="water-2"/>
  </properties>
  <image width="32" height="16" source="props-palace/water-2.png"/>
 </tile>
 <tile id="138" type="scenery">
  <properties>
   <property name="name" value="water-3"/>
  </properties>
  <image width="32" height="16" source="props-palace/water-3.png"/>
 </tile>
 <tile id="139" type="scenery">
  <properties>
   <property name="name" value="water-4"/>
  </properties>
  <image width="32" height="16" source="props-palace/water-4.png"/>
 </tile>
 <tile id="144" type="scenery">
  <properties>
   <property name="name" value="fox"/>
  </properties>
  <image width="22" height="17" source="props-palace/fox.png"/>
  <animation>
   <frame tileid="144" duration="220"/>
   <frame tileid="145" duration="220"/>
   <frame tileid="146" duration="220"/>
   <frame tileid="147" duration="220"/>
   <frame tileid="148" duration="220"/>
   <frame tileid="149" duration="220"/>
   <frame tileid="150" duration="220"/>
   <frame tileid="151" duration="220"/>
  </animation>
 </tile>
 <tile id="145" type="scenery">
  <properties>
   <property name="name" value="fox-2"/>
  </properties>
  <image width="22" height="17" source="props-palace/fox-2.png"/>
 </tile>
 <tile id="146" type="scenery">
  <properties>
   <property name="name" value="fox-3"/>
  </properties>
  <image width="22" height="17" source="props-palace/fox-3.png"/>
 </tile>
 <tile id="147" type="scenery">
  <properties>
   <property name="name" value="fox-4"/>
  </properties>
  <image width="22" height="17" source="props-palace/fox-4.png"/>
 </tile>
 <tile id="148" type="scenery">
  <properties>
   <property name="name" value="fox-5"/>
  </properties>
  <image width="22" height="17" source="props-palace/fox-5.png"/>
 </tile>
 <tile id="149" type="scenery">
  <properties>
   <property name="name" value="fox-6"/>
  </properties>
  <image width="22" height="17" source="props-palace/fox-6.png"/>
 </tile>
 <tile id="150" type="scenery">
  <properties>
   <property name="name" value="fox-7"/>
  </properties>
  <image width="22" height="17" source="props-palace/fox-7.png"/>
 </tile>
 <tile id="151" type="scenery">
  <properties>
   <property name="name" value="fox-8"/>
  </properties>
  <image width="22" height="17" source="props-palace/fox-8.png"/>
 </tile>
 <tile id="152" type="scenery">
  <properties>
   <property name="name" value="ermine"/>
  </properties>
  <image width="10" height="12" source="props-palace/ermine.png"/>
  <animation>
   <frame tileid="152" duration="330"/>
   <frame tileid="153" duration="330"/>
   <frame tileid="154" duration="330"/>
   <frame tileid="155" duration="330"/>
   <frame tileid="156" duration="330"/>
   <frame tileid="157" duration="330"/>
   <frame tileid="158" duration="330"/>
   <frame tileid="159" duration="330"/>
  </animation>
 </tile>
 <tile id="153" type="scenery">
  <properties>
   <property name="name" value="ermine-2"/>
  </properties>
  <image width="10" height="12" source="props-palace/ermine-2.png"/>
 </tile>
 <tile id="154" type="scenery">
  <properties>
   <property name="name" value="ermine-3"/>
  </properties>
  <image width="10" height="12" source="props-palace/ermine-3.png"/>
 </tile>
 <tile id="155" type="scenery">
  <properties>
   <property name="name" value="ermine-4"/>
  </properties>
  <image width="10" height="12" source="props-palace/ermine-4.png"/>
 </tile>
 <tile id="156" type="scenery">
  <properties>
   <property name="name" value="ermine-5"/>
  </properties>
  <image width="10" height="12" source="props-palace/ermine-5.png"/>
 </tile>
 <tile id="157" type="scenery">
  <properties>
   <property name="name" value="ermine-6"/>
  </properties>
  <image width="10" height="12" source="props-palace/ermine-6.png"/>
 </tile>
 <tile id="158" type="scenery">
  <properties>
   <property name="name" value="ermine-7"/>
  </properties>
  <image width="10" height="12" source="props-palace/ermine-7.png"/>
 </tile>
 <tile id="159" type="scenery">
  <properties>
   <property name="name" value="ermine-8"/>
  </properties>
  <image width="10" height="12" source="props-palace/ermine-8.png"/>
 </tile>
 <tile id="160" type="scenery">
  <properties>
   <property name="name" value="swallow"/>
  </properties>
  <image width="13" height="12" source="props-palace/swallow.png"/>
  <animation>
   <frame tileid="160" duration="110"/>
   <frame tileid="161" duration="110"/>
   <frame tileid="162" duration="110"/>
   <frame tileid="163" duration="110"/>
   <frame tileid="164" duration="110"/>
   <frame tileid="165" duration="110"/>
   <frame tileid="166" duration="110"/>
   <frame tileid="167" duration="110"/>
  </animation>
 </tile>
 <tile id="161" type="scenery">
  <properties>
   <property name="name" value="swallow-2"/>
  </properties>
  <image width="13" height="12" source="props-palace/swallow-2.png"/>
 </tile>
 <tile id="162" type="scenery">
  <properties>
   <property name="name" value="swallow-3"/>
  </properties>
  <image width="13" height="12" source="props-palace/swallow-3.png"/>
 </tile>
 <tile id="163" type="scenery">
  <properties>
   <property name="name" value="swallow-4"/>
  </properties>
  <image width="13" height="12" source="props-palace/swallow-4.png"/>
 </tile>
 <tile id="164" type="scenery">
  <properties>
   <property name="name" value="swallow-5"/>
  </properties>
  <image width="13" height="12" source="props-palace/swallow-5.png"/>
 </tile>
 <tile id="165" type="scenery">
  <properties>
   <property name="name" value="swallow-6"/>
  </properties>
  <image width="13" height="12" source="props-palace/swallow-6.png"/>
 </tile>
 <tile id="166" type="scenery">
  <properties>
   <property name="name" value="swallow-7"/>
  </properties>
  <image width="13" height="12" source="props-palace/swallow-7.png"/>
 </tile>
 <tile id="167" type="scenery">
  <properties>
   <property name="name" value="swallow-8"/>
  </properties>
  <image width="13" height="12" source="props-palace/swallow-8.png"/>
 </tile>
 <tile id="168" type="scenery">
  <properties>
   <property name="glow" value="#a5d48a 10 8,7"/>
   <property name="name" value="moth"/>
  </properties>
  <image width="17" height="15" source="props-palace/moth.png"/>
  <animation>
   <frame tileid="168" duration="130"/>
   <frame tileid="169" duration="130"/>
   <frame tileid="170" duration="130"/>
   <frame tileid="171" duration="130"/>
   <frame tileid="172" duration="130"/>
   <frame tileid="173" duration="130"/>
   <frame tileid="174" duration="130"/>
   <frame tileid="175" duration="130"/>
  </animation>
 </tile>
 <tile id="169" type="scenery">
  <properties>
   <property name="name" value="moth-2"/>
  </properties>
  <image width="17" height="15" source="props-palace/moth-2.png"/>
 </tile>
 <tile id="170" type="scenery">
  <properties>
   <property name="name" value="moth-3"/>
  </properties>
  <image width="17" height="15" source="props-palace/moth-3.png"/>
 </tile>
 <tile id="171" type="scenery">
  <properties>
   <property name="name" value="moth-4"/>
  </properties>
  <image width="17" height="15" source="props-palace/moth-4.png"/>
 </tile>
 <tile id="172" type="scenery">
  <properties>
   <property name="name" value="moth-5"/>
  </properties>
  <image width="17" height="15" source="props-palace/moth-5.png"/>
 </tile>
 <tile id="173" type="scenery">
  <properties>
   <property name="name" value="moth-6"/>
  </properties>
  <image width="17" height="15" source="props-palace/moth-6.png"/>
 </tile>
 <tile id="174" type="scenery">
  <properties>
   <property name="name" value="moth-7"/>
  </properties>
  <image width="17" height="15" source="props-palace/moth-7.png"/>
 </tile>
 <tile id="175" type="scenery">
  <properties>
   <property name="name" value="moth-8"/>
  </properties>
  <image width="17" height="15" source="props-palace/moth-8.png"/>
 </tile>
 <tile id="176" type="scenery">
  <properties>
   <property name="name" value="footman"/>
  </properties>
  <image width="19" height="27" source="props-palace/footman.png"/>
  <animation>
   <frame tileid="176" duration="380"/>
   <frame tileid="177" duration="380"/>
   <frame tileid="178" duration="380"/>
   <frame tileid="179" duration="380"/>
   <frame tileid="180" duration="380"/>
   <frame tileid="181" duration="380"/>
   <frame tileid="182" duration="380"/>
   <frame tileid="183" duration="380"/>
  </animation>
 </tile>
 <tile id="177" type="scenery">
  <properties>
   <property name="name" value="footman-2"/>
  </properties>
  <image width="19" height="27" source="props-palace/footman-2.png"/>
 </tile>
 <tile id="178" type="scenery">
  <properties>
   <property name="name" value="footman-3"/>
  </properties>
  <image width="19" height="27" source="props-palace/footman-3.png"/>
 </tile>
 <tile id="179" type="scenery">
  <properties>
   <property name="name" value="footman-4"/>
  </properties>
  <image width="19" height="27" source="props-palace/footman-4.png"/>
 </tile>
 <tile id="180" type="scenery">
  <properties>
   <property name="name" value="footman-5"/>
  </properties>
  <image width="19" height="27" source="props-palace/footman-5.png"/>
 </tile>
 <tile id="181" type="scenery">
  <properties>
   <property name="name" value="footman-6"/>
  </properties>
  <image width="19" height="27" source="props-palace/footman-6.png"/>
 </tile>
 <tile id="182" type="scenery">
  <properties>
   <property name="name" value="footman-7"/>
  </properties>
  <image width="19" height="27" source="props-palace/footman-7.png"/>
 </tile>
 <tile id="183" type="scenery">
  <properties>
   <property name="name" value="footman-8"/>
  </properties>
  <image width="19" height="27" source="props-palace/footman-8.png"/>
 </tile>
 <tile id="184" type="scenery">
  <properties>
   <property name="name" value="dancers"/>
  </properties>
  <image width="29" height="28" source="props-palace/dancers.png"/>
  <animation>
   <frame tileid="184" duration="200"/>
   <frame tileid="185" duration="200"/>
   <frame tileid="186" duration="200"/>
   <frame tileid="187" duration="200"/>
   <frame tileid="188" duration="200"/>
   <frame tileid="189" duration="200"/>
   <frame tileid="190" duration="200"/>
   <frame tileid="191" duration="200"/>
  </animation>
 </tile>
 <tile id="185" type="scenery">
  <properties>
   <property name="name" value="dancers-2"/>
  </properties>
  <image width="29" height="28" source="props-palace/dancers-2.png"/>
 </tile>
 <tile id="186" type="scenery">
  <properties>
   <property name="name" value="dancers-3"/>
  </properties>
  <image width="29" height="28" source="props-palace/dancers-3.png"/>
 </tile>
 <tile id="187" type="scenery">
  <properties>
   <property name="name" value="dancers-4"/>
  </properties>
  <image width="29" height="28" source="props-palace/dancers-4.png"/>
 </tile>
 <tile id="188" type="scenery">
  <properties>
   <property name="name" value="dancers-5"/>
  </properties>
  <image width="29" height="28" source="props-palace/dancers-5.png"/>
 </tile>
 <tile id="189" type="scenery">
  <properties>
   <property name="name" value="dancers-6"/>
  </properties>
  <image width="29" height="28" source="props-palace/dancers-6.png"/>
 </tile>
 <tile id="190" type="scenery">
  <properties>
   <property name="name" value="dancers-7"/>
  </properties>
  <image width="29" height="28" source="props-palace/dancers-7.png"/>
 </tile>
 <tile id="191" type="scenery">
  <properties>
   <property name="name" value="dancers-8"/>
  </properties>
  <image width="29" height="28" source="props-palace/dancers-8.png"/>
 </tile>
 <tile id="192" type="scenery">
  <properties>
   <property name="name" value="balustrade"/>
  </properties>
  <image width="32" height="14" source="props-palace/balustrade.png"/>
 </tile>
 <tile id="200" type="scenery">
  <properties>
   <property name="name" value="shaft"/>
  </properties>
  <image width="10" height="32" source="props-palace/shaft.png"/>
 </tile>
</tileset>
