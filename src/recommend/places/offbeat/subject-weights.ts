// Written by bench/nearby-fit.ts.
export const SUBJECT_WEIGHTS: Record<string, [weight: number, words: string][]> = {
  en: [
    [1.5, `police produced`],
    [1.25, `crowd equipment investigation museum news people scientists stolen viral visitors water wedding`],
    [
      1,
      `animals auction described discovered dream drone hours lab library metres miles original plant
      plastic remarkable removed research single spokesperson spot stadium tattoos theatre town`,
    ],
    [
      0.75,
      `activity advance airport alive argued ban based birthday bottle built car cell ceremony chest cinema
      clay colleagues comedian computer copy crash culture decades depicted development dress drug
      ecosystem embassy engine erupted exact experience explosive exposed foreign grey group grown hear
      held history hope huge hundreds hunt incredible installed interact invasion island large local
      lyrics manner mayor metal monitoring mountain municipality music night non north paper passengers
      permitted person pet pilot pit plate popular population project pupils received record referred
      regular reopened room scale science search sensational sent shock shuffled sister site small soil
      sold species speculation station statue step support tears teenager tennis tickets translated
      transport trees venue vest vowed wildlife work`,
    ],
    [
      0.5,
      `able access act adorned adventure advert advertising affected aircraft ankle appeared approved
      archive area arrived artwork assumed authorities aware bankruptcy bar bathroom bedroom bike
      biological blue bomb born bottom breeding broadcast broke bucket buried candidate captain captured
      career century church citizens clinch clinical complete compliance compromise concert conditions
      conduct congratulate consecutive contains contaminated convention conviction councillors country
      court curator curiosity curtains daylight decision dedicated department devices dialogue diamond
      discovery disorder disruption distorted district disturbing dog door doping dramatic drill drove
      dump duo dwindling easily eaten ecological efficiency eggs eliminate employees enormous enrolled
      ensure entrepreneur estate everyday experts explain exports extra extraordinary fake fame famous
      fastest father feet finished flown foot former found founder fraud free fuel funding furniture
      genetic goodbye grew groceries gym habitat hailed heard help hero hidden hollow horns human idea
      immediately important inaugural indie innocent invented involved items jazz jewel jewellery kick
      land legendary licensed life lift location log lunchtime maintain man manifest marine material media
      met milestone ministry miracle monopoly motion motivated muscle mystery native nature needing
      nervous newspaper nicknamed norm notorious observed old oldest operation order organ outlet
      overseeing page paid parish parliamentary pensions perch photographs place plagued playlist playoff
      podium poked polish port pose posters postseason presence president press prevent proceedings
      professional promote prosecutor protest psychological radio reach react reading reassuring recognise
      region relatively released replied resemble residents resigned retail ridiculous ring river road
      roll rubber run safe safety satellite save scary scientific screaming sculpture seconds security
      seed sell sensitive sentence sequel sheep shouting signal silk similar simple ski sleep smaller
      smuggling software solve sound split spring stabbed stage store student studio stunning success
      summit surreal survivor swimming tank tape taught technology theft therapy thrilling tiny tourism
      trailed triggered trousers typically unbelievable unique unlikely van version video village visa
      visit volunteers von waste waterways wearing whale wireless wooden world worldwide wrecked youngest
      youth`,
    ],
    [
      0.25,
      `abandoned abiding absolutely academic accelerate accent accident achieve acres adaptation admiration
      admitted adored adult aerial affiliated afterwards age agent aggressive agricultural alarm alcohol
      aligned alike alliance alter amassed amateur ambassador ancient anniversary announced appeal
      application applied appropriate approximately arranged arrested artist ascent assembly assets
      audience audio authorised awaiting backers background ballot bargain barrel barriers baseball
      beaming beat beaten bed believe belonged beneath berth bet billions birds birth block blood bloody
      blow blown board boat bolster boom borough bought boy bracing brain breakdown breakthrough broader
      bronze buck building bullet bunch burst buses buyers buzz camp capital captive cash cast caught
      cautious celebrate certificate chain challenge champagne characterised charter charts check
      chemicals cherry chicken childhood children chip chose circle circumstances city clash classroom
      clause climate clock close club coast coastal code coffee coin collaboration collapse colonial
      column com comic committee communication companion competitors complained complex component
      composition comprehensive comprising con concessions constant contender control copper corridor
      corruption costume cottage countless countryside coup courage crack crazy create crew criminal
      crumbling cry culminating cult custody customers damning dash decorated deeply delicate den
      departure des destroyed detention deter devoted dictator died dig dignity dire disagreement discuss
      disease disgraceful dish dispatched display dispute distinctive diverted divided division
      documentary documents downtown draped dread drink drought drunk dubbed due early ears earth economy
      editor eighth elaborate electoral electronic emotional empire encouraged endangered endorsed enjoyed
      enthusiastic entitled entrance environment erase estimated ethical event evidence evil examine
      exciting exercise exhausted fairytale fallout fans fare farmers fascinating fatal fed feed festival
      fetch fierce fight fishing fix flames flew flexible flight floating flourish flowers fly folk
      footage forced form format forthcoming forum foster foundation framework freely frequently frozen
      fruit fundraising future gain gallery gathered gem gen general ghost globe glorious gold golden grab
      gradually grateful grave greatest groundbreaking growing growth guard guidance guitar guitarist guys
      happened happy harm harvest hat hate hazardous helmet herald highway historian historic homeland
      hone honour hop hospital host hovering humble ice iconic ideal identified identity implications
      imprisoned incident information ingredients inherited innings interior internet interview introduced
      invited iron irritation jail jarring jets joined joint journal keeper kilometres knife knock
      knockout knowing laboratory ladder lads lake language larger largest late laugh lay layer lead leaf
      learn lecturer legacy legal legislation leisure lessons light lighter lightning liquid list literary
      literature livelihoods long longer low lower lucrative lure lush mad magic maiden maintenance mall
      manager mandate manipulation mansion manufacturing map marathon margin mass master meant medal
      mediated medieval meditation memory message metropolitan milk mind mine mini ministerial mirror
      mitigate mob modest monthly monumental mount mouth mushrooms muted name nerves nesting newsletter
      niche nightmare ninth noise nonetheless northern notes noticed nurse oak oasis obscure occupied
      occurred ocean official oil ongoing onion ordinary organisation output outs outset outspoken overall
      overcome overhead overseas overturn overwhelming owned owner package paddling painting palpable
      panel paradox parallel parcel parents parliament part partially partner passed passion past patch
      patrol pause peak pedal pending peninsula personnel petition phenomenon philosophy phone piano pig
      pigeon pine pint pioneer pipes pitch plane pleasant pleased polls pope portion possible potential
      practise predators pregnant premises preserve presidential pride primarily print prison privilege
      process professor program progress promised protect proud proven pub public pump quarter quest queue
      quit rail railway rainfall random range rapid rapper rare readers realistic rebuild recognition
      recognize reconnect recounted recover recreate redemption redevelopment reel refuge regain
      regardless regret rehearsal reiterated relieved relocate remedy reminiscent remote renaissance
      renowned rental repair representation required rescue resolve restore restrained retrospective
      reunion reverse revival reward ritual roaring robot rock roof rotation roughly rubbed rundown
      sacrifice sad sales samples satisfied scan scent scholar scooped scored scorer screw seat senate
      serious share shell ship shirt shoes shook shooting shore shorter shown shrink sick sight sign
      significant silent silly silver simultaneously sincere singing sit situation sky slam slide slowly
      slump smashed smoke snake snatched snow soaring soccer solar solution son sophisticated sort
      soundtrack source special specialises spectrum spent spilling spoke spokesman sponsored spray
      sprinter square staff stain staring statement status stay steal steam steel stem stiff stinging
      stood stoppage story strange streak striker stripes stroke study sub submissions subsidies suck
      suddenly sued suit suitable summoned sunsets super superb superior superstar supplement surface
      surge surgery surrounding surveillance sweat symbol tag tail tale talent tall tax taxi team tech
      technique teens television tendency terminal territory terrorist test text texture thanks thick
      threat thrive thumping toe toilet tongue tools tour tower trace track traffic travel treasure
      treatment trial trim trio triple trophy trouble uncomfortable underdog underground unemployment
      unlock unusual unveiled upper upstairs useful usual verge vessels viable viewers violation violence
      visible vital walk warmth warrant warriors wary wave wealthy weaving website weekend weekly welfare
      wet whip wider wild wing wire wise witch wobble woman wound writing wrongdoing yield young
      youngsters`,
    ],
    [
      -0.25,
      `ability abolishing absence absent absorb abstract abundant accept accommodation accordingly ace
      acknowledged actress actual acute administration advisory advocacy advocate affairs affirmed afford
      aftermath agency agreed aim albeit alien allowed alongside altogether amazing ambitious amended
      amount amplified analysis analysts anchored annex annual anonymous anticipated anxiety anxious
      apologise architecture arguably army article aside aspiration assault assertion assistant
      association attempt attend audition authoritarian automatically awful awkward backed backlash bad
      bag balance ballad ballet bang bank barn basement basic bassist bat batch batter beach beef behalf
      behave behaviour beloved belt bend berries bestselling biggest bill billionaire bite blast blazing
      blend blessed blitz bloc blockbuster blond boasts bones bonus boos boost border boring boundaries
      bowler boycott brave breathing bridge brief broad broadband broken bruising brush brutal budget
      buildup bullying burning butter buy cage cake call canals cap care catch category cathedral caused
      ceasefire center chair chairman chance chanting chaotic charge charismatic cheap cheaper cheek chef
      chemistry chief chilling chocolate chunk circuit citizenship civic class cleaner clearer cliffs clip
      closure clutch coal coat collar columnist combination comeback command comment commitment common
      community compared comparison compete complaints compounded conceived connection consent considered
      consistently consolidating consumers consumption contemplating contract contrast controversial
      convey convinced cool core correct cosy council count counter cousin coverage cow craft creation
      creative credit crime crisis crisp crop cross curious current curve cynical daily damp dance dare
      data dead dear debut deemed deep deepen deeper default defensive deficit definitely del deliberately
      delivery demolition demonstrated denial denouncing depth deputy der derby derelict derived
      description desk despair desperate destruction details diet different digital dinner diplomatic
      direction disability disadvantaged disagree disastrous discipline disposal disrespect distance
      distant distress dividends divorce doctor dollars dome dotted drag drain draw drifted driver drummer
      dust dynamic ease east eastern easy echoed eclipse economic economist edition effect ego electric
      elements eligible embarrassing embodied emerged emergency emphasis emphatic empty enabled
      encompasses end endless endured enforcement ensemble entered entertainment entire entry episode
      equally equity era error escalation essay evacuated evaluation evening everywhere evoked evolution
      evolved example exceed except excess exchange excluded excuse executive exhibition exile explanation
      extended extent external extremely eye fabric fabulous facilities factions facto faded fair fall
      faltered family fast faster fate fault favour favourite fear feature feel fees fell fellow fever
      figures film filter final find fireworks fit fixture flank flash flat flattering flavour flaws fled
      fleet flesh flooding flow fold followed football forever forget formal fractured fragments franchise
      freed freedom fringe fucking fuelled fulfil full fun function funny furious fury fuss gadget garage
      gas gender genius genre gift girlfriend glamorous glimpse global glossy gloves grace graffiti
      grandfather grassroots great greeted grid grim ground guess guide guidelines guilt gut habit halt
      hamstring hand handle hanging harassment harbour hard hardest harmony harsh hatred haul haunted
      header heaped heavy heavyweight heels hello helm heroin high higher highlight hired holiday homeless
      honor horrible horror hostages house hub humanitarian humour hung hurt hype ideological ill
      illustrated immense impact implying incentives income independent indicated indulgent inflation
      inflicted influential infrastructure inject injured inland inner insecurity insiders inspection
      instinct intense intensified intention interest interference internal interpreted intervene intimate
      introduction invaded investors jacket journey jumpers jury keen key kinds kitchen lane launched
      lavish lawyer leaked leaning leap lemon levy liability lifetime likened likewise lineup lingering
      listen loan lock longtime looming loser loss loud love loyalty lucky lunch magazine maker male
      manifesto married mask masterpiece match mates matter maximum medium melting memorable mercy merely
      merit metro mid midnight million mindset minimal minimum minutes mistake mix mock modern momentum
      money morning mortgage motorcycle mould multi multiple murder musician mutual nasty neat necessarily
      necessary neglect neutral nod nose notion novel nowhere number objects obsessed occupation offer
      offset offside online open opponents opposed orchestrated organization ousted outdoor outing outrage
      outskirts overlooking overly overnight overshadowed oversight pace pan pandemic particular path
      pathway patients patriots paved peers pepper percentage performance period perpetual photography
      phrase physical picture pie piece pink pipeline pivotal plain players pledged plug pocket point
      pointless poised pole politicians pollution poor pop populist postponed potatoes practice precedent
      prefer prejudice premature premium prepared presumably pretend primary prime principles prioritise
      private pro procedures profile profit proliferation prompted proof propaganda propelled proposed
      prose prosperity protagonist provision provoked punishment pure purpose pursue pursuit push puzzle
      qualifying quality quantities question quickly quieter quoted rage ramp rate rattled reaction
      realize rebound recalls reckoning recurring red refined refused reign reimagined rein reinforced
      reinvention relationship relaxed relegation reliant rely remain remake rent request resort respect
      responded response restructuring result resurgence reunited revealed revolutionary riders rightwing
      ripple risk rivalry roast robust romance roots rose roundabout roundup route row rugby rumours
      ruthless saga salt sauce scared scenario scepticism scheduled scheme school scooters scope scramble
      script sea seal seamlessly seaside secondary secretary seemingly selection self semi senior sensible
      sentiment sequence servants served service settlement severe sex shades shame shape shareholders
      sharply shattered shift shimmering shiny shit short shortage shortlist shot show shower shrugged
      sidelines signature simpler simulation sinister sitcom sixth size skip slashed slightly slim slogan
      slot slower smart smile smooth sober social socialist socks soldiers sole solidarity sooner sour
      spare sparkling spectators speech speed spell spiral spirit spoken stable stacked stake standout
      staple start starter startling statistics stereotypes storm strangers strength strengthen stress
      stride stronger stuck stumble stump stylish subject submitted subscribers subsequent subtle suburb
      succeed successor sue sufficient sunshine supply supposed surgeon surprise surrender survey
      suspended sway sweet swept swiftly switch sympathy table tactical tailored tally tariffs teaching
      technical temperatures tempo tender tense tenure terrace theatrical theory thinktank thoughts
      thousands thrashing threshold tide times tin tips tired titans title toast toll tone torn touch
      touchline tougher tournament touted trajectory transfer transparency tribute tricky troops tropes
      true trust truth tucked tune tunnel turnaround twist ultimately unable unbeaten uncertain
      uncertainty undergoing underlying undermine underpinned unexpected unfolding unfortunate unified
      unity unlawful unnecessary unprecedented unpredictable upgrade ups urged urgent usher utterly
      variety venture verbal veteran view violent vivid vocal volatile volley voluntary wage wall wander
      war weak weaken weighed weight western whispered widespread willingness wine wisdom withdrawn wonder
      wood woodland words workforce worn worsening worst worthy wrapped written yards zone`,
    ],
    [
      -0.5,
      `absurd accomplished account activist addiction additional advice agenda agreement album alternative
      ambition apart appointed asylum attitude attorney autumn backstage baked ball barely basis bath
      battery benefit bid bigger blew bounce box breeze brilliance brilliant bubble business cancelled
      card champion chancellor chic child choose clarify classified clear coach cocktail cold comedy
      compelling complicated concentration concept confined confront conservative contest contradictions
      couple course crackdown cricket cruise dancers dangerous daughter dazzling debate defeat defence
      defending defined deflected delicious demonic deserves designed desire determined devastating
      difficulties disappointed disarm dismissed displaced dissent distribution doubt draft eager edge
      education elegant emissions emphasised employment emulate energy essential eve excellent expected
      expensive failed failure faith famine fantasy filled firm focus food fresh front fundamental game
      garden gate generous gentle giant gig girl goalkeeper goods government hair handsome healthy heart
      hell hints hold horrific hurdles immersive imperial impressive improve inappropriate inclusion
      increasingly industry inequality inevitable instance instantly intellectual intercepted intimidation
      job judicial justice keeping kiss knee landlords leadership leave lengthy level lies lifestyle
      limited linked live loaded lover makeup market maths measures meat mega men mess messy middle mild
      mode mother move narrative narrow nominated nominee notable novelist offences offensive opportunity
      orchestra organic outstanding packed pads parade partnership party perfect perspective pile play
      pleasure podcast poem pounds poverty power praised pre predecessor predicted prevailed privacy
      pronounced proved punch reflect rejected relay relief renewed retreat rhetoric rice right risen
      round routine ruins rules scandal secret sector seekers seeking settled shadow shake sharp showcase
      shut shy slipped snack snap soft solid solo songwriter sorry spectacle spend spin standards stark
      stint stock stop straw streaming string strong structure stunt style sunny surely surpassed
      suspension target teammate terrifying thread thriller throat tolerance tonnes top touchdown tough
      toxic trade trademark tragic treated trip tropical underlined understood universal universe urgency
      value virtue voice vote warm weapons weather weird welcome wickets wide winger winter witness women
      won wrote yellow younger zero`,
    ],
    [
      -0.75,
      `alleged attention award beautiful beer bit blame bout briefly broker carpet case change channel
      charm clothes commission conclusion conference confidence corner critical decent deportation drama
      expand extension factor familiar fashion forecast fortune genuine golf greater guarantee hostility
      imposed insurance issues league luxury missed moral movie options penalty pick policy political
      portrait price problem referee reform reminder rush season skills squad star strategy street strike
      stroll struggling substitute term theme tight transaction upcoming victory voters warned white win
      worse`,
    ],
    [
      -1,
      `aid assessment big brand choice deal gap hot injury opinion post replaced resistance review rise
      romantic series stick summer`,
    ],
    [-1.25, `position role`],
  ],
  id: [
    [1.75, `nama`],
    [1.5, `budaya laut`],
    [1.25, `bakar hewan konservasi kursi lahan museum nomor penelitian video`],
    [
      1,
      `bangga beristirahat daun detik hasil hutan kerusakan kisah limbah lokasi menandai menit meter nyata
      patung penampakan perkara permintaan perusahaan pesawat polisi proses rute sekira seni seniman staf
      terbang`,
    ],
    [
      0.75,
      `adil air akun alias ancaman angkutan aparat area asisten bahasa berkembang berlari bukti bulu burung
      denda dikenal disabilitas ditutup dua evakuasi fenomena goreng gunung hidangan inklusif inovasi
      kelompok kereta keselamatan khas lansia legendaris lelang listrik makhluk malam media membuatnya
      mengirim mengisi menyantap menyita miliar milik militer negara operasi otonom pantai pariwisata
      pemadam penegakan pengunjung pertunjukan pesan pintar protokol pupuk ranjau remaja restoran ritual
      rumah rutin sederhana sejarah situs status tambang tanaman tepatnya terbatas unggahan unik viral
      yuan`,
    ],
    [
      0.5,
      `adegan angin api arsitektur asap awak band bandara basket belah belajar berasal berkelir berpose
      bersembunyi bertajuk bertemu bilang bom cerita cuplikan dada darurat detikcom dibatalkan digerebek
      dikemas dilansir dinikmati diplomatik ditimbun duduk dunia ekor fantastis fungsi gagah gagal
      gambaran gebrakan global golf gratifikasi gula haji hakim harta heboh hektare ilmiah imbas inspirasi
      inspiratif isak isu jalan jam jatuh kaca kaki kaldera kancah karang karaoke karya kawah keajaiban
      keamanan kecelakaan kedaulatan keinginannya kelapa kelestarian kemampuan kemarau kematian kerja
      ketat khawatir konfigurasi korupsi kota kronologi kuburan kuda kuliner laki langit lantaran laporan
      ledakan lembaga lingkungan lokal mandiri manis massal materi medan melanggar melimpah melompat
      memakan memantapkan membaca menabrak menaikkan menanamkan menandatangani mendengar menembakkan
      menempuh menemukan mengalahkan menggali menghentikan menginap menguasai mengumpulkan mengurangi
      mengusir meniru menjajaki mental menutup menyala menyandang merujuk mil miliarder mimpi mini
      minimnya mobil musisi nada nasional nekat nuklir obat orang otak otomatis palsu pandemi panggung
      panik parkir pasien pegawai pejabat pelantikan pelatih pemerintah penalti pendaki penerbangan
      pengawasan pengembangan penularan penulis penyelidikan perbincangan pesanan pesisir pesta pinggir
      pohon polemik ponsel pria promosi publik pulang pura ramah regional rekaman rekan rekening relasi
      rencana royalti ruang rupiah sah sampah samping satunya seekor sembilan sepasang sepenuhnya
      serbaguna set setahun seumur siaga siang silam simbol singkat singkong sistem situ solar sosial
      studi subur syuting tanah tangan telepon tempuh tenaga tentara tercantum terdakwa terima tertinggi
      terumbu tetangga time tinggal tolong ton tradisional tumpuan turis urusan virus wajar warga wisata`,
    ],
    [
      0.25,
      `abu adaptasi adat administrasi adu akal aksesibilitas aksesoris aktif aktivis akuisisi alat
      alhamdulillah alih aliran alokasi amal amar ambisius analisis and aneh angkasa anjlok antrean anyar
      arah arena ari armada aroma arsip arti artikel asli asuhan atlet ayo bahan bakti balasan balistik
      balutan bangkit bannya barang belakangnya bendera berani beras berbalik berbeda berdampak berdiri
      berinisial berita berjumpa berkala berkat berkumpul berlomba bermain bermasalah bernilai berpendapat
      berpikir bersalah bersamaan bersangkutan bersantai berselancar bersih bertekad berusia bervariasi
      besutan bibit bidang bilateral binatang botol bulanan bumbu bungkus bunyi buruan cahaya cair candi
      car celana cerdas chip cintra citra cokelat condong cucunya daerah daging damai dance darat dataran
      daur dedikasi defisit degradasi demo demokrasi demonstran dewasa dianggap dibekali diblokir dibuang
      digadang dihimpun diiringi dijerat dikelola dikeluarkan dikembalikan dikirim dikutip dinantikan
      dinding dingin diolah diperbolehkan dipresentasikan dipublikasikan disampaikannya disapa diskusi
      distrik ditandatangani ditembakkan ditempel diterapkan diterbitkan ditetapkan ditonton dokumen
      dominan driver duet dugaan duit durasi ekonomi ekowisata eksploitasi ekspor ekspresi ekspresif
      eksternal ekstrem electric email enak euro evaluasi event evolusi faktor filosofis fisik
      fleksibilitas fokus for forum frame frekuensi gaib garam gedung gelandang geliat gemilang genap
      gencar generasi gerakan gerbang grafis gram guide gurih guru habis hajitersebut hak halus haru harum
      hektar hiburan hidup historis hitungan hotel iklan iklim ikonik ilmuwan imigrasi induk infeksi
      inflasi inovatif insentif instan instansi integritas intelijen interaktif internasional investigasi
      iphone istilah istimewa izin jalur jamaah jantung jeda jejak jemaah jendela jersey jip juara judi
      juru juta kaget kakak kampung kampus kandang kantor kapal kapten karbon karib kasta kasual kawasan
      keberadaan kebiasaan keempat kejar kekurangan kelabu keleluasaan keliling kelola kemarin kembalikan
      kembalinya kempes kendaraan keprihatinan keputusan keras kering kesal kesepahaman khusus kick kilau
      kilogram klasik klinik klub koin koleksi kolektif komando kombinasi komersial komponen komputer
      komunitas kondisi konektivitas konon konsentrasi konsep kontra kontras konvensional kopi korporasi
      kosong kotoran kritis kuno kurikulum kurungan label lagu lahir langka lapisan latar layak lembar
      lembut lesu lingkaran lintas lipat lisensi logam logo lonjakan luas lulusan lupa luput maaf majelis
      makan manajemen mancanegara mandi mantan manusia market maskapai massa masuk masukan matchday
      material maunya medis meja melambangkan melampaui melewati melintasi memanfaatkan memangkas memasuki
      membangun membawa membela membentang membobol membombardir memboyong membuka memecah memetik memicu
      mempercantik memperkaya memperketat memperluas mempermudah menaklukkan menanggung menanjak menatap
      mencetak mencoba mencuci mencuri mendalam menderita menenangkan menengah menentang menepi menerima
      menetapkan mengabadikan mengalami mengambil mengampuni mengantongi mengejutkan mengemban mengerikan
      menggemaskan mengindikasikan mengisyaratkan mengklaim mengumumkan menguras mengusut menimbulkan
      menimbun menimpa meninggalkan menitipkan menjadikan menjaga menjangkau menjelajahi menolak menonjol
      menuduh menyelam menyimpan menyinggung menyiratkan merebut meredam meroket metode migas mikro minyak
      misterius mistis mobilitas moda monitor mulia muntah murni musik mutiara nampaknya negeri nelayan
      net nggak ngomong nol nominal nota nyaman nyawa oil operator otoritas otot pabrik pagi pakar paku
      palm panas panduan panel panggilan pangsa papan parah paruh pasir patah pelaku pelantun pemangku
      pemeriksaan peminat pemufakatan penanganan pendek pengabdian pengantin pengelolaan pengguna
      pengujian penjara penjelasan penuh penumpang penyanyi penyeberangan perang perangkat perawatan
      perempatfinal peresmian pergeseran pergi perintah perkiraan personel pertanian pertemuan petugas
      pidana pilot pindah pintu poin pola populasi potensi potensial potongan pribadi primer privasi
      produk produsen profesional profesor progresif prosesi protes pudar pusing putaran radius ragu
      rahasia rajin rambut rapuh raya regulasi relaksasi relokasi rem remeh repot riasan ribu riset
      riwayat roda rotasi rpm ruas rudal rumit rupa sabar sanksi santer saraf sarung satwa sebelah seharga
      sejenis sekolah sekutu sembari sengketa senilai senior sepak sepeda sepi sepuluh serangkaian sesak
      setelahnya setir signifikan silaturahmi silinder simbolik singgah siswa skala skuad smelter startup
      stres suara sudut sumbu sungai sungguh survei susah syarat tabur tahap takut tali tangkis tas tebing
      tegaskan teguh telur teman tempur temurun terbungkam tercemar terdeteksi terjebak terjun terkait
      terkecuali terkejut terkendali terletak terlibat ternak terobosan teror tersangka tersedia
      tersembunyi tersendiri tes tim timbul toko tol tolak tonggak total tradisi transmisi transparan
      transportasi truk tulis tunai tunggakan tunggangan tuntutan turun ucapan udara unsur upah uranium
      utuh validasi via vokal voli volume vonis vulkanik wanita warganet warna weekend wilayah wisatawan
      zona`,
    ],
    [
      -0.25,
      `adaptif agensi akad aksesori aktivitas akuntabel ala aliansi ambisi amplitude anak anonim antarmuka
      anti antisipatif apapun apik asing aspek asri astrologi ayat bagus bak baku ban batik batin
      bayangkan bayi bebas bensin benturan berat berbasis beredar bergantung bergengsi bergulir berjudul
      berkah berkeadilan berkecamuk bermartabat berpaling berpartisipasi berpengalaman berpihak bersifat
      bersinergi bertanggung biaya big bikin bingkai bintang body boks bola brand brokat budget buku buruk
      busana cadangan cantik cedera celah cepat cerah cincin coin compada contoh cuaca cukai curang
      dahsyat dalang darah daring darinya data daya dealer deh dekorasi delapan demam dendam dengannya
      deretan desa detail diabetes diagnosis dianjurkan dibandingkan dicanangkan dicecar didistribusikan
      didominasi diet diexperience digitalisasi dikenakan dikendalikan diklasifikasikan dimensi dipadukan
      dipakai dipecat dipercaya disalurkan disesuaikan disiplin ditangkap ditawarkan diterima
      ditindaklanjuti diyakini dokter dollar duel edukatif efek efektivitas efisien ekspansi ekspektasi
      elegan elektrifikasi emiten emosi entitas estetis film fitur fluktuasi formal format formulir foto
      fresh gampang ganda gelap gelombang genggaman gigi gini gitu gizi glamor gol guguran harga harmonis
      hebat high hijau hubungan hukum hunian ibunda ideal identik ikhlas ikon ilegal imbang impian impor
      inci indikator informal informasiprakiraan institusional instruksi internet inti item jajaran jangka
      jarang jas jatah jawabannya jembatan jenama jok jurnalis kabul kabur kacamata kadar kado kajian
      kamera kanal kandidat kanker kapasitas karakteristik karirnya kas kategori kebaya kebingungan
      kebutuhan kecewa kegempaan kelas kelembapan keluarga keluarkan keluhan kemandirian kemiskinan
      kendala kepemimpinan kesan keseharian ketahuan ketegangan keterampilan keterlambatan ketersediaan
      ketidaknyamanan ketiga kian kiper kiprah kit klaimlinkpendaftaran klasemen kliennya kolaborasi
      komisaris kompetisi kompleks komposisi kondangan kondusif konferensi konflik konsisten konsistensi
      konsolidasi konteks kontrak kontributor kontrol kotak kreator kriteria kritik kronis kru kuartal
      kuat laka landasan laris larut lembah lempar lengkap lereng lho lidah lini lintang lithium load
      logistik loyalitas lunak magnet makam maksud manajer manapun mantu manufaktur mapan maraknya masif
      masjid masker mata match mediasi melakoni melampirkan melangkah melawan melebihi meliputi memaksa
      memancarkan memanjakan membahas membantah membantu membidik membimbing memegang memerdekakan memilih
      meminimalkan mempercepat memperebutkan memperlambat mempersulit mempertimbangkan memudahkan menangis
      menangkap menantang menargetkan menarik menawarkan mencakup mencari mencegah mencegat mencerminkan
      menciptakan mencuat mendampingi mendefinisikan mendongkrak mendukung menerangkan mengabaikan
      mengadopsi mengajak mengajukan mengakomodasi mengakomodir mengakui mengantar mengarungi
      mengedepankan mengeklaim mengeluhkan mengemudi mengepung mengerahkan mengesahkan mengganggu
      menggiurkan menggoda menggugah mengguncang menghancurkan mengincar mengisahkan mengomentari
      mengontrol mengorbankan mengungkap menikahi menindaklanjuti menjajal menjamin menjauh menopang
      menorehkan menu menuai menumbuhkan menuntaskan menyamar menyebabkan menyelesaikan menyerahkan
      menyerap menyerukan menyuguhkan menyumbang menyusul merakit mereda merespon meriah merombak merosot
      mesin minimal minimalis mitra modal mode modis motivasi mudah multi muncul murid musim musuh mutu
      nan nanya napas nasabah nasib natural naungan negatif netral nih nuansa nutrisi objektif oksigen
      online operasional optimal optimalisasi organisasi original outfit over padan pahit pahlawan pajak
      paket pangkalan pas pasangan pasok pastel patut payung pelabuhan pelamar pemakaman pembenahan
      pemberantasan pemberian pemberitahuan pemerasan pemeringkatan pemuda pemulihan penasaran penelusuran
      pengangguran pengemudi pengendara penggemar pengin penguatan pengungsi penilaian penindakan
      penjajahan penonton pensiun penyalahgunaan peradaban peran perbankan perdagangan perdebatan
      perekonomian perhatian perintangan permanen permasalahan perombakan persiapan personal persuasif
      pertandingan perumahan perwira pesat pijar pikuk pinggang pistol planet platform podcast podium
      popularitas porsi positif poster prasarana prinsip prioritas produktif produktivitas profesi program
      progres properti protein proteksi provider psikologi puasa pungutan pusara putra radio rakyat ramai
      range rangkaian rapat rating ratusan realisasi rebound registrasi rehat rekomendasi rekrutmen
      relatif relawan relevan rentang resepsi resiprokal resistance resolusi respons retorika revisi rezim
      rider rindu ringan risiko ritel rival romantis rombongan sakral salah sambangi sang sanggup santai
      saudara sayangnya sayap seat sebulan sedih seismograf sejatinya sejuk sekedar selebritas
      selengkapnya selepas semangat semburan sempadan senada senang senjata sensitif sentimen sepakbola
      serentak seri seringkali sertifikasi sesi sesuai setia setimnya sidang sikap silahkan simpul sinyal
      skema skor smartphone solid solusi sopan sosialisasi spesialis spill stagnan standard starter
      stimulus stok storage strategi stroke stylish suasana suka sukses sulung suntik suporter surat
      swasembada swasta takkan talenta tanda tangga tanggal tangguh tangki tantangan tarik tawa tayang
      teknik telak televisi ten terapkan teratas tercatat terekam terintegrasi terkemuka terlanda tersebar
      tersingkir tiang tidur timnya tindakan tombol topik tragedi transaksi transfer transparansi trauma
      triliun tuduhan tuh tujuh tulus udah ulama umat undang unduh unit untuknya upacara update usulan
      utama utang varian verifikasi wadah warning wasit waspada wawasan web website yoga yoy zaman`,
    ],
    [
      -0.5,
      `acara adem advokat afiliasi agenda akhirat akselerasi aktor aktris akurat alasan anggaran anggota
      angka antisipasi antusias artis asmara awet ayah bahaya balap banget bangsa bara batu benang bengkel
      berharap berkelanjutan berlaku bersaing bersumpah bertarung bunga bursa calon cocok daftar dana
      derajat desain destinasi diimbau dirangkum dirilis distribusi ditinjau dividen doa dolar domestik
      domisili emas fans fatal favorit final fondasi gabungan gak game gas gaya gimana glass gratis hadiah
      hambatan hoaks hulu ibadah ide implementasi insan institusi investasi investor jarak jaringan jernih
      kabar kalender kalimat karakter kayak kegiatan kemenangan kencang kesejahteraan keterangan
      keunggulan kiri komitmen komoditas kompetensi kompetitif kontak koperasi kunci kurs laba lahar
      legalitas level lontaran lubang lugas lutut melanjutkan memahami memantau memenangkan memiliki
      mempengaruhi memperkuat memperpanjang menambah mendadak menelan menerbitkan mengapresiasi mengatasi
      mengenakan mengusung menikah menilai meningkatkan meninjau menjalin menyadari meraih merasakan mewah
      mewujudkan modern motor muda mulus narasi negosiasi netizen nikel non normal obrolan optimistis
      pabrikan pangan papar pelanggan peluang penampilan pendapatan pendekatan pengamatan penurunan
      performa perhiasan peringatan perjuangan pertamanya pertengahan perubahan petir petualangan pinjaman
      politik populer posisi prospek puas puncak realistis referensi refleksi road rokok sambungnya
      sasaran sawah seiring sektor selaras selesai sembako senantiasa sendi sepekan seragam siaran silakan
      sinar situasi skenario sorotan strategis striker sulit support tambahan tampil taruhan teknis
      tekstil tipe tipis tips titik tokoh transformasi tuan tukar tulang tunggu unjuk upaya view wajib
      warung year ziarah`,
    ],
    [
      -0.75,
      `arus aspirasi assist asuransi baik bareng berkendara biar cinta com debut dinamika fasilitas hamil
      intensitas irigasi jenjang kebijakan kepribadian kinerja konten kripto kualitas kuota lancar link
      melemah mengendap menghadapi nilai nonton pacaran padat pasar pekan pemilu pernikahan pita
      portofolio prakiraan premium pungkasnya putih rangka saksi sih stabil suami terbaru top volatilitas
      wajah`,
    ],
    [-1, `berinteraksi bisnis diprediksi hadir industri partai potret sisi tertib`],
    [-1.25, `digital saham sinetron zodiak`],
    [-1.5, `drama`],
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
      gestellt grad handel heutigen hielt historischen internationalen jahrhundert jahrzehnten johann
      jährige keineswegs kinder kommentare kontakt kopf künftig künstler künstliche lebende licht links
      massiv material medien medienberichten menge männer neustadt niederösterreich not nutzt paris peking
      phänomen platz potenzial raum referendum regierungschef roboter rückkehr schadenersatz schließlich
      seite selten signal sogenannten sonne staatsanwaltschaft stammt steiermark studie stunden süden
      teilnehmer tour traditionell university verbesserte verbindung verfahren verhalten wand zeitpunkt
      zeitung zentimeter zentrum ziel zuge äußerst übermittelt`,
    ],
    [
      0.25,
      `absehbar abstimmung absurd adressen aggressive air aktiviert allgemein alternative amt angaben
      angekommen angela angestellte angst ankunft ankündigung anpassen ansatz arbeit arbeitsplätze
      argumentiert arm arzt athen aufbauen aufgerufen aufgestellt aufklärung auflage aufnahme aufregung
      aufsehen auftauchen august ausbau ausgabe ausgegangen ausgesprochen ausscheiden aussendung
      ausstellung australien autobahn autos bahn barack barbara basiert basis beamte bedrohung befinden
      befänden behandlung beitrag beliebt benötigt beobachten berlin beschäftigt besitzer besonderen
      besucht beteiligt betrieb bevor bevölkerung bewahren bewältigen bezirk bezogen bild blick brach
      brachte brasiliens breit brief briten bruder bundesheer bürgermeister büro cameron chance charakter
      china code comeback darstellung dauern dauert denken derartige desto deuten dichter diesbezüglich
      diesjährigen donald drastisch drehen drohen dunkel durchgang durchgeführt ehre eingebracht
      eingeschränkt eingesetzt einrichtungen einst einzige eis eltern empfangen enden englischen
      entdeckung enthalten entlang entschieden entschuldigte entstanden entstehen entsteht entwickeln
      erfahrung erfasst erfolgt erhoben erhofft erinnert erinnerung erkenntnis erklärte erklärung
      erstaunlich erwachsenen etliche europa existenz extrem fachblatt fahrzeuge fanden fast feedback feld
      fern fertig festgehalten festgenommen festgestellt feuer finale finanz flucht flugzeug forschung
      foto fraktion frei freiwillig fremd freute frieden frühere gas gastgeber gebiet gebildet geblieben
      gedanken gefallen gefunden gefängnis gefühl gegenstand gegenzug gegner gegründet gehandelt geholfen
      gekauft gekommen gelegenheit gelegt gelingt gelände gelöst gemeinschaft gemeldet genannt genommen
      geprüft gericht gerüchte gesammelt gesamten geschickt geschlagen geschätzt geschützt gesehen gesicht
      gesorgt gesperrt gespielt gestanden gesundheit getestet gewalt gewährleistet gezahlt gezeigt
      glücklich gold graz grenze grenzkontrollen griechischen größten guardian halle haltung hauptstadt
      hauptsächlich heftig helfen herausforderungen hermann herrscht hieß hilfe hintergrund hoffen
      hollande holte hotel hundert hören idee informationen informiert initiative innenministerium inneren
      insbesondere inseln insgesamt institut irgendeinen italien italienischen jahrelang jan japan jeweils
      jugendlichen jörg kaiser kamen kassierte keinerlei kennen kennt kirche klage klassiker klimawandel
      klugen kollektiven kommunikation konfrontiert kongress kunst kurt kämpft kärnten könne
      landwirtschaft langsam laufen lebt legen leisten leiter lernen leute linie locker london luft
      maschinen max medizinischen meldete merkel meter mission mitarbeiter mitglied mithilfe mittlerweile
      mitunter moral musik mädchen möglicherweise nachmittag nachrichten nacht nahe namen nationale
      netzwerk new norden norwegen nummer nötig offenbar ohr opfer organisiert osten parlamentarischen
      passiert pause personen philipp plötzlich polizei posten praktisch premierminister professionelle
      prozess präsentieren präsentiert präsident präzise publikum pölten rahmen rechtspopulistische rede
      regierung reichen rein reise rennen reporter retten rief risiken rom ruhe russischen russland
      rücktritt sammeln sammelt schaden schaffen scheinen scheiterte schengen schicken schlagzeilen
      schlimmsten schloss schlug schreiben schritt schuld schweizer schön sehen sekunden sender sensor
      show sitzt slowenischen sobald software sogar somit sorgen soziale spannender sportlich springen
      spur späten staatschef stadt standort stattdessen stecken steirischen stellen stellung stephan
      stimmung stolz strecke streit strikt stuttgart stück syrer szene sämtliche taten tatsächlich
      tausende team test the tief times tiroler titel tolle ton tot traum treffen trotz turnier täglich
      umfassend umgebung ungarische ungarn ungefähr ungewöhnlich universität unterdessen untergebracht
      unterkünfte unterscheiden unterschied untersucht unterwegs unterzeichnet ursprünglich veranstaltung
      verbessern verbreitung verdacht verkauft verkündet verlassen verloren verlängern versorgung
      versteckt versteht verstorbenen verstoßen versucht verteilt vertrag verwaltung verwandelt verwendet
      vielmehr volk vollständig voran vorarlberg vorher vorlage vorliegenden vorne wahr warten wasser
      wechselt weise weiterreisen weitgehend weiß weltweit werfen woche wonach wort wunder wusste york
      zahlung zeichen zeigen zerstören zerstört zitiert zog zufall zwecke zweifel zählt ägypten ähnlich
      ära ärger äußerungen öbb öffnen örtlichen überall übertragen überwacht`,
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
      hamburger hans heimischen herbert herbst herrschen hinaus hinblick hindernisse hofburg hofer hält
      höhepunkt immerhin industrie inhalte inklusive innenverteidiger insider intensiv internet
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
      sanktionen schafft schauen schaut schelling schlagen schließen schließung schlägt schnitt schrieb
      schulen schutz schweden schwer sebastian selber senator september setzt sicherheitskräfte sicht
      sitzung social sofern solange solch soldaten solide solle sommer sowohl spannungen sparte speicher
      spiegel spiel spielt spitze sprecher spricht spürbar staatliche stabil star stehen steigen steigt
      stieg stille stimmen strache streaming street stronach ständig summe südlichen tablets tastatur
      tasten technischen teilen termin thema tochter tor traf trat trifft trugen truppe tschechien turin
      twitter typisch tätig tür türkei ukraine umfeld umgang umsetzung umstrittene unbedingt union unseren
      unsicher unterlagen unternehmen unterstützt unverändert urteil user van variante verantwortung
      verbandes verboten verbrauch verbunden verdienen vereinbarung verfolgt verfügung vergleich
      verhandelt verhandlungen verlag verlust verlängerung vernunft verpasst verpflichtet verraten
      verschoben verschärfen verschärft versprochen verstehen verteidiger vertrauen vertraute
      veröffentlichung via vizekanzler voll voraussichtlich vorbei vorbild vorgelegt vorgenommen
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
