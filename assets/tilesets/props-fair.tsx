<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props-fair" tilewidth="73" tileheight="72" tilecount="87" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="tent-red"/>
  </properties>
  <image width="73" height="64" source="props-fair/tent-red.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="tent-green"/>
  </properties>
  <image width="57" height="56" source="props-fair/tent-green.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="stall"/>
  </properties>
  <image width="45" height="40" source="props-fair/stall.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="booth"/>
  </properties>
  <image width="41" height="54" source="props-fair/booth.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="name" value="pole"/>
  </properties>
  <image width="7" height="48" source="props-fair/pole.png"/>
 </tile>
 <tile id="40" type="scenery">
  <properties>
   <property name="name" value="flag"/>
  </properties>
  <image width="22" height="44" source="props-fair/flag.png"/>
  <animation>
   <frame tileid="40" duration="150"/>
   <frame tileid="41" duration="150"/>
   <frame tileid="42" duration="150"/>
   <frame tileid="43" duration="150"/>
  </animation>
 </tile>
 <tile id="41" type="scenery">
  <properties>
   <property name="name" value="flag-2"/>
  </properties>
  <image width="22" height="44" source="props-fair/flag-2.png"/>
 </tile>
 <tile id="42" type="scenery">
  <properties>
   <property name="name" value="flag-3"/>
  </properties>
  <image width="22" height="44" source="props-fair/flag-3.png"/>
 </tile>
 <tile id="43" type="scenery">
  <properties>
   <property name="name" value="flag-4"/>
  </properties>
  <image width="22" height="44" source="props-fair/flag-4.png"/>
 </tile>
 <tile id="48" type="scenery">
  <properties>
   <property name="name" value="bunting"/>
  </properties>
  <image width="48" height="14" source="props-fair/bunting.png"/>
  <animation>
   <frame tileid="48" duration="220"/>
   <frame tileid="49" duration="220"/>
   <frame tileid="50" duration="220"/>
   <frame tileid="51" duration="220"/>
  </animation>
 </tile>
 <tile id="49" type="scenery">
  <properties>
   <property name="name" value="bunting-2"/>
  </properties>
  <image width="48" height="14" source="props-fair/bunting-2.png"/>
 </tile>
 <tile id="50" type="scenery">
  <properties>
   <property name="name" value="bunting-3"/>
  </properties>
  <image width="48" height="14" source="props-fair/bunting-3.png"/>
 </tile>
 <tile id="51" type="scenery">
  <properties>
   <property name="name" value="bunting-4"/>
  </properties>
  <image width="48" height="14" source="props-fair/bunting-4.png"/>
 </tile>
 <tile id="56" type="scenery">
  <properties>
   <property name="glow" value="#ffa347 22 7,9"/>
   <property name="name" value="brazier"/>
  </properties>
  <image width="15" height="25" source="props-fair/brazier.png"/>
  <animation>
   <frame tileid="56" duration="120"/>
   <frame tileid="57" duration="120"/>
   <frame tileid="58" duration="120"/>
   <frame tileid="59" duration="120"/>
  </animation>
 </tile>
 <tile id="57" type="scenery">
  <properties>
   <property name="name" value="brazier-2"/>
  </properties>
  <image width="15" height="25" source="props-fair/brazier-2.png"/>
 </tile>
 <tile id="58" type="scenery">
  <properties>
   <property name="name" value="brazier-3"/>
  </properties>
  <image width="15" height="25" source="props-fair/brazier-3.png"/>
 </tile>
 <tile id="59" type="scenery">
  <properties>
   <property name="name" value="brazier-4"/>
  </properties>
  <image width="15" height="25" source="props-fair/brazier-4.png"/>
 </tile>
 <tile id="64" type="scenery">
  <properties>
   <property name="glow" value="#ffa347 10 6,7; #a5d48a 10 17,10; #f7cf57 10 29,10; #ffa347 10 41,7"/>
   <property name="name" value="lanterns"/>
  </properties>
  <image width="48" height="17" source="props-fair/lanterns.png"/>
  <animation>
   <frame tileid="64" duration="700"/>
   <frame tileid="65" duration="700"/>
  </animation>
 </tile>
 <tile id="65" type="scenery">
  <properties>
   <property name="name" value="lanterns-2"/>
  </properties>
  <image width="48" height="17" source="props-fair/lanterns-2.png"/>
 </tile>
 <tile id="72" type="scenery">
  <properties>
   <property name="name" value="barrel"/>
  </properties>
  <image width="14" height="16" source="props-fair/barrel.png"/>
 </tile>
 <tile id="80" type="scenery">
  <properties>
   <property name="name" value="crates"/>
  </properties>
  <image width="27" height="25" source="props-fair/crates.png"/>
 </tile>
 <tile id="88" type="scenery">
  <properties>
   <property name="name" value="sledge"/>
  </properties>
  <image width="36" height="19" source="props-fair/sledge.png"/>
 </tile>
 <tile id="96" type="scenery">
  <properties>
   <property name="name" value="balloons"/>
  </properties>
  <image width="25" height="42" source="props-fair/balloons.png"/>
  <animation>
   <frame tileid="96" duration="380"/>
   <frame tileid="97" duration="380"/>
   <frame tileid="98" duration="380"/>
   <frame tileid="99" duration="380"/>
  </animation>
 </tile>
 <tile id="97" type="scenery">
  <properties>
   <property name="name" value="balloons-2"/>
  </properties>
  <image width="25" height="42" source="props-fair/balloons-2.png"/>
 </tile>
 <tile id="98" type="scenery">
  <properties>
   <property name="name" value="balloons-3"/>
  </properties>
  <image width="25" height="42" source="props-fair/balloons-3.png"/>
 </tile>
 <tile id="99" type="scenery">
  <properties>
   <property name="name" value="balloons-4"/>
  </properties>
  <image width="25" height="42" source="props-fair/balloons-4.png"/>
 </tile>
 <tile id="104" type="scenery">
  <properties>
   <property name="name" value="organ"/>
  </properties>
  <image width="52" height="50" source="props-fair/organ.png"/>
  <animation>
   <frame tileid="104" duration="240"/>
   <frame tileid="105" duration="240"/>
   <frame tileid="106" duration="240"/>
   <frame tileid="107" duration="240"/>
  </animation>
 </tile>
 <tile id="105" type="scenery">
  <properties>
   <property name="name" value="organ-2"/>
  </properties>
  <image width="52" height="50" source="props-fair/organ-2.png"/>
 </tile>
 <tile id="106" type="scenery">
  <properties>
   <property name="name" value="organ-3"/>
  </properties>
  <image width="52" height="50" source="props-fair/organ-3.png"/>
 </tile>
 <tile id="107" type="scenery">
  <properties>
   <property name="name" value="organ-4"/>
  </properties>
  <image width="52" height="50" source="props-fair/organ-4.png"/>
 </tile>
 <tile id="112" type="scenery">
  <properties>
   <property name="name" value="target"/>
  </properties>
  <image width="19" height="27" source="props-fair/target.png"/>
 </tile>
 <tile id="120" type="scenery">
  <properties>
   <property name="name" value="trestle"/>
  </properties>
  <image width="32" height="48" source="props-fair/trestle.png"/>
 </tile>
 <tile id="128" type="scenery">
  <properties>
   <property name="name" value="fir"/>
  </properties>
  <image width="45" height="72" source="props-fair/fir.png"/>
 </tile>
 <tile id="136" type="scenery">
  <properties>
   <property name="name" value="water"/>
  </properties>
  <image width="32" height="16" source="props-fair/water.png"/>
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
  <image width="32" height="16" source="props-fair/water-2.png"/>
 </tile>
 <tile id="138" type="scenery">
  <properties>
   <property name="name" value="water-3"/>
  </properties>
  <image width="32" height="16" source="props-fair/water-3.png"/>
 </tile>
 <tile id="139" type="scenery">
  <properties>
   <property name="name" value="water-4"/>
  </properties>
  <image width="32" height="16" source="props-fair/water-4.png"/>
 </tile>
 <tile id="144" type="scenery">
  <properties>
   <property name="name" value="dog"/>
  </properties>
  <image width="18" height="12" source="props-fair/dog.png"/>
  <animation>
   <frame tileid="144" duration="130"/>
   <frame tileid="145" duration="130"/>
   <frame tileid="146" duration="130"/>
   <frame tileid="147" duration="130"/>
   <frame tileid="148" duration="130"/>
   <frame tileid="149" duration="130"/>
   <frame tileid="150" duration="130"/>
   <frame tileid="151" duration="130"/>
  </animation>
 </tile>
 <tile id="145" type="scenery">
  <properties>
   <property name="name" value="dog-2"/>
  </properties>
  <image width="18" height="12" source="props-fair/dog-2.png"/>
 </tile>
 <tile id="146" type="scenery">
  <properties>
   <property name="name" value="dog-3"/>
  </properties>
  <image width="18" height="12" source="props-fair/dog-3.png"/>
 </tile>
 <tile id="147" type="scenery">
  <properties>
   <property name="name" value="dog-4"/>
  </properties>
  <image width="18" height="12" source="props-fair/dog-4.png"/>
 </tile>
 <tile id="148" type="scenery">
  <properties>
   <property name="name" value="dog-5"/>
  </properties>
  <image width="18" height="12" source="props-fair/dog-5.png"/>
 </tile>
 <tile id="149" type="scenery">
  <properties>
   <property name="name" value="dog-6"/>
  </properties>
  <image width="18" height="12" source="props-fair/dog-6.png"/>
 </tile>
 <tile id="150" type="scenery">
  <properties>
   <property name="name" value="dog-7"/>
  </properties>
  <image width="18" height="12" source="props-fair/dog-7.png"/>
 </tile>
 <tile id="151" type="scenery">
  <properties>
   <property name="name" value="dog-8"/>
  </properties>
  <image width="18" height="12" source="props-fair/dog-8.png"/>
 </tile>
 <tile id="152" type="scenery">
  <properties>
   <property name="name" value="pigeons"/>
  </properties>
  <image width="28" height="7" source="props-fair/pigeons.png"/>
  <animation>
   <frame tileid="152" duration="260"/>
   <frame tileid="153" duration="260"/>
   <frame tileid="154" duration="260"/>
   <frame tileid="155" duration="260"/>
   <frame tileid="156" duration="260"/>
   <frame tileid="157" duration="260"/>
  </animation>
 </tile>
 <tile id="153" type="scenery">
  <properties>
   <property name="name" value="pigeons-2"/>
  </properties>
  <image width="28" height="7" source="props-fair/pigeons-2.png"/>
 </tile>
 <tile id="154" type="scenery">
  <properties>
   <property name="name" value="pigeons-3"/>
  </properties>
  <image width="28" height="7" source="props-fair/pigeons-3.png"/>
 </tile>
 <tile id="155" type="scenery">
  <properties>
   <property name="name" value="pigeons-4"/>
  </properties>
  <image width="28" height="7" source="props-fair/pigeons-4.png"/>
 </tile>
 <tile id="156" type="scenery">
  <properties>
   <property name="name" value="pigeons-5"/>
  </properties>
  <image width="28" height="7" source="props-fair/pigeons-5.png"/>
 </tile>
 <tile id="157" type="scenery">
  <properties>
   <property name="name" value="pigeons-6"/>
  </properties>
  <image width="28" height="7" source="props-fair/pigeons-6.png"/>
 </tile>
 <tile id="160" type="scenery">
  <properties>
   <property name="name" value="pony"/>
  </properties>
  <image width="33" height="25" source="props-fair/pony.png"/>
  <animation>
   <frame tileid="160" duration="280"/>
   <frame tileid="161" duration="280"/>
   <frame tileid="162" duration="280"/>
   <frame tileid="163" duration="280"/>
   <frame tileid="164" duration="280"/>
   <frame tileid="165" duration="280"/>
  </animation>
 </tile>
 <tile id="161" type="scenery">
  <properties>
   <property name="name" value="pony-2"/>
  </properties>
  <image width="33" height="25" source="props-fair/pony-2.png"/>
 </tile>
 <tile id="162" type="scenery">
  <properties>
   <property name="name" value="pony-3"/>
  </properties>
  <image width="33" height="25" source="props-fair/pony-3.png"/>
 </tile>
 <tile id="163" type="scenery">
  <properties>
   <property name="name" value="pony-4"/>
  </properties>
  <image width="33" height="25" source="props-fair/pony-4.png"/>
 </tile>
 <tile id="164" type="scenery">
  <properties>
   <property name="name" value="pony-5"/>
  </properties>
  <image width="33" height="25" source="props-fair/pony-5.png"/>
 </tile>
 <tile id="165" type="scenery">
  <properties>
   <property name="name" value="pony-6"/>
  </properties>
  <image width="33" height="25" source="props-fair/pony-6.png"/>
 </tile>
 <tile id="168" type="scenery">
  <properties>
   <property name="name" value="juggler"/>
  </properties>
  <image width="19" height="35" source="props-fair/juggler.png"/>
  <animation>
   <frame tileid="168" duration="60"/>
   <frame tileid="169" duration="60"/>
   <frame tileid="170" duration="60"/>
   <frame tileid="171" duration="60"/>
   <frame tileid="172" duration="60"/>
   <frame tileid="173" duration="60"/>
   <frame tileid="174" duration="60"/>
   <frame tileid="175" duration="60"/>
  </animation>
 </tile>
 <tile id="169" type="scenery">
  <properties>
   <property name="name" value="juggler-2"/>
  </properties>
  <image width="19" height="35" source="props-fair/juggler-2.png"/>
 </tile>
 <tile id="170" type="scenery">
  <properties>
   <property name="name" value="juggler-3"/>
  </properties>
  <image width="19" height="35" source="props-fair/juggler-3.png"/>
 </tile>
 <tile id="171" type="scenery">
  <properties>
   <property name="name" value="juggler-4"/>
  </properties>
  <image width="19" height="35" source="props-fair/juggler-4.png"/>
 </tile>
 <tile id="172" type="scenery">
  <properties>
   <property name="name" value="juggler-5"/>
  </properties>
  <image width="19" height="35" source="props-fair/juggler-5.png"/>
 </tile>
 <tile id="173" type="scenery">
  <properties>
   <property name="name" value="juggler-6"/>
  </properties>
  <image width="19" height="35" source="props-fair/juggler-6.png"/>
 </tile>
 <tile id="174" type="scenery">
  <properties>
   <property name="name" value="juggler-7"/>
  </properties>
  <image width="19" height="35" source="props-fair/juggler-7.png"/>
 </tile>
 <tile id="175" type="scenery">
  <properties>
   <property name="name" value="juggler-8"/>
  </properties>
  <image width="19" height="35" source="props-fair/juggler-8.png"/>
 </tile>
 <tile id="176" type="scenery">
  <properties>
   <property name="glow" value="#ffa347 9 20,18"/>
   <property name="name" value="seller"/>
  </properties>
  <image width="27" height="26" source="props-fair/seller.png"/>
  <animation>
   <frame tileid="176" duration="300"/>
   <frame tileid="177" duration="300"/>
   <frame tileid="178" duration="300"/>
   <frame tileid="179" duration="300"/>
   <frame tileid="180" duration="300"/>
   <frame tileid="181" duration="300"/>
  </animation>
 </tile>
 <tile id="177" type="scenery">
  <properties>
   <property name="name" value="seller-2"/>
  </properties>
  <image width="27" height="26" source="props-fair/seller-2.png"/>
 </tile>
 <tile id="178" type="scenery">
  <properties>
   <property name="name" value="seller-3"/>
  </properties>
  <image width="27" height="26" source="props-fair/seller-3.png"/>
 </tile>
 <tile id="179" type="scenery">
  <properties>
   <property name="name" value="seller-4"/>
  </properties>
  <image width="27" height="26" source="props-fair/seller-4.png"/>
 </tile>
 <tile id="180" type="scenery">
  <properties>
   <property name="name" value="seller-5"/>
  </properties>
  <image width="27" height="26" source="props-fair/seller-5.png"/>
 </tile>
 <tile id="181" type="scenery">
  <properties>
   <property name="name" value="seller-6"/>
  </properties>
  <image width="27" height="26" source="props-fair/seller-6.png"/>
 </tile>
 <tile id="184" type="scenery">
  <properties>
   <property name="name" value="couple"/>
  </properties>
  <image width="23" height="26" source="props-fair/couple.png"/>
  <animation>
   <frame tileid="184" duration="420"/>
   <frame tileid="185" duration="420"/>
   <frame tileid="186" duration="420"/>
   <frame tileid="187" duration="420"/>
   <frame tileid="188" duration="420"/>
   <frame tileid="189" duration="420"/>
  </animation>
 </tile>
 <tile id="185" type="scenery">
  <properties>
   <property name="name" value="couple-2"/>
  </properties>
  <image width="23" height="26" source="props-fair/couple-2.png"/>
 </tile>
 <tile id="186" type="scenery">
  <properties>
   <property name="name" value="couple-3"/>
  </properties>
  <image width="23" height="26" source="props-fair/couple-3.png"/>
 </tile>
 <tile id="187" type="scenery">
  <properties>
   <property name="name" value="couple-4"/>
  </properties>
  <image width="23" height="26" source="props-fair/couple-4.png"/>
 </tile>
 <tile id="188" type="scenery">
  <properties>
   <property name="name" value="couple-5"/>
  </properties>
  <image width="23" height="26" source="props-fair/couple-5.png"/>
 </tile>
 <tile id="189" type="scenery">
  <properties>
   <property name="name" value="couple-6"/>
  </properties>
  <image width="23" height="26" source="props-fair/couple-6.png"/>
 </tile>
 <tile id="192" type="scenery">
  <properties>
   <property name="name" value="children"/>
  </properties>
  <image width="30" height="26" source="props-fair/children.png"/>
  <animation>
   <frame tileid="192" duration="150"/>
   <frame tileid="193" duration="150"/>
   <frame tileid="194" duration="150"/>
   <frame tileid="195" duration="150"/>
   <frame tileid="196" duration="150"/>
   <frame tileid="197" duration="150"/>
  </animation>
 </tile>
 <tile id="193" type="scenery">
  <properties>
   <property name="name" value="children-2"/>
  </properties>
  <image width="30" height="26" source="props-fair/children-2.png"/>
 </tile>
 <tile id="194" type="scenery">
  <properties>
   <property name="name" value="children-3"/>
  </properties>
  <image width="30" height="26" source="props-fair/children-3.png"/>
 </tile>
 <tile id="195" type="scenery">
  <properties>
   <property name="name" value="children-4"/>
  </properties>
  <image width="30" height="26" source="props-fair/children-4.png"/>
 </tile>
 <tile id="196" type="scenery">
  <properties>
   <property name="name" value="children-5"/>
  </properties>
  <image width="30" height="26" source="props-fair/children-5.png"/>
 </tile>
 <tile id="197" type="scenery">
  <properties>
   <property name="name" value="children-6"/>
  </properties>
  <image width="30" height="26" source="props-fair/children-6.png"/>
 </tile>
 <tile id="200" type="scenery">
  <properties>
   <property name="name" value="snowman"/>
  </properties>
  <image width="25" height="31" source="props-fair/snowman.png"/>
 </tile>
 <tile id="208" type="scenery">
  <properties>
   <property name="name" value="tent-small"/>
  </properties>
  <image width="39" height="40" source="props-fair/tent-small.png"/>
 </tile>
 <tile id="216" type="scenery">
  <properties>
   <property name="glow" value="#ffa347 14 6,5"/>
   <property name="name" value="lamp-post"/>
  </properties>
  <image width="15" height="46" source="props-fair/lamp-post.png"/>
 </tile>
 <tile id="224" type="scenery">
  <properties>
   <property name="name" value="straw"/>
  </properties>
  <image width="20" height="11" source="props-fair/straw.png"/>
 </tile>
</tileset>
