// Written by bench/nearby-fit.ts.
import type { WordGroups } from "../../../math/word-groups.ts";

export const SUBJECT_WEIGHTS: Record<string, WordGroups> = {
  en: [
    [1.5, `police`],
    [
      1.25,
      `buried crowd investigation news original people produced removed stadium theatre town viral water
        wedding`,
    ],
    [
      1,
      `animals auction culture decades described development discovered dream embassy equipment hours hunt
        large metres miles monitoring museum music night north plant plastic project remarkable research
        room scale scientists single sister site statue stolen tattoos visitors`,
    ],
    [
      0.75,
      `activity advance alive argued authorities ban birthday bottle broke built candidate car ceremony
        chest cinema comedian computer concert copy court crash depicted diamond dress drones drove
        ecosystem erupted exact explosive exposed foreign grey group grown hear held help history hope huge
        human hundreds installed interact invasion island items jewellery lab library local lyrics manner
        marine mayor metal mountain municipal nervous non observed operation organs paper passengers
        permitted person pet pit plate poked popular population press professional reading received reopened
        run safety satellite science search seconds sensational sent shock shuffled small soil sold sound
        species speculation spokesperson spot station step teenager tennis tickets translated trees venue`,
    ],
    [
      0.5,
      `able access accident act adorned adventure advert advertising affected aircraft airport ancient
        ankle appeared application approved archive area arrested arrived ballot bankruptcy bar baseball
        based bathroom bed bedroom bike biologist blue bomb bottom brain breakthrough breeding broadcast
        broader bucket buyers buzz captain career celebrate cell century charred chip church clinch clinical
        colleagues competitors compliance composition compromise conditions congratulate consecutive
        contains contaminated councillor country crack daylight decision decorated delicate den department
        devices devoted dialogue died dignity discovery disorder display distorted documents dog doping
        dramatic drill drug due dump duo dwindling easily eaten ecological efficiency eggs eliminate engine
        ensure event exercise experience experts explain exports extraordinary fairytale fake famous
        fascinating fastest father finished fish fix flowers flown folk foot former found founder free fuel
        funding gems genetic ghost gradually grew habitat hailed heard hidden hollow horns idea immediately
        important incident incredible indie ingredients innocent invented invited involved iron jail jazz
        jewel knock ladder land language legendary licensed lift location log longer lure maintain man
        manifest master material meant merge message met milestone ministry miracle monumental motion mouth
        muscle native nature needing newspaper nicknamed norm notorious nuts oak old oldest outlet overall
        overhead overseeing page paid parish parliamentary pension photographs pilot place playlist playoff
        podium polished pope port posters postseason presence proceedings process program promote prosecutor
        protest psychological pupils queue railway range rapid reach react reconnect record referred region
        regular released resemble residents resigned restore retail ring river road rolling rubber safe
        samples save scary scientific screaming seat security seed sensitive sequel sheep shouting sign
        signal simple situation ski sleep smaller smoke smuggling soccer software solve split spring
        stabbing stage steam store studio stunning support surface surreal surrounding sweat swimming tape
        taught tears terminal theft therapy thrilling tourism trace trail transport travel triggered triple
        trophy trousers unbelievable viable video village visa visit volunteers von vowed waste wearing
        wildlife wooden work world worldwide wrecked youth`,
    ],
    [
      0.25,
      `abandoned abiding absolutely academic accent accurate achieve acres adaptation admire admitted
        adopted adored adult adviser aerial affiliated afterwards agricultural alarm alcohol aligned alike
        alliance alter amassed amateur ambassador anniversary announced annoyed apology appeal approach
        approximately arc arranged array artwork ascent assembly assets assigned assumed assured atmosphere
        attack audio awaiting aware backers background bargain barrel beaming beaten belief beneath berth
        bet billions biodiversity birds birth blow blown blur board bolster book boom booth born borough
        bound boys bracing branch bronze buck building bulk buses cafe campaign capital captured carried
        cash cast catalogue caught ceiling centre chain challenge champagne characterised charter charts
        cheating chemicals cherry chicken childhood children chimes chose cinematic circle circumstances
        citizens city clash classic classroom clause climate clock close closest coast code coffee
        collaboration collapse column com comic committee communication completely complex component
        comprising condemned conduct confusion congressional constraints contractors control convention
        convicted copper corruption costume cottage countless countryside county coup courage crazy create
        crew criminal crucial crumbling cry culminating cult curiosity curtain custody customers damning
        darts dash declared decrease dedicated deeply demographic departure destroyed detained detention
        deter dictator dig dire disagreement disappeared disclosed discuss disgrace dishes dismantling
        dispatched dispute disruption distinctive district disturbing diversity diverted divided division
        documentary dolls door downtown draped drink drive driven dropped drought drunk dubbed ears earth
        economy editor eighth elaborate election electronic emotional empire employees encouraged endangered
        endorsed enormous enthusiasm enthusiastic entitled entrepreneur environment erase essence estate
        estimated ethical everyday evidence evil examine exciting exhausted experimental extinct extra
        fallout fame fans fantastic fare farm farmers fatal fed feed feet festival fierce fight financial
        fire flames flew flexible flight floating floor flourish footage form forthcoming forum foster
        framework fraud freely frequently friends fruit fundraising furniture future gallery gathered gen
        general geopolitical globe glorious goal gold golden goodbye grateful grave greatest grief groceries
        groundbreaking growing growth guard guys gym happened happy harm hat hate hazardous head heal
        helicopter helmet herald hero highway historian hole homeland honour hop hovering humble ice iconic
        icy ideal identified identity immigration immune imprisoned inaugural innings insane instruments
        integrity interior internet interrupted intriguing introduced irritation jam joined journal jump
        kick kilometres knife knit knockout laboratory lads lake larger largest laugh laughter lay layer
        lead leaf learn lecturer legacy legend legislation lessons life light lighter lit literary
        literature logistics low lower lucrative lunchtime lush mad magic maiden maintenance manager
        manipulation mansion manufacturing map marathon margin marvel mass meaning medal media mediated
        medieval meditation memory metropolitan midst militant milk mind mine mini ministerial mirror
        mitigate mob modest monopoly monster motivated mount mugs muted mystery name neighbourhood nerves
        nest newsletter nice niche nightclubs nightmare nonetheless northern notes nurse obscure occupied
        occurred offended oil ongoing opted order organisation outcome output outs outset outsider overseas
        overturn overwhelming owned owner painter painting pale palm palpable panel pants paradox parents
        park parliament part partially participation partner passion patch patrol payments peace peel
        pending peninsula perch personnel phenomenon philosophy phone photo piano pig pigeon pine pint
        pioneer pipes pitch plagued plane planet pleasant pleased polls pool poorer portion posed potential
        practise predators pregnant preliminary premises preserve president presidential prevent pride
        primarily print prior prison privilege professor prohibited promised prop prospect proud proven
        proximity public pump quarter quit rack radio rail rainfall raised random rapper rare raw readers
        ready realistic reassuring rebuild recognise recognition recognize recounted recover recreate
        redevelopment reel refuge regain regardless regret rehearsal relatively relish relocated remedy
        reminiscent remote renowned rental repair replied required resilience retrospective revelation
        reverse revival reward ridiculous riot ritual roaring robot rock roof ropes rotation roughly rubbed
        rundown rural sacrifice sad sales sand sat satisfied scan scent scholar scored scorer screw
        sculpture sell senate sentence serious session share shell shelves ship shirt shook shooting shown
        shrink siblings sick sight significant silent silk silly silver similar simultaneously sincere
        singing sink sky slam slide slump smashed smell snake snatched snow soaring solar solution son sort
        soul soundtrack source speak special specialist specific spectrum spilling spoke spokesman sponsors
        sport spray sprinter square staggering stand staring statement status steal steel stem stiff
        stinging stir stood stoppage storage story stranded strange streak strict striker stripes stroke
        student study stuffed sub submissions subsidies success suck sued sugar suit suitable summit
        summoned superb superstar supplement surge surgery survivor swearing symbol system tale talent tall
        tank task tax taxi tea team tech technique technology teens telephone tens tension territory
        terrorist test thick threat thrive throw thumping tie tiny toe toilet tongue tools toppled total
        tower track traffic tragedy treasure treatment trial tribunal trim trio triumph trouble truly type
        typically unacceptable uncle uncomfortable unemployment unique unlikely unlock unusual unveiled
        upper upstairs useful usual various verge version vessels viewers violation violence visible visual
        vital warmth warrant warriors watch wave wealthy weave website weekly wet whip wider wing wireless
        wise wobble woman workplace wound writing wrong wrongdoing yield young youngest youngsters`,
    ],
    [
      -0.25,
      `abolishing abruptly absence absorb abstract absurd abundance accept accordingly ace acknowledged
        acquired action add additional administration adolescent advisory advocacy advocate affairs affirmed
        aftermath agency agenda agreed aim albeit alien allowed alongside altogether amazing amended
        amplified analysis analysts anchor annex anonymous answer anthem anti anticipated anxiety anxious
        apologise applauded arguably argument army art article aside assault assertion assistant assumption
        attached audition authoritarian automatically awful awkward backed backlash backstage bad baffling
        bag baked balance ballet bang barn basement bassist bat bearded behalf behave behaviour belt bench
        bestselling betrayed biggest bill billionaire binding bite blank blast blazing blend blessed bloc
        blockbuster blond boasts bones bonus boos boost border boring boundaries bowler boycott boyfriend
        brave breathing brief brother bruising brush brutal budget buildup bullying burning business bust
        bustling buy cable cake call canals cap capacity capitalise care catch category cathedral caused
        ceasefire center chair chairman champion chance chanting chaotic characteristics charge charismatic
        cheap check cheek chef chemistry chief child chocolate chunk circuit citizenship civil clarify class
        classified cleaner clearer click cliffs clip closer closure clutch coat collar collection colour
        columnist combination comeback comment commitment common community compared comparison compete
        compounded conceived confined connection consent considered consolation consolidating conspiracy
        consultation consumers consumption contemplating context contract contrast controversial convinced
        coordinator cope core correct cosy count counter coverage cow crackdown craft creation creative
        crime crisis crisp criticised cross crunch crush current curry curve cut cynical daily damp dare
        dark dear debut deemed deepen default defensive deficit definitely del deliberately delivery
        demolition demonstrated deprived depth deputy derived description despair destruction details
        devastating dial different difficult diplomatic disability disadvantaged disagree disappointed
        disastrous discipline disco discount disposal disrespect distant dividends divorce doctor dollars
        dome draft drag draining drawn drifted dry dust dynamic ease easy eccentric echoed eclipse economic
        economist edition ego electric eligible email embarrassing embodied emerged emergency emissions
        emphasis emulate encounter end endless enforcement ensemble entered entertainment entire entry
        episode equaliser equally era error essay eternal evacuated evaluate evening evoked evolution
        evolved example exceed except excess exchange excluded excuse executive exile expensive explanation
        extended extent external extremely fabric fabulous factions facto faded fair faltered family fantasy
        fast faster fate fatigue fault favour fear federal feel fees fell fellow fence fever filed film
        filter final find fireworks firm fit flag flank flash flat flattering fled fleet flesh flip flooding
        flow focus fold followed football forever forget formal fragments freed freedom fringe frontman
        fucking fuelled fulfil fumble fun function funny furious fuss gadget gas gender generous genius
        genre gift girlfriend glamorous glimpse glossy gloves government grace grade graffiti grandfather
        grandmother grandparents granted grassroots greater grid grim grin guest guide guilt guns gut halt
        hammering hamstring hand handle hanging happily harbour hard harmony haul haunted header
        headquarters heaped heavier heavily heavy heavyweight heightened hello helm high higher highlight
        hilarious hip hired homeless horrible horrified horror horse hostages hotel house hub humanitarian
        hung hurt husband hype ideological ignore ill illustrated imagine immersive impact implemented
        implying inappropriate incentives income independent index indicated individual indulgent inequality
        inflation inflicted influential infrastructure inject injured inner insecurity insiders insisted
        inspection inspired instinct insult intense intensified intention interest interference interim
        internal interpreted intervene intimate introduction invaded investors job joy jumper jury justify
        key kids killed kinds kitchen lack lashed lasted latter launched lavish lawyer lazy leaked leaning
        leap led left lengthy letter letting levy liability lies lifetime likened limped line lineup
        lingering listen litter loaded loan lobby lock logic longtime looming loser loss loud love lover
        loyalty lucky lunch maker male manifesto marches marriage married mask match mates matter maximum
        meals meat medical melting men mention mercy merely merit messy meticulously mid midnight migrants
        million mills minimum minutes mission mistake mix mock momentum money morning mother motorcycle
        mould multi multiple murder mushrooms mutual naive nasty neat necessarily necessary neglect
        negotiations neutral nod nonsense nose noticed novel novelist nowhere number objects obsessed
        obstacles occupation offset offside opportunity opposed optimistic orchestrated ousted outfits
        outing outrage overlooked overly overnight overshadowed oversight owing pace pan pandemic particular
        partnership path patients paved pay peers pepper percentage perception perpetual physical pie piece
        pile pink pipeline pivotal players pleaded pleasure pledged plug pocket poem point pointless poised
        politicians pop populist postponed potatoes practice precedent precious prefer prejudice premature
        premium presumably pretend prime principles prioritise pristine private procedures profile
        proliferation proof propaganda propelled property proportion prose prosperity protagonist provision
        published punishment purchase pure purpose pursue pursuit push quality quickly quieter quoted race
        rage ramp rate rattled rave reaction realize rebel rebound recalls reckoning recommended recycled
        red refined reflect refreshing register reign reimagined rein reinforced reinvention relationship
        relaxed relegation reliant rely reported request resentment residential resort response restaurant
        restrictions restructuring resurgence reunited revolution revolutionary richest riders rightwing
        ripple risen rival rivalry roast romance roots rose round route row rules ruthless saga salt sauce
        scenario scepticism scheduled scholarship school scope scramble sea seal seamlessly seaside section
        seemingly selection self semi senior sensible sentiment sequence servant served service set
        settlement severe sexy shades shadow shame shape shareholders sharply shattered shift shiny shit
        short shortage shortlist shot show shower shrugged shy sidelines simulation singer sitcom sixth size
        skip slashed slightly slim slot smart smooth sober socks solidarity solo space span spare sparkling
        spectacle spell spiralling spirit spoken squeeze stability stable stacked stalled stamp standards
        standout staple start starter startling starving statistics steep stereotypes stint stone storm
        strength strengthen stress stride string strong stronger stuck stumble stump stylish submitted
        subscribers substantial subtle successor sue sunshine superhero supermarket supply supposed surgeon
        survey sway sweet swept switch sympathy table tactical tailored takeover tariffs teacher teaching
        technical temperatures tempo temporary tender tense tenure theatrical theory thinktank thoughts
        thrashing threshold tick tide times tin tired titans title toast tolerance toll tone tonnes touch
        tougher tournament trajectory transfer transparency trays trend tricky troops tropes true trust
        truth tube tucked tune tunnel turnaround unable unbeaten uncertain undergo underlined underlying
        undoubtedly unfolding unfortunate unified universe unnecessary unpopular unprecedented unravelling
        upgrade ups upside urban urgency urgent ushered utterly valid venture verbal view vintage violent
        volatile volley volume voluntary vulnerable wage wander war weaken weapons web weighed weight
        welcome western whispered whistle widespread willingness wisdom withdrawn wonder wood woodland
        workforce worn worried worsening worst worth worthy wrestled written wrote`,
    ],
    [
      -0.5,
      `accommodation accomplished account activists actress addiction advice agreement album ambition
        ambitious annual apart appointed asylum attempt attend attention attitude attorney autumn award ball
        ballad bank barely basis bath battery beautiful beer beloved benefit bid bigger blew blitz bounce
        box breeze brilliance brilliant bubble cancelled card case chancellor chic choose clear coach
        cocktail cold comedy command commuters compelling complaints complicated concentration concept
        confront conservative consistently contest contradictions cool council couple course credit cricket
        cruise dancers dangerous daughter dazzling debate defeat defending defined deflected delicious
        demons denial deportation derby deserves designed desire desperate determined difficulties direction
        disarm displaced dissent distribution doubt draw drummer eager eastern edge education elegant
        emphasised employment empty energy essential excellent exhibition expected failed failure faith
        famine filled flavour flaws food franchise fresh front fundamental game garden gentle gig girl
        global goalkeeper goods great ground guess hair handsome healthy heart heels hell heroin hints
        holiday horrific immense imperial impressive inclusion increasingly industry inevitable instance
        instantly intellectual intercepted intimidation judicial justice keen keeping kiss knee landlords
        leadership league leave level lifestyle limited linked live longest luxury magazine makeup market
        measures mega mess metro middle mild minimal mode modern move movie narrative nominated nominee
        notable offence offensive open opera orchestra organic organization outdoor outstanding packed pads
        parade party patriots perfect performance period perspective play podcast poor portrait pounds
        poverty power praised pre predecessor predicted prevail privacy prompted pronounced proposed proved
        punch quantities quartet question recurring referee rejected relay relief renewed retreat revealed
        rhetoric rice right roundup routine ruins rumours scandal scared secret secretary sector seekers
        seeking settle sex shake sharp showcase shut slipped slower snack snap social soft solid songwriter
        sorry spectators speech spend spin star stark stock stop straw stream structure stunt style
        subsequent succeed sufficient sunny surely surpassed surprise surrender suspension takeaway target
        teammate terrace terrifying theme thread throat top touchdown tough toxic trade trademark tragic
        treated tropical ultimately uncertainty understood unexpected union universal upcoming victory vocal
        voice vote voters warm warned weak weather weird white wickets win wine winger winter witness women
        won words yellow zero zone`,
    ],
    [
      -0.75,
      `alleged alternative big blame bout brand briefly brokered carpet change channel charm clothes
        commission conclusion conference corner critical decent defence dismissed eve expand extension
        factor familiar forecast fortune genuine giant guarantee hold hostility hurdles improve insurance
        issues missed moral narrow options penalty pick policy political price problem reform reminder
        replaced rush skills strategy streets stroll struggling substitute swiftly term thriller tight
        transaction trip value virtue wide worse younger`,
    ],
    [
      -1,
      `aid assessment bit choice confidence drama fashion gap golf hot imposed injury opinion post
        resistance review rise romantic season series squad stick strike summer`,
    ],
    [-1.25, `deal position role`],
  ],
  id: [
    [1.75, `nama`],
    [1.5, `laut`],
    [1.25, `bakar budaya detik hasil hewan konservasi lokasi museum penelitian proses video viral`],
    [
      1,
      `daun ditutup hutan kisah kursi lahan lansia limbah menit meter operasi pariwisata patung perkara
        perusahaan sederhana sekira seni seniman status taman terbang unggahan`,
    ],
    [
      0.75,
      `adil air akun alias ancaman angkutan area asisten bahasa bangga beristirahat berjalan berkembang
        berlari bukti burung denda disabilitas dua evakuasi fenomena goreng ilmiah inklusif inovasi karya
        kawah kelompok kemampuan kerusakan keselamatan khas listrik malam media membuatnya menandai mendaki
        mendengar menghentikan menguasai menyantap menyita miliar milik militer negara nomor nyata
        penampakan pengawasan pengunjung permintaan pertunjukan pesan pesawat pintar polisi pria protokol
        pulang pupuk restoran rumah rutin sejarah siaga simbol situs sosial staf tambang tanaman telat
        tenaga tepatnya terbatas unik yuan`,
    ],
    [
      0.5,
      `adegan akal aksi angin antrean aparat api aroma arsitektur asap asuhan atlet band barang basket
        belah berasal berdiri berita berjumpa berpose berpura bersangkutan bersembunyi bertajuk bertemu
        bilang bulu cair cerita cuplikan dada dedikasi demo detikcom dibatalkan digerebek dijerat dikenal
        dilansir diplomatik ditemui ditimbun duduk dunia ekor fantastis fleksibilitas gagal gambaran
        gebrakan global gratifikasi gula haji hakim harta heboh hektare hidangan imbas inspiratif isak isu
        jatuh kaki kaldera kancah kapten karang keajaiban kecelakaan keinginannya kelabu kelapa kelestarian
        kemarau kematian kerja ketat khawatir konektivitas konfigurasi kopi korupsi kota kronologi kuda laki
        langit lantaran laporan latar ledakan legendaris lembaga lingkungan lokal lonjakan makhluk mandiri
        manis massal materi melambangkan melanggar melimpah melintasi melompat memakan memantapkan membaca
        mempromosikan menaikkan menanamkan menandatangani menembakkan menempuh menemukan mengalahkan
        mengejutkan menggali mengirim mengisi mengumpulkan mengurangi mengusir meniru menitipkan menjajaki
        mental menuliskan menyala menyandang merujuk mil miliarder mimpi mobil musisi nada nasional nuklir
        nyaman obat orang otak otomatis palsu pandemi panggilan panggung panik pantai parkir pasien pegawai
        pejabat pelaku pemerintah penegakan penerbangan pengembangan penjara penularan perawatan
        perbincangan pesanan pesisir pesta pinggir pohon ponsel pra pribadi protes publik ramah ranjau
        regional rekaman rekening relasi remaja rencana repot ritual royalti rumit rupiah rute sah samping
        satunya seekor sembilan senior sepenuhnya serbaguna set setahun seumur siang sistem situ solar studi
        subur tanah tangan tempuh tentara terdakwa terima ternak tertinggi terumbu tetangga time tolong ton
        tradisional truk tumpuan turis turun urusan virus vulkanik wajar wanita warga wisatawan`,
    ],
    [
      0.25,
      `abad abu adaptasi adat administrasi adu ajang aksesibilitas aksesoris aktif aktivis akurasi alat
        alih aliran alokasi alumni amal amar ambisius and aneh anjlok anyar arah armada arsip arti artikel
        asam asli awak ayo bahan baju bakti balistik balutan bandara bangkit belajar belakangnya bendera
        beragam berani beras berbalik berbeda berkala berkat berkumpul berlomba bermain bermasalah bernilai
        berpikir bersalah berseberangan berselancar bersih bersyukur bertekad berusia besutan bibit bidang
        bilateral binatang bom botol bulanan bungkus bunyi buruan cahaya campuran candi car celana cenderung
        cerdas chat chip citra cokelat condong daerah daging damai dampak darat darurat dataran daur defisit
        degradasi demokrasi depannya dewasa dianggap dibekali diblokir dibuang digadang diganti digelar
        dihimpun diiringi dikelola dikeluarkan dikembalikan dikirim dikonfirmasi dilansirdetik dimasak
        dinantikan dinding dingin dinikmati diolah diperbolehkan dipresentasikan dirancang disapa diskusi
        distrik ditandatangani ditempel diterbitkan ditonton diusut dokumen duet dugaan duit eksploitasi
        ekspor ekspresi ekspresif eksternal ekstrem electric enak erupsi euro evaluasi event evolusi faktor
        filosofis finis fisik fleksibel fokus for forum frame frekuensi fungsi gaduh gaib garam gedung
        geliat gemilang genap gencar generasi gerakan grafis gram guide gurih guru habis hak haru harum
        hektar hiburan hidup historis hitungan hotel ikatan iklan iklim induk infeksi inflasi inovatif
        insentif inspirasi instan instansi integritas intensif interaktif internasional investigasi iphone
        istilah istimewa izin jalur jam jamaah jantung jeda jejak jemaah jendela jersey jip juara judi juru
        kaca kaget kakak kalangan kampung kampus kandang karbon karib kasta kasual kawasan keamanan
        kebiasaan kedaulatan keempat kejar kejutan kekurangan keliling kelola kemarin kemas kembalikan
        kembalinya kempes kendaraan keprihatinan keputusan keras kereta kering kesehatan kesepahaman khusus
        kilau kilogram kilometer klasik klinik klub koin koleksi kolektif kombinasi komputer komunitas konon
        konsentrasi konsep kontra kontras konvensional korban korporasi kosong kotoran kreatif kritis
        krusial kuburan kuliner kuno kurikulum kurungan label lagu lahir lakukan lapisan leluhur lembar
        lembut lesu liar liburan lingkar lisensi logam logo lolos luas lucu lulusan maaf macet mahasiswa
        makan manajemen mancanegara mandi mantan manual manusia market maskapai massa masuk masukan
        masyarakat material maunya medan medis meja melampaui melewati memanfaatkan memangkas memasuki
        membangun membawa membayar membela membentang membobol memboyong membuka memecah memetik memicu
        memperkaya memperketat memperluas mempermudah menaklukkan menanggung menatap mencetak mencoba
        mencuci mencuri mendalam menderita menemani menenangkan menengah menentang menerima menetapkan
        mengabadikan mengaku mengalami mengambil mengampuni menganalisis mengantongi mengawali mengerikan
        menggemaskan mengharuskan menginap mengindikasikan mengisyaratkan mengklaim menguras menimbulkan
        menimbun menimpa meninggalkan menjadikan menjaga menjangkau menjelang menolak menonjol menuduh
        menutup menyelam menyimpan menyiratkan meredam meroket mestinya metode migas mikro mini minimnya
        minyak misi misterius mitos monitor mulia muntah murni musik mutiara nampaknya naskah negeri nelayan
        net nggak ngomong nol nominal nota nyawa oil operator otoritas otot pabrik pagi pakar paku palm
        panas panduan panel panen pangsa papan parah paruh pasir pasokan pelantikan pelantun pelatih
        pemufakatan penalti pengabdian pengelolaan pengujian penjelasan penuh penumpang penyanyi
        penyelidikan perang perangkat perempatfinal pergi perintah perkiraan permukaan pers personel
        pertanian pesona pidana poin pola polemik populasi potensi potensial potongan primer privasi
        produsen profesional profesor progresif proyek pudar pungli pusing putaran putri radius ragu rajin
        rambut rapi rapuh raya regulasi rekan relaksasi remeh resmi ribu riset riwayat roda rotasi rpm ruang
        rudal rupa sampah sanksi santer saraf sarung satelit satwa sebelah seharga sejenis sekian sekolah
        sekutu seluas sembari sempurna sengketa senilai sepak sepasang sepeda sepele sepuluh serangkaian
        serial sesak setelahnya setir sewa signifikan silam silaturahmi silinder simbolik singgah singkat
        singkong siswa skala skuad sopir startup stasiun stres suara subsidi suci sudut sumbu sungai sungguh
        survei susah syarat tabur tahap tali tangkis tari tebing tegaskan teguh telepon telur teman tembakan
        tempur temurun tendangan tepi terbungkam tercantum tercemar terdeteksi terjebak terkait terkejut
        terkendali terletak terlibat terobosan teror tersangka tersedia tersembunyi tersendiri tes tim
        timbul tinggal toko tol tolak tonggak total tradisi transmisi transparan tulis tumbang tunai
        tunggakan tunggangan tur ucapan udara unsur upah uranium utuh validasi vokal voli volume vonis
        warganet weekend wisata zona`,
    ],
    [
      -0.25,
      `adaptif adik agenda agensi ahli akad aksesori akuntabel amanah ambisi amplitude anggun angka anonim
        antarmuka anti antisipatif antusiasme apik asing aspek asri astrologi awet ayat bagus bahaya bak
        baku ban basah batik batin bayi bebas belas beli bensin benturan berat berbasis bergantung bergengsi
        bergulir berhak berkeadilan berlaku berlebih bermartabat berpartisipasi berpengalaman berpihak
        bersifat bersinar bersinergi biaya big bikin bingkai bingung bintang bising body boks bola bolak
        brand brokat budget buku buruk cabang cadangan cantik celah cepat cerah cincin coin compada contoh
        cuaca cukai curang dahsyat dalang darah daring darinya data daya deh dekorasi delapan demam dendam
        dengannya deretan desa desain detail diabetes diagnosis dianjurkan dibandingkan dicanangkan dicecar
        didistribusikan didominasi diet digitalisasi dikendalikan diklasifikasikan dilarang dipadukan
        dipecat dipercaya diperuntukkan disalurkan disesuaikan ditawarkan ditempatkan ditindaklanjuti
        diyakini dokter dollar domestik domisili duel edukasi edukatif efek efektivitas efisien ekspansi
        ekspektasi elegan elektrifikasi emiten emosi entitas estetis fesyen film fitur fluktuasi formal
        format formulir fungsional gampang ganda gara gaya gelap gelombang genggaman gigi gini gitu gizi
        glamor gol guguran harga harmonis hebat high hits hunian huruf ibunda ideal identik ikhlas imbang
        impor inci indikator informal informasiprakiraan institusional instruksi inti item jangka jarang jas
        jatah jawabannya jenama jok jurnalis kabul kacamata kadar kado kajian kanal kandidat kanker kans
        kapasitas karakteristik kas kategori kebaya keberkahan kebutuhan kecewa kegempaan kelas kelembapan
        keluarga keluarkan kemandirian kemiskinan kenaikan kendala kepatuhan kepemimpinan kesan keseharian
        kesejahteraan kesibukan keterampilan keterangan keterlambatan ketersediaan ketiga keunggulan kian
        kiper kiprah kit klaimlinkpendaftaran kliennya kolaborasi komentar komisaris komitmen kompleks
        komposisi kondangan konferensi konflik konsisten konsistensi konsolidasi konteks kontrak kontributor
        kontrol kotak kreator kriteria kritik kronis kru kuartal kuat kurun larut layar ledak lembah lengkap
        lereng lidah lini lintang lithium load logistik loyalitas lubang luka lunak magnet makam maksudnya
        manajer manapun manfaat mantu manufaktur mapan maraknya maritim masif masjid masker mata match
        mediasi melakoni melampirkan melangkah meliputi memahami memancarkan memanjakan memantau membahas
        membantah membantu membenarkan membidik membimbing memegang memerdekakan memilih memiliki
        meminimalkan mempercepat memperlambat mempertimbangkan memuat menangkap menantang menargetkan
        menarik menaungi menawarkan mencakup mencegat mencerminkan menciptakan mencuat mendefinisikan
        mendongkrak menentukan mengabaikan mengadopsi mengajukan mengakomodasi mengakomodir mengarungi
        mengedepankan mengeklaim mengeluhkan mengemudi mengerahkan mengesahkan mengganggu menggiurkan
        menggoda menggugah menghalangi menghancurkan mengincar mengisahkan mengomentari mengontrol
        mengorbankan mengusung menindaklanjuti menjajal menjauh menopang menorehkan menu menumbuhkan
        menuntaskan menyamar menyebabkan menyelesaikan menyerap menyerukan menyisihkan menyuguhkan
        menyumbang menyusul merakit meramaikan mereda merekrut meresahkan merespon meriah merombak merosot
        mesin minimal minimalis misteri mitra modal mode model modis motivasi muda multi multifungsi murid
        musim musuh mutu nan nanya nasabah natural naungan negatif netral nih novel nuansa nutrisi objek
        oksigen online operasional optimal optimalisasi organisasi original ornamen outfit padan paket pas
        pasangan pasok pastel patut payung pedoman pelabuhan pelamar pemakaman pembenahan pemberian
        pemerasan pemeringkatan pemulihan penambangan penasaran pengajian pengangguran pengaruh pengecekan
        pengendara penggemar pengin pengungsi penilaian penindakan penjajahan penonton pensiun peradaban
        peran peranan perayaan perbankan percakapan perdagangan perdebatan perekonomian perlindungan
        permanen perombakan persiapan pertandingan perwira pesat petualangan pijar pinggang planet platform
        podcast podium politikus popularitas porsi positif poster praktik prasarana prinsip prioritas
        produktif produktivitas profesi program progres properti protein proteksi provider psikologi puasa
        pusara putra radio rakyat ramai range rangkaian rantai rating ratusan realisasi rebound rehat
        rekrutmen relatif relawan relevan rentan rentang reputasi resiprokal resistance resolusi respons
        retorika revisi rezim risiko ritel rival romantis rutinitas sakral salah sambangi sanggup santai
        sarana saudara sayap seat sebulan sedih seismograf sejatinya sejuk sekedar selebritas selepas selfie
        semburan sempadan senada senang senjata sensitif sentimen sepakbola sepekan seri seringkali sesi
        sesuai setia setimnya sholat siaran sidang sikap silahkan sinergi sinyal siraman skema skor
        smartphone solid solusi spesialis spill stagnan standard starter stimulus stok storage strategi
        stroke stunting stylish suasana sukses sulung suntik suporter surat swasembada tabungan takkan
        talenta tanda tangga tangguh tangki tantangan tarik tata tawa teknik telak televisi terapkan teratas
        terekam terlanda tersebar tersingkir tiang tidur tiket timnya tindakan tipis titik tokoh tombol
        topik tragedi transfer transparansi trauma triliun tuan tuduhan tuh tujuan tulus udah ulama ulang
        umat undang unduh unit unjuk upacara update usulan utama utang varian verifikasi view warning wasit
        wawancara wawasan website yoga yoy zaman`,
    ],
    [
      -0.5,
      `acara adem advokat afiliasi akhirat akselerasi aktor aktris akurat ala alasan anggaran anggota
        antisipasi antusias apapun artis arus asmara ayah balap banget bangsa bara bareng batu benang
        bengkel berharap berkelanjutan bersaing bersumpah bertanggung bertarung bunga bursa calon cedera
        cocok daftar dana derajat destinasi diimbau dinamika dirangkum dirilis ditinjau dividen doa dolar
        emas fans fasilitas favorit final fondasi foto gabungan gak gas gimana glass gratis hadiah hambatan
        hoaks hulu ibadah ide implementasi insan institusi internet investasi investor jarak jaringan
        jenjang jernih kabar kalender kalimat karakter kayak kegiatan kemenangan kencang kiri komoditas
        kompetensi kompetitif kontak koperasi kualitas kunci kurs lahar legalitas level lontaran lugas lutut
        melanjutkan memaksa mempengaruhi memperkuat memperpanjang menambah mencari mendadak mendampingi
        mendukung menelan menerbitkan mengajak mengantar mengapresiasi mengatasi mengenakan menghadapi
        menikah menilai meningkatkan meninjau menjalin menjamin menyadari meraih merasakan mewah mewujudkan
        modern motor mulus narasi nasib negosiasi nikel non normal obrolan optimistis pabrikan pahlawan
        pangan papar pelanggan peluang penampilan pendapatan pendekatan pengamatan penguatan penurunan
        penyalahgunaan performa perhiasan peringatan perintangan perjuangan personal pertamanya pertengahan
        perubahan petir pinjaman politik populer portofolio posisi pratama prospek puas puncak realistis
        referensi refleksi rekomendasi road sambungnya sasaran sawah seiring sektor selaras selengkapnya
        selesai semangat sembako senantiasa sendi seragam silakan situasi skenario sorotan strategis striker
        sulit support swasta tambahan tampil taruhan tayang teknis tekstil terbaru terintegrasi terkemuka
        tipe tips transaksi transformasi tujuh tukar tulang tunggu upaya wadah warung waspada year ziarah`,
    ],
    [
      -0.75,
      `aspirasi assist asuransi baik berinteraksi berkendara biar com debut distribusi game hadir hamil
        intensitas irigasi kebijakan kepribadian kinerja klikdi konten kripto kuota laba lancar link melemah
        memenangkan mengendap netizen nilai nonton pacaran padat pasar pekan pemilu pernikahan pita
        prakiraan premium pungkasnya putih rangka rokok saksi sih stabil suami tertib top volatilitas wajah
        wajib`,
    ],
    [-1, `bisnis cinta diprediksi industri partai potret sisi`],
    [-1.25, `digital drama saham sinetron zodiak`],
    [-2, `episode`],
  ],
  de: [
    [2, `forscher`],
    [1, `hacker hand körper menschliche projekt`],
    [
      0.75,
      `entdeckt entfernt erde erfolgreich flüchtlinge gebäude geschichte kilometer leben natur ort straßen
        tiere vermutlich vögel wissenschafter`,
    ],
    [
      0.5,
      `aktion all alten arabischen bauen behandelt botschaft bringen britische buch chinesische computer
        dollar eindeutig einfach energie entwickelt erfüllt erlaubt erstmals experimenten experten fest
        finden fischer flughafen fläche form fuß gehört gemeinden genau genehmigung george geschrieben
        gestellt grad heutigen hielt historischen internationalen jahrhundert jahrzehnten johann jährige
        keineswegs kinder kommentare kontakt kopf künftig künstler künstliche lebende licht links massiv
        material medien medienberichten menge männer neustadt niederösterreich not nutzt paris peking
        phänomen platz potenzial referendum regierungschef roboter rückkehr schadenersatz schließlich seite
        selten signal sogenannten sonne staatsanwaltschaft stammt steiermark studie stunden süden teilnehmer
        tour traditionell university verbesserte verbindung verfahren verhalten wand zeitpunkt zeitung
        zentimeter zentrum ziel zuge äußerst übermittelt`,
    ],
    [
      0.25,
      `absehbar abstimmung absurd adressen aggressive air aktiviert allgemein alternative amt angaben
        angekommen angela angestellte angst ankunft ankündigung anpassen arbeit arbeitsplätze argumentiert
        arm arzt athen aufbauen aufgerufen aufgestellt aufklärung auflage aufnahme aufregung aufsehen
        auftauchen august ausbau ausgabe ausgegangen ausgesprochen ausscheiden aussendung ausstellung
        australien autobahn autos bahn barack barbara basiert basis beamte bedrohung befinden befänden
        behandlung beitrag beliebt benötigt beobachten berlin beschäftigt besitzer besonderen besucht
        beteiligt betrieb bevor bevölkerung bewahren bewältigen bezirk bezogen bild blick brach brachte
        brasiliens breit brief briten bruder bundesheer bürgermeister büro cameron chance charakter china
        code comeback darstellung dauern dauert denken derartige desto deuten dichter diesbezüglich
        diesjährigen donald drastisch drehen drohen dunkel durchgang durchgeführt ehre eingebracht
        eingeschränkt eingesetzt einrichtungen einst einzige eis eltern empfangen enden englischen
        entdeckung enthalten entlang entschieden entschuldigte entstanden entstehen entsteht entwickeln
        erfahrung erfasst erfolgt erhoben erhofft erinnert erinnerung erkenntnis erklärte erklärung
        erstaunlich erwachsenen etliche europa existenz extrem fachblatt fahrzeuge fanden fast feedback feld
        fern fertig festgehalten festgenommen feuer finale finanz flucht flugzeug forschung foto fraktion
        frei freiwillig fremd freute frieden frühere gas gastgeber gebiet gebildet geblieben gedanken
        gefallen gefunden gefängnis gefühl gegenstand gegenzug gegner gegründet gehandelt geholfen gekauft
        gekommen gelegenheit gelegt gelingt gelände gelöst gemeinschaft gemeldet genannt genommen geprüft
        gericht gerüchte gesammelt gesamten geschickt geschlagen geschätzt geschützt gesehen gesicht gesorgt
        gesperrt gespielt gestanden gesundheit getestet gewalt gewährleistet gezahlt gezeigt glücklich gold
        graz grenze grenzkontrollen griechischen größten guardian halle haltung handel hauptstadt
        hauptsächlich heftig helfen herausforderungen hermann herrscht hieß hilfe hintergrund hoffen
        hollande holte hotel hundert hören idee informationen informiert initiative innenministerium inneren
        insbesondere inseln insgesamt institut irgendeinen italien italienischen jahrelang jan japan jeweils
        jugendlichen jörg kaiser kamen kassierte keinerlei kennen kennt kirche klage klassiker klimawandel
        klugen kollektiven kommunikation konfrontiert kongress kunst kurt kämpft kärnten könne
        landwirtschaft langsam laufen lebt leisten leiter lernen linie locker london luft maschinen max
        medizinischen meldete merkel meter mission mitarbeiter mitglied mithilfe mittlerweile mitunter moral
        musik mädchen möglicherweise nachmittag nachrichten nacht nahe namen nationale netzwerk new norden
        norwegen nummer nötig offenbar ohr opfer organisiert osten parlamentarischen passiert pause personen
        philipp plötzlich polizei posten praktisch premierminister professionelle prozess präsentieren
        präsentiert präsident präzise publikum pölten rahmen raum rechtspopulistische rede regierung reichen
        rein reise rennen reporter retten rief risiken rom ruhe russischen russland rücktritt sammelt
        schaden schaffen scheinen scheiterte schengen schicken schlagzeilen schlimmsten schloss schlug
        schreiben schritt schuld schweizer schön sehen sekunden sender sensor show sitzt slowenischen sobald
        software sogar somit sorgen soziale spannender sportlich springen spur späten staatschef stadt
        standort stattdessen stecken steirischen stellen stellung stephan stimmung stolz strecke streit
        strikt stuttgart stück syrer szene sämtliche taten tatsächlich tausende team test the tief times
        tiroler titel tolle ton tot traum treffen trotz turnier täglich umfassend umgebung ungarische ungarn
        ungefähr ungewöhnlich universität unterdessen untergebracht unterkünfte unterscheiden unterschied
        untersucht unterwegs unterzeichnet ursprünglich veranstaltung verbessern verbreitung verdacht
        verkauft verkündet verlassen verloren verlängern versorgung versteckt versteht verstorbenen
        verstoßen versucht verteilt vertrag verwaltung verwandelt verwendet vielmehr volk vollständig voran
        vorarlberg vorher vorlage vorliegenden vorne wahr warten wasser wechselt weise weiterreisen
        weitgehend weiß weltweit werfen woche wonach wort wunder wusste york zahlung zeichen zeigen
        zerstören zerstört zitiert zog zufall zwecke zweifel zählt ägypten ähnlich ära ärger äußerungen öbb
        öffnen örtlichen überall übertragen überwacht`,
    ],
    [
      -0.25,
      `abbau ablehnung abschaffung abschluss absolut achtelfinale afrika agentur aktuellen alltag amazon
        ambitionen amtszeit andererseits andreas anfang angebot angesichts angriff anschließend anspruch
        anstieg antrag anwendung anzahl app apps april arbeitnehmer arbeitslosigkeit arbeitsmarkt
        argentinien armee artikel aufgabe aufgenommen aufgrund aufsteiger auftakt ausbildung ausgeben
        ausgehen aussagen ausschließlich austria auswahl auswirkungen auto außenminister außerhalb baut
        bayern bedenken bedeutet bedingungen beendet befürchten befürworter beginn begriff begründet
        beispielsweise belastung belgien bellen bemüht bemühungen benötigen beraten berücksichtigen
        beschlossen beschlüsse bessere beste bestehen besteht bestellungen bestimmten beteiligung betonte
        betrachtet betragen betreiber betreut betriebssystem betroffen beträgt bewerb bezeichnet beziehungen
        beziehungsweise bietet bildung blatt branche brauchen braucht bremen brüssel budget bundesliga
        center christian club damen daraufhin dauerhaft demnach demokratischen dennoch deutschen dezember
        dienen dimension diskussion diskutiert display diverse dokumentationen doppelt dortigen droht drängt
        duell ebene ebenfalls echten ehemalige eher eigenem eigentlich eindruck einerseits einfluss
        eingeführt eingestuft eingriffe einheiten einigermaßen einladung einnahmen einreise einsamkeit
        einschränkungen einschätzung eintrag elfmeter empfehlungen england entsprechende enttäuscht
        enttäuschung entwurf ergebnis erlauben ermöglichen ersatz erstellen erweitert erzielen erzielte euro
        ewige exklusive externe ezb fairen faktor fall fans favorit februar fehlen fehlt fiel
        finanzministerium fix florian flüchtlingslager fokus folge folgenden folgt fordert forderungen fort
        fpö frage frank frankfurt französische freien freude freundlich frist funktion funktionieren fußball
        fällt führen game garantie gearbeitet geben gebracht gedacht geeinigt gefährdet geführt gegeben gehe
        geltenden gemeint generation generell geplant gerecht gerne geschlossen geschäftsführer gesetz
        gesetzt gespräch gestartet gestiegen gesunken getroffen gewerkschaften gewonnen geändert geöffnet
        gilt gipfel glaube gleichzeitig globalen gmbh google grand griechenland großbritannien gruber gäste
        hamburger hans hause heimischen herbert herbst herrschen hinaus hinblick hindernisse hofburg hofer
        hält höhepunkt immerhin industrie inhalte inklusive innenverteidiger insider intensiv internet
        investitionen iphone jobs johanna juventus kamera kampagne kandidaten kanzlerin khol kiew kleinere
        klubobmann koalition kombination konflikte konsequenzen konto kontrollieren konzept konzerne
        kooperation kosten kostenlos krise kräftig kultur kunden kurier landtag langfristig laufenden league
        leichter lesen letzten liebe liegen liegt liga linz lohn lokalen luxemburg läuft lösen löst lösung
        mache magazin mail mandate mannschaft martin masse mazedonien media megapixel meinte meinung
        migranten migration militär milliarden mindestens minister ministerium mitte mittelfristig mobile
        mobilfunker modus männliche müsse nachfrage nannte nationalrat nehmen neo netz niedrigen norbert
        notwendig nunmehr nutzer oberösterreich offensiv offiziell one optimistisch ordentlich organisation
        out parallel parteichef partie passende passwörter paul pensionen peter phase plan politik position
        posting presse problematisch produkte produziert prozentpunkte prozessor präsentation präsidentin
        präsidentschaftskandidaten qualität quote ranking rat rebellen rechnen rechtlichen reformen regie
        registriert reguläre reinhold ressorts richtung rolle rudolf rücken rückgang rückstand saison sank
        sanktionen schafft schauen schaut schelling schlagen schlechter schließen schließung schlägt schnitt
        schrieb schulen schutz schweden schwer sebastian selber senator september setzt sicherheitskräfte
        sicht sitzung social sofern solange solch soldaten solide solle sommer sowohl spannungen sparte
        speicher spiegel spiel spielt spitze sprecher spricht spürbar staatliche stabil star stehen steigen
        steigt stieg stille stimmen strache streaming street stronach ständig summe südlichen tablets
        tastatur tasten technischen teilen termin thema tochter tor traf trat trifft trugen truppe
        tschechien turin twitter typisch tätig tür türkei ukraine umfeld umgang umsetzung umstrittene
        unbedingt union unseren unsicher unterlagen unternehmen unterstützt unverändert urteil user van
        variante verantwortung verbandes verboten verbrauch verbunden verdienen vereinbarung verfolgt
        verfügung vergleich verhandelt verhandlungen verlag verlust verlängerung vernunft verpasst
        verpflichtet verraten verschoben verschärfen verschärft versprochen verstehen verteidiger vertrauen
        vertraute veröffentlichung via vizekanzler voll voraussichtlich vorbei vorbild vorgelegt vorgenommen
        vorgeschlagen vorgesehen vorgestellt vorletzten vorsitzende vorsprung vorstand vorstellung vorstoß
        vorzeitig wachstum waffen wahl wahlkampf warnen web webseite wechsel weiterhin weltranglisten werner
        wert wesentlich wettbewerb wien willen winter wirken wirtschaft wirtschaftskammer wladimir zdf
        zeitraum zentralbank zentrale zufolge zugang zunehmend zusammenarbeit zusätzlich äußerte ökonomen
        überlegen übernimmt überraschend überzeugt üblich`,
    ],
    [
      -0.5,
      `anbieter android anschluss anteil apple befragt bereich chef community derzeit details deutlich
        digital einsatz erneut erscheinen faymann film format gang gerät getötet gewinnen grund guten
        hersteller hingegen hinsicht höhe jahres kommenden kommission kritik kritisiert leistung manager
        markt minus mio modell märz möglichkeit nachfolger nutzung nächsten offenen paket plattform preis
        privaten quartal reaktion reihe reuters roten salzburg samsung schwach serie sieht sky spanien
        standard stark sturm trainer training umsatz verfügbar vorjahr vorschlag zuletzt zustimmung
        änderungen övp übernahme`,
    ],
    [
      -0.75,
      `direkt länger microsoft mitterlehner mrd neues orf plus punkte smartphone spö update version werbung
        windows österreich`,
    ],
    [-1, `bank`],
  ],
};
