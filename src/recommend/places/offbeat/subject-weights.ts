// Written by bench/nearby-fit.ts.
export const SUBJECT_WEIGHTS: Record<string, [weight: number, words: string][]> = {
  en: [
    [1.5, `investigation police water`],
    [1.25, `animals crowd dream museum news original people produced removed stolen viral visitors wedding`],
    [
      1,
      `auction decades described discovered equipment hours library mayor metres miles municipal plastic
      remarkable research room scale scientists site small stadium tattoos theatre town`,
    ],
    [
      0.75,
      `activity advance alive archive ban bedroom birthday bottle broadcast built car ceremony chest church
      cinema clay colleagues comedian computer concert copy councillors culture depicted development
      devices dress drone ecosystem embassy engine erupted experience explosive exposed foreign grey group
      grown hear held help history hollow hope hundreds hunt installed interact invasion lab large local
      lyrics man manner marine metal monitoring mountain muscle music nervous non observed outlet
      permitted person pilot pit plant plate popular population project pupils received record referred
      regular reopened river safe science scientific search sensational sent shock shuffled single sister
      soil sold sound speculation spokesperson spot station statue step stunning support sweat teenager
      tennis translated transport trees venue work world youngest`,
    ],
    [
      0.5,
      `abandoned able access accident act adjacent adorned adventure advert advertising affected aircraft
      airport alike ancient ankle appeared approved area argued arrived artist assumed authorities aware
      bankruptcy based bathroom bed bike biologist blue bomb born breeding broke bucket buried buses
      buyers candidate captain captured career cell century challenge characterised charter citizens
      complete compliance compromise conduct congratulate consecutive contains control convention
      conviction cottage court crash crazy create curator curiosity delicate department dialogue diamond
      dig distorted disturbing dog door doping dramatic drove drug due dump duo dwindling ears easily
      eaten ecological efficiency eliminate employees enthusiastic entrepreneur environment estate event
      everyday exact examined exercise experts explain exports extra fake fame famous father feet finished
      fish fix floating flowers folk foot found founder fraud free furniture gathered genetic ghost grew
      gym habitat hailed hall harm hence hidden historian horns huge human idea important inaugural
      incredible indie ingredients innocent invited involved island items jewel jewellery ladder land
      legacy legendary licensed location maintain manifest manipulation material media ministry miracle
      monopoly motion motivated native nature needing newspaper nicknamed night norm north notorious ocean
      officials old oldest operation overseeing owner page paper parish parliamentary passengers pensions
      pet photographs place plagued playlist playoff pleased poked polish port possible posters postseason
      president press proceedings professional promote prosecutor protest psychological rapid reach react
      reading recognise recreate regain region relatively released replied resemble residents resigned
      retail ring road roll rubber run safety sales satellite save screaming sculpture seconds security
      seed sensitive sentence sequel sheep shooting shouting signal silk simple singing skiing sleep
      smaller smuggling software solar solve species split spring stabbing stage store story strange
      studio success suddenly summit surface surreal swimming tale taught team tears technology theft
      thrilling tickets tiny toilet tourism trace triggered trio trousers typically unbelievable unique
      upper van viable video village visa visit volunteers von vowed waste waterways wave wearing website
      whale wildlife wireless wooden worldwide wrecked youth`,
    ],
    [
      0.25,
      `absolutely academic accurate achieve acres adaptation admire admitted adored adult advantage aerial
      affiliated age agent aggressive agricultural alarm alcohol aligned alliance alter amassed amateur
      ambassador anniversary announced appeal application applied appropriate approximately arranged
      arrested artificial artwork ascent assembly assets assigned ate attack attributed audience audio
      authorised available avenue awaiting backers background ballot bar barriers baseball beaming beat
      beaten believe belonged beneath berth bet billions bin birds birth bizarre blind block blow blown
      board boat bolster boom booth bottom bought bound boys bracing brain branch breakdown breakthrough
      broader bronze building bullet burst buzz cafe camera capital cash cast catalogue caught cautious
      celebrate certificate chain champagne character charts check chemicals cherry childhood children
      chip chose cinematic circle circumstances city clash classroom clause clean climate climb clinch
      clinical clock close closest club coastal code coffee coin collaboration collapse college colonial
      color column com comic committee communication competitors complained compliment component
      composition comprehensive comprising con concessions conditions contacted contaminated contractors
      copper corruption countless country countryside coup courage crew criminal crucial crumbling cry
      culminating cult curtain custody damning dart dash decision deck decorated dedicated deeply deliver
      den departure destroyed detained detention deter devoted dictator died dignity dire dirty
      disagreement disappeared disclosed discovery discuss disgrace dismantling disorder display dispute
      disruption distinctive distraction district dive diverted divided division dizzying documentary
      documents donated downtown drill drink dropped drought drunk dubbed earth eat economy editor eggs
      eighth elaborate electoral electronic elusive emotional empire endorsed enjoyed enormous enrolled
      ensure enterprise enthusiasm entitled entrance erase estimated ethical evidence evil excited
      exhausted existential extraordinary facilitate fairytale fallout fans fare farm farmers fascinating
      fastest fatal fed feed festival fetch fierce fight fire flames flew flight flock flourish flown fly
      footage forays form format former forthcoming forum forward foster foundation framework freely
      frequently frozen fruit fuel fully funding funeral gain gallery gems gen general globe glorious gold
      golden goodbye grab grade gradually grateful grave greatest growing growth guard guidance guitar
      guitarist happened happy hat hate hazardous heal heard heist helicopter herald hero highway historic
      homeland honour hop horse host hovering humble ice iconic ideal identified identity illegal
      immediately incident innings interior internet introduced invented invisible iron irritation jail
      jam jazz joined journal jump kick kilometres knife knock knockout knowing lads lake landscape
      language larger largest late laugh laughter layer lead leaf learn lecturer legal legend legislation
      length lessons life lift light lighter lightweight liquid list lit literary literature livelihoods
      lodged log longer lower lucrative lunchtime lure lush magic maiden mall manager mandate mansion
      manufacturing map marathon margin mass massive master meant medal mediated medieval meditation
      meeting membership memory merge message met method metropolitan milestone militant milk mind mine
      mini ministerial mirror mitigate mob modest monster monthly monumental mount mouth mugs mushrooms
      muted mystery name navigate nearby neighbours nerves nest niche nightclub nightmare ninth noise
      nonetheless noon noticed nurse oak oasis obvious occupied occurred oil ongoing onion order organ
      output outs outset overall overcome overhead oversaw overseas overturn overwhelming owned ownership
      package paddling paid painting pale palpable panel paradox parallel parcel parliament part partially
      partner passion past patch patrol payments peace pedal peel pending perch peril personnel petition
      phenomenon philosophy phone photo piano pig pigeon pine pint pioneer pipes pleasant podium polls
      portion pose practise predators pregnant premises presence preserve presidential prevent pride
      primarily print prison privilege process professor program promised prop proud proven pub public
      pump punk quarter quest quit rack radio railway rainfall raised random range rapper rare readers
      ready realistic reassuring rebuild recognition recognize reconnect recounted recover redemption
      redevelopment reel refuge regarded regime rehearsal reiterated relieved relocate remote renaissance
      renowned rental repair required rescue resilience resolve restore restrained retrospective
      revelation reverse revival reward ride ridiculous ritual roaring robot rock roof rotation roughly
      rubbed sacked sacrifice sad samples satisfied scan scary scene scent scholar scored scorer
      screenplay screw seat sell senate share shed shell ship shoes shook shop shore shorter shrink sick
      sight signed significant silent silver similar simultaneously sitting situation sky slam slide
      slowly slump smashed smell smoke snake snatched soaring soccer solution son sophisticated sort
      soundtrack source special specialist spectrum spent spilling spoke spokesman sponsors sport spread
      sprinter square stabilisation staff staggering stain stand statement status stay steal steam stood
      stoppage stranded striker stripes stroke student study stuffed sub submissions subsidies sued suit
      suitable summoned sunsets super superb superior superstar supplement surge surgery surrounding
      sustained swearing symbol system tag tail talent tank tape taxi tech technique teens terminal
      territory terrorist test testament texture thick threat thrive throw thumb thumping tier timeline
      toe tongue tools total tour track traffic trailed treasure trial tribunal trim triple triumph trophy
      trouble turn type ultra unacceptable uncle underground unlikely unlock unusual unveiled useful users
      usual vague verge version vessels vest viewers violation visible walk wanting warmth warrant
      warriors watch wealthy weave wet whip wider wild wing wobble woman wound writing wrongdoing yield
      young youngsters`,
    ],
    [
      -0.25,
      `abolishing absence absent absorb abstract abundant accept accommodation accompanied accomplished
      accordance accused acknowledged action acute add address advisory advocate affairs afford aftermath
      agency agreed aim albeit alien allowed alongside altogether amazing ambitious amended amount
      amplified analysis analysts annex annual anonymous anticipated anxiety anxious apologise applauded
      appreciate architect army art article aside assault assertion assistant association attached attempt
      attend attitude audition authoritarian automatically awesome awkward axed backlash bad bag baked
      bakery balance ballad ballet bang bank barn basic bassist bat batch beach bearded behalf behave
      beloved belt bench bend bestselling biggest bill billionaire bite blank blast blazing blend blessed
      blitz bloc blockbuster blond boasts bones bonus boos boost border boring boundaries bowler boxer
      boyfriend brave breathing bridge brief brilliance broad brother bruising brush brutal budget buildup
      bullying bureaucratic butter bypass cable cage cake calculated call canals canon cap capitalise
      carbon care catch category cathedral caused ceasefire center ceramics chairman chance chanting
      chaotic charismatic cheap cheek cheer chef chemistry cherish chief chocolate chronic chunk circuit
      citizenship cleaner clearer client cliffs clip closure clutch coat collar collection columnist
      combination comeback command commissioner common community compared comparison compete competition
      compounded conceived concept confirmed conflict connection consent consequences considered
      consistently consumer consumption contemplating contrast controversial convenient convinced cope
      core correct cosy council count counter coverage cow craved creation creative credit crime crisis
      crisp crop crunch crush curious current curry curve cut cycle cynical daily damp dance data dear
      debut declined deemed deep deepened deeper default defensive deficit definitely deliberately
      delivery demolition demonstrated denouncing depression deprived depth derby derelict derived
      description desert deserves desk despair desperate destruction different difficult dinner diplomatic
      direction disability disadvantaged disagree disaster disc disco disposal disrespect distance distant
      ditch diversity dividends divorce doctor dollars dome double doubt draw dribble drifted drowned drum
      dual dust dynamic ease east echoed eclipse economic economist edition ego elderly electric elements
      eligible embarrassing embodied emerged emergency emphasis end endless endured enemy enforcement
      entered entertainment entire entry episode equaliser equally equation era error essay evacuate
      evaluate eve everywhere evocative evoked evolution evolved example exceed except excess exchange
      excluded excuse executive exile expensive extent external extremely eye fabric face facilities
      factions facto faded fair faith fall faltered family fantasy fast faster fate favour favourite fear
      feel fees fell fever fewer filed film filter final find fireworks firm fit fixture flag flank flash
      flat flavour flaws fled fleet flesh flooding flow focus fold followed forget formal fractured
      fragments franchise freed freedom fringe fucking fuelled fulfil fun function funny furious fury fuss
      gadget garage gas gender generous genius genre gift gig glamorous glimpse global gloves graffiti
      grandfather grandmother granted grassroots great greeted grid grim grinning ground guess guest guide
      guilt gut habit halt handle hanging happily harassment harbour hard hardest harmony harsh haul
      haunted healthcare heavy heels heightened high highlighted hilarious hip hired homeless honor
      horrible horrified horror hostages house household hub humanitarian humour hung hunger hurt hype
      ideological ill illuminating illustrated immense implying inappropriate income independent indicated
      indulgent inequality inevitable inflation inflicted influential infrastructure inject injured inner
      insecurity inspired instance instantly instructions intended intense intention interest interference
      internal interpreted interval intervene intimate intimidation introduction invaded investors jacket
      job jury keen keeping key kids killed kinds kitchen lack laden lane latter launched lawyer leaked
      leaning leap lemon liability lifetime likened likewise limped lineup lingering linked listen loan
      lobby longtime looming loser losing loss loud love lovers loyal loyalty lucky lunch magazine maker
      male married mask mates matter maximum meals meat medical medicine medium melody melting members
      memorable men mercy merely merit metro midnight migrants million mills mindset minimum minutes
      mistake mix modern momentum morning mother motorcycle mould multi multiple murder musician mutual
      narrowly nasty neat necessarily necessary neglect neutral nod nose novel nowhere objects obsessed
      offer offset offside online opposed optimistic orchestrated organization ought ousted outdoor outing
      outrage overlooking overs overshadowed oversight owing pace pads particular party path patients
      pattern paved pay peers pepper percentage perpetual photography phrase pie piece pink platform
      players pledged plug pocket poem pointless pole politicians pollution pop postponed potatoes
      practice precedent precious premature premium prepared presumably pretend prime principles
      prioritise profile profit profound proliferation prompted proof propaganda propelled properly
      proportion prose prosperity protagonist provision provoked published pulse punishment pure purpose
      pursue pursuit push puzzle qualifying quality quantities quarterback question quickly quoted radical
      rage ramp rattled reaction reality realize rebound recalls reckoning recommended recurring recycled
      red reflect refreshing reigning reimagined reinforced reinvention relationship relaxed relegation
      reliant rely remain remake request resonate resort respect response rest restaurant restrictions
      restructuring result resurgence reunited revealed revenue revolutionary richest riders riffs
      rightwing ripple risen risk rivalry roast robust romance rose rugby rules salt sandy sauce scandal
      scared scenario scepticism scholarship school scooters scope scramble screen seal seamlessly seaside
      secondary seekers seemingly selection self semi senior sensible sentiment sequence servant served
      settlement seventh sex shades shape shareholders sharply shattered shiny shit short shortage
      shortlist shot shoulder show shower shrugged sidelines signature simulation sitcom sixth size skip
      slashed slightly slim slipped slogan slot slow slower smart smile smooth sneak sober social socks
      soft soldiers sole solidarity solo sour space spare sparked sparkling spectators spell spiral spirit
      spy stability stable stacked stalled stamp standout staple start starter startling starving
      statistics steep steering stone storey storm strangers strength strengthen stress strip strong
      stronger struck stuff stumble stump stylish submitted subscribers substantial subtle suburb succeed
      successor sue sufficient sunshine superhero supermarket supply supposed surgeon surprise surrender
      survey suspension sway sweeping sweet swept sympathy tactical takeaway talk tally taxpayers teacher
      technical temperatures tempo temporary tender tense tenure theatrical theory thinktank thoughts
      thrashing thread threshold threw tide times tin tip tired title tolerance tone torn touch touchline
      tougher tournament touted trajectory trend tribute tricky troops tropical truth tucked tunnel
      turnaround twist ultimately unable unapologetically unbeaten uncertain uncertainty uncovered undergo
      underlying undermine understand understood unexpected unfolding unified unity unlawful unleashed
      unnecessary unprecedented unpredictable upgrade ups urged urgency urgent usher utterly variety
      venture view violent vivid volatile volley voluntary wage wake wall wander war weak weaken weight
      welcome western whispers widespread widow willingness wisdom withdrawn witness wonder wood woodland
      workforce worn worsening worst worthy wrapped writer zone`,
    ],
    [
      -0.5,
      `absurd account activists actress addiction additional advice agenda agreement album alternative
      ambitions apart appointed arguably asylum attention attorney autumn award backed ball barely basis
      bath battery benefit bid bigger blew bounce box boycott breeze brilliant bubble burning business buy
      card carpet champion chancellor charm chic child choose clarify class classified clear cocktail cold
      comedy comment compelling complicated concentration conference confined confront conservative
      consolidating contest contract contradictions cool couple course crackdown craft cricket cruise
      dancers dare daughter dazzling debate defeat defence defined deflected del delicious demonic denial
      designed desire details determined devastating difficulties disappointed disarm disastrous
      discipline dismissed displaced dissent distribution draft drummer eager easy edge education elegant
      emissions emphasised empty emulate energy ensemble essential excellent expected extension failed
      failure famine filled food football fresh front fundamental game garden gate gentle goalkeeper goods
      government greater hair handsome header healthy heart heavyweight hell heroin higher hints hold
      holiday horrific hurdles immersive impact imperial impressive improve inclusion increasingly
      insiders intellectual intensified intercepted judicial justice kiss knee landlords leadership leave
      lengthy level lies lifestyle limited live loaded luxury makeup match measures mega mess messy mid
      middle mild minimal mode money move narrative narrow nominated nominee notable novelist offence
      offensive open opportunity organic outstanding packed pandemic parade partnership patriots perfect
      performance period perspective pier pile pleasure podcast poor populist pounds poverty power praised
      pre predecessor predicted prejudice prevail privacy private problem pronounced proved punch quartet
      rate referee refined reform relay renewed retreat rhetoric round roundup routine ruins rumours
      ruthless scheduled secret secretary sector seeking service settled severe shadow shame sharp
      shimmering showcase shut shy simpler snack snap solid sorry spectacle speech spend spin spoken
      standards stark stint stock stop straw stream streets string stroll structure stunt style subsequent
      sunny surely surpassed swiftly tailored target tariffs teaching teammate terrace terrifying thriller
      throat tonnes top touchdown tough toxic trade trademark tragic treated trip true underlined
      unfortunate universal universe victory vocal vote warm weapons weather weighed weird white wickets
      wide wine winger winter women won words written wrote yellow younger zero`,
    ],
    [
      -0.75,
      `alleged assessment beautiful beer big bit blame bout brand briefly broker cancelled case change
      channel clothes coach commission conclusion confidence critical dangerous decent defending
      deportation drama employment expand factor familiar fashion forecast fortune genuine giant girl golf
      guarantee hostile industry insurance issues league market missed moral movie options penalty pick
      play policy political portrait price rejected relief right rush shake skills songwriter star
      strategy strike struggling substitute term theme tight transactions upcoming value virtue voice
      voters warned win worse`,
    ],
    [
      -1,
      `aid choice corner deal gap hot imposed injury opinion post reminder replaced resistance review rise
      romantic season series squad stick summer`,
    ],
    [-1.25, `position role`],
  ],
  id: [
    [1.75, `nama`],
    [1.5, `laut`],
    [1.25, `bakar budaya hewan konservasi kursi museum nomor penelitian video`],
    [
      1,
      `akun ancaman area beristirahat daun detik disabilitas hasil hutan kerusakan kisah lahan limbah
      lokasi menandai nyata patung penampakan perkara pesawat proses seni seniman staf terbang unggahan
      viral`,
    ],
    [
      0.75,
      `adil air alias angkutan aparat asisten bahasa bangga berkembang bukti bulu burung denda dikenal
      ditutup dua evakuasi fenomena goreng gratifikasi gunung hakim inovasi jalan kancah kereta
      keselamatan khas kronologi lansia legendaris lelang listrik makhluk malam media melarikan membuatnya
      menemukan mengirim mengisi menit menyantap menyita meter milik nasional negara operasi otonom pantai
      pariwisata pemadam penegakan pengunjung permintaan perusahaan pesan petunjuk pintar polisi protokol
      pupuk remaja restoran ritual rumah rute rutin sederhana sejarah sekira situ situs status tambang
      tanaman tepatnya terbatas unik warga yuan`,
    ],
    [
      0.5,
      `adegan angin api arsitektur asap awak band bandara bangkit barang basket belah belajar bendera
      berasal berkelir berpose bersih bertajuk bertemu berusia bidang bilang bom bulanan cair cerita citra
      cuplikan detikcom dewasa dianggap dibatalkan digerebek dijerat dilansir diplomatik ditimbun duduk
      ekor fantastis fisik fungsi gagah gebrakan gula haji harta heboh hektare hidangan ilmiah inklusif
      inspirasi inspiratif isu jalur jatuh kaca kaldera karang karaoke karya kawah keajaiban kecelakaan
      keinginannya kelapa kelestarian kelompok kemampuan kemarau kemas kematian keputusan kerja ketat
      konfigurasi konsep korupsi kota kuda kuliner kuno laki langit lantaran laporan latar ledakan lembaga
      lingkungan lokal makan mandiri manis massal masuk materi medan medis melambangkan melanggar melimpah
      melompat memakan memantapkan membaca membawa menaikkan menanamkan menandatangani mendengar
      menembakkan menempuh menerima mengalahkan mengambil menggali menggemaskan menghentikan menginap
      menguasai mengumpulkan mengurangi mengusir meniru menjadikan menjajaki mental menutup menyala
      menyandang merujuk mil miliar miliarder militer mimpi mini minimnya minyak mobil musisi nada negeri
      nggak nuklir obat orang otak otomatis palsu pandemi panik parkir pasien pegawai pejabat pelantikan
      pelatih pemerintah penalti pendaki penerbangan pengawasan pengembangan penjara penularan penulis
      penyelidikan perawatan perbincangan pertemuan pesanan pesisir pinggir pohon polemik ponsel pria
      pribadi promosi pulang pura regional rekaman rekan rekening relasi rencana ribu roda ruang rupiah
      sah sampah satunya seekor sembilan serbaguna set setahun seumur siaga siang silam simbol singkat
      singkong sistem solar sosial studi subur syuting tangan telepon tempuh tenaga tentara tercantum
      terdakwa terima tertinggi terumbu tetangga time tinggal tol tolong ton tradisional tumpuan turis
      turun urusan virus wajar wanita wisata`,
    ],
    [
      0.25,
      `abu adaptasi adat adu ajang akal akar akses aksesibilitas aksesoris aksi aktif aktivis akuisisi alat
      alih aliran alokasi amal amar ambisius analisis and aneh angkasa anjlok antrean anyar arah armada
      aroma arsip arti artikel asli asuhan atlet ayo bahan bakti balasan balistik belakangnya berani beras
      berbalik berbeda berdiri berdiskusi berinisial berjumpa berkala berkat berkumpul berlomba bermain
      bermasalah bernilai berpendapat berpikir bersalah bersamaan bersangkutan bersantai berseberangan
      berselancar bersembunyi bertekad bervariasi besutan bibit bilateral binatang botol bungkus bunyi
      buruan bus campuran candi car celana cerdas chip cokelat condong dada damai dance darat darurat
      dataran daur dedikasi defisit degradasi demo demokrasi demonstran dibekali dibuang dicek digadang
      dihimpun diiringi dikelola dikeluarkan dikembalikan dikirim dinantikan dinding dingin dinikmati
      diolah dipatok diperbolehkan dipresentasikan dipublikasikan dirancang disalip disampaikannya disapa
      diskusi distrik ditandatangani ditempel diterapkan diterbitkan ditetapkan ditonton dokumen dominan
      driver duet dugaan duit dunia durasi efisiensi ekonomi ekowisata ekspresi ekspresif eksternal
      ekstrem electric enak energi euro evaluasi evolusi faktor filosofis fleksibel fleksibilitas fokus
      for forum frame frekuensi gaduh gagal gaib gaji gambaran garam gedung gelandang geliat gemilang
      genap gencar generasi gerakan gerbang global grafis guide gurih guru habis hajitersebut hak hangat
      haru harum hektar hiburan hidup historis hitungan hotel identitas iklan ikonik ilmuwan imbas
      imigrasi infeksi inflasi informasi inovatif insentif instan instansi integritas intensif interaktif
      internasional investigasi iphone isak istilah istimewa izin jam jamaah jantung jeda jejak jendela
      jersey jip juara judi juru juta kaget kakak kaki kampung kampus kandang kapal kapten karbon karib
      kasta kasual kawasan keamanan kearifan keberadaan kedaulatan keempat kejar kekurangan kelabu
      keliling kelola kemarin kembalikan kembalinya kendaraan kepentingan keprihatinan keras kesal
      kesehatan kesepahaman khawatir khusus kick kilau kilogram klasik klinik klub koin koleksi kolektif
      komando kombinasi komedian komersial komputer komunitas kondisi konektivitas konkret konon
      konsentrasi kontra kontras konvensional kopi korban korporasi kosong kotoran kritis kuburan kurungan
      label laga lagu lahir langka langsung lapisan layak lembar lembut lesu liar lincah lingkar lintas
      lisensi logam logo lonjakan lulusan lupa luput maaf makna manajemen mancanegara mandi manusia market
      maskapai masukan matchday material maunya megah meja melampaui melewati melintasi memajukan
      memanfaatkan memangkas memasuki membangun membela membentang membobol membombardir memboyong membuka
      memetik memfasilitasi memicu mempercantik memperkaya memperketat mempermudah menabrak menaklukkan
      menanggung menanjak menatap mencetak mencoba mencuri mendalam menderita menenangkan menengah
      menentang menepi menertibkan menetapkan mengabadikan mengalami mengampuni mengantongi mengawali
      mengejutkan mengemban mengenal menggantikan mengikuti mengindikasikan mengisyaratkan menguras
      mengusut menimbun menimpa meninggalkan menitipkan menjaga menjangkau menjelajahi menolak menonjol
      menuduh menyelam menyimpan merebut meredam meroket metode migas mikro misi misterius mistis monitor
      mulia muntah murni musik mutiara nampaknya naskah nekat nelayan net ngomong nol nominal nota nya
      nyaman nyawa oil operator organ otoritas otot pabrik pagi paku palm panel panggilan panggung pangsa
      papan parah paruh pasir pasukan pelaku pelantun pemangku pemeriksaan peminat penanganan pendek
      pengabdian pengelolaan pengguna pengujian penjelasan penumpang perahu perang perangkat perempatfinal
      perempuan peresmian pergeseran pergi perintah peristiwa perkiraan personel pesta petugas pidana
      pilot pindah pintu poin pola populasi potensial potongan prestasi primer privasi produsen progresif
      prosesi protes publik pudar pungli pusing putaran radius ragu rahasia rajin ramah rambut rapuh
      regulasi relaksasi relokasi rem remeh repot resmi riasan riset riwayat rotasi royalti rpm rudal
      rumit rupa sabar sakit samping sanksi santer saraf sarung sasis satwa sebelah seharga sejenis sekian
      sekolah sekutu sembari sengketa senilai senior sepak sepasang sepeda sepele sepenuhnya sepi sepuluh
      serangkaian serasi serial sesak setelahnya setir sewa signifikan silaturahmi silinder simbolik
      singgah siswa skala skuad smelter sore startup stres suara subsidi sudut sumbu sungai sungguh survei
      susah syarat tabur tahap takut tali tanah tangkis tebing tegaskan teguh telur teman tempur temurun
      terbungkam tercemar terdeteksi terjebak terkait terkecuali terkejut terkendali terletak terlibat
      ternak terobosan teror tersangka tersedia tersembunyi tersendiri tes tim timbul toko tolak tonggak
      total tradisi transmisi truk tulis tunai tunggakan tunggangan tuntutan udara unsur upah uranium utuh
      validasi via vokal voli volume vonis vulkanik warganet weekend wilayah wisatawan zona`,
    ],
    [
      -0.25,
      `acara adaptif agensi akad akibat aktivitas akuntabel alamat alasan aliansi ambisi amplitude anak
      anggota anonim antarmuka anti antisipasi antisipatif antusias apapun apik arus asing aspek asri
      astrologi atmosfer ayat bak baku ban baterai batik batin bayi bebas bensin berbasis beredar
      bergantung bergengsi bergulir berjudul berkah berkeadilan berkecamuk berlaku bermartabat berpaling
      berpartisipasi berpengalaman berpihak bersifat bersinergi bertanggung biaya big bintang bising boks
      bola bolak brokat budget buku buruk cabang cadangan cedera celah cepat cerah ceria cermat cincin
      coin compada cuaca cukai curang dahsyat dambaan darah daring data daya deh dekorasi delapan demam
      dendam dengannya deretan desa desain detail diabetes diagnosis dianjurkan dibandingkan dicanangkan
      didominasi diet diexperience digitalisasi diimbau dikenakan diklasifikasikan dimensi dipadukan
      dipercaya diperuntukkan disalurkan disesuaikan ditangkap ditawarkan ditindaklanjuti ditinjau
      diyakini dokter dolar dollar domestik duel edukatif efek efisien ekspansi ekspektasi elegan
      elektrifikasi emas emiten emosi entitas estetis fans fashion film fluktuasi formal format formulir
      foto fresh gampang ganda gangguan gawang gelombang genggaman gigi gimana gini gitu gizi glamor gol
      guguran hambatan harga harmonis hebat hibah high hijau hits hubungan hunian ibunda ideal ikhlas ikon
      ilegal impian impor inci indikator informal informasiprakiraan institusi institusional instruksi
      intervensi inti item jajaran jangka jarang jas jatah jawabannya jenama jurnalis kabar kabul kacamata
      kadar kado kajian kamar kamera kanal kandidat kanker kans kapasitas karakteristik kas kasih kayak
      kebaya kebingungan kegempaan kelas kelembapan keluarkan kemandirian kemiskinan kenaikan kendala
      kepatuhan kepemimpinan kerap kesan keseharian keterampilan keterangan keterlambatan ketersediaan
      ketiga kian kiper kiprah kiri kit klasemen kliennya kolaborasi komisaris kompleks komposisi
      kondangan konferensi konflik konsisten konsistensi konsolidasi konstruksi kontrak kontributor
      kontrol kotak kreator kriteria kritik kronis kru kuartal kuat laka landasan laris larut lava lembah
      lempar lengkap lereng lidah lini lintang lithium load logistik lubang luka lunak magnet makam maksud
      manajer manapun mantu manufaktur mapan maraknya masif masker masyarakat mata match mediasi melakoni
      melampirkan melangkah melawan melekat meliputi memaksa memancarkan memanjakan membahas membantah
      membantu membidik membimbing memegang memerdekakan memilih meminimalkan mempercepat memperebutkan
      memperpanjang mempersulit mempertimbangkan memudahkan menahan menambah menangis menangkap menantang
      menargetkan menarik menawarkan mencabut mencari mencegat mencerminkan mencuat mendampingi
      mendefinisikan mendistribusikan mendongkrak mendukung menempel menentukan menerangkan menewaskan
      mengabaikan mengadopsi mengajak mengajukan mengakomodasi mengakomodir mengantar mengarungi
      mengedepankan mengeklaim mengeluhkan mengemudi mengepung mengerahkan mengesahkan menggiurkan
      menggoda menggugah mengguncang menghancurkan mengincar mengisahkan mengomentari mengontrol
      mengorbankan mengungkap mengurai menikah menindaklanjuti menjajal menjamin menjauh menopang
      menorehkan menu menuai menumbuhkan menuntaskan menyamar menyebabkan menyelesaikan menyemprotkan
      menyerahkan menyerap menyerukan menyuguhkan menyumbang merakit meramaikan mereda merekrut meriah
      merombak merosot mesin minimal minimalis mitra mode model modis motivasi muatan multi multifungsi
      muncul murid musim musuh mutu nan nanya napas nasabah nasihat natural naungan negatif netral ngunduh
      nih non normal novel nuansa objektif oksigen online operasional optimal optimalisasi outfit over
      padan pahlawan pajak paket pangkalan pas pasangan pasok pastel pastikan patut payung pelamar pelat
      pemain pembenahan pemberantasan pemerasan pemeringkatan penambangan penasaran penelusuran
      pengangguran pengin penguatan pengungsi penilaian penindakan penjajahan penonton pensiun penugasan
      penundaan penyalahgunaan penyesalan peradaban perayaan perbankan perdagangan perdebatan perekonomian
      perhatian perintangan permanen permasalahan permohonan perombakan persen persepsi personal persuasif
      pertandingan perwira pesat petir pijar pikuk pistol planet platform podcast podium popularitas
      poster prasarana prinsip prioritas profesi program progres promo properti protein proteksi puas
      puasa pusara putra rakyat ramai range rangkaian rating rawan realisasi rebound refleksi rehat
      rekomendasi rekrutmen relatif relawan relevan rentang resepsi resistance resolusi respons revisi
      rezim rindu ringan risiko ritel rival romantis rombongan sakral salah sanggup santai saudara sayap
      seat sebulan sederet sedih seismograf sejatinya sejuk sekedar selebritas selengkapnya selepas selera
      selfie semangat semburan sempadan senada senang senjata sensitif sentimen sepakbola serentak seri
      seringkali sertifikasi sesi sesuai setia setimnya sidang sikap silahkan simpul sinergi sinyal
      sistemik skema skenario skor smartphone solid solusi sopan sopir sosialisasi spektakuler spesialis
      spill stagnan standar standard start starter stimulus stok storage strategi stroke stunting stylish
      suasana suhu sukses sulung suntik suplai swasembada swasta tabungan takkan talenta tanda tangga
      tangguh tangki tantangan tarik taruhan tawa tayang tekanan teknik telak televisi ten terapkan
      teratas tercatat terekam terkemuka terlanda tersebar tersingkir tiada tiang tidur tiket timnya
      tindakan tips titik tombol topik tragedi transfer transparansi trauma tren triliun tuduhan tuh tujuh
      tulus ulama umat undang unit upacara update usulan utama utang varian verifikasi visual wadah
      warning wasit waspada wawasan web yoga yoy zaman zat`,
    ],
    [
      -0.5,
      `adem advokat afiliasi agenda akhirat akselerasi aktor aktris akurat ala anggaran angka artis asmara
      aspirasi awet ayah bahaya balap banget bangsa bara batu benang bengkel benturan berharap
      berkelanjutan berkendara bersaing bersinar bersumpah bertarung bunga bursa calon cocok daftar dana
      darinya derajat destinasi dirangkum dirilis distribusi dividen doa domisili fatal favorit final
      fitur fondasi gabungan gak gas gaya glass gratis hadiah hoaks hulu ibadah ide implementasi internet
      investasi investor jaringan jernih kalender kalimat kategori kebutuhan kecewa kegiatan keluarga
      kencang kesejahteraan ketertiban keunggulan komitmen komoditas kompetensi kompetitif kondusif kontak
      konteks koperasi kunci kurs laba lahar lancar legalitas level lontaran loyalitas lugas lutut
      melanjutkan melebihi memahami memenangkan memiliki mempengaruhi memperkuat mencakup mendadak menelan
      menerbitkan mengapresiasi mengatasi mengenakan mengusung menilai meningkatkan menjalin menyadari
      meraih merasakan mewah modal modern muda mulus narasi nasib negosiasi netizen nikel nutrisi obrolan
      optimistis organisasi pabrikan padat pangan papar pasar pelanggan peluang pemberian pemilu
      penampilan pendapatan pendekatan pengamatan penggemar penurunan peran performa perhiasan peringatan
      perjuangan pertamanya pertengahan perubahan petualangan pinjaman politik populer positif produktif
      prospek puncak putih radio realistis referensi retorika road rokok sambangi sambungnya sasaran sawah
      segan seiring sektor selaras selesai sembako senantiasa sendi sepekan seragam siaran silakan situasi
      sorotan stabil striker sulit support tampil teknis tekstil terintegrasi tipe tipis tokoh transaksi
      transformasi tuan tukar tulang tunggu unjuk upaya view wajib warung website wujud year`,
    ],
    [
      -0.75,
      `assist asuransi baik bareng berinteraksi biar com debut dinamika fasilitas game hamil insan irigasi
      jarak jenjang karakter kebijakan kemenangan kepribadian kinerja konten kripto kualitas kuota link
      melemah memantau mengendap menghadapi motor nilai nonton pacaran partai pekan pernikahan pita
      portofolio posisi prakiraan premium pungkasnya rangka saksi sih strategis suami tambahan terbaru top
      volatilitas wajah ziarah`,
    ],
    [-1, `bisnis cinta diprediksi hadir industri intensitas potret sisi`],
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
      `aktion all alten arabischen bauen behandelt botschaft brachte bringen britische buch chinesische
      computer dollar eindeutig einfach energie entwickelt erfüllt erlaubt erstmals experimenten experten
      fest finden fischer flughafen fläche form fuß gehört gemeinden genau genehmigung george geschrieben
      gestellt grad handel heutigen hielt historischen internationalen jahrhundert jahrzehnten johann
      jährige keineswegs kinder kommentare kontakt kopf künftig künstler künstliche lebende licht links
      massiv material medien medienberichten menge männer neustadt niederösterreich not nutzt paris peking
      phänomen platz potenzial raum referendum regierungschef roboter rückkehr schadenersatz schließlich
      seite selten signal sogenannten sonne staatsanwaltschaft stammt steiermark studie stunden süden
      teilnehmer tour traditionell treffen university verbesserte verbindung verfahren verhalten wand
      zeitpunkt zeitung zentimeter zentrum ziel zuge äußerst übermittelt`,
    ],
    [
      0.25,
      `absehbar abstimmung absurd adressen aggressive air aktiviert allgemein alternative amt angaben
      angekommen angela angestellte angst ankunft ankündigung anpassen arbeit arbeitsplätze argumentiert
      arm arzt athen aufbauen aufgerufen aufgestellt aufklärung auflage aufnahme aufregung aufsehen
      auftauchen august ausbau ausgabe ausgegangen ausgesprochen ausscheiden aussendung ausstellung
      australien autobahn autos bahn barack barbara basiert basis beamte bedrohung befinden befänden
      behandlung beitrag beliebt benötigt beobachten berlin beschäftigt besitzer besonderen besucht
      beteiligt betrieb bevor bevölkerung bewahren bewältigen bezirk bezogen bild blick brach brasiliens
      breit brief briten bruder bundesheer bürger bürgermeister büro cameron chance charakter china
      christoph code comeback darstellung dauern dauert denken derartige desto deuten dichter
      diesbezüglich diesjährigen donald drastisch drehen drohen dunkel durchgang durchgeführt ehre
      eingebracht eingeschränkt eingesetzt einrichtungen einst einzige eis eltern empfangen enden
      englischen entdeckung enthalten entlang entschieden entschuldigte entstanden entstehen entsteht
      entwickeln erfahrung erfasst erfolgt erhoben erhofft erinnert erinnerung erkenntnis erklärte
      erklärung erstaunlich erwachsenen etliche europa existenz extrem fachblatt fahrzeuge fanden fast
      feedback feld fern fertig festgehalten festgenommen festgestellt feuer finale finanz flucht flugzeug
      forschung foto fraktion frei freiwillig fremd freute frieden frühere gas gastgeber gebiet gebildet
      geblieben gedanken gefallen gefunden gefängnis gefühl gegenstand gegenzug gegner gegründet gehandelt
      geholfen gekauft gekommen gelegenheit gelegt gelingt gelände gelöst gemeinschaft gemeldet genannt
      genommen geprüft gericht gerüchte gesammelt gesamten geschickt geschlagen geschätzt geschützt
      gesehen gesicht gesorgt gesperrt gespielt gestanden gesundheit getestet gewalt gewährleistet gezahlt
      gezeigt glücklich gold graz grenze grenzkontrollen griechischen größten guardian halle haltung
      hauptstadt hauptsächlich heftig helfen herausforderungen hermann herrscht hieß hilfe hintergrund
      hoffen hollande holte hotel hundert hören idee informationen informiert initiative innenministerium
      inneren insbesondere inseln insgesamt institut irgendeinen italien italienischen jahrelang jan japan
      jeweils jugendlichen jörg kaiser kamen kassierte keinerlei kennen kennt kirche klage klassiker
      klimawandel klugen kollektiven kommunikation konfrontiert kongress kunst kurt kämpft kärnten könne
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
      spur späten staatschef stadt standort stattdessen stecken steirischen stellung stephan stimmung
      stolz strecke streit strikt stuttgart stück syrer szene sämtliche taten tatsächlich tausende team
      test the tief times tiroler titel tolle ton tot traum trotz turnier täglich umfassend umgebung
      ungarische ungarn ungefähr ungewöhnlich universität unterdessen untergebracht unterkünfte
      unterscheiden unterschied untersucht unterwegs unterzeichnet ursprünglich veranstaltung verbessern
      verbreitung verdacht verkauft verkündet verlassen verloren verlängern versorgung versteckt versteht
      verstorbenen verstoßen versucht verteilt vertrag verwaltung verwandelt verwendet vielmehr volk
      vollständig voran vorarlberg vorher vorlage vorliegenden vorne wahr warten wasser wechselt weise
      weiterreisen weitgehend weiß weltweit werfen wired woche wonach wort wunder wusste york zahlung
      zeichen zeigen zerstören zerstört zitiert zog zufall zwecke zweifel zählt ägypten ähnlich ära ärger
      äußerungen öbb öffnen örtlichen überall übertragen überwacht`,
    ],
    [
      -0.25,
      `abbau ablehnung abschaffung abschluss absolut achtelfinale afrika agentur aktuellen alltag amazon
      ambitionen amtszeit andererseits andreas anfang angebot angesichts angriff anschließend anspruch
      anstieg anteil antrag anwendung anzahl app apps april arbeitnehmer arbeitslosigkeit arbeitsmarkt
      argentinien armee artikel aufgabe aufgenommen aufgrund aufsteiger auftakt ausbildung ausgeben
      ausgehen aussagen ausschließlich austria auswahl auswirkungen auto außenminister außerhalb baut
      bayern bedenken bedeutet bedingungen beendet befürchten befürworter beginn begriff begründet
      beispielsweise belastung belgien bellen bemüht bemühungen benötigen beraten berücksichtigen
      beschlossen beschlüsse bessere beste bestehen besteht bestellungen bestimmten beteiligung betonte
      betrachtet betreiber betreut betriebssystem betroffen beträgt bewerb bezeichnet beziehungen
      beziehungsweise bietet bildung blatt branche brauchen braucht bremen brüssel budget bundesliga
      center christian club damen daraufhin dauerhaft demnach demokratischen dennoch deutschen dezember
      dienen dimension diskussion diskutiert display diverse dokumentationen doppelt dortigen droht drängt
      duell ebene ebenfalls echten ehemalige eher eigenem eigentlich eindruck einerseits einfluss
      eingeführt eingestuft eingriffe einheiten einigermaßen einladung einnahmen einreise einsamkeit
      einschränkungen einschätzung eintrag elfmeter empfehlungen england entsprechende enttäuscht
      enttäuschung entwurf erlauben ermöglichen ersatz erstellen erweitert erzielen erzielte euro ewige
      exklusive externe ezb fairen faktor fall fans favorit februar fehlen fehlt fiel finanzministerium
      fix florian flüchtlingslager fokus folge folgenden folgt fordert forderungen fort fpö frage frank
      frankfurt französische freien freude freundlich frist funktion funktionieren fußball fällt führen
      game garantie gearbeitet geben gebracht gedacht geeinigt gefährdet geführt gegeben gehe geltenden
      gemeint generation generell geplant gerecht gerne geschlossen geschäftsführer gesetz gesetzt
      gespräch gestartet gestiegen gesunken getroffen gewerkschaften geändert geöffnet gilt gipfel glaube
      gleichzeitig globalen gmbh google grand griechenland großbritannien gruber gäste hamburger hans
      heimischen herbert herbst herrschen hinaus hinblick hindernisse hofburg hofer hält höhepunkt
      immerhin industrie inhalte inklusive innenverteidiger insider intensiv internet investitionen iphone
      jobs johanna juventus kamera kampagne kandidaten kanzlerin khol kiew kleinere klubobmann koalition
      kombination konflikte konsequenzen konto kontrollieren konzept konzerne kooperation kosten kostenlos
      krise kräftig kultur kunden kurier landtag langfristig laufenden league leichter lesen letzten liebe
      liegen liegt liga linz lohn lokalen luxemburg läuft lösen löst lösung mache magazin mail mandate
      mannschaft martin masse mazedonien media megapixel meinte meinung migranten migration militär
      milliarden minister ministerium mitte mittelfristig mobile mobilfunker modus männliche müsse
      nachfrage nannte nationalrat nehmen neo netz niedrigen norbert notwendig nunmehr nutzer
      oberösterreich offensiv offiziell one optimistisch ordentlich organisation out parallel parteichef
      partie passende passwörter paul pensionen peter phase plan politik position posting presse
      problematisch produkte produziert prozentpunkte prozessor präsentation präsidentin
      präsidentschaftskandidaten qualität quote ranking rat rebellen rechnen rechtlichen reformen regie
      registriert reguläre reinhold ressorts richtung rolle rudolf rücken rückgang rückstand saison sank
      sanktionen schafft schauen schaut schelling schlagen schließen schließung schlägt schnitt schrieb
      schulen schutz schweden schwer sebastian selber senator september setzt sicherheitskräfte sicht
      sitzung social sofern solange solch soldaten solide solle sommer sowohl spannungen sparte speicher
      spiegel spiel spielt spitze sprecher spricht spürbar staatliche stabil star stehen steigen steigt
      stieg stille stimmen strache streaming street stronach ständig summe südlichen tablets tastatur
      tasten technischen teilen termin thema tochter tor traf trifft trugen truppe tschechien turin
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
      `anbieter android anschluss apple befragt bereich chef community derzeit details deutlich digital
      einsatz erneut erscheinen faymann film format gang gerät getötet gewinnen grund guten hersteller
      hingegen hinsicht höhe jahres kommenden kommission kritik kritisiert leistung manager markt minus
      mio modell märz möglichkeit nachfolger nutzung nächsten offenen paket plattform preis privaten
      quartal reaktion reihe reuters roten salzburg samsung schwach serie sieht sky spanien standard stark
      sturm trainer training umsatz verfügbar vorjahr vorschlag zuletzt zustimmung änderungen övp
      übernahme`,
    ],
    [
      -0.75,
      `direkt länger microsoft mitterlehner mrd neues orf plus punkte smartphone spö update version werbung
      windows österreich`,
    ],
    [-1, `bank`],
  ],
};
