# Plants and fungi, for cs/health. Their claims are "on hold": neither authorised nor rejected.
# A plant's being here does not mean that any claim for it is on the official list.
language: cs

lists:
  domácí byliny: [andělik*, anýz*, benedikt*, bedrník*, bělotrn*, borůvk*, brusink*, brutnák*, bříz*, březov*, čekank*,
    černý bez, bez černý, bezov*, bezink*, černuch*, černý kmín, česnek*, česnekov*, divizn*, dobromysl*, dřišťál*,
    fenykl*, heřmán*, hloh*, hluchavk*, hořec, chmel*, jablečník*, jahodník*, jalov*, jestřabin*, jetel*, jitrocel*,
    jmelí, kmín*, kokošk*, komonic*, kontryhel*, kopr, kopřiv*, kostival*, kozlík*, křen, len, lněn*, levandul*, libeč*,
    lichořeřišnic*, lípa, lipov*, lopuch*, maliník*, máta, mátový, mateřídoušk*, medvědic*, meduňk*, meduňc*, měsíček,
    měsíčk*, mochn*, oman, ostropestř*, ostružiník*, pampelišk*, smetank*, pelyn*, pelyň*, petržel*, plicník*, podběl*,
    proskurník*, prvosenk*, přesličk*, pupalk*, puškvor*, pýr, rakytník*, rdesn*, rozmarýn*, řebříč*, řepík*, řimbab*,
    saturejk*, sedmikrás*, sléz*, srdečník*, svízel*, světlík*, šalvěj*, šípek, šípk*, šišák*, tužebník*, truskav*,
    třezalk*, tymián*, violk*, maceška, vrba, vrbov*, vřes*, yzop*, zeměžluč*, zlatobýl*, aróni*, aroni*, jeřab*,
    rybíz*, celer*, dýňov*, konop*, artyčok*, řepa]
  cizokrajné byliny: [acerol*, acai, aloe, ashwagandh*, ašvagand*, vitáni*, bacop*, brahmi, bazalk*, tulsi, boswelli*,
    kadidlovník*, drmek, echinace*, třapatk*, eleuterokok*, eukalypt*, garcini*, ginkg*, ginko, jinan*, goji,
    kustovnic*, gotu kola, pupečník*, granátov*, grapefruit*, guaran*, gurmar*, gymnem*, gynostem*, harpagofyt*,
    hřebíč*, ibišek, ibišk*, kardamom*, klanoprašk*, schizandr*, kotvičník*, tribulus, kozinec, kozinc*, kurkum*,
    lapach*, lékořic*, maca, maky, matcha, maté, moring*, mučenk*, neem, noni, pískavic*, psylli*, rhodiol*,
    rozchodnic*, rooibos*, senna, serenoa, skořic*, šafrán*, šatavari, shatavari, vilcacor*, zázvor*, zelený čaj,
    černý čaj, bílý čaj, pu-erh, zelená káva, ženšen*, mladý ječmen, zelený ječmen]
  houby a řasy: [reishi, lesklokork*, cordyceps*, housenic*, hlív*, shiitake, maitake, čag*, chaga, hericium, korálovec,
    agaricus, coriolus, spirulin*, chlorell*]
  rostliny: [<domácí byliny>, <cizokrajné byliny>, <houby a řasy>, bylin*, nať, oddenek, "!<nejde o rostlinu>"]
  nejde o rostlinu: [kopřivka, kopřivce, kopřivku, kopřivky, kopřivkou]
