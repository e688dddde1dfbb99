// Written by bench/bridge/fit.ts.
import type { WordWeights } from "./profile.ts";

export const WORD_WEIGHTS: Record<string, WordWeights> = {
  en: {
    centre: 0.67,
    groups: [
      [1.6, `become`],
      [1.4, `became book published`],
      [1.2, `research the ways world`],
      [1, `able central countries found history idea living per reality says thought whole`],
      [
        0.8,
        `access account benefit by created development different greater launched live lives longer middle my
        name never of often or political popular real reasons similar society spent story system total turn
        view wanted wrote`,
      ],
      [
        0.6,
        `0 according ago agree alone amount approach as been behind build came change civil common community
        create current currently decades doing each example film followed front happen happy hard help
        helped hopes how human interest july later little local major meanwhile money named office official
        once one play playing powerful quite record results rule series single sometimes started then they
        together training turned used wasn't where widely work works`,
      ],
      [
        0.4,
        `a across agreed almost among annual attempt becoming believed benefits between black call can't
        clearly compared concerned course decided did didn't end especially ever everyone evidence face fact
        fair financial friends game groups growing heart hope house huge includes inside is joined just kind
        known lack largest leader leaving led man match media members military millions needed old online
        only open order part passed past point politics press probably problem push received relationship
        rights role run same seen senior shown simple social some starting state still summer take
        technology themselves through time to took true was wide worked written years`,
      ],
      [
        0.2,
        `added age all answer anyone appear areas argued around asked backed ban began being body built
        certainly changed coming comment committed control could country crime crisis critical criticism
        decade defeat director domestic double easy effort election else even events executive families find
        focus for foreign former forward free fully further general go got ground happened have health heard
        holding hours if important include independent industry information involved issues june kept knew
        large largely leaders leading leave legal level like looking losing lost many maybe me means men
        mind minutes moved mr much nearly non off on paid performance period players poor previous price
        process protect question quickly re reach really reason recently released room round saw school see
        seeing sense showing signed simply soon sort stop success such suggests support sure taking talks
        telling terms than their there think thinking though tried trying two up use watch way went who
        winning without won worst wouldn't young`,
      ],
      [
        0,
        `ability about above actually administration agency allow allowed always an and announced any april
        at attention average avoid bad based battle because beginning believe believes best better beyond
        big both but campaign career charge chief claims co companies company concerns conference costs
        couple court criminal cuts days deal decision deep despite do does don't during earlier early
        efforts elections ensure every everything exactly experts faced faces facing failed fellow few final
        five focused following force fourth from gets goes gone group had hand head his hit hold i impact in
        increasingly interview into investment it late law leadership limited line list looked low made main
        majority make making market may meant measures moment more most moving net new night number numbers
        offered officials oil other others outside over own parties pay people person plan politicians
        president pretty prevent problems reached recent red release remain response return running say
        season secretary seem seems separate service seven shows since six so speaking speech staff stage
        start states stay step successful talking team that thing things this those times told towards
        understand unlikely value very war weeks were when why women workers worse worth year you`,
      ],
      [
        -0.2,
        `against along ask attacks august away be bigger biggest board break budget called calls can case
        cases certain challenge chance children city come comments concern continue continues cost cut data
        date day debate demand described designed details difficult down drive due economy education eight
        either energy far fear federal feel fell fight figure finally firm first follow four future games
        given giving global government half hands has having he hear him host however improve including
        income increase instead isn't its january keep key last laws left let look march massive matter mean
        meet meeting member might nation national next no nothing october ones opinion opposition our out
        particular perhaps places player policies post potential power previously prices prime public put
        putting raise raised rates remains rising risk said security several she shot show side sign
        situation small style suggested taxes term them these thousands top trade under until version vote
        voters wants we well which whose win within working would wrong`,
      ],
      [
        -0.4,
        `accused act adding address after again agreement ahead already although am amid another anti are
        available back before bring brought business buy calling care cause choice claim class clear close
        comes competition completely conditions confidence consider december decisions died difference doubt
        economic ended event experience fall family february felt field figures form full funding gave get
        getting give gives good growth here higher highest himself hour illegal included increased
        international investigation itself know lead least less life likely long lose loss lot makes met
        move must need needs news nine not now offer opportunity parents particularly party pass personal
        plans played points policy poll pressure private promised provide quarter race rather reduce report
        reports rest result rules saying self september set showed sides significant someone something
        special spend spending strong taken takes talk target tax tell throughout today too track us victory
        video violence want warned website whether with woman words yet`,
      ],
      [
        -0.6,
        `action add also attack begin bill bit boost cannot changes considered continued death decide doesn't
        done effect enough expect goal going great her high home immediately individual issue job levels
        light love manager message million minister months morning near november opening phone place
        positive possible pre present progress provided questions rate ready review right rise sales seeking
        sent serious share short should star strategy supporters test third threat three try will won't your`,
      ],
      [
        -0.8,
        `anything appeared area beat building claimed denied direct forced held immigration latest looks
        lower minute month position range reported saturday second stand statement tough using week while`,
      ],
      [-1, `confirmed dropped expected friday jobs services sunday thursday wednesday weekend what whom`],
      [-1.2, `police`],
      [-1.4, `killed`],
      [-1.6, `tuesday`],
      [-1.8, `monday`],
    ],
  },
  id: {
    centre: -0.24,
    groups: [
      [1.6, `asing`],
      [1.4, `lokal`],
      [1.2, `hak masa negara pernah tua`],
      [1, `balik internasional izin khas membuat serangan ternyata transportasi waktu`],
      [
        0.8,
        `berbeda biasa dikutip dini klub lama mengurangi milik momen para penumpang perdagangan pusat sejarah
        sendiri viral`,
      ],
      [
        0.6,
        `aktivitas bagaimana beragam berlaku cara com dasar demikian digunakan e ekspor energi era jenis juta
        kaki kapal keamanan kemenangan kepentingan keterangan ketiga kini kompetisi lewat lingkungan
        melibatkan membuka mencoba menerima menjelaskan menyebut meraih mobil namun orang periode putra
        rupiah sebenarnya secara seorang signifikan solusi suara tangga tanpa teknologi uang umum wisata`,
      ],
      [
        0.4,
        `ajang alam and anda asal bahagia bawah bebas berasal berbasis bermain bernama berusia biasanya biaya
        bikin bisa budaya cuma darurat daya dianggap diikuti dikenal dirancang domestik dulu empat enam fase
        fitur grup hal hampir inovasi juara jumlah kata kawasan kecil kemampuan kenapa ketentuan khususnya
        kita konsep korupsi kunci laman makan manusia masyarakat melanjutkan memahami memakai memanfaatkan
        memiliki menawarkan mencapai mencari mengeluarkan mengembangkan menggunakan menghadiri meninggalkan
        menurut menyebutkan menyentuh menyiapkan miliar minyak nama nantinya nyata of oleh pekerjaan
        pembangunan penanganan pendapatan pengalaman pengguna penggunaan pengunjung per perang percaya
        permintaan pertama pertemuan pesawat pidana program publik rata sebuah sehari sehingga sejak sekadar
        selesai semua senang senilai sentuhan sesuai sistem surat tahun tanah terasa tercatat terlalu
        tersendiri tim tinggal tubuh tulis udara ulang undangan warga warna`,
      ],
      [
        0.2,
        `0 acara akses aksi alasan alias aman ancaman angka antaranya aset awal bahkan begitu belum benar
        berarti berdasarkan beredar berpotensi bersaing bersama berubah berupa besar bila bisnis busana
        cocok cukup daerah dampak dari detik dia dibandingkan dibuat dibuka diharapkan dijual diketahui
        diperkirakan dirinya efisiensi ekonomi ekosistem gol harian harus hidup ingin investasi jadwal
        justru ke kedua kehadiran kejadian kelompok kemudian kendaraan kenyamanan keputusan kesulitan khusus
        kolaborasi komunikasi lapangan laut level lintas listrik makanan makin mana manfaat mata memang
        memasuki membantu memberi memilih memungkinkan mencerminkan mendalam menekankan mengganggu
        mengumumkan mengungkapkan meningkat meningkatkan meningkatnya menyambut merah merasa mereka militer
        misalnya modal mudah negeri paling pasar pejabat peluang pemerintah pencapaian pendidikan penurunan
        penyakit perawatan perempuan peringatan perkara perkembangan pers pesan potensi pria profesional
        pulang punya ramah rencana rendah resmi ribu ringan ruang rute saja salah sambungnya sangat saya
        sebagaimana sebelumnya sebut sedangkan sedikit seiring sekali sekolah seluruh semangat sementara
        sepenuhnya seseorang setara setidaknya simbol situs sudah sumber tahu tapi tarif tegas tema tengah
        tentang terdampak terdapat terlebih terlibat terlihat tersebut terutama tidak total transfer tujuan
        turun tuturnya ucap ujar unggahan unit usia wajib yakin`,
      ],
      [
        0,
        `abu ada adalah aktif akun alami anggota anggun antara artinya bagi bagus baik banyak barang baru
        bekerja bentuk berat berhasil berikut berlangsung bertujuan bicara bidang bilang bola boleh buat
        bukan bunga catatan cepat dan data demi desain di diambil diberikan dilakukan dilaporkan dimulai
        dinilai disebut diterima ditutup dokter dolar dua dugaan dunia faktor fasilitas fisik formal gak
        gaya gelar hanya ia identitas ikut imbuhnya informasi jadi jalur jelasnya jika kalangan kali karena
        kehilangan keindahan keluar kenaikan kepada kepolisian ketika kisaran konferensi konflik konsumen
        kurang laga lalu langkah langsung lembaga lihat mampu mantan melainkan melaporkan melawan melemah
        membeli membutuhkan mempertahankan mempunyai menambahkan menang mencetak mendapat mendukung
        menemukan mengambil menghasilkan menikmati menimbulkan menjadikan menunggu menyampaikan menyatakan
        menyelesaikan menyoroti meski meter motor muncul musik nanti nasional nya nyaman online operasional
        panjang pasti pekan pelanggaran pendekatan penerbangan perlu pernyataan peserta pihaknya platform
        proses puncak putih ratusan saksi sampai satu satunya sebab sebagian sebanyak sebelum sedang
        sekarang selain semakin sepanjang seperti sering serius sih sorotan sosial status strategis suami
        suasana suatu tambah tambahan tamu tangan tanggal tekanan tenaga tepat terang terdiri terkait
        tersedia tertinggi tertulis tiga tiket tindak tingkat triliun tujuh unik upaya usaha utama wanita
        yang`,
      ],
      [
        -0.2,
        `alat apabila apalagi area aturan bahwa bantuan belakang berakhir berbagai berharap berkelanjutan
        bertahan berwarna bukti dalam dekat dengan diberi didukung digelar dilansir dilihat diperlukan
        disampaikan ditemui ditetapkan elegan emas fokus fungsi generasi guna hasil ibu infrastruktur ini
        investor istri itu jam jangka jarak jelas kalau kami kan kantor karakter kasus keduanya kehidupan
        keluarga kembali kerap kerja kesan keseluruhan keuangan komitmen kota lain lanjut laporan latihan
        layanan lebih lepas lima lokasi luar m malam masalah masih masing masuk mau maupun melakukan melalui
        meluncurkan membangun membentuk memberikan meminta mempertimbangkan menambah menarik mencatat
        mencuri mendapatkan menetapkan mengaku mengalami mengingatkan menit menjabat menjaga menjalani
        menuju menunjukkan menutup menyediakan mesin musim nah naik operasi pada pelatih pemeriksaan
        penampilan penjualan pernikahan pertandingan pertumbuhan polisi pribadi proyek pula pungkasnya
        rangkaian rapat risiko rumah saat sebagai sehat sejalan sejauh sekaligus sekitar sektor selaku
        selalu serupa setempat siap siapa sini situasi skuad strategi sukses sulit supaya tahap tahunan
        tambahnya telah tempat terakhir terbaru terbatas terbesar terima tertentu tetap tren tutur ungkapnya
        untuk volume`,
      ],
      [
        -0.4,
        `adanya adapun akhirnya aku apa arah aspek atau awalnya bahan bakal banget batas berada bergerak
        berikutnya berkembang berkomitmen bersih bulan daftar dana dikenakan diri ditemukan dukungan efisien
        gagal geopolitik global harga hati hingga hubungan industri inspirasi jauh jual juga kabar kapasitas
        katanya kebijakan keras kesehatan keselamatan kesempatan ketegangan keterangannya kualitas lainnya
        lakukan luka maka malah media melihat membawa memenuhi memicu memulai memutuskan menampilkan
        mencakup mendatang mendorong menghadapi menghadirkan mengikuti mengingat menguat mengungkap
        meninggal menjadi menjalankan mewah mitra model muda nomor opsi padahal pelaksanaan pemain pembelian
        pemilik pengembangan penting peran perhatian perjalanan perlindungan persen perubahan perusahaan
        populer posisi potongan praktik produk produksi pun rangka saham sakit saling sana sang sederhana
        sejumlah selama selanjutnya sempat semuanya sesuatu setiap sisi standar tampilan tanda tantangan
        tarik tata tentu tentunya terbaik terhadap terus tiba titik tumbuh turnamen turut ucapnya ujarnya
        ungkap usai wartawan yaitu yakni`,
      ],
      [
        -0.6,
        `a agar akan akibat anak apakah aplikasi bagian beberapa dapat datang depan detail disesuaikan foto
        gangguan harapan hari hukum jalan jangan jatuh jawab kamu kasih kebutuhan kegiatan kekuatan
        kepercayaan kondisi kuat lagi luas memastikan memperkuat mencatatkan menciptakan menegaskan
        mengatakan mengenai mengetahui menggelar menilai menjawab menyebabkan meskipun minggu minta modern
        mulai mungkin nggak nilai pelaku pentingnya penuh performa pihak pilihan poin positif rasa segala
        segera serta setelah soal tadi tak tampak tampil target terbuka terjadi termasuk tetapi tindakan
        video wilayah x ya`,
      ],
      [
        -0.8,
        `akhir atas babak berdampak berjalan diduga hadir i kalah kemarin kemungkinan kinerja lengkap
        maksimal merupakan pagi pasangan peningkatan pukul tinggi transaksi wajah`,
      ],
      [-1, `air artikel bertemu digital gram kanal panas petugas sama sebesar tersangka vs`],
      [-1.2, `lini`],
      [-1.6, `korban`],
    ],
  },
};
