// Written by bench/bridge/fit.ts.
import type { WordWeights } from "./profile.ts";

export const WORD_WEIGHTS: Record<string, WordWeights> = {
  en: {
    centre: 0.78,
    groups: [
      [1.6, `became become book published the`],
      [1.4, `ways`],
      [1.2, `benefit central current everyone greater idea research`],
      [
        1,
        `access believed community currently development followed found history human later live lives major
        name offered real reasons says spent system works world`,
      ],
      [
        0.8,
        `able according account almost amount by countries crisis different director example fighting happen
        largely launched match middle military money moved my of office once or political probably reality
        same saw series similar thought together turned used view where whole wide widely work years`,
      ],
      [
        0.6,
        `0 actually ago agreed around been began behind call came co compared course created cuts decade
        doing end ever few final foreign free front got happy hard hopes interest longer losing members
        night official often one paid passed past per play powerful quite re record relationship rights
        single social sometimes started summer sure technology than to training true turn wanted wrote`,
      ],
      [
        0.4,
        `a across agree alone among annual answer argued campaign change common concerned could country
        create crime decided deep did didn't domestic each especially even everything financial former
        forward friends game general groups growing health heard heart help helped hope house how however
        huge important includes into involved is issues kind lack largest laws little living local lost
        market meanwhile media millions minutes moment nearly never numbers only outside playing politics
        poor press pretty previous problem put raise received released response rule run see seen shown
        shows soon source start starting state still talking talks themselves time trying up war was wasn't
        watch went within without won written`,
      ],
      [
        0.2,
        `ability age agency all announced any appear approach are as asked attempt attention average ban
        because becoming benefits between beyond black build but can't case children close coming days
        decision demand details difficult easy else event events evidence faced faces fact federal for force
        given gone government happens head him i if impact in independent industry information investment
        july just kept knew large leaders led legal like likely limited list looked looking lose made
        majority make man many may much needed non old on open other part parties parts pay people
        performance perhaps period players policies price process protect push question quickly reach reason
        recently results role round season society some sort story such suggests support take taxes that
        then these they think this took total towards two understand use version vote who winning young`,
      ],
      [
        0,
        `above administration after air allowed along am an anyone ask at backed bad based beginning being
        big biggest body business can cases certainly claims clearly comment committed companies company
        concerns conference consider control cost costs criminal critical date day deal defeat died don't
        drop during earlier early efforts energy ensure executive experts face facing failed fear feel fell
        figures finally find five focus from gave gets getting giving go group had hand happened have his
        hold holding include interview isn't it june key last law leader leadership leave leaving less let
        level long look main massive maybe me meant member might more mr net new next nothing oil ones
        online opposition order others our own parents plans point politicians popular really recent remain
        result risk running security seem seems senior separate service seven she shot show simple since so
        speaking staff states stop success talk test their them thing things those through top tried using
        voters well when win worked workers worst would wouldn't wrong year you`,
      ],
      [
        -0.2,
        `about add added adding again always amid and appeared august avoid away battle be believes both
        break brought called calling care career cause changed chief city claimed class clear comes comments
        completely conditions continues data debate do does double economic education effort either
        elections every family far felt figure first focused following four fully funding further future
        global ground hands has having he hear higher hit hours increased increasingly inside instead
        international its itself job joined keep know known late leading left levels life line loss low
        making manager matter mean means measures meet men met mind most moving nine no number off officials
        opening out over person places played post power president prevent prime promised public putting
        reached release rest return review right rising room said say saying seeing send sense several short
        should showing signed six spend star stay step successful terms there thinking though thousands
        throughout times trade under unlikely until us value very violence warned way we were which words
        worse worth your`,
      ],
      [
        -0.4,
        `act action against agreement ahead also attacks back before believe best better bring budget
        businesses chance charge come concern confidence continue continued couple cut decide decisions
        described despite difference directly done down election expect experience fall families february
        field fight follow forced form fourth full get gives goal goes going good her here illegal including
        income january lead least lot love march morning must nation national not october opinion
        opportunity particular particularly pass personal plan poll pre pressure private problems provide
        race raised rates ready red report rules sales school secretary seeking self side sides significant
        simply situation someone spending stage stand statement strategy strong suggested supporters taken
        taking tax tell term threat today told too try victory wants whether why with woman women working
        yet`,
      ],
      [
        -0.6,
        `accused another april area areas boost building built buy calls cannot certain challenge closed
        death december denied designed doesn't drive due eight friday games growth held highest himself home
        host hour immediately included increase increasing makes meeting minister need needs news november
        now offer phone positive potential present previously quarter questions range rate rather reduce
        remains reports save sent september share sign something special speech team third three video want
        weekend whose will`,
      ],
      [
        -0.8,
        `address allow already although anti anything attack available begin bill board choice claim
        confirmed considered court direct doubt economy effect enough extra firm give great high immigration
        individual investigation issue light message million month months move near overall party place
        points policy position rise second set showed small sunday takes target track website week weeks`,
      ],
      [
        -1,
        `beat bit changes dropped ended half latest legislation minute possible prices reported serious
        services thursday wednesday what while won't`,
      ],
      [-1.2, `authorities expected jobs looks lower progress saturday tough`],
      [-1.4, `police`],
      [-1.6, `monday tuesday`],
      [-2.2, `killed`],
    ],
  },
  id: {
    centre: -0.3,
    groups: [
      [2, `asing`],
      [1.8, `hak`],
      [1.6, `masa`],
      [1.4, `negara tua`],
      [1.2, `dini khas klub milik pernah serangan transportasi`],
      [
        1,
        `beragam berhasil budaya cara dikutip internasional izin kemenangan laut lokal membuat menawarkan
        miliar militer minyak namun orang pengguna sejarah tangga ternyata ulang`,
      ],
      [
        0.8,
        `balik bawah benar bernama biasa dianggap dulu ekspor fitur hijau jenis jumlah kekhawatiran
        masyarakat melanjutkan melibatkan mencerminkan mengurangi menurut menyebut menyentuh modal momen
        para penanganan penumpang pesawat publik pusat rata selesai senilai terasa tersendiri terutama waktu
        warna wisata`,
      ],
      [
        0.6,
        `aktivitas alasan bahkan berlangsung bertujuan bola cuma dampak darurat dasar demikian diberikan
        diikuti diketahui dilansir dokter hampir jadi jadwal jarak juta kaki kendaraan kerja kesulitan
        ketiga lewat lingkungan listrik makan membuka mempertimbangkan menekankan menjelaskan menyebutkan
        pejabat pekerjaan pembangunan pendapatan perkembangan program salah sambil sambungnya sebagaimana
        sebenarnya sehari semangat sendiri signifikan solusi tahu tanah tangan teknologi transfer tulis
        undangan viral`,
      ],
      [
        0.4,
        `acara ajang alam aman antaranya asal bagaimana bahagia bebas belajar berasal berbeda berdasarkan
        bermain berpotensi berubah biasanya biaya bila cepat com daerah dari detik digunakan dikenal
        dilaporkan dirancang e enam energi fase haji hal harian imbuhnya juara keamanan kecil kemampuan
        kemudian kepentingan keterangan khususnya kini kita komunikasi konsep kunci laman level lihat mana
        mantan mata melainkan melaporkan memahami memasuki menang mencari mencoba menerima mengembangkan
        menghadiri mengungkapkan meninggalkan meningkat meningkatnya menurunkan merasa mereka motor muncul
        nama of paling peluang penurunan perang perkara permintaan pers pertama pesan peserta pidana proses
        ramah rencana rupiah sangat sebut secara sedikit seiring sejak sekali selain semua senang seorang
        seseorang sesuai setara setidaknya sistem situs strategis sudah tahun tanpa tercatat terlihat total
        tubuh uang umum unggahan unit`,
      ],
      [
        0.2,
        `0 alat and anda aset bekerja belakang belum bentuk berbasis berkembang berlaku berupa bicara bikin
        bilang bisa bukan cukup dekat di diambil dibuka digelar diharapkan dilakukan diperkirakan dunia
        efisiensi ekonomi faktor fisik global gol grup hanya hidup ikut ingin investasi istri jika kapasitas
        kata katanya kawasan kehadiran kejadian kelompok kenapa kepada kepala korupsi kripto lokasi mampu
        manusia masing melalui memakai memang membantu membutuhkan memilih memiliki mencapai mengambil
        mengganggu mengumumkan menikmati menuju menunggu menyambut menyiapkan menyoroti merah meraih meter
        mobil mudah musik nyata oleh pasti pencapaian pendekatan pendidikan pengalaman per perawatan percaya
        perdagangan perekonomian peringatan perlu pertemuan posisi potensi pulang puncak putra rendah ruang
        rute sebelum sebelumnya sebuah sedang sedangkan sejauh sekadar sekarang sekolah seluruh sentuhan
        sepanjang serius sini sosial strategi suara sukses sumber tambahan tanggal tapi tarif terang terlalu
        terlibat tersedia tidak tim tindak tujuan tuturnya ucap udara ujar wajib warga yakin`,
      ],
      [
        0,
        `ada akad akses alias anggota angka artinya awal awalnya bagi bahwa banyak barang berakhir berarti
        berat berbagai berperan bersama berusia besar boleh bukti bunga busana catatan cenderung cocok dan
        dia dibandingkan dimulai disebut ditemui diterima ditetapkan dolar domestik ekosistem elemen empat
        fokus foto harus inovasi jam jangan jauh kali karena ke kebijakan kedua keduanya keindahan kenaikan
        kenyamanan kepolisian ketentuan ketika keuangan khusus kisaran konferensi konflik konsumen lainnya
        lama laporan lebih lembaga makin mau melakukan melawan meluncurkan memanfaatkan membentuk memberikan
        memicu memungkinkan menarik mendalam mendapat mendukung menemukan menetapkan mengaku mengalami
        mengeluarkan menggunakan menimbulkan menit menyampaikan menyelesaikan misalnya nanti nantinya negeri
        nikah nomor nyaman operasi operasional pada panjang pekan pelanggaran pelatih pemeriksaan pemerintah
        penerbangan penggunaan periode pernikahan pertumbuhan platform populer produk produksi proyek punya
        rangkaian resmi ribu ringan saat saja saksi saya sebagai sebagian sebanyak sehingga sekitar semakin
        seperti siap sih sorotan suami suasana suatu surat tekanan tema tengah tentang terbaru terbesar
        terdampak terdapat terdiri terhadap tersebut tertinggi tertulis tiga tinggal tutur usia utama yaitu
        yakni`,
      ],
      [
        -0.2,
        `abu adalah aksi aktif akun alami anggun antara apalagi area aturan bagus baik baru begitu berikut
        berkelanjutan bertahan bisnis daftar dalam data daya dengan didukung dinilai disampaikan ditutup dua
        era fasilitas formal gagal gaya gelar guna hasil hati hingga ia ibu identitas industri informasi
        infrastruktur ini inspirasi itu jalur jawab jelas jual justru kabar kalangan kalau kami kantor
        karakter kehidupan kehilangan keluar kembali keputusan kerap keras kesan kesehatan kolaborasi
        konsumsi kualitas lalu langkah langsung lanjut lapangan lepas lintas makanan malam manfaat masih
        melemah membeli memberi memenuhi meminta mencakup mencatat mencetak mendatang menegaskan
        menghadirkan menghasilkan menilai meningkatkan menjadikan menjaga menjalani menyatakan mesin meski
        muda mungkin naik nasional online opsi pasar penjualan penuh penyakit perempuan perhatian pernyataan
        persen pertandingan pihaknya polisi potongan pria pula pun putih ratusan rumah saling sampai sana
        satu satunya segera sehat sejalan sekaligus selaku semuanya sering serupa sesuatu setiap sisi skuad
        soal standar sulit tambah tambahnya tamu tanggung tegas telah tempat tepat terakhir terbaik terima
        terkait tertentu titik tren triliun tujuh tumbuh turun upaya usaha wanita ya yang`,
      ],
      [
        -0.4,
        `adanya adapun akhirnya ancaman apabila aplikasi arah aspek atas bantuan batas beberapa bergerak
        berikutnya berkomitmen berwarna bidang buat dana demi depan desain dikenakan dilihat diperlukan
        dirinya ditemukan dugaan efisien fungsi gak geopolitik jangka jelasnya kalah kamu kasih kekuatan
        keluarga kemungkinan keselamatan keseluruhan kota kurang laga lain lakukan lima luka m masalah masuk
        maupun memastikan membangun mempertahankan memulai menambah menambahkan menciptakan mencuri
        mendorong mengatakan mengetahui mengikuti mengingat mengungkap meninggal menjabat menjawab
        menunjukkan menutup menyediakan menyeluruh merupakan mewah minta mitra nya pelaksanaan peran
        peringkat perjalanan perusahaan praktik pungkasnya rapat sakit sebab sederhana selalu sementara
        sempat setempat situasi tahunan tak tampak tampil tampilan tenaga terlebih tetapi tingkat turnamen
        turut ujarnya ungkap untuk usai volume wilayah`,
      ],
      [
        -0.6,
        `a air akan akibat aku anak apakah atau bagian bahan bakal banget berada bulan dapat diri dukungan
        elegan harapan harga hari hubungan hukum i investor jalan juga kan kasus kebutuhan ketegangan
        keterangannya komitmen latihan layanan lengkap luar maksimal malah media melihat membawa memperkuat
        memutuskan menampilkan mencatatkan mendapatkan menghadapi menguat menjadi menjalankan menyebabkan
        meskipun model musim nah nilai padahal pasangan pemain pemilik penampilan penutupan perlindungan
        perubahan petugas pihak positif rasa risiko saham sang segala sektor selama selanjutnya status
        supaya tadi tahap tantangan tentu tentunya terbatas terbuka tetap transaksi ucapnya wartawan`,
      ],
      [
        -0.8,
        `agar artikel babak berdampak berharap berjalan datang detail disesuaikan emas gangguan gram hadir
        jatuh kanal kegiatan kemarin kesempatan kondisi kuat lagi luas maka mengingatkan mulai nggak non
        panas pelaku pengembangan penting performa pribadi pukul sejumlah serta siapa tanda target tata
        terus tiba tindakan tinggi video x`,
      ],
      [
        -1,
        `akhir bersih diduga kepercayaan kinerja mengenai menggelar minggu peningkatan pentingnya pilihan
        poin sebesar termasuk`,
      ],
      [-1.2, `apa digital modern pagi setelah terjadi tersangka`],
      [-1.4, `lini sama vs wajah`],
      [-2, `korban`],
    ],
  },
};
