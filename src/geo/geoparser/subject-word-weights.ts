// Written by bench/main-places/fit.ts.
import type { WordGroups } from "../../math/word-groups.ts";
import type { Scope } from "./subject-words.ts";

export const WORD_WEIGHTS: Record<string, Record<Scope, WordGroups>> = {
  en: {
    any: [
      [5.5, `country`],
      [4.5, `public`],
      [4, `leader party report`],
      [3.5, `day election issues laws number`],
      [3, `along beat called campaign committee competition fair law lawyer must ticket trial victims`],
      [
        2.5,
        `against alive are believed case chancellor claims clear cost difference does door enter event
        exactly expected market members nation officials performed photo plan political politics prices
        qualify question result schools secretary strong surrounding threatened treated voters`,
      ],
      [
        2,
        `access according adviser agenda ahead almost announcement area began breath broadband candidate
        carried celebrated changing charges concerned conference content continuing controversial could
        councils criticised cycle death decision delivered department diversity done doors doubt dramatic
        education ensure established example excess experienced faces father flanker for general government
        have hope how however immigrants impact individual inflation ini inquiry institution journalist
        journalists knowledge landmark legal looked made mile missing nearly no office official park phone
        picture pole poll posted potential priced prime probably race received replied reported rises save
        serve sides south speech state states street streets strength support tables term these they treat
        under valid venues wins without workers younger`,
      ],
      [
        1.5,
        `across administration ages anywhere app apparently approval argued asked assumed attacks attracted
        authorities backed bad beginning billionaire blocking breakdown breakfast broadly brought budget by
        camera central centre city claim coast coastal colleagues commissioner completely construction
        contributed convicted criminal dead deals democracy destruction disappointing disappointment display
        documents doubled duty economic elections executives expect experience eyes failing faith featured
        feels female festival field figures financier foreign forest friendly fuel gear getting gone
        happened herself highlight historical homes if immense immigration includes increasing initiative
        injury inspire intent investigate investigation investigators involved jail killed leading leave
        leaves likely many message metres military mine misleading missed mountains murder natural near
        nearby north numbers occasions opened options out percent period picking places planned politician
        polls pool popularity powerful pre premiere presidency primary purpose qualifying rail raised rate
        rates reach region reporters represents request responsible ride running runs safety said seat seats
        seen sentence sentenced services set settlement shops sight situation situations sky smell somehow
        speaking spoke spokesperson spreading stop supply suspicion symbol targeted telling temperatures
        today told training trees tribute true tweet union united unusual visit vote wants watchdog waters
        weeks were win wing women`,
      ],
      [
        1,
        `always be box cards care church covered critically de defended essence expensive far fashioned
        figure files funding gig given good head help helps him housing immediate important information
        later lawyers learning leaving left momentum much non nothing orders press price project prompted
        provided receive regarding registered researchers rich ruled schemes section security should target
        tests things those towards village wait young`,
      ],
      [0.5, `don might minutes sea view yet`],
      [-0.5, `and each issued my`],
      [
        -1,
        `afternoon again around as brings change classic create crisis dance daughter failures financial
        first four full gives go goalkeeper grew hands heart his horror in letter light limited lives
        machine making moved per picked plays portable previous product projects published record rose
        second shaped starring style summer taxes the theatre trends turned wanted worse`,
      ],
      [
        -1.5,
        `ability admitted after aimed air angry annual approached aren available banking being books bring
        business certainly champion characters cheaper chief closer clubs cold com common compete
        competitions complex confirmed cook crossed cultural daily dates design diagnosed dialogue dies
        doctor embrace existence explain exposure extreme facilities fast favourite feet felt flat format
        founder fresh fruit gift global goals guardian he heat hit homeland imagine inspired intelligence
        into introduced investment joint kind kinds large life like link literary lived living losses lost
        loved lower machines match meat mid mln muscle narrative national negotiations nice normal nuclear
        obituary outspoken owner partners parts performances plants play played player pm policy pop
        presented pretty prizes products profile quality quickly quit replaced rival role says screen seems
        sell sequel shareholders shows significantly singer sixth slam spirit stakes stars started stocks
        success takeover tale talent teammates technical technologies testing that thinking through to took
        touchdown trademark transfer travel trophy tunnel two unlikely us use van version virus warning
        which wife winning with wonderful worldwide write wrote yards you`,
      ],
      [
        -2,
        `acting actually appear arm associated attempt author boss brand buy cancer caps challenge charts
        closely console debut declared deep directed doesn dollar draw experiences eye eyed fans feeling
        fictional finally friends games globally headquarters history hits home hosted incidents
        increasingly industry leg length list lot love means medical meeting midfielder moment movie movies
        music names net old performance perhaps personal planning players plea plot popular pregnancy
        presenter production professionals quiz raw recipe revenues rock sales saving saying shareholder
        shares shirt shoulder sitcom skin star statement stay story studio study subsequently sugar systems
        though together tone tonight top using wasn weak web when while won work writer your`,
      ],
      [
        -2.5,
        `actor age an art band beer begins born bought brands career cash channels comedy core created
        development drama earlier executive experiencing films find form fun future governments high league
        links ll maker manager memoir playing present prize regular risk score seemed series shown striker
        technology th thriller trading viewers wide world writers`,
      ],
      [
        -3,
        `album baby century computer drawn episode football her magazine me novel of producing self songs
        surgery title turns ve vs`,
      ],
      [-3.5, `aged audience era goal investors name team tech writing`],
      [-4, `book both`],
      [-4.5, `film`],
      [-5, `club review`],
      [-6, `company season`],
    ],
    part: [
      [4.5, `area`],
      [4, `section space world`],
      [3.5, `state`],
      [3, `believed culture dramatic festival field first local small summit taken`],
      [
        2.5,
        `alive almost beat building cast centre city clear climate down ground hospital injury items its
        killed metres near north professional project rights seen site towards wife`,
      ],
      [
        2,
        `activist an around arrival attack beating beautiful been bit calls care challenging chance chapter
        competing considered controversial crash crucial day death decades deeply definition display ended
        escalation established exciting faces federal four hopes institutions investigation involved keen
        larger linked managed massive meaning museum nearby once over part performed pieces pole police poor
        push race recently regime repeatedly result revealed safe said scene seat seed several showed suit
        support thanks told tourists unusual vast victims victory visited wait watched where wind zone`,
      ],
      [
        1.5,
        `abandoned against agree along attend attending broken but calm champion citizens claimed column
        coming community court crowd drop due female firm fixture fossil gallery games given glass happen
        immediately impressed increase institution it journalist kicking leaves little longer marks maximum
        may might minutes money mountains named neighbouring newsletter offensive one open opened pack paper
        parents premiere published questions region remaining remains residents results roots runs seats
        service silence size soldiers standing stars system tables team temperatures thrown tries university
        use view way weather what you`,
      ],
      [
        1,
        `amid authorities become called could event exhibition forces fought health including leading
        momentum mountain offer out placed pop short significant th with`,
      ],
      [-0.5, `from only`],
      [
        -1,
        `action book club co current even for goes history late mln news nine off official passed popular
        power scheduled senior she six town vs`,
      ],
      [
        -1.5,
        `aged all announcement anti appears back band based because best big billion break budget certain
        charge civil college com competition decided design dlrs double drama end episode expects feeling
        felt firms follow formally goal goals having headquarters hold hosts if insists know last latest
        laws life lives low met million non nothing opposition outstanding particular path peer polls pre
        pride re reason referee responsible rules sales same seemed society spokeswoman steps stop straight
        terms trafficking voice vote voting would writing`,
      ],
      [
        -2,
        `allow announced appear begin both champions deal defined departments divided earned economic economy
        eight else funding hands help higher interest interested league legal ll long manager messages month
        move normal not or own party past pointed post press reading reportedly scored season self series
        statement still summer surprising taking threat throughout together transfer trying turn turned
        values warning week who winning worse`,
      ],
      [
        -2.5,
        `able administration behalf campaign chairman claim country data decide declared denied did election
        growing helping later level moved order president sex soon speech using wasn we`,
      ],
      [-3, `charges company described online right story`],
    ],
    local: [
      [4, `area city local police`],
      [3.5, `confirmed near standing streets`],
      [3, `after along building cast county day earlier event festival field old race scene summit than wearing`],
      [
        2.5,
        `activist afternoon ahead attack beautiful calling close commitment conviction court culture dramatic
        final held home incident knew makes men open owner pieces residents runs screen section show site
        small space star told visit who wife`,
      ],
      [
        2,
        `aim air any appeal arrival arrived art at attend attending began charged chef claimed crowd crown
        death director display dog early escalation evening footage fossil glass ground historic holding hot
        immediately investigated items known love mayor museum nearby north off on one opened organisers
        performed plastic pole politics pool premiere prepares production proud push regime remove
        repeatedly room round said seed stadium street support technology terrorist thanks then thrown
        ticket treated turning understood vast was whose`,
      ],
      [
        1.5,
        `almost alongside among anniversary apart applied arrest artists attorney aware ball beat become
        being biggest center centre champion coastal concerned concert condition crucial cut dead declined
        definition details detained district doors evil exhibition explosion film gallery garden gas
        hospital hour house however including itself journalist launching longer mark meant members name
        officers only opens paper performing place plant point professional protesters published questions
        raise rally really remains repeated resident shattered she sides spoke stage stars statement suit
        take taken talks temperatures tense theatre thousands through took very via victory visitors war
        what without work wounded`,
      ],
      [
        1,
        `attacks called drop efforts experience faces few global gold group inside is minutes newspaper
        officials other out person pub reported services shareholders showed sudden telling while win`,
      ],
      [0.5, `just`],
      [-0.5, `three`],
      [-1, `based cocaine cuts destroyed documents made matter new sex steps though`],
      [
        -1.5,
        `across action analysis announced appear authority ban be bodies cars chain change choice company
        contribution defined denied dlrs done drama environmental expects feeling firms goals got having
        headquarters help laws lead million moved needs offers once passport per pools possible proposals
        proved quarter role ruled rules shocking speech suggests sustained system terms territory those
        train transfer urged use using wants well word young youth`,
      ],
      [
        -2,
        `actions again ago champions club coach committee count cutting deaths declared destruction drug era
        everyone follow game great growing have head how if know late later league look major means miss
        next normal nothing online opportunity or player playing policy radical seem self should showing
        squad surge these threat turned whom worse wrong`,
      ],
      [
        -2.5,
        `also as campaign case chairman decide defeat described economy endured following goal happy level
        need period players put recent summer week women`,
      ],
      [-3, `added come data manager move party report right season`],
      [-3.5, `comes country legal side six`],
      [-4, `ll`],
    ],
    home: [
      [4.5, `conference should`],
      [4, `even`],
      [3.5, `party report support`],
      [3, `minister political were`],
      [2.5, `adviser former ini lead leadership led members must nothing place prime said take`],
      [
        2,
        `agenda article business called campaign candidate cannot chain coming country debate email floor
        focused further great held him inquiry jailed just launched leader linked market meeting news other
        over plan press private real say seeks spokesperson supported talking trend victims warned warning
        whom worse`,
      ],
      [
        1.5,
        `about accusations act already asked attack bad budget burst came chancellor claim dan dari denied
        dozens elected end evidence experience forced forward group hurt impeachment intelligence issues its
        itu later legal mainstream make middle military needs no non now official others provided public
        raised responsible same saying senior she source speech strong than transfer wanted when will
        written yang yet`,
      ],
      [1, `laws made pre preparing rules school such they until`],
      [0.5, `being`],
      [-1, `also back organised`],
      [
        -1.5,
        `accounts alongside annual artist audience average blow born children climate clubs commission
        continuing controlled conviction difficult experts free garden house immediately including
        industrial journalism letter loss main man often operations performance potentially provide put
        really recent runs self since something started turn way well woman writer you`,
      ],
      [
        -2,
        `air always amid art book charged club daily eat goal know largest leaders longer manage mind modern
        national needed old pressure previous producing repeatedly rest review rights show sister two visit
        where wind work`,
      ],
      [-2.5, `authorities body name police season share ve week your`],
      [-3, `at role through`],
      [-3.5, `one`],
    ],
  },
  ar: {
    any: [
      [4.5, `العامة`],
      [3.5, `البلاد العام العمل وزارة وزير`],
      [3, `الأخضر الأمن داعش عدد قوات هيئة وأوضح`],
      [
        2.5,
        `الاتحاد الطوارئ القطاع القيادة المنتخب الوزارة الوزراء بيان رجال سلمان سوف شوال علينا قيادة هـ وأن
        واس يتم`,
      ],
      [
        2,
        `أمر اتحاد ارتفاع افتتاح الأطراف الاثنين البطولة التعليمية الجهات الجيش الحكومة الحوثي الخليج الدفاع
        الرئيس السياحة الشعب العسكرية اللجنة المساجد المشاريع المواطنين النار بالتعاون بيوت تحت تنظيم جميع
        ستقام سيتم ضرورة في قام لجنة مباشرة متر مسجد مليار نظام هؤلاء وأشار`,
      ],
      [
        1.5,
        `أعضاء أن أنحاء إن الأمنية الإعلان الإنسانية التحالف التعاون التعليم التنمية الثالثة الثانية الجماعات
        الخدمات الخطوة الخليجية الخميس الداخلية الدنيا الدول الرسمي الشرعي الشركات الشهر الصناعي العالم
        اللازمة المتحدث المرأة المشاركين المناطق الموافق النتائج النووي الوطنية انتهى بأن بالمئة بنسبة به
        تحقيق تريد تويتر جنيه حاليا حفل حق خطة خلف رئيس سواء ضد فيما قدرها قيام كبيرة لا لكل لما مؤشر مالية
        مسؤول مصادر معالي مواقع نحو نشر نشرت نفسه نقطة هناك يجد ينبغي`,
      ],
      [
        1,
        `أفراد اقتصاد الأمانة التالية التعامل التنظيم السلام العربية المدارس بعض جديد حين قرارات قناة لها
        منهم نهاية وكذلك`,
      ],
      [-1, `إلى الأولى الثاني الدكتور العقود العلي تجربة حيث مميزة والذي وهو`],
      [
        -1.5,
        `أحد أسبوعين أسواق ألا أما أمير أنا إنها استخدام استمر اقتصادية الآخر الأخيرة الأصول الأوروبية
        الاستثمار البرنامج البنك التدريبات الحالي الحقيقي السفر الطبي الفنية الفيصل اللاعبين الودية بداية
        بعدما بنادي بيع تاريخ تصل تلقى جهة حب حقوق خالد دون ذا ذكر رويترز ريال سعود سنوات شرف صوت عبدالعزيز
        عبدالله عشر عن فبراير فكر قليلة لعام مباراة مجال مدريد مستوياته مع معسكره مقابل مهمة هذا وأعرب وبما
        يا ياسر يجعل يذكر يعتبر`,
      ],
      [
        -2,
        `أسعار أصول أقرب أهم إشارة الأخير التوالي التوفيق الخسائر الدقيقة الرجل الرغم السبت السوبر السوق
        الفائدة الفنان الفني الكبير الكرة المبلغ المدرب المدير المنتجات المهاجم الناس الوسط بتوقيت بشكل بندر
        بها تداول خسائر درجة دولارا سعر عاما على عند فى قد قدم كتاب للبرميل للفريق للموسم لي مباريات مبلغ
        مجموعة مدرب مدينة معسكر ملعب ممن وتراجع ورغم وصل وكالة وكان ويأتي يصل يمكن`,
      ],
      [-2.5, `أمام الخارجي الدوري المقبل النشاط بعثة ثم دولار شركة صفر عالية فترة للشركة لمدة واصل وهذا يملك`],
      [-3, `الأمير الأول الموسم بتقديم حصل غير كنت`],
      [-3.5, `الجديد لاعب نادي`],
      [-4, `الشركة اللاعب فريقه`],
      [-4.5, `إدارة`],
      [-5, `فريق`],
      [-5.5, `الفريق النادي`],
    ],
    part: [
      [4, `الشرطة في`],
      [3.5, `اللقاء بمنطقة قتل`],
      [3, `أن بين مدينة من`],
      [2.5, `العديد العربية بمدينة جمعية رجال رود على غرفة فعاليات لوفتس مقتل`],
      [
        2,
        `آخرون أثناء الاتحاد البحث التحقيق التي الجامعة الحادث الحادثة السيطرة القرى بعنوان بمحافظة بن بهما
        تشهد حول شمال صلاة عند غداً قائد قتلى للعمل محاولة مدير مكان مهرجان هذه والهلال وبعد وسط وقالت وقتل`,
      ],
      [
        1.5,
        `الثالث الساعات العثور القوات المحلية المسلحة الهجوم اليوم جامعة خلالها سمات ضمن عبدالرحمن عقب علي لم
        مضيفا منه`,
      ],
      [1, `أكثر إن بلدة داخل منذ`],
      [-1, `الوطنية`],
      [-1.5, `أعلن أكبر الإرهاب الجنوب تلك كان كبير كتاب لا مع مما يصل`],
      [
        -2,
        `أجل الخارجية الدولة الشرقية الموسم الوزراء الوطني ايضا جديدة علاقة فريقه فقد فقط كشفت له مدن مليون
        هي`,
      ],
      [-2.5, `الأمير التحالف الفترة المالية الى محافظات ملايين`],
      [-3, `الاقتصادية البلاد سنوات نائب`],
    ],
    local: [
      [4, `ضمن فعاليات`],
      [3.5, `الدكتور شرطة`],
      [3, `اللقاء خالد رود مسجد`],
      [2.5, `الشرطة المدني المواجهة بعنوان تلقت داخل دورة سوق صلاة عكاظ قامت للعمل لوفتس معرض منطقة وكشف`],
      [
        2,
        `إدارة الإجرامية الاتحاد التاريخية التعازي التعاون الثالث الثقافية الجامعة الحادثة الذي السوق السياحة
        الصلاة العالمية العربية القضية بالإضافة بحي بمدينة بمشاركة بهذه بهما تطوير جامعة جمعية راشد صحة عضو
        غداً فيصل لسوق لوحة مدينة مستشفى منه منهم مهرجان مواجهة نوع هذا هم والهلال وقتل`,
      ],
      [
        1.5,
        `أن الأمنية الأول البحث التاسعة الثانية الثقافي الحرمين الحضور الذين الرشيدة الشريفين الطالب الطوارئ
        العثور العلمية الغدر اللجنة اللواء المباراة المديرية المشاركة بجامعة برنامج بمركز بولاية تشارك تفجير
        جريمة حدث حيث خارج خلالها خيمة شديدة غرفة فما قدم مساحة مسرح مشيرا وأفاد والسلام وبعد ونحن يقوم`,
      ],
      [1, `إلا المرافق الوقوف خادم قبل مساء`],
      [-0.5, `عن`],
      [-1, `الآخر الإجراءات القوات بالمنطقة خدمة قرب مع هي`],
      [
        -1.5,
        `أعلن أعلنت أكبر الأخيرة التابعة التعاقد التمرد الشيخ العمل القتلى اللاعب المحافظات المقبل النظر بعد
        تنظيم جميع حرب حول دوري رغم سلسلة ضبط عدد عقد فيها كتاب مبيناً مخالفة مهمة وأفادت وبين وقد وكالة
        يسهم`,
      ],
      [
        -2,
        `أغسطس أمام أو الأولى الجديد الحكومة الحوثي الدين الشؤون الشعبية المخالفات المدرب المعسكر المنطقة
        الموسم الوطني بداية سبيل عدم فريقه قيادة مكتب ممن من منسوبي نظام ودعا وعدم يونيو`,
      ],
      [-2.5, `الاجتماع الدينية العامة الكثير الماضية بحق جهة داعش مكاتب وزارة`],
      [-3, `أخرى اليوم رئيس سعيد فقد منذ`],
      [-3.5, `وزير`],
    ],
    home: [
      [4, `الأخضر وزير`],
      [3.5, `الإرهاب الثانية العامة المنتخب بلادنا`],
      [3, `أو الأمنية البلدية الثالثة بهم`],
      [2.5, `الأمن الإلكتروني التي الخليج الكثير المساجد الوطني تكون سيتم عليه محمود مناطق هذا هذه وكذلك ولكن يوم`],
      [
        2,
        `sa www أسباب ألف أوضاع أول أولئك إلا التصحيح الجولة الخامسة الخدمة الداخلية الرقم العام اللقب المحلي
        الوزارة بإذن بنتيجة تحقيق تريد داعش ذي عبر عدم عنها فيما لكرة للشباب منتخب نظام وهو`,
      ],
      [
        1.5,
        `إرهابية التعليم الحزم الذين الله المدنية المركز المنافسة الموضوع الموقع بيوت تم تمثل جديد رجال عندما
        فإن فقد فوز لا لم مرحلة مسجد معالي نعم نهاية هؤلاء وأنه وثائق وزارة ولا`,
      ],
      [1, `أنه ذلك هو وفي`],
      [0.5, `مثل`],
      [-1, `بن رئيس منطقة وقال`],
      [
        -1.5,
        `أكثر أي الحركة الدولي الشاعر الشعبية المنطقة بعنوان تصل داخل رغبة عام عكاظ عناصر فيها قد كبيرة كنت
        محافظة مدينة وأشار والذي وربما يعتبر يوليو`,
      ],
      [-2, `إطار السوبر العربية الكرة المدير الملك الناس بمنطقة جهة سعود مجموعة مركز`],
      [-2.5, `أفضل الدولية الشركة بتقديم تحت عن وأضاف وهي`],
      [-3, `التابعة`],
    ],
  },
  de: {
    any: [
      [4.5, `haben`],
      [4, `worden`],
      [3.5, `sagte`],
      [3, `am heißt seien zur`],
      [2.5, `eine hat keine wegen wurden`],
      [2, `aus berichtet davon davor hatte hohe insgesamt kam könnte laut müssen sei sie wenn`],
      [
        1.5,
        `allem bekommen drei ein gar gegenüber hatten hier hieß ihren könne pro sieben sollen vom weitere
        weniger werden will würden zufolge zum österreichische österreichischen über`,
      ],
      [
        1,
        `auch darunter dass den diese dieser etwa festgenommen ganz gerade heute ihre knapp mehr mehrere nach
        sieht teilte von zunächst`,
      ],
      [-1, `betonte ebenso einige gehen hätte kann man ohne uns wissen wohl zurück`],
      [-1.5, `also bereits das deutsche durch eigene erst geben lässt nehmen nun schnell soll sollten was`],
      [
        -2,
        `beim bekannt bin dafür diesem ersten gegen gilt ging ist nur of schon sehr sein sind weil wir wäre
        zwar`,
      ],
      [-2.5, `des deutschen erstmals ihm künftig nichts nächsten seinen seit später waren wie wurde zwei`],
      [-3, `eher fünf können`],
      [-3.5, `seiner`],
    ],
    part: [
      [3, `auf war`],
      [2.5, `einem er heute hieß neuen sich zu`],
      [2, `bleiben dieser ein festgenommen gar geht hatten hohe jedoch mit vor worden wurde`],
      [
        1.5,
        `allerdings bei dort durch einfach habe ich ihr ihrem ins jährige kein man mir sagt sei sein sollen
        trotz werden wurden zurück zwei`,
      ],
      [1, `auch dann gehört haben hätten im kam nahe ohne vom wo`],
      [-0.5, `gibt`],
      [-1, `den deutschen einer gehen hatte ihrer insgesamt steht uns weil`],
      [
        -1.5,
        `bekannt bereits berichtete bringen damit denen deutlich direkt eigenen erstmals für heißt klar
        könnten leben letzten seit selbst veröffentlicht von waren zuletzt`,
      ],
      [-2, `alle dass demnach derzeit erst gegen gut machen neue sehr will`],
    ],
    local: [
      [4.5, `er`],
      [3, `ab war`],
      [2.5, `immer`],
      [2, `am bleiben einfach einigen gar ins muss sagt`],
      [
        1.5,
        `acht alles auf darauf ebenfalls einem erste gemeinsam gerade ihm jedoch kann kein ließ rund sieben
        sollte trotz zum`,
      ],
      [1, `dieser heute ihr müsse worden`],
      [0.5, `um`],
      [-1, `eine erklärt gehen habe klar letzten machen mehrere ob oft sollten sowie will zeigen zurück`],
      [
        -1.5,
        `allen denen derzeit dies erklärte erstmals führen haben ihre insgesamt könnten nur sei seines seit
        soll vom vor waren weiter wird zuletzt`,
      ],
      [-2, `berichtet den diese lassen sagte unter viele wie`],
      [-2.5, `lange nehmen neue sehr vergangenen`],
      [-3, `dass`],
      [-3.5, `von`],
    ],
    home: [],
  },
  id: {
    any: [
      [3.5, `masyarakat melakukan meningkat wilayah`],
      [3, `identitas mengikuti menyatakan nomor para peserta`],
      [
        2.5,
        `alam apakah bantuan haji harus infrastruktur jadwal jauh kaki kebijakan kecelakaan kegiatan lalu
        menolak meringankan negara negeri pelaku pemerintah perdagangan ribu sebanyak sebuah sekitar sektor
        telah terhadap terkait`,
      ],
      [
        2,
        `aktif anggota area bahan bahaya berkala berlangsung detik dibanding dilakukan dinyatakan
        diperkirakan dua ekonomi ekspor indeks izin jalan jawab jemaah kamera ke keselamatan korupsi libur
        mengaku mengatakan mengingatkan menyampaikan menyebutkan militer pemeriksaan penerbangan penerima
        perkara pernah pesawat pidana rudal saksi sambil semangat sesuai sosial terbuka terjadi terutama`,
      ],
      [
        1.5,
        `arah belakangan berada berbasis berdampak bertujuan daerah dekade dilaksanakan dipanggil disampaikan
        enam gambar habis hal hampir hingga internasional jenis kasus kata katanya kemudian kepentingan
        kesempatan komprehensif langit lonjakan maskapai melalui memasukkan memicu mencakup menekankan
        menempatkan menyiapkan merah minyak nggak non online penyandang pernyataan petugas produsen ratusan
        ritel selama seluas setidaknya skema surat tanah tengah terkini tersebut tertentu to tuan tujuh
        upaya usaha video`,
      ],
      [
        1,
        `aspek bekerja efektif hak keterangan lepas level lokasi luas makin masih memastikan menuturkan
        menyebut pelatih pendidikan proses rangka sore tulis`,
      ],
      [0.5, `media`],
      [-0.5, `com di itu`],
      [
        -1,
        `balapan barunya benar bermain buku ini membagikan menambahkan panas pembalap pengembangan
        persetujuan perusahaan strategi tahu turut unik`,
      ],
      [
        -1.5,
        `akan aku badan berkelanjutan bersaing bersih cara cedera coba cocok dengan dijual disebut dividen
        dulu film fitur fokus hadiah kalau kanan kebiasaan kehidupan kemarin keputusan klasemen kualitas
        langsung memasuki menarik mendukung mengembangkan menjawab menurun merasa merasakan mobil mungkin
        paling pasar pasaran pasti pelanggaran pembagian pemegang pendapatan pengalaman penggemar pengguna
        persen produk pun rencana sana seorang seri setara sih sosok tambahnya terdapat transaksi tumbuh
        ujarnya`,
      ],
      [
        -2,
        `antusias bahagia bakal berjalan datang dibagikan dibanderol digital dijalankan diketahui ditawarkan
        dr emas faktor gak gol gram hubungan kali kelahiran kemungkinan kenyamanan ketegangan keuangan khas
        kisah kombinasi komunikasi konsep lama lengkap masalah membantu memulai mencerminkan menggelar
        menikah miliar namun nuansa panjang penonton penyanyi per pertama sang satu sekadar selalu seluruh
        sudah tamu tanda terbaru ternyata tua varian versi vs yakni`,
      ],
      [
        -2.5,
        `baru berupa berusia desain eksklusif hanya ia jam juga julukan juta kemenangan kinerja laba mantu
        menampilkan model modern motor nikah nilai perhatian perseroan sementara seseorang tanggal terbaik
        tunai undangan volume`,
      ],
      [-3, `belum bertahan gaya klub komitmen pemain pernikahan resmi semua setelah tapi tim`],
      [-3.5, `sebesar sepekan tampil`],
      [-4, `ditemui harga ingin memang`],
      [-4.5, `musim`],
    ],
    part: [
      [3.5, `bernama`],
      [3, `area pengunjung petugas serta`],
      [2.5, `ditemukan hingga kejadian korban laut pria sekitar tempat`],
      [
        2,
        `ada aktivitas atas berinisial berisi biasa detik disabilitas ditujukan enam infrastruktur itu izin
        jalur kereta keterangannya langsung layanan lintasan lokasi masyarakat penggunaan peserta rumah
        sebuah sektor senjata seorang tangan video`,
      ],
      [
        1.5,
        `anak berbagai bulan jadwal kata ke lainnya makan mengikuti mengutip menyebutkan nama penyelenggaraan
        potensi produksi proyek ribuan semakin terkini ujar ungkapnya warga yang`,
      ],
      [1, `di kegiatan mengatakan mengusung sangat sebelumnya`],
      [-1, `baru dunia ini resmi untuk`],
      [
        -1.5,
        `bakal berikut cukup diklaim foto konten memutuskan mendapat mereka publik seluruh sepekan tapi
        terdapat ujarnya ya`,
      ],
      [-2, `apa bersama besar kita laga mantu melanjutkan memulai namun pasar penyanyi sebesar sering tulis`],
      [-2.5, `antaranya pemain pernikahan`],
      [-3, `musim`],
    ],
    local: [
      [3.5, `kami`],
      [3, `tempat`],
      [2.5, `dua menggunakan pengunjung petugas rumah semangat`],
      [
        2,
        `berinisial daerah detik disabilitas infrastruktur izin jalan keadaan kejadian kunjungan lintasan
        makan mengutip oleh penggunaan penyelenggaraan sampai tanah tertulis to video`,
      ],
      [
        1.5,
        `acara adalah ditujukan enam kegiatan keterangan lokasi melayani mengatakan pelaksanaan pria produksi
        proyek pun ribuan terkini tersebut tokoh umumnya`,
      ],
      [1, `hari potensi semakin`],
      [-0.5, `desa lima selama`],
      [-1, `dilakukan mendukung menjadi penerbangan saat`],
      [
        -1.5,
        `abu apa com cukup dan darat foto ini kehidupan kita komentar konten koordinasi melaporkan mendekati
        penyanyi penyebaran publik resmi sambil sebagai sepekan tambahan terus`,
      ],
      [
        -2,
        `atas awal belum bisa hal keselamatan konflik laga melalui memang memutuskan mencapai menegaskan
        pasar secara terdapat`,
      ],
      [-2.5, `hasil melanjutkan mengalami musim`],
      [-3, `besar langkah pemain`],
    ],
    home: [
      [5, `level`],
      [4.5, `perdagangan`],
      [3.5, `atau kita mendorong menguat`],
      [3, `apa bukan ini kini negeri poin program`],
      [
        2.5,
        `ada apakah berada data identitas indeks kata korupsi masih masing masyarakat menilai menyiapkan
        minyak pemerintah penerima rupiah saya tidak tukar`,
      ],
      [
        2,
        `antara belakangan beredar berikut dapat dinyatakan diperkirakan grup hal harus juara kan katanya
        kebijakan keluar kenaikan kerja melemah menegaskan menekankan mengatakan mengenai menuturkan
        meringankan pelatih penyaluran perlu pertimbangan peserta pukul putusan sasaran satunya sebanyak
        sektor sini sinyal strategis tarif terbuka terkait uang utama ya`,
      ],
      [
        1.5,
        `administrasi an aspek bahan beli bertujuan buat dibanding dilakukan dipanggil disampaikan distribusi
        diungkapkan efektif energi fase final gagal global guna kaki kalah kegiatan kesempatan khususnya
        konflik latihan makin mana mata melakukan memicu mencapai non online pabrik pekan pelaku pendidikan
        penyidik perkara pernyataan persiapan persyaratan pidana regulasi ribu saja skema skuad subsidi
        surat terlalu tertentu tes total tuan`,
      ],
      [
        1,
        `area bersama dan dinamika dolar geopolitik keterangan menekan nggak pergerakan posisi sekitarnya
        semakin sudah turnamen untuk`,
      ],
      [0.5, `sejumlah`],
      [-0.5, `dalam`],
      [
        -1,
        `barunya berjalan dilanjutkan ditujukan dividen ketegangan keuangan lama mengambil menggelar pemilik
        pendapatan situs`,
      ],
      [
        -1.5,
        `atas awal balik berkelanjutan beroperasi bersih biasa dibagikan didukung dijalankan dijual
        ditawarkan fitur gangguan hingga jelas keamanan kendaraan keterangannya klasemen kondisi laba
        meluncurkan menghadirkan menjadi merasakan merupakan mesin milik model of operasional pameran
        pasangan pembagian pengembangan produk resminya salah sebagai sebelumnya sebuah seharusnya selalu
        semua sepekan setelah tahun tambahnya tanggal warga`,
      ],
      [
        -2,
        `aktivitas anak baru biasanya com datang dibanderol ditemui hanya jam justru keluarganya kembali
        kemungkinan kenyamanan ketika lebih membeli memberikan menciptakan menggunakan orang pajak
        pengalaman perhatian perseroan pihak sebelum seperti tanpa tinggi tumbuh ucap varian versi yaitu`,
      ],
      [-2.5, `asal besar cara harga juta komitmen memang mengusung mobil motor penumpang per seorang`],
      [-3, `bagi miliar perusahaan`],
      [-3.5, `membawa`],
    ],
  },
};
