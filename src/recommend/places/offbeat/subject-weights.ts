// Written by bench/nearby-fit.ts.
import type { WordGroups } from "../../../math/word-groups.ts";

export const SUBJECT_WEIGHTS: Record<string, WordGroups> = {
  en: [
    [1.75, `police`],
    [1.25, `animals crowd investigation museum news people plastic produced removed town viral water wedding`],
    [
      1,
      `auction ceremony cinema culture decades described dream equipment hours lab library metres miles
        original plant remarkable research room scale scientists small spot stadium station statue stolen
        tattoos visitors`,
    ],
    [
      0.75,
      `advance alive ban based birthday bottle car chest clay colleagues comedian computer copy councillors
        depicted development diamond discovered dress drones ecosystem embassy engine erupted exact
        experience explosive exposed foreign group grown hall hear held help history huge hundreds hunt
        installed interact invasion island large local lyrics man marine metal monitoring motion mountain
        municipal music nervous night north observation operation outlet page paper passengers permitted
        person pit plate playoff popular population project prosecutor reading received record referred
        safety science search sensational sent shock shuffled single sister site soil sold species
        speculation spokesperson stunning support surreal teenager theatre translated transport trees venue
        world`,
    ],
    [
      0.5,
      `able access act activity adorned adventure advertising affected aircraft airport aligned alike
        ancient ankle appeal appeared approved archive argued arrived artwork authorities aware bankruptcy
        bar baseball bathroom bed bedroom bike biological blue bomb bottom breakthrough breeding broadcast
        broader broke built buried captain captured career cell century clinch clinical compliance
        compromise concert conditions conduct consecutive contains contaminated conviction cottage court
        crash curiosity decision decorated den department devices dignity discovery discuss display
        distorted district documents dog doping dramatic drill drove drug dump duo dwindling easily eaten
        ecological efficiency eggs eliminate employees ensure entrepreneur estate event everyday experts
        explain exports fake famous fastest father feet fetch finished fish fix flowers flown folk foot
        found founder fraud free frequently fuel funding furniture gen genetic ghost goodbye grew grey gym
        habitat hailed happened happy harm heard helicopter hero hidden historian hollow honour hope horns
        human idea identified immediately important incident incredible indie ingredients innocent invented
        invited involved items jazz jewel jewellery land language lead legacy legendary licensed lift light
        livelihoods location log lunchtime lure maintain manifest manner master material mayor meant message
        met milestone ministry miracle monopoly monumental muscle native newspaper nicknamed non norm
        notorious old oldest order organ overall overhead overseeing owned owner paid parish parliamentary
        pensions pet photographs pilot place plagued playlist poked polish pope port posters presence
        president press prison proceedings professional promote protest psychological public pupils rapid
        reach recognise recreate region regular relatively released reopened replied resemble residents
        resigned retail ring river road rolling rubber run safe satellite save scary scientific screaming
        sculpture seconds security seed sensitive sentence sequel sheep shouting signal silk similar simple
        skiing sleep smaller smuggling software solve sound special split stabbing step store studio success
        surface swimming tape taught tears technology tennis theft thrilling tickets tiny tourism trace
        trail travel triggered triple trophy trousers unbelievable unique vest viable video village visa
        volunteers von vowed waste waterways wearing whale wildlife work worldwide wrecked youth`,
    ],
    [
      0.25,
      `abandoned abiding absolutely academic accent accident accurate achieve acres admire admitted adult
        advert aerial affiliated afterwards age agent agricultural alarm alcohol alliance alter amassed
        amateur ambassador anniversary announced annoyed application apply appropriate arc area arranged
        arrested artificial artist ascent assembly assets assumed atmosphere attributed audience audio
        authentic authorised available avenue awaiting backers background bargain barrier beaming beat
        beaten begun belief believe belong beneath berth bet billions birds birth block blow blown blur
        board boat bolster boom booth born borough bought bound boys bracing brain branch breach breakdown
        bronze buck bullet buses buyers buzz cafe candidate capital cast caught celebrate certificate chain
        challenge champagne characterised charter charts chemicals cherry chicken childhood children chimes
        chip church cinematic circle circumstances citizens clad clash classic classroom clause climate
        clock close club coast coastal code coffee coin coincided collaboration collapse college colonial
        color column com comic committee communication competitors completely complex compliment comply
        composer composition comprising concerns condemned congratulate contender contractors control
        convention copper corruption cost costume countless country countryside coup courage crack crazy
        create crew criminal crumbling cry cue culminating cult cultivate curator curtain custody customers
        damning dart dash dedicated deeply defied delicate delighted departure destroyed detained deter
        devoted dialogue dictator died dig dire disagreement disgraceful dishes dismantling disorder
        dispatched dispute disruption distinctive distraction disturbing diverted divided division
        documentary donated door downtown draped dread drink drive drought drunk dubbed due ears earth eat
        economy ecstatic effort eighth elaborate electoral electronic elite emotional empire endorsed
        enjoyed enormous enrolled enterprise enthusiastic entitled entrance environment environmental erase
        estimated ethical evidence evil examined exciting exercise exhausted existential exit extra
        extraordinary facilitate fairytale fallout fame fans fare farm farmers fascinating fatal feat fed
        feed festival fierce fight financial flames flew flight floating flock flourish footage forays
        format former forthcoming forum foundation framework freely frozen fruit fundraising future gallery
        gang gathered gems globe glorious gold golden gradually graphic grateful grave greatest grief
        groceries growing growth guard guitarist guys halved hat hate hazardous heal helmet herald highway
        homeland hop hovering humble ice iconic icy identity imprisoned inaugural influence information
        innings interior internet interrupted introduced iron irritation jail jets joined journal jump
        keeper kick kilometres knife knit knock knockout laboratory ladder lads lake lamented larger late
        laugh laughter layer leaf learn lecturer leg legislation leisure length life lighter liquid list lit
        literary literature logistics longer low lower lucrative lush machine mad magic maiden maintenance
        major mall manager mandate manipulation manufacturing map marathon margin medal media mediated
        medieval meditation meeting memory merge method metropolitan militant military milk mind mine mini
        ministerial minor mirror mitigate mob modest monster monthly motivated mount mouth mugs mushrooms
        muted mystery name nationwide nature needing nerves nest network newsletter nice niche nightmare
        ninth nonetheless northern notes oak oasis obscure occupied occurred office officials oil ongoing
        onion ordinary organisation output outs outsider outspoken overseas overturn overwhelming paddling
        painted painter pale palpable panel paradox parcel parliament part partially partner passion past
        patch patrol payments peace peak peel pending perch personnel petition phenomenal phenomenon
        philosophy phone photo piano pig pigeon pine pint pioneer pipes pitch plan planet pleasant pleased
        podium polls pool portion posed possible postseason potential practise predators pregnant premises
        preserve presidential prevent pride primarily privilege process professor program programme promised
        prospect proud proven pub pump quarter quest queue quit rack radio raid rail railway rainfall random
        range rapper rare raw react readers realistic reassuring rebuild recognition recognize reconnect
        recounts recover recovery redemption redevelopment reel refuge regain regarded regret regulations
        rehearsal relieved relocated remedy reminiscent remote renaissance renowned rental repair
        representation required rescue resilience restore retrospective revelation reverse revival reward
        ridiculous riot ritual roaring robot rock roof rotation roughly rubbed rundown sacrifice sacrificing
        sad sake sales samples sat satisfied sausage scan scent scholar scored scorer screw seat sell senate
        serious session share shell shelter shelves shirt shoes shook shooting shore shorter shown shrink
        sick sight signed significant silent silly silver simultaneously singing sitting situation slam
        slide slowly slump smashed smell smoke snatched soaring soccer solar solution somewhere sort source
        specialist spectrum spent spilling spoke spokesman sponsors spray spring sprinter square staff stage
        staggering stain stand staring status steal steam stiff stinging stood stoppage storage story
        straightforward stranded strange streak strict striker stroke student study stuffed sub submissions
        subsidies suck suddenly sued suit suitable summit summoned sunsets super superb superstar supplement
        surgery surrounding swearing sweat system tag tail tale talent tall tank task tax taxi team tech
        technique teens television tendency tension terminal territory terrorist test testament text texture
        thanks thick threat thrive throw thumb thumping tie toe toilet tongue tools tour towering track
        traffic training treasure trial trim trio triumph trouble truly tube typically unanimous unaware
        uncle underground unemployment unlikely unlock unusual unveiled update upper upstairs useful usual
        various vehicle verge version vessels viewers violations violence visible visit visual walk warmth
        warrant warriors wary watch wave wealthy weaving website wet whip wider wild wing wireless wise
        wobble woman wooden workplace wound writing wrongdoing yield young youngest youngsters`,
    ],
    [
      -0.25,
      `ability absence absent absorb abstract absurd abundant accept accommodation accompanied accordingly
        accused acknowledged activists actual acute add additional adequate administration adolescent
        advocacy affairs affirmed afford aftermath aim albeit allowed alongside altogether amazing ambitious
        amended amount amplified analysis analysts anchored annex anonymous answer anthem anticipated
        anxiety anxious apologise applaud architecture arguably army art article aside aspiration assault
        assertion assistant association audition automatically awful awkward backed backlash backstage bad
        baffling bag baked balance ballad ballet bang bank barn basement basic bassist bat batch beach
        bearded beef behalf behave behaviour beloved belt bend bestselling bigger bill billionaire binding
        bite blank blast blazing blend blessed bloc blockbuster blond boasts bold bones bonus boos boost
        border boring borrowed boundaries bow bowler boycott boyfriend brave breathing brief bright broad
        broadband brother bruising brush brutal budget buildup bullying burning business buy bypass cake
        call canals cap capitalise care catch category cathedral caused ceasefire center central chairman
        champion chance chants chaotic characteristics charge charismatic cheap cheaper cheek cheer chef
        chemistry chief chocolate chunk citizenship civilians clarify class classified cleaner clearer click
        clip closure clutch coal coat collar collection columnist combined comeback comment commissioner
        commitment common community commuters company compared comparison compete compounds concentrate
        conscious consent considered consolidating construction consultation consumers consumption
        contemplating contract contrast controversial convinced coordinator core correct cosy council count
        counter course cousin coverage cow craft creation creative credit crime crisis crisp crop cross
        crunch curious currency current curry curve cut cynical daily damp dare dead dear debut deemed deep
        deepen default deficit definitely del deliberately delivery demolition demonstrated denial denounced
        dented depression deprived depth deputy derived description deserve despair destruction details
        determined diagnosed different digital diplomatic direction disability disadvantaged disagree
        disastrous discipline disposal disrespect distance distant dividends doctor dollars dome dominated
        double drag draining drifted driver dust dynamic ease east eccentric eclipse economic economist
        edition ego electric elegant elements eligible embarrassing embedded embodied embrace emerged
        emergency emissions emphasis empty emulate end endless enforcement ensemble entered entertainment
        entire entry episode equaliser equally equity era error essay eternal evacuate evaluate everywhere
        evocative evoked evolution evolved example exceed except excess exchange excluded excuse executive
        exhibition exile explanation extended extent external extremely eye fabric face factions facto faded
        fair faltered family fantasy fast faster fate fault favour fear feel fees fell fever filed filter
        final find fireworks firm fit fixture flank flash flat flattering flaws fled fleet flesh flip
        flooding flow focus fold followed forever forget formal fragments freed freedom fringe fuelled
        fulfil fun function furious fury fuss gadget gas gender genius genre gift gig girlfriend glamorous
        glimpse glossy gloves goods governor grace graffiti grandfather granted grassroots gravity great
        grid grim grin guess guest guide guilt gut habit halt hamstring handle handsome hanging harassment
        harbour hard hardest harmony haul haunted header heaped heavy heavyweight helm high higher
        highlighted hilarious homeless honor horrible horror horse hostages house hub humanitarian hung
        hunger hurt hype ill illustrated immense immersive impact implying inability inappropriate income
        independent indicated indulgent inflation inflicted influential infrastructure inject injured inner
        insecurity insiders insisted inspection inspired instinct intense intention interest interference
        internal interpreted intervene intimate introduction invaded investors irrelevant jacket job joy
        judge jumper jury key killed kinds kitchen label lack lane lashed launched lavish leaked leaning
        leap letting leverage levy liability licence lifeline lifetime likened limped line lineup lingering
        linked listen loaded loan lobby lock longtime looming loser loss loud lover loyalty lunch magazine
        male manifesto mask masterpiece match mates matter maximum medical medicine melting memorable men
        mercy merely merit metro mid midnight million mills mindset minimal minutes mistake mock modern
        momentum money morning motorcycle mould multi multiple mum murder mutual narrowly nasty neat
        necessarily necessary neglected neutral nod nose noticed novel objects obsessed obstacles occupation
        offer offset offside online open opera opportunity optimistic orchestrated organization ousted
        outfits outing outrage overlooked overly overnight overshadowed oversight owing ownership pace pads
        pandemic particular partnership passage path patients paved peers pepper percentage performance
        perpetual photography phrase picture pie piece pier pile pink plain platform pleasure pledged plug
        pocket poem point pointless pole poor pop populist portable postponed precedent precious predicted
        prefer prejudice premature prepared presumably pretend prime principles prioritise private
        procedures production profile profit proliferation prompted proof propaganda propelled properly
        proposed prose prosperity protagonist provision published punishment purchase pure purpose pursue
        pursuit push qualifying quality quantities question quickly quieter quoted radical rage ramp rate
        rattled rave realized rebel rebound recalls reckoning recommend recurring recycled red reduced
        refined reflect refreshing refused register reign reimagined rein reinforced reinvention
        relationship relaxed relegation reliant rely remain rent reported request resentment residential
        respect response rest restaurant restrictions restructuring result reunited revealed revenue
        revolutionary richest riders rightwing ripple risen risk rivalry roast romance roots rose route row
        rugby rumours ruthless saga salt sang sauce scared scenario scepticism schedule scheme scope
        scrambling sea seal seamlessly seekers seemingly selection self semi senior sensible sentiment
        sequence servant served services settlement seventh severe shades shame shareholders sharply
        shattered shit short shortage shortlisted shot show shower shrugged sidelines simpler simulation
        sinister sitcom sixth size skin skip slashed slightly slim slipped slot slow slower smart smile soap
        sober social socks sole solidarity solo sour space spare sparked sparkling speed spell spiralling
        spirit spoken stability stable stacked stake stalled start starter startling statistics steep
        steering stop storey storm strangers straw strength strengthen stress stride strip strong stronger
        stuff stump stylish subject submitted subscribers subsequent substantial subtle suburb successor sue
        sufficient sunny sunshine superhero supermarket surprise surrender survey swap sway sweet swept
        switch sympathy table tactical tailored tally tariffs teacher teaching technical temperatures tempo
        temporary tender tense tenure theatrical theory thinktank thoughts thrashing thread threshold throat
        tide times tips tired titans title toast tolerance toll tone tonnes touch touchline tougher
        tournament trade trajectory transfer transparency trauma tribute tricky tropes true trust tucked
        turnaround twist ultimately unbeaten uncertain undergo underlying understand undoubtedly unexpected
        unfolding unfortunately unified unity universe unlawful unleashed unnecessary unpopular
        unprecedented upgrade ups upside urged urgent usher utterly vanished variety verbal veteran view
        vintage violent virtually volatile volley voluntary wage wall wander war weaken weapons weighed
        weird welcome western whispered whistle widespread widow willingness wisdom withdrawn wonder wood
        woodland workforce worsening worst worthy wrapped wrestled written zone`,
    ],
    [
      -0.5,
      `accomplished account actress addiction advice agency agenda agreed agreement album ambitions annual
        apart appointed asylum attempt attend attention attitude attorney authoritarian autumn ball barely
        bath battery beautiful benefit bid blew blitz bounce box breeze brilliance brilliant bubble
        cancelled card case chancellor channel chic child choose clear coach cocktail cold comedy command
        commission compelling complaints complicated concept confined confrontation consistently contest
        contradictions cool couple crackdown cricket cruise dancers dangerous daughter dazzling defeat
        defending defined deflected demonic derby designed desire desperate devastating difficulties
        disappointed disarm displaced dissent distribution doubt draft draw drummer eager eastern easy edge
        education emphasised employment energy eve excellent expected expensive extension failed failure
        faith famine filled film flavour food football franchise front fucking fundamental game garden gate
        generous gentle girl global goalkeeper government ground hair healthy heart heels hell heroin hints
        hold holiday horrific hurdles imperial impressive improve inclusion increasingly industry inequality
        inevitable instance instantly intellectual intensified intercepted intimidation issues judicial
        justice keen keeping kiss knee landlords leadership leave lengthy level lies lifestyle limited
        litter live lucky makeup measures meat mega mess messy middle mild mix mode mortgage mother move
        narrative nominated nominee notable novelist offence offensive opposed orchestra organic outdoor
        outstanding packed parade party patriots penalty perfect period perspective play podcast politicians
        pounds poverty power praised pre predecessor prevail privacy pronounced proved punch quartet
        rejected relay relief renewed retreat rhetoric rice right round roundup routine ruins rules scandal
        school secret secretary sector seeking settle sex shadow shake sharp showcase shut shy skills smooth
        snack snap soft solid songwriter sorry spectacle spectators speech spend spin standards stark stint
        stock stream string stroll stunt style substitute succeed surely surpassed suspension swiftly target
        teammate terrace terrifying tin top touchdown tough toxic trademark tragic trip troops tropical
        uncertainty underlined understood universal urgency venture virtue vocal voice vote warm weak
        weather weight wickets winger winter witness women won words wrote yellow younger zero`,
    ],
    [
      -0.75,
      `alleged alternative award basis beer bit blame bout brand briefly broker carpet change charm clothes
        conclusion conference corner critical debate decent defence delicious deportation dismissed drama
        essential expand factor forecast fortune fresh genuine giant golf greater guarantee hostile imposed
        injury insurance league luxury market missed moral movie narrow options pick political portrait
        problem referee reform reminder resistance review rush season star strategy streets strike structure
        struggling term theme thriller tight transaction treated upcoming value victory voters warned white
        wide win wine worse`,
    ],
    [
      -1,
      `aid assessment big choice confidence deal familiar fashion gap hot opinion policy post price
        replaced rise romantic series squad stick summer`,
    ],
    [-1.25, `position role`],
  ],
  id: [
    [1.75, `nama`],
    [1.5, `budaya laut`],
    [1.25, `bakar hewan konservasi lahan museum penelitian video`],
    [
      1,
      `beristirahat daun detik hasil hutan kerusakan kisah kursi limbah lokasi menandai meter operasi
        patung perkara perusahaan pesawat polisi proses pupuk rutin sederhana sekira seni seniman terbang
        unggahan viral`,
    ],
    [
      0.75,
      `adil air akun alias ancaman angkutan aparat area asisten bahasa bangga berkembang bukti burung denda
        dikenal disabilitas ditutup dua evakuasi fenomena gunung haji ilmiah inovasi karya kelompok
        kemampuan keselamatan khas lansia listrik makhluk malam media membuatnya menghentikan menguasai
        menit menyantap menyita miliar milik militer negara nomor nyata panik pariwisata pemadam penampakan
        penegakan pengawasan pengunjung permintaan pertunjukan pesan pintar protokol pulang remaja restoran
        rumah rute sejarah situ situs staf status tambang tanaman tepatnya terbatas unik warga yuan`,
    ],
    [
      0.5,
      `adegan angin api arsitektur asap asuhan awak band bandara barang basket belah berasal berkelir
        berlari berpose berpura bersembunyi bertajuk bertemu bidang bilang bom bulu cair cerita citra
        cuplikan dada darat darurat detikcom dibatalkan digerebek dijerat dilansir dinikmati diplomatik
        ditemui ditimbun duduk ekor fantastis fleksibilitas fungsi gagah gagal gambaran gebrakan gedung
        global goreng gratifikasi gula hakim harta heboh hektare hidangan imbas inklusif inspirasi
        inspiratif isak isu jalan jamaah jatuh juara kaldera kancah karang karaoke kawah keajaiban keamanan
        kecelakaan kedaulatan keinginannya kelabu kelapa kelestarian kemarau kematian kereta kerja ketat
        konfigurasi korupsi kota kronologi kuburan kuda laki langit lantaran laporan latar ledakan
        legendaris lembaga lingkungan lokal lonjakan mandiri manis mantan materi medis melambangkan
        melanggar melimpah melintasi melompat memakan memanfaatkan memantapkan membaca membangun membuka
        menaikkan menanamkan menandatangani mendengar menembakkan menempuh menemukan mengalahkan mengejutkan
        menggali mengirim mengisi mengumpulkan mengurangi mengusir meniru menjajaki mental menutup menyala
        menyandang merujuk mil miliarder mimpi mini mobil musisi nada nasional nuklir nyaman obat orang otak
        otomatis palsu pandemi pantai parkir pasien pegawai pejabat pelaku pelatih pemerintah penalti
        penerbangan pengembangan penularan penulis perbincangan pesanan pesisir pesta pinggir pisang pohon
        ponsel pra pria pribadi promosi publik ramah ranjau regional rekaman rekan rekening relasi rencana
        ritual royalti rupiah sah samping satunya sembilan senior sepenuhnya serbaguna set setahun setir
        seumur siaga siang simbol singkong sistem solar sosial studi subur tahap tanah tangan tempuh tenaga
        tentara terdakwa terima tertinggi terumbu tetangga time tolong ton tradisional tumpuan turis turun
        urusan utuh virus wanita wisata wisatawan`,
    ],
    [
      0.25,
      `abu adaptasi adat administrasi adu ajang akal aksesibilitas aksesoris aksi aktif aktivis akurasi
        alat alih aliran alokasi alumni amal ambisius and aneh anjlok antrean anyar arah armada aroma arsip
        arti artikel asli atlet ayo bahan bakti balistik balutan bangkit belajar belakangnya bendera beragam
        berani beras berbalik berbeda berdampak berdiri berdiskusi berinisial berita berjumpa berkala berkat
        berlomba bermain bermasalah bernilai berpendapat berpikir bersalah bersangkutan berseberangan
        berselancar bersih bertekad berusia bervariasi besutan bibit bilateral binatang botol bulanan bumbu
        bungkus bunyi buruan cahaya campuran candi celana cerdas chip cokelat condong daging damai dance
        dataran daur dedikasi defisit degradasi demo demokrasi depannya deras dewasa dianggap diblokir
        dibuang digadang dihimpun diiringi dikelola dikeluarkan dikembalikan dikirim dikutip dimasak dinding
        dingin diolah dipatok diperbolehkan dipresentasikan disampaikannya disapa diskusi distrik
        ditandatangani ditembakkan ditempel diterbitkan ditetapkan dokumen duet dugaan duit dunia durasi
        ekonomi ekowisata eksploitasi ekspor ekspresi ekspresif eksternal ekstrem electric enak euro
        evaluasi event evolusi faktor filosofis finis fisik fleksibel fokus for forum frame frekuensi gaduh
        gaib garam gelandang geliat gemilang generasi gerakan gerbang grafis gram guide gurih guru habis
        hajitersebut hak haru harum hektar hiburan hidup historis hitungan hotel identitas ikatan iklan
        iklim ikonik ilmuwan induk infeksi inflasi inovatif insentif instan instansi integritas interaktif
        internasional investigasi iphone isolasi istilah istimewa izin jalur jam jantung jeda jejak jemaah
        jendela jersey jip judi juru juta kaca kaget kakak kaki kampung kampus kandang kapten karbon karib
        kasta kasual kawasan kearifan kebiasaan keempat kejar kekurangan keleluasaan keliling kelola kemarin
        kemas kembalikan kembalinya kempes kendaraan kepentingan keprihatinan keputusan keras kering kesal
        kesehatan kesepahaman khawatir khusus kick kilau kilogram klasik klinik klub koin koleksi kolektif
        kombinasi komponen komprehensif komputer komunikasi komunitas konektivitas konkret konon konsentrasi
        kontra kontras konvensional kopi korban kosong kotoran kritis krusial kuliner kuno kurungan label
        lagu lahir langka lapisan layak legenda lembar lembut lesu liar liburan lingkar lipat lisensi logo
        luas lulusan maaf makan manajemen mancanegara mandi manual manusia market maskapai massa massal
        masuk masukan matchday material maunya medan meja melampaui melewati memangkas mematikan membawa
        membayar membela membentang membobol memboyong memecah memetik memfasilitasi memicu memperkaya
        memperketat memperluas mempermudah menaklukkan menanggung menatap mencetak mencoba mencuci mencuri
        menderita menegangkan menenangkan menengah menentang menerima menertibkan menetapkan mengabadikan
        mengaku mengalami mengambil mengampuni mengantongi mengawali mengemban mengerikan menggantikan
        menggemaskan menghantam menginap mengindikasikan mengisyaratkan mengklaim menguras mengusut
        menimbulkan menimbun menimpa meninggalkan menitipkan menjadikan menjaga menjangkau menolak menonjol
        menunggu menunjang menyajikan menyebut menyelam menyimpan menyinggung menyiratkan meredam meroket
        mestinya metode mewanti migas mikro minimnya minyak misi misterius monitor muntah murni musik
        mutiara nampaknya naskah negeri nekat nelayan net nggak ngomong nol nominal nota nyawa oil operator
        otot pabrik pagi pakar paku palm panas panduan panel panggilan panggung pangsa panitia papan parah
        paruh pasir pasokan patah pelantikan pemeriksaan peminat pemujaan pendaki pendek pengabdian
        pengantin pengelolaan pengujian penjara penjelasan penumpang penyanyi penyelidikan penyidikan perang
        perangkat perawatan perempatfinal pergeseran pergi perintah peristiwa perkiraan pers personel
        pertanian pidana pilot poin pola polemik populasi potensi potensial potongan prestasi primer privasi
        produsen profesional profesor progresif prosesi protes pudar pungli pusing putaran radius ragu
        rahasia rajin rambut rapuh raya regulasi relaksasi religi relokasi remeh repot resmi riasan ribu
        riset riwayat roda rotasi rpm ruang rudal rumit rupa sabar sampah sanksi santer saraf sarung satelit
        satwa sebelah seekor seharga sejenis sekian sekolah sekutu seluas sembari sengketa senilai sepak
        sepasang sepeda sepele sepuluh sera serangan serangkaian serial sesak setelahnya sewa signifikan
        silam silaturahmi silinder simbolik singgah singkat siswa skala skuad smelter startup stasiun stres
        suara subsidi suci sudut sumbu sungai sungguh survei susah syarat tabur takut tali tangkis tari tas
        tebing tegaskan teguh telepon telur teman tembakan tempur temurun tendangan terbungkam tercantum
        tercemar terdeteksi terkait terkejut terkendali terletak terlibat ternak terobosan teror tersandung
        tersangka tersedia tersembunyi tersendiri tes tim timbul tinggal toko tol tolak tonggak total
        transmisi transparan truk tugas tulis tumbang tunai tunggakan tunggangan tur ucapan udara unsur upah
        uranium validasi vokal voli vonis vulkanik wajar warganet warisan warna weekend zona`,
    ],
    [
      -0.25,
      `acuan adaptif adik agensi akad akibat aksesori aktivitas akuntabel aliansi ambisi amplitude anonim
        antarmuka anti antisipasi antisipatif antusias antusiasme apik asing aspek asri astrologi ayat bagus
        baku ban bara batik batin bayangkan bayi bebas bensin benturan berbasis bergantung bergengsi
        bergerak bergulir berjudul berkeadilan bermartabat berpartisipasi berpengalaman berpihak bersifat
        bersinergi bertanggung biaya big bingkai bingung bintang bising body boks bola bolak brand brokat
        budget buku buruk busana cabang cadangan cantik celah cepat cerah cincin coin compada cuaca cukai
        curang dahsyat dalang daring daya deh dekorasi delapan demam dendam dengannya deretan desain detail
        diabetes diagnosis dianjurkan dibandingkan dicanangkan dicecar didistribusikan didominasi diet
        diexperience digitalisasi dikendalikan diklasifikasikan dilarang dimensi dipadukan dipecat dipercaya
        diperuntukkan disalurkan disesuaikan disiplin ditawarkan ditindaklanjuti ditinjau diyakini dokter
        dollar domestik domisili duel edukasi edukatif efek efektivitas efisien ekspansi ekspektasi elegan
        elektrifikasi emiten emosi entitas estetis fatal fesyen film fitur fluktuasi formal format foto
        fresh gampang ganda gara gelap gelombang genggaman gigi gini gitu gizi glamor gol guguran harga
        harmonis hebat high hijau hubungan hunian huruf ibunda ideal identik ikhlas ikon ilegal imbang impor
        inci indikator informal informasiprakiraan institusional instruksi inti item jajaran jangka jarang
        jas jatah jawabannya jok jurnalis kabul kacamata kadar kado kajian kamar kanal kandidat kanker
        kapasitas karakteristik kas kategori kebaya kebutuhan kecewa kegempaan keikutsertaan keindahan kelas
        keluarga keluarkan kemacetan kemandirian kemiskinan kenaikan kenan kendala kepemimpinan kerap kesan
        keseharian kesibukan ketahuan keterampilan keterangan keterlambatan ketersediaan ketiga keunggulan
        kian kiper kiprah kit klaimlinkpendaftaran kliennya kolaborasi komentar komisaris kompleks komposisi
        kondangan kondusif konferensi konflik konsisten konsistensi konsolidasi kontributor kontrol
        koordinasi kotak kreator kriteria kritik kronis kru kuartal kuat kurun laka laris larut layar ledak
        lembah lempar lengkap lereng lidah lini lintang lithium logistik loyalitas lubang luka lunak magnet
        makam maksudnya manajer manapun manfaat mantu manufaktur mapan maraknya maritim masif masjid masker
        match mediasi melakoni melampirkan melangkah melawan melebihi melekat meliputi memaksa memancarkan
        memanjakan membahas membantah membantu membenarkan membidik membimbing memegang memerdekakan memilih
        meminimalkan mempercepat memperlambat mempersulit mempertimbangkan menambah menangis menangkap
        menantang menargetkan menarik menaungi menawarkan mencakup mencari mencegat mencerminkan mencuat
        mendampingi mendefinisikan mendongkrak menentukan menerangkan mengabaikan mengadopsi mengajukan
        mengakomodasi mengakomodir mengantar mengarungi mengedepankan mengeklaim mengeluhkan mengemudi
        mengepung mengerahkan mengesahkan mengganggu menggoda menggugah mengguncang menghancurkan
        menghindari mengincar mengisahkan mengomentari mengontrol mengorbankan menindaklanjuti meninjau
        menjajal menjamin menjauh menopang menorehkan menu menumbuhkan menuntaskan menyamar menyebabkan
        menyelesaikan menyerap menyisihkan menyuguhkan menyumbang menyusul merakit meramaikan mereda
        meresahkan meriah merombak merosot mesin minimal minimalis misteri mitra modal mode modis motivasi
        mudah multi murid musim musuh mutu nan nanya nasabah natural naungan negatif netral nih novel nuansa
        nutrisi oksigen operasional optimal optimalisasi organisasi ornamen outfit output over padan pahit
        pahlawan pajak paket pangkalan pas pasok pastel patut payung pedoman pelabuhan pelamar pemakaman
        pembenahan pemberian pemerasan pemeringkatan pemulihan penambangan penasaran penelusuran pengajian
        pengangguran pengecekan pengemudi penggemar pengin penguatan pengungsi penilaian penindakan
        penjajahan penonton pensiun peradaban perayaan perbankan percakapan perdagangan perdebatan
        perekonomian perhatian perintangan permanen perombakan personal persuasif pertandingan perwira pesat
        petir petualangan pijar pinggang planet platform podcast podium popularitas porsi positif poster
        prasarana prinsip prioritas produktif profesi program progres promo properti protein proteksi
        provider psikologi puasa pusara putra radio rakyat ramai range rangkaian rating ratusan realisasi
        rebound rehat rekrutmen relatif relawan relevan rentang reputasi resiprokal resistance resolusi
        respons retorika revisi rezim rindu risiko ritel rival romantis rutinitas sakral sambangi sanggup
        santai sarana saudara sayap seat sebulan sedih seismograf sejatinya sejuk sekedar selebritas
        selengkapnya selepas selfie semangat semburan sempadan senada senang sensitif sentimen sepakbola
        seri seringkali sertifikasi sesi setia setimnya sholat siaran sikap silahkan sinyal siraman skema
        skor smartphone solid solusi sosialisasi spesialis spill stagnan standard starter stimulus stok
        storage strategi stroke stunting stylish suasana subuh suka sukses sulung suntik suporter surat
        swasembada tabungan takkan talenta tanda tangga tangguh tangki tantangan tarik tawa tayang teknik
        telak televisi ten terapkan teratas terekam terintegrasi terkemuka terlanda tersebar tersingkir
        tiang tidur timnya tindakan tipis titik tokoh tombol topik tragedi transaksi transfer transparansi
        trauma triliun tuan tuduhan tulus udah ulama umat undang unduh unit upacara update utama utang
        varian verifikasi wadah warning wartawan wasit waspada wawasan web website yoga yoy zaman zero`,
    ],
    [
      -0.5,
      `acara adem advokat afiliasi agenda akhirat akselerasi aktor aktris akurat ala alasan anggaran
        anggota angka apapun artis asmara awet ayah bahaya balap banget bangsa batu benang bengkel berharap
        berkah berkelanjutan berlaku bersaing bersumpah bertarung bunga bursa calon cedera cocok daftar dana
        darinya data derajat destinasi diimbau dinamika dirangkum dirilis distribusi dividen doa dolar emas
        fans favorit final fondasi gabungan gak game gas gaya gimana glass gratis hadiah hambatan hoaks hulu
        ibadah ide implementasi insan institusi internet investasi investor jarak jaringan jernih kabar
        kalender kalimat karakter kayak kegiatan kemenangan kencang kesejahteraan kiri komitmen komoditas
        kompetensi kompetitif kontak konteks kontrak koperasi kunci kurs laba lahar legalitas level lontaran
        lugas lutut mata melanjutkan memahami memantau memiliki mempengaruhi memperkuat memperpanjang
        mendadak mendukung menelan menerbitkan mengajak mengapresiasi mengatasi mengenakan menghadapi
        mengusung menikah menilai meningkatkan menjalin menyadari meraih merasakan mewah mewujudkan modern
        motor muda mulus narasi nasib negosiasi nikel nilai non normal obrolan optimistis pabrikan pangan
        papar pasangan pelanggan peluang penampilan pendapatan pendekatan pengamatan penurunan
        penyalahgunaan peran performa perhiasan peringatan perjuangan pertamanya pertengahan perubahan
        pinjaman politik populer posisi prospek puas puncak putih realistis referensi refleksi rekomendasi
        road rokok saksi sambungnya sasaran sawah seiring sektor selaras selesai sembako senantiasa sendi
        sepekan seragam sesuai silakan sinar situasi skenario sorotan strategis striker sulit support swasta
        tambahan tampil taruhan teknis tekstil tipe tips transformasi tuh tujuh tukar tulang tunggu unjuk
        upaya usulan view warung year ziarah`,
    ],
    [
      -0.75,
      `arus aspirasi assist asuransi baik bareng berinteraksi berkendara com debut fasilitas hadir hamil
        intensitas irigasi jenjang kebijakan kepribadian kinerja klikdi konten kripto kualitas kuota lancar
        link melemah memenangkan mengendap netizen nonton pacaran pasar pekan pemilu pernikahan pita
        portofolio prakiraan premium pungkasnya rangka sih stabil suami terbaru top volatilitas wajah wajib`,
    ],
    [-1, `biar bisnis cinta diprediksi industri ketertiban padat partai potret sisi`],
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
        landwirtschaft langsam laufen lebt leisten leiter lernen leute linie locker london luft maschinen
        max medizinischen meldete merkel meter mission mitarbeiter mitglied mithilfe mittlerweile mitunter
        moral musik mädchen möglicherweise nachmittag nachrichten nacht nahe namen nationale netzwerk new
        norden norwegen nummer nötig offenbar ohr opfer organisiert osten parlamentarischen passiert pause
        personen philipp plötzlich polizei posten praktisch premierminister professionelle prozess
        präsentieren präsentiert präsident präzise publikum pölten rahmen raum rechtspopulistische rede
        regierung reichen rein reise rennen reporter retten rief risiken rom ruhe russischen russland
        rücktritt sammelt schaden schaffen scheinen scheiterte schengen schicken schlagzeilen schlimmsten
        schloss schlug schreiben schritt schuld schweizer schön sehen sekunden sender sensor show sitzt
        slowenischen sobald software sogar somit sorgen soziale spannender sportlich springen spur späten
        staatschef stadt standort stattdessen stecken steirischen stellen stellung stephan stimmung stolz
        strecke streit strikt stuttgart stück syrer szene sämtliche taten tatsächlich tausende team test the
        tief times tiroler titel tolle ton tot traum treffen trotz turnier täglich umfassend umgebung
        ungarische ungarn ungefähr ungewöhnlich universität unterdessen untergebracht unterkünfte
        unterscheiden unterschied untersucht unterwegs unterzeichnet ursprünglich veranstaltung verbessern
        verbreitung verdacht verkauft verkündet verlassen verloren verlängern versorgung versteckt versteht
        verstorbenen verstoßen versucht verteilt vertrag verwaltung verwandelt verwendet vielmehr volk
        vollständig voran vorarlberg vorher vorlage vorliegenden vorne wahr warten wasser wechselt weise
        weiterreisen weitgehend weiß weltweit werfen woche wonach wort wunder wusste york zahlung zeichen
        zeigen zerstören zerstört zitiert zog zufall zwecke zweifel zählt ägypten ähnlich ära ärger
        äußerungen öbb öffnen örtlichen überall übertragen überwacht`,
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
