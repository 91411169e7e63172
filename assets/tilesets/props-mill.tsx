<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props-mill" tilewidth="96" tileheight="104" tilecount="109" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="scenery">
  <properties>
   <property name="name" value="reeds"/>
  </properties>
  <image width="28" height="26" source="props-mill/reeds.png"/>
  <animation>
   <frame tileid="0" duration="340"/>
   <frame tileid="1" duration="340"/>
   <frame tileid="2" duration="340"/>
   <frame tileid="3" duration="340"/>
  </animation>
 </tile>
 <tile id="1" type="scenery">
  <properties>
   <property name="name" value="reeds-2"/>
  </properties>
  <image width="28" height="26" source="props-mill/reeds-2.png"/>
 </tile>
 <tile id="2" type="scenery">
  <properties>
   <property name="name" value="reeds-3"/>
  </properties>
  <image width="28" height="26" source="props-mill/reeds-3.png"/>
 </tile>
 <tile id="3" type="scenery">
  <properties>
   <property name="name" value="reeds-4"/>
  </properties>
  <image width="28" height="26" source="props-mill/reeds-4.png"/>
 </tile>
 <tile id="8" type="scenery">
  <properties>
   <property name="name" value="bulrushes"/>
  </properties>
  <image width="22" height="30" source="props-mill/bulrushes.png"/>
  <animation>
   <frame tileid="8" duration="380"/>
   <frame tileid="9" duration="380"/>
   <frame tileid="10" duration="380"/>
   <frame tileid="11" duration="380"/>
  </animation>
 </tile>
 <tile id="9" type="scenery">
  <properties>
   <property name="name" value="bulrushes-2"/>
  </properties>
  <image width="22" height="30" source="props-mill/bulrushes-2.png"/>
 </tile>
 <tile id="10" type="scenery">
  <properties>
   <property name="name" value="bulrushes-3"/>
  </properties>
  <image width="22" height="30" source="props-mill/bulrushes-3.png"/>
 </tile>
 <tile id="11" type="scenery">
  <properties>
   <property name="name" value="bulrushes-4"/>
  </properties>
  <image width="22" height="30" source="props-mill/bulrushes-4.png"/>
 </tile>
 <tile id="16" type="scenery">
  <properties>
   <property name="name" value="willow"/>
  </properties>
  <image width="96" height="88" source="props-mill/willow.png"/>
 </tile>
 <tile id="24" type="scenery">
  <properties>
   <property name="name" value="alder"/>
  </properties>
  <image width="64" height="80" source="props-mill/alder.png"/>
 </tile>
 <tile id="32" type="scenery">
  <properties>
   <property name="name" value="birch"/>
  </properties>
  <image width="44" height="84" source="props-mill/birch.png"/>
 </tile>
 <tile id="40" type="scenery">
  <properties>
   <property name="name" value="stump"/>
  </properties>
  <image width="16" height="12" source="props-mill/stump.png"/>
 </tile>
 <tile id="48" type="scenery">
  <properties>
   <property name="name" value="fence"/>
  </properties>
  <image width="32" height="16" source="props-mill/fence.png"/>
 </tile>
 <tile id="56" type="scenery">
  <properties>
   <property name="name" value="signpost"/>
  </properties>
  <image width="22" height="28" source="props-mill/signpost.png"/>
 </tile>
 <tile id="64" type="scenery">
  <properties>
   <property name="name" value="mooring"/>
  </properties>
  <image width="16" height="14" source="props-mill/mooring.png"/>
 </tile>
 <tile id="72" type="scenery">
  <properties>
   <property name="name" value="punt"/>
  </properties>
  <image width="46" height="20" source="props-mill/punt.png"/>
 </tile>
 <tile id="80" type="scenery">
  <properties>
   <property name="name" value="millstone"/>
  </properties>
  <image width="22" height="21" source="props-mill/millstone.png"/>
 </tile>
 <tile id="88" type="scenery">
  <properties>
   <property name="name" value="sacks"/>
  </properties>
  <image width="26" height="20" source="props-mill/sacks.png"/>
 </tile>
 <tile id="96" type="scenery">
  <properties>
   <property name="name" value="cottage"/>
  </properties>
  <image width="68" height="66" source="props-mill/cottage.png"/>
  <animation>
   <frame tileid="96" duration="260"/>
   <frame tileid="97" duration="260"/>
   <frame tileid="98" duration="260"/>
   <frame tileid="99" duration="260"/>
  </animation>
 </tile>
 <tile id="97" type="scenery">
  <properties>
   <property name="name" value="cottage-2"/>
  </properties>
  <image width="68" height="66" source="props-mill/cottage-2.png"/>
 </tile>
 <tile id="98" type="scenery">
  <properties>
   <property name="name" value="cottage-3"/>
  </properties>
  <image width="68" height="66" source="props-mill/cottage-3.png"/>
 </tile>
 <tile id="99" type="scenery">
  <properties>
   <property name="name" value="cottage-4"/>
  </properties>
  <image width="68" height="66" source="props-mill/cottage-4.png"/>
 </tile>
 <tile id="104" type="scenery">
  <properties>
   <property name="name" value="mill-house"/>
  </properties>
  <image width="96" height="104" source="props-mill/mill-house.png"/>
 </tile>
 <tile id="112" type="scenery">
  <properties>
   <property name="glow" value="#ffa347 12 11,11"/>
   <property name="name" value="lamp"/>
  </properties>
  <image width="16" height="36" source="props-mill/lamp.png"/>
 </tile>
 <tile id="120" type="scenery">
  <properties>
   <property name="name" value="icicles"/>
  </properties>
  <image width="16" height="8" source="props-mill/icicles.png"/>
 </tile>
 <tile id="128" type="scenery">
  <properties>
   <property name="name" value="water"/>
  </properties>
  <image width="32" height="16" source="props-mill/water.png"/>
  <animation>
   <frame tileid="128" duration="150"/>
   <frame tileid="129" duration="150"/>
   <frame tileid="130" duration="150"/>
   <frame tileid="131" duration="150"/>
   <frame tileid="132" duration="150"/>
   <frame tileid="133" duration="150"/>
  </animation>
 </tile>
 <tile id="129" type="scenery">
  <properties>
   <property name="name" value="water-2"/>
  </properties>
  <image width="32" height="16" source="props-mill/water-2.png"/>
 </tile>
 <tile id="130" type="scenery">
  <properties>
   <property name="name" value="water-3"/>
  </properties>
  <image width="32" height="16" source="props-mill/water-3.png"/>
 </tile>
 <tile id="131" type="scenery">
  <properties>
   <property name="name" value="water-4"/>
  </properties>
  <image width="32" height="16" source="props-mill/water-4.png"/>
 </tile>
 <tile id="132" type="scenery">
  <properties>
   <property name="name" value="water-5"/>
  </properties>
  <image width="32" height="16" source="props-mill/water-5.png"/>
 </tile>
 <tile id="133" type="scenery">
  <properties>
   <property name="name" value="water-6"/>
  </properties>
  <image width="32" height="16" source="props-mill/water-6.png"/>
 </tile>
 <tile id="136" type="scenery">
  <properties>
   <property name="name" value="waterfall"/>
  </properties>
  <image width="24" height="48" source="props-mill/waterfall.png"/>
  <animation>
   <frame tileid="136" duration="90"/>
   <frame tileid="137" duration="90"/>
   <frame tileid="138" duration="90"/>
   <frame tileid="139" duration="90"/>
  </animation>
 </tile>
 <tile id="137" type="scenery">
  <properties>
   <property name="name" value="waterfall-2"/>
  </properties>
  <image width="24" height="48" source="props-mill/waterfall-2.png"/>
 </tile>
 <tile id="138" type="scenery">
  <properties>
   <property name="name" value="waterfall-3"/>
  </properties>
  <image width="24" height="48" source="props-mill/waterfall-3.png"/>
 </tile>
 <tile id="139" type="scenery">
  <properties>
   <property name="name" value="waterfall-4"/>
  </properties>
  <image width="24" height="48" source="props-mill/waterfall-4.png"/>
 </tile>
 <tile id="144" type="scenery">
  <properties>
   <property name="name" value="pier"/>
  </properties>
  <image width="40" height="32" source="props-mill/pier.png"/>
 </tile>
 <tile id="152" type="scenery">
  <properties>
   <property name="name" value="duck"/>
  </properties>
  <image width="14" height="12" source="props-mill/duck.png"/>
  <animation>
   <frame tileid="152" duration="260"/>
   <frame tileid="153" duration="260"/>
   <frame tileid="154" duration="260"/>
   <frame tileid="155" duration="260"/>
   <frame tileid="156" duration="260"/>
   <frame tileid="157" duration="260"/>
   <frame tileid="158" duration="260"/>
   <frame tileid="159" duration="260"/>
  </animation>
 </tile>
 <tile id="153" type="scenery">
  <properties>
   <property name="name" value="duck-2"/>
  </properties>
  <image width="14" height="12" source="props-mill/duck-2.png"/>
 </tile>
 <tile id="154" type="scenery">
  <properties>
   <property name="name" value="duck-3"/>
  </properties>
  <image width="14" height="12" source="props-mill/duck-3.png"/>
 </tile>
 <tile id="155" type="scenery">
  <properties>
   <property name="name" value="duck-4"/>
  </properties>
  <image width="14" height="12" source="props-mill/duck-4.png"/>
 </tile>
 <tile id="156" type="scenery">
  <properties>
   <property name="name" value="duck-5"/>
  </properties>
  <image width="14" height="12" source="props-mill/duck-5.png"/>
 </tile>
 <tile id="157" type="scenery">
  <properties>
   <property name="name" value="duck-6"/>
  </properties>
  <image width="14" height="12" source="props-mill/duck-6.png"/>
 </tile>
 <tile id="158" type="scenery">
  <properties>
   <property name="name" value="duck-7"/>
  </properties>
  <image width="14" height="12" source="props-mill/duck-7.png"/>
 </tile>
 <tile id="159" type="scenery">
  <properties>
   <property name="name" value="duck-8"/>
  </properties>
  <image width="14" height="12" source="props-mill/duck-8.png"/>
 </tile>
 <tile id="160" type="scenery">
  <properties>
   <property name="name" value="heron"/>
  </properties>
  <image width="24" height="30" source="props-mill/heron.png"/>
  <animation>
   <frame tileid="160" duration="520"/>
   <frame tileid="161" duration="520"/>
   <frame tileid="162" duration="520"/>
   <frame tileid="163" duration="520"/>
   <frame tileid="164" duration="520"/>
   <frame tileid="165" duration="520"/>
   <frame tileid="166" duration="520"/>
   <frame tileid="167" duration="520"/>
  </animation>
 </tile>
 <tile id="161" type="scenery">
  <properties>
   <property name="name" value="heron-2"/>
  </properties>
  <image width="24" height="30" source="props-mill/heron-2.png"/>
 </tile>
 <tile id="162" type="scenery">
  <properties>
   <property name="name" value="heron-3"/>
  </properties>
  <image width="24" height="30" source="props-mill/heron-3.png"/>
 </tile>
 <tile id="163" type="scenery">
  <properties>
   <property name="name" value="heron-4"/>
  </properties>
  <image width="24" height="30" source="props-mill/heron-4.png"/>
 </tile>
 <tile id="164" type="scenery">
  <properties>
   <property name="name" value="heron-5"/>
  </properties>
  <image width="24" height="30" source="props-mill/heron-5.png"/>
 </tile>
 <tile id="165" type="scenery">
  <properties>
   <property name="name" value="heron-6"/>
  </properties>
  <image width="24" height="30" source="props-mill/heron-6.png"/>
 </tile>
 <tile id="166" type="scenery">
  <properties>
   <property name="name" value="heron-7"/>
  </properties>
  <image width="24" height="30" source="props-mill/heron-7.png"/>
 </tile>
 <tile id="167" type="scenery">
  <properties>
   <property name="name" value="heron-8"/>
  </properties>
  <image width="24" height="30" source="props-mill/heron-8.png"/>
 </tile>
 <tile id="168" type="scenery">
  <properties>
   <property name="name" value="otter"/>
  </properties>
  <image width="16" height="14" source="props-mill/otter.png"/>
  <animation>
   <frame tileid="168" duration="340"/>
   <frame tileid="169" duration="340"/>
   <frame tileid="170" duration="340"/>
   <frame tileid="171" duration="340"/>
   <frame tileid="172" duration="340"/>
   <frame tileid="173" duration="340"/>
   <frame tileid="174" duration="340"/>
   <frame tileid="175" duration="340"/>
  </animation>
 </tile>
 <tile id="169" type="scenery">
  <properties>
   <property name="name" value="otter-2"/>
  </properties>
  <image width="16" height="14" source="props-mill/otter-2.png"/>
 </tile>
 <tile id="170" type="scenery">
  <properties>
   <property name="name" value="otter-3"/>
  </properties>
  <image width="16" height="14" source="props-mill/otter-3.png"/>
 </tile>
 <tile id="171" type="scenery">
  <properties>
   <property name="name" value="otter-4"/>
  </properties>
  <image width="16" height="14" source="props-mill/otter-4.png"/>
 </tile>
 <tile id="172" type="scenery">
  <properties>
   <property name="name" value="otter-5"/>
  </properties>
  <image width="16" height="14" source="props-mill/otter-5.png"/>
 </tile>
 <tile id="173" type="scenery">
  <properties>
   <property name="name" value="otter-6"/>
  </properties>
  <image width="16" height="14" source="props-mill/otter-6.png"/>
 </tile>
 <tile id="174" type="scenery">
  <properties>
   <property name="name" value="otter-7"/>
  </properties>
  <image width="16" height="14" source="props-mill/otter-7.png"/>
 </tile>
 <tile id="175" type="scenery">
  <properties>
   <property name="name" value="otter-8"/>
  </properties>
  <image width="16" height="14" source="props-mill/otter-8.png"/>
 </tile>
 <tile id="176" type="scenery">
  <properties>
   <property name="name" value="hare"/>
  </properties>
  <image width="14" height="14" source="props-mill/hare.png"/>
  <animation>
   <frame tileid="176" duration="300"/>
   <frame tileid="177" duration="300"/>
   <frame tileid="178" duration="300"/>
   <frame tileid="179" duration="300"/>
   <frame tileid="180" duration="300"/>
   <frame tileid="181" duration="300"/>
   <frame tileid="182" duration="300"/>
   <frame tileid="183" duration="300"/>
  </animation>
 </tile>
 <tile id="177" type="scenery">
  <properties>
   <property name="name" value="hare-2"/>
  </properties>
  <image width="14" height="14" source="props-mill/hare-2.png"/>
 </tile>
 <tile id="178" type="scenery">
  <properties>
   <property name="name" value="hare-3"/>
  </properties>
  <image width="14" height="14" source="props-mill/hare-3.png"/>
 </tile>
 <tile id="179" type="scenery">
  <properties>
   <property name="name" value="hare-4"/>
  </properties>
  <image width="14" height="14" source="props-mill/hare-4.png"/>
 </tile>
 <tile id="180" type="scenery">
  <properties>
   <property name="name" value="hare-5"/>
  </properties>
  <image width="14" height="14" source="props-mill/hare-5.png"/>
 </tile>
 <tile id="181" type="scenery">
  <properties>
   <property name="name" value="hare-6"/>
  </properties>
  <image width="14" height="14" source="props-mill/hare-6.png"/>
 </tile>
 <tile id="182" type="scenery">
  <properties>
   <property name="name" value="hare-7"/>
  </properties>
  <image width="14" height="14" source="props-mill/hare-7.png"/>
 </tile>
 <tile id="183" type="scenery">
  <properties>
   <property name="name" value="hare-8"/>
  </properties>
  <image width="14" height="14" source="props-mill/hare-8.png"/>
 </tile>
 <tile id="184" type="scenery">
  <properties>
   <property name="name" value="angler"/>
  </properties>
  <image width="34" height="30" source="props-mill/angler.png"/>
  <animation>
   <frame tileid="184" duration="480"/>
   <frame tileid="185" duration="480"/>
   <frame tileid="186" duration="480"/>
   <frame tileid="187" duration="480"/>
   <frame tileid="188" duration="480"/>
   <frame tileid="189" duration="480"/>
   <frame tileid="190" duration="480"/>
   <frame tileid="191" duration="480"/>
  </animation>
 </tile>
 <tile id="185" type="scenery">
  <properties>
   <property name="name" value="angler-2"/>
  </properties>
  <image width="34" height="30" source="props-mill/angler-2.png"/>
 </tile>
 <tile id="186" type="scenery">
  <properties>
   <property name="name" value="angler-3"/>
  </properties>
  <image width="34" height="30" source="props-mill/angler-3.png"/>
 </tile>
 <tile id="187" type="scenery">
  <properties>
   <property name="name" value="angler-4"/>
  </properties>
  <image width="34" height="30" source="props-mill/angler-4.png"/>
 </tile>
 <tile id="188" type="scenery">
  <properties>
   <property name="name" value="angler-5"/>
  </properties>
  <image width="34" height="30" source="props-mill/angler-5.png"/>
 </tile>
 <tile id="189" type="scenery">
  <properties>
   <property name="name" value="angler-6"/>
  </properties>
  <image width="34" height="30" source="props-mill/angler-6.png"/>
 </tile>
 <tile id="190" type="scenery">
  <properties>
   <property name="name" value="angler-7"/>
  </properties>
  <image width="34" height="30" source="props-mill/angler-7.png"/>
 </tile>
 <tile id="191" type="scenery">
  <properties>
   <property name="name" value="angler-8"/>
  </properties>
  <image width="34" height="30" source="props-mill/angler-8.png"/>
 </tile>
 <tile id="192" type="scenery">
  <properties>
   <property name="name" value="miller"/>
  </properties>
  <image width="22" height="24" source="props-mill/miller.png"/>
  <animation>
   <frame tileid="192" duration="260"/>
   <frame tileid="193" duration="260"/>
   <frame tileid="194" duration="260"/>
   <frame tileid="195" duration="260"/>
   <frame tileid="196" duration="260"/>
   <frame tileid="197" duration="260"/>
   <frame tileid="198" duration="260"/>
   <frame tileid="199" duration="260"/>
  </animation>
 </tile>
 <tile id="193" type="scenery">
  <properties>
   <property name="name" value="miller-2"/>
  </properties>
  <image width="22" height="24" source="props-mill/miller-2.png"/>
 </tile>
 <tile id="194" type="scenery">
  <properties>
   <property name="name" value="miller-3"/>
  </properties>
  <image width="22" height="24" source="props-mill/miller-3.png"/>
 </tile>
 <tile id="195" type="scenery">
  <properties>
   <property name="name" value="miller-4"/>
  </properties>
  <image width="22" height="24" source="props-mill/miller-4.png"/>
 </tile>
 <tile id="196" type="scenery">
  <properties>
   <property name="name" value="miller-5"/>
  </properties>
  <image width="22" height="24" source="props-mill/miller-5.png"/>
 </tile>
 <tile id="197" type="scenery">
  <properties>
   <property name="name" value="miller-6"/>
  </properties>
  <image width="22" height="24" source="props-mill/miller-6.png"/>
 </tile>
 <tile id="198" type="scenery">
  <properties>
   <property name="name" value="miller-7"/>
  </properties>
  <image width="22" height="24" source="props-mill/miller-7.png"/>
 </tile>
 <tile id="199" type="scenery">
  <properties>
   <property name="name" value="miller-8"/>
  </properties>
  <image width="22" height="24" source="props-mill/miller-8.png"/>
 </tile>
 <tile id="200" type="scenery">
  <properties>
   <property name="name" value="children"/>
  </properties>
  <image width="34" height="22" source="props-mill/children.png"/>
  <animation>
   <frame tileid="200" duration="150"/>
   <frame tileid="201" duration="150"/>
   <frame tileid="202" duration="150"/>
   <frame tileid="203" duration="150"/>
   <frame tileid="204" duration="150"/>
   <frame tileid="205" duration="150"/>
   <frame tileid="206" duration="150"/>
   <frame tileid="207" duration="150"/>
  </animation>
 </tile>
 <tile id="201" type="scenery">
  <properties>
   <property name="name" value="children-2"/>
  </properties>
  <image width="34" height="22" source="props-mill/children-2.png"/>
 </tile>
 <tile id="202" type="scenery">
  <properties>
   <property name="name" value="children-3"/>
  </properties>
  <image width="34" height="22" source="props-mill/children-3.png"/>
 </tile>
 <tile id="203" type="scenery">
  <properties>
   <property name="name" value="children-4"/>
  </properties>
  <image width="34" height="22" source="props-mill/children-4.png"/>
 </tile>
 <tile id="204" type="scenery">
  <properties>
   <property name="name" value="children-5"/>
  </properties>
  <image width="34" height="22" source="props-mill/children-5.png"/>
 </tile>
 <tile id="205" type="scenery">
  <properties>
   <property name="name" value="children-6"/>
  </properties>
  <image width="34" height="22" source="props-mill/children-6.png"/>
 </tile>
 <tile id="206" type="scenery">
  <properties>
   <property name="name" value="children-7"/>
  </properties>
  <image width="34" height="22" source="props-mill/children-7.png"/>
 </tile>
 <tile id="207" type="scenery">
  <properties>
   <property name="name" value="children-8"/>
  </properties>
  <image width="34" height="22" source="props-mill/children-8.png"/>
 </tile>
 <tile id="208" type="scenery">
  <properties>
   <property name="name" value="reed-bed"/>
  </properties>
  <image width="56" height="38" source="props-mill/reed-bed.png"/>
  <animation>
   <frame tileid="208" duration="360"/>
   <frame tileid="209" duration="360"/>
   <frame tileid="210" duration="360"/>
   <frame tileid="211" duration="360"/>
  </animation>
 </tile>
 <tile id="209" type="scenery">
  <properties>
   <property name="name" value="reed-bed-2"/>
  </properties>
  <image width="56" height="38" source="props-mill/reed-bed-2.png"/>
 </tile>
 <tile id="210" type="scenery">
  <properties>
   <property name="name" value="reed-bed-3"/>
  </properties>
  <image width="56" height="38" source="props-mill/reed-bed-3.png"/>
 </tile>
 <tile id="211" type="scenery">
  <properties>
   <property name="name" value="reed-bed-4"/>
  </properties>
  <image width="56" height="38" source="props-mill/reed-bed-4.png"/>
 </tile>
 <tile id="216" type="scenery">
  <properties>
   <property name="name" value="sedge"/>
  </properties>
  <image width="12" height="7" source="props-mill/sedge.png"/>
 </tile>
 <tile id="224" type="scenery">
  <properties>
   <property name="name" value="wheel"/>
  </properties>
  <image width="57" height="57" source="props-mill/wheel.png"/>
  <animation>
   <frame tileid="224" duration="140"/>
   <frame tileid="225" duration="140"/>
   <frame tileid="226" duration="140"/>
   <frame tileid="227" duration="140"/>
   <frame tileid="228" duration="140"/>
   <frame tileid="229" duration="140"/>
  </animation>
 </tile>
 <tile id="225" type="scenery">
  <properties>
   <property name="name" value="wheel-2"/>
  </properties>
  <image width="57" height="57" source="props-mill/wheel-2.png"/>
 </tile>
 <tile id="226" type="scenery">
  <properties>
   <property name="name" value="wheel-3"/>
  </properties>
  <image width="57" height="57" source="props-mill/wheel-3.png"/>
 </tile>
 <tile id="227" type="scenery">
  <properties>
   <property name="name" value="wheel-4"/>
  </properties>
  <image width="57" height="57" source="props-mill/wheel-4.png"/>
 </tile>
 <tile id="228" type="scenery">
  <properties>
   <property name="name" value="wheel-5"/>
  </properties>
  <image width="57" height="57" source="props-mill/wheel-5.png"/>
 </tile>
 <tile id="229" type="scenery">
  <properties>
   <property name="name" value="wheel-6"/>
  </properties>
  <image width="57" height="57" source="props-mill/wheel-6.png"/>
 </tile>
 <tile id="232" type="scenery">
  <properties>
   <property name="name" value="kingfisher"/>
  </properties>
  <image width="12" height="22" source="props-mill/kingfisher.png"/>
  <animation>
   <frame tileid="232" duration="380"/>
   <frame tileid="233" duration="380"/>
   <frame tileid="234" duration="380"/>
   <frame tileid="235" duration="380"/>
   <frame tileid="236" duration="380"/>
   <frame tileid="237" duration="380"/>
  </animation>
 </tile>
 <tile id="233" type="scenery">
  <properties>
   <property name="name" value="kingfisher-2"/>
  </properties>
  <image width="12" height="22" source="props-mill/kingfisher-2.png"/>
 </tile>
 <tile id="234" type="scenery">
  <properties>
   <property name="name" value="kingfisher-3"/>
  </properties>
  <image width="12" height="22" source="props-mill/kingfisher-3.png"/>
 </tile>
 <tile id="235" type="scenery">
  <properties>
   <property name="name" value="kingfisher-4"/>
  </properties>
  <image width="12" height="22" source="props-mill/kingfisher-4.png"/>
 </tile>
 <tile id="236" type="scenery">
  <properties>
   <property name="name" value="kingfisher-5"/>
  </properties>
  <image width="12" height="22" source="props-mill/kingfisher-5.png"/>
 </tile>
 <tile id="237" type="scenery">
  <properties>
   <property name="name" value="kingfisher-6"/>
  </properties>
  <image width="12" height="22" source="props-mill/kingfisher-6.png"/>
 </tile>
</tileset>
