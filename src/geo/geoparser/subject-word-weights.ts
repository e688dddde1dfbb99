// Written by bench/main-places/fit.ts.
import type { WordGroups } from "../../math/word-groups.ts";

/** By language, and then by scope. */
export const WORD_WEIGHTS: Record<string, Record<string, WordGroups>> = {
  en: {
    afterPlace: [
      [0.6, `on`],
      [0.51, `when`],
      [0.45, `state`],
      [0.42, `department it near`],
      [0.39, `festival food`],
      [0.36, `chiefs far mayor orange`],
      [0.33, `about first goes national not park`],
      [0.3, `coach committee derby from scene site street`],
      [0.27, `against greater seconds someone theatre this`],
      [0.24, `breaks east fines historic homes host manufacturers post pushing secret tourists`],
      [0.21, `high hotel jury km more south st steer try uncovered veteran`],
      [
        0.18,
        `advisory air amid as city council exchange fashion leading marathon might moves my north pride
        rescue residents safety shares spending stadium stations store without`,
      ],
      [
        0.15,
        `answers cannot claims close comes declares enforce exploring face film final general joy labour like
        miles money music parish president province public pure seat silver studio town whether while worker`,
      ],
      [
        0.12,
        `according alive authorities bring bus children coffee communities complex conservative councils
        criminal crisis describing digital election exports fan for further grand home homecoming hospital
        housing last legislature makers man mark markets mayoral ministerial nations next northern number
        open party photograph poor protection research royal rugby said secretary seek sheep software
        spokesman stadiums star still title towards travel trust vote we weekends women`,
      ],
      [
        0.09,
        `admits adult advances after again another arrested assistant be beach boat body built business camp
        care clutch cool cottage cuisine curriculum data deadly debut deciding defied designed despite
        driver due eating education emerge equivalent fantastic felt female fight football foreign forests
        found funding great helped hope incident judge largely line magic many marches menu minority mother
        nightclub opened outdoor part past perhaps plant pm policy political politicians politics pool
        prepare processes profits projections pursue regional release resistance rightly saved school
        schools silent six sporting stepped storm surrounding teargas term thanks type wait warehouse week
        will witnessed workers would youth`,
      ],
      [
        0.06,
        `advantage ambulance arguably attracts autonomous band behave campus celebrates chamber climate coast
        college controlled crowd cultural deals deeply defending dies effort full game groups highest him
        internationals investors invite key least less losing major making manager meeting military modelled
        must officials or our parent perfect pioneer primary pursuit push resident response responsibility
        safe sparking stability stock talks taxpayers thrash time topple videos voted warm wear weekend
        wilderness`,
      ],
      [
        -0.06,
        `affordability almost applauded blames boost carmakers chief clothing community congressional
        cooperation covers cricket cup decision declared dependence describe director erupted every eye
        facing four gets golden hill history information just knew large late looks loss membership new
        nothing office old only parts patients photographs poll pornography premiere products rather red
        reports senators shootings shows stars started statement station strewn suffered territory thanked
        though too uk warns wing wins world`,
      ],
      [
        -0.09,
        `accepted also armed attacks based became biggest board bridge call calling can career chance clash
        class co de delay denied dismissed do edge effect employees energy engine essay extension faces fed
        federal finally foundation funeral games going gulf harms heard her hid ice integration investigate
        jailed jobs killed left limits longest ma mainland map melting member mixed move mutual now numerous
        officer once orders out pa performance performed photo plans play player plus popular population
        queen reality recall received remained review scheduled search self serving seventh spend stalled
        states suburbs tide tour university virtual website well what win working year`,
      ],
      [
        -0.12,
        `actor area artefacts begin between campaign candidates championships defeat described disappeared
        employers established executive expressed guilty house identity indoor investigated jail jersey
        latest long months occupation ordered prefers property quake rank region report says seem senior
        technology those three treated turf until up us used video went wrote`,
      ],
      [
        -0.15,
        `acres archipelago away beat citing claiming decided deprived drone facility family fell how iconic
        implemented incursion location may millions mountain never protested set smaller spent told
        travellers two watched`,
      ],
      [
        -0.18,
        `asylum been being burning coroner day fans field forest hits lacks men of patent players reopened
        summit they`,
      ],
      [
        -0.21,
        `attack but country decade democratic expected former given lead named nicknamed official performers
        sheriff superior support surrounded train which woman`,
      ],
      [-0.24, `at county helicopter most need read tax the to valley`],
      [-0.27, `bound cocaine controversial crash directive find including older spokesperson waters`],
      [-0.3, `case days his police west`],
      [-0.33, `court finance one`],
      [-0.36, `he in known league made takes took`],
      [-0.39, `return suburb suspicion were who`],
      [-0.42, `water`],
      [-0.45, `are has have led preparing`],
      [-0.51, `crown`],
      [-0.57, `actors`],
      [-0.66, `ministers`],
      [-0.72, `had`],
      [-1.02, `and`],
    ],
    beforePlace: [
      [0.57, `area`],
      [0.51, `to`],
      [0.45, `city`],
      [0.39, `in`],
      [0.36, `fire`],
      [0.33, `has museum suburb this`],
      [0.3, `industrial plant said voters`],
      [0.27, `by named post the tracks week`],
      [0.24, `across be central chefs crash established inside over western`],
      [0.21, `activists affected all arena beach contest erupted funeral made most summer work`],
      [
        0.18,
        `around at breached building familiar governing hits mayor music police region regulations route scam
        spray sprayed started what`,
      ],
      [
        0.15,
        `comes council crashed critic displaced drifting help hospital if invited island issued make
        neighborhood on praises properties province service streets through tour travelling ward women`,
      ],
      [
        0.12,
        `acres allowed also arrest ban bn bound build castle changing charge close county di disruption
        ensuring faced fat favourite for full homes introduced live longest loving mostly north parliament
        places posh quake readers reform returning school several shares shooting shots should stakes storms
        student tariff train transport troops view was weekend`,
      ],
      [
        0.09,
        `according adaptation argument arms autumn beset best bit bits cameras capital captain celebrations
        championships claim coherent commissioned concert control could cousin crossing crowd dairy debris
        debut decade donated doubles doubts down enforcement evacuated extradition facing family final
        forests gathering glowing guard hold holidays home hotel hub identity imported into launching leads
        limits mainland meet mistaken months nationalism nearly phone plan primary priorities prison
        promoted regional reinstated report results scorer seaside situation speakers stops stress systems
        term third thriving tie towards travel uncertainty warns who`,
      ],
      [
        0.06,
        `addressed airspace banner beloved biggest bishop boat boost breach brown buzzing camp campus
        chapters charity comeback competitive continue cop crosses dance dealt delay development difference
        disappearance disinformation dock drones factory flagship fraud free gig given handed happening
        heartbreaking heating helps inner insists laboratory language leave lose may mid nor notified
        occupied opened our play position problems project public reaches read repeal revenue ride ring
        scrapped scraps secured shoe short site some something spectators spokeswoman summit swagger
        targeting threat top trains treble user utility very visiting war`,
      ],
      [
        -0.06,
        `abuse acts assist behind bid cancer case church crazy critical drives evacuate flown halfway his
        host hosted hour interest join judge lake largely long mark men my natural nothing pair qualifier
        real referring require return say second see semi sent she sitting that their though thousands
        throughout toast wearing west when win`,
      ],
      [
        -0.09,
        `afternoon among another are artists as attack attend billed burning buy campaign controversial
        countries crown cuts destruction died eastern emerged export extra farmers firm focused globally
        gloves had haunted heights held her him hostages injury life list march nations office or owner paid
        parts penalty people pictures played president pro processed progress records resources rest revised
        rolls rugby rules sale seat senior signs since someone soup spark speaking standard state stay
        trouble unbeaten under university visit went wore world`,
      ],
      [
        -0.12,
        `alleged along asking assessment back been book car children condition courts days departure display
        do due earn failures filed finds foundation further gave giant give haunting he inquiries is less
        miles news non northern operations peace principle reported spotted station street sub trip waste`,
      ],
      [
        -0.15,
        `after between color come contribution federation ironic just map member pressure seeing stadium uk
        we within would`,
      ],
      [
        -0.18,
        `arrested arts conference earlier including issue it jury millions mountainous plants showing those
        with wrong year`,
      ],
      [
        -0.21,
        `actor added beyond court current killed outbreak park penalties represents room series start us
        years`,
      ],
      [-0.24, `country huge living no old ordered`],
      [-0.27, `boarding deep main outside released river running suspect whether`],
      [-0.3, `ballet charm game man one staff`],
      [-0.36, `support`],
      [-0.42, `from southern`],
      [-0.45, `against and east former`],
      [-0.57, `archbishop`],
      [-0.63, `new`],
      [-0.66, `woman`],
      [-0.93, `near`],
    ],
    any: [
      [6.8, `#world`],
      [5.2, `#politics`],
      [4.8, `#environment`],
      [4.6, `#commentisfree Trump country`],
      [3.6, `court`],
      [3.4, `decision`],
      [3.2, `#society public`],
      [3, `must`],
      [2.8, `#travel August Commission Donald Video competition number`],
      [2.6, `Israel Italy began controversial however law legal nation question report`],
      [2.4, `Labour Show Wednesday access believed death missing party seen state thousands trial`],
      [2.2, `EU claims data department expected ini investigation lawyer political visit workers`],
      [
        2,
        `February Gaza Thursday administration atau attack authorities caused charges committee east exactly
        important near schools since today unusual widely`,
      ],
      [
        1.8,
        `#australia-news #media Athletics Group Its More North alleged area bad continuing convicted cuts dan
        dari days di drivers employees far information ke leader metres months office race than threats
        union victims`,
      ],
      [
        1.6,
        `#elections Andy European NHS Nations These across added beat clear coast community concern could cut
        domestic doors enter fair featured festival hundreds illegal inflation largely losing man money non
        passed picture rain rises row running sides spoke targeted thanks treat venues wins`,
      ],
      [
        1.4,
        `Back Bloomberg Brussels Democratic Don Facebook Farage Gordon July MPs News Poland Scotland Starmer
        TikTok To Ukraine Wales agenda air along amid anniversary announcement approval are breaking breath
        broadcast by called city continue customers democracy didn diversity employee energy event eyes
        faces giant hide interest issues jail landmark nearly north one online overseas pick places premiere
        probably re safety secured similar strength strong supply surrounding told tournament train treated
        underwater unfair wait were will workforce`,
      ],
      [
        1.2,
        `#education Africa Americans Clinton Conservative Court Family Festival France Free Ireland Island
        Israeli Italian June Kimmel Media New Northern Play Qatar Red Reform Sam Sea Thailand Until action
        altered attacks be beginning beloved breakdown brought centre click colleague concerned consumers
        culture deaths debts deeply defend digital down dramatic drug effort entire established example
        expect experienced failed figures finds forced foreign forest frustration getting habitat
        highlighting hold homes housing impact inside institution investigating its journalists killed
        larger lawyers makers market members military officials orders outrage perform plan poles pool
        possibly posted price prices private proposed provided qualification qualifying rate reality
        reflection repeatedly response rest runner said save schemes sea service sheer slashed speech
        spokesperson stages storm storms sue support surface swimming those threatened tree trees valley
        village weeks yang`,
      ],
      [
        1,
        `Bank Berlin Blair Britain Cameroon China Cristiano Death Democrats East Fans Federation Future Hamas
        House However Hundreds Hunt Indian Jimmy Johnson Keir Lost Mamdani Morgan Museum NWSL Norris October
        Olympics Paramount Portugal Right River Robinson Ronaldo Russian September State Sullivan
        Switzerland Thanksgiving Their They Today Tony Vincent Williams academic account accounts ad aid
        appointed arrested arrival assisted attracted backdrop bark basketball battled been beneath biggest
        biodiversity bit border briefly budget carried case center chain chancellor changing charged charm
        chemistry citizens claim class classroom cleared comments contain continent corporate cost criminal
        criticised cyber day democratic disappointment dismissed display disruption distraction district
        done earning economy election error especially excess expand expensive faith fall feat feels filed
        files finale finals fines fixture fixtures footballer fortunes gain gathered gear generic gig girl
        government guide happened happening headquartered hidden highlighted historical horizon hotel hybrid
        ideas impossible increased initiated investigate investigators involved juga jumping jury lawsuit
        lazy leaked level licence likely lines lucrative mark marking measures mile mine mist modern
        neighbours numbers numerous obsession oldest ourselves outside owned pandemic panic paper petrol
        pitches place police policies politics polls preparing prompted prop prosecutors providing pursuit
        putting qualify quite raised receive regarding regime remaining remarks reporters responsible ride
        rights route ruling sale scene scorer scrum sector security set several shops speaking spectacle
        startup stop stops stressful strikes survey suspected suspend suspended system theme unlike upset
        visitors voters wall walls what wind winds worked working written younger`,
      ],
      [
        0.8,
        `#business #culture #global #healthcare #news AU Abu Adams Afghanistan Alps Amazon Andre Apparently
        Atlantic Aviv Beijing Bell Borders Breaking CBS Championships Common Company Country Dan David Davie
        Denmark Disney Does Download Dubai Each Eli Federal Forces Fraser Friday GP Gary Heat Hell High
        Hungary If Institute Iraq Jonathan Joy Julian Justice Kash Kenya Land Lilly Local MP Man Max Mc
        Monday Mount Notifications Obama Ofcom Police Republic Republicans Robbie Royal Sara Second
        Singapore Sky Spain Square Texas Then Tories Tory Ukrainian Venice Was Welcome Wembley Wicked Within
        Zealand Zohran abroad acclaimed accused advancing advice adviser affected afternoon agree airline
        alerts alive allege almost anything argues association athletics attempted attempting attendance
        attract babies backed backlash barrier battle because behind bike bloc blockbuster blocking board
        boat bosses bothered bottom brief broadband burnt campaign candidate cards care carpet casts caution
        celebrating certain changes checked children cinemas civil close collapsed collect compared
        compatriot competed complaints completely concerns condemned conservative construction consultation
        context contrary council councils counter counts covered critically curator currently de deemed
        delivery demanding deputy difference disabilities dismissal doping drive drop dropped dust education
        egregious ended equal equity euro everything exploring fake fallout fatal favoured federal festive
        fifth fight flags flanked flawed flew flights flying follow force freed games gas glass go group
        groups have hear heels herself highlight hiring horrific host hours huddled hurt if immigration
        impressed inclusion inducing inevitably injuries intrigued investigated involvement jobs journalist
        justice key kicking km late later latest laws lay leak learned learning let line lock looked markets
        matches migrants miles millions minutes misleading morning move murder native network notifications
        nuisance obsessed offence offences offensive opened options pada paintings parts payment percent
        performed performing phones piece pieces placing planned pledges pole population portrayal positions
        possibility pressure prison problem problems programme project prominent promised proposals protect
        publish pulls purpose qualified rates rating realise reasons recognise region registered regulator
        remains remove represents researcher resilience restructuring retired river scam scared searching
        seats secondary secretary secrets section seek sentenced separate setting settlement shared sharing
        sharply sho shortly singles skies sky sleep sleepy snatch snatched something song sound south
        specialist spread stage stopped strange streets stretch strike struggling submitted sunlight
        superior supporter survive swing tables targeting tariffs teeth tests them there thick threaten
        ticket timing took tourists towards tragic transparent tribute troops true unchanged unfolds uniform
        university unlawful unleashed upon urgent use venture vulnerable waters weight wider widow wil wing
        worker`,
      ],
      [
        0.6,
        `#global-development #law Act Administration Among Amsterdam Android Angels Ann App Arctic Arena
        Arizona Arms Asia Asian Ask Athens Australian Be Berry Between Bowie Boys Bridget Britons Broadway
        Brooklyn Bros Brown But Can Center Champion Committee Competition Consumer Covid Critics Cuba Data
        Denis Dublin ESPN Earl Ed Emma Environment Estonia Ethan Every Exeter Experience FBI Fifa Finland
        Former Foundation Gareth Gas Gavin Good Google Great Hayes Heathrow Helen Highway Hillary Home Hong
        Howard Hughes Human Hunter IT Indonesia Intel Iran Islands Jaguar Jason Juan Just Katie Kerr Kevin
        Kirk Know Kong Labor Last Law Liam Liputan Live Lloyd Lords Low Maggie Mahmood Maine Marathon Maria
        Marks Men Metropolitan Mia Mohammed Morocco Moscow Need Nigel Nigerian Our Palestine Palestinians
        Party Pascal Per Phillipson Piastri President Press Pride Putin RSC Record Reserve Rover Said Samuel
        Senate Settings Sharp Shaun Sign Skydance Social Star Statistics Studio Susan Swiss TO Taiwan Tel
        Thai Thank Thing Through Tommy Trade Transport Treasury Turn Twitter Union Universal Users
        Verstappen Wallabies When Whether William Women YouTube Zack accessing accommodation according
        accountability accuses activists adds admission advertising ages airport airports allowance allowing
        alongside anonymous another anywhere apiece app appeal arrests arrive artworks assumed attacked
        attorney auction automotive awareness ballroom banning bans based beaches beauty bedroom believe
        benches bets bill bits boggling branch breached breaks breathe breathtaking bright bus busting but
        calling cannot carry carrying carved cases cast cautious cave ceasefire celebrated celebrates
        celebrities centers chambers championships chiefs chips circumstances civilians claiming classrooms
        clay climb climbing closing coaches cocaine commentary commerce commissioner comparison compassion
        complain concert concrete conference confidence confronted consult contained continued contract
        conviction corners courts cousins crime crimes cruising damages dancers daunting dawn deals
        declaring defended delays delivered demands demise depressing deprived diabetes diary discover
        distant documents dozen draft drawing dumped duo earnest economic edging edition eligibility
        elsewhere emotion encounters encourage ends endure engines epidemic equality essence exchange exile
        explode explosion exports faced facilitate facility failing fails falls families fashioned faster
        fat feedback filmed filter financially financier fine finish fire flanker fly forecast forests
        forget forming forms fought found frontline frontlines frontman frozen frustrated functions funding
        gained gaining gaming gaps generally gentle ghost gilded gilt good governor gratitude grown hall
        halls halt halted handle handling happen happens has haunted headed headline helpful helps here
        historic holiday holidays horses hospitality hosting iOS identify ill immigrants imposing
        impressions incident income increases increasing indicate initially initiative innovative insects
        inspection installation intact integrity invest investigations jailed joins knocked laid landed
        landfall landlords landslides largest lawmakers lays le leaders legend legislation legitimate less
        lessons lied lifelong literally longest longtime lunch lurid ma mad made mansion manual many marine
        marked massive mayor meanwhile measure melting memorial mention mobiles mock mode monarchy mountains
        moved musicians narrowly nearby neck neighbourhood news next northern notably occasions offenders
        officer ominous operational operators opportunities order organisation organizers original out
        outing outpouring paid painful park part parties passengers passes passport people percentage
        perpetrator phone photo physical pitch politician populist positive potential predicted press
        preview priced privately produced programs promises promoting proud provider provision publicly
        pupils questioning ra rail rainfall raise rare ratings readers redemption reducing redundancies
        referencing referred regulation reinstated relating relay relevance removal removed replied
        reporting request requires rescue researchers reserved resolve restaurant restored restrictions
        result retailers retirement reward rider riders rigorous roadmap roads rocket room rules rumours
        rushing sanctions sank saved scams scandal scary scenario scheme seal seat sec securely seed segment
        senior sentence shadow shift shocked shopping shots showcase showdown shower shutdown site skilled
        skipper slept slim smell smiling socialist soldiers somehow son sounded southern spa spectators
        sports sprint sprinter stadiums stamp states stating stations stay stellar stepped stood street
        stretched subscribers successfully sudden suffered suggested suggests supermarkets supplies
        supported surrounded surveyed survival survived survivor swap swapping talented tap temporarily
        terrorist think thinking through timeline titled toilet touted toward trail trailing travelled
        tribunal trigger tropical try tumbled turmoil type un unable uncertainty undermine unions
        unmistakable unnamed unrealistic valid vehicles via vice victim violations vocals vows wanting warns
        watchdog week well wellbeing wh where whose witnessed ye years young`,
      ],
      [
        0.4,
        `AFC AP Action Airlines Al Alex Also Any Arabia Associated Avon Badenoch Box Buckley Canterbury
        Capitol Central Ch Chase Cherry Chuck Colin Communications Consumers Costa Customers Dakota Davis
        Democrat Dhabi DiCaprio Digital Diogo Director Doha Dorothy Dragons Dulwich Dutchman Electronic
        Everyone Faith Fifth Fiona Friends Got Grande Gregory Ha Hey Hill Ineos Isle Katy Kemi Kenneth Khan
        Leicester Living Look Lyon Mad Malaysia Mandelson McLaughlin Meadows Menu Morning Moving NBC
        Netherlands Nevertheless Nicola Nicolas Nothing Oasis Obviously Old Oslo Others Palestinian Pelicot
        Perry Plans Playing Point Polanski Pop Prosecutors Putting Queens Recent Reeves Republican Retail
        Rose Ruth Sales Shop Slow Stade Store Technology The Time Trust Uefa Valley Walter Wang Warner
        Windsor Wing accountable acknowledging adaptation addition afford agrees allegations announcements
        anxious argue assistant attacking attended bargaining batter bee beset bias billionaire boast brazen
        brown browser bu builds button calm carmakers cease chaired chatter chemotherapy church circular
        cities cliff closes coastal collector college comedians comment comprehensive conservation
        conservationists considers conspiracy content contributed copied coronavirus counting courses
        cracked craft crashed crossing dealing debutant decline deeper defamatory deliberate demonstrate
        depth designers desperate destroy detailed detention devastating dig directly discovered disgusting
        disturbing dive divisive dominant doubling doubt dream dubbed ears easing echoes eclectic economist
        economists endorsement engage ensure entering escalation essential examined exceptional existential
        experience expertise exploitative explores expression extending extent fabric factors factory
        farmers fashion favourites feet feud flag flagged fled flourish flowing flown fold followers fortune
        friendlies fuck funeral generate grabbed graph guard guards guilty gun guy hammering harmed harmful
        harms head help higher holidaymakers homeless hostage hostile how hub huge hurdles husband iPhone
        icon ignore ignored impetus improves incomes influencer initiatives injury inquest inquiry insurance
        intent intention interim invasion involving journeys jumped lacked land laying leaves led legendary
        lie lifeline liked limits linked listening listing located lowest luck main mainly marks marred mass
        midday midfield mining mistakes momentum monitoring monopoly mortal motor multibillion murdered
        negative neglect nightclub nominations nursing obscene observers occurred ocean offered offline once
        op ordinary organisers origin outfits over overcame owns packages parents passages past pattern
        paused pavement perpetrators pink plainly plunge pointing polished poor pope popularity posed posh
        poster poverty practice premieres previously primal prime prompting prosecutor provides punters
        pushing racing rape recalling received reinforce rejects remain renewables renters repay
        replacements representatives resale respectively responsibility restart restore resurgence retail
        retained reversed revived riding right rollout sai sand scope search seaside seem sending sets
        shades shake shameless shootings showcases shown sight sign situation situations skills skip sliding
        slight smaller smiles soaring sold speakers specifically speeches spend spiral sport stability
        stable staged stakeholders stalled steep storied strategic streaming stress strip studded suburban
        successive suing sun surge suspension suspicion takeaways tall taxpayer television telling
        temperatures terrorism themed thinks thriving thwarted tide tough tourist track traditions
        trafficking turning understands uneasy united up upbeat urge usual utterly viewing volcanic vote
        votes warmed wears weather whether windows wit witness wo woes wounds yen yet`,
      ],
      [
        -0.4,
        `AC Albert Alicia Allan Art Arteta Atwood Awards Bach Beyond Brian Bruce Bull Bundesliga By CO Cat
        Celtic Charlton Chen Come Comedy Computer Could Deadline Detroit Dominic Eberechi Egypt Eric
        Ethiopian Euros Eze Fame Fine Fisher Foden Forty Gene Given Glen Grealish HQ Halloween Harrison
        Hollie Houston Igor Imrie Inc Intelligence Investors Jamaica Jennifer Knight Latvia Long Lopez Luis
        MI MLB Ma Mac Margaret Martin McCullum McDonald McLaren Mick Monaco Monica Morrissey Myers Nato Nico
        Nigeria Oil Ollie Orchestra Order Other Partners Peace Philip Portrait Postecoglou Preston Previous
        Real Reid Remember Renaissance Richmond Road Rooney Ruben Saka Science Scientists Scottish Sebastian
        Secure Shane Shares Similarly Small Sophia Sporting Stamford Stanley Stokes Stone Sundance Taylor
        Telegram That Tiger Towers Traitors Travis Trevor UAE Ultimate Ultimately Unfortunately Wall Watford
        Watt WhatsApp Wigan Without Wolves Yeah Yet absence accepting act acted active actress adjusted
        administrative admits adopt adult adventure agency agents aggression ago agriculture allied always
        am anew ankle answered appeared applause appreciate approached architect asks audiences audiobook
        avoid awakening bacteria balance ballet balls banks batters batting beans beating begging belatedly
        beside bidding billion bitter blames bland bloody blow boil bonuses boom booze boring bowlers
        boycott brave brink bros brutal burgeoning business butt calculations calendar calmly cancel cancers
        capacity catastrophic cells censor central chains charts checks chopped choreographer classes
        cleaner clock clues cognitive collectively come comedian complaining complete component concede
        condition conductor confident connection conscious consistent constant consuming contest contractual
        cooked correct count coupled credits crossed crushed cubes culinary cushion deal dedicated
        depression derby dessert dictatorship differ different directing dismay ditch dominated draws drove
        drum dull dusty duty earth echoing effects eighth eldest enable enemies engineers enjoying
        entertainment entrepreneur erotic erratic exaggerated excluded exemption exists experiments explore
        exquisite extension extremist facial fail fallen fame familiar favorite feelgood fiancee fighting
        fill filled finishes firmly fish fix fleet flexible focused focuses formidable foster fractured
        frank freely fridge front frontier fund gains garlic gathering generations genetic get glaring
        glossy glove goalless grammar granddaughter grasp grateful growth guiding hackers hadn halve hang
        heavy helping heroes humanity hunting impeccable incentives increase ineligible influences
        infringement insisting instalment instinct intake intelligent investing iron jacket justified
        kitchen knee laughing leaning letter listed lives longer looks looming loss magnificent makeup
        material maybe meaning meaningful medallist meets melted mess messaging min minor mirrors model
        moral more mounting mutual naive newly night not note now nurses off offerings opera opinion
        organiser organs overwhelming pair pan par partially partnerships paying peeled pension perennial
        persistent personnel phrase pianist picks pioneering please pleasing pleasures polite portable
        portrayed poses possessing prefer pregnant prevents prince principles prioritising processes
        programmes prosecution protesting publishers puff pull pursuing push questions racked rampant random
        rang rapid react reaction really receiver recipients refused regulatory relatively releasing relief
        relocate rely rendition renowned reply reported revolutionary richest ridiculous rings rogue round
        sabotage safely scheduled seeded seems selfish semi separately servers settle settling shelves shiny
        shooting shredded silence sitcom sleeve smart snacks snapped societal soprano soul source sovereign
        spam spinning spokesman spokeswoman st stars started steadily stirring stocks stranded strangers
        streams stricken strings stripped stroke studios stun succeeded supermarket superstar supposed
        surfaces surrealist swearing sweaty sweeping tackle tackling talk tasted taxation tbsp technological
        technologies test themselves thread threshold tied timely to together tournaments toys trademark
        transactions treating trials trillion trim troubles truly tunnel uneven unfolding unsettled updates
        valuation valued values vegetables villain volunteers warning weak weaken website whatever white
        whoever wildly wish woodwork wore yours zero zest`,
      ],
      [
        -0.6,
        `#money Absolutely Academy Alan Ali Already Amorim Ange Anna Arne Aston At Bad Barclays Barry Bayer
        Before Bond Boro Boy Brain Brazil Brendon Brighton Burnley Cannes Celebrity Celia Century Change
        ChatGPT Chicago Clark Club Co Cohen Colorado Community Connecticut Cornwall Crawford Cricket Cyber
        Dad Dave Davies Day De Declan Do Doctors Dodgers Dundee Dylan Ecuador El England Exhibition Face
        Fall Fever Financial Following For Forum Fox French GM Gallery George Giuffre Globe Government
        Greece Guardian Guardiola Half Ham Having Hawkins Heather Heritage His Hoffman Holland Hour Howe
        Illustration Jackson James January Jim Johann John Jones Josh Jump Leeds Leigh Less Leverkusen Lions
        Liverpool Lorenzo Lowry MVP Madueke Mars Matt Meet Minnesota Moore Murdoch Neil Newton Nobody Noni
        Norfolk Norwich Not Nottingham Often One Online Only Open OpenAI Opera Orange Organization Over Pat
        Pep Power Prep Prince Radio Re Recently Records Redford Reed Richard Richardson Ricky Rio Rupert
        Saint Salt Sarah Save Security Should Since Smith Sora Southampton St Standard Stars States Steam
        Stock Street Summer Sussex Sweden Syria Team Terence Tesco Tests Theatre Things Times Tom Top
        Toronto Typhoon Vegas Vietnam Web Wedding Well Where White Wilson Windows You Zoe academics
        activities adventurous after again aggressive albeit albums already amateur an anchor and anger
        animals announce announces anyway apart apple archives aren artist artists artwork assertion
        associate atmosphere attached attractive audio autumn awaits award awkward backing barely barrister
        bat bench bend bigger billing bird bite biting blocked blocks blown blows blue boarding boost
        boosted bore boss bow bowl bowled brain break bringing buyer cake capable caps carbon cartoon
        catastrophe celebrations challenge changed channel chase cheaper check chocolate choir cinema
        circuit classical clearer clients clubs clue coached cold colourful comic coming commanding
        commercial commitment communications companies completing computer con conceding conclusions
        confirmation confront connect contacted continents continuity contracted controls converted corner
        costing create credible crew cricket critics cult da dancefloor decides decisive declined defence
        defenders delicious demonstrated demonstrates denies described description designer detail detective
        devil dialogue diet differences directorial disclosed discussions disease dish disillusioned
        displacement dividends division dlrs documentary doll dollars double dramas du ear earliest eastern
        economies efforts eliminate embarrassment emotional employed enjoyable entirely environmental
        eponymous equaliser essay estimated eve even everybody evolving exhilarating expanding exploitation
        express fact fans features featuring fed fell feminism fewer fiery fighter financial finding firms
        fit flagship focusing folk following foods foot for forces frequently friend function gamble game
        gasp gates genuine gives gloom goals guardrails handy happiness harder heavyweight hi hip hired
        homeland horror hottest household humidity hurting iPod imagined immune implemented improve
        incidents including industries influential inform injustice inner insight intellectual intelligence
        intensive interviewer interviews intimidate invented invention investments it jam jumper junior kick
        killings kissing knows lab labels lacking lady legacy lenders lending lent levels levy life limited
        loans long looms loves loving machines mainstream manage managed managing marriage mask matched
        mature mechanism meetings memorable merger messages middle middleweight midst millennial minded
        mistake movies moving multinational muscles named nature networks nice nine nod noir nose nostalgia
        nowhere obviously offense offer on onion onwards opposite outlook outstanding own owner pain
        painting panel passionate performs petition phase photographed pictures pint plant played plea pm
        pointed points poised poorer portrait portraits possession post potentially powers preparation
        presenter pressures presumably privileged protagonist prove published pudding pundit purportedly
        pursued rabbit raced radio read readily reckoning recognised recommend recordings recovered recreate
        recruit reggae regularly reign reigning reins rejecting relative relegation remark remarkably
        remembered replace represented required resume return returns revelation revenge revenue richer
        rides rightly rival role rollercoaster roughly run sacking safer sanction sauce schedule scoring
        scratch script seasons secure seize sensation sequence shame shaped shell shifting ship shouldn si
        sick signal simple simultaneously sit size skill slightly slow slump smile social software solutions
        sons spanning spark speak spinner spirits standings starring starts steam sticking stock straight
        strain struggle stuck student studied stumble styles stylish subjects subsidiary suddenly suffering
        superb supporting supposedly supreme sure surprised systems talked tape target tax taxi teams tears
        teen tested theatre threat tick tip tips tomorrow total touch touring tracks traditional tragedy
        trained training transformation transformative trauma traumatic trends trilogy triple troubled
        tumble turned typical ultra unanimous unified urban usually veteran videos view violent viruses
        vodka volley voting waited walked warming washed waves we weakening weakness whistle whole wife
        window wine wished wishing withdraw witnessing wonder wonderful workplace worries wouldn yards`,
      ],
      [
        -0.8,
        `#artanddesign #thefilter-us AKA Alcaraz Analysts António Arnold As Ashley Austin BC Ben Blue Bob
        Bologna Boxing Bristol British California Canada Canadian Championship Child Chris Christ
        Christopher Cliff Cole Composite Cups Daniel Despite Diego Dowling During Dynamite Essex Euro Even
        Everton Experts Farrell Francisco Frank Georgia Girl Grace Hatton Ho IBM ITV Ian Ice Inter Jane Jays
        Jon Joshua Justin Kathryn Keegan Learn Lewis Looking Lucas MLS Major Marcus Marshall May Me Milan
        Mirror Mobile Motors Northampton Of Olivia PGA Phil Ray Research Rice Rick Serves Sheikh Simon Slot
        Spider Stay Sunderland Take Taking Th Tim Tottenham Tuchel Turner Tylenol United Wayne We Why Wood
        Year Young about achieved acting admitted aim al alarm alter analysis answer anticipate appliances
        approaches arrives arts assembled assessing attempts author awarded banking before behavior being
        bestselling bid billions birth blueprint bookings boosts brilliant bubble built capital champions
        chants chaos cheese clocks clothes comeback committed compelling competitions completes compounded
        conceived concept confirmed conversation cool cope cream cultural curb daily damaging dare daring
        dates definitely depicting deserved design destiny diagnosis dirty disrupted doctor drinks eat ego
        enjoy environment epic episodes existing exit experiencing expert exposure eyed fantastic fictional
        fights filming finance financed flavour flesh flow forecasts forgiveness fossil four free friendship
        fuelled fuss gap generation genius gets gift give giving goalkeeper goods graphic guests halfway
        hardly header hell highest highs hire historically houses idea identity illness include included
        ingredients inspiration insurer interview introduce invested joked junk kinds know landscapes
        launched least leg length lights limit link lit machine maintain masterpiece meat meet minute moment
        moments monumental muscle musical naturally never niche noticed novels occasion older operating
        operator optimistic originally overhead ownership pa papers partly partners patient patriotic
        periods plane play plus power predecessor prepare primarily product professional progress projects
        promote propaganda prospect pulled punk put quality quiet quit raises rap rapper reaches reason
        recalls recently red reduced reflecting regarded rein rejected rejection relying remind replaced
        resulting revolt rising ritual roles same sang scan scenes seasonal seeds sees setback sex she shed
        shifted shone showed side silver singer singular sinister sitting sketch slice slip soap sometimes
        sounds special spin sponsor standard statement staying stays struggled subsequently surely tales
        teammates technical tell temporary thank thing three throughout tn toast touchdown touched trace
        travellers travelling trying typically under understood unveil useful user viewers violence visiting
        volatile walks watch wealth wedding welcome went when while why wide witha`,
      ],
      [
        -1,
        `#entertainment #lifeandstyle Am Anglo Ashes Born Boston Brazilian Champions Climate Clive Cook Corp
        December Game German Graham IMF Jacob Jannik Las Laura Lee Letters Lily Little Luke Made Mark
        McIlroy Meanwhile Middlesbrough Monetary Nat Nicholas Nintendo Or Patrick Phoenix Premiership Rock
        Sinner Steve Steven Sun Swedish Tesla Up Van Virginia Vogue What Who Winning XI ability abuse adapt
        agencies aimed alliance although angry apologise arm around associated awards begins born broke bug
        campaigners cat chances charge childhood cited clash consultant contracts cook cooking credit crunch
        curious date defeat descending desire despite developing device displayed divided drama earlier
        earnings edge emissions euros every excellent explored extract eye failures family fascist feed
        finest firm funny gen gifts gold grand greater hand handheld hits hospital hosted hosts immediately
        incredible influenced innings internationally internet is joint justify la laureate leaf little
        losses lovely low master match mind most moves needed neo net our outdoor outspoken pace painter
        planning poem pop popular precise pregnancy present proof publishing quote radical rapidly raw
        realistic recent reduce remarkable reports researching returning rich saving scientific scientist
        scientists see sell sense sent shareholder shoulder showing shows sickness skin slam spirit stand
        suffers supporters surprising sustained sweet takes tale talking targets this tone top topic topped
        tour trades transfer tried trophy two unit used verification virus wake web winning within word
        words works worn worsening worth`,
      ],
      [
        -1.2,
        `#earn #wellness Add An Anfield Barcelona Bethpage Blackburn Book CEO Cup Elon Four Fund Global Gold
        Japanese Jerry Lord Marie Michael My Net Newcastle Nick Nobel PlayStation Rangers Reporter Rory Ross
        Sir Speaking USA Which Woodward World advise ancient as aside available back better blame bn buy
        carefully change chat consider console contact created cts decade declared deep defying departure
        diagnosed draw egg equivalent ever executive extremely facilities failure father feeling felt find
        focus followed format founder franchise friends fruit future gamers gave greenhouse groundbreaking
        grow happy headquarters heads history home human impacts increasingly investment joined language
        lead lifetime links luxury major meant missed mln models myself need novel obituary opted per photos
        planet plot profile quarter reading recipes reconciliation reminder rivals ruins sacked scored
        seeking shareholders should solo someone spending squad stakes steel strategy studies study success
        sugar taking taxes terms therapy though thrilling tonight trouble truth unlikely wanted warm way
        which with write writers`,
      ],
      [
        -1.4,
        `American Andrew From General Harry He Her Here International Is Kate Madrid Musk Oxford People Prof
        Robert Series So Stadium TV Thomas actually also band boxing cash caught champion characters classic
        climate closely coaching comes core dance daughter decades died drawn each eight episode escape
        experts fast finally first formal fresh generated golden got he heart helped his house inspired
        international literary ll looking loved making management marketed may met mild narrative nations
        nuclear operations or performance picked preferred production profits quickly real revenues rugby
        sad score screen seemed songs sort story striker super takeover talent taste th third travel ve vs
        yourself`,
      ],
      [
        -1.6,
        `#fashion After Chelsea National actor appearance art beer cancer control course directed extra few
        film films flat forward health interested into investors league love lower magazine make mean memoir
        midfielder movie music my name names new often other outlet performances presented prize producing
        professionals quiz rather recipe sales saying sixth strongly studio surgery tech then trading
        triumph wasn won writer writing`,
      ],
      [
        -1.8,
        `#games All Arsenal Manchester Microsoft Reuter Sony age baby ball bought brands chance feel fiction
        football globally list meeting opponents opportunity reads ready results science series start summer
        times title win work`,
      ],
      [
        -2,
        `#thefilter Europe How London UN US album brand chief development dies form fun governments launch
        like lost plants player self shares thriller want wild`,
      ],
      [
        -2.2,
        `#food BBC Hollywood Premier Read She aged captain coach debut goal maker manager me mid second star
        team turns worldwide`,
      ],
      [-2.4, `Ryder West career company great her kind old perhaps playing still you`],
      [-2.6, `Japan Photograph both club season your`],
      [-2.8, `#books #science League countries global style world`],
      [-3, `#stage players`],
      [-3.2, `#sport #tech`],
      [-3.4, `century`],
      [-3.6, `#football AI`],
      [-4.2, `#film book`],
      [-4.6, `#tv-and-radio`],
      [-4.8, `#music`],
      [-6, `review`],
    ],
    US: [
      [5.4, `Trump`],
      [3, `federal him`],
      [2.8, `#commentisfree Federal for`],
      [2.4, `Donald administration employees legal`],
      [2.2, `#technology school street there told`],
      [2, `Congress Women knew office or sports`],
      [1.8, `Americans Democrats Israel Monday That are department didn different his man time women`],
      [
        1.6,
        `#culture #elections August Instagram Jakarta Kimmel Liputan On Salah atau because cost dan dari di
        did fellow forward later national products re related wall was`,
      ],
      [
        1.4,
        `#food About Back Democratic Every February Iran Jimmy Read all allegations among approval com cover
        example filed law media others owns part she something that until`,
      ],
      [
        1.2,
        `CBS Fed Former NWSL Obama Republican San Senate Show Stephen Thanksgiving agenda attorney bank
        certain claims clear concern cut data devices during employee everything feature files fired huge
        inside interest isn know life matches night not orders over panic policies prices programs response
        right safety seem shots startup suspend their through true while workers`,
      ],
      [
        1,
        `#business #football Clinton Democrat Department Facebook Free Justice Last Meta More Oliver
        Paramount Republicans Reserve These They Wednesday While Yes allege announcement as asked assault
        authorities based broadcast charges comment contrast conviction cuts district doing drive entering
        especially event fair fall fifth hearing hid himself hiring how idea illegal immigration important
        information issue kids largely late lawsuit lay longest making marking multiple network pick placing
        potential public reality saw seventh since speaking stage storied suffered these union vice website
        well white who wrote`,
      ],
      [
        0.8,
        `#healthcare #media Advertisement Air Andy Angeles Athens Broadway Chief Daily Don Dr Economics
        Epstein Hayes He Here House Jason June Just LA Los Mia Mr President Second Since State Still Sweet
        Truth Tuesday When accuses activists appointed approved apps argued backlash bags basketball
        believed boy browser buying called cases caused charged church claim coaches collar college
        community comprehensive continue convicted course culture deals decision detached does drawings drug
        earlier easy essence expect failed featured figures findings fine follows forced foreign friendly
        front full gadget goes harm harms haven headline her higher hit huddled ideology investigation
        involvement jail job joined ke largest latest lawyer leaders legend lies makes matter millions
        minutes now one organizations percent perform photo posted previously prison prominent promoting
        prompted prove push read relationship remain report represents retired returned rigorous ruled
        running save seek seeking set settlement sex shutdown signed statement states stopped story
        surrounding suspension telling tens things think thinks trying turn usual virtual voters wait walk
        wants yang`,
      ],
      [
        0.6,
        `#lifeandstyle #stage Administration Alexander Among Andrea Association At Austrian Berry Biden Box
        Bros Bush By California Commission Committee Consumer Customs Dani DiCaprio Disney ESPN Emma
        Enforcement Ex FBI Finance Friends Greek HBO Hey Hill Hillary Hunter Immigration Intel James Jeff
        Jeffrey Jesus Juan Juventus League Leonardo Maine Morgan NBC Nations News North Open Pierre Pink
        Portugal Post Press Rather Red Ryan Sam School Scott Shadow Skydance Sometimes Street Stuart Thing
        Thursday Trade Vice Vincent Warner World accessing according adviser affecting agent agents allowed
        altered although altogether any appeared area arrest arrests asking athletes attacking autism
        awaited axed bad barrier be beginning belong betting blockbuster boost boyfriend bus buyers buys car
        care case caution censorship challenging changes comfortable commentator commissioner completely
        considers constitution coronavirus court crashed custody debate deficit definitive depression
        details dinner disappointment disgusting documents donations doors download driver editor effort
        eligibility encountered encouraged enforcement entire entirely erase established exception excess
        exchange existence expand extinct faith false fate firing flight food fund gadgets gain gear generic
        gets giants gratitude guard handed handful happened hard hell historical hoping host hour hundreds
        if immigrants inclusion income influence initially injury integrity interim invest investigating
        investigators jeans judiciary landed lap lawmakers lawyers left legitimate lengthy ll lose lovers
        luminous makers manager manipulate member met misleading month months myself nation note officially
        order organizers origin outlets outline overseas owner packed pain paper pass person political poll
        privacy prolific prop prosecutors putting rare rating ratings reaching reasons regarding reporters
        requested researcher researchers respond responsible restructuring revealing rumoured scheme seat
        secrets segment sentence services settles several shocked shopping shops shown social sometimes soup
        spending split spoke spot spree stealing stood streaming strength students sue suggest suicide
        supported survival taken teams technology temporarily term those thriving toughest towards
        transparent treat treated tries trio troops try ugly unusual urban use utterly vehicle vehicles
        victims viewing violated violations wanted watched were where wiped worked worst`,
      ],
      [
        0.4,
        `#gun-control-and-gun-rights ABC AP According Altman Andre André Bailey Bell Brendan Brooklyn Carr
        Channel Chase Colbert County Daniel Danielle Director FC Finland Force Foreign General Georgia Given
        ICE If Italian January John Jose Journal Jr Lam Liberty Lindsey Make Maria New Nvidia OPINION
        Olympics Oxford Pablo Picture Portland Potter Premier Rolling Rugby Safety Sanders Shares Social
        Sports Stewart Ten Terry Texas Those Two Under Vera Wall Week Williams Wing Zealand acceptance
        accomplished accounts acting actually ads advice aftermath agency aides alleging anything arc
        argument artist ashamed assembly assigned at attacks averaging award ballroom bang bans bargaining
        battery blood body border breathe broadband campus canceled capture chemotherapy circulated cites
        cities clarity client colleague common confirmed considering construction contempt context
        continuation convert corporate countless counts curator cycle cynical dealing debt deleted delivered
        denying deportation depressing detected directly discarded discover drivers drop earned effects
        either ends epic examples experimenting explores facilitate facility fashioned fatal favor female
        field financier fire fitness follow former frustration gender generation giant greats grooming grown
        guilty header helps heritage holding holiday honest honours hope hopeful hostile however humble
        ignored impeachment impossible increases increasing individuals industry inflation influential
        initiatives inspection instantly instructed investigated involving journalism judge jumped jury just
        kid labor lasting learned leaving let longtime made medical mine misses missing morning nominee
        offers opened operators opponent options out pandemic parent park particular partner pattern
        photograph platforms plenty podium pointing pole pot predictable preparing quick ranged ratio react
        ready reception recognise recovery regardless regulation relevance remarks reporter request
        resistance responded retirement reveal reversed scary schools send sensual sentenced separate
        setting shades shameless shootings should similar sky slate sleepy slot sorry speak speaker
        specifically spectacle sprint squad stack stalled started statements stressful striking struggles
        subscribers sues suing suit supporters surge survivor suspended swap sweep tells thousands ticket
        tightening timeline together touching tradition tree trial trips truth unlawful van victim voiced
        wanting western wh when widely wider willing wo worthy would`,
      ],
      [
        -0.4,
        `#books #uk-news Anna Another Before Blue Bowl Charles China Chinese Christ Colorado Dallas Dance
        Diego Energy Farage Fever Forty Fund George Global HQ Harris Hegseth Korean Lionel Luke MLS Marie
        Meanwhile Mexican Mirror Nicholas Nick Nigel Noah Not Now Organization Over Pacific Pete Phoenix
        Portrait Prince Pro Prof Professor Redford Robbie Scientists Series Share Small Speaking Stadium
        Starmer Th Their This Tim To Warning Whether Windsor Yet ability above adapt advertising aged
        alongside amount angry army arts artwork assured attention attributed audio ball banks behavior
        blame boss breaks can captivity chairman champion chaos childhood chosen cinematic claimed
        compelling competing competition confirming conflict content controversial copies corruption coupled
        creation credible credit crucial daily deep democratic demonstration denied denies depicts
        descending diabetes directed disappeared dividends divisive do doctors drawn earth ease eastern
        economies edge election energy episodes equally estimates even exemption experiencing exports faces
        faster fear feminism fictional financial followed force forget found fuel gathering generations
        gifts giving granddaughter greater grew growing happen happy headquarters hot hugely increasingly
        incredible indicated influenced influences ingredients insisted instead interview invasion
        investment joy kick kidnapped kill killings lab labels land leaves lending lived local lot marketed
        meant measure meetings metres mid missiles mounting movies natural nature negotiators neo newspaper
        next offense offerings outstanding ownership painting pairs partly pleased plus poised practices
        presentation prevented previous prizes progress projects proof raised relatively remained remark
        repeat require respected results returns rich richer rise risks royal safely sales scenes scientific
        seasons section security self shame sharp significantly single sites sixth skin slam slightly spooky
        stories strategy strong stuff stylish suffers summer super supply system tally testament threw
        titles today trafficking traumatic trees trend triumph unveil valuations versions virus voice
        waiting wave weapon went west wielding winds witnessed wonder worldwide write yards`,
      ],
      [
        -0.6,
        `Agency Andrew Arabia Art Austin Australian Bank Ben Berlin Bob Brussels CO Castle Chicago Chris Co
        Computer Connecticut Do Dynamite ET Earlier European Following Four Group IBM IMF Imelda Inc Iraq It
        Jamaica Jerry Jones Kathryn Little March Margaret Matt McDonald McIlroy Miami Monetary Museum Once
        One Other Patrick Please Reporter Rory Russia Security Sunday TO Then Tropical Twelve Union Where
        access accuracy act adaptation advocate ago al album allegedly almost anger animal answer anti
        anyone apology appear approach armed assembled assertion attempts baby band basic beer begin best
        brand brink buildup calls cancelled cannot capital carbon category centuries century chances channel
        close closely closing coalition cold comeback companies completes confront consider core corporation
        creative critics crossed cult curb curious decided demonstrated developers developing die direct
        display displayed division dlrs dollar double effective eight ended error escape events evidence
        expects experiment failure feed feels finally firms flagship flow footage football forest forming
        fossil founder fresh fun further generated gift globally greatest greenhouse group have he headed
        here highest historically hits holds hosted hurricane ideas illegally impact improve inspired
        intended interior international internet interviews issued joint km leads likely luxury machine
        makeup management mark miss missed missile money moves narco narcotics networks never news none
        north notorious oil only operation operations opportunity outlet passing paying perhaps permanent
        play playoff plays position presence present produced producers professionals profile programme
        proper protests purportedly quarter questions range real record reminder remove replaced replacement
        resigned resigns rivalry safe scores secret secretary sector secure shares ships sign silver soil
        some someone spokeswoman sponsor staff stakes starring stars storm strikes summit surgery sustained
        take talk targets tell tensions testing th threaten threatened threatening throws tone tonight total
        touchdown track travel tried turned twisted ultra unable unknown urging valuable vessels violent
        within words wrong years you`,
      ],
      [
        -0.8,
        `#fashion #thefilter-us Africa African BBC British Corp Ecuador Eight Eli Instead International Latin
        Less Michael My Net Robert Rock Russian Six Sony Storm Syria USA Vietnam Vogue With Year after aim
        alive alliance and arm arrived art becoming before boat brands bullying caught causing change
        classic comedy commercial computer concerns contested country create created decades declared
        diagnosis diplomatic disruption drama drugs face fact fight film films firm five future gone great
        ground guide half horror imprisoned keep killing least light live longer looking losses love mother
        narrative nations need new occasion of often once open other parts pay picked planet playing point
        postponed producer published publisher put quite region relatives reports review runs second sequel
        series served software sport st stand strongly style takeover talent temporary therapy thought title
        topped trading tropical turns unit urged vessel victory videos waters web week what wide wild will
        win won worry`,
      ],
      [
        -1,
        `#music #travel And EU Film Hollywood Its Josh London Navy Park Pentagon Ryder So Venezuela West
        action advance being better biggest born bring buy call cancer clients continues debut defense
        development draw economic efforts emissions father forecast form formerly give goal identity
        includes kind like little looks means mission mln most place promised round scientists semi seven
        singer studio systems target thriller tour us ve video writer yet`,
      ],
      [
        -1.2,
        `#earn Caribbean During For Japan National Saturday around away back built came centre climate coast
        countries cts director executive far forces formed government heard into it its leader led might
        military own prime risk threat times to toll under vs work`,
      ],
      [
        -1.4,
        `Australia Cuba You early end episode every expected find gold leave meeting minister no nuclear so
        still such talks three way`,
      ],
      [-1.6, `#sport #tv-and-radio AI Guardian Reuter UK about bn coming go loss name released view`],
      [-1.8, `#film We been by east four global music tech two warning world`],
      [-2, `#environment #tech Photograph South from said`],
      [-2.2, `#us-news Europe has`],
      [-2.4, `in we`],
      [-2.6, `The`],
      [-3, `American US`],
      [-3.6, `#world`],
    ],
    part: [
      [4.8, `state`],
      [3.8, `#world`],
      [3.6, `police`],
      [3.4, `local`],
      [3.2, `#australia-news first killed`],
      [3, `#environment annual`],
      [2.8, `University area dramatic ground section world`],
      [2.6, `city space`],
      [2.4, `#society East German San injury project site`],
      [2.2, `almost around before clear construction culture good happen metres taken watched`],
      [
        2,
        `Australian February My Park Thursday ballroom building during festival into investigation out pieces
        rights short stars summit will`,
      ],
      [
        1.8,
        `#lifeandstyle Hannah Museum Police White Wing an at attempted council display extreme house match
        region row scene soldiers towards unusual victims wo`,
      ],
      [
        1.6,
        `American Energy Gaza Other Video adult alive been but care controversial county decades definition
        dream each effort entire facility factory games happening hospital husband inside involving men
        money near north open pool push result saw seats showed sides sign small suit treated wind`,
      ],
      [
        1.4,
        `Birmingham Brazil Cop Festival Friday Guardian Just Rose Royal September Star about activist ahead
        anticipated attempt became bodies captured cast centre concert could day death debts education
        elderly ended enjoyed eye faces force gold ha here home hopes housing including issues items killing
        largest massive mile murders nearby opened opening passing placed politics pretty remove residents
        rubble sale school secured staff stage street streets thanks told tourists weather where`,
      ],
      [
        1.2,
        `#food According Andre As Clarke Denmark Fans It Italian MP May NHS On Red Steel Then They Zealand
        Zohran agree appeals arrival beautiful believed between beyond bike boat branch built challenging
        charged choice clearly close common communities community councils crucial doubt editor elections
        fields firm five fought gained grow guard guilty heavy however in incident include increase
        institutions jury keen love marks murder my neighbours northern one owners paper parents part
        performed planned pleads pledges posted process questions quickly raised ravaged retreat safe said
        sea seven shapes significant sister tables targeted there tourism warns woke women yes`,
      ],
      [
        1,
        `#artanddesign #sport About Adams Al Associated Bill Blue Britons Championships Copenhagen Country
        Economic Everything Far Foundation France Gary Germany Hezbollah Indian Instead International
        Islands Israeli Kentucky Liberal Maccabi Mary Much Northern Pablo Reform Robinson Rome Sea Some
        South System United Victorian Villa abandoned alcohol allowed alongside apology authorities backed
        backs barrier basic beloved biggest bright candidate cards cartel cease charity charm claimed class
        coffin collection compatriot concentration confirmed continent continuing cost couple crash cross
        difficult dozens dressed edition electoral elsewhere ensure era escalation event expected failures
        fair falls fan farmers fight fixture forces four garden girl granted homes hotel initial is kicking
        known land landmark landscape lawmaker linked lived losses luck lunch main make maker mark meaning
        mentioned might minutes most museum mushrooms named offensive offered officer organisations perform
        performing permits philosophy plant pole pop qualification raid raping realised reasonable reflects
        regime remaining revealed rice riding rivers roots route seaside second secure seed seen sink solar
        spectators standing step stops struck suffered surrounding suspected sustainable swimming teaching
        tense tourist trust uncovered verdict video viewed violations visitors wants waters what wife
        wildlife wins witnessed working workshop worry you zone`,
      ],
      [
        0.8,
        `Actors Adelaide Andy At Belfast Belém Bowie Broadway But CNN Cardiff Carl Champion Children City
        Colin Colombia Dubai Family Fifa Fraser Friedrich Great Helen High However Hughes Hunt Inside Italy
        Jo Joanna Juan Kemp Mamdani Man Mexico Morgan Ms Next Noah Old Phillips Right So Square Sydney Texas
        Tom Tony Troubles Trust Whether Williams World according acres addition advanced advancing age
        agencies agreement aired allegedly any appealing arrested artefacts assured attracted badge banning
        baseball basketball beauty become belonging bishop breath bu build burnout calm cancelled car
        celebrates chairs challenge chapter chasing checks clay client clubs cocaine column comment comments
        complaint complaints conditions conduct control crews crime criticised criticizing crowds curator
        cyclists dancing describes desert destroyed device di direction doesn down drama dying echoes
        elements embrace encounters establish exactly exciting exploration exploring fails faith fat fence
        fierce fifth finds fishing flew football former free gate gilded go guide guns gym happens heard
        hears highlighted hills his horse hosting hour huddled huge humanitarian hurdles improving
        industrial injuries intact integrated investigated jumped kept knew lake larger laying lazy learn
        led like lined little longer looking lord lurid lying majority managed marked maximise maximum
        missing mistakes motion mountain mountains multi murky new newsletter note notes notices notorious
        officers organised organized outcome pack paintings park participants passed passion paths pay phone
        pm pools poor posting powder powered premiere principle professor promoted provider provision
        published pursuit pushed qualifier qualifying quietly quite race railway rains ran reflection
        remains remarks repeatedly resident results revival richest roadmap rooms run sailing scores
        searching sec seeing seems service set settle several shooting shown side size skipper sleep slogan
        slump smiling something song south spa spoke sq start status stick stopped success successive sued
        sues surface survivors swapping swell targeting team temperatures their they those thousands
        thriving thrown tie tier tight toxic track tragic trees tribute tries trips tumbled twice undergo
        update upended wait walking wall water went whatever whole`,
      ],
      [
        0.6,
        `#education #fashion Aberdeen Af Alaska Almeida Alps Amsterdam André Apparently Arms Arts Audit
        Australia Azerbaijan Baseball Benjamin Bethpage Beyond Billy Borders Bryan Bureau Can Canterbury
        Carlos Cherry Clear Coast Company Cymru Derbyshire Do Don During Ethan Exeter Faith Fifty Fiona
        Francisco General Geoffrey Gisèle Golden Gordon Greece Hall Hans ICE IT India Industry Jason Jay
        Jenrick Julia Kevin Leicester Liberals Local Lyon Maria Matt McIlroy Merz Metropolitan Mind
        Ministers Motors Nathan Netanyahu Netherlands Nevada Nicola North Nottinghamshire Oil Oklahoma
        Olivier Open Pakistan Pakistani Parents Part Patrick Prem Press Race Reuters Rory Rugby Ryder
        Saturday Scotland Shanghai Shares Show Sign Simon Soho Stand Sweden Thai Thiel Thing This Tirana
        Toronto Town Trail Valley Victoria Wars We Who Woman Wonder abortion abruptly abused access accounts
        acre actively actors admitting advantage advice affect after afternoon agenda agricultural aid aim
        alert alternative amount anywhere apart apparently appealed appearing applied applies appoint arc
        archbishop argued arms artists associations ate attack babies banned batteries battling beaten
        beating beginnings behaviour beset bleak blockbuster board boats boggling books bothered
        breathtaking builder builds bullying calls camera campaigners cannot capabilities carbon carpet
        carry caught celebrate celebrating censorship certificate chatter chilling citizens civilians clip
        club cluster collaboration collaborators collapse collapsed competing competitors completed
        completely complex composer conflict confronted constituency contained contested continues
        contractors controlled copyright corner corridor court craft crashed criminals crops curriculum
        dancers daughter deceased deep defence deficit delegates demanded demanding demonstration detached
        diary directed disastrous discovered distributing ditch dog dominant draped drawings drone drowned
        drug drugged earn easing efforts embassy embracing employ engines entertain entry environmental
        equal established euros evil exams exhibition expectation explains far favourites fear feet female
        finger fixtures flagship flanked floating flower flying forcibly forgotten ft funded ghost gifts gig
        globe going gotten governor greats grey grid groups guards hall happily hearing heartbreaking heat
        hectares her highlighting hike himself historic hot hovering hub identified identify images immunity
        impact imposing impressed improvement indicating indie indoor infighting initially injuring
        institution intended investigate iron its judged labels launching law le leader leaning lectures
        legislative let lie likened listing lodged looks loose loudly loves mad makers manufacturer maps
        marred married matter mayor mean medal medium mental metal mind mine ministers monitoring morning
        muddy murderer neglect neighbourhood newspaper nightclub occupy offences offer offers onboard only
        openness opens opportunities option orders original our outpost outpouring outskirts parties
        passenger pave pavement peace peak person picture piled pilot place planning plastic pollution
        populous porn pornography positive possibly prayer precision premieres prepared prepares prevented
        previous procedures produced professional programme promising prompting proportion proposals
        prosecutor protester province proximity pupils qualified question raided raids raise raising rally
        rape rated recovered reduced refuge regulator rejects relay reliable remarkable removal removed
        renewal renters repeated reporter represents required research resilience resort restore restrict
        retirement reversed reviews rocket romantic room ruined rumours runner rushed safety saved scandals
        scholar sculptures seat securing sell served services shape shattered shift shine shock shortly
        showcases shower sight singer single sites sized smell sonic sparked spiritual spot spots spotted
        stabbed storey strikes student suburban suicide survive system systems tackling talented talk
        technologies tell telling tempted tests th thanked themed thick threatens three thwarted tickets
        tissue titled tobacco tore tough tour truly turbulent type under understanding uneasy unemployed
        unfolds universities upbeat upper urban use valley vehicles victim victory village violated viral
        virtually visitor way wi widespread winter woman would wounded yo younger zones`,
      ],
      [
        0.4,
        `AFC Adolf Alex Alpha Andrews Appearance Ask August Austrian Aviv Avon Awards Baby Belgrade Big Boom
        Boy Buckley Business CCTV Cameroon Canberra Companies Cooperation Cross Cuban Derry Development
        District Douglas Dutch EU Earl Empire Environmental European Exchange FA Fifth Fisher Frankfurt
        Gavin Good Gov Ground Haiti Hotel Huddersfield Image Indonesia Irishman Jackie Jamie Jean Jefferson
        Jonny Jump Ken Kenneth LA Leonardo Londoners Luke Magic Max McLaughlin Medical Meg Midlands Miliband
        Minister Minns Moore Morton Mount Nine Nottingham Now Organisation Panorama Pedro Photograph
        Portland Pressure Professor Queensland Really Roses Rosie Russians Ruth Ryan Said Saudi School
        Scottish Singh Slam Sports Students Sustainable Swedish São Tel Together Tommy Until Using Vincent
        Watch Welsh Wes William Work Zero accommodation account achievement adapted adequately advances
        against ago alliance alter altered amendment another answers anybody architects assaulted
        association attacked attacks attendance attended attending attracts auction avoid barred batch beat
        belief bits boost breakthrough broadly broken budgets burglary buried campaigning cap card
        chancellor cheerful circular clarify claw cleaner clinical combat commitment companies competed
        comprehensive concrete concussion condemned condition confirm conservation constantly consume
        contains contract contributed corners cotton crackdown criticism curtain datacentre declare
        dedicated degree deliberate delight derailed des destroy destroying developed developing development
        dioxide directly disabilities dismantling displaying disproportionate dispute divine dogs doing
        domestic doomed draft dreamed drilling drinks dumped earns eclectic either elite equivalent
        essential essentially except executive exemptions expect expose extensive extinct face farmer
        fatally fears feat fi finances find fitting flown fold footage forest fossil fr friend frustration
        gadgets gallery game gas glitter gospel gripping grit hanging harrowing heels heritage historical
        homicide hope horrific hostility hotels humanity ideas identity imagination immediate immersive
        impossible improved inclusion incorporate increases indeed individual inevitability inevitably
        infamous insisted inspection installation interrupted irony itself joyous jumping kill kills lacking
        launched library liked located location locked loophole loud makeshift makeup managers map master
        matching meals medals meets member methods midfield midlife mobile modelling modern momentum monsoon
        mouth multilateral murdered musicians narrowly nd neighbouring nonsense obsession obtain ocean
        offices oldest others ought ourselves outcry outfits oversees payouts perfectly performance permit
        persecution perspective phase phones played playground poorest precinct predictions preview priced
        procession producers protein proud punks putting qualify ranges rankings rating ratings recently
        refugees reinstated relative relatives renewables repeat reprieve requires reserve residential
        resolved resource respond resulting retain retired reverse robots rock rolled routine runners runs
        sadness safely sank satirical scrambling sections seek sells sentiment settlements severe shake
        shared sheets sheriff shocked show showdown sights sky slice slotted soil sole sparking specialist
        spies sprinter stacked started statue steal stopping stormed straightforward strike strip submitted
        suffer suffering suggesting suggestion super superior surrounded survived suspects take talks taxes
        teach temporarily tent text tiger time torn touched travelled travellers trends twist ultra
        uncertainty unclear undeniably universal unlawful variety ve venue vicious view vis wage waiting
        walls ward wealth weapons white widow within worth worthy wrote`,
      ],
      [
        -0.4,
        `#supreme-court #uk-news Absolutely Add Addressing African Alexander Almost Am An Angels António
        April Arnold Arsenal Arthur Artists Australians Away Berlin Bob Born Both Bowl Brendon Brown
        California Camden Capitol Carney Charlotte Chicago Clash Cleveland Co Cold Cole College Conference
        Connecticut Cook Corbyn Cruz DJ Dead Dem Dick Earth Electric Essex Euro Euros Experts Farage
        Federation Fortune French Frost GB García Grealish Greek Gregory Guide Hamas Hampshire ITV Inc Inter
        Israelis Its Jackson James Jess Jimmy John Johnny Kash Kate Katie Kent Kenyan Keynes Kimmel
        Lancaster Latvia Law Lib Like Lords Lorenzo Marie Maxwell Mc McCann Media Melissa Met Military
        Moscow Nato Nigeria No Northampton Party Paul Phoenix Picture Political Portugal Premiership Rachel
        Reece Reserve Rock Rush Safety Saints Sanders See Shane Six Spencer St Stephen Sudan Sudanese
        Sultana Syria Tax Toby Trafford Tuesday Typhoon UN Volodymyr WNBA Wall Wayne Yeah Yet Yukos Zoe
        absurd academic accountable accusation achieving acting activism addressing adverts advocates afraid
        aggressive aggressively al allied allows anyone anyway applause appointed architecture areas
        argument arguments arrest art assigned atau audiences awakening backwards ball batters battled
        bilateral bin bloody borders boss brace brand broke bubble buildup calculations calling cancellation
        cancellations captivity casual celebrations central centres certain challenged challenger channel
        cheap chosen cinema circulating classic clock clothes clothing colder commentators compete computer
        conference connections conscience conspiracy contender conventional corporate corporations couldn
        count creativity crises critically crown crumbling cup cure curious cut damages dancefloor dari
        daring darkest declining defamatory defended deleted delivered delivers depart deprivation deserve
        designs detail devices diagnosis didn disaster disclosed discrimination disease displayed division
        documented doping dozen drafted dramatically drop eager ear effective ego emotions engineering epic
        episode episodes every excitement exemption expensive explanation exposed extremely extremist facing
        failed failure fatal faulty fights filing finishes fix flanker flooding floor forecast formally
        franchise fraudulent fresh furniture fuss gasp gaze generation glittering gloom government
        governments graduate graphic grooming guilt gun hack hands handsome has have head heaven heavier
        height heir hidden highly hill hiring horrors household hugely hunger hurting idea illegal imagine
        inciting income incredibly ineligible infrastructure instincts insult interference involves jailed
        joyful kinds king kiss label lay lays leagues leave lifted literary lovely lush machine manipulate
        marker market memories mildly militia mining misses mist mortgage muscle narrow nine non nonetheless
        normal noted numbers obligation officially ongoing onwards operated opponent outdoor overdue package
        parent parts pct peacefully penultimate per persistent photographs physics pigs pioneering plagued
        playoffs playwright pleased polls possession powers practical predecessor premiership presented
        presents principles produce prominent prospect protest publishing pulled punish punitive quarter
        rapid rare rate reader rebellion reception reduction reflecting reggae registration rein relentless
        reminder remote report requested respiratory responding resulted retail retaining rightwing ripping
        roll ruling says scam seas seekers seem sensitive sent seriously sessions shell shipping shit
        shortages sickness silencing situations smart smile soap socks specially specifically speed spends
        spree spring spying sta starters states storied stretches stroke struggling study subjected
        subsequent substance successful successfully surprised swathes sweet swiftly talent task taught taxi
        taxpayer teammates technique teenage terrible terrorism theory things thirds this threshold thriller
        tip tipped tomorrow touted tracks transform transition treasure treatments troubling tussle
        typically unfair unveils unwanted veterans viewing vintage visits vocal vying washing welfare west
        while withdraw writers yard years yet youngest yourself`,
      ],
      [
        -0.6,
        `#commentisfree Albert America Analysis Anna Are Athens Atlantic Authority Bad Beck Before Budget
        Campaigners Center Channel Charles Clark Clinton Columbia Cornwall Cricket Crystal Declan Democrat
        Democratic Democrats Denis Department Does Doha Duke Ethiopian FBI Farrell Fasher Five Foreign Fox
        GMT Games Giles Global Gold Grace Grand Green Have Henry Hillary Hollywood How Howard Into Japan Joe
        Johnson Jr Korea Kremlin Lammy Land Lanka Letters Low MI Madrid Mahmood Malaysia Marco Mark Michigan
        Milton Minutes Missing Mountbatten Moving Musk Nat Neil Net News Night November OPINION October
        Oliver Pacific Pam Parliament Pennsylvania Perth Philippines Place Players Preston Representatives
        Republic Rice Rob Senate Shabana Since Sky Slot Spain Spring Sri Stay Still Sunderland Support TO
        Tanzania That Today Turner Two Uganda Ukraine Unfortunately Van Venice Vienna Voting Vuelta Walsh
        War Westminster Whatever Which Why Winning Wood XI Zelenskyy Zhang accept accident accurate actions
        actually adapt address admitted alternatives always ambition amid analyst animal announcing
        apartment apply approve archives arrived arrives asset authors autism awarded baby balance band
        battered batting beats becomes believes below billing blocked blows boosts bore born box boxing
        breakdown bring broadcaster brought business ca cabinet campaigns carefully carved causes celebrated
        chaired championship characters charge charts cheaper chips classical cleared coach comes coming
        commanding competitions completing concern concerned confirmation congressional conservationists
        consideration contracts convention conversation conversations convinced cook core counts course
        creation crisis criticized crossed cry customer da dangerous dark data dazzling deaths decisive
        defamation defeat delicious demand denies denying departments deported deputy der derived deserved
        designed desk details detention deteriorating developer difference disclosure discuss discussion
        disrupt disruption distress drawn drinking earnings ease economy egg eight eldest elected election
        else emphatic encounter equally exercise expectations expenses experts facilities fact facts false
        favourite fed feel fighter fighters finally firms fit flags flavour flights flurry fo focuses
        followed follows foreign formal format founding fourth fraud freedom fully fun gambling gap gender
        genius getting giving goals got groundbreaking happened harms hasn headquarters healthy hear heavily
        hell herself highest hold hostage hottest hours hundreds hurt ignored impeccable included industry
        influencers influential insisting intervention interviewed interviews island jet judge judgment
        jurisdiction justified ke keeping keeps kidnapped killings lawsuit lawyers leftwing legitimate
        lifetime line loom looming loss machines made mainstream making margin markets marking matches
        material maybe meant meat meet meeting memory messages metre midfielder midnight mild million
        millions minded minds mistake mob moon much naive name network nod nor nuclear offering ones operate
        operating operator opposite optimism other outrage overhead ownership pa painted painter panel
        paramilitary participation passengers passport penalty personnel photos physical picked places
        planet platforms plot plug poem poised polluting popularity pounds pre predicts preliminary prepare
        pressed presumably previously prince priorities prison prisoners problem producer promote protect
        publicity purchase qualifiers quality quarterly queen questioned quick quiz radio raining rant
        rarely raw reached react reacted readers red referee reference refusal regarded regions register
        regular regularly regulations regulators regulatory reigning relates relatively remark replace
        reportedly represent representation representative representatives requests rescue resigning
        resistance response retailer retire returning reveal rides riots rolling runway sa sad sat savings
        saying schemes score script secret sees select selling senators send separate serving severely
        shadow shareholder sharply shelves shop shopping shorter shortlist shoulder shutdown sidelines
        silver sin society solutions songs sons sort spell spending spinning sponsor st stakes stealing
        still stone stressed striker strongly studying suing supporters surprising suspended suspension
        sustained swear sweeping sworn table tax teams tens term terminal terror tested theories think
        throughout tick tied tips title toast tone too towns tracked transactions treat trials types ugly
        updated urges user videos virtual war warn warrant wars wearing wedding well when whistle wickets
        wide willing winners workers zero`,
      ],
      [
        -0.8,
        `#culture #money #wellness Agency Alan Alice And Anthony Arne Asia BBC Barcelona Britain Canada
        Chelsea Chinese Coalition Commission Connor Council Covid De Dhabi Donald Doping Dutchman For Frank
        Gatwick Ian Jakarta Japanese Jeremy Jerry Jessica Josh June Kennedy Knight Kyiv Last Leeds Leigh
        McLaren Mercury Middle Mr Mrs Newcastle Nick Nigel Obama Office Oxford Paramount Penguin Phil
        Pollock Premier Rangers Re Republicans Seattle Senior She Smith Steven Supreme Sussan Tests Those
        Three Tim Tories Tory US Under Washington Without above activities aims airports allege apps
        architect aren army as assault authoritarian awaited awaiting awards bank banks bench benefits
        better bid billion birthday bound broadcast budget buys call cash champions clash climbed compared
        confirms considerable considering convicted courts cover coverage credit cricket cts debates decade
        decided defined described desire different difficulties dire dismissal dismissed dlrs do dominate
        earth economic edge effect employee entrepreneur erupted escape especially eve events example
        expects experiencing faster featuring files finding firmly fiscal floods formed freed frontline give
        global golden grave had hardly harm headed header hit holiday hostile impression incredible
        interesting isn kids landslides lawyer leadership left letter locations losing lost mask medieval
        middle missed mln monumental movement movies multiple nation news nice night office old openly
        organisation owns pair pandemic parliamentary particular passes paying perhaps periods play playing
        points poorly potential powerful preferred prices pride privacy private producing product profit
        provide publicly pushing rapidly rather realise really recall records regional released replaces
        reporters repression request resignation respect review revolt risk rival roundup salary scale
        scandal season secretary seeking seemingly setbacks shaped shifted six sixth slow social software
        soldier some soup speech split spokesperson spokeswoman squad stating stay stop stories straight
        stranger studies supported survey switch taste temporary these thinks thousand today trafficking
        training transfer treatment tribunal truth unless unlikely users values various vs waving we website
        wonder worldwide wouldn youth`,
      ],
      [
        -1,
        `#earn #film #music #tech AI Alamy Anfield Arizona Ashes Burnley Cambridge Florida Forces He Heathrow
        Here Ireland Is Jamaica Lewis Ley London Manchester Miami Miller Palestinian People Photo Prince
        Qatar RSF Rapid Security Speaking Sport TV Thank There These Truth USA Women Yorkshire aimed allow
        allowing ambitions analysis announced appear appearance appears asked associated asylum break buying
        campaign cancer cars changed co collective colourful com concerns conservative cutting cyber driving
        end ending entered ever experience fall feeling fell figure focused follow from funding general
        giant greater happy having heads highlights hoped immigration imposed inquiry interest internal
        investors joined keep landscapes laws light linking live managing medical miles months moral moves
        movie nature not opinion overwhelmed owned pain path performances permission players pointed
        political power precise prime provinces quits reaching reading reason receive recipe recorded reduce
        referred responsible sales seeks self semi senator should special station steps struggle sub supreme
        talking targets terms toll trade transport trying turn unit unknown voting writer wrong`,
      ],
      [
        -1.2,
        `#books #law Andrew CEO December El Labor Labour League Lord Michael Reuter Richard Up Wales York
        able airport allegations allies alone appeared autumn base blow both buildings charges check civil
        college costs current defend design divided egregious extraordinary flight founded handed higher
        individuals intelligence interested internet interview justice knows lengthy lives major minister
        moved never official opponents party pass people period plain prize pro problems program public quit
        reach read recent refused refusing related reported rule scored selection she shootings shows soon
        speaker startup style through tragedy travel unprecedented us using word work`,
      ],
      [
        -1.4,
        `#business #football Jeffrey MPs Maga Martin Meta Rather Republican Wednesday aged alleged betting
        chairman claim customers dealing door drugs earned felt for grand hand help him hosts late later
        level life ll lower manager month more must or peer personal posts press real returned scheme senior
        series sports statement turned worse`,
      ],
      [
        -1.6,
        `#technology #tv-and-radio British Charlie Congress Trump With also big career come decide decision
        devastating employees gives helping history job know latest less low need off products protests
        rugby scheduled sex summer wasn weeks who why`,
      ],
      [
        -1.8,
        `#global-development English Instagram Liverpool Not Times bn competition deal debut declared double
        few filled last league legal nothing own past post president pressure running television tells
        threat town warm week`,
      ],
      [-2, `Epstein In UK based because denied goes growing release story together voice won`],
      [-2.2, `book media move rules`],
      [-2.4, `#politics did long met`],
      [-2.6, `country opposition`],
      [-3, `company online`],
      [-3.2, `right`],
    ],
    local: [
      [4.6, `city`],
      [3.8, `police`],
      [3.6, `at`],
      [3.4, `county scene`],
      [3.2, `City East`],
      [3, `They local`],
      [2.8, `almost home stage`],
      [2.6, `#stage #us-news building event inside known show stars`],
      [2.4, `Museum Zohran cast court love race site star`],
      [2.2, `Italian Mamdani crowd ground held off pieces place residents space street who`],
      [
        2,
        `#artanddesign #travel An German Texas UK Wing area away began culture dramatic fans festival however
        plant section standing streets told`,
      ],
      [
        1.8,
        `#food California Friday Inside University Valley York any arrival ballroom beautiful beyond
        comfortable concert display earlier hour house incident name north old planned politics pub shot
        summit thousands while yes`,
      ],
      [
        1.6,
        `Birmingham Cop Festival Midlands Park about activist agency beloved by confirmed construction dozens
        early factory gold her hospital items man may mind nearby repeatedly seaside sides small targeted
        tense vehicle very`,
      ],
      [
        1.4,
        `CNN Israeli Maccabi May Police Royal Some United along annual attack attacks biggest books built car
        close continued day debts director efforts ensure face first include involving kick launching makes
        makeshift morning museum neighbours often ordered other performed phone played pleads pool receiving
        recovered regime region rural sale seen sent services shooting stadium statement telling than then
        town victory video walk went what year`,
      ],
      [
        1.2,
        `#culture #technology American Andre Copenhagen Country Family Fans February Indonesia MP My Reform
        Show Steel Trust actors adult air artefacts attempted ball became cease charm coastal common
        controversial council crash cross dead district dog doing dressed edition evacuated evening facility
        fan garden girl here hills housing husband identified jobs killed largest learn left looks mayor my
        outside owners pack paper perform performing plastic premiere provider railway riding runs seeing
        shock sign slogan slotted some staged struck thanks theatre thrown times visit wall was wife`,
      ],
      [
        1,
        `#books #fashion #sport #uk-news According Al Aviv Ben Beyond Bill Bowie Brazil Bryan Company County
        David District Do Dubai Fifty Firefighters Hall Hezbollah House ICE Isle Kevin Matt Officers Oh Old
        Open Other Peter Road Rome San Tel This Trail Two Video We West While Why Yorkshire acre add
        advancing agencies ahead alongside an apology applied artists baseball big blood campaign capital
        chance claim clinical club community composer condition confirm continent contractors crashed
        curator decades dedicated directed doors each enforcement excited fair falls fat feel fence finds
        flee footage forest from gas grid half hall happened holding hub images initial investigate little
        lived mark married media men mile mostly names newest newspaper officers organised owner paintings
        passion penalties perspective pole politician prepares professional programme property prosecutor
        pursuit raise ran rape raping rare relief remaining removal resident restaurant retirement risk
        rubble said scores search sec seed several shattered shift showed sorry spoke sport strike
        surrounded surrounding tables taken talks tea themselves threatened twice urgently venue visitors
        wanted whether whose wi workshop`,
      ],
      [
        0.8,
        `#lifeandstyle #music AFP Adams Amsterdam Arts As Australian Belém Broadway But Canberra Carlos
        Champion Championships Chris Court Cross DVD Derbyshire Dutch Fifa Florida Foundation Gisèle Great
        Gulf Helen Hospital Hunt India Italy Jenrick Just Ken Kyle LA Last Man Maria Mary Matthew Miliband
        Nathan Oil Olivier Patrick Paul Shanghai Simon Soho Southampton Sports Stadium Stand Star Sweden
        System There Thursday To Tom Tony Using Utah Whether Yorkers accounts activists actor admitting
        advantage after afternoon agree aim allegedly among apart apparently appoint attended attending
        badge bar beach beaten beauty become bedroom been best bike blue boot both bother breath brief
        brothers build builder came captured care causing celebrates centre century chairs chapter charged
        chef civilians climate clip collapse collection comment commitment complex conducting constituency
        contained continues contractual could crush daily dancers dangerous definition demanded
        demonstration deprived despite diary discovered drawing drone drugged elderly entry evacuate
        exhibition expect exploring explosion exposes faces fails field fields filmed firefighters firm
        fixture floating fossil fought founder gilded globe government grew guard hands hard heard hears
        heels helped hide himself historic horse hosting hurdles identify identity impressions included
        indoor infrastructure injuring instead integrated investigated investment issued it knew landscape
        least led leg lift listing literature longer loves mad magic male marked mayoral meets missing mixed
        models money mouth multi named neglect neighbourhood offences offensive officer offices oil on
        onboard opens opera order organisations organized original outplayed outpost outpouring part
        pavement pay permits planning pop probably project protect protected proud pull pupils push
        questions quietly quite racing raised rally re record red relative removed reprieve reputation
        residential responsibility roots ruling rumours runners saved screen scrutiny second seems shape
        shapes she sheriff shots silent sister sites sized sleep sparked spiritual spots spotted stabbed
        stable stalled stick stormed streaming submitted such sudden suit superpower supporter supporting
        swapping tale tears technology temporarily themed third timing trapped treated trees uncertainty
        undercover unlawful unusual urban ve village viral visited watch waves were wildfire win winter
        woods work working`,
      ],
      [
        0.6,
        `#business #entertainment #immigration AFC AI Actors Africa Almeida André Any Arena Arms Ask
        Associated Austrian Authorities Baker Baseball Bay Because Benjamin Bernard Blue Boom Brexit
        Brisbane Britons CCTV Cherry Commons Companies Cuomo Department Despite Diane Dundee Etihad Ex Fiona
        Frankfurt Gary Gaza George Good Google Gordon Had Hans Health High Homeland Huddersfield IT Indiana
        Industry International Jackie Jean Jeff Jefferson Jose Kenneth King Kingdom Kirk Later Let Los Lost
        Lyon Ma McIlroy McLaughlin Meanwhile Metropolitan Motors Much Noah Nottinghamshire Others Palestine
        Panorama Pelicot Portland Press Pride Protesters Race Reid River Robinson Roger Ryder Saint Scott
        Sea Sierra Square St Street Sullivan Sussex Sydney São Taylor Then Thiel Thing Toronto Tower Wars
        Way Wednesday Welsh Wembley When Williams Woman Wonder abandoned absolute absolutely access account
        achieve achievement adaptation adapted adds advice affecting afford agent agents allegation allowed
        amazing anniversary answer answers anticipated appeals applying arc arrested assistant assuming
        attend attendance attracts auction avoid award backed bag balls barred barrier basic bat batch
        beginning belonged beneath blast bleak blockbuster boggling bond bosses breakfast breaking bus
        called calling calm campaigning candidates capabilities carpet caught celebrating censorship
        champion chancellor charge cheerful cheering cited claimed class classrooms clean cleaner closure
        cloud cluster collaboration compatriot competitors concentration concerned conditions condolences
        connected consolation constituents contains continue continuing corner covering crews crowds crucial
        cruelty curtain cut damp dancing daughter de death debate declined degree deliberately demonstrators
        depend designed desperately destined detached determined developing dining disastrous dismantling
        distributing divine does doesn donations draped drawings dreamed drop dubbed easily easing echoes
        either electricity elements elite embassy embrace encounters engaged engine engines enough entertain
        entrance equalised escape essential estimated euros everywhere evil exchanges exciting exemptions
        existential eye feat featured fees few fight fighting filing film finance flanked flower fly
        forcibly fr friendly friends fu funded fundraising gained gallery gave gear gets gifts gig glass
        going grant greats grey grit guarded guards guns halted hanging happily harrowing haunted headline
        highlight hitting hoping horrors host housed humanitarian hundred icon ideas image including
        increased indicted industrial installation intact intended joy just keen kicked lacked lawmaker
        leaning lectures lies lights limits listed listening locked looked loose lyrical mainland maker
        makeup market marks master maximum medals medium meetings member mental midday military mix monopoly
        motor multilateral mushrooms narrowly native nervous nightclub nominee note notes novel obvious odd
        open opened operations organisers outcome outcry outlaw parents park passenger paths pave permit
        petition picture piece plane plastics plate pledges pm pointing porn pornography possibly powered
        prayer precision predicted premieres pretty prevented prey priced prime print projected prompting
        proportion prosecution protest protester protesters publisher putting qualified question rain raises
        raising read reads real recovering refugee refugees relationship relay remain remains remarks rent
        repeated reportedly residence resolution resting result retired retrieved reveals reverse revival
        rice roadmap rolled room run safe safely sailing same scrapped sculptures seafood sending served
        sets shareholders sheep shocked shortly showcases signal simple situation smaller snatched so
        society soft spectators spot staff statements statue stopped storage stories strip student subtle
        suggestion survivors suspicion swell tech tempted tent text this threatens threw thwarted ticket tie
        tired touched tournament toward track travellers tried trust trying turns unconscious uncovered
        unemployed unfolds unleashed upended variety vis voters wait warns watching wearing west whole widow
        wild wo wood wooden wore worked wound wounded written wrote yards years younger zone`,
      ],
      [
        0.4,
        `America Andrea Andrews Ann Apparently Appearance Avon Azerbaijan Bethpage Boy Buckley Cameroon
        Capital Carl Carol Central Claudia Climate Club Cuban DHS Don Early Eastern Ed Emma Empire Eric
        Exchange Experience Faith Far Fasher Fifth Fighting Fort Forum GM Gallery General Gerard Germany
        Greater Haiti Hate Hill Honey Illinois Indianapolis Instead Irishman Jinping Jodie João Julia Jump
        Kemp Latin Leonardo Lincoln Living London Londoners Mad Maggie Magic Malone March Max Men Met Mind
        Modi Mohammed Narendra Omar Once Or PC PSG Post Professor Questions RSC Read Really Residents Right
        Ronald Rory Rosie Sad Saudi School Security Series Set Shakespeare Shutterstock Sound Spanish
        Student Swedish Tommy Transport Twenty Uefa Villa Watson White Who Wilder Work Yes Youth Zoom ab
        abused accusing actively adviser aggravated alliance altered ambassador amendments anyone apartments
        apiece apologise appearing approaching arrogance artwork asked asks assaulted associations assured
        attacker authorities avoidable aware barely basketball battle bears birds boat boots bottles bounced
        bow boyfriend brand bribery bringing buyers capped captive card carried champagne charity chasing
        checks circular clay client closely coincidence collaborators collapsed comedy comforting competed
        complaint condemn condemned constantly contested copies cost councillor counterparts countryside
        cracked creeping criminal criticises damning dark deepest defendant delegates demanding depression
        des desert dinner dioxide dismiss displaying documentaries dogs donated doomed drive drivers eat
        edge edging editorial elbow electric embracing employ ended ensemble equipped escalation escort
        eventually ex exhibitions exile expanding exploration export fantastic farm felony fi fierce fifth
        final firearm fires flags fleeing floor flying form fourth fund gadgets gates generous gospel gotten
        governor grasp graveyard grounds grown guilty hailed handled happening hats heading honoured honours
        hospitalized hot huddled hunting hurricane immersive immigrants increases indie industry
        inevitability innovation institutions intent investor iron irony item join judged knowing labour
        lacking lady largely last lasted latter leather library licence lie loudly loving lunchtime lyrics
        magistrates main make managed managers maps marathon march mention metal midlife midway might mine
        minister ministry mirror mode moment moments music musical musicians neck newly numbers obscene
        obstruction occupied offshore oldest opening operation opted outfits outset overcame par persecution
        phones pilot planted playbook point poorest posh posting pound prior procession profoundly progress
        protested prove psychologically punks rated reflection regulator rehearsal reinstated rejecting
        remarkable remembers renovation replies represents requires rescued reserve resolved resort reviews
        rightwing roar robot rounded runner rushed sai saw school sciences scrambling secrecy sells sensory
        settle shadow shirts shocks sight sights singer slogans smear smiling soared social song sounds
        sparks speak spells spoken sprinter stamped stand starring stations step stigma stolen stopping
        store story strangely stream stressful structure stuffed succeed suffered sunset super surprise
        swapped tackles tackling take takes tall taxes technologies tends terrorist thanked things threats
        thriving through throwing throws tightening tiny tipping toilet topped tore total tour tourist
        tourists traditional tube turning twin twins twist uncle unfolded universal upon vault venture
        visual void voluntary walked warehouse weapon welcome wider wil within witness worthy`,
      ],
      [
        -0.4,
        `#elections Addressing Although Am Analysis Asked Attack Before Berlin Bob Bowl Brad Britain By CBS
        Carter Celtic Charlie Cleveland Coalition Collins Cornwall Crime Dean Dem Duke Each Elon Epstein
        Erin European Even Forces Foreign Four Frank GOP Gregory Heather Inter Is Island Israel Israelis
        Jones Kash Kennedy Kenyan Kingston Korean Land League Lights Little Lorenzo Maine Maro Media Miami
        Middlesbrough Moscow Most Nato Newsom Nicholas Night Northampton Not Ollie OpenAI Over Oxford Pam
        Paramount Partridge Philippines Planet Players President Putin Re Report Rev Rhys Roberts Rogers
        Ross Science Spain Steven Syria Thailand Treasury UN Van Victorian Wood You ability abuse accent
        accurate acknowledged actions address addressing advocating afraid ageing albeit all alleges allows
        amendment analyst ancient announcing another apartment application approval arms arresting assess
        assessment atmosphere attempting awaited awaiting awake awkward backwards bands banners bars bath
        battled bearing beats beef belief bills blew boosts broke cancel category chaired challenger
        charities cheaper children chips civil clock comedian commission companies comparison compassion
        complications concept concerns conference conflicts consequences console contribution convention
        conversations coordination councils counties create creation crew critically criticized crossed da
        dairy damaging dance daring darkest debates deciding declares declining deemed deeply defended
        defense demands demise demons departments departure designs determine devastated directors disabled
        disappear disclosure displayed disrupt distinct dominated doping dual ear earliest earn ease
        ecosystems encouragement episodes erupted excitement expansion expecting explaining famine farms
        finishes fix flash flood flooding following follows for forests foster founding free freedom freely
        ft fucking furniture gaze genius genre goalkeeper goals grab graphic groundbreaking grows guided
        guilt gym hamstring hat healthy hear hefty height help helps hiding higher holds holes homeland
        hostages hostile hugely illegal implement impossible includes income incredibly indicated influenced
        injury insists instincts intelligent intensifies interested interim international intimidation
        introduce investigations investors invite journal journalism journey keeps killings la lack lake
        landlords landslides leftwing lesson lifetime lighting links literary longest lower machines markets
        marking matches material measured measures medieval met microphone miles militants misogyny mosque
        mountain mushroom nationwide now occasions offers older ones operating operator optimism ou
        oversight pandemic parmesan paved penalty periods permitted photograph physics pigs plagued play
        plunge politically possessing posts power praised precise predecessor predict predicts premier
        premiership presumably problems prolonged proof proper properties proposals questioned quickly
        rainfall rapid rates reacted realise reduce reduction refer referee reggae relates replace
        repression requests retailer retaining returning review rhythm riots river royal rugged running
        runway sa sauna scale scam scenes security selling send shake share shareholder shopping signalled
        slept soar software songs spend spends st stands started stating steadily stiff strength stripped
        subjected subsequent successor suffering supplying suppose supremely sweeping symbolic synthetic
        taxpayer team technique teenage television tensions tents territory the them theory thinks thirds
        today together totally toughest trails transition trials trick tropical tussle unless unprecedented
        unrest unwanted valley viewing vintage vote vying wants warrant wasn ways wedding wind wiped wire
        words`,
      ],
      [
        -0.6,
        `#money #supreme-court #wellness AP Adam After Albert Alice All Amazon Arne Australia Australians Bad
        Banks Beck Blair Budget Bureau CEO Camden Campbell Charlton Chinese Clark Clinton Connor Council
        Crystal Death Defense Democrat Devon Dhabi Dutchman Edinburgh Edwards Ethiopian Ferguson Few Fox
        Gavin Grand Half Hamas Hampden Harry Have Howard Hugo Hungary Ian Ibrahim Images Indian Instagram
        Into Japan Japanese Jessica Jill Jr Justin Keith Lammy Lawrence Le Leigh Liberal Life Low MI Maga
        Mail Massachusetts McLaren Mercury Mexico Michigan Miller Morning Mrs Musk NSW Neil Net Nick Nigel
        OK OPINION October Office On Pennsylvania Portugal Power Premier Prince Protection Qatar Rock Saints
        Scotland Scottish Seattle Secretary Senate Since Slot Smart Smith State Stephen Strip Stuart Super
        Tanzania The Their Through Tim Times Tory Train Tropical US Uganda Under Unfortunately Venice Vuelta
        Wales War Welcome Whatever abducted accept accountability accusation acting ad admits advances
        affairs aimed also anyway appearances apply appropriate architecture archives armed article asylum
        attributed authoritarian authors available awarded awards bad bail balance banks begun bill billion
        binding bite bloody bn bombs boost bore bothered boxing boy breathing brilliance broadcast
        broadcaster brother budget buy buys calculations calls campaigner cancellations cancer caption
        careers carefully casualties catastrophic chair championship charging cheap cheese chosen cities
        civilian cl classes classic clutch co com comeback company conceded conservationists consider
        contention controls converting couldn count covered critical cup cupboard customer dazzling deal
        decided decisions defeated defined deliver delivered design desire desk destroyed detail died
        difficulties direct disappearance discuss dismissal dismissed displacement disruption disturbing
        diverse division dlrs dollars don double down draws drink driven drought duty earning earns easy
        effect effectively elected electronic employees endangered endless endured enjoyed entrepreneur
        everyone example experienced experiences experiencing exploded faced fall far favor favourites
        featuring fed fights firms fiscal fixed flights flourish flowers follow food football forced forward
        fresh fuck full gender generation grabbed grassroots grave growth handle handling hardly harsh haven
        he header headquarters helping highly hold households hypocrisy idea ignore impressed infamous
        influential information insisting interest invested investigators joining joyous jump keeping
        kidnapped kind knocked knocking lavish lawmakers lazy leading lean learning lengthy lethal lit loom
        lord machine magazine maintain mass matter me means meet melted message metre middle mistake
        monumental more mounting movement movies multiple murder murderer myself necessary nod non not
        offence official officially opinion organisation origin ourselves outstanding own ownership page
        pair parent parliament particular partner passes paying per performances personally physical
        pioneering planet playoffs pledged plummeted poised poorly post pounds pr practice pre prepared
        pressure priorities prisoners prize pro problem produce professor promise proved provinces
        publication publicly queen quits quiz quoted rainforest rapidly reach react reaction recalls
        received reception recipe recover reform refused regions reigning relation rely remind renewal
        repeat replacement representing resign resigns respect retail retailers retreat reunion rides rifle
        rival rocky role roundup routine ruins sad safeguarding salary scandals scientist script sea
        secretly seek seized selection sends sensitive serious severe severely shaky shallow shares shelves
        shifted shorter shortlist side sidelines societies sophisticated soup species speech speeds spell
        spent sports stake stakes standard start startling states statistics stops storm stranded strengthen
        strewn string studio study sub substance suburb summer survey suspicious symbol taking target
        targets tariffs task teenagers terminal terror tha their there these thinking those though time tip
        tissue tone towns tracks tragedy transformed travelling tribunal true tumbled tunnel ugly ultimately
        under understanding unfair unknown unlikely until urge vessels views villages violation visa vocal
        voter walking warn wars waste waving wealth wealthy weather whereabouts whom winds wisdom withdrawal
        woman wonder wonderful wondering would yesterday`,
      ],
      [
        -0.8,
        `#earn #global-development #gun-control-and-gun-rights Alamy Almost August Authority Barcelona
        British Brown Cambridge Cardiff Caribbean College Congress Covid Dame Danny December Democrats
        Doping Dr Every FA Federation Fisher Football Gatwick Geoffrey Getty Giles Heathrow Hundreds Ice
        Independent Ireland James January Jeremy Johnson Jon Josh July Korea Kyiv Lawyers Lewis Mark
        Marshall Middle More Newcastle No Obama Our Pascal Phil Pollock Premiership Rachel Rangers
        Republicans Richard Roses Ryan She Sport Sunderland Supreme TV Trump USA Ukraine Union Vladimir
        Westminster Where Yet Zealand according accountable action advocate again allies analysis ankle
        announcement appears appointed appointment aren background ban base believe below betting billions
        bit blow bodies boss buildings bureau busiest candidate carrying carved celebrations check church
        clash cleared cold collective college command competition completes concern conflict conservative
        convinced counts courts cts cyber days deep die discussed done dotted dread during earned east
        economy education ending environment executive exercise expects father feeling finally firing floods
        focused followed forever formal frontline further game gap grand grip happy have having hearts
        highlights homecoming hoped hospitals incredible injured interview knock knows lead learned level
        levels liberal linked linking locations long look loss losses lost low managing many maybe mighty
        million minds missed mln months mountains movements must nation network nor overcome perhaps
        photographs pick pleased pointed poll position powers preferred prepare primary products promote
        prosecutors pulled put radio ranks rate readers reason recognise release remark resignation restore
        rugby rule scandal scheme seconds seeking seeks self senator senior sentenced shaped shared shocking
        slice slip slow soldier sound split standards startup status strong suggests surrender thing think
        thousand tied to top towards trade tragic transport travel unwilling used view viewed vs warm well
        where why widely winger winners wish workers wrapped`,
      ],
      [
        -1,
        `#news Alex Alps Anfield Association BBC Carr Earth Five For Glasgow Global Going Jakarta Justice
        Katie Lord MPs Mason Now Of Palestinian Party Rather Reuter Six Swansea Up World admitted airport
        allow allowing animals architect arrives associated becoming better between can cars cash central
        chain champions changes choice closed come committee compared considered convicted counter customers
        damage dealing defeat defend defending describing desperate didn dies discrimination divided drafted
        drinking drugs else enormous especially essay extraordinary figure flight forecast founded freed
        funding future getting greater handed hit holiday huge independence individuals intense joined kill
        kills later launch lawsuit leave legislation light meeting midfielder miss moral mother moving
        number peer personal photo players points polls possession presidential proposed protests province
        quality rather receive recommended referred refusing regulations responsible rocks scheduled scored
        seemingly set sex shows single sit something surprised sustained switch term test th tide tight
        transfer turned urged western worse`,
      ],
      [
        -1.2,
        `Action Burnley Church Judge Martin Photo Republican Sarah Speaking Steve That Thomas Three
        Washington able activities against agreed airports announced as authority average banned bid brought
        but buying career cases change coach created eastern economic egregious expected filled finger gives
        great history ice imposed influence into job law leadership lying nearly new next only opposition
        parliamentary passport player playing potential prison provide reaching recorded regional related
        response right sentence separate showing since squad style system table terms too training
        unidentified unit using various warned weekends word wrong yet`,
      ],
      [
        -1.4,
        `Canada England He Joe Murray Rugby Twickenham above amid anything archbishop are army before clear
        cocaine data deaths decide declared environmental eve five general go inquiry km know laws lay ll
        move national pain powerful rise sales schools spokesperson steps surge tells threat train worlds
        your`,
      ],
      [
        -1.6,
        `#education #science Canterbury Carolina Liverpool South These accused allegations book debut high if
        late leaders making online private returned shootings struggle two use voice wake week`,
      ],
      [
        -1.8,
        `From In Irish Labour Like Tuesday across based captain chairman cuts cutting destruction get league
        major midnight moved nothing policy rules season should women worst`,
      ],
      [-2, `be comes family given judge manager medical period possible recent`],
      [-2.2, `#tv-and-radio John drug female made or over report young`],
      [-2.4, `#australia-news #politics What ever once three`],
      [-2.6, `#commentisfree #football Cup six state`],
      [-2.8, `country head`],
      [-3, `need party`],
      [-3.4, `legal`],
    ],
    home: [
      [4, `#politics`],
      [3.8, `Labour`],
      [3, `ini ke`],
      [2.8, `Bloomberg atau dari more`],
      [2.6, `Farage level`],
      [2.4, `Sam Wales from public when`],
      [2.2, `Nigel data over pada`],
      [2, `#news Former MPs an coming not number speech`],
      [1.8, `#elections English Starmer even every he`],
      [
        1.6,
        `#business Britain Keir This attack budget child conference fact job lot make online report school
        seen some`,
      ],
      [
        1.4,
        `#law Clinton Covid Dan Hillary Jakarta Media Per TO Thailand Tory Video act bad boss claim days do
        juga less most news nothing support think town us`,
      ],
      [
        1.2,
        `New Obama Rachel Washington asylum believe car claims class coverage dan drivers feels finally
        increased just left low party problems quite said same scandal see senior strong teenage thought
        upon written`,
      ],
      [
        1,
        `Boris Center Conservative Davie Have India Justice Korea Lammy Liverpool Low Mahmood Peter President
        Reeves Reuters Scotland Shabana Tories What Windsor Zack according additional anxiety assisted based
        being benefits broadcaster broken buildings chain chancellor chief closed costs country courts
        customers deals denied did equity focused higher insurance legal makes middle monarchy money need
        outside point policy pre price prime producers production raised reached record respect retailer
        service shares shortlist string submitted sue supported take taken temperatures there thinking towns
        trying up venues went who won wrong yang yet`,
      ],
      [
        0.8,
        `#commentisfree #gun-control-and-gun-rights #media Action BBC Badenoch Beth Between Blair Budget
        Cambridge China Congress Cup Department Does Duke Electric Getty Group His Hong Images John Johnson
        Kemi Keynes Kong Last Law Lloyd Lords MP Malaysia Milton Monday More Mr Our Party Photo Place
        Polanski Second Shop Taiwan Tax They TikTok Times To Today Tom Treasury Trump USA With York
        Yorkshire ages airline approval asked background behind bring calling calls came comedians
        commissioned conditions created culture debate decide di dire direct doing due evening event events
        existing fall figure floods floor former general growing halted hard him history however immigration
        initiated involved justice king last lead leads led licence linked losing lucky made market members
        military model mother needs north numerous opportunities payment place polls popularity pounds
        poverty press prices primary property range ranging readers real refusing sentenced sho six south
        speculation spokesperson spying stark stranger stressful such sure survey takeover talking taxpayer
        tells them thing tickets too unless value venue victims warned warning workers working worse yen`,
      ],
      [
        0.6,
        `#healthcare #money #society #supreme-court Advertisement Alex Almost And Artists Asia Asian Banks
        Beck Ben Bill Bob By Cheshire Clash Committee Continued Crystal Daily Deborah Donald Downing Dulwich
        Each Gareth Gaza Giles Given Got He Heathrow In Jeremy Knight Land Look Manchester Mandelson Matt
        Michael Ministry Mountbatten NHS Never News Not OPINION Ofcom Office Palace Pascal Pochin Re
        Republican Richard Rover Sen Shares Speaking Stephen Stock Story Sue Supreme TODAY Thank Then
        Theresa Time Tony Turness Up YouTube Zarah acceptable accusations accuses adviser again agree agreed
        alerts allowance allowing amount and announce announcement anxious appear architect architecture
        areas article assessment assistant assumed attendance autumn aware backwards bath been big blamed
        blood bosses brace breached breath broadcast build bump burst business cancer caption cards carmaker
        center challenging changed children co com commerce committee competition concerned concerns
        connections consumers cop copyright corporation counter crashes credit deal debates decision
        delivery deputy despite devastating directly disabled displays dominate doors down drive drop
        electronic empire encouraged exercise experience extended extent families fashion final flooding
        flourish followed footballer forced full fundamentally further gets getting gig giving greater guilt
        guilty half halls happened heard heavily held high highlights holiday homes honorary hospitality
        hurt ignore image impeachment individuals infrastructure inquest intends intense involves issues
        kill label larger later law leadership leak learned least leftwing legislation lifeline likely
        listening lives mainstream managing maybe mention mine minister missing month motor much must
        nominees non now numbers obtained officially once ones opposed options ordinary organisation other
        page paid pandemic parts percent perform personalised persuaded plainly plan pocket podcast
        practices pressure prisoners private problem produced profit profits prominent promised proscribed
        prospect protect protecting protections provided pub publicly queen questioned raining raise ranks
        realise receive referee referred removed rented resale retailers retired revolution right rising
        routinely sale scared seeking seller sensitive serious shipping should shows similar sold somebody
        source staged standards stating struggles struggling subjected summer surveillance survived systemic
        thirds this today took trade transfer transport trial un unable uncomfortable university upset urged
        various very voted warnings was whom why with without`,
      ],
      [
        0.4,
        `#education Adam After Always Angela Arthur Authority Be Bell Below Bernie Corbyn Crown Duncan EFL
        Elizabeth Eugene FA February Fraser Green Has Health House II Inn Is Jaguar Jim Julian June Liam
        Liputan Louis Lucy Mercury Met Military Mo Nige Now Over Oxfordshire Poland Rather Rayner Reform
        Report Robinson Sanders Smith Sultana Thursday Tim Tommy Truss Videos Wells above absolutely abuses
        abusive accountability admission advert adverts after aftermath aimed alleging along anniversary
        announcing annually apologised appetite apply appointed approach appropriate approve arms aspect
        awarded beginning believes bias brush cases casts charging chips circumstances claimed collapse
        collect college community compared comparison confidence confirms considerable considered contenders
        context corporate corrupt create creator criminals crumbling cry current currently day dealing
        debated deeply defeated defines deprivation desperately destroy detail details deteriorating
        differently disclosure disinformation dismissal distress distressing domestic don drawn dress
        dropped eager effect emotions employment end engage enormous escape examine expect experiences
        exposing faithful fallout festive file fiscal fixed flash fo folks forcing foreign formerly found
        front gear get giant gives grand great grooming gun headquartered hidden houses hybrid images
        important income inducing inflation inquiry instances institution insulation jailed joins judgment
        let lied locally lose machines markets material medium menacing millions minds misinformation moon
        movement moves nights nod normal obsession occur offering operate others overwhelmed parental passed
        pathetic paying peers places plain plates pointed politicians posts potential precious presidential
        prior privately process programme proper protected providing pupils pushes question queue rating
        records reference refusal regular relate release rendered representing retained revamp risk rollout
        sai salary satisfied scanned scare scheme schools secondary seekers seemingly select send sending
        sexism shake she shortlisted sign sites solution sound special sports stop stress stronger structure
        stuff sub sudden supermarkets supposed switch system tariffs teachers they things thinks thoughts
        threatened to trend twice ultimately undermine union universal unnecessary valuations vehicle
        victory vital vying warn weekend were wheel whose wonder yellow`,
      ],
      [
        -0.4,
        `#music #wellness Academy Against Alan Amazon Appearance Arts Aston At Benjamin Birmingham Blue
        Brighton Brown ChatGPT Davies Day Do FC Fisher GP Giuffre Google Harris Harry Ho Indonesia Irish Its
        Jane Jo Massachusetts May Mick Much Name Next Nicholas Nobody Nottingham Organization Other Pete
        Portrait Research San Steam Street Sweet Swift Syria System Town Trust Two Wall Water Watt accused
        acres activity actor adolescents against aggressive air animals app applied appointment around
        arrangements art artists as ask assembled authorities award bank banking barrier basic bear behalf
        beyond birth birthday bishop bodies boring boy boycott breaking built buy calamity camp carry cash
        cat challenges champion charity childbirth childhood chocolate cinema civilians clocks clubs coat
        comes compare condition connect continued contractor countries creating cringe criticises crush cts
        curriculum dance deficit dialogue didn difference dirty dispute divided dot drama dramas echoes
        editor effects electric elements encouragement endangered environment equally exhibitions eye faced
        failure fast father fear fears fellow fewer fill finding finished fly funny gamble genuine girl gold
        good guide hair heating hectares her idea increasing industrial inner inspired introduced iron jail
        jumped junior keen killing kind kinds lined lines link links list lo lobbying lying marking
        maternity me message messaging minutes misconduct motion mounted myself neighbourhood neighbouring
        nervous notices nurse officer only packaging papers participants peaceful pivotal pleasures pools
        powerful pregnancy pregnant printed prison prosecutions publisher pursuing quiet quiz racked ransom
        rather reckoning recognition red reducing reflected rental resolution results revelations rocky
        rooted rural sabotage sacked safety say says science scores secret security sense seven share
        showing shown si singer sister skill slows snapped soldiers sometimes soul spent sq stage state
        states status sticking stomach striking subsidiary suffered summit supporting surveys suspects
        sustained systems taste technology third tiny toll tonight tourism tourist traditional trapped trick
        tries truly turned uncertainty unrealistic usually utter valued violations virtual voter vs waiting
        wake warrant wide wild wooden workplace worth writer`,
      ],
      [
        -0.6,
        `#fashion #global-development Aberdeen Africa Age Alexander All Arab Association Australian Aviv
        Belfast Book Britons But Cairo Can Chinese Christmas Corp David Dog Dowling Egyptian England Epstein
        For Fund Games Geoffrey Here ID International It Jeffrey Just Kenya Kyle League Liberal Maccabi Mark
        Medical Nobel Nottinghamshire Oil Oxford Palestinian Premier Reuter Robert Simon Six Southampton Tel
        There Tottenham UN Ukraine Unlike Victoria Villa Virginia We Whatever White Williams ability able
        abuse actually addresses administration advanced affiliate aired al album alive allegedly allow am
        analysts another appoint approved area artificial aside asking associations authority authors autism
        avoid barred battling beautiful bed blast body books break brutal campaigner capable central century
        certain changes citing cleaner clearly clothes coach coincide come comfortable commitment committed
        complaint compromised concluded conducted constituency contest continue continuing contracted
        contractors conviction coup covering crew criminal cutting damaged dates defense democracy
        depression district documentary doesn dog dream ecological el endured enjoy enjoyed enter epic
        equivalent essay everywhere excessive exciting experts exposes eyed eyes faces facility failed
        failures fair faith fantastic far feared figures finances fined firm five flying food founder four
        fourth fund funding future gained game gamers garden goal got ground happens harder harm hears heart
        hoping hostility hotel house household households how humanity humans identity increase independent
        irony island issue items its jobs judge justify keep killer lake launch length lobbied local locked
        loophole loving male manage may meals meaningful meet memory mental mentioned mid mission murders
        museum musical named nationalist natural nearly net nine office opening order organised our
        outspoken pain parties patient peace penalties people perhaps philosophy planet plant played playing
        pollution power previous prioritising proceedings products project properties prosecution prosecutor
        prove punk put race racing raises recently recommend regularly releasing reliable remember replaced
        reports researchers resident riding rogue romantic seasons seized selling sex shame shirt short show
        showed side signs simple skills something spending spot standard station stopped studies styled
        surge suspension suspicion talk taxes term thank threatening thrown tobacco topic tourists
        transformed treating trouble trust turn unclear until unusual vast verification vice viewed visit
        wants watch ways welcome wildlife wings within write writers wrote yourself`,
      ],
      [
        -0.8,
        `#science AI Cymru Danish French Girl Hill Israeli Jones Museum Or Press Road She TV That Troubles
        Welsh While William aim all arc at attend audience back ban become believed blow born brilliant
        carbon card climate control controlled couple date dead deep departure described differences
        documents eat efforts either electoral embrace ever extremely falling filed film globally groups
        hits hope hopes hot housing hypocrisy immediately largest longer loss main making match memoir might
        mind narrative national offers operations or pair parents part passage photos planning pm police pop
        producing proved provider publishing quarter reasonable reporter return rights run sanctions season
        seats section services several shadow somewhat student suggested super suspended technical telling
        than the thousands verdict video view watched we win winning would`,
      ],
      [
        -1,
        `#australia-news As However James Many On Scottish Why World activist adult annual backs between
        charged chat checks city commission company council county dangerous decades die display drinks
        drugs elections era extra form health journalism letter man old opted partners potentially questions
        read relationship reportedly scientists space study water wife work worked writing year`,
      ],
      [
        -1.2,
        `#stage #technology #thefilter Learn National about also attempted became biggest common confirmed
        during emerged government grow his if in know leaders meaning murder my next off often owner recent
        rest talks team then two which wind`,
      ],
      [-1.4, `#lifeandstyle #us-news American My Photograph close club daily difficult international key`],
      [-1.6, `#football Read each include long men role seems ve your`],
      [-1.8, `book review week`],
      [-2, `#food #sport #tv-and-radio #world British Tuesday global one since through world`],
      [-2.2, `#film US amid well`],
    ],
    beforeCountry: [
      [0.6, `across`],
      [0.42, `country`],
      [0.39, `that`],
      [0.33, `on`],
      [0.21, `between children industry leads seals won`],
      [0.18, `but chief every is the us`],
      [0.15, `corporate de economics held help international missing new roundup she told years`],
      [
        0.12,
        `almost animation anti are away belongs community debut display down enter entering formerly four has
        headlines hit investigate left members moved murdering place rise sanctions some storied strike
        weeks whether why`,
      ],
      [
        0.09,
        `action all ambassador any arrested arrived association athletics back become bet big biodiversity
        breath bridge can case centres charged church crisis cup did embassy ever fighters former friendship
        general guilty have here hope ideology illegal landmark launch launched leave light living low major
        march meeting modern months near neighbouring official peace process put qualifying relief rides
        riding sea segment staffer stories strongest studios sub swim terrorist than to treatment universal
        view violated visit winner year`,
      ],
      [
        0.06,
        `abducted alleged anywhere be believes betrayed both braced bringing broker businesses by car
        celebration clash confirming contest contested court days detained dumped entered exclusive expects
        fiercely fixture flanker fled forced framework homes independence island landed landfall leaders
        live making meet millions money networks not now parts puts recruitment red release releasing
        ruthless secure sentence speaks stuns supported swimming ten territory tours treat try under wickets
        yet`,
      ],
      [
        -0.06,
        `about apologised apologises being captain cheers coast consensus creeping criticism darkly di died
        disrupted drugs east exciting factory fear finds forgiveness generations he home huge linked missed
        monsters news owner passage penalty powerful questions render reported revolt saw soar struggling
        teach title trial trip western words yang`,
      ],
      [
        -0.09,
        `airstrike bow business chance collapse controlled defeat election endangered flying for heal hotel
        if law like losses night no outside police president quarter quit raid raids rein second settled
        ship small stage sues take tale th this trademark united using we woods`,
      ],
      [
        -0.12,
        `also and as attack beat border boycott century cop deal deported during his hundreds keen old only
        passion reads rejects reports retreat review said simple tour upended victory while`,
      ],
      [-0.15, `an death dispute elections first great guardian little off rout south state states two victims was`],
      [-0.18, `countries including its killed legendary made`],
      [-0.21, `at pro`],
      [-0.24, `dan from reform`],
      [-0.27, `north`],
      [-0.3, `after northern`],
      [-0.36, `ancient`],
      [-0.39, `against`],
    ],
    afterCountry: [
      [0.6, `are`],
      [0.54, `is`],
      [0.48, `has women`],
      [0.42, `have said`],
      [0.39, `athletics authorities`],
      [0.36, `president to`],
      [0.33, `first government will`],
      [0.3, `they`],
      [0.27, `of`],
      [0.24, `court it supreme`],
      [0.21, `according attorney can network over says singles the wind would`],
      [
        0.18,
        `airspace authority border during early economist find giant industry main national not office place
        right share with woman you`,
      ],
      [
        0.15,
        `against an and be booked citizens election federation music news nine officials party sales seal
        soccer southern television theatre top visit week`,
      ],
      [
        0.12,
        `across announced announces being believed claim competition cyber data driver formerly from
        frontline group handed historic into late law moved official oil one passport political pro
        prosecutors public raises record reported retail risk ruling scammers summit system tribunal united
        up victory vote we win withdrawal`,
      ],
      [
        0.09,
        `alleged anti association attending become becoming body books box budget buildings carried charged
        chart charts cinema civil civilians climax coach colleague condemned congressional crisis deal
        deficit economy elections ever every fears felt fly gambling gathered here hidden housing imposes
        investigators issued justice kids largest lengthy machine market mayor membership might mission
        motion movie must offering only out peace points population probably pubs read red relation rights
        rushing seeks should sitting slipped spending sprinter staffer strike strong struggling sued
        supermarkets target taxi term that their there towns trick unleash vast wants weather when whose
        working worst year`,
      ],
      [
        0.06,
        `abundance adults airports appeared armed arrest before broadcast camping causing control couples
        delegation denied devised die earlier emergency experienced farmers federal feminist flags fled food
        gather greatest her high his journalist land life magazine militia mining more owned partner
        personnel philosopher phone pick praised prices producers protection reacted readers regain reliance
        revenge role see some spiralling super team thank thrash through tier total treat unveils vying
        weapons western`,
      ],
      [
        -0.06,
        `act album area arm beating behind belatedly broken building buildup buses care companies
        conservatives east efforts entertainment expected experts factory far festival flagship following
        gets gifts groups guard holiday improvement killing kills landslide large letter march migrants no
        opening orange plan premier professionals representatives scene searching sovereign sparks star
        surge them three tragedy trust where widely`,
      ],
      [
        -0.09,
        `acting activist aircraft all amid anthem appeal beach big billionaire boss bottom carrying caught
        cave concussion crash dan dancing deadly debated deputy descending detained electric faces fields
        financier fleet foreign friends fund games history hit house identity including invasion just least
        manager medical movement nations need occupation prime proceedings received rejects remaining
        reports seized sent set several soldiers suffers supports swim this today unique us warns wearing
        which won world years`,
      ],
      [
        -0.12,
        `action activists actor also as attempt auction by charity colonial company conflict decades deported
        embassy executive found intelligence job lake league museum novel plane pleasures pressure rescue
        review solar stage struck summer tanks town victims wins`,
      ],
      [
        -0.15,
        `advice another author car collapse films hopes ice identified ministry navy notorious plant
        rainforest story tropical two veteran war wealth`,
      ],
      [-0.18, `been coast football man or poet prepares reckoning seals`],
      [-0.21, `artists firm state`],
      [-0.24, `attack capital strikes`],
      [-0.27, `at had was`],
      [-0.3, `park steel tech`],
      [-0.33, `but police`],
      [-0.36, `open`],
      [-0.39, `forces`],
    ],
    IT: [
      [1.2, `#sport Italy`],
      [1, `World group victory`],
      [0.8, `#football along go record return such`],
      [
        0.6,
        `But Cup Haaland July Michael Norway Their always are attack best campaign close di different fall
        first five former getting good half investigating killed like most music off only qualifying really
        said scored six taking there tough us we win won`,
      ],
      [
        0.4,
        `Human Murphy Music ahead athlete coach coloured competition dairy early extreme fair faster find
        human investigation minute missed near physical play playoffs premier prosecutor some sound tally
        their they today tournament up women years`,
      ],
      [
        -0.4,
        `Alcaraz Bologna Both Carlos Grand Jannik Sinner absence all an before but car escape for if may not
        past reached sun too week`,
      ],
      [
        -0.6,
        `#lifeandstyle #travel As Italian Spain There according back be feel him his home it love say star
        third this together two ve`,
      ],
      [-0.8, `#food about how its`],
      [-1, `and`],
    ],
    RU: [
      [1.2, `#business`],
      [0.6, `Yukos is`],
      [0.4, `David Nicholas Portrait Professor artists bn idea items key new oil tax unit`],
      [
        -0.4,
        `#politics EU Estonia Sunday We aircraft airspace all allies also any attack between council
        emergency flies former he intercept many media minister not over plane shows they top used violated
        war was years`,
      ],
      [
        -0.6,
        `Baltic Donald Europe European German Germany Moscow Nato Russian Sea Trump UN Ukraine above after as
        but from had how it jets military on part planes president said security that week with`,
      ],
      [-0.8, `Russia The an by in were`],
      [-1, `the to would`],
      [-1.2, `for have of`],
      [-1.4, `and`],
      [-2.8, `#world`],
    ],
    IL: [
      [1, `October`],
      [0.8, `peace`],
      [0.6, `#world For Palestinians brutal his security small visited while`],
      [0.4, `Arab Two When being conflict day detained few horrors miles must region was`],
      [
        -0.4,
        `#tv-and-radio Israeli It Jennifer Spain Thursday administration at before calls effect entered
        entertainment eyes following for if it next out political protest recent relief remains said take
        threw total university we will yang`,
      ],
      [
        -0.6,
        `#film #us-news Gaza Last More Read Trump against air also atau boycott com dan dari di get has is
        made new point pro protests several up us`,
      ],
      [-0.8, `Palestine and been gas have in ini its ke to war`],
      [-1, `We by of on`],
      [-1.2, `over`],
      [-1.4, `Israel The the`],
      [-1.6, `#sport`],
    ],
    GB: [
      [8.6, `#politics`],
      [3.6, `Labour`],
      [2.8, `#society number`],
      [2.6, `led said`],
      [2.4, `Starmer next service`],
      [2.2, `#commentisfree Blair Farage Scotland he`],
      [2, `Conservative about by claims thanks year`],
      [1.8, `Gordon He Keir NHS Tony expected government growing market no out party`],
      [
        1.6,
        `Park Reform Wales calls centre general gone however minister not part pay people place positive
        prime raised row say support th this why written`,
      ],
      [
        1.4,
        `Iraq It London MPs New Nigel access ago be beloved campaign chief committee could country customers
        force games injury public re restaurant result secretary seen should sold sport strong third told
        visit`,
      ],
      [
        1.2,
        `#education #media Alex And Dan Family Group Hunt Tories Tory against anniversary attracted because
        broken budget chain chancellor charity comedy court doubt drama exactly feel homes housing hundreds
        increased inside keen leader members missing money non outside police programme qualification
        reflection report safety schools step still storms successive taken wins`,
      ],
      [
        1,
        `#tech #uk-news Apparently Aviv Birmingham Brown Campbell Champion Chris Davie Downing Former Fraser
        Gaza Johnson Maccabi More Northern Our Palestine Reeves Robbie Robinson Steel Video Villa Windsor
        account across action advice agree along another arrested assured bad began begin carried celebrated
        community continuing crime culture debts despite diversity dream dropped encounters enjoyed event
        features female festival festive figure first football footballer former gathered hugely institution
        is issues landmark leave legality mark metres mile million miss needs north numbers overseas paid
        passed places provider qualifier quite raising sale sector sent since smiling soon space themselves
        think thinking thought tribute unusual upon venue very vocals will younger`,
      ],
      [
        0.8,
        `Adams Arena Attorney Bowie Britain Britons Cherry Company Country Covid East England FA Fifty Gary
        Home Irish Jason Know Lloyd Look MP Madeleine Man Museum Ofcom Office Old Peter Play Record Red
        Royal Russian Sky Street Studio Tel Together Union Wembley When Whether Williams according
        accusations accused act admission alongside always appear approach attended attending backdrop bar
        becoming before beginning believes bid bits bleak boggling boss bosses breaking cannot catch
        celebrates challenging charm child city claim classroom closing co comedians composer conference
        corporate council councils criticised day decision decisions defence delivery distribution easily
        education election electricity equity established evening faces fact fair falls feat fixtures flags
        followed four further gain gas girl half hide higher highlight impressed investigators its jury
        knocked laid larger let likes listening literally losing love lurid made mean measures meets
        monarchy must never odds offences opportunities over paintings phones pool poor preparing probably
        problems produced promising pub punks pupils question raise real receive record regulator removed
        scene secured set site sound speakers spring stage started swapping targeted tickets titles track
        trail train trend twist university urging used venture violence were what working wrong yes`,
      ],
      [
        0.6,
        `#artanddesign #business #travel Aid Always Andy Any Arms As Athletics BBC BT Back Badenoch Band Bell
        Between Borders Bridget Buckingham Butler Campaign Canada Canterbury Cardiff Carol Championships
        Clarke Commons Copenhagen Craig Danny Death Deborah Does Duke Dulwich Each Earl Electric Everyone
        Exeter Facebook Fans February Fifth Gareth General Great Hall Helen His II Independent Islands
        Julian Justice Kemi Liam Lords Mandelson Matt Met Metropolitan Michael Modern Morgan Mr Much Nearly
        No November Over Palace Party Pascal Phillipson Polanski Police Queen RSC Rachel Racing Really Right
        Said Sara Shabana Shaun Show Square They TikTok Tommy Treasury Trust Turness Until Users Very West
        What Yorkshire Zack Zealand afford agenda ages airline allowance announcement anxious archive area
        as assessment assisted atmosphere attack attempting background barriers bearing behaviour beneath
        between bias bike bit blamed broadband broadcast broadcaster brought bump cap cards care carmaker
        carpet cast championships chart chosen circumstances civil class clean closed clubs collect comes
        commercial common competitive complaints concerned concrete consider consumers corporation counter
        courts craft cried cut deeply defeated degree demonstration deprived diary direct disturbing
        domestic draped drivers drop early editorial error events explains face faith fallout families
        fashion favoured field finale finally financial firm fixture flanked floating flown focused formerly
        fundraising gaining gaming generate ghost gig given go grows halted has hate headquartered heard
        herself hints hospital hospitality if immersive important income inflation installation intensity
        interest involves kick land landed leadership left legal lie likely mail medal mention midday
        midfield mine mirror mistakes mix mobile mobiles monthly mood music nearby neighbours new nightclub
        none obsession officers open operators original ourselves outrage paper parties pavement payment
        performing picking polls portrayal position possibly potential pound powered practices price primary
        privately producer producers promotion provided publish punters purpose puts putting qualify rail
        range ranging rankings ratings reached redemption regime region rejects remaining responsible
        restore retirement revolution royal rumours runners saw says scrapped scrutiny seats secondary
        secrets security serious services seven shapes shared sheer sign similar single singles sites six
        skies skip skipper sleep smiles so something sorry south speaking specialist spoke spokesperson spy
        stages standards stressful string stuff submitted sue surface surrounding survey systemic tables
        teachers terrorism test themed thousands threats ticket tide topped towards tragic trigger ultra
        under underwent unfair union unity universal upset urged valid value vault venues video view violent
        vital wave way weeks went whom whose widow winner wo worry yellow`,
      ],
      [
        0.4,
        `#culture AFC Act Boris But Cabinet Cameron Castle Centre Chancellor Cheshire China Christmas Colin
        Constitution Cooper Customers Davis Ed Eric Exchange Figures Francis Friday GB Gallery Gavin Glasgow
        Golden Grammy Green Helena However Hughes Isle Israel Italian Jamie Kane Kelly Kenneth Kim King Live
        Louis Luton Mahmood Meadows Number Olivier Panorama Parliament Poland Public Recent Retail Rose Sea
        Sharp Sheffield Six Something Steve Such Though Thursday To Tom Too Venice Virgin YouTube abuses
        academic acceptable accuses achievement actors ad advert adviser affect afternoon aid almost
        ambitious anger anxiety anywhere apparent around artworks assistant assumed asylum attempt attract
        attracts back based beating beauty beset bills bizarre boast breached briefly bright bu built buried
        burnt button car cautious celebrating chaired chambers character charging chatter cheering choices
        click closes coffin collector collision commissioned competition complain computers concert
        confidential confronted connections consultation copies corrupt covered created dealt defensive defy
        demanding department describe differently directors disabilities display dive earning earns
        eccentric edition element elements employee endured energy entertaining epidemic every ex examine
        excited expect eyes fails faithful family fat favourites feels fi figures finance financier firms
        flourish folklore forest forms fund fundamentally gather get hall harassment haunted hidden
        highlighted hopefully hotels immediate import imposing improving increase indeed indoor inducing
        inevitably initiated inquest inquiry insists investigate jumps kill known landlords lawsuit laying
        legislation lessons licence lifelong limits limped lined linked listing loose losses manifesto
        manner marks massive matching mate maternal milk ministers mixed mock multi named national natural
        neglect nonsense notable obscene occasions offence offenders offered offers one operational owner
        painful palace past peak pensioners pensions performed perspective picture pitches plainly plate
        pledges political politics posts pre presence pressure profile providing provision pulls pursuit
        questioning questions ranked rated reinstated renters repeatedly reported requires retailer revamp
        revenge ruled same scandal scared section sending senior servants sheet shipping shirts shortly
        shout sight simply skilled slight slogan smaller solidarity speech sporting sprawling stark stores
        straightforward strength sudden summer supply sure survive suspected terrorist thing those thoughts
        tie timing torn travelled trip turmoil type unable unmistakable unveiled vehicle walking warning
        warns watchdog wealthy wear without witnessed worker yo`,
      ],
      [
        -0.4,
        `#books ABC AU About Absolutely Barcelona Beyond Brain Brighton CEO Celebrity Championship Cole
        Comedy Cornwall Development Epstein Fiji Francisco Games Geoff Going Gold Government Grealish Having
        Hilary Ho ITV Jeffrey Jessica June Kenyan La Latvia Liverpool Nat Now Oliver Opera Organization
        Perhaps Phil Reading Real Reece Ricky Saint School Small Smith St Staying Steam Steven Still Student
        Sweden Swift Terry Th Their Tokyo Tottenham Towers Vietnam War Wigan Winning XI ability accounting
        actions adapt afterwards airport angry app apple apps arrives aside asking aspects audience
        audiences authors automated axed bank batters beer bin bite blue bond bookings border born brand
        brave brilliant bug buy cancel careers catches caught century ceremony chances classes clocks
        colonial colourful comedian complained computer concept connect conservative controls conversation
        conviction count create cup damaged daring dates deal debut delayed delicious demand deserved
        determined develop device diagnosed difference dirty diseases district dollars draws drinks drug duo
        ear earth eaten egg email employees empty endangered ending eponymous equally equivalent excellent
        exposed faster finals finish fired fit follows fragile fruit funny fuss gamble game gasp generation
        give goals gov grand graphic greater groundbreaking growth halfway handy hang heaven hire hits
        humans husband identified illnesses image incidents included influential inform injured inner
        intensifying internationally interviewer invention island jam joked journey junior knows largest
        lead leg lengthy levels lies lifetime light lights listed lobbied lobby lobbying loved marking
        matched mature meals measured medical messaging middle mild minute minutes mum muscle mystery name
        narrative needed nine nobody noted officials onwards operations opposite opposition order others
        output painter pass patient penalties periods person platforms pleasures plot pointed population
        privileged professionals projects promise put quote radical rapidly ready recipe recognisable
        references reflected reggae regulations regulatory rein rejection related relegation replaces reply
        revelations ridden rival roaring rocky ruling sabotage scan scheduled school scoring secret seize
        selection several shares shoulder show showed showing shown shows shut sickness significance signing
        silver simple sixth skill slow slows snapped solutions someone sparked spinner spoiler sports
        stadium star start sticking stocks storied streams stretches sub subsequent suffers sugar superstar
        suppose supreme sustained swiftly switch tactics talks tears teen teenagers tell terminal terms
        these thriller tool tracks trading traffic tragedy trainers transport treat trophy troubling truly
        tunes underwater urban user usually valuable vegetables victories virtual voice volunteers want wars
        watch western wings wish wishing works worried worst write wrote`,
      ],
      [
        -0.6,
        `#global-development #wellness According Alan Albert Amazon America April Arab Arne Art Association
        Australian Because Brazilian Bristol Burnley Cairo California Celia Channel Child Climate Daniel Day
        December Digital Dowling Dr Egypt Essex Every FC France Georgia Giuffre Global Graham Health Her How
        Indian Instagram Jacob Jamaica Lee Looking Manchester Marie Me Musk My Newcastle Nick Nobel Nobody
        Northampton Oscar Pacific People Perth Premiership President Press Rice Ross Ruben Scottish Sign
        Slot Southampton TV Tesco Thomas Turner Two UN Ukraine Unfortunately United Virginia Watt Whatever
        White Without Women Wood Zoe able above accounts activist activity adaptation age agents aggressive
        aim air all already alternative amazing animals announces any arm army authorities autism awaits
        awards baby batting becomes bench best beyond body bold bore bow build cancellations cars cat causes
        change chase cheaper checks clash classic come comfortable commanding committed completed completely
        confirmation contact contest contracts contrast converted cook countries cover crush cutting damage
        dangerous daughter dazzling decades decided declared deep defeat details digital displayed don down
        during earned eat editor efforts eight encouragement end environment epic especially essay
        excitement exciting exit extra eyed faced facilities failed falling fast father fears fiction fill
        fined for forces formal fourth freed friends full funding gamers genuine gets goes goods got
        governments halt hand hardly heal healthy hearing heart heating held hi honest hopeful hot including
        information investors isn issued jail keep kids killer kinds km last late leaders legacy length
        lesson links literary living ll lovely low machine manager marked meeting mental mid models
        monumental morning move movie myself naturally novel now nuclear of often on once online originally
        overhead own pain particular patients peaceful photograph photos pioneer plants platform plea
        potentially pr pregnancy prince prioritising profound pudding punk rabbit raises rare rather reach
        reaches reading recent recipes recommend reconciliation reducing regarded regional relationship
        relentless relying remained reminder replace represent returned returning rides rules screen
        seasonal sees seized semi series setback setbacks shirt shock short signed slip small software
        soldier solo somewhat spark speak special stakes starting state statement states stopped strongly
        studies studios styled suddenly suggest suggested suspension takes taste tax taxes teammates
        technical television tens text than thank though threat tiny tip tobacco touch town trademark
        treating trials trick tries trio triumphed trouble truth tumble understood unlikely unveil usual
        utter valued values verification veteran wake warrant wash washed wasn we website wickets wife win
        women wonderful workers worth yet yourself`,
      ],
      [
        -0.8,
        `#australia-news Add All American Arnold Charlie Cricket Davies Dog Egyptian For Girl Is Letters
        Lucas Microsoft Neil Nicholas Not Or Rangers Richard San Since Speaking Sunderland Tests The This
        Three Unlike Up Which actor adult aged al alone and appeared appears artist avoid band bed betting
        birth birthday bought brands broke buildings called capable carefully cash caused certain challenges
        champion cinema clothes club collective condition contracted course cricket dance dead delays
        depression deserve desire dies discussion disease divided dog el ended entered everything example
        failure fellow final finishing form friend from fuel fun handed hard header help hosts household how
        hypocrisy immediately include incredible industry interested just key latest launch level line main
        male manage matches moving names off old ongoing opens opted outdoor outspoken partners passage
        personal photo pm point post powerful preferred presented pride prison producing quickly quiz radio
        remote researchers review rights rivals run sad saving score sealed seemed sex shot significant
        sometimes squad station striker students studio subsidiary supporters surprising targets team term
        that their tips to toast topic transformed travelling try two unrealistic up us visiting walk warm
        was west which window winners word worldwide would writers`,
      ],
      [
        -1,
        `#stage Anfield Arsenal By Chelsea Donald Farrell First From ID Many Oxford Photograph Under
        affiliate analysis art at attend banking blow boy break campaigner chat check close commission
        confirmed departure die door earlier edge either expensive extremely federal find founded gives
        headquarters health helped himself ice know league live lives lower maker me media memoir moved much
        nearly note opponents perhaps planet player points president prize products progress prove
        publishing quiet reason regularly return scored season songs sort steps style time turn who with
        writer`,
      ],
      [
        -1.2,
        `#science #us-news Alexander An Ashes Danish French Learn Premier Road She Why administration after
        album award ball critical daily date experts few found globally happy human idea journalism judge
        link magazine man met opening or players pop read sea study tech the then through times too took
        travel your`,
      ],
      [
        -1.4,
        `#thefilter Australia James League Monday We actually data drugs each emerged international letter
        lost moment pair right self writing you`,
      ],
      [-1.6, `#environment #world British but climate company control film finding long night rugby won work`],
      [-1.8, `Here Sunday Tuesday among book power story title`],
      [-2, `Trump different global her life`],
      [-2.2, `#football hit`],
      [-2.4, `#sport #tv-and-radio US become may while`],
      [-2.6, `#film`],
      [-2.8, `#lifeandstyle`],
      [-3, `Read`],
    ],
    CN: [
      [1, `during`],
      [0.8, `by head`],
      [
        0.6,
        `#football He One Shanghai appears being board continued day described domestic facing her his old up
        year`,
      ],
      [
        0.4,
        `#books #sport Jinping Samuel WTA Xi advertising come first fixture footage latest left match may
        opponent pitch prompting rescue season second since`,
      ],
      [
        -0.4,
        `#education #news Association Chinese In London The University across against assist away been
        closing complex decision financial hub industry it meeting more police possible pressure spying
        through urgent way week`,
      ],
      [
        -0.6,
        `China acting after and could critical far for from investigation is issued its no of people reported
        service state there told under warned warning was we while who with work`,
      ],
      [-0.8, `#world British Hong Kong are government including to`],
      [-1, `UK into were where`],
      [-1.2, `an has in on over that the`],
    ],
    BR: [
      [1.4, `#environment talks`],
      [1.2, `Cop`],
      [1, `must text`],
      [0.8, `Guardian away fossil fuel fuels out roadmap`],
      [0.6, `Amazon Arabia Saudi alive contained draft energy form including keep outcome such would`],
      [
        0.4,
        `#music #world Belém But More Saturday UN against agreement block commitment increasingly live night
        phase presidency proposal revealed summit water who without`,
      ],
      [
        -0.4,
        `#football #sport Each Every He all amateur by car city created daily during eclectic emissions ever
        for general head marathon observing old phone report runner scene second set so speeding taken town`,
      ],
      [-0.6, `#media World also at best his home just my of opening people picture target third will`],
      [-0.8, `#lifeandstyle It in is run we`],
    ],
    IE: [
      [1.2, `#sport`],
      [1, `when`],
      [0.8, `Ireland Nations Six Sullivan The game good hard his makes side`],
      [
        0.6,
        `Brian Connor Denis Johnny after concerned determined far flanker he impression knows loss
        opportunity players recall replaces with you`,
      ],
      [
        0.4,
        `Championship Dublin Eddie aims big debut did got having injury late out pushing see seen try whose
        wrong`,
      ],
      [-0.4, `With course how news night time under we`],
      [-0.6, `at for into match stage started they`],
    ],
    UA: [
      [0.8, `#world`],
      [0.6, `Kyiv US Ukraine`],
      [0.4, `Europe Ukrainian Volodymyr Zelenskyy peace talks`],
      [-0.4, `as into its more to were who world`],
      [-0.6, `first from`],
    ],
    FR: [
      [1.8, `French`],
      [1.4, `after`],
      [1, `Not`],
      [0.8, `#entertainment Paris de man over swell`],
      [
        0.6,
        `#stage #world It New Nicolas The This William almost am because bold cracked dancers defeat family
        fine home last lock low made me men mother remains second soil told was white`,
      ],
      [
        0.4,
        `Africa Bernard Company Dance France Frankfurt Lyon Pelicot Wales accused adaptation boasting books
        budget build chorus cinema circular clay clear court dance dome during ensemble fascinating first
        forming funding international it like most my ocean oddly opens physical police primal prize
        published received rises said sale salt smooth sonic surface trial unfolds using vulnerable week
        weekend weight were whose will wins years`,
      ],
      [
        -0.4,
        `Orange Strong added boost broadband career centre countries fellow has having helped if increase
        large leaving names network owner phone profits revenues says seen subscriptions summer the there
        western`,
      ],
      [
        -0.6,
        `Europe In London Wednesday across also as at based by can change customers decided future growing
        growth how met more one our people such us way`,
      ],
      [-0.8, `#business all be gets`],
      [-1, `out`],
    ],
    AU: [
      [1.8, `#business one`],
      [1.6, `#australia-news week`],
      [1.4, `Australia`],
      [1.2, `AU Breaking News Sign this up ve`],
      [1, `But but data email look more much now there too`],
      [
        0.8,
        `#commentisfree Albanese Anthony From Labor an contain ever face final finals government has it its
        likely policy pose power pretty prime put re took top upcoming very warning`,
      ],
      [
        0.6,
        `Bank Competition Consumer If Palestine South The To Tuesday Until away bad beat day dazzling deal
        different energy equally exactly fake feels finds got hands home inside intent interest issued know
        landmark leader leaked looking losing lot market may minister narrow net no opening other parts
        previous question remember result saw semi sides suggested take target teeth than treat trip under
        went while`,
      ],
      [
        0.4,
        `#law Austin Australian Boys Coalition Or Reece Reserve Stadium Walsh Welcome Wembley York after
        airline alongside and awareness back ban biggest bn brands broke centre cling companies concerned
        confident containing customer debutant decline deep difficult done door dual earning ears effort
        encouraging engine fellow fit foot fuel give hack halls headed information lazy leak means minority
        most need nine on or passed plays possibly ransom report seed senator series set she state stating
        team teams tech things vulnerable warned way well where wicket young`,
      ],
      [
        -0.4,
        `#sport #technology AI For Island Paul Peter Saturday Steve TV These Thursday United We While able
        action audience blow come considered court defence defend directly doubles easy eight fell fifth
        finally form hard head hear help hit identified is island just least left medallist modern month
        months named needed officially private recovery sent since sport started stop storms strain taken
        told tools using wanted water weekend winter you`,
      ],
      [
        -0.6,
        `#music #stage An III Marshall US When about alleging also alter author because becoming behind born
        brand cancel captain career century challenges chance change clear close confirmed decades despite
        early ego events fast filed generation global if infringement kind led legal long me met next online
        over part petition protect rapper second see seen short sues sun three trade trademark when`,
      ],
      [
        -0.8,
        `As My among another be been begins by night of play run scientists th through which who with women
        world`,
      ],
      [-1, `December against as before he how`],
      [-1.2, `#world from our`],
      [-1.4, `first his`],
    ],
    IN: [
      [1.2, `#world Indian days gone`],
      [
        1,
        `By Everything farmers fears find floods is monsoon mounting rains ravaged realised rivers state
        suffer than watched woke worst`,
      ],
      [0.8, `#tech For Wednesday became decades fall many money more rain rise three`],
      [0.6, `His brings brown danger everything family ground heavy northern previous said`],
      [
        0.4,
        `#business Hundreds Now Singh abandon acres already bodies breaching bright cattle children
        collapsing cotton crop crops damage deadly depends destroyed drowned elderly entire extreme farmer
        farming farms feet fell firm flash flood fully hectares homes invested land levels livelihoods muddy
        murky nothing option our province rainfall resulting rice roof ruined safe seeds sell seven stay
        submerged sugar thei thousands usually waters week`,
      ],
      [-0.4, `Africa India Sunday at because but came just made next point short while`],
      [-0.6, `#news South an as by century review third you`],
      [-0.8, `#books on who`],
    ],
    CA: [
      [1, `#film`],
      [0.8, `three`],
      [0.6, `Friday based festival film winner`],
      [0.4, `#world even from getting stayed will`],
      [-0.4, `Read World against fight going over she that them up`],
      [-0.6, `#uk-news are but it like more said so`],
      [-0.8, `game`],
    ],
    ES: [
      [1.4, `stage`],
      [1.2, `#sport`],
      [1, `Spanish decided had pro seconds through wins`],
      [0.8, `Palestinian Vuelta came finish km play protesters protests rider soccer take trial will win`],
      [
        0.6,
        `Italian Jonas La Miami Players Thursday after big by decision ending field gained game hold
        individual its ninth on organisers overall pause placed president rest round scheduled third this
        though tore union us we with`,
      ],
      [
        0.4,
        `#travel #tv-and-radio Almeida Andy Monday US added ago called close day highlight his kick leader
        made off plan protest regular said today weekend were`,
      ],
      [
        -0.4,
        `#lifeandstyle It Nations The World are at finished home how leg may midfielder out side three what
        which would you`,
      ],
      [-0.6, `#football Guardian League can could first have into more very world`],
      [-0.8, `against be is them`],
    ],
    DE: [
      [1, `months was`],
      [0.8, `#sport China Europe They end little no over right soldiers than war were where who year years`],
      [
        0.6,
        `#tech #world Alice America Chinese Far In Jackie Robinson There acting agent ago aide an baseball
        been behalf career chapter convicted entertain forgotten former had including integrated journey
        look member military parliament personal place politician prison ravaged sentence sentenced spying
        story taking told took tournament toward when`,
      ],
      [
        0.4,
        `Friedrich Leipzig Merz Tuesday airport far glamour home known less living men national or party
        served transport uniform you`,
      ],
      [
        -0.4,
        `Donald European Russia The Thursday above analysts can costs euro fears half has have here hold
        holds interest making month much nations of our power public rate strength succession such there
        three unchanged up`,
      ],
      [-0.6, `Trump against amid annual be growth is left on said sharing this would`],
      [-0.8, `#football concerns it may not out`],
      [-1, `#business by`],
      [-1.4, `but`],
    ],
    PS: [
      [2, `#commentisfree #sport`],
      [1.2, `air gas ini ke`],
      [1, `get several we`],
      [0.8, `Association Israel Israeli Stadium eyes video will`],
      [
        0.6,
        `Bank Football Forces Gas TO This Today West also atau breathing building burning burnt but com dan
        dari di difficulties employees entered fa fear juga making my not only our parts pic plan point
        political questions short talks threw total twitter us world yang`,
      ],
      [
        0.4,
        `#film Abbas Ground So Speaking What Zero aid around arrive back boat can come do festival film know
        news president question tell territory up within`,
      ],
      [
        -0.4,
        `Ben Europe Starmer accused among at ban brutal during early events from gone government hostage isn
        itself last members miles names outrage people such support thousands told took trial two university
        visit weekend`,
      ],
      [
        -0.6,
        `#business #music Free In Over across action any as beyond came campus country effect erupted global
        has horrors in into its joy killed long met months movement never out part pro protests repression
        resistance small state than that through year years`,
      ],
      [-0.8, `after an protest public this was with`],
      [-1, `Palestine`],
      [-1.2, `being more who`],
      [-1.6, `#world`],
    ],
  },
  ar: {
    beforePlace: [
      [0.78, `خاص`],
      [0.75, `في`],
      [0.69, `علي`],
      [0.51, `طوارء`],
      [0.42, `سكان قيس معرك مهرج`],
      [0.3, `اهال جامع محافظ مطار`],
      [0.27, `حاضر`],
      [0.24, `امار حور ظهر مسرح ملتقي`],
      [0.21, `اغلب جورج دول رييس سوري قوا لمحافظ لمدين`],
      [0.18, `امين بلد تقع حدود محل مدن مسوول`],
      [0.15, `البر انتخاب انفجار بريطان بصح جبال جديد حرس حمام عمال فلسطين كورنيش مستشفي ملك وافد وطن`],
      [
        0.12,
        `ادب اسن الال الحر الف ام بن تحظي تسعي تطهير حلق خارج طالب عسير عياد غير قرن محلا مستحدث مستشفيا نفط
        هارب`,
      ],
      [
        0.09,
        `احتفاء احياء ادخل استضيف استعيد انتخابا اهل بحر تجار تخصص ترك تعا حرف خير رجال سريع سلمان سيار سينم
        شقر غزة قوي لشرط لمجلس مدين مرافق مقاوم ميا ميناء نساء نفس هندس والابتعاث ودع ولا يعل يمن`,
      ],
      [
        0.06,
        `احمر اختبار اسماك اشاد ايرادا بح تحرير تشغيل جوازا حالي حديق حكوم حول رحلا روض زاير سادس سجون سياس
        شديد شواطء طرق عايل عراق قيادي لجامع لسوق متنز متواجد مستهلك منتجع منتدي واقع والقصيم ورص وزير وسط
        يضرب يعقد`,
      ],
      [
        -0.06,
        `اجمال اعلن امس امطار بافتتاح بث تحفيظ حزب حفل خلال داخل رابط رسم سلام عام عبدالعزيز عريش عل فرنس قرء
        قياد كان لدعم لمدير مبني محافظا مشارك مشاركا مفوض نادق يربط`,
      ],
      [
        -0.09,
        `اسراييل اسود اعضاء افتتاح انس انه تجرب تمهيد جناح حدث شفاء طول عالم عرب عمل قدم قلوب قوة كرم كيلومتر
        لاجء لمنطق ماض مجلس مصحف مصر معارض مقاطع مكة منافس منشات هجوم`,
      ],
      [-0.12, `ابه تونس جريم حادث خبر خطف دبلوماس ريف سلك سما صيف طريق عمليا عن مثان مع`],
      [-0.15, `اغاث انسان تعليم ثقاف رجل رشلون شرق يتطلع ينقل`],
      [-0.18, `ابناء اخر الصح امان رنامج رياض ريق مباشر مدير ميسان والفن يكمل`],
      [-0.21, `اقتصاد ليس منكر`],
      [-0.24, `شرف مصاب`],
      [-0.27, `شمال غرب مخرج`],
      [-0.3, `اقليم صحة ميليشيا`],
      [-0.36, `الي`],
      [-0.39, `تعز جنوب`],
      [-0.42, `اتفق لوالد`],
      [-0.45, `هيء`],
      [-0.48, `هوا`],
      [-0.51, `شرط`],
      [-1.02, `امير`],
    ],
    afterPlace: [
      [0.6, `شمال`],
      [0.48, `من`],
      [0.45, `اصيب`],
      [0.39, `جاز`],
      [0.33, `ولا`],
      [0.3, `اكثر اول رييس سود`],
      [0.27, `الي عريف لجن`],
      [0.24, `اكد اهل تتقدم دور سايل علي مطبق مليار نمساو`],
      [0.21, `تاخر تحكيم تصل خلال ضيل عام لك مع منذ يفيد يورو`],
      [0.18, `استراتيج استول الاو بان بدء تونس ثم حوث ذين طايف منطق مولي نخل`],
      [0.15, `استقبل اسفر اوضح تاريخ تحت خميس رياض سعيد ضابط طريق كاس كامل لمنطق نجاح والدمام وتم يصيب يقع يكرم`],
      [
        0.12,
        `اسبوع اضاف افريقي الماني امس تعا جول حذر حسب حيا خليج سفر شعار طاع عاصم عسير قرب كارث كبري متحدث
        مقابل هادف هند واشنط ودف`,
      ],
      [
        0.09,
        `اتصال اصابا اصغر اعاد الت الخط الذ انقلاب او اوقف بن تابع تبو تكبد تمور تناقش تنظم جامع جو حدث حضر
        حضور حول سلطن سور شكل ضمن عقب عن غرب غطاء فاجع فما قبض قطاع كذل كيل كيلو لا ليبي متر محرر محمل مدين
        مواط ناصر نصر نصف نظام نقل والضالع والمشرف وذل ياب يات يان يقام`,
      ],
      [
        0.06,
        `اجتماع احتفالا احياء استشهاد افراد الرء ان تبرع تحدث تحقيق تشهد تقع تكساس تنفذ جثمان جولا دواير زيار
        سنو شداد صباح عبدالرحم عزيز عمل قتلي قوع كلف ليس مازال مخاطر مسح مصحف معدل مميز موكد ميليشيا نبذ
        والمتمثل والمد يحتض يقوم يل يمن ينجح يومين`,
      ],
      [
        -0.06,
        `اخضر استرال اطلق الله تدين تضع تكرار تهيء جود حال حسام ختم سبيل سفير سوري سيل شايع شرط صقل عدال عندم
        فرق قاض قيادي قيام كثر لدول مبارا مجال مدرب مكلف هذه واد والمدين وقد يزور`,
      ],
      [
        -0.09,
        `ابه اداء استرالي استشهد استنكار امير انشء بيا تدخل تشتمل تعرض تكون ثلاث جنوب حجم حرب حيث دفع راء ريف
        سكت سوق شرق صرح عبر عدم عميد غير فرع لعرض لفت لمحافظ لي مهندس مواجه ميت نياب وقت وقع وكال ولك يشتب
        يناقش يوم`,
      ],
      [
        -0.12,
        `اثنين اصاب امه اوسط باسم دول شباب عضو عكاظ فيا قال كلم لتلق محافظ مزيد مساعد مستقبل مقدم نتين وطن وف
        يذكر يقف يواج`,
      ],
      [-0.15, `احر اعل بلاد تسليم خيبر دقيق صالح عدو قام مجموع نتيج`],
      [-0.18, `تحدد سيطر عين ما`],
      [-0.21, `اشار اشبيل تحقق خضر سمو صاحب ل لهذ واقع والصح`],
      [-0.24, `وسطي`],
      [-0.27, `ارهاب اقتصاد شهيد محمد نمسا`],
      [-0.3, `شرذم والمواسا`],
      [-0.33, `تفجير`],
      [-0.36, `غدا`],
      [-0.39, `استمر افاد كال`],
      [-0.42, `عما في`],
      [-0.45, `تعاز عبدالل`],
      [-0.54, `ومن`],
      [-0.6, `شيخ`],
      [-0.84, `افراح`],
    ],
    any: [
      [2.8, `حكوم`],
      [2.6, `بحر زار`],
      [2.2, `زير`],
      [2, `عاليا عدد قطاع نسب`],
      [1.8, `ازم اقتصاد بلاد تنظيم تنم خليج عمل قرارا قياد مسوول موشر هيء`],
      [1.6, `اصحاب الف امن زياد سوف سياس شرط شعب طوارء عسكر قرار قوا مباشر متحدث متر مدن مكتب`],
      [
        1.4,
        `بلد تجار تحت تنفيذ جمهور حوث خدم داخل داعش دول رسم رييس شمال صلا ظيف عالم عمليا فقد قرر كشاف لها
        مارس متحد مدارس مناطق موسس نايب واس وزار يمن`,
      ],
      [
        1.2,
        `ارهاب اعضاء اعلن افريقي الصح امم انقاذ اوضح بالمء تاجيل تحقيق تعا تعرف تواصل ثالث جزير جنوب جيش حالي
        حرب حزم خطط ربع رجال سكان شرق شوال صحف عام عبر عسير غرب فعال قام مال متي مخيم مسموح مليار مواقع نحو
        نشر نظم نقط نوو وزراء وظايف يان يتم`,
      ],
      [
        1,
        `اداء ارتفاع اعمال اقر الجه المر امان انحاء انشط ب بعض تتم تحر تصريحا تطوع تعرض جدل حزب حفل رحل سام
        سلم سلمان سياح شرع شعار صرف ضبط ضد طرف عقار فصل فقط قوان كرة كشف لاجء لاد لدول ماء مبرر متقاعد مجتمع
        محدد محيط مستقبل مشاريع مفاجء مكافح منفذ مواطن موافق موعد ميا مياه نظام ه هولاء والعشر وطن يبدء يون`,
      ],
      [
        0.8,
        `اتخاذ اجهز ادي اساس استراتيج استضاف اسراييل اشقاء اصدار اصدر اصيب اطلع اعداء اقبال الام الشء الكم
        انتخاب اننا اوضاع ايران باول بحق بيء تاكيد تتضم تحالف تخفيض تدخل تزال تعزيز تعود تفاعل تقوم تم توظيف
        تونس ثلاث جرايم جريم جمع جنود جوال حادث خارجي خطة خيم داو دبلوماس ذلك رامج رفض سبتمبر سفن سلب سنو
        شار شان شهداء شيخ صحة صعد صناع ضرب طلاب ظايف علاو عنو فرد فعل فلسطين قاتل قانون قديم قول قيم كارث
        كثر لجن لدان لرعا لسوق لم لما مبادر مبي متطرف مجال مجرم مجلس محرك مرء مرخص مركب مساجد مساعد مسبق
        مسجد مشهد معارض معال معدل مفاصل مفوض مقبول مقدم مماثل ممر منازل منح موت موتمر موضح ناج نافذ نواب
        هاشتاق هل هنا واضح والام والبرامج وام وانخفض وفد وفق يواج يوثر`,
      ],
      [
        0.6,
        `www ابناء اتحاد اتهام اتهم اثر اثم اجتماع اجند اجواء احدث اختبار اخرون اخطاء ادان ادل ار ارض ارقام
        استشهاد استطلاع استقبال استقصاء اسد اسرع اسهم اسيل اصلاح اصيل اضعاف اضواء اطار اطلس اعتماد اغاث
        اغراء اغسطس اغلق اف افراد افل اقرار اقليم اكد ال الاف البن الح الحج الرء الكترون اللج الماني اليو
        امار امواج انحراف اندي انسان انشء انشاء انفجار انقلاب انه اوبام اولء اياد ايام ايجاد ايقاع باد بار
        بان بحرين برامج برلم بقر بناء بنم بورص تامين تتهم تحتاج تحظي تحكيم تحليل تربط تريد تزايد تسعي تعلم
        تعليم تعي تغلب تفجير تقاعد تقام تقود تكامل تكنولوج تنسيق تنظم تنفذ تهم توجها توليد ثايق جدة جفاف
        جماع جميع جود جونز جوهر حال حالا حاو حبس حجم حدث حدود حرم حضر حكيم حما خطو خورخ خوف خيام دار داير
        دخول دعا دفاع دفع دورا ديو ديوان ذات راشد ردود رسل ريش زايد زراء زيان سايح سكن سلط سماح سمو سوري سيء
        سيلف شك شهيد صح صحيف صدد صعوبا ضرور ضعيف طبع عاصف عثور عرف عزز عزل علاقا علق عماد عمي عناصر عون عين
        غرف غرق فرق فلا فوق فيس قاطع قبول قر قضاي قطر قنا كاب كاول كم كمن كوري لاتحاد لازم لاستقبال لبنان
        لقيم لمختلف لمكافح لمن لمنع لوفتس ما ماذ مبدء مبني متعلق متواصل مجالا مجالس مجمع محافظ محمل مختص
        مدير مذكور مرشح مرور مزارع مستشف مستهدف مستو مسلح مشترك مشير مصادر مصانع مصدر مظاهر معرف معلم معلوما
        مقول ملحم مما ممثل مملك مناخ مناسب منتصف منشات موكد ناء ناجح ناجم نار نزول نقاب نها نهوض نياب هند
        واصف واطلع والتنسيق والحقيق والمال والمثقف وانتشر وتب وحد وزير وصف ووط ياب يتطلع يجتاز يحاول يحقق
        يرا يرجع يرغب يشكل يشهد يعادل يعقد يعمل يعن يوم`,
      ],
      [
        0.4,
        `sa ابتعاد ابلغ ابوظب اتخذ اتفق اثار اثناء اجتياز اجراء اجرام اجمال احتياط احزم احصاء اختلف ادراج
        استطع اسماء اصدق اصرار اطفال اطلاع اعتقال اغلاق افتتاح اكتوبر الال التزام التي الجو الغام الق القاء
        ام امل انتهي انخفض انضباط انفاق اورد اوسط اير بء باسم بريد بشع بغ بما بنا بنوك به بوك بير بين تاشير
        تاندرد تبدء تبليغ تتخذ تحدث تحضر تحفظ تخصص تداولا تسبب تصد تصدر تعالي تعاملا تعتزم تعريف تغلق تمت
        تموز تمويل تنطلق تواج توجه تويتر جاد جراء جريد جنا جندي جهود حاكم حطام حظر حمول حيدر حين حيو خانق
        خبراء خضم خوارج دمام رابط رافد رقيب ركن زوج ساح سبيع سجن سر سعودي سعيد سفير سلاح سلام شاحن صفح صلي
        صناعا صيد ضحاي طاقم طايف طهران ظاهر ظروف عاجل عاد عبور عجيب عدن عريف غضون فجر فن فيدرال فيروس قاض
        قبال قرو قصر قلت قوع قيود لاعتماد لايح للشء لهيء لواء لوم ليصل مبيعا متداول متراجع متمني مثير مجاور
        محاول مستشار مستشفيا مسوولي مشارك مشروع مشكلا مصرف مطلع مطلوب مظل معان معتبر مغرر مفاضل مفرد مفقود
        مقاتل مقال مقترح مقتل مكاسب ملياردير ممتد ممك مناصح منزوع منشء مهاجر مهار موق موقوف موهل نجح نزل
        نشاط نقاد نيوز هنء واستشهد واستغلال والاعلام والاكثر والخليج والكوي والنقل والهلال وبء ورز ورش وقف
        وقود ولو ياسي يبلغ يتهم يثير يحدث يختار يدعو يريد ينو يهم يومين يونان`,
      ],
      [
        -0.4,
        `اباء ابتكر ابطال اتصالا اجانب احتمال احق اخت اخلاق اد ادوارد اربع ازاء استثمار استرل استطاع استقطاب
        استمرار اسلوب اسماك اسند اسواق اشخاص اشياء اعط اعوام اغان افاق اقوال اقوم الجن الحس الفض الواح امتار
        امكانيا انتب اند انم باختيار بترول بدء بدن بشد بل بمك تاثير تتر تجرب تحرير تحضير تدفق تراث ترك تسديد
        تشب تشخيص تشغيل تصبح تصنيع تضخم تطلق تطور تعديل تفك تفكير تفوق تمار تمييز تنظيف تنو ثابت ثمن ثناء
        جذب جسم جوانب جوزيف حافظ حروف حصر حقبان حمراء خراب خرايط خسار خسر خضراو خضع خفيف درع دم ذاك رجب رسمي
        رمز روا رواتب زال زهايمر زواج زين ساب سافر ساق سالم سايل سباح سبع سجل سحر سكت سهم سوال سيط سينما
        شامل شهاد صاحب صبر صلب ضاح ضار ضاع ضمت طريف طفل طفول عبار عباس عتيب عدل عشواء عطاء عقود عكاظ علاج
        علي عم عنه عنيف غادر غفر فاضل فض فكر فه فيديو قاد قارء قايد قرن قضايا كاء كارلوس كاف كامل كانون كثير
        كريم كند لاتر لاحق لادني لثلاث لذل لصفوف لغو لن ليون مات ماجد ماجستير مايو مبلغ متطور محبوب محدود
        محرر محور مراهق مرتقب مرون مصير مضر مضيف معالج معدا معروض معنا منصب منه مور ميو نخب نسمع نعيش نيت
        هادء هداف هدفين هدي هولند هوي هيب والزراع والف واللاعب وبا وحر وحس وذا وعل وقو ويل يتج يتحدث يتناول
        يتيح يحمل يخسر يسر يسلم يصبح يصعب يطلق يعرض يعلم يغادر يقض يقف يلعب يناسب يوافق`,
      ],
      [
        -0.6,
        `ابتكار ابداع ابو ابيا اتفاق اجاز اجري احب احساس احكام اخ اختلاف اخذ اخراج اخوا اذاع اذن ارجنت
        ارجنتين ارسال استاذ استبعد استثمارا استرالي استشار اشبيل اشكال اصبح اظهر اغذ افطار افغانست افكار
        افلام اقدم اكتشاف الب البوم الحب الحش الغد الوع اماك امراض امريك انت انترنت انتهاء اندرويد انضم
        انطلاق انف انكماش اهداف اهل اوق باق بالغ بالله بجد بدل بذل بكل بلا بيد بيع تالق تجد تحتو تحس تخص تخل
        تدريجي ترجم تركي تشييع تصل تطرح تطرق تغن تقديم تقريب تقسيم تقن تقييم تكبد تلعب تلق تلقي تلك تمام
        تنقل تواجد توجد توقعا توقي توقيع جابر جثم جدول جناح جهة جوجل جول جون حارس حامل حسن حصت حصد خاطء خدما
        خضوع خطء خطاب داع دراس دقايق دماغ دين ذا راح راحل راش رخيص رشلون رضا ريطاني سامح سباق سداد سعر سمي
        سن سوبر سيت شاش شراء شريف شعور شغل شكاوي شو صدار صراخ صلاح ضعف طاق طريق عاصم عايد عباد عبدالوهاب عقل
        علاق عموم عند عندم عنز عوامل عود عينا غا غال غياب غير فارق فان فايق فحص فضاء فطر فف فهد فيصل فيلم
        قادس قدرا قرء قرب قمر كبير كرو كلم كمال كون لء لات لتحرير لدور لرياس لطالم لطف لطيف لعب لفريق للفن
        لنا لوكال لون لويس لياق مارسيل مانشستر مايكل مبكر متاح متعدد مثاب مثال محافل محب محلل مدراء مذيع
        مرسيلي مروع مستقر مستوي مسلسل مشاهد معني معهم مقابل مقوما ملء ملاي منته منخفض منسوب منظم منع منك مهد
        مواسم مود موقع مولف ميلان نادق ناصر ناقل نبيل نسخ نصف نظر نعم نيويور هاجم هامش هدوء هكذ هوا واستطاع
        واستقبل وال والثان والعالم والل واهتمام وسط وصل وفر وكن ولك ولم ومن وول يات ياسر ياكل يانا يبحث يحسب
        يذكر يرد يرفع يساعد يسير يصاب يظن يعتبر يغيب يقدم يقصد يقول يقوم يمر يناهز يهنء يونايتد`,
      ],
      [
        -0.8,
        ` ابن احتراف اخو ادب اسباني استمر اسيو اشراف اصل اصول اطلق اطمين اعظم الثق الطب العل اما انهم ايم
        باريس برازيل برق برن برنامج بشر بنت بها تراجع ترشيح تضم تطوير تعادل تغير تلوث ثلاثاء جاء جدا جزاير
        جهاز جهد حسم حوال خاض خضراء خلق خيال دافع درس رايد راير رحم رفع رنس روتا رياض ساع سبور سفر سنوا سهل
        سويسر شاعر شخص شرف شكوي صباح صديق صغير ضغوط ضيف طاير طبيع طعام طور طيب طيران ظهور عبث عبدالل عجوز
        عديد غالب غسل غن فاذ فارس فايد فتر فرح فهو فية قايم قراء قصيد قلب قيد كاتب لاول لتحقيق لخوض لعام
        لناد له مبتكر مبيع متراكم مثل مجموع مخاطر مرة مرض مركز مستثمر مسجل مشاعر مشوار مصاب مضي مغرب مكان
        مكة منتخب مندوب مهندس مواجه نصر نصل هذا هذه هلال واحد وبم ود وقا وقت ومع يبدو يتر يتضم يجذب يخت يظهر
        يعرف يعين ينه`,
      ],
      [
        -1,
        `اخر ادني استخدام اسعار اصاب اقرب الذ الذك انخفاض اوب برميل بعد بهو تسجيل تعل تكون توف جعل جيل حتي
        حساس حقوق خساير خلال دقيق دولار رغم روم زمن سادس سار سال سبت سبيل صحيح صفر عبد عدم عرض فقيد قار قد
        قطع قليل كال كلام لقب لي مبارا مساء مسابق مستشفي مقرر مكرم منتج مهم نجاح هبوط هو هواء هواتف وهذ ويم
        يشار يعتقد يكون يواصل`,
      ],
      [
        -1.2,
        `اجمل اخبار اعب اعرب اغن الا الود اليد انفس اوروب باحث برتغال تاريخ تشكيل تطبيق تناول توال حب حفظ خام
        خبر خروج درج رابع رجل زملاء زميل سابق شاب شكل طول طويل عبدالعزيز عشر عضو علم علوم عن فنان فهم قمة
        كاس لكر ليس محمول مزيد مستخدم مصر مع معا معد مقبل ملك منافس مهاجم هام هي والت وجد يجعل يسهل`,
      ],
      [
        -1.4,
        `احد اخير اقوي الت اوراق ايطال بدا تاليف تدريبا تعاقد تعد جيد حصل خالد خامس ذهب رحيل سبق سعاد شكر صاف
        صدر ضمن عصر عقد فوز فيه كنت مدريد ملعب مميز نقد نور وفا يمل`,
      ],
      [-1.6, `الي اميرك انس اولي بنك تقدير دوسر قدم كتاب لكن لمد مباريا منافسا ناشء يا`],
      [-1.8, `ادار الكر الله اول جديد صين مستويا واصل وهو`],
      [-2, `اسبان امير انتاج بعث ثان ثم جميل دور دون نجم`],
      [-2.2, `مدين ناس`],
      [-2.6, `امام فرنس موسم`],
      [-3, `الفن سعود`],
      [-3.2, `شرك معسكر`],
      [-3.4, `ريق`],
      [-3.6, `مدرب`],
      [-4.4, `لاعب`],
      [-5, `ناد`],
      [-5.2, `فريق`],
    ],
    SA: [
      [2.2, `اخضر زير عسير`],
      [2, `طوارء مجال مشير`],
      [1.8, `ارهاب ثان صلا عدد قطر`],
      [1.6, `تدريب خير زار عمل مسجد وف`],
      [1.4, `او اوضح اولي بلد جميع متي محل منتخب موكد هذه وزار يمن`],
      [1.2, `الكترون ام ب بن به سلمان فعل لم مدير`],
      [
        1,
        `اثم اسبوع اعداء الا الال ايران تنظم ثالث جول خاص دورت سنو سوق شهداء صيف طلب ظل ظهر فجر كبار كبري لاد
        لجن مدن مساجد معال منفذ نتايج نتيج نظام نظم نها هل يوم`,
      ],
      [
        0.8,
        `ابناء اخو اربع استمر اسي اسيو اشقاء اصدار اصرار اضاف الحج السل الصح انضباط اول باح تات تحقيق تدخل
        تصنيف تطوير تعرض تفجير تكون جاد جاهز حاسب خارجي خبير خليج خميس دفاع دوسر ذات رمضان زيار شهر صغار طاق
        ظيف عادل عام عامل عمان عنا فصل فيا قضاي قضايا قوا كثر كذل كله كيف لتطوير لقاء لكر لمن لهذ لواء مباشر
        مبي متابع متقدم مجالس مجرم محدد مدارس مستفيد مسلم معهد مفرج مقترح مقدم مقيم مناطق مهم مواطن نظير هدف
        هذا واضح والتعليم والدور وظايف ولك`,
      ],
      [
        0.6,
        `sa www ابرم اتصال اجرام احمد ادان ادني ازم اسابيع استعراض استمرار اصدارا اصدق اعداد اعل افل اكد الجه
        اللج امار امارات امام انتخاب انتشار اننا انه اهتمام اوضاع اولء اولمبياد اياد ايام بء باب باذ بحر بدن
        برامج بطول بقو بين تال تجرب تحول تخصص ترتيب تريد تزايد تشرف تصحيح تصريح تعالي تعليم تقي تمويل تنم
        توثيق ثناء جامع جبير جثمان جموع حادث حالي حدث حذر حزم حلول حول حيث خطو خلف خيم دار داعش داير دكتور
        دماء دورا زاير زهران زوار زوج سبيع سلم سواء سوف سيم شباب شعار شهيد شوارع شيخ صدم ضال ضبط ضرور طالب
        طايف طباع طلاب طهران عاصف عربي عزل علاقا عنهم غفير فتر فقط فن فيم قادم قري قصر قضاء قياد كتب كويت لا
        لقب لوالد ما ماذ ماسا ماض مبارا متر متطرف مجتمع محمد مختص مد مرء مربع مرحلت مسبق مستثمر مستهدف
        مشاريع مشترك مصانع مطلوب معبر معلم مغرر مقبل منحرف منصور مهارا مهرج مواط ميا نفس نقط هنا هولاء هيء
        واحترام والمتمثل والمثقف والمقام وام وتب ودع وزراء وزير وطن وقد وهم وهو ووط يتطلع يجر يحاول يزور
        يعيش يلتحق يهتم`,
      ],
      [
        0.4,
        `ابرياء احدي اختصاص اختلف ارجاء ارواح استضاف استقطب استنكر استهدف اسد اسس اسف اسماء اشد اصحاب اطار
        اطلاع اعتداء اكتسب الف الفء القاء الكم المن اموال انتقل انحراف اوسط ايجاد ايطال ايطالي ايقاع باريس
        بافتتاح بحس بعض بلو بهذ بهم بيت بيو تامين تبرير تبليغ تحكيم تدفع تصدر تصيب تعا تعرف تغير تغيير تقاعد
        تقام تقود تكم تنفيذ توجه ثايق ثلاثاء جازان جثم جدار جماع جمع جمعان جواز حرب حرف حرم حريص حساب حسابا
        حمد خدم خضم خوارج دخل دخول دقيق ربع ربيع ردود رقيب سادس سعر سما شاء شروط شريح شك شيع صرف طريق عاصم
        عذاب عقيد عنصر فضل فكر فهد قابل قانون قصير قطاع قعد كامل كثير كسب كلا لاستقبال لاسيم لاعتماد لايح
        لرييس لقد لمشارك لوم متقاعد محاضر محترف محمل مراكز مرتب مرد مستشف مستشفيا مشوار معامل معايير معه
        مفاجء مفاضل مقام مكافح ملتقي ممن مناصح منسوب منشات منهج منهم مهندس مواقع موسف موضح نافذ نايف نقاط
        نوو وء واطلع والاعلامي والتقي والرقص والعراق والعمل والمال والمشارك والوط وجه وذل ورش وظيف ولد ونم
        يتوقع يدفع يرجع يزال يزيد يشهد يعن يقام ينبع يوسف`,
      ],
      [
        -0.4,
        ` ابداع ابو ابوظب اثر اذن اساليب استقطاب اعماق اغذ افريق اقوال الجو الطب العل الكر اللغ امن امور انتب
        اهال باختيار باستخدام بجد بكل بما بمك بهو تبادل تتم تحدد تحمل تذاكر ترشيح تسبب تشجيع تشكيل تعتزم تفك
        تقريب تناول توج جل جني حاصل حايط حروف حزب حمل حوار خاطء خروج خساير خلق درع ربم رجب رهاء رود زاو سالم
        سهم سياس شارع شيء صبر صحة صدر ضار طبيع طور طير عكاظ علام عن فيصل قصايد قصيد كاتب كال كرو لتشغيل
        لدراس لدور لها لوغ لي مارس مالي مبار مدراء مدين مرة مستخدم مستدام مستمر مسير مصاب مع معرب منافسا
        منته منزل مهام موحد موظف نادر ناقل نفوس نقل نمسا هادء هدوء هواء واصف وال والتعريف وانتشار وبث ود
        يثير يرد يسته يشكل يصبح يعتقد يعد يعمل يمارس ينتم ينو يوثر يوفر`,
      ],
      [
        -0.6,
        `اتفاق اجانب احساس اختتم اختلاف اخير ادار ادر اسم اشب اشكال اصوا اطلاق اعرب اعضاء اعمار اغاث اغسطس
        اقام اقليم اقيم الحد السك القي المخ الوع اما امراض امريك امير انت انفس بالغ بذل برق برنامج بشر بلغ
        بنت بنك بيء تاريخ تاليف تتجاوز تخت تدريبا تسيير تصوير تطرق تعزيز تعل تغن تقول تلق تلوث تمام تواصل
        توف جار جهة جيل حارس حرس حرص حسام حصل خدما خطء خمس دولي ذكر رحيل سابق سار سايل سعود سكان سلطن سيف
        شاب شار شعراء شكل صاحب صادر صاف صوت ضيف طاير طفل ظهور عال عبث عبدالعزيز عبدالوهاب عدة عسكري عضو عموم
        عناصر عند عنز عينا غذاء غرب فحص فرد فهم قايد قبض قتيل قر قرن كان كما لاجء لجوء لناد لند متراكم متميز
        مجموع محاول محرر مختلف مدرب مراحل مزيد مسبوق مشارك مشاعر مصادر مطار مكة مكتب مكرم ملعب ملك ممارس
        منصب مواجه نصر نظر نمو هكذ هند واصل والاجتماع وجد وه يبذل يخدم يسهل يصعب يضرب يظن يعتبر يعين يهنء`,
      ],
      [
        -0.8,
        `اتباع اجراء اجمل اخر استشار استضيف اشخاص اطلق اليد ان اهداف اوراق بلا تسجيل توقيع ثلاث جوال جيش درج
        دولار روح ريق زميل سبق سبيل سلط سمو سوبر شاعر شخص شرط شرف شعر صحيف طيران عباد عرب غسل فارس قتل قد
        قريب قيد كلام مستشفي نور واقع والعشر وسط وفد ومن وهذ يجعل يمك`,
      ],
      [
        -1,
        `اخبار اخري ال اي تابع تحرير جعل حال حفظ سبب سجل شهد فيه كتاب لاعب مروع مليون موخر ناد وصل وفا وقت
        يشار`,
      ],
      [-1.2, `الام الذ بدء شرك كشاف مال مخيم ناس والت ياب`],
      [-1.4, `بعد جميل حرك غير قبل يول`],
      [-1.6, `قال`],
      [-1.8, `كبير كشف`],
    ],
    part: [
      [3.8, `منطق`],
      [3.2, `شرط`],
      [3, `اصاب`],
      [2.8, `مسوول`],
      [2.6, `اوضح جمع حادث قام قرب محافظ مقتل`],
      [2.4, `مدين`],
      [2.2, `اسفر اصيب حول`],
      [2, `ان شخص طفل مقاتل`],
      [1.8, `اخرون بعد حتف خمس علي في نوع يوم`],
      [1.6, `اربع اشتباكا حيا رجال رحل سير شمال طلب غاب غرب قتل قتلي متحدث مجموع من مهرج مواطن ندق`],
      [1.4, `اشخاص اطفال اوكراني جامع عسير عقب عنف قتيل كيلومتر لقو مباشر مساء مواقع نساء وتم يقدم`],
      [
        1.2,
        `اثار استهدف القو انتحار انشاء اهم باستهداف تفتيش تقترب تلق ثان ثقاف حاضر دان سعود سيار سيلف شاب شهود
        شيخ صلا صيف ضمن طاير طرق عديد عنو غدا غرف فتح قايد لق لوفتس محاول مدير ملتقي مهارا موت وقع`,
      ],
      [
        1,
        `اتهم اجواء احتجاز اسود اشهر اضاف افاد افغان اقارب اقام اقل اقليم اكد الجب الصح الماني امر انفصال اول
        ب باح بها تخصص تشهد تصوير تفجير تقف تنظم توثيق جراء حسين حضور حميد حيث ركاب رود زوار زيار ساحر سلم
        سوبر سياح سيطر صحيف صوب صور طب طلاب ظهر عاليا عثر عثور عواض عود عيان غادر قدم قصر كاف كبير كلم لجماع
        لذا لقاء لما لند مبتعث مبني مستقبل مستمر مصاب معروف معقل مقر مناسب مناهض منه موقع هاجم هجوم والت
        والسور والشرط وفق يشار يعمل يقل يواج`,
      ],
      [
        0.8,
        `احدي احمد اخري ارهابي استاذ استطيع استفاد استقبل اسم اشتباك اشقاء اصدار افغانست اكراد المان انتباه
        انتشار انسان انفجار اوقف ايام باللغ بح برء بع بواسل بيت بين تام تحدث تصادم تطوير تظاهر تعرف تعريف
        تفاعل تقدم تكون تونس جرحي جريح جهة حاول حسبم حصيل حفل حقل حيوان خبر خطف خلال دار دوريا ذكر ذين رابط
        راس رلين ريد زاير ساع سايق سايل سجل سجن سقط سودان سور شرف صاحب صايل صرح ضوء طبيب طفيف طير عالم عشرا
        فندق فور قايل قصف قصير قطيف كال كردستان لاجء لاغ لقط للكر متقدم متنز مجاور محتج مدافع مدفع مرافق
        مركب مساعد مستشفي مستشفيا مسجد مسرح مسلح مشير مضيف منازل موال موكد نفذ نقل هم والاستقرار والفن وسايل
        ولا يقرب ينبع`,
      ],
      [
        0.6,
        `ابواب اتحاد اثناء اجانب احياء اخرين اربعاء اسبق استضيف استعيد استنكر اسد اسلح اشتباه اصيل اضرار
        اطلاق اعمال افتتاح ال الام الان الحر الست الع القر القي الم المخ المك ام انا انتقام انجاز اهال بء
        باتج باسم بحر بدا بدر بضع بلد بلو بيضاء تامل تبلغ تبو تتهم تجهيز تحتاج تحرر تحقيق تحكيم تذاكر ترك
        تسلل تسيير تشرف تشييع تصعيد تعاون تعليم تفاصيل تقام تلفزيون تناقل تنسيق تهم تواجد توجه جاء جال
        جماهير جناز جنس جيش حدود حديد حزام حسب حما حوز خسر خطر خلافا داخل داير دايم دباب دخول دعا دفن رايع
        ربم رجل رسال رصاص رصد ريف سايح سبع ستة سحر سرع سقوط سكان سلطن سما سمح سواء سود سوي شات شريط شعار شقر
        شكل صفوف صقل صناع صيان صيد ضابط ضواح طاقا طبق طبيع طلاق طيار عاشق عبار عروض عزاء عسكر عصر عصور عطل
        عند عندم عنيز عيسي غاز غاشم غرق غناء فاجع فنادق فيد قادم قاع قبايل قر قصة قطار قطع قوا قيادا قياس
        كثاف كمين كورنيش لء لاداء لرعا لسطيني لول ما مبر متابعا متخصص متزوج متعدد متوسط متوقع محاضر محيط
        مخيم مدرس مدعوم مرابط مرض مستشف مشاريع مشاهير مصرع مطار مطلع معارك معالم معامل معرض معه مكافء مكان
        ملابسا ملاحظ ممارس مهار مهرجان مواكب ميا ناج ناسف نجح نجوم ندو نزلاء نفس نقاط هند واس واستشهد
        والاهتمام والتعليم والرعا والرقص والمخلوع والهلال والوط وتل وحد وعن ويام ياب يابان يبدء يتطلع يتكون
        يتلقي يجر يدعم يدو يرافق يفترض يفيد ينقل يوج`,
      ],
      [
        0.4,
        `ابد ابراز اخطاء اخماد ادعاء اراض استاد استضاف استعدادا اشواط اصدقاء اطفاء اعتداء اعطاء اعلام اغسطس
        اغلق افعال اكاديم الجه الذ الصف امني امواج اندر انصار انفجر باب بيوت تبعد تجرب تحرص تحصين تخضع تخفيف
        تركي تزن تسبب تصدر تصميم تضع تطهير تطور تفعيل تفقد تقل تقليد تمل تواصل توجيه توزيع ثقيل جراح جروح
        جسر جغراف جلد جمال جموع جهت جورجيوس جيز جيزان حال حديق حرف حرم حكوم حواجز حوار خصص خلاف خميس دا داهم
        دماء راكب رباط روح زايد زعتر زهران زيارا ساجد ساعت سكاك سليم سويد سيد شرطي شمول شهاد شوط شوون صالح
        صحفي صدور صلة طاهر طاول طريف طوال عبدالرحم عبو عشاء عقيد عيون فرع فرو فيل قراب قصب قنابل كابل كاس
        كلب لاتحاد لحق لحما لغة لفتر لمرحل لمركز لواء لولا لون ليرتفع ليس مبارا مبي محلا مخاطب مدني مدي مربع
        مرضي مركز مساف مستخدم مستدام مسيل معيش معين مغامر مغرب مفهوم مقابل مقول مكتوب ملاح مليء ممرا مناور
        منع منهم مهندس موج موضح ميليشيا ميناء نادر نبذ نجاحا ندر نظم واستمر واعتزاز واعد والد والسلام والعمل
        وسط وعد وقوف يارا يتضم يثب يحيي يدع يرفع يساعد يسبق يضرب يضطر يضم يعا يعبر يفتتح يقف يكشف يلعب يمنح
        ينم`,
      ],
      [
        -0.4,
        `اب ابرم اتباع اجاز اجتثاث اجري احتفال اختتم ادل اذا ارتفاع ارجنتين استغل استمر اسعار اسوء اصوا اطمء
        اعتبار اعرب اقفال التزام الجو الحج الفن اما امان امرء امس انترنت انتقال او اوبام اون ايداع ايم باحث
        باريس باستخدام باع باق بسط بق تاسع تتعلق تحتل تحد تحصل ترشيح تصل تطلق تطوع تعالي تعتبر تقارير تقن
        تلعب تلوث تم تميز ثمان جبر جنود جني جيوب حاج حاكم حجاج حديث حسك حيال حيدر خبيث دالو دبلوماس دمشق
        دنيا دوم دون ذهن ذي راه رحال زرع زعيم زنجبار سالزبورغ سام سبل سعيد سوق سيت سيس صاف صرف صلاب صنع ضغوط
        طراز طرد طقس طوك عرب عقاب عكس غاضب فرص فقيد فوضي فية قاد قد قرء قرن قسم قضايا قنا قيد كاتب كبري كمال
        لتطهير لمواجه لن ماذ مارك مباحثا مبادر متصل متطرف متعب مثال مخلوع مستوطن مسموح معارض معظم مليش
        مليشيا مماثل منافسا منح منشء منطقت منهج منو موزع موسسا موكل ناتج ناهز نايف نعم نقص نياب نيوز نيويور
        هجم هدوء هل واج واستقبل واصل والابتعاث والتنسيق والدواء والعنود والمنطق والمهتم وضم وكل ولد يجعل يدل
        يرجع يرو يسيطر يشمل يعرض يعزز يلتحق يمنع يناء`,
      ],
      [
        -0.6,
        `ابوظب اجنب اجند احق احمر اراد ارباح ارك اساس اسبوع استطاع استعاد اسهم اشكال اضعاف افراد افضل افق
        افكار الف الو اماك اميرك انضم انم انهاء اورب اولء اولي اية باول بدل بذل برق برنامج بشء بنت بنم بيو
        تابع تتوقع تجتاح تحدد تحمل تحويل تخفيض تخوض تداول تدور تربط تشيل تصريح تعاقد تعليق تقرير تقييم توتر
        توج توزع توف توقعا توقيع تولي ثلاثاء جدد جريم جفاف جلس جمهور جناح جو جيب حايل حرار حوث حين خالد
        خبراء خصوص خطو خلف دام دعاء دفع دمو دواعش ديار رجب رعد رمضان روم روي زراع زياد سبت سبق سعي سفن سلاح
        سلسل سهم سويس سياق شرس شرك صبر صحاف صعوب ضد ضغط طرف طهران طويل عباد عثمان عزم عكاظ علو علوم عن غارا
        غذاء غضون فايض فلا فنان فهد قاطع قايم قديح قلب قليل كان كذل كور كون لاحظ لايزال لبنان لحضور لذل لل
        لمعسكر لها لياق ماض مال ماليزي متبق مثل مجمع مح محمد مخاوف مرخص مستشار مسجل مسل مشعل مصرف مصل مظاهر
        مظاهرا معاقل معتقل معدل مقاوم مقرر ممر ممن منزل منزوع منسوب مواسا مواصل موخر موشرا مية ناجم نصر نصف
        نمسا هجر هطول هي هيء والباح والجيش والسلو وتد وحيد ودع ورد وقا ولاء وما وهو ويل يات يجب يري يسعي
        يعتقد يعود يلق يناهز ينتظر ينتقل`,
      ],
      [
        -0.8,
        `اثر اجل احداث ادي اصدر اعداد اعلن الجن الرء العد القاء امور انتخاب انهم ايران بحق بعض بل بلاد بيء
        تاريخ تدخل تسقط تشمل تصاعد تصد تطبيق تعا تقدير تقود تقي تمتد تنظيم ثناء جار جرايم جرت جري جميل جوال
        حرب حصول خدم خطاب دوسر رابع رغم رقيب رنس روساء رياح رييس زراء زير سعد سوال شريع شعب صباح صديق طاق
        ظاهر عادل عازم عملاء غزير غير فارس فقد فهم قاعد قحطان قوي كثير كهرباء كوري ل لان لتنظيم لصالح لهم
        ماليز مبلغ محافظا محم محور مدرب مدن مرحل مشترك مشيء مصحوب مصدر مع معلوم مكة مما ممتد مناطق منتخب
        مواجها موق نتيج نسب نقد نواب نور والب والرييس والمدين وقو ومن يتر يمك`,
      ],
      [
        -1,
        `اتفاق ارصاد اقيم الله امام امطار اموال انه بعث تعز تنفيذ جديد جهاز جهود خارج صنعاء طايرا فريق كتاب
        كيف محرر مختلف مديريا مسقط مصر مكرم مواجه نشاط نشر نظر ه هذا والمقاوم وجد وزراء يتم يعادل يكون يون`,
      ],
      [
        -1.2,
        `استعداد اسواق اهداف بجد جماع جنوب رحيل سطح سفير سنوا عام عدم عراق غالب فقط فيم قاهر قيام كشف لدي لكل
        متمرد مساجد موسم نظام واحد يقول`,
      ],
      [
        -1.4,
        `اخر اعل اقتصاد اكبر الغام الكترون تحالف حتي رياس رياض سبب سبتمبر سياس طريق فرنس فهو قدر لاعب مقبل
        ملاي`,
      ],
      [-1.6, `اجراءا ارهاب بنك تحرير حزم سابق شرع قو كما له مجلس معسكر وذل وصل يعد`],
      [-1.8, `الي امن ايض فتر قطاع قياد مارب نايب`],
      [-2, `داعش`],
      [-2.2, `توقع`],
      [-3.2, `دول`],
    ],
    home: [
      [3, `ارهاب زير`],
      [2.6, `اخضر`],
      [2.4, `الكترون مساجد`],
      [2.2, `منتخب`],
      [2, `او عدد`],
      [1.8, `اعداد امن اولي بلد مدن ولك`],
      [1.6, `افراد قطاع كما لكر هل وف`],
      [1.4, `انه تقرير حرب حزم داعش سنو شباب قطر كيف نظام هذه ودع`],
      [1.2, `اعداء اولء بعض تعالي تم رقيب عاصم كذل لدي نايب هنا`],
      [
        1,
        `www اجراءا احداث اسعار اسي الحج انتحار ايران بطول بلاد بيو تتضم تصنيف تمويل توقع ثان جاهز خارج خبير
        ذين رامج زار شهداء طوارء ظيف فان فصل فعل فهد قحطان لاد لن متي مجالس مجتمع محدد مسلم مشيء معال مكافح
        مناطق منفذ موسم نشاط نفس هذا هولاء وزار وهو يكون يلتحق`,
      ],
      [
        0.8,
        `sa ابراهيم ابرم ابناء اجرام اجند ارصاد استعداد اسف اسماء اعل افق الا السل الف الفء امام اموال اننا
        بحق بهم تجمع ترتيب تصاعد تعاقد تقي تمتد تنطلق تنفيذ تويتر ثالث ثم جرايم جزير جهود جول حاج حايل خطط
        خطو خطوا خليج خير ذهب ربع رياض سادس سطح سوق شريح ضال ضحايا ضرور طالب ظل عادل عدم عقود عنا عنصر فقط
        فكر فيم قايم قضاي قيام كثير لا لايح لم لهذ ماذ مبادر متطرف مجال مجلس محل محم مستثمر مسجد مصحوب مطلوب
        معسكر مقترح ممن منهج مواسا مواط نار نتايج نشر نقاط ه والدواء وزراء وظايف ووط يعد يكن يمن يمنع`,
      ],
      [
        0.6,
        `اتصال اثم ادان ادني اراد ارقام ارواح ازم اصدق اصرار اعد اعلن افل التزام العط اللج الله امارات اماك
        انتخاب انجليز انحراف انضباط اوسم اوضح اولمبياد اياد ايام باذ بحس بدن بهذ بي تاريخ تال تبرير تجاوز
        تحول تحويل تداول تدفع تريد تشمل تصد تصرف تطبيق تعا تعاطف تعرض تعلم تعود تفجير تفجيرا تقدم توجه توظيف
        جاد جد جدار جريم حجاج حدث حلول خارجي خدم خطر خلف خوارج دالو دقيق دنيا رابع رعد رمضان روساء سبيع سجود
        سلب شرق شركا شريع شك شمال صرف صعوب ضحي ضرب ضعيف ضوابط طاق طريق عاجل عاصف عامل عثمان عزل عسكر عسير
        عظيم عقار عقد عمان عملاء غلال فجر فلا فن فنح قابل قانون قديح قضاء قضايا قعد قليل كان كسب كلا كويت
        لاحظ لان لجن لذل لرييس لصوامع لعدم لقب لمعسكر لواء لوالد ما ماجد مبارا مبلغ مبي متابع متعب متقاعد
        متقدم مثل مجرم محترف محمل مختص مدارس مرء مراكز مرتب مسبق مستشفيا مشعل مصل مطاح مظاهر معهد مغرر مفاضل
        مقام مقبل مقيم ملاي مناصح منحرف منشء منشات مواجه موزع موسس موضوع موعد نايف نتيج نجر نظير نعم نقط نها
        هطول هلال هم وء وارتفاع واستقرار واضح والارهاب والباح والرياض والعنود والمدين وام وان وتب وتد وضم
        وطن يحقق يرجع يعز يعيش يقام يوسف`,
      ],
      [
        0.4,
        `gov ابه اجتثاث احدث احمر اختبارا اختصاص اختلف اخر اسباب استبعد استطاع استعاد استعراض استهلاك اشد
        اصدر اقل اقول الحق انقاذ انكر اورد اول ب باطل بام بجد بشع بعث بنا بواب تامين تبدء تبليغ تتعلق تتوقع
        تحد ترخيص تزايد تسلم تسهيل تصدر تطوع تظل تعاز تعيين تغادر تقاعد تقدير تقود تكون توجها ثانو جناح جهنم
        جواب حتي حج حذر حرار حسابا حسب حما حمز خادم خبيث خضم داخل داير دفاع دواعش راكع ردود رغم رميح رووس
        رياح سرير سفير سلمان سهل سوال سياق شاء شاذ شاهد شتي صلي صناديق صندوق ضبط طعام طن ظاهر عازم عبر عذاب
        عزم علم عندم عنهم فضل فوز قبض قدوم قصير قوا قود قوي كون لاعتماد لبطول لتطبيق لتل لتمويل لتنفيذ لشيون
        لصناع لكل لمن مبين مجمع محمود مدة مدينت مرحل مرحلت مساء مسوولي مشاريع مشهد مشوار مصانع مصرف مطلق مظل
        معظم معلم معلوما مغفر مقاول منزوع منصور منطقت منه منهم مهم موارد موت ميدال ناشء نايم نحن نعلم هالك
        هجر هجوم هيكل والبالغ والذ والصناع والقرو والكوي واللياق والمتخصص والمقام والمهتم والمواقع والنصر
        وبء وضع وقد وقع وكيل وهم يتحقق يتطلع يحب يحدث يزور يشهد ينتظر`,
      ],
      [
        -0.4,
        `ابرز ابو ابواب اجراء اجواء احال احساس اختيار اخرين ادار استثناء استفاد اسفر اطمين اعاد اعرب اقتراب
        اقوال الب الست المخ الوع امراض انت انتاج بحر بصر بكالوريوس بلا بيضاء تبادل تبو تتم تحدث تحمل تخلص
        تشييع تعتزم تغن تلق تلقي تناول تواجد توثيق توجد ثام جابر جدول جراء جغراف جلال جموع جود جولا جيزان
        حاضر حال حاول حبا حرس حزام حسان حوار حوث خاص خوف دان درع دولي رصد رغد رود ريد زاو زميل زيار ساجد
        سايل سفر سلط سماء سوري سياح سيف شارع شريط شعراء شمس شهاد صاف صحراء طبق طبيب طلال طيران عرض عشاق
        عشميل عشواء عطاء عقب علام عماد فرع فعال فيه قار قاع قدم قدير قرب قصايد كاتب كثاف كنت لاداء لخادم
        لدراس للشء لناد لوغ لول مبار مبتعث مرابط مراقب مرضي مسبوق مستدام مسرح مسير مصر معتاد مفهوم مكونا
        ملاح ملاعب ملعب ممرا منصب نحو نظم نوم هكذ واصف واف والاستقرار والتقدير والرعا والسلام وتح وعل وول
        يتضم يدع يذهب يرفع يرو يقدم ينتم`,
      ],
      [
        -0.6,
        `اخبار اختلاف اخير ارض اس اساليب استشار اسم اشب اشراف اطار اغاث الحد العل القو الكر اللغ المك امس انس
        انفس بدر بن بواسل تذاكر تسبب تشغيل تشكيل تعل تعيش تقريب تنسيق تنظم توف توفير جزء جسد جعل جل جمال جيز
        حارس حاصل حب حرص حصل حقبان خدما خطء خلاف خلق دولار راس رحيل سبب سبق سيطر شاب شديد شريف شعر شمول صادر
        صباح صدر ضيف عال عباد عبار عبدالوهاب عزاء عضو عواض عين عينا غاشم فحص فف قايد قبل قصيد قطيف قيم كشاف
        كلم لء لاجء لجوء لقط متراكم متميز محافظا مركز مزيد مستقر مشارك مشاعر مشرف مطلع معروف ملك مليون ممثل
        مملك من منتجا مهارا مهام مواد موافق موظف نادر ناطق نجاحا نقل نمو واد واس والعشر والفن وانتشار ورق
        وسط وصل وفا وله يا يات يجعل يحيي يرد يسبق يصعب يظن يقف ينقل يهنء يوثر`,
      ],
      [
        -0.8,
        `اجمل ادر اسبوع استاذ استضيف اشار اطلاق اعلام اقام الجب الجو الحر اما امريك تخت تصل تصميم تصوير تقديم
        ثقاف جهة جيل حسن حضور حول دايم رحل روح سبيل سليم شاعر شخص شهد شوون صحيف صوت صيف طفل طيب طير عصر عموم
        عن عند عنو عيسي غادر فرح قلب قنا كتاب كلام لي محاول محمد مدافع مراحل مصاب مقر مهرج نجاح هدف واعد
        والت ياب يعتبر`,
      ],
      [
        -1,
        `احمد اكثر اكد الام الذ امير ان انشاء باح جاء جامع جمع جميل حفظ دعم ريق شرف ضوء طبيع عالم علي كتب
        مجموع منذ موخر ناد يول`,
      ],
      [
        -1.2,
        `استقبل اضاف انسان اي بها تابع تحت تسجيل حرك حكوم سجل شعب شيخ عبدالل علاج لما مستشفي مستمر مكتب يشار
        يصل`,
      ],
      [-1.4, `بدء رييس شكل ضمن عرب مدين ناس`],
      [-1.6, `قال كبير وه`],
      [-2.2, `ال`],
      [-2.6, `محافظ منطق`],
    ],
    beforeCountry: [
      [0.87, `رييس`],
      [0.75, `في`],
      [0.57, `صحف`],
      [0.45, `سواحل`],
      [0.39, `خارج`],
      [0.36, `قاطع`],
      [0.33, `اتحاد جزر`],
      [0.3, `اسهم امن`],
      [0.27, `ثلاث جزير سياد`],
      [0.24, `جمهور مصادر`],
      [0.21, `اهتماما حيث صادر كان`],
      [0.18, `اجواء الي ام حالي ساحل شعب قدم كرة لشوون مركز`],
      [0.15, `برلم تخت تراجع داعش رفض رياس زار عرب مكتب موشر`],
      [
        0.12,
        `استقبل افراد اقتصاد الذ امريك بالرد بورص تاريخ تتحمل تجار خطوط سوق سياس طاق عبر عنو كتب لاجء متقاعد
        مفاجء مقام مملك وزراء`,
      ],
      [
        0.09,
        `اجتاح اراض استمد اطراف اقام ال اين بان بشء تجتاح تحقيق تكن جنود حقبان حكام خفض داين ديار ذلك زير
        سابق شاطء صحيف علاقا علي عهد غالب فتح لاد لجوء لصحيف لم مخيما مزارع مستقبل مصرف مفقود ممثل منظم موخر
        موسس نظام نظر هجما والصناع وضع ول يصل يقول`,
      ],
      [
        0.06,
        `اذ اغلق اقليم الصح بين تخفيض تطرق تواج جدد حظر خفر دعم دول رسم ريش شركا صدر صفح صناع طريق عالق عمل
        غار قان مبارا متفرق مدن مستشفيا مسوول مفت مقبل موظف نايب واحد`,
      ],
      [-0.06, `استطلاع اعتزاز انتصارا اولمب بام تتهم تلق تنازل جمع جنس خاص ضعيف عاد عنه فنادق يانا يوفر`],
      [
        -0.09,
        `ابتكر احد اسلام البوم الف اموال ان انباء اهل اول باسم بلد تحصل تخصص ثقاف جامع زميل شرط شرق عالم عشر
        عياد غذاء قنصل لمعسكر مبادر متطرف محكم مدين ملحق مواجه موت نجم ولا`,
      ],
      [-0.12, `احتلال اكراد اوضاع تابع تسليم جيش حطام حمل رهين سعود سوبر ضد كاس كال مثل نقل نوع والد`],
      [
        -0.15,
        `اتهم اعلام اكاديم الله امس بطل تصادم تقديم جنوب دفاع دور راير ريطاني شاب شاعر طفل عام محمود مناطق
        منه مهندس والدواء وطن`,
      ],
      [-0.18, `القو اوضح تمويل جهود عن والشرط`],
      [-0.21, `اشقاء بحث حكوم ذكر سلط كشاف لاعب مشا منح`],
      [-0.24, `معارض ناد وسط`],
      [-0.27, `بحر معسكر`],
      [-0.3, `اعلن`],
      [-0.33, `بنك حول عاصم`],
      [-0.36, `طاير`],
      [-0.39, `من`],
      [-0.42, `مساعدا`],
      [-0.45, `شمال`],
    ],
    afterCountry: [
      [0.45, `فرنس`],
      [0.27, `اتهام صادر يوم`],
      [0.24, `اشار`],
      [0.21, `بعد دول قد يصل`],
      [0.18, `الي ان ب حقيق ذكر سام هي وصل`],
      [0.15, `بي تحالف تعتقل تمنع حال سبب عبر عرب عمل مشروع منح وقت`],
      [
        0.12,
        `اتفاق اجتياز اجراءا ادر ارتفاع اغاث اف اقتصاد اليو امال امر بما تحقق تصويت حزم حيث راغب سابق سكان
        سنوا شهر عبد لكن ما مرتب مسبق مصدر مع مكاسب نفس هبوط والت والمملك`,
      ],
      [
        0.09,
        `احد اخري ادي ارتداء اسد اكثر اما اهمي اوبام بار بالمء بقر بلد بن تاكيد تبادل تراجع تسعي تطابق تنظيم
        تهديد جابر جماع حرب حرم خبر خط دفاع ربه رنس زياد عدد غارا قايل قيم كهرباء لاعب لم ليد ليل محال مزيد
        مما منصف ناتج نفذ وطن وف وقف يجر يلتق`,
      ],
      [
        0.06,
        `احداث استخدم استقبل اعلام امار اوضح ايقاف بين تاثر تحتل تدهور تصريحا تطبيق تعود تغلق تنسيق توقع جهت
        جهود سبت شهور شيخ صدور عباد عمان غرب لاد لان لكر مجال محمد مصاب نظام نها هبط هذا واضح والهيء وذل وسط
        يان يجد يسب يلتحق`,
      ],
      [
        -0.06,
        `اجواء اشقاء اعب القي امريك انظار تلف تمويل تنه ثم جميع جون حيا ريان سقط شنت شيء طوارء ظهر فقط قبض
        لكسب لنصر مرحل مشير مويد والكوي`,
      ],
      [
        -0.09,
        `اثن ارض اصاب اطباء الان اللت امير اندر تحدد تم جبال جنس حادث خدم خطوا دخل دور رقم زير شعب عقد قصف
        كان كريستي لواء مدن مرار مركز مصادر مصر مقاوم هجوم والعالم وقد يتيح يعمل يول`,
      ],
      [-0.12, `تخت حكوم خارج سلط سيطر طرح عبدالل عن عود كوري لند من منطق هولند واصف`],
      [-0.15, `تقترب طاير طير عل في قتلي مبتعث مفقود منتج`],
      [-0.18, `الت الذ ايض تقدم سياد فقد قال والعراق`],
      [-0.21, `مال`],
      [-0.24, `انه تعتزم مساعدا`],
      [-0.27, `تكثيف خلال`],
      [-0.3, `انفصال عمليا`],
    ],
    local: [
      [4.6, `مدين`],
      [3.6, `جامع`],
      [3.2, `الت`],
      [3, `قام`],
      [2.6, `دكتور عسير مكة`],
      [2.4, `قال قتل مركز منور يقوم`],
      [2.2, `تخصص تفجير جانب رياض سعود سليم صلا ضمن قدم لم مجموع محل مسرح مكرم نظم`],
      [2, `اطفال حادث خطف عرض غدا في ندق وذل`],
      [1.8, `ب تعريف عاصم عند ما هذا`],
      [1.6, `ابه اثم احياء اشخاص بمك جمع حرم حي خادم شعب طالب طلب عرب عنو قبل مبتعث مشدد مهرج نوع`],
      [
        1.4,
        `ابواب اجرام احتجاز احمد اشار اصيب الجه امان باب بار بهذ تعرض تلق ثان جدة جروح حيوان خان زود ضابط
        طوارء عاليا عين كان مبني متحدث مسجد مشاريع مشاهد نار والسلام يقف`,
      ],
      [
        1.2,
        `ابتداء ابرياء اتحاد اثناء احدي اربعاء اضاف اعمال الا انتحار انجاز تات تطوير تفاعل تفوق حاضر حرف حضور
        حفل خالد خصص خيم رود سوبر شرط شريف صحة عام عبو عصاب عصر علم عواض فيد قاض لا لقاء لند لوفتس متر مداخل
        مساح مستشار مستشفي مستشفيا مهندس ندد نقل هدف هذه وتم يات يارا`,
      ],
      [
        1,
        `احر استهدف اسود اشقاء اصدار اضرار اعدام افاد افغان اكاديم الام الان الجب الح الم انتشار انفجر اوضح
        ايطالي بتب برء بيت تقف تلك توجيه جمال حدا خارج رابع راشد زوار سرق سوق شوارع صمت طير عالم عبدالل عريش
        عزيز عشر عقيد عندم عنصر فكر قد لواء لوالد مجال محلا محيط مخصص مدني مدير مرء مربع مزارع مطلوب مع
        معارك معال معرض مقابل مكلف موافق ناسف ناطق نفذ نقيب ه هي والاشتراطا والبرامج يعمل يقدم يقل ينم يوجد`,
      ],
      [
        0.8,
        `ابراهيم ابطال اداء استعرض اصدقاء اعلام اغلق افغانست اقارب الال البر الر امريك امكان اندلع بالغ باللغ
        بح به بيع تال تام تجمع تحكيم تدريب تردد تصدر تعا تعاز تعلم تقع تكساس تلفزيون تم تنفيذ تهم جابر جاد
        جبه حدث حقوق حمل دار دان دون ذراع ذنب ذو رصاص ريد زايد ساحر سجن سماء سوي سينم سينما شاب شرق شعر شهيد
        شيع صبر صقل طبيب عايد عبدالال عثور عسكري عقب عكاظ عنا فما فن فندق فيصل قصة قصير قطيف كشف لبعض لجامع
        لرعا لسوق للكر لمد لمركز لنقل ليس ماكول مباشر متوقع مجرد مشروع مصدر مصرع مقدس ممدوح مناسب منوم موت
        موج موضح موظف موكد ميا ميسان نزلاء واب والاستقرار والبحث والتطوير والرعا والعمل والقضاء والمقام
        والهلال وجه وفق وقوف وكذ ونح وهو يابان يان يتضم يشارك يطلب يفيد`,
      ],
      [
        0.6,
        `ابتكار ابحاث ابداع اجانب اجمال احد اخرون اخطاء اخو ادار استبدل استرالي استطيع استعد استعدادا استفاد
        استقبال اسر اسفر اسماعيل اسيو اشتباه اصرار اصيل اطار اطلاق اعراف افتتاح الدم الذ الست الصح المان
        المك امس اميرك انا انتهاء انفجار اننا بء بالسج بدء بدر بشء بقاع بها تابع تاجير تتبع تتعامل تتم تحتاج
        تحفظ تذاكر تزيد تسيير تشرف تصميم تعاون تفقد تقتل تمر تمك تمل تمور تنفس توضيح توفي تونس جثة جماهير
        جموع جناز جنوب جيمس حارث حارس حاسب حالي حبيب حديد حزن حسام حفاظ حوار حيا حير حيو خلاف خمس داخل دخول
        دكتوراه دم دمام دورت دير ذوو رافق رده رسال رشيد رصد رفض رهاء رواد زجاج سايح سرير سقط سقوط سكر سلاح
        سلام سلب سلمان سما سمح سنو سيتم سيلف شات شرطي شرك شعار صحفي صرح صغار صور صوف صيد طال طايف طريف طفل
        طلاق عتيب عثر عديد عريق عصا عصابا عصور عضو عماد عميق عنيز عيد غامض غد غدر غطاء غفير غناء فور فوق فيا
        قاع قاعا قطار قنصل قياس كاس كفا كل كلاب كورنيش كيل لابد لاتحاد لاداء لتطوير لجوء لحما لذا لسان
        لقرارا لكر لهذ لوضع مبارا مبدع متابع متابعا متاجر متبع متحد متزايد متزوج متنز متورط مجالا مجتمع
        محاول محكم محمل مدي مراجع مراحل مرافق مرحلت مستاجر مستشف مسفر مسلسل مشاهير مشرف مشكل مضيف مطار مطلق
        معروف مغرب مفتش مفهوم مكافء مكان ملابسا مناوب منظم مواجه مواقف موسي موقوف ميت ناء ناجح نجح نفي هنء
        واجتثاث واجه واسع والابتكار والاخر والت والتاكد والدور والرحم والعدو واللواء والم وان وعد ولك ياب
        يانا يبدء يتطلع يتلق يحدد يدخل يرافق يرحم يردد يريد يزيد يسبق يصل يضطر يعقد يلم يلهم يمنح ينار ينبع
        ينتج يواج`,
      ],
      [
        0.4,
        `ابتعاد ابو ابيض اثر اثن اجماع احتجاج احتفاء احساء احلال اختبار ارهاب اسابيع اساس استاد استرال استضاف
        استعيد استغرق استنكر استيلاء اشرف اشواط اصناف افراد الحق العاب القض امر امين اناب اهتمام اوساط ايجاد
        ايجار ايصال ايقاف باشر بالدم برامج بشر بطول بقر بلاغ بلو تاتي تحرص تحصين تخرج ترفيه تركيب ترويع تزن
        تسريع تسليم تسمي تشكيل تشيك تصل تعمل تكفل تمديد تمني تناقل توفيق جاز جبها جثم جزيي جل جنون جواز
        جوايز جورجيوس حج حد حديث حذر حساب حسبم حميد خالص خانق خطور دا دعم دقيق دواير ديو را راح راكب رايد
        رايع رحب رخص زعتر زعزع ساح ستون سحر سراح سكن سماو سمير سنة شان شرايع شقر شكوي شوط صادق صاعد صف صلة
        صيف ضال ضده عارض عبار عشاء عقر عياد غالبي غرف غسل فتا فف فقير قاء قضا قنبل كابل كبار كثر كرة كري
        كريستي كلم كلنا كولوراد لاستكمال لاغ لايح لذو لضمان لظروف لعقود لغة لقد لقو لكاف للبن لمشارك لهجوم
        لوجود ليد ماض مال مبذول محارب محاسب محاضر محدد محطا مخرج مخلوع مخيما مدافع مدرع مدمر مزروع مسا
        مستلزم مسيول مشبوه مصاب مصمم مصير مضبوط مغفر مقام مقول مكتوب ملك منتدي منزل مهار مهرجان موجود مود
        مول ميليشيا نبيل نتوقع نجوم نقف هاتفي هدم هوا هويا وارتفاع واس واعتبر واعتزاز وافد وافق والارشاد
        والاهتمام والتقي والدليل والعلاج والفوز والقوان والمتوسط والمشارك وام وتر وحدا وزن وصف وقع وكل يبلغ
        يتوافق يحتض يستمر يقيم يناء ينزل ينظم يوج يومين`,
      ],
      [
        -0.4,
        `اتاح اثار اجبر اجري اجنب احراق اختار ادل ارجنتين استانف استبعد استقدام استنكار اسراييل اعظم اغسطس اف
        افشال اقتراب اقدام اقر اقرب الضف امارات انتباه انترنت انشط اواخر اود اورب اية ايران ايض ايم بام برك
        بل بمد تاجيل تاريخ تاسع تايو تجول تحد تحقيق تخفيض تدمير تدور ترخيص ترك تشتمل تضم تعد تقارير تمتد
        تمثل تنته توافد ثمان ثمن ثواب ثور جان جبر جراح جريم جزر حافل حال حاو حرص حلق حمود خاض خطاب خوارج
        دفاع دوابش ديل راكع راير ردا رعد روي زراع زرع زعيم سفر سماح سهل سيرد شريع شمس صديق صراع صلب صول
        ضوابط طراز طفيف طموح عبداللطيف عبور عجب عدن عزام عزايم عكس عملاء غادر غار غذاء غضون فاسد فان فرص
        فعال فلا فوضي قابل قصاص قض قليل قنابل قوا قوة كشاف كما لاختيار لام لتحفيظ لتنفيذ لتوج لجن لصناع لعدم
        لقرار لمنظم لمواجه لنظام لون مازال ماليز مبادر متدرب متفرق متوسط مثل مجاور محاكم محور مخدر مدعوم
        مران مرجع مرشح مساء مسجل مشترك مشيد مصر مطالب مطر مطلع معتقل معرك ملاحق منته منزوع منصور موسم مية
        ميناء ناجم نظاف نمسا هموم واستقبل واستقرار واستمع واصف واعد والتراث والدواء والدورا والزوار والطالبا
        والقرو وحد وزراء يا ياسر يبذل يجب يرجع يسهل يعد يعل يل يمني ينتظر يهدد يواصل يوثر يول`,
      ],
      [
        -0.6,
        `ابن اتهام اجاب احال احكام اختتم اراد ارصاد ارهابي اسباب استغل استيناف اسهم اشع اشهر اظهر اعاد اعتبار
        اعتمد اعصار اعقاب اعل اكتمال البن الرء القر امير انتخاب انتخابا انفصال انن او اوقا اول اولي ايواء
        بات باذ بارز باول بشع بعث بعيد بنك بنم بيد تبث تتهم تجار تحدد تحديد تحفيظ تحول تدخل تدين تراجع تزام
        تسع تشديد تعتمد تقترب تقود تقي تقييم تكامل تلقي تمكن توظيف توف توفر توقع ثقيل ثناء جدا جذب جعل جفاف
        جماع جمهور جنا جندي جهة جهود جوف جيد جيز جيزان جيش حارق حسين حصل حقق حقل حلب حوثي خبرا ختم خسر خطو
        خطوا خيبر درج دعاء دوسر دوم ذمار ذين ربيع رقيب رنس روم ريطاني زراء ساحل ساعا سال سبع سبل ست سرع سعاد
        سفن سكان سياس سيد شخصان شمول صاروخ صين ضالع طاق طاقا ظاهر عايل عبدالمل عدد عريف عز عشرا عقاب عهد
        غبار غير فرع فهم قاد قادم قاعد قر قرء قضايا قعد قو قوم قيد كاف كال كبري كريم كهرباء كوري لاتخاذ
        لتحديد لتدريب لجان لداعش لرييس لعل لقوا لمكافح لمكتب لوزار لولا لياق ماجد مارب مارس ماليزي متبق
        متكرر مجالس محم مخاطر مخالف مدارس مديريا مرتفع مرور مساجد مساس مساعد مساف مستقبل مستقر مسح مسقط
        مسوول مشار مشاركا مصادر معظم مفسد مكاسب ملاح ملاي ملتقي ممر ممرا مملك من مناخ منتخب منح منع منفصل
        منهج مهام موقف مولي ميز ناح ناقل نجاحا نسو نفوس نياب هاد واجب والاطلاع والتعريف والجرحي والشرط
        والمقيم والمواقع وجل ودع ولف ويام ويم يتواصل يحقق يرو يقود يناهز يوسف`,
      ],
      [
        -0.8,
        `اتباع اتهم احدث اخر ارتكب استشهاد استطاع استعداد اسلام اسماء اشاد اشتباك اقيم اكبر اكراد الجن الغام
        ان انفس اهال اوروب بجد بدير بشد بع بق بقو بلاد بني بي بيء بيش تجر تحرير تصادم تعاقد تغذ تقريب تهيء
        توثيق ثلاث جرايم جغراف جنود جهاد جولا حزب حسنا حصول خروج خطيب خلف دبلوماس دخيل دماء دين ذي رابط
        روساء رياح زار سالم سلك سود سيطر سيف شرور شهد صلاح صنعاء ضرب عال عباد عن غارا غامد غزة فرنس فصل فنان
        فوتوغراف قان قدر كردستان كون لاد لاف لتقديم لقطاع لل مبار متاخر محتج محمد مدفع مرابط مرحل مرخص
        مستهلك معارض مقبل مقتل مكاتب مما منشء موق ميدان نبء نبو نقاط نواب والسور وضم وقا ويل يتر يعود يكرم`,
      ],
      [
        -1,
        `اس استاذ اطمء الفن انباء انس انطلق انه بحر بواسل تحرر تسجيل تفعيل تهدف جري جلو جماعا جو حسان حسن حوث
        خلال داعي ذات رقاب سابق سبب سبيل سفير سور سيل شجاع شيخ صاحب ضيل طرد طيب فتر فهو قصف قطع كتاب كذل
        لحقوق ماد محرر مختلف مدار مفقود موقع ناقش نايف نسب نظام نها واسط والاستفاد والام وقت وقد ول ولد يجعل
        يذكر يكون يناقش`,
      ],
      [
        -1.2,
        `اجراء احمر اخري اقتصاد امطار انقلاب بدا تركي تصريح جازان جوال حايل راس رحل رحيل سبتمبر ستة سودان شهر
        عدم عراق فريق قتال لاعب لقط متشدد مخايش مكافح مميز ناصر هولاء والفن وف يوم يون`,
      ],
      [
        -1.4,
        `اب اجهز اراض اشتباكا اصدر اعداد الكترون انصار بحق بعض تحمل تصوير تطبيق حول داعش رياس سياح فقد قاهر
        قتلي قيام مبر معالم منافس مهم يحاول يعتبر يمن`,
      ],
      [-1.6, `ابناء ارض اكد امام امن اهم تقدم زير طرق عقد فلسطين قحطان كيلومتر مسلح معسكر مواقع موال نجران واد وصل`],
      [-1.8, `ابرز اصاب اعلن تنم حدود سمو شمال ضوء مقر مكتب نظر وجد`],
      [-2, `اخير الي ايام بان جميع فجر قطاع كبير كثير محافظا مقاتل مناطق نايب هيء`],
      [-2.2, `الجو رييس سعيد محافظ مواط`],
      [-2.4, `بعد شرع قرب`],
      [-2.6, `اخرين`],
      [-2.8, `القو فيم`],
      [-3.4, `منطق`],
      [-3.6, `باح`],
      [-3.8, `منذ`],
    ],
    PS: [
      [1.4, `دول`],
      [1.2, `علي`],
      [1, `عن في`],
      [0.8, `ان جامع عام عرب فلسطين قاهر`],
      [
        0.6,
        `اجتماع اجراء اقر اقليم امان امن تام تاييد تتضم تحر ختام خطة دبلوماس سلام سياس عرض قرار كشف لجن للجن
        له مبادر مجلس مسوول مشروع مصادر من نتيج واسع`,
      ],
      [0.4, `احراق اسراييل الذ الضف بحق بق بها جديد جميع دور مجموع واحد`],
      [-0.4, `تم`],
    ],
    GB: [
      [1, `اعلام رود سعود سوبر لند لوفتس`],
      [0.8, `اتحاد رياض عاصم قدم لكر ملك والهلال`],
      [0.6, `اخر اقام تذاكر حيث رييس شباب عبدالل عيد غدا قول كاس لرعا ليس مبارا هذه`],
      [
        0.4,
        `اجتماع احمد استعدادا اطلع الكر امور تعريف تقام تقليد جماهير حديث خورخ رنس ساح سمو سوف سياس شرط شريف
        صحفي عدد عشر كرة لا لاتحاد لقاء معقل مملك مناسب مهاجر نظير هنا وقت ولك يجمع`,
      ],
      [-0.4, `اجواء احد ادار امس ايم باحث تدريب جامع دون صباح فريق قراء كما مصر نشر هو وصل وهو يبد`],
      [-0.6, `اكد بعد ترك عدم كان لاعب مع معسكر موسم نمسا واد وذل يبدو يصل`],
      [-0.8, `الي بدء عمر في قد ماض`],
      [-1, `جديد من`],
    ],
    AE: [[-0.4, `بين خلال عام في من`]],
    IR: [
      [0.6, `اتفاق توقيع قبل مقال نوو`],
      [0.4, `حظر خارج خمس واحد`],
      [-0.4, `الي اميرك رييس عمل في قال`],
    ],
    EG: [
      [1, `ان تعا جني خلال شرك ماء`],
      [0.8, `اطلاق اكد زار مع`],
      [
        0.6,
        `اسام استثمار اعلن تمنح دار ديوان ذكري رييس زير سنوي شهر عن في له لها متميز مصر مليار مليون من
        والمثقف يصدر يناير`,
      ],
      [
        0.4,
        `اخري ارتفع اسعار اسهم اسواق اشار اعمار اغسطس اكتب امار امس اي بلس بورص بين توقيع تويتر جماع جوجل
        حكوم ذات رابع راي سابق شار شاعر شعر شعراء علي فتر كبير ماض مال مقبل مكتوب موشر نسب نشر نقل وضع وه
        يتم يسب يول`,
      ],
      [-0.4, `اخر بها حقيق ريق زمن شرط شعب ضمن لمد مشير نور`],
      [-0.6, `ب بعث تشييع ثقاف جثم عبدالل عنو كثير لوكال محمد مدين مقرر مكتب موت هذه يناهز`],
      [-0.8, `فيه`],
      [-1, `الفن`],
    ],
    TR: [
      [0.6, `جنوب`],
      [0.4, `تنظيم داعش قاعد واشنط`],
      [-0.4, `سعود`],
    ],
    US: [
      [1.2, `جمهور`],
      [1, `ال اوبام بشء جونز داو موشر نقط وان`],
      [0.8, `اجراء بار جيب خارج ديمقراط رياس سياس كونغرس لمنع مال مرشح نوو يعود`],
      [
        0.6,
        `اتحاد اثر ادلي اذا اصلاح القاء الكم اليو امام انتخاب اند ايران بعض تاريخ تاندرد تصد تغلب جماع خطاب
        خطت دفع رييس سلام صعد صناع عاد فشل فضل كلينت كما لدي لوم مسوول مكتب مما مناظر هيلار واضح ورز وقد
        يزال يسعي يطرح يكون يلق`,
      ],
      [
        0.4,
        `اتفاق اجواء احتياط اخري ارتفاع استراتيج اصحاب اعضاء اف اقناع الال ايلول بي سرق سيك شبه شرع ضد فتح
        فقد فيدرال قرون قول لقيم لمكتب متشدد مثم مستمر معارض ناسد نزل نسف واج والوضوح وانخفض يرجع يعمل
        يفورنيا ينتهج`,
      ],
      [
        -0.4,
        `اثن اجل ارتفع الاف الت اموال انه اوروب به تركي تطبيق توال توج ثان دون رنامج سور سيول طول فور فيم قد
        قدر ماض مايو مدن مدين مقبل منذ منطق نفس وذل يانا ينم يول`,
      ],
      [
        -0.6,
        `ادني الذ انتاج انخفاض او اولي تشغيل تعا تمر جمع حديث خام دفاع دول دولار شرك صور ضعف عقود عين غير قدم
        لهم ماء مختلف مزيد مستويا ناشء نجم نصف نفط هذا وفق`,
      ],
      [-0.8, `اسعار ان حيث ذهب سعر شهر عن قبل قرب مع هذه وقت`],
      [-1, `بدء خمس دور`],
      [-1.2, `امس تراجع من`],
      [-1.4, `اضاف في`],
    ],
    YE: [
      [1, `حوث شعب`],
      [0.8, `اغاث رييس عدن يمن`],
      [0.6, `انسان تحالف دول شرع صالح طاير عبدالل عرب قال محافظ محمد مقاوم ملك`],
      [0.4, `الام سلمان صنعاء عل مسلح مطار مواد والاعمال وصل يان`],
      [-0.4, `اشقاء المد اهتماما شوال علي ممن ه`],
      [-0.6, `تصحيح صادر مناطق`],
      [-0.8, `اوضاع`],
    ],
    IQ: [
      [0.8, `امس`],
      [0.6, `باسم حكوم سلم قياد كرد واشنط`],
      [0.4, `اعلن الذ تنظيم دفاع سلط عراق عمل فساد كبير متحد وف`],
      [-0.4, `خارج دكتور لا لم هنا وقع وهو`],
      [-0.6, `علي يلق`],
    ],
    SY: [
      [1, `اسد`],
      [0.8, `تنظيم شار لهم`],
      [0.6, `امريك جميع جود روس سابق لافروف نشر وذل`],
      [0.4, `امر انباء تجنيد تعا تقود زير سيرج قال كاف لا لمحارب مقاتل موقف يحاول`],
      [-0.4, `استفاد اشقاء بين حيث خاص شقيق قام قتل قصير لبن لجوء متطرف مدير مسلم مشروع نصر`],
      [-0.6, `جماع حمل علي لم`],
      [-0.8, `الذ`],
    ],
  },
  de: {
    any: [
      [6.4, `#international`],
      [4.4, `#wirtschaft`],
      [3.8, `haben`],
      [3.6, `#panorama EU`],
      [2.8, `hat hatte`],
      [2.6, `vor zum`],
      [2.4, `wegen werden zur`],
      [2.2, `einem einer sagte`],
      [2, `Zusammenhang worden`],
      [1.8, `#inland am der ihre könnte`],
      [1.6, `Europäischen Gerichtshof Neue dieser wurden`],
      [1.4, `Deutschland Euro Flüchtlinge Fragen Zeitung Ziel bei wenn`],
      [
        1.2,
        `Deutschen Eine Gericht Sebastian Sicherheit Sonntag Stunden Zahl den ebenfalls ganz hatten heißt
        ihren insgesamt keinen sie sprechen zwischen`,
      ],
      [
        1,
        `An Anfang Bei Donnerstag Griechenland Grund Interview Millionen Platz Politiker Polizei Projekt
        Publikum Staatsanwaltschaft Stadt Verfügung Verkauf Woche aus berichtet bisher dass davon davor dem
        drei eine einen finden gegenüber gleich heimischen heute ihrer kam kommen laut mehrere muss müssen
        nach neuer nie seien sich sieben viel von weitere zu`,
      ],
      [
        0.8,
        `Anteil August Außenminister Bereich Ex FPÖ Freitag Führung Gruppe Hand Institut Internet Kilometer
        Medien Minuten Ort SPÖ Samstag Seite Tag Tirol Vorjahr Wert auch bald bleiben da dann darunter
        erhalten festgenommen gegen gestellt habe hieß hohe immer keine ließ mittlerweile nicht oder sieht
        teilte trotz weniger zahlreiche zufolge Öffentlichkeit öffentlich über`,
      ],
      [
        0.6,
        `Abgeordneten Anfrage Arbeit Ausgabe Dann Die Dollar Dort Experten Februar Flüchtlingen Fällen Gegen
        Gewalt Grenze Grenzen Hauptstadt Heinz Initiative Insgesamt Kunden Landes Länder Ländern Markt Mehr
        Nachrichtenagentur Neben Nur Partei Prozent Rahmen Regierung Russland Schon Seit Sprecher Staaten
        Stimmen TV Tagen Türkei Und Weil Zeit Zwei allem allerdings begonnen bestätigt dagegen de denn dort
        eigenen erster forderte für ich im kündigte nämlich politische sei sollen steht tragen via wenig
        wollen wollte ÖVP`,
      ],
      [
        0.4,
        `Angriff Beginn Behörden Beispiel Berlin Bild Chance Den Kinder Kraft Lage Laut Migranten Monaten
        München Oktober Programm Von Wir Zukunft alles dabei erneut erwartet gar gewann gute hier hinaus
        innerhalb kein könne letzten mindestens sagt schaffen seine sowohl ums unklar vier vom zeigte
        zunächst zuständig österreichischen`,
      ],
      [
        -0.4,
        `Austria Botschaft Firma Hilfe Juli Michael Monate Plus Saison Sie Tochter Wochen Zentrum auf
        durchaus erreicht hin hätte leben meinte of oft sechs uns unsere wird zumindest Österreich`,
      ],
      [
        -0.6,
        `Amt Augen Bank Daten Deutsche Einen Fall Film Form Forscher Freiheit Graz Jahre Jährige Konzern
        Kritik London Mio Peter Spieler Thema UN Universität Version Zu Zudem Zuletzt al bereits betonte
        betroffen damit darf demnach deutschen eigene entwickelt erst etwas führen führte gefunden gemacht
        genau gesagt gibt halten jeden jedenfalls jährige lange liegt los lässt machen macht man mich mit
        noch offenbar schnell schreiben sehr seinem sprach stand tun um vergangenen was weiteren wohl zeigt
        zurück`,
      ],
      [
        -0.8,
        `Bis Durch Ende Erfolg Ergebnis Familie Geschichte Hans Hersteller Ich Im Jahr John Leben Mitarbeiter
        Montag Nicht Reihe Rolle Schluss Seine Sieg So Software Team The Unternehmen Was Wien aller also
        bevor bin einmal erstmals ihres kann lassen ohne sollten später traf wollten wäre zuletzt zwei`,
      ],
      [
        -1,
        `#kultur Apple Denn Details Ein Für Mit Netz Nutzer Organisation Spitze Start System Wiener aktuellen
        alt bedeutet berichtete bringen derzeit er ersten ganze geben gilt ging konnte möchte nehmen offen
        seinen sogenannten vorgestellt wesentlich wie`,
      ],
      [
        -1.2,
        `Google Partie Runde STANDARD Salzburg Thomas Welt Wie aufgrund deutsche die dürfte eher nur nächsten
        so trifft und weltweit wolle zwar`,
      ],
      [-1.4, `Als Dezember Es Fußball Gegner Tage US Videos als bekannt fünf ist sind`],
      [-1.6, `Entscheidung FC Punkte besser dafür können schon sein weil`],
      [-1.8, `Serie Spiel das durch künftig nichts seiner`],
      [-2, `seit wurde`],
      [-2.2, `Der`],
      [-2.4, `Trainer waren`],
      [-2.6, `des erfolgreich`],
      [-2.8, `#etat`],
      [-3, `#web`],
      [-4.4, `#sport`],
      [-4.6, `#wissenschaft`],
    ],
    afterPlace: [
      [0.57, `sieht`],
      [0.45, `die`],
      [0.33, `hat wird`],
      [0.27, `ein`],
      [0.24, `ist`],
      [0.21, `bald habe mit zeigen`],
      [0.18, `einem musste von`],
      [0.15, `derzeit wieder`],
      [0.12, `begonnen da eine forderte größten nicht schließen war`],
      [0.09, `bis gegen kamen knapp mehrere sagte sich weiter wissen`],
      [0.06, `den macht präsentiert zu`],
      [-0.06, `ab ins`],
      [-0.09, `an entwickelt gibt hatte im leicht lässt seit soll trifft wenn`],
      [-0.12, `aber de erst nach sie sind unter vor zum zur`],
      [-0.15, `festgenommen`],
      [-0.18, `österreichische`],
      [-0.21, `bevor der er seinen und`],
    ],
    part: [
      [2.6, `Polizei`],
      [2.4, `in zu`],
      [2.2, `Am ein zwei`],
      [2, `er mit vor`],
      [1.8, `#panorama Bei Wiener Zwei auf einem habe neuen sich`],
      [1.6, `#inland Ein Internet Jahre Russland Zeit festgenommen man war`],
      [1.4, `Eine Er Es Geschichte Menschen allerdings auch haben heute hieß nahe zur`],
      [1.2, `Bis Der Erst ORF Samstag Stadt Ziel begonnen dann dieser eine geführt nicht ohne werden zurück`],
      [
        1,
        `APA Deutschen Mann Mit TV Um Ungarn Weil Woche Zukunft anderen des einfach finden ich ihrem im immer
        ist muss rechnen sagt sein sollen sorgt wegen wurde wurden`,
      ],
      [
        0.8,
        `Bürger Demnach Hauptstadt Hier Karriere Mal Ort Platz Publikum Region Stelle Titel US Verhandlungen
        ab bei da de erneut es fordert genommen hat hätten ins jedoch kam keinen nach vorerst wo wollte`,
      ],
      [
        0.6,
        `#kultur Aber Anfang Beginn Bereich Bezirk Brüssel Chance Ex Februar Freitag Führung Grenze Jahren
        Michael Nachrichtenagentur Programm Projekt Sender Soldaten Sonntag Unter Von Wegen am beim bleiben
        damals doch dort erste forderte frühere führte gar geht gehört gemeinsam gerade gestalten gewesen
        gilt hohe hätte immerhin jetzt könnte mir musste namens offenbar sehen sieben sieht teilte trotz
        weiteren werde worden zum`,
      ],
      [
        0.4,
        `Angaben August Deutsche Deutschland Dort Einsatz Frankreich Gespräch Haft Lösung Mio Ob Online Raum
        Recht Sie Sprecher Staatsanwaltschaft Türkei acht alte betont daher darauf durch etwa gegeben
        geworden gleich großen gute ihr ja kein ließ mittlerweile neu präsentiert teilweise vom was weniger
        über überhaupt`,
      ],
      [
        -0.4,
        `#wirtschaft Amt Beim Facebook Familie Flüchtlingskrise Insgesamt Johanna Mai Millionen Nacht Nutzer
        Personen Reihe Rolle STANDARD Seine September Sieg Wenn Während Zeitung Zudem Zum allein angekündigt
        besonders dazu ebenso erwartet gegen gemacht gesagt gibt ging klar kleinen lange machte mindestens
        nehmen oder schwer seines sprechen wenig wolle zwischen`,
      ],
      [
        -0.6,
        `Außenminister Bericht Chef Damit Dezember EU Einen Fall Ich Jährige Kritik Laut Man Mitte Mittwoch
        Monat Paris Partie Prozent Präsident Punkte Schritt So St Tochter UN Veröffentlichung Wahl Wert Wien
        Wir al allen alt aufgrund bevor deutlich gab gehen größte hoch hält insgesamt kritisiert künftig
        mehreren nie oft scheint seinen solchen sprach späten stehen stellen vergangenen wenn wesentlich
        zeigt zeigte zuletzt Öffentlichkeit`,
      ],
      [
        -0.8,
        `Aus Durch Euro FC Gerichtshof Hans Im In Juli Jänner Noch Partei Situation Start Studie Tagen Team
        Teil Washington Zusammenhang alle andere bekannt bereits berichtet bringen deutsche deutschen
        entscheiden ihrer ihres könne könnten lassen laut leben letzten seinem seiner sie soll stand traf
        uns unter veröffentlicht ÖVP`,
      ],
      [
        -1,
        `#web Alexander Berlin Flüchtlingen Griechenland Montag Rund Vorjahr aktuellen dagegen demnach denen
        erfolgreich erst gut ihn machen meisten sehr seit waren wie`,
      ],
      [-1.2, `Austria Bank Diese Migranten Peter Regierung SPÖ Trainer derzeit eigenen neue sechs so steht`],
      [-1.4, `Frage Fußball einer erstmals weil`],
      [-1.6, `Entscheidung Wie berichtete dass den von`],
      [-1.8, `#international`],
      [-2, `die`],
      [-2.4, `Die will`],
    ],
    afterCountry: [
      [0.63, `sich`],
      [0.54, `den`],
      [0.33, `nach`],
      [0.3, `seine`],
      [0.27, `von zu`],
      [0.24, `trotz`],
      [0.21, `eine einer fest`],
      [0.18, `müsse`],
      [0.15, `am gegen`],
      [0.12, `beim das diese ein kommen und vor`],
      [0.09, `an berichtet einem hat ihm keine laut niemand unter wenn wieder`],
      [0.06, `auch auf einen gehört größte`],
      [-0.06, `ab wird`],
      [-0.09, `es für konnte noch recht seit traf`],
      [-0.12, `gibt sorgen`],
      [-0.15, `gebracht steht vom`],
      [-0.18, `hatte oder um`],
      [-0.21, `schon worden`],
      [-0.27, `erstmals`],
      [-0.33, `die`],
    ],
    beforeCountry: [
      [0.42, `in`],
      [0.33, `von`],
      [0.18, `auch zwischen`],
      [0.15, `hatte im sich`],
      [0.12, `an damit dass seien waren`],
      [0.09, `alle bei`],
      [0.06, `darf ganz zuvor`],
      [-0.06, `gegen haben vom zum`],
      [-0.09, `dem des einen ist seine zwei`],
      [-0.12, `führen`],
      [-0.15, `die ein hoch mit zurück`],
      [-0.24, `nach`],
      [-0.27, `zu`],
      [-0.36, `der und`],
    ],
    AT: [
      [3, `Wien`],
      [2.6, `#inland`],
      [1.6, `SPÖ drei weitere ÖVP`],
      [1.4, `#kultur Kurz Wiener hier`],
      [1.2, `#panorama #wirtschaft FPÖ Facebook Oktober auch bis dann eines worden österreichischen`],
      [1, `Eine Markt Millionen Sebastian Seite Und eine für im neuer rund sei sie sollen sollte sondern`],
      [
        0.8,
        `APA Bereits Der Deutschland Euro Flüchtlinge Heinz Herbst Jahren Länder November Politik Polizei
        Programm Tagen Vorjahr Woche ab auf aus damit dessen großen gut heimischen ist jedoch kann keine
        kommen mehr mittlerweile neben nun sehen sein selbst sorgt trotz und weiter werden wo
        österreichische`,
      ],
      [
        0.6,
        `An Anfrage Das Dass Einen Grenze Grund Hand Informationen Institut Josef Medien Mitarbeiter Mitte
        Personen Prozent Staaten Tag Tirol Ungarn Von Zu am außerdem davor dieses dort einen erklärte es
        gerade heißt ich innerhalb ja letzten man nicht sieben sowie sprechen zahlreiche`,
      ],
      [
        0.4,
        `Allerdings Auch Außenminister Beginn Demnach EU Film Gewalt Gruppe Grünen Hier Initiative Maßnahmen
        Neue Ob Russland Staatsanwaltschaft TV Wahl Zwei allerdings arbeiten beschlossen da derzeit
        entschieden entwickelt erste frühere führt genommen gewesen gewinnen hohe immerhin kein knapp
        kündigte lag politische seien sind vor wurden würden zehn zuständig Österreich`,
      ],
      [
        -0.4,
        `Aus Bei Denn Deutsche Diese Er Es Flüchtlingskrise Freiheit Gegner Geschichte Im Jährige Jänner
        Leben Man Prozess Präsident Sie Thema Universität Welt Zuletzt allen alt aufgrund beim bleibt
        darunter denen deutschen ein einmal erneut geben geworden große hin keinen könne lang mögliche noch
        ob of ohne recht seines seit späten vergangenen vorgestellt zwar zwei`,
      ],
      [
        -0.6,
        `#etat Aber Beide Beim Durch Europäischen Gerichtshof Gruppen In Inhalte Internet Kraft Probleme
        Regierung Saison Salzburg Software Spitze Wir also bald darf der doch dürfte ebenfalls ebenso einige
        gefunden gleich hätte ihm jetzt leben los nach neu nächsten schon sechs seiner sogenannten stand um
        viele vielen wissen wäre zudem zur zuvor`,
      ],
      [
        -0.8,
        `#international Alexander Berlin Gespräch Milliarden Partie Thomas Uhr acht den diesem durch eigene
        erfolgreich gehen gestalten können seine unter von wird wollten`,
      ],
      [
        -1,
        `#wissenschaft Frage Für Graz Montag Rolle Runde Sieg Spiel Teil Trainer Wie an bei deutsche gehört
        immer ins kamen nehmen sagt steht war`,
      ],
      [-1.2, `Andreas Austria Fußball Menschen Wochen er ihre neue zwischen`],
      [-1.4, `bekannt erstmals gegen zu`],
      [-1.6, `Jahre US das`],
      [-1.8, `Als Die Ein was`],
      [-4.4, `#sport`],
    ],
    home: [
      [3, `Wien`],
      [2.8, `SPÖ`],
      [2.2, `ÖVP`],
      [2, `#inland`],
      [1.8, `haben`],
      [1.6, `Vorjahr hier sie österreichischen`],
      [1.4, `Facebook Kurz Seite Stunden Tag alle damit drei hat mehr sagte weitere`],
      [1.2, `#etat FPÖ Oktober Prozent Rund bereits derzeit gut ist seinem`],
      [1, `An Grünen Heinz Ich Medien Monat Tagen dagegen dass eine neuer sei selbst zuständig österreichische`],
      [
        0.8,
        `#wirtschaft Anfrage Beginn Bereits Eine Einen Entscheidung Gruppe Hans Johanna Länder Markt Minuten
        Mitarbeiter Ob Politik Rahmen Sebastian Sicherheit Wenn Zu berichtet dann das erste für gegeben gibt
        heimischen kommen letzten meisten rund seien sein sind sprechen will`,
      ],
      [
        0.6,
        `Autos Außenminister Bank Bericht Das Dass EU Fällen Gewalt Im Informationen Italien Jahr Kilometer
        Maßnahmen Partei Recht Staaten Tirol Vergleich Veröffentlichung Vor Wahl Wer Wolfgang Zahlen
        Zusammenhang aber an bekommen bestätigt bleibt davor demnach eines entschieden ersten führt
        innerhalb kann klar knapp machen neben nun nämlich sechs sieben sieht und verwendet weiter wenig
        worden würden zahlreiche zehn`,
      ],
      [
        0.4,
        `Andreas Deutschland Die Flüchtlinge Institut Interview Jahren Juli Jährige Kritik Laut Mitterlehner
        Nach Personen Politiker Reinhold Russland STANDARD Schritt St Steiermark TV Was Weg Wert Zeitung
        außerdem davon dieses etwas forderte handelt ihres kündigte künftig mittlerweile nachdem politische
        sehen so sollte trotz viel von zuletzt zum Öffentlichkeit`,
      ],
      [
        -0.4,
        `Aber Dezember Diese Gericht Inhalte Kraft Land Leben Menschen Mit Monaten Neben Richtung Salzburg
        Sieg Stimmen Um Verhandlungen Verkauf Wochen Zukunft alte bedeutet bekannt de denn die ebenso einen
        gleich ihr immer ins kommt lässt rechnen schreiben späten tragen vor weltweit`,
      ],
      [
        -0.6,
        `#kultur Bei Berlin Deutsche Dollar Februar Frau Frauen Fußball Gerichtshof Gespräch Grenze Internet
        Juni Jänner Lösung Mio Nacht Ort Parlament Präsident Rolle Software Spiel Teil Thema Trainer Uhr
        Universität Zwei am bald bringt darf darunter der deutsche dieser ebenfalls einige es führte fünf
        gar gestalten gilt heute ihm ihrem kommenden können mögliche müssen neu neues nicht noch schaffen
        seine seiner sich viele vier vom war weiteren weiterhin zwar`,
      ],
      [
        -0.8,
        `#international #wissenschaft Bürger Er Ex Für Projekt Runde Thomas aus dem diese diesem dürfte
        eigene erstmals frühere ihre jetzt oder of wird wollten zu zudem über`,
      ],
      [-1, `#sport Als Jahre Montag allerdings anderen wollen wäre`],
      [-1.2, `Ein US auf hätte wegen zurück`],
      [-1.4, `Am Geschichte Graz könnte mit seit`],
      [-1.6, `durch soll zwischen`],
      [-1.8, `#panorama Wiener ein er ohne`],
      [-2, `Es Sie neuen zwei`],
      [-2.4, `in`],
    ],
    beforePlace: [
      [0.54, `durch im`],
      [0.36, `der`],
      [0.33, `nach`],
      [0.24, `des`],
      [0.21, `steht zur`],
      [0.18, `es`],
      [0.15, `am sich von`],
      [0.09, `aus ganz nahe rund um`],
      [0.06, `ins worden über`],
      [-0.06, `bei dass erster innerhalb nicht oder of`],
      [-0.09, `ab auf beim das dem ein einen vom war zum zurück`],
      [-0.12, `auch den zu`],
      [-0.15, `an ist`],
      [-0.18, `erhalten`],
      [-0.21, `die gegen`],
      [-0.42, `und`],
    ],
    local: [
      [3.6, `er`],
      [3, `#panorama`],
      [2.8, `Polizei`],
      [2.4, `ab`],
      [2.2, `#sport Stadt`],
      [2, `zum`],
      [1.8, `Eine Geschichte am begonnen einigen`],
      [1.6, `US Ziel ins`],
      [1.4, `Bezirk Bis Wiener Zwei allerdings einem einfach ihm in muss sich um`],
      [1.2, `Für Hauptstadt Sonntag Uhr Um de erneut es fordert für gerade leicht sagt sieben war wurde zwei`],
      [
        1,
        `#kultur Er Kilometer Mann Salzburg Samstag Steiermark TV Was acht bleiben da damit darauf eines
        erste ihr immer kann ließ mittlerweile rechnen sehen seine verletzt`,
      ],
      [
        0.8,
        `#inland August Bürger Chance Deutsche Deutschland Flüchtlinge Frankreich Gruppe Karriere Michael Mit
        Nacht Ob Ort Platz Tage Titel Türkei Ungarn Von Vor Wegen Weil anderen bei damals ein gar gemeinsam
        gestalten gewesen kamen musste solle sorgt teilte trotz vorerst zu`,
      ],
      [
        0.6,
        `APA Aber Auf Behörden Bereits Brüssel Da Details Deutschen Dollar Ende Es Ex Februar Frau Gegen
        Gegner Minuten Projekt Raum Recht Salzburger Sicherheit USA Und Verhandlungen allem alles betont
        bringt bzw daher des deshalb dieser doch drei dürfen erreicht erster finden führte geben gegen
        genommen geworden gute hatte heute hieß ich immerhin kam kein keiner namens nun passiert präsentiert
        schrieb setzte sollen wegen weit wo worden zwar`,
      ],
      [
        0.4,
        `Als Ankündigung Ein Einsatz Erfolg Gerät Großbritannien Hier Ich Italien Jahres Mio März Sebastian
        Sein Seit Zwar einige etwas festgenommen gewann größten haben hier kommenden möchte natürlich
        schließlich später teilweise verloren vielen weiteren wäre`,
      ],
      [
        -0.4,
        `Abgeordneten Art Blick Dies Donnerstag Flüchtlingen Innenministerium Maria Mittwoch Männer Nun
        Nutzer Präsident Russland September Tirol Tochter UN Vorjahr Wert Zahl Zeitung Zuletzt Zusammenhang
        aufgrund davor der gegenüber größte gut ihnen jedenfalls künftig leben mindestens pro schließen
        solchen sonst stand stehen tun versucht wolle zusammen Öffentlichkeit über`,
      ],
      [
        -0.6,
        `Alexander Armee Auch Aus Autos Außenminister Bereich Bericht Berlin Damit Durch FC Forscher Führung
        Gerichtshof Insgesamt Internet Juli Leben Man Mitarbeiter Monat Netz ORF Paris Partie Punkte Reihe
        Rolle Sprecher Start Team Teil andere bedeutet bekannt bereits bestätigt bringen demnach derzeit
        eigene erklärt erst führen fünf geführt gehen getötet ihre ihres insgesamt kritisiert könnten machen
        ob oft sprach späten ums unsere veröffentlicht weitere wesentlich wieder zeigen zeigt zeigte zuletzt
        zwischen`,
      ],
      [
        -0.8,
        `Anfang Bei Bevölkerung Gewalt Grund Hans Höhe Jahren Jänner Kinder Landes Region Rund Schon Schritt
        Situation Soldaten Studie Unter aktuellen an auf bietet dagegen denen eine erfolgreich gemacht ihn
        könne läuft mehreren meisten oder offenbar scheint schreiben seit sieht sind sowie traf und waren
        weiterhin wenig wären zurück`,
      ],
      [
        -1,
        `Angaben April Austria Bank Griechenland Migranten Noch SPÖ Zudem allen berichtete dies diese durch
        eigenen erstmals geht im mehr mehrere ohne seines sie so soll sollten weil will wurden zuständig`,
      ],
      [
        -1.2,
        `#wissenschaft Dienstag Frage Fußball Menschen Montag München Peter STANDARD St Trainer berichtet
        erklärte sagte sei vergangenen viele`,
      ],
      [-1.4, `An Diese Entscheidung Euro Graz In Wie lange lassen neue nur sechs`],
      [-1.6, `#wirtschaft Millionen den sehr unter weiter`],
      [-1.8, `#etat #web nehmen wie`],
      [-2, `Wien dass vom`],
      [-2.2, `#international Die Prozent`],
      [-2.4, `Regierung die`],
      [-2.8, `von`],
    ],
  },
  id: {
    beforeCountry: [
      [0.42, `jakarta`],
      [0.36, `warga`],
      [0.3, `di`],
      [0.27, `bank`],
      [0.24, `com pemerintah`],
      [0.21, `menteri tahun`],
      [0.18, `kawasan link putra`],
      [0.15, `berada ekonomi hidup penerbangan pertahanan presiden seluruh streaming terjadi`],
      [
        0.12,
        `bagi besar hadir ini keuangan konsumen kripto lewat penyanyi persatuan perusahaan sakit sejenis
        sentral terkaya warganya`,
      ],
      [
        0.09,
        `aktor bermotor hotel induk jadi kaya kendaraan keselamatan masyarakat negara pemimpin perdana pesona
        pulau putri sejarah sistem surat terbang terbesar terhadap tersebut umum untuk`,
      ],
      [
        0.06,
        `aspek bocah kapal khusus kompetitif laut luar menambahkan menimpa meninggalkan menjadi motor negeri
        pasukan pelatih pengadilan ternama tiba up yang`,
      ],
      [
        -0.06,
        `atau badan berasal diet dolar dollar fans film informasi jatuh jika keluarga kepolisian klub liga
        main produsen sementara timnas waktu`,
      ],
      [
        -0.09,
        `api atas berlangsung cuma dunia forum internal kebijakan kereta lalu langsung menghantam meningkat
        muda pasar pemain perang perbatasan sebagian sirkuit turnamen`,
      ],
      [-0.12, `agen federasi ketegangan liburan pertama publik rilis rudal wilayah`],
      [-0.15, `konflik orang serangan`],
      [-0.18, `ala dan`],
      [-0.21, `disukai drama`],
      [-0.24, `militer`],
      [-0.27, `antara pesawat`],
    ],
    afterCountry: [
      [0.45, `gelar`],
      [0.39, `nekat`],
      [0.3, `harus juga`],
      [0.24, `pun`],
      [0.21, `sejak`],
      [0.18, `hari ke langkah penyelidikan tentang turnamen`],
      [0.15, `demo federasi menunjukkan`],
      [0.12, `adalah akan asuhan perang salah untuk vs wanti`],
      [
        0.09,
        `berhasil bertemu berusaha bukan dikutip hal imbas kami kini lolos makin memiliki menargetkan
        mengalami mengatakan menjadi pembatalan peringatan perlu pernah pernyataan pertahanan sebetulnya
        sedang sekitar terjadi terlibat tetap the`,
      ],
      [
        0.06,
        `dipimpin firma kaya ketua lama mana marak masing melakukan melalui memastikan membentuk mengejutkan
        menjalin nilainya penerbangan pesawat pria sangat sekaligus suku tapi ternyata`,
      ],
      [
        -0.06,
        `bangun bergabung berupa dalam direktur dua fokus ikut indonesia informasi kejuaraan lagi memasuki
        mengendalikan menyerang poster rekam termasuk tuan wisatawan`,
      ],
      [
        -0.09,
        `asap bakal begini daftar dari fasilitas gara jelang kebakaran main media membantah mobil saling
        sebuah semakin serta tak tersebut undangan viral`,
      ],
      [-0.12, `bikin ingin kemenangan saat secara terbakar video`],
      [-0.15, `menguat piala serang terhadap`],
      [-0.18, `ada di`],
      [-0.21, `tidak`],
    ],
    any: [
      [4.8, `#news`],
      [3.4, `#global sebuah`],
      [3, `kecelakaan`],
      [2.4, `#finance Israel Kamis ribu`],
      [2.2, `#opini #travel para telah`],
      [2, `#economy #hukum #newsletter Iran Ketua Pasar meningkat`],
      [1.8, `India Para lalu pelaku penerbangan pesawat`],
      [
        1.6,
        `Air Direktur Mei Perang Persaingan Ribu alam antara bahan biasa hampir harus kasus kebijakan
        kelompok mengatakan pernyataan produsen sekitar tanah terlihat wilayah`,
      ],
      [
        1.4,
        `Jumat Keuangan Menteri Negeri Pemerintah Penerbangan Presiden Proses Timur Warga ancaman bantuan
        dibanding hingga kendaraan keselamatan luas menuju menyampaikan menyatakan sekolah sore terhadap to
        usaha video`,
      ],
      [
        1.2,
        `#megapolitan #regional #saham April Bank China Di Haji Industri Juga Juli Kecelakaan Kepala Lebanon
        London Nasional Potensi Rudal Surat Tahun bernama bidang data dibandingkan digelar diselenggarakan
        gedung hadir haji hotel identitas infrastruktur insiden izin jalan jauh jumlah kantor lebih lepas
        masyarakat mengikuti menolak militer pemerintah peserta proyek sekaligus sektor tarif terbuka upaya
        warga`,
      ],
      [
        1,
        `#cek-fakta #oto Baca Bahan Barat Bebas CO Cek Dari Ekonomi Eksekutif FIFA Februari Free Gabungan
        Gelar Imbas Indeks International Izin Jasa Kami Komisi Libur Melansir Nekat News Nusantara PP
        Pemimpin Pengadilan Pesawat Prabowo Rabu SIM Saudi Selesai Sepak Sistem TEMPO Tapi Turki UU Wisata
        alias arah area berbasis berlaku berlangsung biaya com daerah format habis hak hujan hukum jemaah
        kamera kawasan kekhawatiran kereta kesempatan kisaran konsumen layanan lintas lokasi maskapai
        melonjak membuka memicu mendapat menegaskan menyimpan minyak mobil nama nomor panik pemeriksaan
        pengunjung penjualan perdagangan rangkaian saksi sambil sebanyak sekelompok selama surat tantangan
        tempat tengah terjadi terkait termasuk tiket tukar turut wisata`,
      ],
      [
        0.8,
        `#bisnis #nasional Adapun Ancam Arab Australia Bandara Bursa CONTENT CONTINUE Daftarnya Danantara
        Dikutip Duit Gangguan Gelap Global Gubernur Hidup Hormuz Independen Index Jumlah Kasus Keempat
        Kejaksaan Kementerian Kendaraan Kerja Kesehatan Konsumen Kota Kualifikasi Laju Langit Listrik
        Luncurkan Masa Maskapai Mengemudi Minyak Nilainya Nomor OJK OPINI Padahal Pameran Pastikan
        Pendidikan Pengurus Perdana Pesta Produk Produksi Raya SCROLL Sama Selat Syarat TNI TO Tambah Tiket
        Tokyo Udara WITH adanya ahli aksi aktif alat anggota aspek atau bagi bahaya baku belakangan berada
        berhati berturut bocor dekade dibuka dilaksanakan diperkirakan disabilitas disapa ekspor energi
        jalur jaringan jatuh kapal kata ke kegiatan komprehensif korupsi kreativitas landas langit libur
        lima manajemen masuk melakukan melancarkan memangkas membangun mendorong mengancam menginap
        mengumpulkan menjual menyaksikan menyalip menyebut menyiapkan mereka mitra naik negara negeri non
        online otomatis pasar pekerja pembeli pencegahan penerima pengawasan penyelenggaraan perkara
        persaingan pesat petugas pidana pihaknya poin rata regulasi rudal sanksi sembarangan serangan serius
        sini strategis survei ta tahunan tak terletak terobosan tertentu terungkap terus tragis tujuh`,
      ],
      [
        0.6,
        `#lifestyle #metro AS ASN Agung Ahmedabad Akun Arief BI BPJS Bambu Banten Beberapa Begini Beijing
        Boeing Bom Budi Bulan Capai Chi Co Daerah Demo Difabel Digelar Dilansir Disitat Dolar Dorong Dosen
        ETLE Ekspor Energi Energy Finance Gaikindo Gaza Gelaran IHSG Ibadah Internasional Inti Irak Istimewa
        Jalan James Januari Jemaah Kaya Ke Keamanan Kegiatan Kejagung Keputusan Keselamatan Ketum Komite
        Kompetisi Komunikasi Korban Langkah Layanan Lewat Lifestyle Liputan Lokal Long Luar MK Makanan
        Masyarakat Media Memang Mengenal Mengusung Menuju Modus Moskow Nama No Olimpiade Organisasi PIK PSSI
        Palestina Pembangkit Pembangunan Pembatalan Pengawas Pengelola Penjualan Penyelenggaraan Perdagangan
        Pertama Perusahaan Pidana Platform Polri Positif Produsen Program Provinsi Pusat Ratna Remaja
        Respons Rincian Rupiah Sekolah Sekretaris Sekuritas Selanjutnya Serikat Siber Sipil Streaming Sudah
        Taman Tanah Teheran Tembus Tentara Tentunya Tepat Tes Thohir Times Tirai Tol Transaksi Triliun Turis
        Uang WNI Wanda Washington Yahoo Zaskia aktivis aman and angkasa apakah asal aturan bahwa begitu
        bekerja berbadan berhenti berkala berkembang berkomitmen berlokasi beroperasi bersikap bertujuan
        brand bursa bus canggih capaian chip dealer diberikan didasarkan dihuni diiringi dikumpulkan dikutip
        dilakukan dimulai dinamis dinyatakan diperiksa dirancang direksi disiplin dugaan edisi efektif
        ekspresi elektronik elite enam event futuristik gara gas gerai guna hitam industri isi jadwal jenis
        justru kaki keamanan kena kendala kepentingan ketimbang kewaspadaan kilometer komunitas konflik
        korban kota laki laporan legal legitimasi logam lomba lonjakan lucu lulusan makin malah mata melalui
        melanggar melayani melintasi memahami memastikan memasukkan mematikan memberikan membuktikan
        memetakan memilih memproduksi menargetkan mencakup mendeteksi menekankan menempatkan menerapkan
        mengakibatkan mengalir mengambil mengatur mengelola mengemudi mengguncang mengklaim menguntungkan
        menilai menyuarakan merah meringankan nggak operasional operasionalnya otoritas pagi pasal pebalap
        pecinta pejabat peluncuran pemandangan pembayaran pembicaraan pemilik pendidikan pengurus penumpang
        penyandang penyebaran perekonomian peringatan pertumbuhan presiden prima prinsip program proses
        protes rem respons ritel ruang rumahnya salah saling sasaran sebetulnya seiring sejak sekali
        sekitarnya selatan seluas semesta sepi sesuai setidaknya signifikan standar support tanggapan target
        tegas tegasnya tembus tentang tercapai terdampak terganggu terkini tersisa tiba tilang tol tonggak
        tulis turis umumnya untuk viral weekend wisatawan yen yuan`,
      ],
      [
        0.4,
        `Adat Ahli Akhirnya Anagata Angkasa Astra Berbasis Berbeda Bergizi Budaya Cetak Depan Desember Diduga
        Direktorat Dony Dreamliner EV Edukasi Erick Festival Filipina Gambas General Genjot Gunung HUT Hak
        Hampir Hanya Harus Hasto Hotel Idul Insiden Istana Jaecoo Jaminan Jeddah Jenderal Juru KPK Kantor
        Kapan Kata Kawasan Kenaikan Khusus Komdigi Komunitas Korupsi Lengkap Liburan Lintas Lumpur MA
        Mahkamah Manager Menko Menyusul Merek Metro Naik Nusa Operating Otoritas PDIP Pajak Pak Panas
        Pasifik Pemberantasan Pengumuman Permintaan Polisi Polresta Posisi Post Puluhan Puncak Pura RI RUU
        Regulasi Saksi Saudia Sebelumnya Seleksi Senior Senjata Seorang Singapura Staf Sungai Suzuki
        Tiongkok Truk Turun UMKM Undang Universitas University administrasi armada arus aset asuhan atap
        awak bahasa bahkan bandara bayar beberapa berdiri beredar bergabung berikutnya berinisial
        beristirahat berita berlakunya berlomba bersenjata bertambah bitcoin bulan bulu by calon city dasar
        diadakan diambil dianggap diarahkan diikuti diimbau dilaporkan diprediksi dipublikasikan dirasakan
        disebutkan disorot ditangkap ditonton elektrifikasi eskalasi fair fenomena gambar gembira gerbang
        identifikasi ilmuwan indeks insan intervensi investor jabatannya jawab jelas kabar kalinya kebutuhan
        kejutan kembang kemeja keseluruhan ketersediaan kira komersial komitmennya lahan liburan luar lunak
        lupa mahasiswa masih meja melengkapi melibatkan melindungi meluncurkan memantau membawanya membayar
        memperlihatkan memprotes memutuskan menangkap mendaftar mendengar menewaskan mengapresiasi
        mengekspor mengeluarkan menghambat mengungguli menyebabkan meriah minggu minim minimnya misi
        motornya multi nenek of operator pabrik pekerjaan pelatihan pelecehan pemimpin pencapaian pendek
        penemuan pengeluaran pengendara pengiriman penyelenggara penyidikan peredaran perguruan permohonan
        petualangan pimpinan platform polemik positif prajurit pukul pukulan raksasa rakyat ratusan raya
        regulator riset rupiah sa samping sederhana segalanya segmen semakin sendiri sewa sinyal sisa sopir
        stabilitas subsidi tahap tarik televisi tema terbakar terdaftar tergabung terkendali terpasang
        tersangka terukur terutama tindak transaksi transparansi truk tuan udara universitas waktu website`,
      ],
      [
        -0.4,
        `AFF Ajang Alhasil Alih Aragon Arsenal Awal BIRD Baby Barcelona Berdasarkan Bersih Bird Business
        Caranya Coin Costa Coupe De Desainer Director Disiarkan Dominasi Doni ETH Efek FA Fast Film Foto
        Grup Hilal Hoaks Inggris Jangan Kali Kamu Kapten Kasih Kehadirannya Kejuaraan Kemudian Kenapa
        Ketegangan Ketiga Kisah Klub Kong Kumpulan Lama Lamine Lawan Link Manis Marc Melalui Merah Mewah
        Mineral Mitsubishi Mobil Mulia Murah Ngunduh PBSI Pangkalan Pendiri Penjelasan Penting Persib Pilih
        Plus Potret Premier Rencana Resep SMA Sebenarnya Sehat Sejauh Sekadar Setidaknya Showbiz Siapa
        Sukses Tepatnya Tinggal Ultra Umur Untuk Update WIB Web Xpeng Yamal You Zodiak aktivitas andalannya
        animasi artinya asmara assist baik be berfungsi berkelanjutan berkolaborasi bersifat bertugas
        bintang buruk cedera dahsyat dalam dapur diajak diamankan dikaitkan dilema diluncurkan dinanti
        dipastikan disetujui disukai ditahan episode era faktor for ikuti ilmiah istilah istimewa istirahat
        it janji jika kabarnya kabin kala kandang kasih kecocokan keikutsertaan kekayaan kemungkinan kiri
        komentar kompleks legenda lintasan lulus makan matang melanjutkan membanggakan memengaruhi memerah
        menandakan menantang menentukan menggambarkan menghargai menghormati mengonfirmasi mengungkapkan
        menjawab menunjukkan menyenangkan minat mineral mulai natural nikah nyeri oleh pas pasukan pembalap
        pemeringkatan pendaftaran penelusuran pengamanan pengguna pensiun perayaan percaya pergerakan
        periode perkembangan pertemuan predikat puas putra raihan rentang rider rumah saluran sama seater
        sebaiknya segala segi sekarang selera semester semua seperti seragam silam status studio stylish
        super suporter tambang tampaknya tanda tangan tangguh tayang teman terancam terbarunya terbilang
        tercermin terjangkau terkejut tinggi tips triliun ujarnya umum unggul utama varian via voli`,
      ],
      [
        -0.6,
        `#citizen ADA AION Antonio Apa Aplikasi Apple Atas Awards Bambang Bandung Bareng Batu Bawa Berapa
        Bicara Bisnis Capaian Catat Champions Chelsea Cinta Coba Convention Cristiano Cukup Dhani Dia
        Disebutkan Eko Euro Fenomena Florence Game Gaya Hilang Huawei Inilah Instagram Intelektual Intip
        Investasi Jawabannya Jenis Jersey Ju Juventus Kabar Kalau Kanada Keduanya Kemenangan Kripto LED La
        Laga Laut Lombok Love Malam Mantu Manusia Marquez Mereka Migas MotoGP Motor Muhammad Muharram Nah
        Nations Nm Okezone Oscar PBB Pakai Pasalnya Pemegang Pemenang Penelitian Pentingnya Penyanyi Percaya
        Perlu Pesan Prestasi RS Rekrutmen Risiko Ronaldo SCTV Salah Sales Seiring Sepanjang Serie Smart Soal
        Sp Spanyol Spesial Spesialis Studio Tak Tayang Tengah Terakhir Terbaik Tiap Tren Ukraina Umumkan
        Unggahan Wanita acara ada adopsi agen aktris anjlok antar antaranya antusias artikel bagus bahagia
        banget basket berani berat berlibur berpartisipasi berpengaruh bersaing bersiap berubah cerita ciri
        coba cuma daripada dengan deretan dibawa dibilang diet dihadiri dimiliki dinding dipakai dipamerkan
        disaksikan ditemui ditolak drama duel efek emosional finansial fiskal fluktuasi gelar gelaran genre
        gerak gila hangat hiburan identik ini jelasnya jersey kebanyakan kebiasaan kedatangan kedua keduanya
        kekuatan kelas kelima keluarganya kenaikan kenal kenyamanan keseimbangan kesembilan keterangan
        khususnya kini km koin komoditas konsep konsumsi kontak konten kotak kulit kunci lakukan langkah
        lanjutan lawan lengkap lengkapnya lingkungan liter mahal main mampu manusia markas matahari mau
        maupun mediasi memakai menambahkan menawarkan mendaftarkan menembak menemukan menetapkan mengalahkan
        mengenai mengetahui mengindikasikan meninggal menuai menyarankan merasakan miliar misterius mm
        musisi nanti netizen ngunduh nuklir nutrisi nyaman nyaris operasi panggung pasti pelanggaran
        pembelajaran penelitian pengajuan penggemar penghargaan pengisian pengujian penuh penyelesaian
        perbincangan perdebatan pergi pernikahan persahabatan perseroan pertamanya pertambangan pertarungan
        perusahaan pindah plastik pribadi prospek public publik putri referensi resepsi resmi ringan sangat
        satu sebelum sedikit segar sendirian sepakat serat serial setahun setiap siap skuad suaminya suka
        tahan talkshow tambahnya tampilan tekanan teknologi telak telepon tenaga terakhir terbukti tercatat
        terendah terinspirasi termurah tersendiri tidur tipe tipis torsi transfer tua tulang tunai tuntas
        turnamen virus volume wakil warna zaman`,
      ],
      [
        -0.8,
        `Ampat Artificial Bahkan Berikut Brasil Buku CSI Cuma Denada Denza Diet Dirinya Drama Fitur Gejala
        Hadir Ingin Intelligence Jawa Kualitas Langsung Lenovo Live Liverpool Mantan Masuk Matahari Mau
        Minggu Model Musim Paris Peringkat Pro Pupuk Raja Red Rossi Rumah SUV Saat Sebab Sedunia Senayan
        Sinopsis Sport Tampil Tiggo Tips Toyota Valentino Victor Yang adaptif ajang akhir aku ala andalan
        babak balik baterai berbentuk berkendara bersama bersih bertahan bertanding berupa bikin cocok darah
        didaftarkan dijual diketahui diri disampaikan disebut diunggah dividen dr efisiensi empat fisik game
        gejala gol hasil hidup incaran internal jadi jam juta kanan karier keluar kesan ketika keuangan
        komitmen kripto kualitas laba lagu layar manis mantan mantu me melemah membagikan membantu membeli
        memulai menampilkan menarik mencerminkan menciptakan mendapatkan mendominasi mengembangkan
        menghadirkan menikah menjelaskan menurunkan model mudah nuansa olahraga otak pandangan pasaran
        pendapatan penurunan penyakit pola punya resminya rutinitas sehat sejumlah selalu sementara semuanya
        sepanjang sih spesial spesialis studi tambah terdapat ternyata tertinggi titik usai vs zat`,
      ],
      [
        -1,
        `#health Agustus Antarklub Bagaimana Belum Bintang Ciri Dan Desain Dokter Dunia Eropa Ethereum FC
        Garuda Group Harganya Ia Itu Jelang Jepang Juara Laba Madrid Manchester Meski Momen PT Pemain
        Penyebab Perwira Putra RUPS Real Reza Selasa Situasi Southeast Tebar Terbatas Tim Vidio Voli akibat
        alami bakal balapan barunya bensin berjalan buku dewasa dia dibanderol dibekali dokter dulu hubungan
        ia julukan kalah kamu karena kehidupan kelahiran kembali keputusan kisah kompetisi laga lagi
        meluncur memamerkan membawa membuat membukukan menang mencuri menggelar menyentuh merasa mesin
        muncul nilai panjang pembagian pengalaman penyanyi pilihan pintu sang sebesar segera sehari senior
        sering tahu tahun tampak tapi terbatas terpantau tiga tinggal tubuh tumbuh unik wanita yaitu yakni`,
      ],
      [
        -1.2,
        `#techno Ahmad Emas HP Hari JAKARTA Jadi Juni League Michael Moto Pada Pencapaian President Selatan
        Series Spesifikasi Terbaru Vice belum bertenaga cara dapat desain elegan fokus kalau kesehatan
        kinerja klub laman masalah memiliki modern muda namun penampilan pertandingan premium sepekan seri
        seseorang sosok tren undangan versi yang`,
      ],
      [
        -1.4,
        `Ada Alyssa Bakal City Daguise Ghazali Harga Jakarta Lebih Menurut Namun Persero Rilis Sebagai Simak
        Timnas United World datang ditawarkan eksklusif emas film fitur hanya juara kali kuat lama langsung
        mungkin panas pun rekor sebagai sempat tetap timnas`,
      ],
      [
        -1.6,
        `#on-off #otomotif Bitcoin GP Menariknya Tidak adalah bagaimana bukan geopolitik kemenangan lini
        memang sana`,
      ],
      [-1.8, `#tekno Hasil Italia Piala akan gaya ingin ketegangan motor sekadar sudah terbaik terbaru`],
      [-2, `Al Rp Tbk itu`],
      [-2.2, `Liga baru juga pemain`],
      [-2.4, `#celebrity #showbiz di pertama tim`],
      [-2.6, `bisa meraih setelah tampil`],
      [-2.8, `Indonesia`],
      [-3, `#sport tanggal`],
      [-3.2, `harga musim`],
      [-3.6, `#sports`],
      [-4, `#hot`],
      [-5, `#bola`],
    ],
    ID: [
      [3, `#saham`],
      [2.8, `#news`],
      [2.6, `#newsletter`],
      [2.2, `Direktur`],
      [2, `#nasional Ketua RI masyarakat`],
      [1.8, `#economy #finance #regional Asia Naik pelaku tengah tukar`],
      [1.6, `Juli Nasional alam alias area kata sektor`],
      [
        1.4,
        `#megapolitan Ada Begini Gabungan Industri Kementerian Surat data harus level membuka menilai mulai
        nama perdagangan peserta posisi saya sekolah soal`,
      ],
      [
        1.2,
        `#cek-fakta #hukum #opini Cek Izin Kepala Kota Menteri Nomor PT Park Pemerintah Rabu Singapura Tembus
        Timur ada atau bekerja belakangan berpotensi bulan dilakukan kegiatan libur mendorong menegaskan
        mengatakan pagi pemerintah program tuan`,
      ],
      [
        1,
        `#bisnis #travel Adapun Anda April Dolar Energi Festival JAKARTA Jasa Korea Libur Nusantara PP
        Pameran Para Pertamina Prabowo Program Rupiah TNI Ya berhasil berlangsung budaya bukti dapat dari
        demikian dibuka diperkirakan identitas industri ini kami kesempatan makin melakukan menyampaikan
        menyiapkan modal pencapaian pengunjung rata sekaligus semakin serta tiket ujar wilayah`,
      ],
      [
        0.8,
        `#metro Agung Akun BBM BI Bahrain Bank Bisa Budi Daftarnya Danantara Dari Depok Dibuka Duit ETLE FIFA
        Gaikindo Gubernur Head IHSG Indeks Independen Index Kawasan Keamanan Kesehatan Keuangan Khusus
        Komisi Kualifikasi Laju Level Liburan Malaysia Mengemudi Mengusung Negeri Nusa OJK PIK PSSI Pagi Pak
        Pasar Pastikan Pendidikan Pengawas Pengurus Penyandang Polri Potensi Resmi SIM Sekolah Sekretaris
        Selanjutnya Sepak Show Sistem Tahun Tenggara Terbesar Terutama Thohir Uang Umum Upaya Utama Wakil
        Wisata adanya ajang bahan berada beredar bernama berturut buat difokuskan digelar dinamika dirasakan
        diselenggarakan diungkapkan eskalasi guna izin jadi jalur jauh jumlah kabar kalinya kebijakan kerja
        keterangan komunitas korupsi kota kuliner lapangan liburan lintas lulusan membangun memiliki menguat
        merah mereda nasional negeri nomor online pecinta pekerjaan pelatih peluang penerima perkara
        persaingan persen pidana positif ribu rumah rupiah sebanyak sekitarnya seru sesuai strategis sudah
        sukses surat tahunan terhadap tol usai utama ya`,
      ],
      [
        0.6,
        `#money AS ASN Alam Andi Arief Asian Astra BPJS Banten Bidang Bikin Bin Bom Bus Cari China DPR
        Daihatsu Dampak Depan Disabilitas Dua Erick GIIAS Gigi HUT Hampir Harus Hunian Idul International
        Irak Jadwal Jenderal Jual KOMPAS Kalimantan Kantor Kata Ke Kegiatan Kejagung Kejaksaan Kena Kerja
        Keselamatan Ketegangan Ketum Komite Lima Lokal Long MA MK Mana Manager Masa Masyarakat Media Memang
        Menguat Menyusul Mulai Nama Negara Nilai No Otoritas Pelaku Pembangkit Pengamat Pengumuman
        Perdagangan Permata Pidana Presiden Produk Punya Rekomendasi Respons Saksi Sama Saya Seleksi Siber
        Syarat Taman Tapi Tenaga Terus Tetap Tol Transaksi Truk Turun UMKM US Unit Unjuk WNI adalah ahli
        akhir aksi alat angin arus aspek asuhan atlet bahaya barel bayar berbagai berhati berkala
        berkomitmen berlaku bertambah biasa bidang bikin bola boleh brand buka calon capaian daerah dan
        dealer dia dibanding diberikan diisi dimulai diprediksi disapa dua efektif ekspresi event festival
        gembira habis hitam hukum indah institusi investor jawab kawasan kemarin kereta keselamatan kesiapan
        kesuksesan ketat kimia kira kreativitas logistik lokasi lomba mahasiswa manajemen masa memberi
        mempengaruhi mencatat mendeteksi menekankan menerapkan menerima mengalokasikan mengapresiasi
        mengikuti menurut menyatakan meringankan meskipun minyak namanya narasi nggak non otomatis para
        pasal pe pekerja pemandangan pembangunan pembelian pencegahan pendek pendidikan pengawasan pengurus
        peningkatan penjualan penyandang penyebaran penyelenggaraan penyidikan peredaran persoalan pesan
        pesat poin potensi pukul punya rekaman ruang rumput saja saksi sarat sasaran sekali selesai
        sembarangan sisa support tadi tarif tegas tembus terbuka tertentu terukur tilang transaksi truk
        turut weekend`,
      ],
      [
        0.4,
        `Adat Anagata Analis Ancaman Anggota Apakah Aparatur Artinya Bahan Baik Bayar Berbasis Bergizi Budaya
        Bukan Bulan Chief Cup Daerah Dampaknya Daya Debut Desa Di Dini Disiapkan Dony Edukasi Fed General
        Hak Hasto Honda Humas Itu Jaminan Judol KPK Kapan Kasus Kembali Kemenkes Komdigi Komunikasi
        Komunitas Koordinasi Koreksi Korupsi Lifestyle Listrik Mahasiswa Mahkamah Makanan Manajemen Masih
        Men Menuju Menurutnya Merek Meskipun Modal Nanti ODOL Olimpiade Operating PDIP Pariwisata
        Pemberantasan Penampakan Penetapan Pengadilan Polresta Proses Pura RUPST RUU Ramah Raya Remaja Ribu
        Rincian Sabtu Sam Sampai Sebab Sentimen Setiap Shanghai Staf Strategi Temuan Triliun Universitas
        Viral Yakin administrasi ak angka aroma bantuan batas bela beli beragam berakhir berfoto bergengsi
        berhak berinisial berlakunya berlomba biaya by dekade didapatkan didominasi dihubungi diikuti
        dilaksanakan dilarang dinilai dinyatakan dirilis diterima ditutup diulas dokumen elektrifikasi finis
        futuristik gerbang global hukuman indeks insan intervensi itu jabatan jagoan jendela juga kamar ke
        keamanan kena kenapa keterampilan ketidakpastian ketiga komitmennya kompetensi konsolidasi kredit
        laki latar layanan legitimasi lokal maraknya masih masing mati melayani melihat memasukkan
        membentang meminta memperkirakan mempersiapkan men mencermati mendaftar menembus mengakses
        menggandeng mengkritik meningkat menjadikan menuturkan menyambangi menyebut mewaspadai militer minim
        minimal minimnya multi pabrik pekan pelanggan peluncuran pembayaran pembukaan pengeluaran pengendara
        pengusaha penjara penyesuaian perlu petualangan polemik preferensi prinsip putih putusan regulasi
        rentan riset samping se sebetulnya segmen selaku serang sini sinyal sisi subsidi survei tahap tanah
        target ter terdampak terkait terpasang tindak total tutup umumnya wajar website`,
      ],
      [
        -0.4,
        `Alhamdulillah Anak Atas BIRD Berapa Berat Berita Berkat Bicara Bird Catat City Convention Cukup
        Dagang Dengan Dia Disebutkan Efek Eko Harganya Inilah Jemaah Jenis Juga Kekayaan Kemenag LED Logam
        Lombok Majelis Manis Manusia Maret Mitsubishi Mulia PBB Pada Palestina Penjelasan Persib Plus
        Prestasi Profil Raup Rusak SCTV Sebagian Sebenarnya Serikat Showbiz Situasi Southeast Spesialis St
        Tengah Terapkan Tinggal Tinggi Toyota Tren Turunkan Umumkan Unggahan Wanita aktris aku andalan
        anjlok antusias asing asli asmara awak bagaimana baru basket bawah bepergian beralih berpengaruh
        bersemangat berusaha beserta bicara cadangan cerita ciri cukup dahsyat damai delapan diajak
        diamankan dibilang didaftarkan didukung digitalisasi dikabarkan diluncurkan dipakai ditemui diunggah
        fiskal fokus hanya hidup hilangnya identik incaran insiden intelligence jajaran kapal kapitalisasi
        karier kayu kebiasaan kehilangan kekuatan kekurangan kemanusiaan kenal kendaraan kerusakan kesan
        keseimbangan khawatir kilometer kisah klub kontak kulit lawan layar lepas lingkungan listrik liter
        me medan media memaksa membanggakan membawanya membuatnya mempromosikan menangkap menantang mengacu
        mengejutkan mengubah mengurangi mengutip menimbulkan menjaga menuduh menunjukkan menyelesaikan
        menyentuh migas mobil musisi ngunduh nilainya nya nyeri pengajuan penonton pensiun penyakit penyanyi
        perdana perdebatan perencanaan perkembangan pertambangan pertandingan pihak pilar produksi prospek
        resepsi road seater sebelum segera sela sementara semester sendirian sering sesi single situs skala
        solidaritas sosok spesifikasi stabil talkshow tampilan tempur tenaga terbukti terkonfirmasi tetap
        tipe torsi triliun tuntas ujarnya ukuran unik usianya varian`,
      ],
      [
        -0.6,
        `Advertisement Ahmad Ampat Aplikasi Artificial BMW BWF Bakal Bandung Batu Beberapa Beri Bintang
        Capaian Channel Cuma Denza Desain Dirinya Emas Federasi Foto Group Haji Hilang India Intelligence
        Israel Jadi Jatuh Jelang KM Ketika Kloter Kualitas Lansia Laporan Lebih Liputan Makin Maluku Mantu
        Mengutip Michael Migas Minggu Minyak Muhammad Muharram Namanya Pangkalan Penipuan Perwira Pro Pupuk
        Putra Rekrutmen Republik Reuters SUV Sebelum Sebuah Segera Seiring Sejak Sempat Senayan Sepanjang
        Seperti Serang Series Sp Suci Tak Tanah Tiggo Top United Usai Victor Vidio Voli World acara adaptif
        akhirnya alami antar antara atap bagian baik baterai bekas bensin berat berbentuk berkendara bersih
        bertahan darah daripada dibagikan dibanderol dibekali digambarkan dijalankan dijual dilansir ditunda
        diumumkan dokter dukungan eksklusif elegan era finansial gelar generasi gerak gila gugatan haji
        hiburan hotel jam justru juta kanan kebanyakan kedua kekayaan kelahiran kelas kemampuan kemungkinan
        kenyamanan kesadaran kesehatan ketika keuntungan kinerja kotak lahir langkah mahal makan mampu
        maupun meluncur membukukan memudahkan memulai mencari mencerminkan menemukan menetapkan mengadopsi
        mengalami mengambil mengangkat mengendarai mengganggu menghadirkan menikah menimpa menjawab
        menyebabkan menyediakan menyeluruh menyerang merasakan mewah misterius model modern mudah musim
        namun pajak pandangan pasaran pasti pemain pembelajaran pendamping pendapatan penuh pers perseroan
        pindah pintu poster puas pulang rekor ringan rombongan rutinitas sebagian sejak sekadar sekitar
        selalu selama senior sepanjang sepeda seperti serangan setiap siap sih spesialis suami suaminya suku
        tambahnya tampil tangguh telah tempatnya terbaru terbarunya terbesar terdaftar terdapat terjadi
        termurah ternyata tersendiri terus tetapi tidak timnas tinggal tua tulang tunai umat versi virus
        warga`,
      ],
      [
        -0.8,
        `#bola #techno AI Air Besar Bitcoin Buku CEO CNBC CSI Ciri Dokter FC Fitur Gejala HP Hadir Hari Ikut
        Intip Jawa Jeddah Kripto Link Melansir Menariknya Namun Pencapaian Penyebab Persero President Pulang
        Puncak RUPS Raja Sebagai Selama Spesifikasi Terbaru Tidak Turis Vice anaknya asal balik barunya
        bertenaga berupa bintang dengan digital dividen dr dulu game hari kalender kali klasemen kuat laba
        laman lebar lini mantu manusia mediasi mengusung meninggal merusak misteri muda pasangan pembagian
        pengalaman penting perhatian perusahaan polisi populer premium resminya satu sebesar sehat tahun
        tampak teknologi tidur titik tubuh turis untuk wanita`,
      ],
      [
        -1,
        `#on-off #otomotif #tekno Arab Bahkan Daguise Jumat Laba Menurut Meski Reza Rilis Simak Tbk Tebar
        bahwa berjalan cara cedera dilaporkan ditawarkan efisiensi film gaya gejala ketegangan kondisi
        konsumsi kripto lama melainkan memamerkan memang mengumumkan milik mungkin publik pun salah sang
        sepekan seseorang tampaknya tanggal tiba undangan`,
      ],
      [
        -1.2,
        `#global #sport Alyssa Ghazali Salah Selain dikutip disampaikan fitur ia membagikan pasar pertama
        puncak seorang tanpa tersebut tumbuh`,
      ],
      [-1.4, `#lifestyle Liga Mobil awal bahkan datang dunia kembali keuangan membuat orang pernikahan sana`],
      [-1.6, `Al Hasil Rp Selasa dalam dekat gangguan harga lebih meraih motor setelah`],
      [-1.8, `#showbiz karena sistem`],
      [-2, `besar`],
      [-2.2, `#celebrity #crypto`],
      [-3.6, `#hot`],
    ],
    home: [
      [3.6, `Direktur`],
      [3.4, `#saham`],
      [2.6, `#cek-fakta RI`],
      [2.4, `#economy`],
      [2.2, `level`],
      [2, `#finance #newsletter JAKARTA`],
      [
        1.8,
        `#nasional Industri Kejagung Kementerian Menteri PT masih menurut perdagangan persen program tidak
        tukar`,
      ],
      [1.6, `#bisnis #hukum Agung Gabungan Kejaksaan ada kasus korupsi lain negeri perkara`],
      [
        1.4,
        `Asia Beberapa Bisa Cek Ketua Komisi Pertamina Prabowo Rekomendasi atau belakangan dan data harus
        menyiapkan pemerintah perlu pidana strategis`,
      ],
      [
        1.2,
        `Badan Budi Energi Hakim Harus Ini Izin Jenderal Jika KPK Keuangan Korupsi MA Mahkamah Makanan
        Masyarakat Naik Negara Nusantara Pemerintah Pengawas Pidana Saham Sekretaris Seru Tapi Utama Wisata
        beredar berhasil daftar hakim hal industri ini kalangan melihat mengatakan menilai menyebut pelaku
        peluang peningkatan posisi positif rata sektor terkait utama wisata`,
      ],
      [
        1,
        `#money #opini #travel Adapun BI Baca Bank Bikin DPR Daftarnya Danantara Dini Dolar Hasto IHSG
        Indonesia Jasa Juga Juli KOMPAS Karena Kerja Khusus Komunikasi Laju Lokal Makassar Masih Nomor
        Pendidikan Potensi Program Rupiah SIM Sampai Santoso Sepak Siapkan Singapura Sulawesi Surat Tahun
        Tembus Turun Uang antaranya apa banyak demikian dibanding diklaim foto identitas jabatan kantor lagi
        mana men mendorong menembus menguat minyak modal nasional nomor pejabat pencapaian penjualan per
        punya regulasi sambil satunya suatu tapi tarif tengah tertentu tindak umum`,
      ],
      [
        0.8,
        `ASN Ahli Angka Angkatan April Aturan Bukan CPO Dampak Duit Dunia Edukasi Event FIFA Gaikindo HUT
        Hampir Indeks Independen Index International Iran Jakarta Kalimantan Kata Kawasan Kena Kesehatan
        Ketenagakerjaan Komdigi Komite Kualifikasi Level Long Mengemudi Mohamad Muda Negeri Nilai PDIP PSSI
        Pastikan Pengadilan Perdagangan Presiden Punya RUPST RUU Sedangkan Selanjutnya Sementara Sistem
        Subianto Syarat Tengah Terkait Terutama Tipikor Transaksi US Unit Universitas adalah alam alias
        angka antara aspek asuhan bahan bahaya beli berada berkomitmen berpotensi bola brand buat com diatur
        dibuka digunakan dijadikan diperkirakan dugaan efektif eskalasi hayati hukuman insan institusi
        intervensi investor kaki kan kebijakan kena kerja kini koordinasi logistik manajemen masing
        masyarakat melakukan membuka mengalokasikan menuturkan menyampaikan meringankan mitra nggak pabrik
        pekerja pekerjaan pelatih pembayaran pembelian pendidikan penerima permintaan persaingan peserta
        putusan rencana saja sasaran sebetulnya segmen selanjutnya spot suap subsidi support tembus terbuka
        terdakwa tiga transaksi untuk`,
      ],
      [
        0.6,
        `#bola AS Advokat Akun Anagata Ancaman Animal Arief BBM BPJS Bahan Bahrain Bakal Bali Banten Begini
        Beredar Bila Bin Chief Community Cup Daftar Daihatsu Dalam Defence Diklaim Diperiksa Direksi
        Disiapkan Djoko Dony ETLE EV Erick Fed Forum GIIAS Gelar HIV Harap Head Hoaks Hybrid Ia Irak Jadi
        Jadwal Jokowi Jual Jumlah Kader Kapan Ke Keadilan Kemenkes Kemnaker Keselamatan Ketegangan Konsumen
        Koperasi Kuningan Lifestyle Listrik Mabes Mana Marga Maruarar Memang Menguat Mengusung Menurutnya
        Nuklir OJK Operating PKP Pagi Parade Pejabat Pekerja Pemberantasan Pengamat Pengelola Pengembangan
        Pengurus Penjara Penjualan Perlindungan Permukiman Persaingan Perubahan Polri Positif Produk Pura
        Respons Ricar Rincian Saja Saksi Satuan Seleksi Seluruh Sendiri Sholat Sidang Staf Suap Subsidi
        TEMPO TNI Tenaga Terbesar Terdakwa Termasuk Tetap Thailand Thohir Tindak Triliun Upah Usaha WNI Ya
        Yusuf Zarof adanya ak aksi aktivis ancaman aset bahwa bakal bantuan barel batas bebas beragam
        bergengsi berhak berikut beristirahat bertambah biru bukan canggih capaian diangkat diawali
        dibandingkan difokuskan diikuti diisi dilakukan dimanfaatkan dinamika dinyatakan dipanggil diperiksa
        diperlukan diprediksi disebarkan diskon ditutup dokumen ekspresi elektrifikasi fase gembira guna
        hampir hoaks implementasi indah indeks jaksa jaringan kalah kalau kepemimpinan kepentingan
        kesempatan kesiapan ketat keterampilan kimia kita kompetensi komunitas konsumen konten lihat lokal
        makanan masa melanjutkan memastikan membangun memiliki memimpin mempengaruhi memperkirakan mempunyai
        mencapai mencatatkan mendapat mendeteksi mengandalkan mengenai menggandeng menyimpan menyoroti
        menyumbang merah mereda meskipun minim minimal multi nama narasi oknum organisasi pagi pasal pe
        peluncuran pemberian pemusatan pendek penjara penyebaran penyesuaian penyidikan peran pergantian
        peringatan perintangan perlindungan persiapan persoalan pesat pihaknya platform poin proses respons
        ribu riset rupiah saksi sampah samping sebelumnya sebesar sekaligus selesai semakin sembarangan
        senang senantiasa setuju siapkan sini sinyal spiritual sudah surat syarat tahunnya tautan terlalu
        tetap tetapi tingkat tuan tulis tutur tuturnya uang ujarnya up vonis wajar wilayah ya`,
      ],
      [
        0.4,
        `#health Adha Agraria Alat Alternatif Analis Analisis Anda Ara Artinya Bahwa Belanja Berbasis Boleh
        Bom Buatan Bundar Bus CO COO Cair Cecep Curi DKI Dan Dapat Darmawan Dasar Debut Deputi Difabel
        Direktorat Diskon Divonis Eksekutif Energy Fahri Food Gerald Gunawan Hak Hal Harli Hati Hidayat
        Hidup Indonesian Infrastruktur Itu Jaga Jaksa Jaminan Jauh Judol Kapal Kapuspenkum Keadaan Kemensos
        Konten Koreksi Kristiyanto Kumpulan Kurangi Laga Lalu Laut Lima Logistik Manajemen Marcella Meirizka
        Mengenai Menurut Modal Nama Nantinya ODOL Oskaria PP PPATK Pameran Pariwisata Pelaporan Peluncuran
        Penyandang Penyelenggaraan Perang Perhatian Periode Permintaan Pernyataan Perumahan Posisi Prediksi
        Raksasa Rapat Raya Resmi Sam Saya Sebagai Sebut Sekolah Sentimen Sera Serang Shanghai Show Sirait
        Siregar Spot Standar Susah TC Tahap Taruna Tata Teman Tentunya Terungkap Tiga Tim Timnas Udara
        Vanenburg Widjaja Widodo Wilayah Zona agresif ahli akun ambisi bawah belum benar berakhir berbeda
        bergerak berlaku berlakunya berlomba bertujuan berturut biaya bilang bukti bulan calon da daerah
        dealer destinasi detail dibayarkan didasarkan diketahui dikunjungi dimaksud diulas dolar energi
        finis jiwa kegiatan kejaksaan keluar kepada kesepakatan kesuksesan konsolidasi korporasi kota
        latihan layak legitimasi libur lima luas magang majelis malah maraknya melangkah memanggil memicu
        mempersiapkan mempertemukan mempertimbangkan memungkinkan menahan mencermati mendaftar menegaskan
        menekan mengakses mengaku mengalami mengunggah menjelang menyambangi menyebar menyinggung mewaspadai
        militer minimnya miskin nah namun oleh otomatis pekan pemerataan pengamanan penuntut penutupan
        penyaluran penyidik perairan periode pertumbuhan prioritas produknya psikologi pukul raksasa rasa
        rekening rentan resistance runner saya sekitarnya seleksi serang sisa sisi skema solusi sosial
        stimulus sumbangan tadi tahap tanda target tentunya tergantung tertuang tertulisnya tes tiket tilang
        tugasnya turut upaya weekend zona`,
      ],
      [
        -0.4,
        `#disabilitas #otomotif #tekno Aceh Air Anak Apa Apalagi Atas Australia BIRD BRI Bandara Batu Bekas
        Beri Berikut Berita Bintang Bird Bogor Capaian Caranya Catat Channel Cocok Cukup Cuma DPRD Dengar
        Desain Disebutkan Ditangkap Dokter Eko Fast Gambas Grand Gubernur Hadi Harapan Harganya Intelektual
        Jabodetabek Jawa Jember Jepang Ju KRL Kamu Kecamatan Kepolisian Kisah Langkah Lawan League Lewotobi
        Lingkungan Live Makin Manusia Mau Menyambut Migas Mineral Momen NTB Namun Nusa Organisasi PBB
        Palestina Pangkalan Park Pemprov Penambahan Perhubungan Properti Pung Putusan RS Reuters Riau Ribuan
        SUV Saksono Salah Sales Salurkan Sebelumnya Secara Seiring Sekadar Semoga Sempat Sertifikat
        Spesialis Studio Sukses Super TV Tinggal Warga Wijaya Yamaha akhirnya andalan antusias apresiasi
        bagian bahagia basket bekas bensin bentuk berbentuk berdasarkan berjalan berkolaborasi berkumpul
        bermain beroperasi bersemangat berujung bervariasi catatan cukup dampak dibilang dihadiri diharapkan
        dikabarkan dikenakan dilayangkan dilema diluncurkan dirinya disetujui ditangkap ditargetkan efisien
        ekonomi fakta finansial fokus gelar gerak gunung hari harinya hendak hewan ilmu incaran investigasi
        itu jajaran jenazah justru kain kapasitas kapitalisasi kebanggaan kedatangan kejadian kekurangan
        kelancaran kemenangan kemungkinan kerap kereta kerusakan kesadaran kesembilan khawatir kiri kisah
        kolaborasi kolom komoditas lingkungan lintasan liter maksimal medis meliputi memperingati
        mempromosikan mencegah mendesak mengacu mengakui mengangkat menikmati meninggal menyelesaikan
        menyenangkan mulai mulut naungan nyaman paling panggilan panggung pasar pembunuhan pemilik
        penampilan pencinta penelitian penelusuran pensiun penyedia penyelesaian poster potensi puluhan
        rekomendasi road roda rutinitas sangat seater sederhana sejenis semangat sengketa seragam sertifikat
        seseorang setara siap stasiun suaminya suku sulit talkshow tamu te teknis teknologi tempur tenaga
        terdaftar terdengar tersendiri tiap timnas tinggal tunggakan tuntas unik unit viral virus yaitu`,
      ],
      [
        -0.6,
        `#citizen AI Agus Aplikasi Arab Artificial BWF Bahkan Barat Baru Berkat CEO CNBC CSI Dengan Dimulai
        Dirinya Fair Fitur Group HP India Inilah Intelligence Jangan Jatim Jenis KAI Kebijakan Keduanya
        Kejuaraan Kekayaan Kereta Korban Kripto Kualitas Laporan Lebih Lombok Main Mas Mesin Meski Michael
        Minggu Mitsubishi Mobil Mungkin Nasution Nm Pada Pajak Pengendalian Penipuan Penjelasan Penting
        Penyebab Persero Perwira Polemik Polisi Polres Pupuk Putra RUPS Rekrutmen Reza STNK Saat Sebelum
        Selama Seperti Series Serikat Sosial Sp Sport Sumber Tangerang Tanjung Tarif Tentara Terbatas
        Terlibat The Tiggo United Victor Vietnam Voli World Xpeng acara adaptif alami antar baik barunya
        berkapasitas biasa bintang butir diajak didaftarkan dikenal dilaporkan dirancang diri ditahan
        ditemukan ditujukan dunia film generasi gerakan ibu jarak juta kamar kanan karier keamanan kekerasan
        kelas keluarga keluarganya kepala kesehatan keterlibatan ketika kinerja klasemen konsumsi kotak
        lahir lakukan lancar langkah langsung lini malam manusia me meluncur meluncurkan memamerkan memang
        membagikan membantah memberikan membuat memudahkan menemukan menggunakan mengumumkan mengutip
        meninggalkan menit menjalani menuju menuntaskan menyebabkan merasakan mewah migas misteri misterius
        mm modern musik nikel nilainya olahraga pasangan pasien pelanggaran pembelajaran pendaftaran
        penggemar penyakit pergi perkembangan pernikahan pertama petugas pihak pintu portofolio pria pusat
        rangkaian rekor rencananya rute salah saluran sebuah segera sehari sejak setiap si spesialis stabil
        tak tambang tampak tampaknya tangan terbaru terbarunya tergabung terkenal terkonfirmasi terlibat
        termurah tertib th tiba tim tipe torsi tren tua tubuh undangan varian via wadah zaman`,
      ],
      [
        -0.8,
        `#on-off Api Bersih Bitcoin Ciri Federasi Gampang Gejala Hadir Kalau Laba Lama Lampung Liga Link Love
        Melansir Menariknya Mengutip Mereka Nikel Paket Pencapaian Perlu President Prof Pulau Sebanyak Sejak
        Selain Situasi Solidaritas Southeast Spesifikasi Surabaya Tebar Terbaru Tidak Toyota Vice WhatsApp
        aplikasi bahkan beberapa berkendara bertenaga besar buku cadangan cek dekat dibanderol didukung
        dilansir ditingkatkan diumumkan dividen dukungan erupsi game gaya gejala inovasi internasional jalur
        karakter kesulitan kuat lebar lengkap listrik makan melainkan menambah mengambil menggagalkan
        menyediakan mudah penggunaan penumpang pilihan premium pun puncak ringan rumah seharusnya senior
        senjata setelah sistem sosok telinga versi wanita`,
      ],
      [
        -1,
        `#lifestyle #sports Agustus Al Buku IV Kabupaten Papua Rilis Rp Selasa Sumatera anak bernama bersih
        cepat dalam dengan detik diduga dijual dikutip ditawarkan efisiensi fisik gangguan ilegal kembali
        ketegangan keuangan korban kripto lainnya membeli menciptakan menetapkan resminya selalu seperti
        supaya tampil tempat`,
      ],
      [
        -1.2,
        `#celebrity #showbiz #sport #techno Gunung aktivitas berat cara kali kenyamanan khusus lalu mampu
        maupun membawa memperkuat menghadirkan meraih pembagian pengalaman sana sehat seorang tanggal telah`,
      ],
      [-1.4, `Hasil Provinsi Utara asal awal fitur harga karena kondisi mengusung menjadi pajak tanpa tumbuh`],
      [-1.6, `#hot baru datang motor penuh warga`],
      [-1.8, `#crypto hingga`],
      [-2, `lebih`],
      [-2.4, `orang`],
      [-2.8, `#regional`],
    ],
    beforePlace: [
      [0.54, `del`],
      [0.48, `provinsi rumah`],
      [0.42, `bayar`],
      [0.39, `legendaris`],
      [0.33, `di kawah kota penerbangan tol`],
      [0.3, `nasional`],
      [0.27, `bandara paling pemerintah petugas wisata`],
      [0.24, `daerah internasional populer pulau timur`],
      [0.21, `de kecamatan long`],
      [0.18, `dekat negara negeri perbatasan`],
      [0.15, `kantor mendaki mereka perjalanan pusat`],
      [0.12, `air aktivis anggota antara bagi capai kilometer km kuda mampu melalui selama sibuk`],
      [
        0.09,
        `bagian bank baru berat berhasil com dokter haji hukum intelijen kepolisian ketegangan lepas
        menghubungkan organisasi pantai partai sampai sebagai serang seri taman udara`,
      ],
      [
        0.06,
        `by cuaca dataran dinas disabilitas gempa indonesia kekalahan leluhur mencapai para pengembangan
        penting pertumbuhan proyek raya ritual sebaliknya sirkuit to`,
      ],
      [
        -0.06,
        `budaya ditutup dunia gegara gunung kementerian komitmen lain ma pengadilan pertahanan tabrakan
        terbesar ujar yang zona`,
      ],
      [-0.09, `adat asal barat cuma daftar dalam dibuka dikirim harinya jadi jadwal lewat per strategis tahun with`],
      [-0.12, `beberapa bukan bursa content itu pindah rute sampah sebab sport suku`],
      [-0.15, `benda diketahui jembatan kaki kontrakan langsung orang pakai rusak sebagian seru tari`],
      [-0.18, `bersama event gerbang kabupaten kecelakaan laki pihak tepi terdampak`],
      [-0.21, `akhir jalur melintang warga`],
      [-0.24, `jatuh keluar suami`],
      [-0.27, `arah kereta`],
      [-0.3, `desa hingga termasuk`],
      [-0.33, `dan kalender ke sumbu usia`],
      [-0.36, `mahasiswa`],
      [-0.42, `menuju sungai`],
      [-0.48, `ada mandiri`],
      [-0.51, `dari`],
      [-0.54, `masyarakat`],
      [-0.63, `erupsi jakarta`],
    ],
    afterPlace: [
      [0.45, `yang`],
      [0.39, `terbakar`],
      [0.36, `imbas`],
      [0.33, `mencatat`],
      [0.3, `barat momen provinsi`],
      [0.27, `dibatalkan ditutup ini menuju mereka`],
      [0.24, `ditangkap pindah sempat`],
      [0.21, `gerbang harapan ia kuasa lonjakan`],
      [0.18, `dikutip happy jaga pihak sikap`],
      [0.15, `bandara erupsi hal karena kedua kegiatan kota melakukan salah ujar usai`],
      [
        0.12,
        `diduga dua gangguan hektar jadi kolom masuk memanasnya mengaku pada pembatalan pun resmi sebanyak
        situasi terganggu ungkap`,
      ],
      [
        0.09,
        `batu berbagai berinisial bersangkutan bersedia dengan dievakuasi dipilih dr indah industri kapal
        kawasan kemarin memperingati mendatangi mengusut menunjuk rincian sangat sekira sektor sore tepatnya
        terkenal terungkap terus tetangga to ujarnya`,
      ],
      [
        0.06,
        `bakal beberapa berikut destinasi dijadwalkan era fair federasi keamanan khususnya klaim lama lewat
        melewati menangkap menggandeng mengumpulkan menyampaikan momentum operasi orang pengemudi penggemar
        pulau pusat ribuan sapa secara serang serangkaian siaga telah video`,
      ],
      [
        -0.06,
        `apresiasi bagi bagian belum berdampak city dilaporkan empat festival global indeks kalender kami
        kepala makanan perdebatan saat saya sekolah sering siap terkait tradisi unjuk vs`,
      ],
      [
        -0.09,
        `aksi banyak bulan dia hanya keduanya laki lulus membutuhkan menghasilkan menimbulkan menyebabkan
        merupakan rem rusak sebaliknya semuanya tersebut terutama tiga zona`,
      ],
      [
        -0.12,
        `ada asing ciri dari diblokir evakuasi garis gunung haji jembatan ke kini mas massa mengambil menjadi
        namun pengendalian pukul raya terdapat turis ucapnya utara`,
      ],
      [
        -0.15,
        `berpotensi depan duka hujan ikon kata km langsung mencari menghadirkan penyelidikan suka ternyata
        tewas utama`,
      ],
      [-0.18, `indonesia kampung pembeda tuh`],
      [-0.21, `akan bersama juga kecamatan menerima`],
      [-0.24, `berapi jalan konon`],
      [-0.27, `di hingga`],
      [-0.3, `tengah`],
      [-0.33, `dan untuk`],
      [-0.36, `kabupaten menggelar`],
      [-0.42, `diamankan`],
      [-0.48, `pekan`],
      [-0.51, `selatan`],
      [-0.54, `panjang`],
      [-0.72, `timur`],
    ],
    part: [
      [4.4, `#regional`],
      [3.4, `#travel`],
      [3.2, `bernama`],
      [2.6, `Provinsi di`],
      [2.2, `sebuah`],
      [2, `Gunung hingga pada rumah warga`],
      [1.8, `Gubernur Para area korban menuju wisatawan`],
      [1.6, `Barat China Sebuah Seorang Utara kondisi lainnya pria senjata seorang udara video`],
      [
        1.4,
        `#news Juni Kabupaten Kota Nusa Pusat Saat Sebanyak Tentara aktivitas dekat diduga itu khusus laporan
        lokasi pilot sebanyak tanpa tempat termasuk to wilayah`,
      ],
      [
        1.2,
        `#disabilitas IV Kepala Mereka Rabu Sumatera anak bagian biasa enam ilegal jalur kejadian layanan
        listrik masyarakat membuka pengunjung potensi sekitar sekolah serta tewas`,
      ],
      [
        1,
        `#lifestyle #megapolitan #nasional #techno Alasannya Korban Malaysia Nasional Polisi Senjata Timur
        Turki Udara Wakil Wisatawan berat berlangsung cek digelar disabilitas ditemukan dua ke kebakaran
        kereta lalu lepas liburan luka mengambil menggagalkan menyediakan pemilik penggunaan penyelenggaraan
        proyek pusat sampai suhu sukses terdengar terkenal tersebut tol`,
      ],
      [
        0.8,
        `#sports Agus Bandara Banget Daerah Distrik Festival Gibran Inggris KAI Kecelakaan Kendaraan Lewat
        Lewotobi Libur Lumpur Makam Mas Menarik Militer My Namun Nikel November Paket Papua Park Pasifik
        Pekan Pengendalian Pengunjung Petugas Proses Pulau Ratna Stasiun Tanjung Tenggara Tewas The Wanda
        Zaskia atas bahwa berarti biasanya butir by cair cepat cuaca desa dibuka dipenuhi diselenggarakan
        ditangkap ditinggalkan erupsi fasilitas genap kami kawasan ketiga kuno lintasan makam makan
        melindungi membantah memperkuat memperlihatkan mendukung mengangkut menggunakan menghancurkan
        mengikuti meninggal menyebabkan merupakan momen mudah naik nama pajak pengalaman pengelola pengemudi
        penggemar peserta petugas prajurit pura ribuan sebut semakin setempat stasiun supaya tangan telah
        telinga tengah terlihat terluka tertib terutama tiap turis ujar umumnya ungkapnya usai viral yang`,
      ],
      [
        0.6,
        `#metro Agustus Anak Apalagi Api Asian Bantuan Begini Bogor Buka DPRD Dilaporkan Disabilitas Dugaan
        Fair Federasi General Gigi Global Grand Humas Ilegal Imbas India Jabodetabek Jatim Jember Jogja KA
        KRL Kantor Kasus Kebayoran Kecamatan Keduanya Kegiatan Kejuaraan Kelautan Kereta Lahadalia Lampung
        Limited Luka Manager Manajer Mengutip Menuju Merdeka Mesin Meskipun Minggu Myanmar New News
        Organisasi PIK PP PRJ Pajak Parah Pelaku Perhubungan Perikanan Peserta Polemik Polresta Prof
        Properti Puluhan Puncak Pung Putusan Rute Sabtu Saksono Saudi Secara Senin Senior Seri Siber
        Solidaritas Sosial Sumber Sungai Surabaya Tangerang Terbakar Turis Umum Unik Unjuk Vietnam Warga
        Wijaya Yakin ada adalah alam alias alih ba bahasa balap bekerja berdiri berfoto berinisial berisi
        berkapasitas berkisar bermain berpotensi bertajuk berubah berujung bervariasi bidang boleh buka bus
        ceritanya daerah dalam datang dengan detik dibatalkan diberi diberikan diharapkan dijual dikenakan
        dikenal dirasakan ditargetkan ditingkatkan ditujukan ekonomi fisik futuristik gerakan gunung hendak
        hewan hukum ilmu infrastruktur inovasi insiden izin jatuh jenazah jenis kalinya kamar kapasitas
        keadaan kebutuhan kecelakaan kegiatan kelancaran kemarin kendaraan kenyamanan keramaian keras
        keselamatan kesembilan keterangan keterangannya ketinggian kolaborasi komitmennya kreativitas
        krusial kurang legendaris lengkap libur lintas lucu malah masinis melewati melibatkan memasang
        memasukkan membawa membeli membuktikan memperingati memuat menarik mencegah menetapkan mengapresiasi
        mengatakan menghindari mengimbau menginap mengusung mengutip menjadikan menjelaskan menyangka
        menyatakan merusak mewah mulut narkoba nasib pagi pantai parah patah pecinta pelaku pembatalan
        penelitian penerbangan penuh penyandang perbatasan peredaran perempuan pesan pihak pos produksi
        pukulan puncak rapat ribu ringan saja sakit saksi sarat seharusnya sekali sekarang sektor semangat
        seni serangan sesuai setelah si tak takut tali tamu tanah tas te telur terkini tertutup th tuan
        tujuh turut wadah wanita yaitu`,
      ],
      [
        0.4,
        `Aceh Ada Apa Arab Aryan Atlet BMKG Bahlil Bantah Banyuwangi Bebas Bersih Betawi Cabut Capai Cuaca
        Daya Dedi Dengar Depan Diri Erupsi Flores Gampang Haji Harapan Irjen Istimewa Jalur Jepang Juli Juta
        KKP Kamar Karya Keamanan Kedatangan Lahan Lama Langkah Lebih Liputan Lokasi Lokasinya MK Makan Makin
        Markas Media Melansir Menyambut Mesir Mulyadi Museum NTB Padahal Pameran Pantai Pelabuhan Pemprov
        Penambahan Pengawasan Penyelenggara Perjalanan Perkuat Perlu Polda Proyek Pura Race Rawa Remaja Riau
        Salurkan San Semoga Semua Serang Swedia Taman Tepat Van Viral akhirnya aparat awalnya bela berasal
        berfungsi bergabung berikutnya berkesan berlokasi beroperasi bersih buku dari del dibuat dibuktikan
        didapatkan dijuluki dilayangkan diluncurkan dingin dinyatakan diramaikan diri dirilis ditonton drama
        dramatis fakta gagah hambatan harinya hidupnya hilang in jadwal karakter kekacauan kepala kesulitan
        kilometer kondisinya konsep kuliner lapangan ledakan lulusan masuk melaju melancarkan membagikan
        membenarkan membentang membongkar menambah menampilkan menangkap menanti mendorong menghasilkan
        menghubungi mengingat menorehkan menyampaikan menyebutkan merek misteri narkotika pantauan pegawai
        pelaksanaan pelatihan pembangkit pembuatan pembunuhan pemeriksaan pencinta penegakan penyelidikan
        perjalanan pesatnya porsi postingan provinsi rampung rangkaian rekaman resminya roda ruas rusak rute
        sahabat selangkah sengketa sepeda serupa singkat sirkuit sopir spektakuler suara sungai tahunan
        terbakar terjatuh terlibat trek truk tudingan ucap with`,
      ],
      [
        -0.4,
        `#hukum Advokat Ahmad Alami Alasan Angkatan Awards Bagaimana Bank Boeing Donald Dreamliner Efek
        Energi Event Faktanya Forum Foto Garuda Gerakan Indomobil Industri Intip Jerman Jutaan Komunikasi
        Konten Langsung Lokal Mabes Maruarar Mohamad Mudah Negeri Peluncuran Pemain Pemegang Pengawas
        Peningkatan Penjualan Periode Pertamina Perubahan Punya Raksasa Segini Senayan Terdakwa Terkait
        Tindak Tips University Untuk WIB Wisata agar aktor aku atau bagi berbadan berencana biru dibagikan
        dibanding dibekali digunakan diketahui dipamerkan direksi diskon ditemui elegan emas era gaya
        helikopter hiburan hubungan ibadah induk juara julukan kan kapan kaya kelahiran kelompok keluar
        kepemilikan kerja komentar komitmen kompleks koordinasi kuat lagu lanjutan layak layar lebar lembaga
        manajemen mediasi melihat membukukan memperluas mempertemukan mendekati menewaskan mengganggu
        mengingatkan mengisi menyeluruh menyiapkan miliar nasional negeri ngunduh panas pejabat pelatih
        pendekatan pengamanan pengolahan peningkatan peran perdebatan platform punya putra putusan respons
        saham sarana secara sepanjang sesuatu setiap sosial spot status stimulus tambahnya tanda tanya
        tautan terdakwa terkendali tersebar tidur trauma tutur unggulan usia`,
      ],
      [
        -0.6,
        `#economy #saham #tekno Ahli Angka Aturan Baca Bandung Banyak Barcelona Beberapa Berkat Bitcoin Bukan
        Bursa CNBC Digital Dijual Dini FC Gelar Harus Hasil Hasto Hormuz Indeks Indonesia JAKARTA Jadi
        Jenderal Kementerian Kerja Ketenagakerjaan Komisi Luncurkan MA Majelis Masih Maskapai Masyarakat
        Menengah Moskow Muda Muhammad Musim Pakai Pelatih Perang Pidana Positif Prabowo Presiden Pro Raja
        Rumah Sampai Santoso Sebagian Sekretaris Selat Seluruh Sendiri Sholat Subsidi Tahun Tanah Tapi
        Termasuk Tipikor Utama Vs Yang acuan akan angka bahkan banyak belajar berhasil bersejarah besar
        bisnis dijalankan diperkenalkan diperlukan dipublikasikan dokter dr gangguan gugatan harus hayati
        hoaks hukuman jabatan justru kalah kalender ketika keuangan kliennya kombinasi konsumen lima mana
        mantu masa melanjutkan melaporkan memang memberi memulai memutuskan men menandai mencapai mendatang
        menembus menentukan mengejutkan mengurangi menjalankan menuduh menyebar menyinggung meraih merilis
        nomor nya nyaris pasaran pekan peluang pergantian perlindungan pers persiapan pertemuan pesawat
        pidana pihaknya program pulang regulasi saat sebagian sholat siapkan spiritual suap tampil tanggal
        tentang terjual terkait ternyata tes tiga tindak tinggal tinggi tradisional ukuran volume vs`,
      ],
      [
        -0.8,
        `#bisnis #otomotif AS Alat Alyssa Ampat Badan Bakal Daguise Dalam Dan Dunia Hal Israel Juga KOMPAS
        KPK Kejaksaan Korupsi Kumpulan Laut Mahkamah Negara PT Pada Pesawat Piala Rekomendasi Republik Satu
        Sebut Sedangkan Selamat Usia antara aset bakal baru berbeda berkat bersyukur bertahan bursa digital
        diklaim disampaikan eksklusif foto hakim hari ini kalau kasus kepada klub korupsi kripto laga lama
        langkah level media mencatatkan mencerminkan mendapat mengaku menjaga menunjukkan menurut menyebut
        meski model penjualan penting penyanyi per perdagangan periode perkara perlu pernikahan positif
        publik rencana sama sambil satunya sekadar selama senang seseorang situasi strategis suatu tambah
        teman triliun tulis uang ujarnya umum yakni`,
      ],
      [
        -1,
        `#celebrity #crypto Al Besar Ghazali Hari Hoaks Kisah Liga Makassar Minyak Saham Sementara Seru Simak
        Sulawesi Tbk belum berikut daftar depan dijadikan dunia hal harga kalangan kita konflik konten lain
        memastikan memiliki mengembangkan muda namun pemain pernyataan persen sebesar seluruh sepekan sistem
        sudah terus`,
      ],
      [-1.2, `Agung Bisa Hakim Ini Jika Menteri RI antaranya apa berupa hidup sering tetap tetapi tidak`],
      [-1.4, `#cek-fakta #hot Direktur Iran Jakarta Jumat Kejagung Sebagai Tengah dan pasar`],
      [-1.6, `Air bisa musim`],
      [-1.8, `#sport`],
      [-2, `untuk`],
      [-2.2, `#bola`],
    ],
    local: [
      [2.6, `tempat`],
      [2, `Jalan Polisi Seorang hari tanpa`],
      [1.8, `adalah kami tanah`],
      [1.6, `#regional Ada Kabupaten Kecamatan Para di korban petugas rumah sebuah tersebut`],
      [
        1.4,
        `#megapolitan Barat Kantor Paket Pengendalian bersama datang izin jenis keluarga lokasi mengatakan
        menggelar pengunjung proyek sampai to`,
      ],
      [
        1.2,
        `#disabilitas Baru Haji Jawa Kota Lewat Lingkungan Mei PT Proses Provinsi Saat Saya Sosial Taman Truk
        acara enam hanya kegiatan keterangan masuk menggunakan orang penuh penyelenggaraan pesan produksi
        satu terutama usaha warga`,
      ],
      [
        1,
        `Bersih Dinas Ia KRL Kegiatan Menuju Naik Park Pekan Pemerintah Polres Proyek Riau Sejumlah Senjata
        Surabaya Tangerang Tanjung Tol area baru begitu bersih bukan daerah digelar dinyatakan
        diselenggarakan hati infrastruktur karakter khas kurang lainnya lapangan makan merusak pelaksanaan
        potensi pun rawan rekaman rusak saja sekali sekitar sepeda sopir sudah tapi truk tujuh turun umumnya
        wanita`,
      ],
      [
        0.8,
        `#metro #news #sports AKBP Anak Banjir Bantuan Depan Ilegal Jabodetabek Jakarta Kapolres Kapolsek
        Karya Kasus Kebayoran Kelas Kini Lahadalia Lahan Makan Mas Momen PRJ Parah Pasalnya Pengunjung
        Petugas Polda Polresta Pulau Puncak Remaja Ribuan Rusak Rusia Salah Saudi Seri Sistem Sukses Tiba
        Tim UMKM Unik Upaya Video Yakin ada ahli akan akses asing bahaya bahwa bekerja berada berfoto
        berharap berinisial berjalan bermain beroperasi bertajuk biasanya cuaca detik digunakan diharapkan
        dikenal dilaksanakan disabilitas ditargetkan diungkapkan genap harinya harus hilang hukum jalan juga
        kaki kamar keadaan kebakaran kejadian kementerian kesembilan kesulitan kilometer kreativitas kuliner
        lengkap libur lintasan listrik membuka memilih memperingati menambahkan mencari menemui mengapa
        menghancurkan mengutip meninggalkan momen nama narkoba nasib negara oleh para parah patah
        pembangunan pemerintah pengelola penyelidikan pura rasa ribuan ruas rumahnya sabar sarat sekarang
        semangat seperti serius si sukses tahunan terdengar terkini terlihat th unit utara viral wadah`,
      ],
      [
        0.6,
        `#citizen #health #newsletter #opini #showbiz AKP Achmad Akhir Akses Andi April Arab Atlet BRI Bahkan
        Bahlil Baik Balai Bekasi Bergizi Betawi Bogor Bupati CCTV Center Crypto DPRD Desa Diri Distrik
        Ditutup ESDM Fair Federasi Festival Gambas Gerbang Harga Inggris Internasional Jadi Jasa Kaki Kalau
        Kamar Kebijakan Kecil Kelurahan Kepala Kepastian Kompol LP Lama Lantas Limited MBG MK Mahasiswa Main
        Makin Malang Memang Militer Mitra Mulai NTB Nama Negeri Nikel PIK Pacific Pasuruan Peluang Pembalap
        Pemkot Pemprov Perjalanan Perlu Persero Perseroan Peserta Pol Prof Program Properti Pura Race Ratna
        Rawa Ruang Salurkan Sebuah Serang Sirkuit Sopir Strategi Suami Sudah Sumatera Tembakan Tentu Tidak
        Tunggu Usai Utara WNI Warga WhatsApp Wijaya Zero alhamdulillah alternatif and bagi bahan balap
        banyak bela berarti berawal berdiri bergabung berhati berkapasitas berkesan berlangsung berlokasi
        bernama biasa bidang boleh ceritanya dalamnya darurat detikcom didapatkan dijuluki dikenakan
        dilayangkan dimulai dirasakan ditinggalkan ditujukan dugaan ekonomi ekosistem futuristik gagah
        hambatan hangat hitam ilegal ilmu industri investasi itu jasa kali kantor ke kemarin kembali
        keramaian kerap ketiga komitmennya kondisinya konsep kunjungan lahan langsung ledakan legendaris
        long lucu maaf makanan mampu mantan manusia masinis massal masyarakat mau melayani melewati
        memasukkan membagikan mengangkut mengecek mengeluarkan mengendarai menghasilkan menginap
        meningkatkan menolak menunggu menyangka merah mewah mimpi motor mudah namanya paling pantauan
        pembalap pembangkit penanganan penggemar penggunaan pengusaha penyedia peraturan porsi pria pukulan
        puluhan putus rampung rangka ruang saksi sana se segera sekitarnya semakin seni senjata seraya
        serupa sesuai simbolik suhu tahun tak terduga tergabung tertulis tim turis ucap video`,
      ],
      [
        0.4,
        `#travel Akhirnya Aksi Andre Asian Bukit Coach DKI Daya Detik Dimulai Dua Formula Global Gratis
        Ibadah Idul Jabar Jalur Jeddah Jemaah Juni Kapolda Kebakaran Kedatangan Kejuaraan Kemenkes Kenaikan
        Kombes Kontrak Kripto Kualifikasi Kunjungan LRT Lokasi Lokasinya Makanya Manggarai Markas Marketing
        Melalui Mengutip Menurutnya Museum Namun Nasib November OPINI PN Pak Pameran Papua Pasar Pengadilan
        Perempuan Petersburg Pramono Prix Ratusan Rumah Sabtu San Sanksi Satpol Sekali Selasa Semoga Sempat
        Seni Siaga Sidoarjo Sulit Sumber Susah Swedia Tamu Tepat Ternyata Tersangka Tindakan Unjuk Valentino
        Van Vietnam Wanda Yuliot Zaskia aksi alih antusiasme bagaimana belasan berbincang berpikir buku cair
        del demi demo diberi difabel dingin dirancang disalurkan disambut ditangkap drama dramatis erat gara
        hak hampir hidupnya ikan informasinya inovasi jagoan jemaah kecil kekacauan kemudian kepolisian
        keseluruhan kisaran komponen layanan lonjakan lulusan masih melaju melancarkan melanggar melapor
        membuktikan memutus menabrak menangkap mendaki mendalami mendorong menetapkan menggabungkan
        mengganti mengirimkan menjadi menorehkan menuju menutup menyampaikan menyediakan menyerahkan merawat
        milik misteri musik pakai pasca pekerjaan pelaku pelatihan pelecehan pembersihan pembicara
        penelitian pengurus penyandang peserta polisi posisi ramai ratusan raya rekomendasi rencananya roda
        sahabat sederhana seharusnya sektor selangkah semua serentak sertifikat seru setempat siang sirkuit
        siswa spektakuler susah tamu tanggung tarian terhubung tersangka tokoh topi transportasi trek upaya
        usai warisan with ziarah`,
      ],
      [
        -0.4,
        `#otomotif AI Aceh Advertisement Alami Awards BMKG Bahan Bakal Belum Besar Bitcoin Bondowoso Bukti
        Bursa Candi DPR Dampak Dapat Digital Direktur Ditangkap Ditjen El Event FC Hanya Hasto Hormuz Irjen
        Jatuh Jumat Kapal Kerja Ketenagakerjaan Laki Liputan MA Mabes Maret Mayjen Muda Nilai Partai
        Penerangan Peningkatan Permintaan Persiapan Plt Positif Putih Republik Santoso Sebagian Sedangkan
        Sekolah Selat Sport Subsidi Tiket Tipikor Vs Vulkanik Warisan abad aktor ancaman bangsa baterai
        batuan berbadan berdasarkan beredar berencana bersejarah bicara catatan dahsyat dibandingkan
        diperkenalkan dipublikasikan dr gagal gelap gugatan hakim hukuman inklusif institusi intensitas
        jabatan jangan jiwa justru keindahan kelancaran kemungkinan kepemimpinan kepentingan kesempatan
        kinerja kiri kliennya komentar komitmen konferensi laba langit lanjutan lari level mahal mata
        melestarikan melihat mematikan memiliki memperkuat mempertemukan menandai menembus mengevakuasi
        menilai menuduh menunjuk menyelamatkan menyiapkan menyinggung menyoroti navigasi normal nyaris
        operasionalnya pariwisata pasukan pejabat pelatih pengolahan penjadwalan penting pentingnya perkara
        persiapan plus poin prioritas rilis sejatinya sekaligus sering siapkan stasiun tegas teknologi
        terbuka terhambat terkejut terkendali termasuk tersebar tiga tradisi umum vs yakni yan`,
      ],
      [
        -0.6,
        `#global #saham Abu Ahli Al Alat Aturan BNI Banjar Banyak Barcelona Batal Bencana Biasanya CNBC Cuma
        DPD Dewan Dijual Direktorat Gagal Garuda Geologi Halim Harus II Indeks Ingatkan Israel JAKARTA
        Jenderal Jogja KOMPAS Kalimantan Karena Kementerian Korupsi Kristomei Lalu Laporan Lebih Listrik
        Luncurkan Mahkamah Majelis Makanan Maumere Mitigasi Mobil Moskow Musim PVMBG Pelatih Pembatalan
        Penjelasan Penunjukan Penyebab Perang Pertama Pesawat Piala Prabowo Praktik Rapat Raung Rekomendasi
        Relations Reserse Saham Sayangnya Sebanyak Seiring Sekretaris Selanjutnya Seru Setelah Sianturi
        Sulawesi Tari Tarif Terbang Tua Universitas Vulkanologi Your adanya ajang akibat aktif anggota
        antaranya api aspek atau atraksi awak baik bawah berwenang bursa co cocok dapat data depan diambil
        dibantu dibawa didesain digital dijadikan disampaikannya edisi edukatif efisien eksklusif emas
        gratis harian helikopter hiburan internal internasional investigasi jadwal jatuh jika kanan katanya
        kehidupan kenyamanan kesiapan keuangan kolom korupsi kripto lagi landas laut lebih lepas masing
        melanjutkan melintasi memamerkan memutuskan mencatat mencoba mendatang mendekati menemukan
        mengembangkan mengganggu menjadikan menunjukkan menyambut menyebar menyeluruh menyusul merilis muda
        olahraga operasional pandangan partai pegunungan pelaksana pemerintahan pengguna peningkatan
        penyanyi penyebab penyebaran peran perdagangan pergantian periode perkembangan perlindungan perlu
        pernyataan pers persen pilihan populer premium ringan sarana sedangkan seluruh sembilan sendiri sore
        suara suatu sumber tanggal tempuh ter terdekat terganggu terjebak terluka tertib tertinggi tidur
        total transformasi tua tugas utama vulkanik`,
      ],
      [
        -0.8,
        `#cek-fakta #celebrity #hot #tekno Ajang Ali Bank China Di Dikutip Hoaks Iran Istimewa KPK Kapuspen
        Kendaraan Kisah Komisi Konten Kumpulan Laut Meski Meter Minyak Pendek Pengumuman Ribu Selamat
        Serikat Singapura Situs Tenggara Tentara Untuk WITA Wisatawan agar air antisipatif aplikasi arus
        aset bandara bebas beli berikut berlaku bersyukur buka daftar dana darat diklaim dimanfaatkan
        dinilai diperlukan domestik erupsi event hal hasil ikon ini jadi jelas kalangan kalinya kanal karena
        kecelakaan kedua keras klub konflik laga mana maskapai melaporkan memanfaatkan membawa meminta
        mendarat mengaku mengejutkan mengetahui meninjau menjalankan menyebut model muncul panas pasti
        pendapatan pendek pendukung penjualan pergerakan pertumbuhan perubahan prajurit publik saat sebagai
        sebanyak sebesar sepekan serangkaian serta struktur tali tambahan tarif terbukti terdapat terhadap
        terlibat wisata`,
      ],
      [
        -1,
        `Amerika Bisa Dengan Gusti Hakim Kami Kejagung Lari Lewotobi Liga Makassar Maskapai Menjadi Menurut
        Penerbangan Rute Wilayah Wings Yogyakarta abu aku apa berbeda berupa besar bisa cukup dampak
        demikian dirinya gunung hidup insiden kendaraan kepada ketujuh koordinasi lancar letusan lima masa
        media memang memasang mencapai mengimbau nya organisasi pasar pemain pembeda pesawat pidana rupiah
        senang sepanjang sosial sumbu tinggi wisatawan ya`,
      ],
      [
        -1.2,
        `AS Adapun Agung Baca Berat Corporate Dunia Flores Jika Kecelakaan Polri Sebagai Tewas Turki beberapa
        berkat dilakukan hingga konten lain melalui melibatkan menegaskan menurut menyebutkan otoritas
        pertama pilot sambil tidak`,
      ],
      [
        -1.4,
        `Bali Bandung Bikin Daerah Mandiri awal belum com foto keselamatan musim sebaliknya selama terus
        wilayah`,
      ],
      [-1.6, `Dia Hingga Minggu TNI Udara atas untuk`],
      [-1.8, `#sport Erupsi Juga desa dunia secara`],
      [-2, `#bola dan dari langkah penumpang rute udara`],
      [-2.2, `Air`],
      [-2.4, `Indonesia`],
      [-2.6, `penerbangan`],
      [-3, `mengalami`],
    ],
    US: [
      [1.6, `pertama`],
      [1.2, `#crypto #oto`],
      [1, `Kapal Melansir mobil perusahaan`],
      [
        0.8,
        `#opini China Dalam Mobil Pasifik Terbakar Trump baru besar dalam kalinya karena kebakaran kembali
        lepas listrik memuat mengangkut penonton sepi tengah terbakar`,
      ],
      [
        0.6,
        `#sport #tekno Beberapa FIFA Januari Listrik Makin Permintaan Rabu World akhir beberapa cuma dianggap
        digelar dikabarkan disebut ditonton energi itu kapal laga lonjakan masa memberikan membuat menuju
        muncul pantai perjalanan pernyataan ribu terlihat to`,
      ],
      [
        0.4,
        `#global Isu Kembangkan Luncurkan Mei Nilainya OPINI Penonton Piala Reuters Sebuah Selatan Siap
        Stablecoin antaranya asuransi berasal berkembang biasanya bulan dirilis disebabkan gagal jaringan
        kendaraan kepemilikan kesepakatan keuangan klub lalu masih maupun mengejutkan menjadi merek
        pertandingan perubahan raksasa ritel saja siaran termasuk usaha video`,
      ],
      [
        -0.4,
        `Citra PT Pangkalan Pasar Pesawat Puluhan Qatar Timur adalah apakah bahwa bergabung berlangsung
        bersama depan diri geopolitik global kali kawasan ketegangan kondisi landasan langsung melindungi
        membantu menghadapi menguat meningkatkan mentah menyerang meskipun militernya para peneliti rupiah
        satelit secara setiap terbesar udara utama`,
      ],
      [
        -0.6,
        `#finance #health #lifestyle Bitcoin Hal Ini Nilai Rp Saat Washington ada an dapat di ke konflik
        level mencapai mengumumkan militer minyak per pesawat sebagai serangan tapi tekanan telah terbaru
        terhadap tidak tukar`,
      ],
      [-0.8, `#bisnis Hari Israel JAKARTA Tengah berada dua dunia kata mengatakan perang terjadi yang`],
      [-1, `Iran akan dilakukan kini pada saat`],
      [-1.2, `atau ini`],
      [-1.4, `#news`],
      [-1.6, `Juni`],
    ],
    IR: [
      [1.6, `#global`],
      [1.2, `#bisnis kekhawatiran`],
      [1, `Dunia menyebut tersebut`],
      [0.8, `Para Teheran bahwa dampak para terhadap terkait`],
      [
        0.6,
        `Nuklir Persia arah dapat membawa memiliki mereka militer negara pasokan pemerintah pemimpin perang
        sama secara senjata serangan strategis tanpa telah`,
      ],
      [
        0.4,
        `Ali Apa Ekonomi Ini International Khamenei Liputan Makin Panas Salah Teluk ancaman aplikasi awal com
        dan dekat dimulai disampaikan global jika kami kapal kata lokasi mana menyatakan menyerukan oleh
        perusahaan tanker tempur tidak untuk`,
      ],
      [
        -0.4,
        `Gelar Hari JAKARTA Kamis Lebanon Maskapai Pertahanan Pesta Rp atap beberapa justru ketika melakukan
        memanas mengenai meningkat panik posisi sedang sekelompok seluruh setelah terbatas terlihat`,
      ],
      [-0.6, `#lifestyle Harga USD Warga dolar gedung level penurunan perdagangan selama tempat`],
      [-0.8, `dengan konflik kripto orang`],
      [-1, `#finance Bitcoin Juni atau`],
      [-1.2, `pada`],
      [-1.4, `ke ketegangan`],
      [-1.6, `#crypto`],
    ],
    IL: [
      [1.8, `#news`],
      [1.2, `negara`],
      [1, `AFP Negara Perang ratusan`],
      [0.8, `Aviv Dilansir Gaza Jerman Sudah Tel diperkirakan hari masih orang warga`],
      [
        0.6,
        `#global #travel Inggris Ratusan asal berkecamuk berlangsung berlanjut dalam dukungan kata konflik
        melawan mengangkut meninggalkan pertahanan sekitar`,
      ],
      [
        0.4,
        `#economy JAKARTA Mesir Orang Perdana Rp Sistem Triliun berikut datang itu kementerian korban
        mencapai menguras pada perang pernyataan setelah sipil tekanan tersebut udara`,
      ],
      [
        -0.4,
        `#nasional AS Di Harga Ia Ketegangan Lebanon Maskapai Perjalanan agen aset beberapa bukan gangguan
        gedung imbas jadwal kepada memanas meningkatnya nuklir pasar sepekan seperti`,
      ],
      [
        -0.6,
        `Advertisement Baca Bitcoin Gelar Juga Melansir Nekat Pesta Timur ada atap data dunia global harga
        juga justru kekhawatiran kripto panik perdagangan secara sekelompok terhadap terlihat video`,
      ],
      [-0.8, `#finance Juni Tengah atau di geopolitik meningkat`],
      [-1, `Liputan com`],
      [-1.2, `#crypto #lifestyle tengah`],
      [-1.4, `antara ketegangan`],
      [-1.6, `Jakarta`],
    ],
    RU: [
      [1.2, `Rusia`],
      [1, `#crypto dengan ke`],
      [0.8, `Moskow menjadi sebagai untuk`],
      [
        0.6,
        `#global #news Amerika Israel Juni Liputan Presiden Putin Serikat Vladimir berita com dalam dan ini
        kepada langkah langsung mulai pada resmi secara yang`,
      ],
      [
        0.4,
        `Bitcoin Bursa Indeks Iran Luncurkan Pasar Rabu antara aset bantuan bersejarah bursa di dihitung
        dipublikasikan kantor kripto masuknya meluncurkan menandai para pasar telah`,
      ],
      [-0.4, `#finance`],
    ],
  },
};
