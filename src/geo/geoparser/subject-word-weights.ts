// Written by bench/main-places/fit.ts.
import type { WordGroups } from "../../math/word-groups.ts";

/** By language, and then by scope. */
export const WORD_WEIGHTS: Record<string, Record<string, WordGroups>> = {
  en: {
    afterPlace: [
      [0.6, `on`],
      [0.45, `state when`],
      [0.42, `department near`],
      [0.39, `food it orange`],
      [0.36, `chiefs far festival mayor not`],
      [0.33, `first goes scene this`],
      [0.3, `about coach committee derby from site street`],
      [0.27, `against greater homes pushing seconds tourists`],
      [0.24, `breaks east fines full historic host manufacturers post secret someone theatre`],
      [0.21, `amid city council hotel jury km marathon more my relief south st steer try uncovered veteran`],
      [
        0.18,
        `advisory air as debt exchange fashion high leading might moves north pride rescue shares spending
        stadium stations without`,
      ],
      [
        0.15,
        `answers cannot claims close declares enforce face film general grand joy labour like miles money
        music parish president public pure residents safety said seat silver store studio town whether while
        worker`,
      ],
      [
        0.12,
        `according after authorities beach boat bring care children coffee comes communities complex
        conservative councils crisis digital driver election exports fan final for further home homecoming
        housing last legislature makers man mark markets mayoral ministerial nations next northern number
        open party photograph plant poor profits protection province research royal rugby secretary seek
        sheep stadiums star still title towards travel trust vote we weekends women would`,
      ],
      [
        0.09,
        `admits adult advances alive another assistant band be body bus business camp clutch cool cottage
        criminal crowd cuisine curriculum data deadly debut deciding defied describing designed despite due
        eating education emerge equivalent fantastic felt female fight football forests found funding great
        helped hope hospital incident is judge largely leaders line magic manager many marches menu minority
        mother nightclub opened our outdoor part past pm policy political politicians politics pool prepare
        processes projections pursue push regional release resistance responsibility rightly saved school
        schools silent six software spokesman stepped storm surrounding teargas term thanks type wait
        warehouse week will with witnessed workers`,
      ],
      [
        0.06,
        `advantage again ambulance arguably arrested attracts behave built campus celebrates chamber climate
        coast college controlled cultural deals deeply defending dies effort foreign future game highest him
        internationals invite join key least less liberal likely losing major military modelled must needed
        parent perfect primary pursuit response safe secured sole sporting stability stock talks taxi thrash
        videos voted warm wear weekend wilderness youth`,
      ],
      [
        -0.06,
        `affordability applauded batters blames boost chief clothing congressional cooperation countryside
        cricket cup declared dependence director do erupted every eye faces facing fed flat foundation four
        golden hill history immigration information its knew late looks membership nothing officer old parts
        photographs poll pornography premiere products received rules rush senators shootings shows side
        something stars started statement station strewn suburbs suffered territory thanked though too warns
        website world`,
      ],
      [
        -0.09,
        `accepted almost also armed attacks based became biggest board bridge call calling can career
        championships chance clash class covers de defeat delay denied dismissed edge effect employees
        energy engine essay established extension federal finally funeral games going gulf heard her house
        ice integration investigate jailed jobs killed large left limits longest ma mainland map melting
        member mixed move mutual now numerous occupation office once only orders out performance performed
        plans play player plus popular population queen reality recall remained reports review says
        scheduled search seem self serving seventh spend stalled states technology tide tour treated uk
        university virtual well what win working year`,
      ],
      [
        -0.12,
        `acres actor area artefacts begin between campaign candidates described disappeared employers
        executive guilty harms hid identity indoor investigated jail jersey latest long may months ordered
        pa photo prefers property quake rank report senior those three turf until up us used video went
        wrote`,
      ],
      [
        -0.15,
        `archipelago away beat been claiming decided deprived drone expressed facility family fell hits how
        iconic implemented incursion location millions mountain never protested region set smaller summit
        they told train travellers two watched`,
      ],
      [-0.18, `asylum being burning coroner day fans field forest former lacks men of patent players spent which`],
      [
        -0.21,
        `at attack but country decade democratic expected given lead named need nicknamed official performers
        police sheriff superior support surrounded woman`,
      ],
      [-0.24, `crash find helicopter most read suspended tax valley waters`],
      [-0.27, `bound cocaine controversial county directive including older spokesperson suspends to`],
      [-0.3, `case days his the`],
      [-0.33, `court finance known made takes west`],
      [-0.36, `he in league suburb took water`],
      [-0.39, `return suspicion union were who`],
      [-0.42, `has have`],
      [-0.45, `led one preparing`],
      [-0.48, `are`],
      [-0.51, `crown`],
      [-0.57, `actors`],
      [-0.66, `ministers`],
      [-0.72, `had`],
      [-0.99, `and`],
    ],
    beforePlace: [
      [0.54, `area`],
      [0.51, `to`],
      [0.45, `city`],
      [0.36, `fire in`],
      [0.33, `has museum suburb`],
      [0.3, `plant this`],
      [0.27, `across di named said tracks voters`],
      [0.24, `be by central chefs inside made over week`],
      [0.21, `activists arena contest crash erupted established funeral most sprayed summer western`],
      [
        0.18,
        `affected all around at backs beach breached building familiar governing hits mayor music on police
        region regulations route scam spray started through what work`,
      ],
      [
        0.15,
        `close comes council crashed drifting help hospital if invited island issued make neighborhood
        praises properties province service streets the tour ward women`,
      ],
      [
        0.12,
        `acres allowed also arrest ban bn build built castle changing charge county critic displaced
        disruption doubles down ensuring faced fat favourite for full homes introduced live longest loving
        mostly north parliament places quake readers reform returning school several shares shooting shots
        should stakes storms student tariff transport travelling troops view was weekend`,
      ],
      [
        0.09,
        `argument arms beset best biggest bit bits bound cameras captain celebrations championships claim
        coherent commissioned concert control could cousin crossing crowd dairy debris debut decade dock
        donated doubts enforcement evacuated extradition facing family final forests gathering glowing guard
        heart hold holidays hotel hub identity imported into launching leave limits mainland meet mistaken
        months nationalism nearly opened phone posh primary priorities prison promoted read regional
        reinstated report results scorer seaside speakers spokeswoman stops stress systems term third
        thriving tie top towards train travel uncertainty up warns who`,
      ],
      [
        0.06,
        `according adaptation addressed airspace autumn banner beloved bishop boat boost breach brown bureau
        camp campus chapters charity comeback competitive composure continue cop crosses dance dealt delay
        difference disinformation factory flagship fraud free given handed happening heartbreaking heating
        helps home injured insists laboratory language leads lose mansion may mid nor notified occupied our
        plan play position problems project public reaches revenue ride ring scrapped scraps secured shoe
        short situation some something spectators summit swagger targeting threat throat trains treble user
        utility very visiting`,
      ],
      [
        -0.06,
        `abuse behind bid cancer case church crazy critical day destroy drives emphasis end evacuate forest
        gloves halfway his host hosted hour interest lake largely long men my natural nothing penalty people
        played progress qualifier real referring require resources return rides sale say seat see semi she
        speaking though thousands throughout toast university waves wearing west win wore year`,
      ],
      [
        -0.09,
        `afternoon along among another artists assessment assist attack attend authentic billed burning but
        buy campaign controversial countries crown cuts died eastern emerged export extra farmers firm
        focused further globally had haunted heights held her him hostages injury inquiries life list march
        mark nations office old or owner paid pair parts pictures president processed records reported
        revised rolls rugby rules second senior signs since someone soup spark standard state stay that
        their trouble unbeaten under visit went when world`,
      ],
      [
        -0.12,
        `are asking back been between book car children condition courts days departure destruction display
        do due earn failures filed finds foundation gave giant give haunting he less miles news non northern
        operations principle pro rest spotted station street sub trip uk waste we`,
      ],
      [
        -0.15,
        `after alleged color come conference contribution earlier federation ironic is map member peace
        seeing showing stadium within would`,
      ],
      [-0.18, `arrested arts issue it jury just killed millions mountainous plants pressure those with wrong`],
      [
        -0.21,
        `actor added as beyond court current including no outbreak park penalties represents room series
        start us years`,
      ],
      [-0.24, `deep huge living ordered released suspect`],
      [-0.27, `ballet boarding charm country main river running whether`],
      [-0.3, `game man one outside staff`],
      [-0.36, `support`],
      [-0.42, `east southern`],
      [-0.45, `and former from`],
      [-0.48, `against`],
      [-0.54, `archbishop`],
      [-0.57, `woman`],
      [-0.63, `new`],
      [-0.9, `near`],
    ],
    any: [
      [7, `#world`],
      [5.2, `#politics`],
      [4.8, `#environment`],
      [4.6, `#commentisfree country`],
      [4.4, `Trump`],
      [3.6, `court`],
      [3.2, `#society decision public`],
      [3, `must`],
      [2.8, `#travel August Commission Israel competition legal number`],
      [2.6, `Donald Italy Show access began controversial however law nation question report state thousands`],
      [2.4, `Labour Wednesday believed death missing party seen trial`],
      [2.2, `Video claims department investigation lawyer political schools visit workers`],
      [
        2,
        `#australia-news EU February Gaza North Thursday administration area attack authorities caused
        charges east exactly expected important near office than today unusual widely`,
      ],
      [
        1.8,
        `#media Athletics Gordon Group Its added alleged are bad beat committee continuing convicted could
        cuts days drivers employees far illegal information leader losing metres money months one race since
        support threats treat victims`,
      ],
      [
        1.6,
        `#elections Andy European July More NHS These TikTok across agenda along be breaking clear community
        concern cut domestic doors enter faces fair featured festival inflation largely man non online
        passed picture rain rises row running sides spoke targeted thanks treated union venues wait weeks
        were will wins`,
      ],
      [
        1.4,
        `Back Bank Democratic Don Facebook Farage France Indonesia Kimmel MPs Nations New Poland Red Starmer
        To Ukraine Wales air announcement approval atau breakdown breath broadcast brought called city coast
        customers debts democracy didn diversity energy entire event eyes forced getting giant hide hundreds
        impact issues jail landmark military nearly north overseas pick places plan premiere probably rate
        re rest safety said sebagai secured similar strength strong supply surrounding suspended tournament
        train trees underwater unfair workforce`,
      ],
      [
        1.2,
        `#education #news Africa Americans Brussels Court Family Festival Ireland Island Israeli Jimmy June
        Man Media News Northern Play Portugal Reform Scotland Sea Until altered amid anniversary appointed
        attacks beginning beloved by case center centre chancellor cleared click colleague concerned
        consumers continue deaths deeply defend down dramatic drug economy effort employee especially
        established expect experienced failed figures foreign forest frustration government happened
        highlighted highlighting hold homes hotel housing ini inside institution investigate investigating
        killed larger lawsuit lawyers makers market members officials orders outrage panic perform poles
        pool possibly posted price private proposed provided pursuit qualification qualifying reality
        reflection repeatedly response runner save schemes service set several sheer slashed speech
        spokesperson stages storm storms sue surface suspend threatened told tree valley working yang`,
      ],
      [
        1,
        `#business #global Airlines Berlin Blair Cameroon Clinton Conservative Cristiano Death Democrats East
        Fans Federation Free Friday Future Hamas House However Hundreds Hunt Indian Italian Johnson Keir
        Mamdani Monday Morgan Museum NWSL Norris October Olympics Qatar Republic River Robinson Ronaldo
        Russian September State Sullivan Switzerland Thanksgiving Their They Today Tony Vincent Williams
        academic account accounts accused action ad adviser aid arrested arrival assisted attracted backdrop
        backed bark basketball battled been beneath biggest border briefly budget carried chain changing
        charged charm chemistry citizens claim classroom contain continent corporate cost criminal
        criticised culture currently cyber dari day democratic digital disappointment dismissed display
        disruption distraction district done earning election error example excess expand expensive faith
        fall feat feels filed files finale finals finds fines fixture fixtures footballer fortunes gain gas
        gathered gear generic gig girl go guide habitat happening have headquartered hidden historical
        horizon hours hybrid impossible incident inclusion increased initiated interest investigators
        involved its itu journalists jumping jury key laws lazy leaked licence lines lucrative lunch mark
        marking masih measures mile mine mist modern neighbours numbers numerous obsessed obsession oldest
        ourselves outside owned pandemic paper parts performing petrol pitches place policies politics polls
        positions prices prompted prop prosecutors providing putting qualify quite raised receive regarding
        regime remaining remarks reporters responsible ride rights ruling sale scene scorer scrum sea sector
        shops speaking spectacle startup stop stops streets stressful strikes survey suspected swimming
        system theme those tragic unchanged unfolds unlike upset village visitors voters wall walls what
        wind winds worked written younger`,
      ],
      [
        0.8,
        `#culture #healthcare AU Abu Adams Afghanistan Alps Amazon Among Apparently Arena Atlantic Aviv
        Beijing Bell Borders Breaking Britain Brown But CBS Center Championships Chase Common Company
        Country Dan David Denmark Disney Does Download Dubai Eli Forces Fraser GP Gary Heat Hell High Home
        Hungary If Institute Jonathan Joy Julian Justice Kash Kenya Land Lilly Liputan Local Lost Max Mc
        Mount Notifications Obama Ofcom Our Paramount Police President Republicans Retail Right Robbie Sara
        Second Singapore Sky Spain Texas Then Tories Tory Venice Was Welcome Wembley Wicked Within Zealand
        Zohran acclaimed according advancing advice affected afternoon agree airline alerts alive allege
        almost alongside argues association athletics attempted attempting attended attract babies backlash
        barrier battle beauty because behind bike biodiversity bit bloc blockbuster blocking board bosses
        bottom brief broadband burnt calling campaign candidate cards care carpet casts caution celebrating
        changes checked civil class close collapsed collect comments commerce compared compatriot competed
        complaints completely concerns condemned conservative construction consultation context contrary
        council councils counter counts covered critically cross curator dan data de deemed delivery
        demanding difference disabilities dismissal doping drive drop dropped education egregious ended
        equal equity essence euro everything exploring fake fallout fatal favoured federal festive fifth
        fight fine flags flanked flanker flawed flew flights flying follow force freed functions glass
        groups has hear heels herself highlight hiring how huddled hurt ideas if ill immigration impressed
        inducing inevitably injuries intrigued investigated involvement journalist justice kata kicking km
        landed late later latest lay leak learned learning let likely line lock looked many markets matches
        meanwhile migrants miles millions minutes misleading morning move murder native network
        notifications nuisance offence offences offensive opened options paintings part passengers payment
        percent performed phones piece pieces placing planned pledges pole police population portrayal
        possibility preparing pressure prison problem problems produced programme project prominent promised
        proposals protect publish pulls purpose qualified rates rating realise reasons recognise redemption
        region registered regulator remains remove represents researcher resilience restaurant restructuring
        retired river route scam scared searching seats secondary secretary secrets section security seek
        senior sentenced separate seperti setting settlement shared sharing sharply sho shortly singles
        skies sky sleepy snatch snatched something song sound south specialist sports spread stage stepped
        stopped strange strike struggling submitted suffered sunlight supporter swing tables targeting
        tariffs teeth tests them there thick thinking threaten timing took tourists towards transparent
        tribute troops true unable uniform unions university unlawful unleashed upon urgent use venture
        vulnerable waters weight where wider widow wil wing worker`,
      ],
      [
        0.6,
        `#law Act Administration Also Amsterdam Andre Android Angels Ann App Arctic Arizona Arms Asia Asian
        Ask Award Berry Between Bowie Boys Bridget Britons Broadway Brooklyn Bros Can Champion China
        Committee Competition Consumer Costa Covid Critics Cuba Data Davie Denis Dublin ESPN Each Earl Ed
        Emma Environment Estonia Ethan Every Exeter Experience FBI Fifa Finland Former Foundation Gareth Gas
        Gavin Good Google Great Hayes Heathrow Helen Highway Hillary Howard Hughes Human Hunter IT Index Ini
        Intel Iran Iraq Islands It Jaguar Jakarta Jason Juan Juga Just Kamis Katie Kerr Kirk Know Labor Last
        Law Liam Live Lloyd Lords Low MP Maggie Mahmood Maine Marathon Maria Marks Men Mia Mohammed Morocco
        Moscow Need Nigel Nigerian Palestine Palestinians Party Pascal Piastri Press Pride Putin RSC Record
        Rover Royal Said Samuel Senate Settings Sharp Shaun Shop Sign Skydance Social Square Star Statistics
        Susan System Technology Tel Thai Thailand Thank Thing Through Tommy Trade Transport Treasury Turn
        Twitter Ukrainian Union Universal Users Verstappen Wallabies Whether William Women Zack abroad
        accessing accommodation accuses activists adds admission advertising ages airport airports allowance
        allowing anonymous anything anywhere apiece app appeal argue arrests arrive artworks assumed
        attacked attendance attorney automotive awareness ballroom banning bans based beaches bedroom
        believe benches bets bill bits boat boggling bothered branch breached breaks breathe breathtaking
        bright brown browser bus but cannot car carrying carved cases cast cause cautious cave celebrated
        celebrates celebrities centers certain chambers chiefs children chips cinemas circumstances claiming
        clay cliff climb climbing closing cocaine coffee commentary commissioner comparison compassion
        complain comprehensive concert concrete conference confidence confronted conservation consult
        contained continued conviction courts cousins craft crime crimes cruising damages dancers daunting
        dawn dead deals declaring defended delays delivered demands demise depressing deprived deputy di
        diabetes diary discover distant documents doubt dozen draft driven dumped duo dust earnest economic
        edging edition eligibility elsewhere emotion encounters encourage ends endure engage engines
        epidemic equality exchange exile explode explosion exports faced facilitate facility failing fails
        falls families fashion fashioned faster fat feedback feud filmed filter financially financier finish
        fire fled flown forecast forests forget forming forms fought found from frontline frontlines
        frontman frozen frustrated funding gained gaining games gaming gaps generally generate ghost gilded
        gilt good governor gratitude group grown guard hall halls halt halted handle handling happen happens
        haunted head headed headline helpful helps here historic holiday holidays horrific horses
        hospitality host iOS iPhone identify immigrants imposing impressions income incomes indicate
        initially initiative injured innovative insects inspection installation intact integrity invest
        investigations jailed jobs joins knocked laid landfall landlords landslides largest lawmakers laying
        lays le led legend legislation legitimate less lessons lied lifelong literally longest longtime
        lurid ma made mansion manual marine marked marks mass mayor measure melting memorial mention mobiles
        mock mode monarchy motor mountains moved musicians narrowly nearby neck neighbourhood news next
        northern notably occasions offenders officer ominous once operational operators opportunities order
        organisation organisations original out outpouring over painful park parties passes passport
        pavement people percentage perpetrator phone photo pitch politician poor populist positive potential
        poverty practice predicted press preview priced prime privately programs promises promoting proud
        provider provision publicly pupils questioning ra racing rail rainfall raise ranked rare ratings
        readers reducing redundancies referencing referred regulation reinstated relating relay released
        relevance removal removed replied reporting request requires rescue researchers reserved resistance
        resolve restore restored restrictions result retailers retirement reward rider riders rigorous
        roadmap roads rocket room rumours rushing saat sanctions sank scams scandal scary scenario scheme
        search seat sec securely seed segment sending sentence sets shadow shocked shopping shots showdown
        shutdown sign site situation skilled skipper sleep slept slim smell smiling socialist soldiers
        somehow son sounded southern spa spectators sprint sprinter stadiums stamp states stating stations
        stay stellar stood street stretch stretched subscribers successfully sudden suggested superior
        supplies supported surrounded surveyed survival survive survived survivor swap swapping talented tap
        telah television temporarily terrorist think through ticket timeline titled toilet topple tough
        touted toward traditions trailing travelled tribunal trigger tropical try tumbled turmoil type un
        uncertainty undermine undertaken unmistakable unnamed unrealistic up valid vehicles vice victim
        violations vocals vows wanting warns watchdog week wh whose witnessed years young`,
      ],
      [
        0.4,
        `#global-development AFC AP Action Advertisement Alex Any Associated Athens Australian Avon Badenoch
        Be Box Buckley Capitol Central Ch Cherry Chuck Colin Communications Consumers Customers Dakota Davis
        Democrat Dhabi DiCaprio Digital Diogo Director Doha Dorothy Dragons Dulwich Dutchman Electronic
        Everyone Faith Fifth Fiona Friends Generation Got Grammy Grande Gregory Ha Hey Hill Ineos Isle Katy
        Kemi Kenneth Kevin Khan Lammy Leicester Lincoln Living Look Lyon Mad Mandelson Meadows Meg Menu
        Metropolitan Morning Moving NBC Netherlands Nicola Nicolas Nothing November Oasis Obviously Oslo
        Others Palestinian Perry Phillipson Plans Playing Point Polanski Pop Portland Prosecutors Putting
        Queens Recent Reeves Republican Rose Ruth Sales Saudi Sports Stade Store Studios Swiss Time Trust
        Twenty Uefa Walter Wang Warner When Wing accountability accountable acknowledging addition afford
        agrees allegations amount announcements another anxious ascent assistant attacking auction
        bargaining baru batter bee belief beset bias big billionaire block boast brazen bu builds busting
        button calm capped carmakers carry cease ceasefire chaired championships charging chatter
        chemotherapy church circular cities citizenship civilians classrooms closed closes coaches coastal
        collector college comedians comment conservationists considers conspiracy content contract
        contributed copied corners coronavirus counting courses cracked crashed creating crossing
        cryptocurrency cynical debutant deeper defamatory defy deliberate demonstrate depth designers
        desperate destroy detailed detention devastating directly discovered disgusting disturbing dive
        divisive dominant doubling drawing dream drill dubbed ears easing echoes economist economists edged
        electricity elite endorsement ensure entering escalation examined exceptional existential experience
        expertise exploitative explores expression extending extent factors factory farmers favourites feet
        flagged flourish fly fold fortune friendlies gentle graph guilty gun guy hammering harmed harmful
        help higher holds homeless hostage hostile hosting hub hurdles husband icon iconic ignore ignored
        impetus improves increases increasing indeed initiatives injury inquiry insist insurance intent
        intention interim invasion journeys jumped kali lacked land leaders leaves lie lifeline liked
        listening listing located lowest luck lucky mad main marred massive midday midfield mining ministers
        mistakes monitoring monopoly mortal movement multibillion murdered negative neglect nightclub no
        nominations normal obscene observers occurred ocean offered offline offshore op ordinary organisers
        organizers origin others ought outfits outing overcame owners owns packages paid parents passages
        past pattern paused perfectly perpetrators physical pink plainly plunge pointing polished pope
        popularity pose posed posh poster premieres previously primal prosecutor protesters provides punters
        purchases pushing rape recalling received reinforce rejects relations remain renewables renters
        repay replacements representatives republic resale respectively responsibility restart resurgence
        retail retained reversed revived riding rollout rules sai sand saved says scope seal seals seaside
        seem shades shake shameless shift shootings shortages showcase situations skills skip sliding slight
        smaller smiles soaring sold some speakers species specifically speeches spend spiral squads
        stability stable staged stakeholders steep stoppage storied strategic streaming stress studded
        subscription suburban successive suggests suing sun supermarkets surge suspension suspicion
        takeaways tall taxpayer telling temperatures terrorism themed thriving thwarted tide tourist track
        trail turning underlined understands uneasy united upbeat urge usual utterly victory viewing
        volcanic vote votes warmed wealthy wears weather well wellbeing whether whom windows wit witness wo
        woes women ye yet`,
      ],
      [
        -0.4,
        `#uk-news AC Academy Albert Alicia Allan Ange Art Arteta Atwood Bach Beyond Bird Borthwick Bradley
        Brendon Bundesliga CO Carlos Cat Celtic Charlton Chen Coast Come Comedy Computer Cornwall Could
        Dallas Detroit Dodgers Dortmund Eberechi Edward Egypt Eric Ethiopian Euros Eze Fame Fine Fisher
        Foden Forty Gene Given Grealish HQ Hollie Houston Igor Imrie Intelligence Jamaica Jennifer Jim Jon
        Jules Knight Latvia Long Lopez Luis MI MLB Ma Mail Margaret McCullum McDonald McLaren Mick Monaco
        Monica Morrissey Muhammad Music Nato Nico Nigeria OpenAI Order Other Partners Peace Portrait Preston
        Remember Renaissance Richmond Saka Science Scientists Scottish Sebastian Secure Seth Shane Shares
        Similarly Small Smith Sophia Special Spider Sporting Spring Stamford Stanley Stokes Stone Sundance
        Taylor Telegram Tiger Towers Traitors Travis Trevor Twelve Ultimate Ultimately Unfortunately Wall
        Watt Wigan Without Wolves Yeah Yet York absence accepting act acted actress adjusted administrative
        admits adopt adult after agency aggression agriculture allied anew answered anyone appeared applause
        appreciate approached architect arrogance artist asks assessed at attached audiobook avoid awakening
        bacteria baking balance ballet balls banks batters beans begging belatedly beside bidding bigger
        billion bitter blames bland bloody blow boil bonuses boom boost booze boring bowl bowlers boycott
        brain brave bros brutal burgeoning business butt calculations calendar calmly cancers capable
        catastrophic censor central chains charts checks chopped choreographer cleaner clearly clock clues
        cognitive comedian complaining component concede concentrate condition conductor confident
        connection conscious consistent constant consuming continuity contractual converting cooked count
        coupled covering credits crushed cubes culinary cushion daily deal deciding decisive dedicated
        depicts depression derby dessert dialogue dictatorship differ different directing diseases dismay
        ditch dominated doubts draws drives drove drum dull dusty eagerly earth eaten eldest emotional
        enable enemies engineers enjoying enough entrepreneur erotic erratic even exaggerated excluded
        exemption exists experiments explore exquisite extension extremist fail fallen favorite featuring
        feelgood fighting fill finishes firmly five fix fleet flexible focused focuses formidable fractured
        frank freely fridge fund gains generations genetic glaring glossy glove goalless grammar
        granddaughter grasp grey gross hackers hadn hang held helping heroes horrible hottest humanity
        humour hunting illness impeccable incentives ineligible influences infringement instalment instinct
        intake intellectual investing iron jacket jokes junior justified kitchen knee knock labels laughing
        leaning listed living longer looks looming loss louder lover magnificent maybe meaning meaningful
        medallist meets melted memorable mess messaging millennial min minor mirrors model moral mounting
        moving naive note nurses offerings onion opposite organiser organs outage overwhelming pair pan par
        partially partnerships paying peeled pension perennial persistent personnel phrase pianist picks
        pint pioneering please pleasing pleasures pm polite portable portrayed poses possessing post
        potentially prefer pregnant premise prevents prince principles prioritising processes programmes
        prosecution publishers pull pursuing push questions racked rampant random rang react read really
        receiver refused relatively releasing rely remembered render rendition reply revolutionary rings
        rogue role sabotage seeded seems seize selfish semi servers settling shelves shirt shredded siege
        silence sitcom sleeve slow snacks snapped socially societal soprano soul sounds sovereign spam spark
        spent spinning spokeswoman st starring started steadily stirring stocks stranded strangers streams
        stricken strings stripped studios stun styled succeeded supermarket superstar supposed surfaces
        surrealist swearing sweaty sweeping systems tackle talk tasted tbsp technologies test that the
        thread threshold tied total tournaments toys trademark transactions treating trim troubles truly
        tunnel uneven unfolding unsettled usually valuation valued values vegetables villain volunteers
        washing weak weaken website west while white whoever wildly woodwork wore yours zero zest`,
      ],
      [
        -0.6,
        `#money AKA Absolutely Alan Already Anna Arne At Bad Barclays Barry Bayer Before Bond Boro Boy Brain
        Brazil Brian Brighton Burnley By Cannes Celebrity Celia Century Change ChatGPT Chicago City Club Co
        Cohen Colorado Community Connecticut Crawford Cricket Cyber Dad Dave De Declan Despite Do Doctors
        Dundee Dylan Ecuador El Even Everton Exhibition Face Fall Fed Fever Financial Following For Forum
        Fox GM Gallery George Giuffre Greece Guardian Guardiola Half Halloween Ham Having Hawkins Heather
        Heritage His Hoffman Hour Howe Illustration Inc Jackson James January Johann John Jones Josh Jump
        Leigh Less Leverkusen Liverpool Lorenzo Lowry MVP Mac Madueke Mars Matt Meet Minnesota Moore Murdoch
        Neil Newton Noni Norfolk Norwich Not Nottingham Often Oil One Online Only Open Opera Orange
        Organization PGA Pat Pep Philip Powell Power Prep Previous Prince Radio Re Recently Records Redford
        Reed Reporter Research Richard Richardson Ricky Rio Road Ron Ruben Rupert Salt Sarah Save Security
        Serves Should Since Sora Southampton Standard Stars States Steam Stock Street Sussex Sweden Syria
        Team Terence Tesco That Theatre Things Times Top Toronto Typhoon UAE Vietnam Web Wedding Well
        WhatsApp Where White Wilson Windows You Young Zoe academics active activities adventurous again
        agents aggressive ago albeit already always amateur anchor anger animals announce announces apart
        apple archives aren artists artwork assertion associate atmosphere attractive audio autumn awaits
        award awkward backing barely barrister bat beating bench bend billing bird bite biting blocked
        blocks blown blows blue boarding boosted bore boss bowled bringing cake cancel capacity caps carbon
        cartoon catastrophe celebrations challenge changed chase cheaper check chocolate choir cinema
        circuit classes classical clients clubs clue coached cold colourful come comic coming commanding
        commercial commitment communications companies complete completing con conceding confirmation
        confirmed confront connect contacted continents contracted controls converted cook corner costing
        create credible cricket critics cult da damaging dancefloor decides declined defence defenders
        delicious demonstrated demonstrates denies described description designer detective devil diet
        differences directorial disclosed discussions disease dish disillusioned displacement dividends
        division dlrs documentary doll dollar dollars double dramas du ear earliest eastern economies
        effects efforts eliminate embarrassment employed enjoyable entertainment entirely environmental
        eponymous equaliser essay estimated eve everybody exhilarating expanding exploitation express fact
        fame features fed fell feminism fewer fiery fighter finance financial finding firms fit flagship
        focusing folk following foods foot forces frequently friend frontier function gamble game gap gasp
        gates gathering genuine gives gloom goals grateful guardrails guiding halve handy harder heavyweight
        hip hired homeland horror household humidity hurting iPod imagined immune implemented improve
        incidents increase industries influential inform injustice inner insight intelligence intensive
        interviewer interviews intimidate invented invention investments it jam juga jumper junk karena
        kembali kick killings kissing knows lab lacking lady legacy lenders lending lent levels levy life
        limited lives loans looms loves loving machines mainstream makeup manage managed managing marriage
        mask matched material mature meat mechanism meetings merger messages middle middleweight midst
        minded mistake moments movies multinational muscles named naturally nature never nice niche nine nod
        noir nostalgia noticed nowhere obviously offense offer onwards outlook outstanding owner pa pain
        painting panel para passionate performs petition phase photographed pictures plant platinum played
        plea pointed points poised poorer portrait possession power powers preparation presenter pressures
        privileged protagonist prove published pudding pundit purportedly pursued rabbit raced radio raises
        rapid readily reckoning recognised recommend recordings recovered recreate recruit reggae regularly
        reign reigning reins rejecting relative relegation relocate remark remarkably renowned replace
        represented required resume returns revelation revenge revenue richer rides ridiculous rightly rival
        road rollercoaster roughly run sacking safer sanction sang sauce scenes scoring scratch script
        seasons secure sees sensation sequence settle shame shaped shell shifting ship shooting shouldn
        showed si sick signal simple simultaneously size skill slightly slump smile social software
        solutions sons source spanning speak spinner spirits spokesman standings starts statement steam
        sticking stock straight strain stroke struggle stuck student studied stumble styles stylish subjects
        subsidiary suddenly suffers superb supporting supposedly supreme sure surprised talked tape target
        tax taxation taxi teams tears teen tested thank theatre themselves threat tick timely tip tips toast
        tomorrow touch touring tracks trades traditional tragedy trained training transformation
        transformative trauma traumatic trends trials trilogy triple troubled tumble turned typical ultra
        unanimous unified unit urban veteran videos view viewers violent viruses vodka volley voting waited
        walked warming warning washed waves weakening weakness wedding welcome whistle whole wife window
        wine wished wishing withdraw witnessing wonderful workplace worries wouldn yards`,
      ],
      [
        -0.8,
        `#artanddesign #thefilter-us Alcaraz Amorim Analysts António Arnold As Ashley Aston Austin BC Ben
        Blue Bologna Boxing Bristol California Canada Canadian Championship Child Chris Christ Christopher
        Clark Cliff Cole Composite Cook Cups Daniel Davies Diego Dollar Dowling Dynamite England Essex Euro
        Farrell Francisco Frank Georgia Girl Globe Gold Government Grace Hatton Ho IBM ITV Ian Ice Jacob
        Jane Jays Joshua Justin Kathryn Keegan Learn Leeds Lewis Lions Looking Lucas MLS Major Marcus Mark
        Marshall May Me Mirror Mobile Northampton Of Olivia Over Phil Ray Rice Rick Saint Sheikh Simon Slot
        St Stay Sun Sunderland Take Taking Tests Th Tim Tottenham Tuchel Turner Tylenol Van Vegas Wayne We
        What Why Wood Year ability achieved acting admitted al alarm albums alter an analysis answer
        anticipate anyway appliances approaches arrives arts assembled assessing attempts author awarded
        awards banking begins behavior being bestselling bid billions birth blueprint bookings boosts bow
        brilliant bubble built capital champions channel chants chaos cheese clearer clocks clothes comeback
        committed competitions completes compounded conceived concept conclusions conversation cool cope
        cream crew cultural curb dare daring definitely depicting deserved design desire destiny developing
        diagnosis dirty disrupted doctor drama earlier eat ego enjoy environment epic episodes evolving
        existing exit experiencing expert exposure eyed family fantastic fictional fights financed finest
        flavour flesh flow forecasts forgiveness fossil four free friendship fuelled fuss generation genius
        gets gift giving goalkeeper goods graphic guests halfway hardly header hell hi highest highs hire
        historically hits hospital houses idea identity include included ingredients inspiration insurer
        interview introduce invested joked kinds know landscapes launched lebih leg lights limit link lit
        long machine maintain masterpiece match menjadi minute moment monumental muscle musical networks
        nose novels occasion older on operating operator optimistic originally overhead own ownership papers
        partly partners patient patriotic periods plane play plus portraits predecessor prepare presumably
        primarily product professional progress projects promote propaganda prospect pulled punk put quality
        quiet quit radical rap rapper reaches reason recalls recently red reduced reflecting regarded rein
        rejected rejection relying remind replaced resulting return returning revolt rising ritual roles
        same scan scientific scientists seasonal see seeds setback sex she shed shifted shone showing side
        silver singer singular sinister sit sketch slice slip soap sometimes spin sponsor standard stays
        struggled subsequently surely tales talking teammates technical tell temporary thing three
        throughout tn top touchdown touched tour trace travellers travelling typically under understood
        unveil useful user violence virus visiting volatile walks watch we wealth went why wide witha wonder`,
      ],
      [
        -1,
        `#entertainment #lifeandstyle Air Ali Am Anglo Ashes Awards Bob Born Boston Brazilian British
        Champions Climate Clive Corp December During Experts Game Graham IMF Inter Jannik Las Laura Lee
        Letters Lily Little Luke Made McIlroy Meanwhile Middlesbrough Milan Monetary Motors Nat Net Nicholas
        Nick Nintendo Patrick Phoenix Premiership Rock Sinner Sir Steve Steven Swedish Tesla United Up
        Virginia Vogue Who Winning XI abuse adapt agencies aim aimed alliance although and angry apologise
        arm around associated bahwa before born broke bug campaigners cat chances charge childhood cited
        clash com compelling consultant contracts cooking credit crunch curious date dates descending
        despite device displayed divided drinks earnings edge emissions euros every excellent explored
        extract eye failures fascist father feed feeling formal franchise funny gen gifts give gold grand
        greater groundbreaking hand handheld headquarters hosts human incredible influenced innings
        internationally internet joint justify la laureate leaf least length lifetime little losses lovely
        low luxury major master meant mild mind most moves need needed neo net outdoor outspoken pace pada
        painter planning poem pop precise pregnancy present proof publishing quote rapidly raw reading
        realistic recent reduce remarkable reports researching rich satu saving scientist sell sense sent
        shareholder shows sickness sitting skin slam special spending spirit stand staying study supporters
        surprising sustained sweet takes taking tale targets tone topic topped transfer tried trophy trying
        two used verification wake warm web when winning within word words worn worsening worth write`,
      ],
      [
        -1.2,
        `#earn #games #wellness Add An Anfield Barcelona Bethpage Blackburn Book CEO Elon Fund German Global
        He International Japanese Jerry Lord Marie Michael My Newcastle Nobel Or People PlayStation Rangers
        Rory Ross Service Speaking USA Which Woodward World about advise ancient as available back better
        blame bn buy carefully change chat comes consider console contact created cts decade declared defeat
        defying departure draw egg eight equivalent ever experts extremely facilities failure fast felt find
        firm focus followed format founder friends fruit future gamers gave greenhouse grow heads history
        home hosted immediately impacts increasingly international investment joined language lead links
        looking missed mln models myself nations novel obituary opted or our per photos planet plot popular
        production quarter real recipes reconciliation reminder rivals ruins sacked scored seeking
        shareholders should shoulder solo someone squad stakes steel strategy studies success sugar terms
        then therapy this though thrilling tonight trouble truth unlikely ve wanted way which works writers`,
      ],
      [
        -1.4,
        `#fashion Andrew Cup Four From General Harry Her Here Is Kate Madrid Musk National Oxford Prof Robert
        Series So Stadium TV also art aside band boxing cash caught champion characters classic climate
        closely coaching core dance daughter deep diagnosed directed drawn each episode escape executive
        films finally fresh generated golden got happy he heart helped house inspired is literary ll love
        loved making management marketed may midfielder movie name names narrative nuclear operations picked
        preferred profile quickly quiz revenues rugby sad score screen songs sort story striker super
        surgery tahun takeover talent taste th third vs yourself`,
      ],
      [
        -1.6,
        `After American Chelsea Reuter Sony Thomas actually appearance beer control course decades died first
        forward health his interested investors league lower magazine make mean meeting memoir met music new
        often other outlet performances presented prize producing professionals profits rather recipe sales
        saying seemed sixth strongly studio tech title trading travel triumph wasn with won work writer
        writing`,
      ],
      [
        -1.8,
        `Arsenal Hollywood Microsoft actor age baby ball bought brands cancer extra feel few fiction film
        flat globally list lost my opponents opportunity performance player reads ready results science
        series start summer taxes times want win`,
      ],
      [
        -2,
        `#food #thefilter All BBC Europe How London Manchester UN album brand chance chief dies football form
        fun goal into launch like me plants self shares star thriller wild`,
      ],
      [
        -2.2,
        `Premier She US career coach debut development governments maker manager mid old second team turns
        worldwide`,
      ],
      [-2.4, `Read Ryder West aged captain company global great kind perhaps playing season`],
      [-2.6, `Japan Photograph both club countries her still you your`],
      [-2.8, `#books #science League style world`],
      [-3, `#stage players`],
      [-3.2, `#tech`],
      [-3.4, `AI century`],
      [-3.6, `#sport`],
      [-3.8, `#football`],
      [-4, `#film book`],
      [-4.6, `#tv-and-radio`],
      [-4.8, `#music`],
      [-5.8, `review`],
    ],
    US: [
      [5.4, `Trump`],
      [3.2, `federal`],
      [3, `him`],
      [2.8, `#commentisfree`],
      [2.6, `Federal for`],
      [2.4, `Donald administration employees legal`],
      [2.2, `#technology school there told`],
      [2, `Congress Women knew office or sports street`],
      [1.8, `Americans Democrats Monday That are didn different his time women`],
      [
        1.6,
        `#culture #elections August Instagram Israel Kimmel On because cost department did fellow forward
        later man national products re related wall`,
      ],
      [
        1.4,
        `#food About Back Democratic Every February Ini Jakarta Jimmy Liputan Read Salah Senate all
        allegations among approval atau claims cover dan dari di example filed law lebih media others owns
        satu she something that until was`,
      ],
      [
        1.2,
        `#football CBS Fed Former Iran NWSL Obama Republican San Show Thanksgiving They agenda as attorney
        bank based clear com concern cut data devices during employee everything feature fifth files fired
        huge inside interest isn know life matches night not orders over panic part policies prices programs
        response right seem shots startup suspend their through true while workers`,
      ],
      [
        1,
        `Clinton Democrat Department Facebook Free Here Justice Last Meta More Oliver Paramount President
        Republicans Reserve Stephen These Wednesday While Yes allege announcement approved asked assault
        authorities broadcast certain charges comment contrast conviction cuts district doing drive earlier
        entering especially event fair fall fine hearing himself hiring how idea illegal immigration
        important information investigation issue joined kids late lawsuit lay longest making marking
        multiple network pick placing potential public reality running safety saw seventh since speaking
        stage storied suffered these union vice website white who wrote`,
      ],
      [
        0.8,
        `#business #healthcare #media Advertisement Air Andy Angeles Athens Broadway Daily Don Dr Economics
        Epstein Ex Hayes He House Jeffrey June Just LA Los Mia Mr Namun Rabu Red Second Since State Still
        Truth Tuesday When according accuses activists appointed apps argued backlash bags basketball
        believed betting boy browser buying called caused charged church claim coaches collar college
        community comprehensive continue convicted course culture deals decision detached does drawings drug
        easy essence established exchange expect failed featured figures findings follows forced foreign
        friendly full gadget goes harm harms haven headline her hid higher hit huddled ideology inclusion
        involvement jail job karena largely largest latest lawyer leaders legend lies makes matter millions
        month months now oleh one organizations percent perform photo posted previously prison prominent
        promoting prompted prove push read relationship remain report represents retired returned rigorous
        ruled save seek seeking seperti settlement sex shutdown signed statement states stopped story
        surrounding suspension telah telling tens things think thinks trying turn usual virtual voters wait
        walk wants well`,
      ],
      [
        0.6,
        `#lifeandstyle #stage Administration Alexander Among Andre Andrea Association At Austrian Bailey
        Berry Biden Box Bros Bush By California Chief Commission Committee Consumer Customs Dani DiCaprio
        Director Disney ESPN Emma Enforcement FBI Force Friends Greek HBO Hey Hillary Hunter Immigration
        James January Jason Jeff Jesus Juan Juventus League Leonardo Maine Morgan NBC Nations News North
        Open Pierre Pink Portugal Post Press Rather Ryan Sam School Scott Shadow Skydance Sometimes Street
        Stuart Sweet Thing Thursday Trade Vice Vincent Warner World Zealand accessing adviser affecting
        agent agents allowed altered although altogether appeared area arrest arrests asking athletes
        attacking autism awaited axed bad barrier be beginning belong blockbuster boost boyfriend bus buyers
        buys car care case cases caution censorship challenging changes comfortable commentator commissioner
        completely considers constitution coronavirus countless court crashed custody debate deficit
        definitive dengan depression details dinner directly disappointment disgusting documents donations
        download driver editor effort eligibility encountered encouraged enforcement entire entirely erase
        exception excess existence expand explores extinct faith false fate firing flight food front fund
        gadgets gear generic gets giants gratitude guard handed handful happened hard hell historical hoping
        host hostile hundreds if immigrants income influence initially injury integrity interim invest
        investigated investigating investigators itu jeans judge judiciary ke lap lawmakers lawyers
        legitimate lengthy ll longtime lose lovers luminous manager manipulate member met minutes misleading
        myself nation note officially opened order organizers origin outlets outline overseas owner packed
        pain paper pass person political poll privacy prolific prop prosecutors putting rare rating ratings
        reaching ready reasons regarding reporters request requested researcher researchers respond
        responsible restructuring reveal revealing reversed rumoured scheme seat secrets segment sentence
        services set settles several shocked shopping shops shown social sometimes soup speak spending split
        spoke spot spree stealing stood streaming strength students sudah suggest suicide supported survival
        teams technology temporarily term those thriving toughest towards transparent treat treated tries
        trio troops ugly untuk unusual urban use utterly vehicle vehicles victims viewing violated
        violations wanted watched were where wiped worked worst yang`,
      ],
      [
        0.4,
        `ABC AP According Altman André Bell Brendan Carr Channel Chase City Colbert Communications County
        Daniel Danielle Defence Finland General Georgia Given Hill ICE If Intel Italian John Jose Journal Jr
        Lam Liberty Lindsey Make Maria NBA New Nvidia OPINION Olympics Pablo Picture Portland Premier
        Rolling Rugby Safety Sanders Shares Social Sports Stewart Ten Terry Texas Those Two Under Vera Wall
        Week Williams Wing YouTube acceptance accomplished accounts acting actually ads aftermath agency
        aides any anything arc argument artificial artist ashamed assembly assigned at attacks averaging
        award ballroom bang bans battery blood border breathe broadband campus canceled candidate
        celebrities chemotherapy circulated cites cities clarity client colleague common concerned
        considering construction contempt context continuation convert corporate corporations costs counts
        critique curator cycle cynical dealing deleted delivered denying deportation depressing detected
        discarded discover doors drivers drop dropped earned effects either ends epic examples experienced
        experimenting facilitate facility fashioned fatal favor female field financier fire fitness follow
        former frustration gain gender generation giant girls greats grooming grown guilty helps heritage
        holding holiday honest honours hope hopeful hour however humble ignored impeachment impossible
        increases increasing individuals industry inflation influential initiatives inspection instantly
        instructed involving is journalism jumped jury just kid labor landed lasting learned left let loyal
        makers medical mine misses missing morning nominee offers operators opponent options our pandemic
        parent park partner pattern photograph platforms plenty podium pointing pole pot predictable
        preparing quick ranged ratio react reception recognise recovery regulation relevance remarks
        reporter resistance responded retirement schools see sensual sentenced separate setting shades
        shameless shootings short should similar sky slate sleepy slot sorry speaker spectacle spread sprint
        squad stack stalled started statements strategic stressful struggles subscribers sue sues suing suit
        supporters surge survivor suspended swap sweep taken tells thousands ticket tightening timeline
        together touching tradition tree trial trips truth try unlawful van victim voiced wanting western wh
        when widely wider willing wo works worthy would`,
      ],
      [
        -0.4,
        `#books #uk-news Anna Another Argentina Australian Before Blue Brown Charles China Chinese Christ
        Colorado Dallas Dance Diego Energy Farage Fever Forty Fund Global Harris Hegseth Inter Jamaica
        Javier Keir Korean La Luke MLS Marie Meanwhile Mexican Mirror Nicholas Nigel Noah Not Now
        Organization Over Pacific Pay Pete Phoenix Portrait Prince Pro Prof Professor Robbie Rory Security
        Series Share Small Speaking Stadium Starmer Steven Th Their Tim To Warning Whether Wilson Windsor
        Yet above access adapt advertising aged alongside amount army arts artwork assured attributed audio
        banks behavior blame boss breaks can captivity cartoon chairman champion chaos childhood chosen
        cinematic compelling competition confirming content controversial copies corruption coupled creation
        creative credible credit critics crucial curb daily deep democratic demonstration denied denies
        depicts descending diabetes directed disappeared dividends divisive do drawn ease eastern economies
        election emergency energy episodes equally estimates even exemption experiencing exports faces
        feminism fictional followed force forget found fuel gathering generations get gifts granddaughter
        grew growing hand happen happy headquarters hugely impact increasingly incredible indicated
        influenced influences ingredients insisted instead interview invasion investment joy kidnapped kill
        killings lab labels leaves lending lived local lot lover marketed meant measure meetings metres
        ministers missiles mounting movies natural nature needed negotiators neo newspaper off offense offer
        offerings outstanding ownership painting pairs partly passing people plan play pleased plus poised
        practices presentation presumably prevented prizes production progress projects proof prostate
        raised relatively remained remark remembered repeat require respected results returns rich richer
        rise risks royal safely sales scenes science scientific scoring seasons section self shame sharp
        significantly single sites sixth skin slam slightly spooky stories strong stuff stylish suffers
        summer super supply system tackling tally testament threaten threw titles today trafficking
        traumatic trees trend tried triumph types unveil versions voice waiting wave weapon went west
        wielding winds witnessed wonder worldwide yards you`,
      ],
      [
        -0.6,
        `#thefilter-us Agency Andrew Arabia Art Austin Ben Berlin Bob Brussels CO Castle Chicago Chris Co
        Computer Connecticut Do Dynamite ET Earlier Following Four Group IBM IMF Imelda Inc Iraq Jerry Jones
        Kathryn Lionel Little March Margaret Matt McDonald McIlroy Monetary Museum Once One Other Please
        Redford Reporter Russia Scientists Sunday TO Then Tropical Twelve Union Where accuracy act
        adaptation advocate ago al album allegedly almost anger animal answer anti anyone apology approach
        assembled assertion attempts baby ball band basic beer begin best brand brink buildup calls
        cancelled cannot capital carbon category centuries century chances channel claimed closely closing
        coalition cold comeback companies completes computer confront consider contested core corporation
        crossed cult curious decided demonstrated developers developing die direct display displayed
        division dlrs doctors dollar double drama edge effective eight ended error escape events evidence
        expects experiment failure faster fear feed feels finally firms flagship flow footage football
        forest forming fossil founder fresh fun further generated gift globally greatest greenhouse group
        have he headed here highest historically holds hurricane ideas illegally imprisoned improve inspired
        intended interior international internet interviews issued joint kick km leads likely luxury machine
        makeup management mark mid miss missile money moves narco narcotics networks never news next none
        north notorious oil only operation operations opportunity outlet pay paying perhaps permanent
        playoff plays position presence produced producers professionals profile programme proper protests
        purportedly put quarter questions real record reminder remove replaced replacement resigns rivalry
        safe scores secret secretary sector secure shares ships sign silver soil someone spokeswoman sponsor
        staff stakes starring stars storm strikes surgery sustained talk targets tell tensions testing th
        threatened threatening throws tone tonight total touchdown track travel turned twisted ultra unable
        unknown urging valuable valuations vessels violent wild within words write wrong years`,
      ],
      [
        -0.8,
        `#fashion African BBC Bank British Corp Ecuador Eight Eli European Instead International It Latin
        Less Miami Michael My Navy Net Patrick Robert Rock Russian Six Sony Storm Syria USA Vietnam Vogue
        With Year aim alive alliance and appear arm armed arrived art becoming before boat brands bullying
        buy call caught causing classic close comedy commercial concerns country create created decades
        declared diagnosis diplomatic disruption drugs face fact father fight film films firm five future
        gone great ground guide half hits horror hosted includes keep killing kind least light live longer
        looking losses love missed mother narrative nations need new occasion of often once open other parts
        picked planet playing point postponed present producer published publisher quite range region
        relatives reports resigned review runs second sequel series served software some sport st stand
        strongly style summit take takeover talent temporary therapy thought title topped trading tropical
        turns unit urged vessel victory videos waters web week wide win won worry yet`,
      ],
      [
        -1,
        `#music #travel Africa And EU Film Hollywood Its Josh London Pentagon Ryder So Venezuela West advance
        after being better biggest born bring cancer centre change clients continues debut defense
        development draw economic efforts emissions forecast form formerly goal identity into like little
        looks means mission mln most place promised round scientists singer studio systems target thriller
        tour us ve video what will writer`,
      ],
      [
        -1.2,
        `#earn Australia Caribbean Cuba During Japan National Park Saturday action around away back came
        climate coast cts director executive far find forces formed give government heard it its leader led
        might military own prime risk semi seven so threat times to toll under vs`,
      ],
      [
        -1.4,
        `For You about built coming countries early end episode every expected gold leave minister no nuclear
        still such talks three way work`,
      ],
      [-1.6, `#sport #tv-and-radio AI Guardian Reuter bn east go meeting name released view`],
      [-1.8, `#film UK We by four global loss music tech two warning world`],
      [-2, `#environment #tech Photograph South been`],
      [-2.2, `#us-news Europe from has said`],
      [-2.4, `in we`],
      [-2.6, `The`],
      [-2.8, `American`],
      [-3, `US`],
      [-3.6, `#world`],
    ],
    part: [
      [4.8, `state`],
      [4, `police`],
      [3.6, `#world first`],
      [3.2, `local`],
      [3, `#australia-news #environment area dramatic ground killed section`],
      [2.8, `University annual`],
      [2.6, `East German city clear space world`],
      [2.4, `#society San construction project site will`],
      [2.2, `My before culture good happen injury metres region rights`],
      [
        2,
        `Australian February Gaza Park White almost around at ballroom building during into investigation out
        pieces stars taken watched`,
      ],
      [
        1.8,
        `American Hannah Museum Thursday Wing about an attempted been beyond but council display each extreme
        festival here house involving match row scene short soldiers summit thanks told unusual victims wo`,
      ],
      [
        1.6,
        `#lifeandstyle Energy Guardian On Other Police Video adult alive beautiful controversial county day
        decades dream effort entire facility factory games hospital hotel housing husband inside men money
        open pool push quickly result saw showed sides sign small streets suit towards treated wind`,
      ],
      [
        1.4,
        `Birmingham Brazil Cop Friday Just Royal September Star activist ahead alongside attempt became
        captured care cast concert could councils death definition education elderly ended enjoyed eye faces
        firm five force gold grow happening home however increase items keen largest love massive murders my
        near nearby north opened opening part placed politics pretty raised remove residents rubble said
        sale seats secured significant street there tourists weather women you`,
      ],
      [
        1.2,
        `#artanddesign According Clarke Denmark Fans Festival Israeli It May NHS Red Rose Steel Then They
        Zealand Zohran agree anticipated appeals arrival bike boat bodies branch centre challenging choice
        clearly cluster common community crucial doubt elections exploring fields fought gained guard guide
        guilty ha hopes in incident include including institutions issues jury killing marks mile most
        murder new northern one owners parents passing performed planned pleads pledges posted process
        questions ravaged retreat safe school sea set shapes sister something staff stage tables targeted
        warns where woke yes`,
      ],
      [
        1,
        `#food #sport About Al Almeida Andre As Associated Bill Blue Britons CNN Championships Copenhagen
        Economic Everything Far Foundation France Gary Germany Instead Islands Italian Kentucky Liberal MP
        Maccabi Mary Much Northern Pablo Phillips Robinson South System Tony United Victorian Villa
        abandoned alcohol allowed amount apology authorities barrier beach believed beloved between biggest
        bright candidate cards cartel cease charged charm class close collection communities compatriot
        concentration continent continuing cost couple crash cross crowds debts difficult doing dozens earn
        edition editor electoral elsewhere ensure event expected failures fair falls fan farmers forces four
        garden girl granted heavy initial is kicking knew land landmark landscape lawmaker led linked lived
        losses lunch main maker mark meaning mentioned might mind minutes museum mushrooms named neighbours
        offensive offered officer officers paper perform performing permits philosophy plant pole pop
        previous professor provision qualification raid raping realised reasonable reflection reflects
        regime remaining revealed rice riding rivers roots seaside second secure seed seems seen sink solar
        spectators standing step struck suffered suspected sustainable swimming tourism trees trust
        uncovered verdict viewed violations visitors wants waters way what wife wildlife wins witnessed
        working workshop worry zone`,
      ],
      [
        0.8,
        `#travel Actors Adams Adelaide Andy At Belfast Belém Bowie Broadway But Cardiff Carl Champion
        Children City Colin Colombia Country Dubai Family Fifa Fraser Friedrich Great Helen Hezbollah Hotel
        However Hughes Hunt Indian Inside International Italy Jo Joanna Juan Kemp Mamdani Man Ministers Ms
        Next Noah Old Reform Right Rome Scotland Sea Some Square Sydney São Texas To Tom Troubles Trust We
        Whether Who World according acres addition advanced advancing advice affiliate after afternoon age
        agencies agricultural aired any appealing architects arrested artefacts assured attracted banning
        baseball basic basketball become behaviour belonging bishop breath bu build built calls calm
        cancelled car celebrates chairs challenge chapter charity chasing checks claimed clay client clubs
        cocaine coffin column comment comments complaints completed confirmed control crews crime criticised
        criticizing curator dancing describes desert destroyed development device di direction doesn down
        dressed echoes embrace encounters era escalation establish euros exactly exciting exploration fat
        fence fierce fifth fight finds fire fishing fixture flew football free ft gate gilded given guns
        happens heard hears highlighted hills his homes horse hosting huddled humanitarian hurdles improving
        industrial initially injuries intact integrated its jumped kept known lake larger laying lazy learn
        lined little looking lord luck lurid lying majority make managed marked matter maximise maximum mean
        missing mistakes motion mountain mountains multi murky newsletter note notices notorious
        organisations organised organized our outcome paintings park parties passed passion pay peace phone
        posting powder powered premiere promoted provider published pursuit pushed qualifier qualifying
        quietly quite race railway rains ran remains remarks repeatedly research resident results revival
        roadmap rooms route sailing scores searching sec seeing service settle seven several side size
        skipper sleep slogan slump smiling song south spoke sq start status stick stopped stops successive
        sued sues surface surrounding survivors swapping swell team temperatures tense their those thousands
        three thriving tie tier tight time tourist toxic track tragic tribute tries trips tumbled twice
        undergo update upended video wait walking wall water whatever whole`,
      ],
      [
        0.6,
        `#education #fashion Aberdeen Af Alaska Alps Amsterdam André Apparently Arms Arts Audit Austrian
        Azerbaijan Baseball Benjamin Bethpage Beyond Billy Borders Bryan Bureau Can Canterbury Carlos Clear
        Coast Company Cooperation Cymru Derbyshire Do Don During England Ethan Exeter Faith Fifth Fifty
        Fiona Francisco Frankfurt General Geoffrey Gisèle Golden Greece Hall Hans High IT India Industry
        Jackie Jay Jenrick João Julia Kevin Kushner Learn Leicester Liberals Local Lyon Maria Matt McIlroy
        Merz Metropolitan Mexico Midlands Mind Morgan Motors Mount Nathan Netanyahu Nevada Nicola North
        Nottinghamshire Oil Oklahoma Olivier Open Pakistan Pakistani Parents Part Portland Press Race
        Reuters Rory Roses Rugby Ryan Ryder Saturday Scottish Shanghai Shares Sign Simon So Soho Stand
        Sweden Swedish Thai Thiel Thing This Tirana Toronto Trail Victoria Wars Williams Woman abortion
        abruptly abused access account accounts acre actively actors admitting advantage again agenda
        agreement aid aim alert allegedly alternative anywhere apart apparently appealed appearing applied
        applies appoint arc archbishop argued arms artists associations attack babies backed backs badge
        banned batteries battling beaten beating beginnings bleak blockbuster board boats boggling books
        bothered breathtaking builder builds bullying burnout camera campaigners capabilities carbon card
        carpet carry caught celebrate censorship certainly certificate chatter chilling citizens civilians
        climate clip club collaboration collaborators collapse collapsed competing competitors complaint
        completely complex composer conditions conduct conflict confronted constituency contained contested
        continues contract contractors controlled copyright corner corridor craft crashed criminals
        criticism crops curriculum dancers daughter de deceased deep defence deficit delegates demanded
        demanding demonstration despite detached developed directed disastrous discovered distributing ditch
        dominant drama draped drawings drowned drugged dying easing efforts elements embassy embracing
        employ engines entertain entry environmental equal established evil exams exhibition explains fails
        faith far favourites fear feat feet female finger fixtures flagship flanked floating flower flowers
        flying forcibly forgotten former fossil frustration funded gas ghost gifts globe go going gotten
        governor greats grey grid groups guards gym hall happily heat hectares her heritage highlighting
        hike hiking himself historic hot hotels hour hovering hub huge identified identify images immunity
        impact imposing impressed improvement indicating indie indoor infighting injuring institution
        intended investigate investigated iron itself judged kills labels law le leader leaning lectures
        legislative let lie like likened listing locked lodged longer looks loose loudly loves lyrical mad
        makers manufacturer maps marred married mayor medal medium mental metal mine monitoring morning
        mortar mouth muddy murderer neglect neighbourhood newspaper nightclub no notes occupy offences
        offers onboard only opens opportunities option orders original outpost outpouring outskirts pack
        participants passenger paths pave pavement peak perfectly person picture piled pilot planning
        plastic pm policing pollution pools poor populous porn pornography positive possibly prayer
        precision premieres prepared prepares prevented principle procedures professional promising
        prompting proportion proposals prosecutor protester province proximity pupils qualified question
        raided raids raise raising rally rape rated recently recovered reduced refuge regulator rejects
        relay reliable removal removed renewal renters repeated represents required reserve resilience
        resort restrict retirement reversed rock rocket romantic room ruined rumours run runner rushed
        safety same saved scholar sculptures seat securing sell services shattered shift shine shock
        shooting shortly showcases shower shown sites sized smell so sonic spa sparked spiritual spot spots
        spotted stabbed starring storey strike strikes student suburban success suicide survive system
        systems talented talk talks tall targeting teaching technologies tell tempted tests thanked themed
        they thick threatens thrown thwarted tissue titled tobacco tore touched tour truly turbulent type
        undeniably understanding uneasy unemployed unfolds universities upbeat upper urban use valley
        vehicles victory village viral visitor walk went western white wi winter within wounded younger
        zones`,
      ],
      [
        0.4,
        `AFC Adolf Alex Alpha Andrews Appearance Ask August Avon Baby Belgrade Big Boom Buckingham Buckley
        Business CCTV Cameroon Canberra Cherry Companies Cuban DVD Derry Development District Douglas Dutch
        EU Earl Ed Empire Environmental European Exchange FA Fisher GM Good Gov Ground Haiti Huddersfield
        ICE Image Iraq Irishman Jamie Jason Jean Jefferson Jonny Jose Jump Ken Kenneth LA Leonardo Lights
        Liputan Londoners Magic McLaughlin Medical Meg Miliband Minister Minns Morton National Netherlands
        Nottingham Now Organisation Panorama Pedro Prem Pressure Professor Queensland Really Robert Rosie
        Russians Ruth Said Show Singh Slam Students Sustainable Together Town Twitter Until Using Valley
        Vincent Watch Welsh Wes Wilkinson William Work Zero accommodation achievement adapted adequately
        advances affect ago alliance alter ambitious amendment answers anybody arrivals assaulted
        association ate attacked attacks attendance attending attracts avoid barred batch beat beauty begins
        belief beset birds bits breaking broadly broken budgets burglary campaigning cap capped cheerful
        chef circular clarify claw cleaner clinical coincidence combat comedy commitment companies competed
        complete comprehensive concrete condemned condition confirm conservation constantly consume content
        contributed corners cotton court crackdown curtain cuts datacentre declare degree deliberate delight
        demolition derailed des destroy destroying dioxide directly dirt disabilities discussions
        dismantling displaying disproportionate dispute divine dog domestic doomed draft dreamed drilling
        drinks drone drug dumped earns either elite equivalent essential essentially except executive
        exemptions expect expectation explore export extensive extinct face farmer fatally fears finale
        finances financial find fitting fold footage fr friend gadgets gallery gear gig glitter golf gospel
        gripping grit harrowing heading heartbreaking heels historical homicide hostility humanity ideas
        identity imagination immersive improved inclusion incorporate increases indeed independent
        inevitability inevitably infamous insisted inspection installation interrupted irony jumping kill
        lacking launched launching library liked likes limped located location loophole loud makeshift
        makeup managers matching meals medals meets member midfield midlife mobile modelling momentum
        monsoon murdered mushroom musicians myriad narrowly nd neighbouring newly nonsense obsession obtain
        ocean offices oldest others ourselves outcry outfits overcame oversees partner payouts performance
        permit persecution perspective phones place playground precinct predictions pregnancy pregnant
        preventing preview priced procession produced producers programme protein proud punks putting
        qualify rail rain raises ranges rankings rating ratings ready reinstated relative relatives
        remarkable renewables repeat reporter reprieve residential resolved resource restore resulting
        retain retired reverse reviews roar robots rolled routine runs sadness safely sank satirical
        scandals scrambling seek served settlements severe shake shape shared sheriff ship shocked shocks
        show showdown sight sights singer single sky slice slotted sole sparking specialist species spies
        sprinter square stability stacked statue steal stigma stopping stormed straightforward submitted
        suffer suggesting suggestion super superior surrounded survived suspects take teach telling
        temporarily tends tent testimony text th thought tickets tiger torn tough tradition travelled
        travellers trends ultra uncertainty unclear under undercover universal unlawful unlike venue vicious
        victim violated virtually vis visible wage waiting walls ward wealth weapons weren widespread widow
        wil woman worth worthy yesterday yo`,
      ],
      [
        -0.4,
        `#media #supreme-court #thefilter Absolutely Add Addressing African Alexander Almost Am Americans
        Angels António Arnold Arsenal Arthur Artists Australians Away Berlin Bob Born Bowl California Camden
        Carney Charles Charlotte Cheshire Chicago Clash Co Cold Cole College Conference Connecticut Corbyn
        Cruz DJ Dead Dem Dick Does Earth Elon Essex Euros Experts Farage Fed Federation Food Fortune Frost
        GB García Getty Graham Gregory Guide Hampshire Hove ITV Inc Ini Iran Its Jackson James Jess Jimmy
        Journal Kate Katie Kenyan Keynes Kimmel Lancaster Latvia Law Lib Liga Like Looking Lorenzo Low Marie
        Maxwell Mc McCann Melissa Met Military Nato Nigeria Northampton November Party Paul Phoenix Place
        Political Premiership President Rachel Renaissance Report Rob Rock Rush Safety Saints Sales Sanders
        Shane Sky Stephen Steve Sudanese Sultana Summer Sussex Syria Tax Toby Typhoon UN Volodymyr WNBA Wall
        Wayne When Wilson Wood XI Yeah Yukos Zarah Zoe absurd academic accountable accusation achieving
        activism addressing adverts advocates afraid aggressive aggressively agreed al allied allows anyway
        applause appointed approval architecture argument arguments arrest art assigned assume atau athletes
        audiences autism awakening backwards banking battled belong benefit bin blood bloody borders boss
        brace brand bring brought bubble buildup calculations calling cancellation cancellations canvas
        casual celebrations central centres certain challenged challenger change channel cheap chosen cinema
        circulating classic clock clothes clothing coast colder com competitions computer concern concerned
        conference connections conscience conservationists conspiracy contact contender continue
        conventional conversation corporate count creativity crises critically crumbling cup cure curious
        damages dancefloor darkest decisive declining defamatory deleted delivered delivers demonstrations
        depart deserve designs detail devices diagnosis didn difference discrimination discuss displayed
        division doping dozen drafted driven drop eager effective ego eight election emotions epic episode
        episodes even excitement exemption expensive explanation exposed extremely extremist facing fact
        failure fatal faulty fights filing finishes fix flanker fled floor formal franchise fraudulent
        freedom furniture fuss gambling gaze gender generation glittering gloom government grabbed graphic
        grooming groundbreaking guilt gun hack hands handsome heaven heavier height heir hidden highest
        hiring hostages household hugely hunger hurting idea imagine impression inciting incredibly
        ineligible ini instincts insult interference intervention invitation involves itu jailed juga
        jurisdiction king kiss label lawsuit lay lays leagues leave lifted literary locals lovely lush
        machine manipulate marker masterpiece matches messages militia mining mist moral muscle narrow non
        noted obligation offender ongoing onwards operated opponent package parts pct peacefully persistent
        physics pigs places plagued playoffs playwright pleased polls polluting popularity poverty powers pr
        practical premiership presented presidency prestigious previously principles prisoner produce
        prospect pulled punish punitive quarter rant rapid rate reader rebellion reception reduction
        reflecting reggae registration rein relentless relief reminder report reporting represented
        requested respiratory responding restored resulted retail retaining revenge reviewing rightwing
        ripping roll ruling saat sandwiches seas seekers sensitive seriously shipping shit sick sickness
        silencing sits smart soap socks speaking specially specifically speed spends spree sta states
        stretches stroke struggling studying subsequent substance suburb successful successfully surprised
        swathes swiftly talent taxi taxpayer teammates teams teenage terrible terrorism thirds threshold
        thriller tip tipped title to tomorrow touted tracks transactions transform treasure treatments
        trials troubling typically understand unwanted veterans viewing vintage visits vocal vying washing
        ways welfare west withdraw workforce writers yard yet`,
      ],
      [
        -0.6,
        `#uk-news Alan Albert America Analysis And Anna April Athens Atlantic Bad Beck Before Budget CONTENT
        CONTINUE Canada Center Channel Chinese Clark Coalition Columbia Cornwall Cricket Crystal Declan
        Democrat Democratic Democrats Denis Dhabi Doha Duke Dutchman Euro FBI Farrell Fasher Foreign Fox
        French GMT Games Giles Global Gold Grace Grand Green Hamas Henry Hillary Hollywood How Inter Into
        Israelis Jakarta Japan Jeremy Joe Johnson Jr Kash Kent Kremlin Land Lanka MI Madrid Mahmood Marco
        Mark McLaren Michigan Middle Milton Minutes Missing Moscow Mountbatten Moving Musk Nat Net News
        Night No OPINION Oliver Pacific Pam Parliament Penguin Pennsylvania Philippines Players Premier
        Preston Reece Representatives Republic Reserve SCROLL Senate Shabana Since Six Slot Smith Spain
        Spencer Spring Sri Stay Still Sunderland Support Tanzania That Trafford Tuesday Turner Two Uganda
        Ukraine Unfortunately Van Venice Vienna Voting WITH Walsh War Washington Westminster Whatever Which
        Why Winning Without Yet You Your Zelenskyy Zhang accept accident accurate acting actions actually
        adapt admitted alternatives always ambition analyst announcing anyone apartment apply approve
        architect archives arrived arrives asset authors awarded baby balance band battered batters batting
        beats becomes believes below better billing blocked blows boosts bore box boxing breakdown
        broadcaster broke budget business ca cabinet campaigns carefully carved causes celebrated chaired
        champions championship charge charts cheaper chips classical cleared climbed coach coming commanding
        compete completing confirmation congressional consideration considering contracts convention
        conversations convinced cook core counts course creation cricket criticized crossed cry customer cut
        da dan dangerous dark data dazzling deaths defamation defeat defended delicious demand denies
        denying departments deported deputy der derived deserved desk details detention deteriorating
        developer dialogue disaster disclosed disclosure discussion disrupt disruption distress drawn
        drinking ear earnings ease economic economy eldest elected emphatic encounter equally every exercise
        expectations expenses experts facilities facts false favourite fed feel fighter fighters finding
        firms fit flags flavour flights flooding flurry fo focuses followed follows foreign formally format
        founding fourth fraud fresh fully fun gap genius give giving goals happened harms hasn headquarters
        healthy hear heavily hell herself hill hold horrors hostage hottest hundreds hurt ignored illegal
        impeccable included income influencers influential insisting interesting interviewed interviews
        island jet judge judgment justified keeping keeps kidnapped killings lawyer lawyers leftwing
        legitimate loom looming loss machines mainstream making margin markets marking material maybe meant
        meat meet memories memory metre midfielder midnight million millions minded minds misses mistake mob
        moon much naive network nod nonetheless nor normal nuclear offering officially ones operate
        operating operator opposite optimism outdoor outrage overhead pa painted painter panel paramilitary
        parent participation passengers passport penalty penultimate per photos physical picked planet
        platforms plot plug poem poised possession pounds pre predecessor predicts preliminary prepare
        pressed presumably prince priorities prison prisoners problem producer promote protect protest
        publicity purchase qualifiers quarterly queen questioned quick quiz raining rare rarely raw reached
        react reacted red referee reference refusal regarded regions register regular regularly regulations
        regulators regulatory reigning relates relatively remark remote replace reportedly represent
        representation representative representatives request requests resigning resistance response
        retailer retire reveal rides riots rolling runway sa sad sat savings saying says scam schemes score
        script secret secretary seem sees select senators send sent serving sessions severely shareholder
        sharply shelves shop shopping shorter shortlist shoulder shutdown sidelines silver sin slow society
        solutions songs sons sort spell spinning sponsor spring st stakes stealing stone storied straight
        stressed striker strongly subjected suing supporters surprising suspended suspension sustained swear
        sweeping sweet sworn table talking tax temporary tens term terminal terror tested theories these
        think throughout tick tips toast tone too towns tracked treat treatment tussle types ugly unveils up
        updated urges user virtual warn warrant wars wearing welcomed when while whistle wickets wide
        willing winners workers worldwide write years yourself zero`,
      ],
      [
        -0.8,
        `#culture #earn #money #wellness Agency Alice Anthony Are Arne Asia BBC Barcelona Britain Brown
        Clinton Commission Connor Council Covid De Department Donald Doping Ethiopian For Forces Frank
        Gatwick Have Howard Ian Ireland Japanese Jerry Jessica Josh Kennedy Knight Korea Kyiv Lammy Last
        Leeds Leigh Letters Mercury Mrs Neil Newcastle Nigel Obama October Office Oxford Palestinian
        Paramount People Perth Phil Pollock RSF Rangers Re Republicans Rice Seattle She Speaking Steven
        Supreme Sussan TO Tests Those Three Tim Today Tories Tory Under Vuelta above activities address aims
        airports allege animal apps aren assault authoritarian awaited awaiting awards bank banks bench
        benefits bid billion birthday born bound broadcast buying buys call campaign cash changed characters
        clash comes compared confirms considerable convicted corruption courts cover coverage credit crisis
        cts debates defined described designed desire different difficulties dire dismissal dismissed dlrs
        dominate earth edge effect egg else employee entrepreneur erupted especially eve events example
        expects experiencing faster featuring files finally firmly fiscal floods formed freed frontline
        getting global golden got grave had hardly harm has have he header heads hit holiday hostile hours
        imposed incredible industry isn kids landslides laws leadership left letter linking locations lost
        mask medieval meeting middle mild missed mln monumental movies multiple name nation nations news
        nice night old openly organisation owns pair pandemic parliamentary particular passes paying perhaps
        periods personnel play playing points political poorly potential powerful preferred prices pride
        privacy private producing product profit provide pushing radio rapidly rather readers realise really
        recall records remembered replaces reporters repression rescue respect returning revolt risk rival
        roundup salary scale scandal season seeking seeks seemingly selling separate setbacks shadow shaped
        shifted shortages sixth software soldier soup special speech spending split spokesperson spokeswoman
        squad stating still stop stories stranger studies supported survey switch taste thinks thousand tied
        today training transfer tribunal truth unless unlikely users values various videos vs waving website
        well wonder wouldn youth`,
      ],
      [
        -1,
        `#film #tech AI Alamy Anfield Arizona Ashes Burnley Cambridge Chelsea Florida He Heathrow Here Is
        Jamaica June League Lewis Ley Manchester Miami Miller Mr Nick Photo Prince Qatar Rapid Republican
        Richard Security Senior Sport TV Thank These Truth USA Wales Women York Yorkshire aimed allowing
        analysis announced appear appearance appears army as asked associated asylum blow break cancer cars
        civil co collective colourful concerns conservative cutting cyber decade decided do driving end
        ending entered escape experience fall feeling fell figure focused founded funding general giant
        greater happy headed help highlights hoped immigration inquiry interest internal investors joined
        landscapes light live losing managing medical miles months movement moves movie nature not
        overwhelmed owned pain party path performances permission players pointed power precise prime
        provinces publicly quality quits reaching reading reason receive recipe recorded reduce referred
        regional released resignation responsible sales self senator should six social station stay steps
        struggle sub supreme targets terms through toll trade trafficking transport trying turn unknown
        voting we writer wrong`,
      ],
      [
        -1.2,
        `#books #law #music Andrew CEO December El Labor Labour Lord Michael Reuter There US With able
        airport allegations allies allow alone ambitions appeared base buildings check claim college costs
        current defend design divided egregious extraordinary flight follow handed having higher individuals
        intelligence interested internet interview justice keep knows later lengthy lives minister moved
        never official opinion opponents pass peer people period plain posts pro problems program public
        quit reach read recent refused refusing related review rule scored selection semi series she
        shootings shows some soon speaker startup style tragedy travel unit unprecedented us word work`,
      ],
      [
        -1.4,
        `#football Jeffrey London MPs Maga Martin Meta Rather Up Wednesday aged alleged autumn betting both
        chairman charges customers dealing door drugs earned felt grand him hosts late less level ll low
        major manager month more must personal press prize reported returned rugby scheme sports turned
        using`,
      ],
      [
        -1.6,
        `#business #technology #tv-and-radio British Charlie Congress Instagram Trump also big bn come decide
        decision devastating employees filled for from gives growing hand helping job know latest life lower
        nothing or pressure products protests real senior sex statement television warm wasn weeks worse`,
      ],
      [
        -1.8,
        `English In Liverpool Not Times career competition deal debut declared few history league need own
        past post president running scheduled summer tells threat town won`,
      ],
      [
        -2,
        `#global-development Epstein because denied double goes last legal move off story together week who
        why`,
      ],
      [-2.2, `based book release rules voice`],
      [-2.4, `#politics UK did long media met opposition`],
      [-2.6, `country`],
      [-3, `company online`],
      [-3.2, `right`],
    ],
    local: [
      [4.4, `city`],
      [4, `at`],
      [3.6, `police`],
      [3.4, `county scene`],
      [3, `East They almost local`],
      [2.8, `City building home who`],
      [2.6, `#stage #us-news event inside known love show stage stars`],
      [2.4, `Museum cast court place race site`],
      [2.2, `An Italian Zohran crowd held residents space told`],
      [
        2,
        `#artanddesign #food Friday Mamdani Texas Wing any area away began culture fans festival ground
        however off pieces plant standing street thousands yes`,
      ],
      [
        1.8,
        `California German Inside Midlands Park UK University about activist ballroom beautiful comfortable
        concert display her hour house incident man may north old politics pub shot small star streets while`,
      ],
      [
        1.6,
        `Birmingham Cop May Valley York agency arrival by confirmed construction director dozens dramatic
        earlier early efforts face factory gold items makes name nearby planned repeatedly seaside section
        services shooting sides summit targeted tense then vehicle very went`,
      ],
      [
        1.4,
        `CNN Festival MP Maccabi Police Royal United along annual attack attacks beloved books car close
        continued controversial council day dressed ensure evening first from hospital housing husband
        identified include involving it kick left makeshift morning museum ordered owners performed pleads
        pool receiving recovered regime sale seen sent shock stadium telling than town victory video what
        year`,
      ],
      [
        1.2,
        `#culture #technology Copenhagen Family Fans February Israeli My Peter Show Some Steel Trust Video
        West Yorkshire acre actors adult air artefacts attempted ball biggest cease charm coastal common
        community crash dead district dog edition evacuated facility fan garden girl hills images initial
        jobs killed largest launching little looks mayor my neighbours other outside paper perform
        performing phone plastic played premiere provider railway raise riding runs rural seeing sign slogan
        slotted some staged statement strike struck tables theatre thrown times twice venue visit wall
        wanted was wife`,
      ],
      [
        1,
        `#books #fashion #music #sport #travel According Al American Andre As Aviv Ben Beyond Bill Bowie
        Brazil Bryan But Company Country County David Do Dubai Fifty Firefighters Great Hall Hezbollah House
        ICE Isle Just Kevin Matt Officers Oh Old Open Other Reform Road Rome San Tel There This Two While
        accounts add advancing afternoon agencies agree ahead among apology applied artists baseball became
        been beyond big build campaign capital causing celebrates century chance chef claim climate club
        comment commitment composer condition confirm continent contractors crashed cross curator decades
        dedicated directed doors each enforcement exhibition fair falls fat feel fence finds firefighters
        flee footage gas grid half hall happened hears holding hub instead investigate lived mark married
        media men mostly names often on organised owner paintings passion pay penalties perspective planning
        pole politician prepares professional project property prosecutor questions racing ran rape raping
        red remaining removal resident restaurant retirement risk rubble search sec seed seems several
        shattered she shift showed sorry spoke submitted surrounded talks tea themselves threatened urgently
        visitors whether whose wi win working workshop`,
      ],
      [
        0.8,
        `#uk-news AFP Adams Amsterdam Arts Australian Baseball Belém Broadway Canberra Carlos Champion
        Championships Court Cross DVD Derbyshire District Fifa Florida Foundation Gisèle Gulf Helen Hospital
        Hunt India Indonesia Italy Jenrick Ken Kyle LA Last Man Maria Mary Miliband Much Nathan Olivier Paul
        Protesters Read Shanghai Simon Soho Southampton Square St Stadium Stand Star Sweden Then Thursday
        Tom Trail Using Utah Whether Why activists actor admitting affecting after agent aim allegedly
        alongside an answers apart apparently appoint attended attending badge bag bar beaten bedroom best
        bike blood blue bother breath brief builder built bus calm came captured centre chairs chapter
        charged civilians class clinical clip cloud collapse collection complex concerned conducting
        contained continues contractual daily dancers dangerous debts declined definition demonstration
        deprived discovered doesn drone drugged elderly entry euros excited expect explosion exposes faces
        field fields fighting filmed firm fixture floating fossil fought founder gilded globe government
        grew guard hands hard heard heels hide himself historic hoping hosting hurdles identify identity
        impressions included indoor infrastructure injuring integrated investigated investment issued just
        kicked leg lift listing literature longer loves mad magic marked mayoral meets mile mind mixed
        models mouth multi mushrooms native neglect neighbourhood newspaper notes offences officer offices
        oil onboard opened opens order organized original outplayed outpost outpouring park part pavement
        permits pledges pop prayer pretty probably programme protect protected proud pull pupils pursuit
        push quietly quite rain raised rally rare re record region relationship relative removed rent
        repeated reprieve reputation residential responsibility result reverse roots ruling rumours run safe
        said saved scores screen scrutiny second sending shapes sheriff silent sister sites situation sized
        sleep sparked spiritual sport spots spotted stabbed stable stalled stick stormed streaming sudden
        suit superpower supporter supporting surrounding swapping taken tale tears technology temporarily
        thanks themed third timing trapped treated tried uncertainty undercover unlawful unusual urban ve
        village viral visited walk watch waves wearing welcome west wildfire winter woods worked wounded`,
      ],
      [
        0.6,
        `#business #immigration #lifeandstyle AFC AI Actors André Any Arena Arms Ask Associated Austrian
        Authorities Baker Bay Because Benjamin Bernard Blue Boom Brexit Brisbane Britons Central Cherry
        Chris Climate Commons Companies Department Diane Don Dundee Dutch Ed Etihad Ex Experience Fifth
        Fiona Frankfurt Gary George Good Google Greater Had Hans Health High Homeland Huddersfield IT If
        Indiana Industry Instead Jackie Jean Jeff Jefferson Jose Kenneth King Kingdom Kirk Later Let Los
        Lost Lyon Ma McIlroy McLaughlin Meanwhile Met Metropolitan Motors Noah Nottinghamshire Oil Others
        Palestine Panorama Patrick Pelicot Portland Press Pride Race Reid River Robinson Roger Ryder Saint
        Scott Sea Sierra Street Sullivan Sussex Sydney System Taylor Thiel Thing Tony Toronto Tower Villa
        Wars Way Wednesday Welsh Wembley When Who Williams Woman Yorkers abandoned absolute absolutely
        access account accusing achieve achievement adaptation adapted adds advantage advice afford agents
        allegation alliance allowed amazing anniversary anticipated apartments appeals applying approaching
        arc arrested asked assistant assuming attend attendance attracts auction authorities avoid award
        aware balls barred barrier basic bat batch beauty become begin belonged beneath birds blast
        blockbuster boggling boot bosses both bottles brand breakfast breaking bringing brothers business
        called calling campaigning capabilities carpet caught censorship charge cheerful cheering circular
        cited claimed classrooms clay cleaner closure collaboration collaborators collapsed compatriot
        competitors complaint concentration condemn conditions condolences connected consolation
        constituency constituents contains continuing corner cost could councillor counterparts covering
        crews crowds crucial crush curtain damp dancing dark daughter death debate degree deliberately
        demanded demanding demonstrators designed desperately despite destined detached determined diary
        dining disastrous dismantling distributing does doing donations draped drawing drawings dreamed drop
        dubbed easily easing echoes either electricity elements elite embassy embrace encounters ended
        engaged engine engines enough entertain entrance equalised equipped escape essential estimated
        evacuate everywhere evil exchanges exciting existential expanding eye fails feat featured federal
        fees fifth filing film flanked flower fly forcibly fr friends fu funded gained gallery gates gave
        gear gets gifts gig glass good grant greats grey grit grown guarded guards guns halted hanging
        happily harrowing haunted heading helped here hitting horrors horse host hotel housed humanitarian
        hundred icon ideas image immigrants increased indicted industrial installation intact intended iron
        joy knew lacked landscape largely last lawmaker leaning learn lectures led lies lights limits listed
        listening locked looked loose main mainland make maker makeup male managed market marks maximum
        medals medium meetings member mental midday might minister ministry missing mix moments money
        monopoly motor named narrowly nightclub note novel obvious odd offensive open opening opera
        operation operations organisations organisers outcome outcry pack parents passenger paths pave
        permit petition phones picture piece plane plastics plate pm point pointing porn pornography
        possibly powered precision predicted premieres prevented priced prime print progress projected
        prompting proportion prosecution protest protester protesters publisher punks putting qualified
        raises raising read reads refugee refugees relay relief remain remains remarks reportedly represents
        residence resolution resting retired retrieved reveals revival rice roadmap robot rolled room runner
        safely sailing saw scrambling scrapped sculptures seafood served sets shape shareholders sheep
        shocked shortly shots showcases signal simple smaller snatched society spectators spot staff stand
        statements statue stolen stopped storage stories story structure student subtle such suggestion
        super survivors suspicion swell take tech tempted tent terrorist text this threatens threw thriving
        thwarted ticket tie tired total touched tour tournament toward track travellers trust trying turning
        turns unconscious uncovered unemployed unfolded unfolds unleashed upended us variety vis voters wait
        walked warns watching were whole widow within wo wood wooden wore work wound written wrote yards
        years younger zone`,
      ],
      [
        0.4,
        `#entertainment Across America Andrews Ann Apparently Appearance Avon Azerbaijan Bethpage Book Boy
        Buckley CCTV Cameroon Camp Can Capital Carl Claudia Club Cuban Cuomo DHS Does Donald Dorothy Early
        Eastern Emma Empire Eric Exchange Faith Far Fasher Fighting Forum GM Gallery Gerard Germany Golden
        Group Haiti Hate Hill Honey Illinois Indianapolis Irishman Jim Jinping Jo Jodie Johnny Julia Jump
        Latin Leonardo Living Lodge London Londoners Mad Maggie Magic Malone March Matthew Men Michael Mind
        Ministers Modi Mohammed Narendra Omar Once PC Post Professor Questions RSC Really Residents Ronald
        Rory Rosie Sad Saudi Security Sen Series Set Shakespeare Shutterstock So Sound Spanish Sports
        Student Swedish Thames To Tommy Transport Uefa Watson We White Wilder Wonder Work Yes Youth Zoom ab
        abused actively aggravated already altered ambassador anyone apiece apologise appearing appreciate
        approached arrest arrogance artwork assaulted associations attacked attacker attracted autistic
        avoidable barely basketball battle bears believes blame bleak blown boat bond boots bounced bow
        boyfriend bribery bring burnout buyers candidates capped captive card care chamber champagne
        champion charity chasing checks client closely coincidence comedy comforting competed competing
        condemned constantly contested copies cou cracked creeping criminal criticises cut damning defendant
        defender delegates depend depression des desert detained developed dinner dioxide discover dismiss
        displaying divine documentaries donated doomed drive driver drivers edge edging editorial elbow
        election embracing employ ensemble escalation escort ex exemptions exhibitions exile exploration
        export fantastic farm farmers felony few fi fierce fight finalist firearm flags fleeing floor flying
        foreign fortnight fourth fund fundraising gadgets generous gospel gotten governor grasp grounds
        guilty hailed handled hang hats headline honoured honours hospitalized hot huddled hurricane
        immersive including increases indie industry inevitability initially innovation institutions intent
        irony isn item itself join judged knowing labour lacking lady lasted latter least leather licence
        lie listen loudly lunchtime lyrics magistrates managers maps marathon march memorial metal midlife
        midway mine mirror mode moment music musical musicians natural neck neighborhood nervous newest
        newly nominee obligations obscene obstruction occupied officers offshore oldest opted others out
        outfits outset overcame oversees par persecution pilot planted playbook plunged posh pound prior
        procession production profoundly protested prove ranged rated real recovering reduced reflection
        regulator rehearsal reinstated rejecting remarkable remembers renovation replies requires rescued
        reserve resolved resort resources reviews rightwing roar route sai sank school sciences secrecy
        secretary sells sensory shadow shirts shocks siege sight sights singer sizes skills smear smiling
        soared social song sparks spells spoken sprinter stamped starting stations statues step stigma
        stopping store strangely stressful strip stuffed success suffered supposed surprise swapped tackles
        taxes technologies temperatures tends thanked threats throws tipping toilet tore tourist tourists
        trees trends trips tube twin twins twist uncle universal vault venture victims visual void voluntary
        voted walks ward warehouse weapon wer wider wil witness worthy`,
      ],
      [
        -0.4,
        `#elections Addressing Although Am Analysis And Andrew Anna Athens Before Berlin Bowl Brad Budget By
        CBS Carter Celtic Charlie Collins Cornwall Crime Day Dean Dem Devon Dick Duke Elon English Epstein
        Erin Even Foreign Frank GOP Gareth Grace Gregory Guardian Heather Hugo Iran Is Island Israel
        Israelis Jill Jones Kash Kennedy Kenyan Kingston Korean Land Liga Lights Little Lorenzo Low Maine
        Maro Media Middlesbrough Monday Moscow Most Nato Newsom Night Northampton OK Office Ollie OpenAI
        Over Pam Paramount Philippines Planet Players President Putin Re Rev Rhys Roberts Rogers Ross
        Science Scotland Since Spain Steven Syria Tanzania Thai Thailand UN Uganda Welcome Wood abuse accent
        accurate accusation acknowledged actions advocating affairs afraid albeit alleges allows analyst
        announcing apartment approval arms assess assessment atmosphere attempting awaiting awkward
        backwards bad bail bands banners bars bath battled bearing beats because belief bills blew boosts
        bounce bound broke budget cancel category chair chaired challenger charities chased cheaper children
        chips climax clock comedian comparison compassion complications concept conference conflicts
        consequences console contribution convention conversations coordination covered create creation crew
        critically criticized crossed cycling da dairy damaging darkest debates deciding decisions declares
        declining deemed deeply defended deliver demands demise demons departments departure design designs
        determine devastated direct directors disabled dismissed displayed disrupt distinct diverse
        dominated doping down drink dual ear ease ecosystems elected encouragement envoy episodes excitement
        expansion expecting experiences explaining eyes famine far farms fault fighter fire fix flash flood
        flooding follows food for forests foster founding freely furniture generation genius genre goals
        grab graphic groundbreaking growing grows guide guided guilt hamstring hear hefty height helps
        hiding higher holds holes homeland hostages hostile hosts hours hugely idea implement impossible
        includes income increasing indicated insists instincts interested interim intimidation
        investigations investigators investors invite journey jump ke keeps killings la lack lake landlords
        landslides lavish leftwing links literary long longest losing machines markets matches material
        measured measures medieval message militants mist monsoon mosque nationwide negotiating numbers
        occasions offers operating operator optimism ou oversight parmesan paved periods permitted
        photograph pigs pioneering plagued plunge politically posts power praised precise predict
        premiership presidency presumably priorities problem problems produce prolonged proof proper
        prosperity queen questioned quiz rainfall rates reacted realise reduce refer referee reform refused
        reggae regions relates remembered repeat replace requested requests retaining riots ritual rocky
        role runway sa saat sauna scam scenes sea selling send shake shaky share shareholder shares shopping
        shortages signalled slept songs sophisticated speech spend spends sports square st start states
        stating steadily stems stiff stranded strength stripped study subjected subsequent successor summer
        superstar supplying supremely sweeping synthetic taking technique teenage teenagers television
        tensions tents theory they thinks thirds though totally toughest trail transition treasure trials
        trick tussle under unless unprecedented unwanted viewing villages vintage vying walking warrant wasn
        weather will wind wiped wire wondering words write`,
      ],
      [
        -0.6,
        `#money #supreme-court #wellness AP Adam Against Alamy Albert Alice Amazon Arne Australia Australians
        Bad Banks Beck Bureau CEO Camden Campbell Caribbean Charlton Chinese Clark Clinton Coalition
        Congress Connor Council Crystal Death Defense Democrat Dhabi Dr Dutchman Edinburgh Edwards Ethiopian
        Ferguson Few Forest Fox Gavin Geoffrey Getty Grand Half Hamas Hampden Have Having Howard Hungary Ian
        Ibrahim Images Independent Inter Into Jakarta Japan Japanese Jerusalem Jessica Jr Justin Keith
        Kushner Lammy Lawrence Le League Leigh Liberal Life MI Maga Mail Massachusetts McLaren Mercury
        Mexico Miami Michigan Miller Morning Mrs Musk NSW Neil Net Nigel No OPINION October Pennsylvania
        Power Premier Prince Protection Qatar Report Richard Rock Saints Scottish Seattle Secretary Senate
        Slot Smart Smith State Stephen Strip Stuart Super TO The Their Through Tim Times Tory Train Tropical
        Trump US Unfortunately Union Venice Victorian Vladimir Vuelta War Whatever Will Would Zealand
        abducted accept accountability ad address admits advances ageing aimed ambitions analysis ankle
        anyway appearances appears apply appropriate architecture archives armed article asylum attributed
        authoritarian authors available awaited awarded awards balance banks begun bill billion binding bite
        bloody bore bothered boxing boy breathing brilliance broadcast broadcaster brother buys calculations
        campaigner can cancellations cancer careers carefully case casualties catastrophe catastrophic
        championship charging cheap cheese chosen church cities civilian cl classes classic cleared clutch
        comeback conceded conflict conservationists consider contention controls converting convinced couldn
        count critical cup cupboard customer dazzling deal debt decided deep defeated defined delivered
        desire desk destroyed detail died difficulties disappearance disclosure discuss discussed dismissal
        disruption disturbing division dlrs dollars don done draws driven drought duty earliest earning
        earns easy economy education effect effectively electronic employees endangered endless endured
        enjoyed entrepreneur environment everyone example expects experienced experiencing exploded faced
        fact fall favor favourites featuring fed fights finishes firing firms fiscal fixed flourish focused
        followed football formal forward found free fresh fuck further gender goalkeeper grabbed grassroots
        grave growth handle handling hardly harsh hat haven he header headquarters help helping hold
        households hypocrisy ignore impressed infamous influential information injury insisting
        international introduce invested involves itu joining journal joyous keeping kidnapped kind knocked
        knocking lawmakers lazy lead leading lean learning lengthy lethal lighting lit loom lord lower
        machine magazine maintain many marking mass means meet melted metre middle mistake monumental more
        mortar mounting movies multiple murder murderer must necessary no nod non not now offence official
        officially opinion organisation origin ourselves outstanding overnight page pair parent parliament
        particular partner passes paying penalty per performances personally physical pick plan planet
        playoffs pledged plummeted pointed poised poorly position pounds pr pre predecessor predicts
        pregnancy pregnant prepared pressure prisoners prize pro professor promise proved provinces
        publication publicly quits quoted rainforest rapidly rate reach react reaction realities recalls
        reception recipe recover reigning relation rely remind renewal representing resign respect retail
        retailer retailers retreat returning reunion review rides rifle rival routine ruins sad safeguarding
        salary scandals scientist script seconds secretly seek seeks seized selection sends sensitive
        separated serious seven severe severely shallow shelves shifted shorter shortlist side slow
        societies software sound soup speeds spell spent stake stakes standard startling statistics stops
        storm strengthen strewn string studio sub substance suburb suffering survey suspicious symbol
        talking target targets tariffs terminal territory terror tha these thinking those time tip tissue
        today tone top towns tracks tragedy transformed travelling tribunal tropical true tumbled tunnel
        ugly ultimately understanding unfair unknown unrest until urge used vast vessels view viewed views
        violation visa vocal voter vs warm warn wars waste waving wealth wealthy well whereabouts widely
        winds wisdom withdrawal woman wonder wonderful workers would`,
      ],
      [
        -0.8,
        `#earn #gun-control-and-gun-rights #news After Almost Alps August Barcelona British Cambridge Cardiff
        College Covid Dame Danny December Democrats Doping Each Every FA Federation Fisher Football Gatwick
        Giles Global Harry Heathrow Hundreds Ice Indian It James Jeremy Johnson July Justice Kyiv Lawyers
        Learn Lewis Mark Marshall More Nick Obama Of On Our Palace Pascal Phil Pollock Premiership Rachel
        Rangers Republicans Roses Ryan September She Sport Sunderland Supreme Swansea TV USA Ukraine Under
        Wales Westminster Where according accountable acting action advocate affiliate alive allies also
        announcement appointed appointment aren arrives background base believe below betting between
        billions blow bodies bombs boost boss buildings bureau busiest candidate carrying carved
        celebrations central changes check choice clash cold collective college come command competition
        completes concern conservative considered corruption counter counts courts cts customers cyber days
        die displacement dotted double dread during earn earned east ending executive exercise father
        feeling flight flights floods follow forced forever founded frontline funding future game gap
        getting grand grip have hearts highlights homecoming hoped hospitals incredible intense interest
        interview into joined knock knows learned legislation level levels liberal link linked linking
        locations look loss losses lost managing matter maybe me mighty million minds missed mln months
        mountains movement movements myself nation network next number office overcome own ownership perhaps
        photographs pleased poll post powers practice preferred prepare primary products promote prosecutors
        pulled quickly ranks readers reason receive recognise referred regulations release remark
        replacement resigns roundup rugby rule scandal scheme seeking seem self senator senior sentenced
        shaped shared shocking shows sidelines sit slice slip soldier species split standards startup status
        strong suggests surrender swept switch term th their there thing thousand tied towards trade tragic
        trails transport travel unlikely unwilling whom why winger winners wish wrapped writing yesterday`,
      ],
      [
        -1,
        `#global-development Alex Anfield Association Authority Blair Carr Earth For Glasgow Going Ireland
        January Jon Josh Katie Korea Lord MPs Mason Middle Newcastle Now Party Rather Reuter Sarah Six
        Speaking That Three Up Washington admitted airport allow allowing architect associated ban becoming
        beside better bit brought buy cars cash champions closed commission committee compared convicted
        damage dealing defeat defend defending describing desperate didn dies discrimination divided drafted
        drinking drugs eastern egregious else enormous especially essay extraordinary figure filled finally
        flowers forecast freed great greater handed happy having highly history hit holiday huge
        independence individuals influence injured journalism kill kills launch lawsuit leadership leave
        light lying midfielder miss mother moving only peer personal players playing points polls possession
        potential presidential proposed protests province quality radio reaching recommended refusing
        responsible restore rocks scored seemingly sex since single surprised sustained system test think
        tide tight too transfer turned unidentified urged weekends western where word worse wrong`,
      ],
      [
        -1.2,
        `Action BBC Brown Burnley Church Five Judge Martin Murray Palestinian Photo Steve Thomas World Yet
        able above activities against agreed airports amid animals announced authority banned bid buying
        career cases chain change coach created expected finger general gives ice job know later law low
        move nearly nor opposition pain parliamentary passport photo player powerful prison provide put
        rather recorded regional related resignation response right scheduled sentence separate set
        spokesperson steps style surge table task terms to training unit using various warned your`,
      ],
      [
        -1.4,
        `#science Canada He Joe Labour Portugal Rugby South These Twickenham accused anything archbishop as
        average before cocaine data deaths decide declared economic environmental eve five go high imposed
        inquiry km laws lay leaders moral national private rise sales schools showing something squad tells
        threat train use wake week worlds yet`,
      ],
      [
        -1.6,
        `#education Canterbury Carolina England Liverpool Republican again allegations army book but cuts
        cutting debut get late ll making meeting new online returned rules shootings struggle voice women`,
      ],
      [
        -1.8,
        `From Irish Like Tuesday are captain chairman clear destruction family if judge league medical
        midnight moved nothing recent season should two worst`,
      ],
      [-2, `#politics across based be comes drug female major period possible young`],
      [-2.2, `#tv-and-radio In John What manager once or report`],
      [-2.4, `#australia-news given policy state three`],
      [-2.6, `#football Cup made over six`],
      [-2.8, `country party`],
      [-3, `#commentisfree ever head need`],
      [-3.6, `legal`],
    ],
    home: [
      [4.2, `#politics`],
      [4, `Labour`],
      [2.8, `more`],
      [2.6, `#news Farage`],
      [2.4, `Nigel Wales public when`],
      [2.2, `MPs from over`],
      [2, `Former Jakarta Starmer coming not speech`],
      [1.8, `#elections This conference even every number online support`],
      [
        1.6,
        `#business Dan English Keir New act attack budget child claim fact he itu job lot report school see
        seen some think`,
      ],
      [
        1.4,
        `#law Britain Clinton Covid Hillary Media atau bad boss days do ini less make most news nothing
        sebagai town`,
      ],
      [
        1.2,
        `Center Obama President Rachel Tory Washington What believe claims coverage dan dari finally higher
        increased left level low party policy price problems saat said same scandal senior seperti strong
        teenage upon us written yang`,
      ],
      [
        1,
        `Boris Conservative Davie Getty Have Justice Kamis Lammy Liverpool Mahmood Peter Reeves Shabana
        Tories Windsor Zack according additional anxiety assisted asylum based being benefits broadcaster
        broken buildings car chain chancellor chief class closed courts customers deals debate denied did
        drivers feels focused insurance just kata king legal made makes middle monarchy money need outside
        point pre producers production quite reached respect retailer service shares shortlist string
        submitted sue supported taken temperatures there thinking thought too towns trying up value venues
        went with wrong yet`,
      ],
      [
        0.8,
        `#commentisfree #gun-control-and-gun-rights #media Action BBC Badenoch Beth Between Blair Budget
        Cambridge Cheshire Congress Cup Department Does Duke Group Head His III Images In Indonesia Ini John
        Johnson Kemi Last Law Lloyd Lords Low MP Milton Monday More Mr Our Party Photo Polanski Scotland
        Second Shop Tax They TikTok Times To Today Tom Treasury Trump USA With York Yorkshire adviser again
        ages agreed airline and announcement approval asked background behind blood bring calling came
        comedians commerce commissioned conditions costs country created culture decide detail dire direct
        doing equity evening event events existing fall figure floods floor former general gig growing
        halted hard history homes however hurt immigration individuals initiated involved involves justice
        last lead leads led legislation licence linked lucky market masih members mention model mother needs
        north numbers numerous opportunities payment place polls popularity pounds press prices primary
        prime property raise raised range ranging real record refusing sentenced sho should six south
        speculation spokesperson spying stark stranger stressful such sure survey take takeover talking
        taxpayer tells them thing tickets today unless venue victims warning who workers working worse`,
      ],
      [
        0.6,
        `#healthcare #money #society #supreme-court Adam Advertisement After Airlines Alex Almost And Arena
        Artists Asian Banks Beck Ben Bill Bob By CONTENT CONTINUE Clash Continued Crown Crystal Daily
        Deborah Donald Downing Dulwich Each Electric FA Gareth Gaza Giles Given Got Guardian He Heathrow
        House Index Is Israel Jason Jeremy Juga Keynes Knight Land Liam Liputan Look Manchester Mandelson
        Matt Michael Ministry Mountbatten Never News Not OPINION Office Palace Pascal Place Pochin Poland Re
        Reform Report Republican Richard Rover SCROLL Sen September Shares Stephen Stock Story Sue Supreme
        TODAY Thank Then Theresa Thursday Time Tony Turness Up Videos WITH YouTube Zarah acceptable
        accusations accuses aftermath agree alerts allowance allowing amount an announce anxious appear
        architect architecture areas assessment assistant assumed attendance autumn aware backwards baru big
        blamed bosses brace breached breath broadcast build bump burst business calls caption cards carmaker
        center challenging changed children co collapse committee concerned concerns connections consumers
        cop copyright corporation counter crashes debates decision delivery deputy despite devastating
        directly displays dominate doors drive drop due electronic empire experience explain extended extent
        fallout fashion final flooding flourish followed footballer foreign full fundamentally further get
        gets getting giving greater guilty half halls happened headquartered heard heavily held high
        highlights him holiday honorary hospitality ignore image impeachment income infrastructure inquest
        intends intense is issues kill label larger later law leadership leak learned least leftwing
        lifeline likely listening lives lose losing mainstream maybe military millions mine missing month
        motor much nominees now obtained of officially ones opposed options ordinary organisation other
        others page paid pandemic parts percent perform personalised persuaded plainly pocket podcast
        posting poverty practices pressure prisoners problem produced profit profits programme prominent
        promised proscribed protect protecting protections provided pub publicly queen questioned raining
        ranks readers receive referee referred release removed rented resale retailers retired revolution
        right rising rollout routinely sale scared seeking seller sensitive serious serta shipping shows
        similar sold source staged standards struggling subjected summer surveillance survived systemic tax
        they thirds this to took total trade transfer trial un unable uncomfortable university upset urged
        very warn warned warnings whom whose why without`,
      ],
      [
        0.4,
        `#education Angela Arthur Authority Award Bell Below Bernie Committee Corbyn Defense Di Duncan EFL
        Eugene Express February Financial Fraser Gianni Green Has II Inn Jaguar Jim Julian June Little Louis
        Lucy McCann Mercury Met Military Mo NHS Nige Now Ofcom Over Oxfordshire Rather Rayner Robinson
        Sanders Saudi Sementara Smith Speaking Sultana Tim Tommy Truss Wells above abuses abusive
        accountability admission advert adverts agenda aimed alleging almost along amazing anniversary
        announcing annually appetite apply approach appropriate approve are arms article aspect awarded been
        beginning bias brush but cancer cannot casts charging chips circumstances claimed collect college
        compared comparison compensation competition confidence confirms considerable considered contenders
        context corporate corrupt create creator credit criminals crowd crumbling cry currently dalam day
        deal dealing debated deeply defeated defines depiction deprivation desperately destroy details
        deteriorating diary differently disabled disclosure disinformation dismissal distress distressing
        domestic down drawn dress dropped eager economy effect emotions employee employment encouraged
        enormous escape espionage examine exercise expect experiences exposing faithful families feat
        festive file fiscal fixed flash folks forced forcing formerly found gear giant gives grand
        grassroots great guilt gun having hidden houses hybrid images important inducing inflation inquiry
        instances institution insulation judgment lawsuit lecturer let lied locally machines managing
        markets material medium menacing minds minister misinformation moon moves must new nights nod non
        normal notion obsession occur offering official once operate overnight overwhelmed own parental
        passed pathetic paying peers places plain plan plates politicians potential precious presidential
        prior private privately process proper proposed prospect protected providing pubs pupils pushes
        question queue rating realise records refusal regular relate relations representing retained revamp
        sai salary satisfied saying scanned scare scheme schools seekers seemingly select send sending
        sexism shake she shortlisted shutdown sign sites solid solution somebody sound sports stating stop
        stress stronger structure struggles stuff sub sudden supposed tak tariffs teachers telah their
        things thinks thoughts threatened transport trend twice ultimately undermine union universal
        unnecessary valuations various vehicle victory vital voted vying was wheel wonder yellow`,
      ],
      [
        -0.4,
        `#wellness Alan Amazon Appearance Arts Aston Awards Benjamin Birmingham Blue Brighton Brown Cairo
        Celia ChatGPT Do Earlier FC Fisher Giuffre Google Harris Harry Ho If Irish Its Jane Jo Kenya Liberal
        Marie Massachusetts May Mick Much Name Next Nicholas Nobody Nottingham Organization Park Pete
        Portrait Reserve Review Ron San Saturday Steam Sweet Swift Syria There Trust Two Wall Water We
        Williams accused acres activity actor addresses adolescents afternoon aggressive air alcohol alive
        app applied appointment around arrangements art artists ask assembled authorities award barrier
        basic bear behalf birth bishop bookings boring boy boycott breaking brought camp carry cat
        challenges champion charity childbirth childhood chocolate cinema civilians clocks clubs coat
        colonial come comes compare complete connect constituency constitution contact continued contractor
        countries creating cringe criticises crush cts cultural curriculum dance dates deficit depression
        didn difference dirty dispute divided dot dramas echoes effects elements encouragement endangered
        environment equally equipment example exhibitions eye eyes faced failure faith far fast father fear
        fellow fewer fill finished fly force funny genuine girl go gold good governments guide hair happy
        have head heating hectares hit idea identity inner inspired introduced iron jail jam jumped keen
        kembali killing kind kinds lined lines link links list lo look lying mansion marking maternity
        mentioned message messaging misconduct mission motion mounted myself named neighbourhood
        neighbouring notices nurse packaging papers para participants peaceful pivotal pleasures pools
        possession powerful pregnancy pregnant printed prison progress protesters publisher pursuing put
        quickly quiet quiz racked rather reads reckoning recognition recommend red reducing reflected
        relying rental resolution results returning revelations riding rocky room rooted rural sabotage
        sacked safety science scores secret security seize selling sense seven share showing si signs singer
        sister skill slows song spent sq stage states sticking stomach striking stunning subsidiary suffered
        summit surveys suspect suspects sustained taste technology thank third tiny tips toll tonight
        tourist track traditional trick tries truly uncertainty unusual utter valued vice violations virtual
        voter vs waiting warrant ways wide wooden workplace worth writer`,
      ],
      [
        -0.6,
        `#fashion #global-development Aberdeen Africa Age Alexander All April Arab Association Australia
        Australian Aviv Belfast Book Britons But Can Chinese Christmas City Corp David Dog Dollar Dowling
        Egyptian England Epstein Federal For Fund GP Games Geoffrey Here ID It Jeffrey Just Kyle Maccabi
        Mark Medical Nobel Nottinghamshire Oil Or Other Oxford Palestinian Press Reuter Robert Six
        Southampton St Tel Tottenham UN Ukraine Unlike Victoria Villa Virginia Watt Whatever White ability
        able actually administration advanced affiliate against aired al album allegedly allow am analysts
        another appoint approved artificial as aside asking associations authority authors autism avoid ban
        barred battling beautiful become bed birthday blast bodies body books break brutal campaigner
        capable carbon cash central century certain changes citing cleaner clearly clothes coach coincide
        comfortable commitment committed complaint compromised concluded condition conducted contest
        continue contractors conviction coup covering crew criminal cutting damaged data defense democracy
        district documentary doesn dog dream ecological editor el electric elite endured enjoy enjoyed enter
        epic equivalent essay everywhere excessive exciting experts exposes eyed faces facility failures
        fair falling fantastic feared figures finances finding fined firm five flying food founder four
        fourth fund funding future gained game gamers garden goal ground happens harder harm hears hoping
        hostility hotel house household households humans increase independent industrial irony island items
        its jobs judge juga justify keep killer lake launch lebih length lobbied local loophole loving
        manage meals meaningful meet memory mental mid minutes murders museum musical nationalist natural
        nearly net nine office opening order organised outspoken pain parties passage patient peace
        penalties people perhaps philosophy planet plant played playing pollution prioritising proceedings
        products project properties prosecutor prove punk race racing raises regularly releasing reliable
        remember replaced reports researchers resident rogue romantic say says seasons seized sex shadow
        shame shirt short show showed shown side simple skills snapped soldiers sometimes spending spot
        standard state station status stopped streets studies styled surge suspension suspicion tahun talk
        term threatening thrown time tobacco topic tourists transformed treating trouble trust turned
        unclear unit unrealistic until vast verification viewed visit wake wants watch welcome wildlife
        wings within would write writers wrote yourself`,
      ],
      [
        -0.8,
        `#australia-news #science AI Cymru Danish Girl Hill Israeli Jones League Museum Premier Road She
        Simon TV That Troubles Welsh While Why William abuse aim all annual arc at attend audience back
        bahwa believed blow born brilliant card climate continuing contracted controlled couple dangerous
        date deep departure described die differences documents eat efforts either electoral embrace era
        ever extremely failed filed film globally got groups heart hits hope hopes hot housing how humanity
        hypocrisy immediately issue largest locked longer loss main making male match may memoir might
        narrative national offers operations or pair part partners photos planning pm power previous
        producing prosecution proved provider publishing quarter read reasonable recently reporter return
        rights run sanctions season seats section services several something somewhat student suggested
        super technical telling the thousands turn verdict video view watched we win winning`,
      ],
      [
        -1,
        `#lifeandstyle Air As French However Many On Scottish Service World activist adult backs between
        charged chat checks commission company control council county decades display drinks drugs elections
        extra form government health journalism letter man mind murder my next opted parents performance
        police pop potentially questions recent relationship reportedly satu scientists space study
        suspended taxes than wife work worked writing`,
      ],
      [
        -1.2,
        `#stage #technology #thefilter James Learn National about attempted became biggest city common
        confirmed during emerged global grow if in know leaders meaning off often old owner rest talks team
        water wind`,
      ],
      [-1.4, `#us-news American Photograph also close club difficult his international then two which year your`],
      [-1.6, `#sport My Read daily each include key long men review role seems ve`],
      [-1.8, `#football Tuesday book week`],
      [-2, `#food #tv-and-radio #world British one since through world`],
      [-2.2, `US amid well`],
      [-2.4, `#film`],
    ],
    beforeCountry: [
      [0.57, `across`],
      [0.36, `that`],
      [0.33, `country on`],
      [0.21, `between children industry leads seals won`],
      [0.18, `bank every protesters`],
      [0.15, `but chief corporate de economics held help international is missing new roundup she the told us`],
      [
        0.12,
        `almost animation anti are away belongs community debut display down enter entering formerly four
        headlines hit investigate left members moved murdering place rides rise sanctions storied strike
        whether years`,
      ],
      [
        0.09,
        `action all ambassador any arrested arrived association athletics back become betrayed big
        biodiversity breath bridge can case centres charged church crisis cup did embassy ever fighters
        flanker former friendship general guilty have here hope ideology illegal landmark launch launched
        leave light living low major making march meeting modern months near neighbouring official peace
        process put qualifying relief riding sea segment some staffer stories strongest studios stuns sub
        swim terrorist than tours treatment universal view violated weeks why year yet`,
      ],
      [
        0.06,
        `abducted alleged allow anywhere believes bet both braced bringing broker businesses by car
        celebration clash confirming contest contested court days dumped entered exclusive expects fiercely
        fixture fled forced framework group homes independence island landed landfall leaders live mass
        millions money networks not now parts puts recruitment release releasing ruthless secure sentence
        speaks supported swimming ten territory to treat try under visit way wickets winner`,
      ],
      [
        -0.06,
        `about ally apologised apologises beating captain cheers coast creeping criticism darkly dead di died
        disrupted drugs east exciting factory fear finds flying generations global huge linked missed
        monsters news over owner penalty powerful questions raid render revolt saw soar struggling teach
        title trial trip western words`,
      ],
      [
        -0.09,
        `airstrike bow business chance collapse controlled defeat endangered forgiveness heal hotel if law
        like losses night no outside police president quarter quit raids rein reports second settled ship
        small stage sues take tale trademark united using we woods`,
      ],
      [
        -0.12,
        `and attack beat border boycott century cop deal deported during election for his hundreds keen old
        only passion reads rejects retreat review said simple th this tour upended victims victory while`,
      ],
      [-0.15, `an as death elections exploring first great guardian little off rout south state states two was`],
      [-0.18, `also countries dan dispute including its killed legendary made`],
      [-0.21, `at pro`],
      [-0.24, `from reform`],
      [-0.27, `north`],
      [-0.3, `after northern`],
      [-0.36, `ancient`],
      [-0.39, `against`],
    ],
    afterCountry: [
      [0.57, `are`],
      [0.54, `said`],
      [0.51, `has have is`],
      [0.48, `women`],
      [0.39, `athletics authorities`],
      [0.36, `will`],
      [0.33, `first president to`],
      [0.3, `government they`],
      [0.27, `of`],
      [0.24, `court supreme`],
      [0.21, `according attorney can it network says singles wind would`],
      [
        0.18,
        `airspace authority border during early economist find giant industry national not office over place
        right share the with woman you`,
      ],
      [
        0.15,
        `against an be citizens election federation main music news nine officials party record sales seal
        southern television theatre visit`,
      ],
      [
        0.12,
        `across and announced being believed booked competition cyber data driver formerly from frontline
        handed historic into justice late law moved official oil political pro prosecutors public raises
        reported retail ruling scammers soccer summit system that top tribunal united unleash up victory
        vote week win`,
      ],
      [
        0.09,
        `alleged announces anti association attending become becoming body books box budget buildings carried
        charged chart charts cinema civilians claim climax coach colleague congressional crisis deficit
        economy elections ever every fears felt fly gambling gathered group here hidden his housing imposes
        investigators kids lengthy machine magazine market mayor membership mission motion movie must now
        offering one only out passport personnel points population probably pubs red relation rights risk
        rushing seeks should sitting slipped spending sprinter staffer strike strong supermarkets target
        taxi term their there through towns trick vast wants we weather whose withdrawal working worst year`,
      ],
      [
        0.06,
        `abundance adults agreed appeared armed arrest broadcast camping causing children civil condemned
        control couples deal delegation denied devised die emergency evidently experienced federal feminist
        flags fled food gather greatest her high immigration issued journalist largest life might militia
        mining north owned parliamentary partner philosopher phone pick played praised prices producers
        protection reacted read readers regain reliance revenge spiralling struggling sued super team
        teenagers thank thrash tier total treat unveils when`,
      ],
      [
        -0.06,
        `act all area arm beating behind belatedly broken building buildup buses care citizenship companies
        conservatives dancers deputy due east efforts entertainment expected experts festival flagship
        following gets gifts groups guard holiday improvement killing kills landslide large letter living
        migrants no offered opening orange other plan premier professionals protest pudding rejects risks
        say scene searching sovereign sparks star surge them three tragedy trust widely years`,
      ],
      [
        -0.09,
        `acting activist amid anthem appeal beach big billionaire boss bottom carrying caught cave charity
        crash dancing deadly debated descending detained electric faces fields financier fleet foreign
        friends fund games history house identity including intelligence invasion just least manager march
        medical movement nations need occupation prime proceedings received remaining reports rescue seized
        sent set several soldiers supports swim this today us warns wearing which won world yang`,
      ],
      [
        -0.12,
        `action activists actor also as auction been beyond by colonial company conflict decades deported
        embassy executive found hit job lake league museum novel plane pleasures pressure review solar stage
        struck summer tanks town unique victims where wins`,
      ],
      [
        -0.15,
        `advice aircraft another attempt author car collapse films hopes ice identified military ministry
        navy notorious plant rainforest story tropical two veteran war wealth`,
      ],
      [-0.18, `coast football lebih man or poet prepares reckoning seals`],
      [-0.21, `artists firm was`],
      [-0.24, `attack strikes`],
      [-0.27, `at capital state`],
      [-0.3, `park steel tech`],
      [-0.33, `but had police`],
      [-0.36, `open`],
      [-0.39, `forces`],
    ],
    IT: [
      [1.2, `#sport Italy`],
      [1, `World group record victory`],
      [0.8, `#football along go return such`],
      [
        0.6,
        `But Cup Haaland July Michael Norway Their always are attack best campaign close di different fall
        first five former getting good half investigating killed like most music off only qualifying really
        said scored six taking there tough us we win won`,
      ],
      [
        0.4,
        `Human Murphy Music ahead athlete coach coloured competition dairy early extreme fair faster find
        human investigation missed near physical play playoffs premier prosecutor some sound tally their
        today tournament triumph up women years`,
      ],
      [
        -0.4,
        `Alcaraz Bologna Both Carlos Davis Grand Jannik Sinner absence all an beating been before but car
        escape for if may not past reached teams too`,
      ],
      [
        -0.6,
        `#lifeandstyle #travel As Italian Spain There according back feel him his home it love say star sun
        third this together two ve week`,
      ],
      [-0.8, `about be how its`],
      [-1, `#food and`],
    ],
    RU: [
      [1.2, `#business`],
      [0.6, `Yukos is`],
      [0.4, `Nicholas Portrait Professor artists bn idea items key new oil tax unit`],
      [
        -0.4,
        `#politics EU Estonia Sunday We aircraft airspace all allies also any attack between council
        emergency flies he intercept many media minister over plane shows they top used violated war was
        years`,
      ],
      [
        -0.6,
        `Baltic Donald Europe European German Germany Moscow Nato Russian Sea Trump UN Ukraine above after as
        but former from had how it jets military not on part planes president said security that week with`,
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
      [
        0.4,
        `Arab Two When ago cautious conflict day detained few horrors ideal isn miles most must naive
        organised region tragedy was`,
      ],
      [
        -0.4,
        `Jennifer Spain Thursday University administration air at before calls effect entertainment following
        for if itu law not only out political protest recent relief remains said several take telah total
        university untuk we yang`,
      ],
      [
        -0.6,
        `#film #us-news Gaza Ini It Last More Read Trump against also atau boycott com dan dari di gas get
        has ini is it made new point pro protests up us`,
      ],
      [-0.8, `Palestine and been its ke to war`],
      [-1, `We by have in of on`],
      [-1.2, `Israel The over`],
      [-1.4, `#sport the`],
    ],
    GB: [
      [8.8, `#politics`],
      [3.8, `Labour`],
      [2.8, `#society number`],
      [2.6, `said`],
      [2.4, `Blair Starmer about by he led next service`],
      [2.2, `Farage Scotland claims year`],
      [2, `#commentisfree Conservative Tony thanks`],
      [1.8, `He Keir NHS Park Wales expected general government however market no not out party raised this`],
      [
        1.6,
        `MPs Nigel Reform calls centre gone growing minister pay people place positive prime public row say
        seen strong th why written`,
      ],
      [
        1.4,
        `Gordon Iraq It New access ago beloved campaign chief committee country customers games injury part
        re report restaurant result secretary should sold sport third told visit`,
      ],
      [
        1.2,
        `#education #media Alex Dan Family Gaza Group Hunt London Robbie Tories Tory across action against
        attracted be because began broken budget chain charity comedy could court doubt drama exactly feel
        first force gathered homes housing hundreds increased inside is keen leader members missing non
        outside places programme raising reflection safety schools step still storms support themselves upon
        wins`,
      ],
      [
        1,
        `#tech #uk-news And Apparently Aviv Birmingham Campbell Chris Country Davie Downing England Former
        Fraser Johnson Maccabi More Northern Our Palestine Reeves Steel Tel Video Villa When Windsor account
        advice agree along anniversary arrested assured bad before begin carried celebrated community
        conference continuing crime culture decision despite dream dropped encounters enjoyed event features
        female festival festive figure football footballer former four half has hugely institution issues
        its landmark leave legality mark metres mile million miss money north numbers overseas paid passed
        police provider qualification qualifier quite sale scene sector since smiling soon space successive
        think thinking thought tribute unusual venue very will younger`,
      ],
      [
        0.8,
        `Adams Arena Attorney Britons Champion Cherry Covid East Fifty Gary Hall Home Irish Jason Know Lloyd
        Look MP Madeleine Man Morgan Museum November Ofcom Office Old Peter Play Record Red Robinson Royal
        Russian Sky Street Studio Together Union Wembley West Whether Williams according accusations accused
        act admission ages always another appear approach attended attending backdrop bar becoming believes
        bid bits bleak boggling boss bosses breaking cards catch celebrates challenging chancellor child
        claim classroom closing co comedians composer corporate council councils criticised cut day
        decisions defence delivery distribution diversity easily education election equity established
        evening face faces fact fallout falls feat firm fixtures flags followed further gain girl hide
        higher highlight impressed in interest investigators jury kick knocked laid landed larger let likely
        likes listening literally losing lurid made mean measures meets monarchy must needs never new odds
        offences opportunities over paintings phones pool preparing problems producers promising pub punks
        pupils question rail raise ranging receive record regulator removed secured sent site so sound
        speakers started swapping taken targeted tickets titles track train trend twist university urging
        used venture venues violence vocals went what working worry wrong yes`,
      ],
      [
        0.6,
        `#artanddesign Act Aid Always Andy Arms As Athletics BT Back Badenoch Band Bell Between Borders Bowie
        Bridget Britain Brown Buckingham Butler Cameron Campaign Canada Cardiff Carol Championships Clarke
        Commons Company Copenhagen Craig Danny Death Deborah Dulwich Earl Electric Eric Everyone Exchange
        Exeter FA Fans February Friday Gareth General Great Helen His II Independent Islands Isle Julian
        Justice Kemi Lords Mandelson Matt Met Metropolitan Michael Modern Much Nearly No Number Over Palace
        Party Pascal Poland Polanski Police Queen Rachel Racing Really Recent Right Said Sara Shaun Show
        Square They TikTok Tommy Treasury Trust Turness Until Users Very Yorkshire Zack Zealand accuses
        afford agenda airline allowance alongside announcement anxious archive area as assessment assisted
        atmosphere attack attempting back background barriers bearing beauty beginning behaviour beneath
        between bias bike bit blamed broadcast broadcaster bump cannot cap carmaker carpet cast celebrating
        championships charm chart chosen circumstances city civil clean click closed collect comes
        commercial common competitive complaints computers concerned concrete consider consumers corporation
        counter courts craft cried deeply defeated defy degree demonstration deprived diary direct
        disturbing draped drivers early editorial electricity error events explains fails fair faith
        families fashion favoured field finale financial flanked floating flown focused formerly fundraising
        gaining gaming gas generate ghost gig given go grows halted hate headquartered heard herself hints
        his hospital hospitality if immersive important income indeed inflation installation intensity
        involves land lawsuit leadership left legal legislation lie limped listing love mail manner medal
        mention midday midfield mine mirror mistakes mix mobile mobiles monthly mood music nearby neighbours
        nightclub none obsession officers open operational operators original ourselves paper parties past
        pavement payment performing picking polls poor portrayal position possibly potential pound powered
        practices presence pressure price primary privately probably produced producer promotion provided
        publish punters purpose puts putting qualify range rankings reached real redemption regime region
        rejects remaining responsible restore rumours runners saw scrapped scrutiny seats secondary secrets
        security serious services set shapes shared sheer sign single singles sites skies skip skipper sleep
        smiles something south speaking specialist speech spoke spokesperson spring spy stage stages
        standards stark stores string stuff submitted sue surface surrounding survey systemic tables
        teachers terrorism test themed thousands threats ticket tide topped tragic trail trigger ultra
        unable under underwent unfair union universal upset urged valid value vault view violent vital wave
        way weeks were whom whose winner wo yellow`,
      ],
      [
        0.4,
        `#culture #travel AFC Any Boris Cabinet Canterbury Castle Centre Chancellor Cheshire China Christmas
        Colin Constitution Cooper Customers Davis Does Duke Each Ed Facebook Fifth Figures Five Francis GB
        Gallery Gavin Golden Grammy Green However Inside Israel Italian Jamie Julia Kane Kelly Kenneth Kim
        King Liam Live Luton Mahmood Meadows Mind Mr Norway Olivier Panorama Parliament Phillipson Public
        RSC Retail Rose Sea Shabana Sharp Sheffield Something Steve Though Thursday To Too Venice Virgin
        What YouTube abuses academic achievement actors ad advert affect afternoon allowing almost ambitious
        anger anxiety anywhere apparent around artworks assistant assumed asylum attract attracts based
        beating beset bills bizarre boast box breached briefly bright broadband brought bu buried burnt car
        cautious chair chaired chambers character charging chatter choices class closes clubs coffin
        collector commissioned competition complain concert confidential confronted consultation copies
        corrupt covered crashed critically dealt debts defensive department describe directors disabilities
        disaster display dive doesn domestic drop earning eccentric edition effort element elements employee
        endured energy entertaining epidemic every ex examine experience eyes fat favourites feels felt
        figures finally financier firms fixture flourish folklore forest forms fund fundamentally gather
        gear get globe great harassment haunted hidden highlighted hopefully hotels immediate import
        imposing improving increase indoor inducing inevitably initiated inquest inquiry insists investigate
        jumps kill known landlords laying lessons licence lifelong limits lined linked loose losses
        manifesto marks mass massive mate maternal milk mixed mock multi named national natural neglect
        nonsense notable obscene occasions offence offenders offensive offered offers one outrage owner
        painful palace peak pensioners pensions perfectly performed perspective persuaded petty plainly
        plate pledges political politics pre premieres problem profile promoting providing provision pulls
        pursuit questioning questions ranked rated ratings reinstated renters repeatedly requires retailer
        retirement revamp revenge revolution royal ruled says scandal scared seek sending servants sheet
        shipping shirts sho shortly shout sight similar six skilled slight slogan smaller solidarity sorry
        sporting straightforward strength stressful studded suburban sudden supply supposed sure survive
        suspected tempted terror terrorist thing thoughts three tie timing torn towards trade travelled
        trust trusted turmoil type unity universe unmistakable unveiled vehicle video walking warned warning
        warns watchdog wealthy wear widow without witnessed worker yo`,
      ],
      [
        -0.4,
        `About Absolutely According Alan Amorim Barcelona Beyond Brain Brighton CEO Celebrity Championship
        Comedy Cornwall Development Egypt Epstein Exhibition Fiji Francisco Geoff Globe Going Gold
        Government Grealish Having Head Hilary Ho ITV International Jacob Jeffrey Jessica Kenyan La Latvia
        Lawson Liverpool Manchester Nat Nigeria Nobel Now Oliver Opera Organization Perhaps Phil Reading
        Real Reece Ricky Robert Ross Saint Saturday School Scottish Small St Staying Still Student Sweden
        Swift Terry Th Their Tokyo Tottenham War Wigan Winning XI ability able accounting accounts actions
        adapt afterwards already ambitions angry animals app apps arrives aside asking aspects audience
        authors automated axed bank batters batting beer bin bite blue bodies bond bookings border born
        brand brilliant bug buy calendar cancel careers catches celebrations centres century ceremony
        chances classes clocks colonial colourful comedian complained completed completely compromised
        computer concept connect conservative constitution controls conversation conviction crew damaged
        daring dates debt delayed delicious delivers demand describing deserved determined develop diagnosed
        dialogue difference dirty diseases district draws drinks drug duo ear earth eaten effects egg email
        employees endangered ending eponymous equally equivalent excellent excitement exposed faced faster
        finish fit fragile fruit funny fuss gamble goals goes gov grand graphic groundbreaking had halfway
        handy hang headline heaven held hire hits humans husband illnesses image incidents included
        influential inform information inner intensifying intervention interviewer investors jam joked
        journey junior levels lies lifetime light lights links listed lobbied lobby lobbying look makes
        marking matched mature measured messaging middle mild minute mum muscle mystery nervous nine noted
        onwards operations opposite order others output painter pass patient penalties periods pioneer
        platforms plea pleasures plot pointed population pregnant privileged projects promise quote radical
        raises rarely rather reaches ready recognisable reggae regional regulations regulatory rein
        rejection related relegation relentless replaces reply revelations ridden rival rocky sabotage scan
        scheduled school secret selection several shares shock shoulder show showed showing shown shows shut
        sickness significance signing simple sixth skill slows small snapped soldier soldiers solutions
        someone spinner spirit spoiler star start states stayed sticking stocks storied streams stretches
        sub subsequent suffers sugar summit superstar suppose sustained swiftly switch talks tears teen
        teenagers tell terms these tool tracks traffic tragedy trainers transfer transport treat trials
        trick trophy troubling truly underwater urban user usual vegetables victories virtual voice
        volunteers want wasn watch we western wings wish wishing women works worried worst wrote`,
      ],
      [
        -0.6,
        `#books #global-development #wellness Albert Amazon America April Arab Arne Art Association
        Australian Because Brazilian Bristol Burnley Cairo California Celia Channel Child Climate Cole Day
        December Digital Dowling Dr Essex Every FC France Georgia Giuffre Global Graham Health Her Indian
        Instagram Jamaica Lee Looking Marie Me Musk My Newcastle Nick Nobody Northampton Not Oscar Pacific
        People Perth Premiership President Press Rice Ruben Sign Slot Southampton Steam Steven TV Tesco
        Turner Two UN Ukraine Unfortunately United Unlike Virginia Watt Whatever White Without Women Wood
        Zoe above activist activity adaptation age agents aggressive aim air al all alternative amazing
        announces any apple are arm army authorities autism awaits awards baby backs becomes bench best
        beyond birth body bold bore bow breakthrough build cancellations cars cat causes change chase
        cheaper checks clash clothes come comfortable commanding committed confirmation contact contest
        contracts contrast converted cook cricket crush cup cutting damage dangerous daughter dazzling
        decades decided declared deep defeat desire details digital displayed don during earned eat editor
        efforts eight encouragement end environment epic especially essay exciting exit eyed facilities
        failed falling fast father fears fiction fill finals fined fired forces formal fourth freed full
        funding gamers genuine gets goods got governments halt hand hardly header heal healthy heart heating
        hi honest hopeful hot including incredible injured invention isn issued it jail keep kids killer
        kinds km knows last late leaders legacy length lesson level line literary living ll loved lovely low
        machine major manager marked meals medical mental mid models monumental morning move myself name
        nations naturally needed novel nuclear of often once online originally overhead owed own pain
        particular patients peaceful person photograph photos plants point potentially pr practice pregnancy
        prince prioritising profound pudding punk rabbit rare reach reading recent recipe recipes recommend
        reconciliation reducing reflected regarded relationship relying remained remembered reminder replace
        represent returned returning rides rules screen seasonal sees seize seized semi series setback
        setbacks shirt short signed slip software solo somewhat spark speak special stakes starting stopped
        strongly studies studios styled suddenly suggest suggested suspension tactics takes taste tax taxes
        teammates technical tens text thank their though threat tiny tip tobacco touch town trademark
        treating tries trio triumphed trouble truth tumble unlikely unveil utter valued values verification
        veteran visiting wake warrant wash washed website which wickets wife win window wonderful workers
        worth yet yourself`,
      ],
      [
        -0.8,
        `#australia-news Add Africa All American Arnold Cricket Daniel Davies Dog Donald Egyptian For Girl
        How Is Letters Lucas Microsoft Neil Nicholas Or Rangers Richard San Since Sunderland Tests The This
        Thomas Three Under Which actor adult aged alone and appeared appears artist avoid band bed betting
        birthday bought boy brands broke buildings called capable carefully cash caused certain challenges
        champion check cinema classic club collective condition contracted course cover dance dead delays
        depression deserve dies discussion disease divided dog down el ended entered everything example
        extra failure federal fellow finishing for form friend friends from fuel fun handed hard hearing
        help hosts household hypocrisy immediately include industry interested just key latest launch main
        male manage matches movie moving names now old on ongoing opens opted outdoor outspoken partners
        passage perhaps personal photo platform player pm post powerful preferred presented pride prison
        producing products quickly quiz radio relief remote researchers review rights rivals run sad saving
        sealed seemed sex shot significant sometimes squad state station striker students studio subsidiary
        supporters surprising targets team television term than time tips toast topic transformed travelling
        try two understood unrealistic walk warm west winners with word worldwide writers`,
      ],
      [
        -1,
        `#stage Alexander Anfield Arsenal By Charlie Chelsea Farrell First From ID Many Oxford Photograph
        Speaking Up affiliate analysis art at attend banking blow break campaigner chat close commission
        countries data date departure die door earlier edge either expensive extremely final find founded
        gives globally headquarters health helped himself how ice know league live lives lower maker media
        meeting memoir moved nearly note off opponents planet points president prize progress prove
        publishing quiet read regularly return score scored season songs sort statement steps study style
        that too turn up us was who would write writer`,
      ],
      [
        -1.2,
        `#us-news An Ashes Australia Danish French James Learn Premier Road She Why administration album
        award ball confirmed critical daily each experts few found happy human idea journalism judge link
        magazine man me met much opening players pop reason sea tech times to took your`,
      ],
      [
        -1.4,
        `#environment #science League Monday We actually after control drugs emerged letter long lost or pair
        right self the then through travel won writing you`,
      ],
      [-1.6, `#thefilter #world climate company film finding international moment rugby`],
      [-1.8, `British Here Sunday Trump Tuesday among book but different her night story title work`],
      [-2, `global hit life power`],
      [-2.2, `#football become may`],
      [-2.4, `#sport #tv-and-radio`],
      [-2.6, `#film US while`],
      [-2.8, `#lifeandstyle Read`],
    ],
    CN: [
      [1, `during`],
      [0.8, `by head`],
      [
        0.6,
        `#football #sport He One Shanghai appears being board continued day domestic her his latest old up
        year`,
      ],
      [
        0.4,
        `#books Jinping Samuel Video WTA Xi advertising come described facing first fixture footage left
        match may opponent pitch prompting season second she since support`,
      ],
      [
        -0.4,
        `#business #education #news Association Chinese In London The University across against assist
        authorities away been case closing complex crisis decision director financial hub industry it
        meeting more police possible pressure public research some spying through urgent way week`,
      ],
      [
        -0.6,
        `China acting and could critical far for from investigation is issued its no of people reported
        service state there told under warning was we while who with work`,
      ],
      [-0.8, `#world British Hong Kong after are government including to warned`],
      [-1, `UK in into the were where`],
      [-1.2, `an has on over that`],
    ],
    BR: [
      [1.4, `#environment talks`],
      [1, `Cop must text`],
      [0.8, `Guardian away fossil fuel fuels out roadmap`],
      [
        0.6,
        `Amazon Arabia Saudi alive contained draft energy form including increasingly keep outcome such who
        would`,
      ],
      [
        0.4,
        `#music #world Belém But More Saturday UN against agreement block commitment everything find live
        night phase presidency proposal revealed water without`,
      ],
      [
        -0.4,
        `#football Each Every He all amateur by car created daily during eclectic emissions ever failure for
        general head marathon observing old phone report runner scene second set so speeding taken town`,
      ],
      [-0.6, `#media World also at best city his home just my of opening people picture target third will`],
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
      [0.4, `Championship Eddie aims big debut did got having home injury late out pushing see seen whose wrong`],
      [-0.4, `With course ever how news night time under we`],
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
      [1.6, `French`],
      [1.2, `after`],
      [1, `Not Paris`],
      [0.8, `#entertainment de last man over second swell`],
      [
        0.6,
        `#stage New Nicolas The This William almost am because bold build clear court cracked dancers defeat
        family fine home it lock low made me men mother remains said soil told white will years`,
      ],
      [
        0.4,
        `Africa April Bernard Company Dance Frankfurt Lyon Pelicot Wales adaptation award being boasting
        books budget but chorus cinema circular clay dance dome each ensemble fascinating film for forming
        four funding international km like most my ocean oddly opens physical primal prison prize prosecutor
        published received rises sale salt ski smooth sonic studio surface then things three trial unfolds
        vulnerable week weekend weight when whose wins`,
      ],
      [
        -0.4,
        `In Orange President Strong according across based boost broadband by capital career centre countries
        earlier fellow having helped if increase is large leaving major may military names network off one
        owner phone pm profits radio returning revenues says seen state statement subscriptions summer than
        that they`,
      ],
      [
        -0.6,
        `Europe London They Wednesday added address aircraft army at be can change corruption country
        customers decided fled future growing growth hours how key losing met our power reported such the
        unit us who`,
      ],
      [-0.8, `#business all as gets has more scheduled support way`],
      [-1, `also people`],
      [-1.2, `out`],
    ],
    AU: [
      [1.8, `one`],
      [1.6, `#australia-news #business Australia`],
      [1.4, `up ve week`],
      [1.2, `AU Breaking News Sign an data more this top`],
      [1, `#games But but email has look take very`],
      [
        0.8,
        `Albanese Anthony From Labor back car contain ever face final finals go government home it its likely
        lunch may much no now policy pose power pretty put re there too took treat upcoming warning`,
      ],
      [
        0.6,
        `#commentisfree Bank Competition Consumer Palestine South The To Tuesday away bad beat compete
        computer cook day dazzling deal energy equally even exactly fake feels finds got hands inside intent
        interest issued know landmark leader looking losing lot make man market meet minister narrow net
        opening other parts previous prime question remember rest result saw says schedule semi sides sounds
        suggested target teeth than trip under went where while`,
      ],
      [
        0.4,
        `#law Are Austin Boys Coalition Cup If It North Or Perth Reece Reserve Stadium Until Walsh Welcome
        Wembley York airline alongside and awareness ban biggest brands break broke centre cling coffee
        customer debutant decline deep different difficult done door driven dual earning ears effort engine
        especially faced fellow fit foot for fuel give halls headed hurt information lazy leaders leaked
        life lost means minority need never on or passed possibly report rise school seed series should
        situation stating tech things vulnerable wicket`,
      ],
      [
        -0.4,
        `#technology Coast Gold Island Paul Steve TV These Thursday United able about action audience ball
        blow business considered court defence directly fell fifth fight finally form global had having head
        hear hit identified if is least love medallist modern month named near needed officially old private
        protect real recovery roof sent since sport started stop strain taken terms told tools using wanted
        water weekend winter`,
      ],
      [
        -0.6,
        `#music #sport #stage AI An III Marshall Saturday US We When While alleging also alter among author
        because becoming behind born brand cancel career century challenges chance change clear close come
        confirmed decades despite early easy ego events fast filed generation hard help infringement island
        kind led left legal long met months next online over part petition rapper second see seen short sues
        sun their three trade trademark was with you`,
      ],
      [-0.8, `My another be been begins by captain he me night play run scientists th through when who women world`],
      [-1, `As December as before how of which`],
      [-1.2, `against from his`],
      [-1.4, `#world first our`],
    ],
    IN: [
      [1.2, `#world Indian days gone than`],
      [
        1,
        `By Everything farmers fears find floods is monsoon mounting rains ravaged realised rivers state
        suffer watched woke worst`,
      ],
      [0.8, `#tech For Wednesday became decades fall many money more rain rise three`],
      [0.6, `His brings brown danger everything family ground heavy northern previous`],
      [
        0.4,
        `Hundreds Now Singh abandon acres bodies breaching bright cattle children collapsing cotton crop
        crops damage deadly depends destroyed drowned elderly entire extreme farmer farming farms feet fell
        firm flash flood fully hectares homes invested land levels livelihoods muddy murky nothing option
        our province rainfall resulting rice roof ruined safe said seeds sell stay submerged sugar thei
        thousands usually waters week`,
      ],
      [-0.4, `#sport Africa India Sunday at because but came just made short while`],
      [-0.6, `#news South an as by century review third who you`],
      [-0.8, `#books on`],
    ],
    CA: [
      [1, `#film`],
      [0.8, `three`],
      [0.6, `Friday based festival film winner`],
      [0.4, `#world even from getting stayed will`],
      [-0.4, `Harry Read World cap fight going over she that them up`],
      [-0.6, `#uk-news against are but it like more said so`],
      [-0.8, `game`],
    ],
    ES: [
      [1.4, `stage`],
      [1.2, `#sport`],
      [1, `Spanish decided had pro seconds through wins`],
      [0.8, `Palestinian Vuelta came finish km play protesters protests rider take will win`],
      [
        0.6,
        `Jonas La Players Thursday after big by called decision ending field gained game hold individual its
        on organisers overall pause placed president rest scheduled soccer this though tore trial union us
        we with`,
      ],
      [
        0.4,
        `#travel #tv-and-radio Andy Italian Miami Monday US added ago because close day disrupt highlight his
        kick leader made ninth no protest regular round said third were`,
      ],
      [-0.4, `It Nations The World are at finished home how leg may midfielder out side three what which you`],
      [-0.6, `#football Guardian League can could first have into more very world would`],
      [-0.8, `against be is them`],
    ],
    DE: [
      [1, `months was`],
      [0.8, `#sport China Europe They end little no over right soldiers than war were where who year years`],
      [
        0.6,
        `#tech Alice America Chinese Far In Jackie Robinson acting agent ago aide an baseball been behalf
        career chapter convicted entertain forgotten former had including integrated journey look member
        military parliament personal place politician prison ravaged sentence sentenced spying story taking
        told took tournament toward when`,
      ],
      [
        0.4,
        `#world Friedrich Leipzig Merz There Tuesday airport far found glamour home known less living men
        national or party received served transport uniform`,
      ],
      [
        -0.4,
        `Donald European Russia The Thursday above analysts can costs euro fears half has have here hold
        holds interest making month nations of our power public rate strength succession there three
        unchanged up`,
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
      [0.8, `Israeli Stadium but eyes my plan video will`],
      [
        0.6,
        `Association Blair CONTENT CONTINUE Football Forces Gas Ini Israel SCROLL TO This Today WITH also
        atau be breathing building burning burnt com dalam dan dari di difficulties employees entered fa had
        itu juga masih not only parts pic question short talks telah tersebut threw total twitter untuk
        world yang`,
      ],
      [
        0.4,
        `#film #us-news Abbas Authority Bank Ground So Speaking Tony West What Zero aid around arrive back
        can catastrophe clear do fear festival film making news our point political president questions
        sitting tell territory time us way within writing`,
      ],
      [
        -0.4,
        `#australia-news Ben Europe accused any ban because brutal by campus cautious during early erupted
        events few from gone group high hostage ideal isn last members miles naive names outrage repression
        statement such summer support thousands took trial two university visit weekend`,
      ],
      [
        -0.6,
        `#business #music Free Over across action after among as at beyond effect global horrors in into its
        joy long met months movement never out pro protests resistance small state that this through year
        years`,
      ],
      [-0.8, `In an came country has killed protest public than was with`],
      [-1, `Palestine`],
      [-1.2, `being more who`],
      [-1.6, `#world`],
    ],
  },
  ar: {
    beforePlace: [
      [0.66, `علي`],
      [0.54, `في`],
      [0.51, `طوارء`],
      [0.39, `خاص`],
      [0.36, `محافظ`],
      [0.33, `اهال سكان مهرج`],
      [0.27, `مسرح معرك`],
      [0.24, `بلد`],
      [0.21, `حاضر مطار ملتقي`],
      [0.18, `جورج ظهر`],
      [0.15, `تعا جبه خارج عمال قوا محل وافد`],
      [
        0.12,
        `ادب استضيف اغلب امار امين ان انتخاب انفجار بريطان تسعي تقع تنم جديد حدود رييس فلسطين لمجلس مدين
        مستشفي ملك`,
      ],
      [
        0.09,
        `اسن البر الحر الف ام بصح بين تحظي تدريب تطهير تقدم جبال حرس دول سريع سيار طالب عاصم غرف قرن لمحافظ
        محور مدير مستشفيا مسوول ميناء نفس والمقاوم وطن`,
      ],
      [
        0.06,
        `احمر احياء ادار ادخل اشتباكا اهل ايرادا بحر بن توقي حرف خير سياح شباب قطر لسوق مبارا مرافق مشار مغرب
        مملك منتدي ميا نساء واقع وزير يزور`,
      ],
      [-0.06, `اسود امس انس حزب حفل خبر سعود سما شفاء عالم عريش قدم كرم لمدير مكة منافس منشات مواط نصر`],
      [
        -0.09,
        `ابه اخر اسراييل اعضاء اعلن اغاث افتتاح امان انسان انه اوروب برازيل تعليم جزير جناح حادث حدث خلال
        دبلوماس رجل سلك فرنس قياد كان كيلومتر لاعب لمنطق ماض محافظا مشارك مقاطع من منطق`,
      ],
      [-0.12, `الصح خطف رشلون طريق عمليا ليس مباشر مصر مع ميسان يتطلع ينقل`],
      [-0.15, `ابناء تونس جريم رياض ريف ريق لاجء منكر`],
      [-0.18, `ثقاف شرف شرق مخرج مصاب والفن`],
      [-0.21, `اقتصاد صحة`],
      [-0.24, `اتفق الي امير غرب لوالد`],
      [-0.27, `شمال`],
      [-0.33, `اقليم هوا`],
      [-0.39, `جنوب هيء`],
      [-0.48, `شرط`],
    ],
    any: [
      [2.4, `حكوم زار`],
      [2.2, `بحر`],
      [2, `امن تنظيم خليج زير قياد مسوول نسب`],
      [1.8, `بلاد تحقيق تعا ثالث سياس عاليا`],
      [1.6, `اتحاد اخضر ارهاب ازم اقتصاد داعش زياد شعب عالم عدد عسكر قرارا قطاع كشف متحد متر مساعد موشر واس`],
      [
        1.4,
        `اصحاب اعضاء ال الف بطول تنم جمهور حالي داخل دول شرع شوال طوارء فرد فقد قام قرر قوا لجن مدارس مدن
        مناطق منتخب نقط ه هيء وزار يمن`,
      ],
      [
        1.2,
        `امم اي ايران بعض تجار تحت تقام جيش حرب خطة سام سلمان سوف شرط عبر عسير عمل فعال قرار كرة لها مارس
        متحدث مواطن موافق مواقع موسس نحو نوو وزراء يتم`,
      ],
      [
        1,
        `اثن اجهز ادي ارتفاع اساس اطلع اعلن افريقي اقر الصح امان انشط بالمء تاجيل تحر تصريحا تصف تطوع تعرف
        تواصل جدل جنوب حالا حزم حفل حوث دفاع ربع رجال رسم سبتمبر سفن سكان سلم شرق شعار صرف صلا طرف ظيف عمليا
        فلسطين قانون قطر لدان لدول لرعا مبادر مباشر متطرف متي محدد مركب مشاريع مشير مصادر مفاجء مقام مقدم
        مماثل مملك مناسب منفذ موت موهل ناء نشر نظام نظير هولاء وحد يبدء يوثر`,
      ],
      [
        0.8,
        `اداء اصدار اصيب اضعاف اعتماد اعداء افتتاح افراد الام الجه الحج الشء المر انحاء انشء انشاء انقاذ اننا
        اوضح اير بحق برامج بهم تاكيد تتضم تتم تحالف تخفيض تعزيز تم تنفيذ توظيف تونس جريم جزير جمع جميع جنود
        حادث حرم حزب حقيق خدم خطط خطو خيم دبلوماس ذلك زايد ساح سلام سلط سماح شار شان شمال شهداء صناع ضبط ضد
        ضرور علاو عناصر فصل قبول قنا قوان كارث لاجء لم لما لوفتس مبدء مبرر مبي مجرم مجلس محاضر محاول محيط
        مخيم مرء مساجد مشروع مظاهر معدل معرف معلوم مقبول مكافح مليار مناخ موعد مياه ناجح ناجم نظم نواب هل
        هنا واضح والعشر وطن وظايف وفد ونح يان يبلغ يواج يون`,
      ],
      [
        0.6,
        `www ابه اتخاذ اتهام احدث اخطاء ادان ار استراتيج استضاف استطع استهدف اسراييل اسهم اسيل اشقاء اصدر
        اصلاح اصيل اطراف اطلس اعتقال اغاث اغلق اقام اقبال اقليم اكبر اكتوبر اكد الاف الح الكم الماني امار
        انجاز انفجار انقلاب اهتمام اوبام اوضاع اولء اياد ايام ايقاع ب بحرين برلم بريد بصف بلد به تال تامين
        تاييد تجمع تحتاج تحديد تحكيم تداولا تربط تريد تشيك تصدر تصنيف تعلم تعليم تعود تغلب تقوم تمر تنطلق
        تنفذ تواج توجها توليد تويتر جوال جود حال حبس حجم حسين حضر حظر حكيم حيدر حين خيام دار دخول دفع ديوان
        ذين رحل رود رييس زوج سعيد سكن سلاح سنو سوري سياح سيلف سيم شباب شك صحف صعوبا ضحاي ضرب ضعيف طلاب ظايف
        عاصف عايل عرب عرف عزز عزل عشرا عقار علق عماد عمان عون غدا غرب غرف غرق فعل قاتل قادر قدر قدس قديم قر
        قريب قضاي كاب كيلومتر لاستقبال لسوق لقيم لمكافح لمن لمنع لهذ لواء ما متعلق متقدم متمني مجالا مجتمع
        محمل مختص مرور مسبق مستو مسجد مسلح مشهد معارض مقاتل مقترح مكتب ملحم ممتاز منازل منتصف منهم مهتم
        موتمر موحد موق موقوف ميا نجح ندو نزول نفذ نهوض نياب والبرامج والمال وانخفض وصف وفق وقود يتطلع يتوقع
        يجد يجر يحاول يحدث يحقق يدع يرا يرجع يشهد يلتق يونان`,
      ],
      [
        0.4,
        `اثناء اجتماع اجراء اجرام اجمال اجند اجواء احزم اخرون ارقام استشهاد استطلاع استياء استيعاب اسد اسرع
        اسف اسماء اعقاب اعمال اغسطس اف الء الال الرء السك الغام انتخاب انتهي انحراف انخفض انصار انضباط انفاق
        اورد اوسط ايجاد باذ بان بغ بلغ بناء تتخذ تحدث تحظي تحفظ تخضع ترخيص تزايد تسعي تصد تصرف تضع تعرض
        تفاعل تقارير تقليد تكاليف تكامل تموز تنسيق تنظم تهم ثايق جاد جرايم جريد جماع حدود حذر حسابا حق حل
        حمول خبراء خوارج دان داير دعا دماء دمام دورا ديو رفض رياس زراء زهران زيان سايح سجن سلب سيتم شبكا
        شفاف شهيد صح صعد صيد طاقم طايف طبع طهران ظهر عاجل عادل عبداللطيف عبور عثور عدنان عراق عريف عقوب
        علاقا عنوان فرق فلا فيم قاض قاطع قصر كري كوري لايح لحما لدعم لهم لوم ليصل ماذ متوقع مثير مجالس مجاور
        محاضرا محتل محتمل مذكور مراقب مرشح مزارع مستشف مستقبل مستهدف مسوولي مشارك مشترك مشكلا معال معلم
        معلوما معين مفاضل مقارن مقتل مقول مكتوب مما ممك منشء منشات منصور مهاجر مهار مواقف موضح ميد ناخب نافذ
        هند واصف والاعلام والام والتعا والتنسيق والخدما والكوي والنقل وان ورش وزير ووط ياسي يتلقي يثير يشكل
        يعادل يعقد يعمل يعن يكن يناير ينبغ يوفر`,
      ],
      [
        -0.4,
        `ابطال اتمام اجانب احساس ادوارد اساليب اشخاص اشراف اشكال اشياء اصوا اعجاب اعط افكار افلام اقوال الب
        الحب الغد الهو امكان امين اندلع انضم انطلاق انطلق ايد ايم بشد بن بيد تالق تحتو تحرش تخص تخل تدريب
        تراث ترجم تردد تركي تسديد تصل تصنيع تطلق تعاز تفوق تكون تمييز تنقل تهاب ثابت ثامن جابر جزاير جل
        جوانب جول حارس حاسب حاسم حصد حمد خاطء خشب خضع داع ذاك راحل رسمي رسوم رضا رعا رمز ريال زمن ساع سافر
        سالم سايل سبع سلسل سنة سير شاش شهاد شهير صراع صيف طاقا طريف طفول طيب عباد عبدالقادر عطاء علام عند
        عود غا فارق فحص فشل فور قال قايد قايم كبار كرو كريم لات لعل للفن لنا لند ماجد مايو متاح متصل متعدد
        محب محدود مرا مرمي مصير معروض مقابل ملاعب من منشط منصب منه مور موهب ميسر ميو نخب نعيش نفس نيويور هبط
        هم هوي والت والتقن والث والزراع والعالم واللاعب واهتمام ولك ولم ويل ياسر يتحدث يحصل يخسر يرفع يصبح
        يصعب يطلق يعرف يعلم يفوق يقول يمتل يمنع`,
      ],
      [
        -0.6,
        `ابتكار ابداع ابراهيم ابن اتصال اتصالا اجاز اختيار اخر ادب اذاع اذن ارباح ارجنتين اريد استثمار
        استرالي استرل استشار استضيف استطاع استقال اسواق اسيو اشبيل اصول اطول اظهر اعب اعظم اعلام اعوام افاق
        اكتشاف الثق الذ اللغ الو الوع اماك امراض امريك انت انترنت انتهاء انخفاض اند اهل اوق ايض باق بالله
        بجد برن بكل بلا بين تتيح تجد تحرير تحضير تداول تدريجي تدفق تطرق تعادل تعديل تعزز تعل تقدم تقديم
        تقييم تكبد تلقي تلك توقعا توقي ثانو جاء جدد جدول جناح جهة جهد جون حافظ حامل حدايق حرص حزن حول حيث
        خارج خاض خسار خطء خطاب خلق خيال دراس درج دقايق دكتور ذا راح راير ربح رشلون رفع رنس ريد زال زاو سبور
        سجل سحر سعر سعي سن سوبر شراء شريع شكاوي شكل صغير صلاح صوت ضعف طب طريق عايد عبث عبد عكاظ علاج عملاء
        عنز غال غالب غذاء فاذ فارس فايق فتر فرض فطر فكر فهو فية فيصل فيلم قار قبل قرء قراء قصيد قضايا قمر
        كارلوس كان كمال كويت لء لتحرير لدور لرياس لشرك لشهر لعام لعب لفريق لقاءا للكر للمر لناد لون لياق ليس
        مبار مبتكر مثاب مجل محرر محلل محمول مخاطر مخرج مذيع مركز مزيد مستقر مسجل مشاهد مضي معادل معني ممن
        منافسا منته منخفض منسوب منظم منع مواسم مود موضوع مولف ميلان نادر ناصر نبيل نتيج نصر نظيف نعم نمسا
        هاجم هامش هدوء هكذ هلال هوا هولند والل وبم وعل وعن وفر ومن يبدو يتناول يتيح يخت يذكر يرد يساعد يسير
        يصل يمر ينه يواصل`,
      ],
      [
        -0.8,
        `اجري احب احكام اخذ اخو ادني ارسال اسباني اصل اطلق اطمين اقرب الت الذك الطب العل اليد اما اهداف باريس
        بالغ بدل برميل بيع تدريبا ترك تسجيل تضم تعيين تغير تلق تناول تواجد توجد حسن حوال خروج خلال دافع درس
        دقيق رابع رايد رحم روم سادس سال سبيل سداد سنوا سهل سهم سيت شاب شاعر شغل شكوي صديق ضغوط ضيف طعام طويل
        طيران ظهور عبدالل عدم عديد عرض عشر علاق عنه غسل فايد فرح فف فيه قدرا قطع كاتب كلام كلم لخوض لطيف لكن
        لويس مانشستر مايكل مبلغ مبيع متراكم مجموع مرة مرض مساء مسابق مساهم مستثمر مستشفي مشاعر مشوار مصاب
        معد مقرر مكان مكة مكرم منافس منتج منطق موقع ناقل هواتف هي والذ ود وسط وقا وقت وهذ ويم يتر يتضم يصاب
        يظهر يعتقد يعين يمك يونايتد`,
      ],
      [
        -1,
        `احتراف احد اختلاف اصاب اميرك انن انهم ايطال برازيل برتغال برق بشر بها تشكيل توف ثلاثاء جدا جعل جيل
        حب حساس حسم حفظ خامس خبر خساير دولار زملاء سابق سار سويسر شخص شرف صاف صحيح ضمن طاير طبيع ظل
        عبدالعزيز عضو عقل علي غير فقيد فنان فوز قدم قلب قليل قمة قيد كال كون مبارا مستخدم مهم مهندس هبوط
        هواء واحد وجد وصل ومع يجعل يشار يعرض`,
      ],
      [
        -1.2,
        `اجمل اخ اسعار اعرب اغن الله انتاج انفس اوراق اوروب برنامج تاريخ تجرب تراجع ترشيح تطبيق تطوير توال
        جيد حصل حقوق خالد خام دوسر ذهب زميل سبت سعاد سفر شكر صباح صفر عصر عقد فهم قد كاس لي مدريد مصر معا
        مقبل ملعب مميز مهاجم نجاح هام وفا يسهل يكون`,
      ],
      [
        -1.4,
        `اخبار اخير استخدام اقوي الا الكر الود انس اولي باحث تاليف تعاقد تعد تقدير ثان جميل حتي دون رجل سبق
        صدر عن مباريا مستويا مع ملك نور وهو يا يات يمل`,
      ],
      [-1.6, `اسبان امير بدا بعد بنك ثم جديد دور رحيل رغم علم علوم كنت لمد`],
      [-1.8, `صين مدين نجم نقد واصل`],
      [-2, `الي امام سعود`],
      [-2.2, `بعث كتاب`],
      [-2.4, `ادار اول موسم`],
      [-2.6, `الفن ناس`],
      [-2.8, `فرنس معسكر`],
      [-3.2, `ريق شرك مدرب`],
      [-3.6, `لاعب`],
      [-4.6, `فريق`],
      [-4.8, `ناد`],
    ],
    SA: [
      [2.2, `زير`],
      [2, `اخضر ارهاب قطر`],
      [1.8, `ثان عدد عسير`],
      [1.6, `خير زار صلا عمل مجال مشير يمن يوم`],
      [1.4, `اسبوع او خاص سلمان طوارء لكر لم محل مسجد معال منتخب هذه وزار وف`],
      [1.2, `اربع اعداء امام اوضح ب به تحقيق تدريب ثالث جول خليج لجن مقدم منفذ موكد`],
      [
        1,
        `استمر اعداد الا الت الحج الصح الف بلد تصنيف تعا تعرض تكون تنظم جميع شهداء ظهر عام عامل فصل فعل في
        لهذ ما متابع متقدم متي معهد من مناطق نظام نظم هل هنا`,
      ],
      [
        0.8,
        `ابناء ابه اخو استمرار اشقاء اصدار اعل الال ام انجاز اوضاع برامج بن بهم تات تال تجار تدخل ثم جاد خبير
        خلف خيم داعش دفاع سنو سواء سيم شباب شهر شيخ صرف صيف ضرور طايف طلب عشر فجر فيم قضاي كبري كتب كذل كله
        كيف لاد لقب لواء ماذ مبي متر مجرم محدد محمد مختص مدارس مدن مساجد مستفيد مسلم مشاريع مواطن نتايج نتيج
        نها هدف هذا واطلع وجه وذل وطن وهم`,
      ],
      [
        0.6,
        `sa www ابرم اتحاد اثناء اجرام احمد ادان ادني اسابيع استعراض اسماء اسي اسيو اصحاب اصرار اضاف افتتاح
        اكد الشء العط الكترون الله الي امار امارات انتشار انتصار انحراف انضباط انه اهتمام اولء اولي ايام
        ايران بء باح باذ بل بهذ بيت بيو تخصص ترتيب تريد تصحيح تصدر تطوير تعليم تقام تم تمويل تنم جامع جاهز
        جثمان جمع جهاز حادث حاسب حذر حرب حرم حزم حسابا حيث خامس خطو خميس داخل دار دخل دعم دفع دقيق دكتور
        دماء ذات رجال زاير زهران سلم سوف سوق شرع شعار شهيد صغار طاق طهران عادل عاصف عزل عل عمان عمر عنا عهد
        فوز فيا قادم قام قصر قوا قياد كامل كبار كثر لا لرييس لمن لوالد ماد ماض مبني متطرف متنقل مجالس مجتمع
        محمل مدير مرء مرافق مستشف مضيف معامل معلم معين مفرج مقبل مقيم ممتاز مميز منحرف منصور منهم مهم مواط
        موعد ناء نجران نسب نظير نفط نقط هو هولاء واضح والتعليم وام ودع وزراء وقد ولك وهو يتطلع يتوقع يزور
        يعيش يقام`,
      ],
      [
        0.4,
        `ابرياء اثم اثن اجر اجمال احدي ارقام ازم استثمار استشهاد استهدف اسف اشد اشرف اعتداء الجه القاء امان
        امين انشاء اننا ايقاع ايقاف باريس بحر بحق بدن بريد بلاد بلو تامين تجارب تجاوز تحقق تحول ترخيص تعرف
        تعريف تفجير تنظيم توثيق ثايق جازان جبير جماع جموع جواز حبس حجاج حرف حريص حقيق حيا خلال خوارج داير دب
        دخول دعا دنيا دورا دوسر ذي راس ربع رحم رفع سلب شبكا شروط شريح شك شوارع شيع صدم صعوب ضال ضبط ضعف ضعيف
        طلاب طول ظيف عريف عشرا عصر عقار عقود علاق علاقا عنهم غلال قابل قتال قديم قطاع قعد كويت لاستقبال
        لاسيم لايح لزيار لعدد لقاء لقد لوم ماسا مجلس محترف مربع مرتب مرحلت مساف مستهدف مشوار معالج معبر
        مفاجء مفاضل مقارن مقبول مقترح مكافح منشات مهارا مهتم مهرج مواقع موت موسس مول ميا نايف هيء والام
        والبرامج والعمل ورش وزير وضم وظايف وظيف ول ولد ووط يان يبلغ يتصدر يحدث يحمل يدفع يرجع يزال يعرف ينفذ
        يهتم يواصل يوسف يومين`,
      ],
      [
        -0.4,
        `احتراف احكام ارباح اشكال اعجاب اعوام اغاث السك العل الوع اما امور امير بجد بما تبادل تتجاوز تتم تحمل
        تداول تدريبا تصوير تطرق تعل تعيش تعيين تقريب تكلف جيل حاصل حرس حسام حقق خطء داع درع ربح ربم رسوم رود
        سابق سبحان سعاد سقوط سيف شاب شعراء شكر شيء ضمان ضيف عبدالقادر عسكري عم عموم عند عنز فريد فهم فية
        قتيل قصايد قصيد لدراس لدور لشرك مبار مبلغ متميز مرة مرور مساهم مستخدم مستمر مسير مشروع مما منذ نادر
        نشاط نمسا هدوء هكذ هولند والنجاح وبث وبم وعل ويم يسر يسعي يعد يون`,
      ],
      [
        -0.6,
        `ابداع اتصالا اجانب اجراء احب احساس اخبار اختلاف اخر ادر استشار اشب اشخاص اطلاق اطلع اعرب اقليم اقيم
        الام الجو الذ ان انفس اوراق بذل برق برنامج بريطان بلا بنك تاليف تحدد تخت تذاكر ترشيح تسجيل تشجيع
        تعزيز تكن تلق جيش حارس حديث حصل خالص خدما درج دولار راشد رايد رجل رحيل زميل سار سايل سبق سبيل سداد
        سفر سلط سهم شار شاعر شعر شهد طاقا طاير طبيع طلال طير ظهور عباد عبدالل عدة عكاظ علوم عناصر فارس فاعل
        فحص فيصل قريب كاتب كاف كرو كلم كنت لاعب لدي لعب لمكافح لي مبيع محرر مسبوق مستشفي مصادر مكة مكرم ملعب
        منته منزل منصب موحد موظف ناقل نصر نفوس نقد نمو هواء والعشر وسط وصل وفد وقت وهذ يبذل يخدم يرد يصعب
        يصل يوفر`,
      ],
      [
        -0.8,
        `اتباع اجمل اخير استضيف اصوا اطلق اعمال اغسطس الحد الكر اليد امكان اهداف اي بشر بعث تابع تقدم توقيع
        جعل جل جهة جوال حال حرص حفظ روح سبب سمو شخص شرف صاف صوت عن غرب غسل قد قيد قيم كلام كما لند متراكم
        مخيم مطار مكتب مليون نور وفا يجعل يشار يعين`,
      ],
      [-1, `بعد تاريخ تحرير حرك ريق سجل صاحب طيران عاصم عال عضو غذاء فيه قبل لها مسابق ملك موخر والت`],
      [-1.2, `ادار بدء ثلاث سوبر صحيف كبير كتاب ناس والذ ياب يمك يول`],
      [-1.4, `جميل شرك قال كشف مجموع ناد`],
      [-1.6, `غير مال`],
      [-2.2, `سعود`],
    ],
    part: [
      [2.8, `مقتل`],
      [2.6, `جمع`],
      [2.4, `اصاب اوضح شرط في مدين`],
      [2.2, `اصيب حادث`],
      [2, `اربع اسفر حول قتل محافظ مسوول`],
      [1.8, `سعود شمال طفل غرب قام قتلي`],
      [1.6, `احمد اخرون القو ان جيش ذكر رحل علي غدا قرب مجموع مدير مركز ندق يوم`],
      [1.4, `اشهر بطول بعد تقام جامع خمس دخول رود ستة سير شخص عالم غاب فتح مباشر متحدث مقر منطق موت نقل نوع وقع`],
      [
        1.2,
        `اضاف اطفال ثان حيا صحيف طلب قبض كاف كيلومتر لق لقو لوفتس مرافق مساعد من مهرج مواقع موال نساء هاجم
        وتم يقدم`,
      ],
      [
        1,
        `اتحاد اعلام اقارب الماني انشاء اهم باسم تعريف تفتيش تفجير تونس حاضر حاول حديد حضور حيث دان راس ساع
        سوبر سيلف شاب صرح صلا صور ضمن ظهر عديد عسير عقب عندم عنف عنو فندق قايد قصف قطر كاس لقاء لما مبتعث
        محاول مستمر ملتقي هجوم والت يقود`,
      ],
      [
        0.8,
        `اثناء اجواء احتجاز اخري اخرين اخضر استقبل اسراييل اسم اشخاص اغسطس افغان اقليم اكد انتباه اهال ايام
        باح تذاكر تشهد تصوير تكون تلق تنظم توثيق جراء جرحي جهة حسبم حسين حفل حميد خبر خسر خطف خميس داير رابط
        رجال ركاب رلين ريف زيار سيار شار شهود شيخ صالح صفوف صناع طاير طب طبيع طلاب عاليا عبدالل عثر عثور عشر
        عشرا عطل عل عيان غادر غرف قال قايل قبل قتيل قضاء قوة كال كامل كل كلم لذا لرعا لند مبني مجاور محيط
        مدار مساء مستقبل مسجد مسرح مسلح مقام مكان منه منهم مهارا مواطن موقع واب والعشر وتل وضع ولا ويام ياب
        يتكون يجر يفتتح يقل ينبع يواج`,
      ],
      [
        0.6,
        `اثار احياء ادان استاذ استراتيج استشهد استضاف استضيف استطيع استعدادا استقبال استهدف اسود اشتباكا
        اصدار اصيل اعضاء افتتاح افعال افغانست اقل اكتب الجب الذ الصح المان المك ام امر انتحار انتشار ب بء
        باب بان بح برء بلد بن بيت تبلغ تجهيز تحدث تحقيق تحكيم تخصص تخضع تدمير تشييع تضع تطوير تعرف تفاصيل
        تفاعل تقف تهم توزيع ثقاف جروح جماهير جميع حرم حزام حسان حسب حصيل حكوم حما حيوان خلال داخل دار دايم
        دباب دفن دوريا راير رجل رصاص رصد زايد زاير زهران زوار سايق سايل سجن سقط سلم سمح سهل سواء سود سودان
        سوي سياح سيطر شرف شريط صاحب صحف صوب صيف ضوء طاقم طبيب طرق طيار طير عاصم عسكر عسكري عمان عيد فنادق
        قاع قري قريب قصر قصير قطيف قوا كثاف كفاء لء لاداء ليس متقدم محكم مدافع مركب مستخدم مستشفي مستشفيا
        مصرع مضيف مطار معارك معروف مغرب ملاحظ منازل مناسب مهار مهندس مواكب نادر نجح نجوم ندو نزلاء نظير نقاط
        هم هند واد واس واطلع والاستقرار والاهتمام والجرحي والرعا والفن والهلال وسايل يابان يتطلع يتلقي يدو
        يعمل يفترض يلعب يمارس يمنح`,
      ],
      [
        0.4,
        `ابن ابواب اثم اجانب احتلال احد احدي احر استشهاد استفاد استنكر اسد اشتباه اطلاق اكاديم اكثر الام الان
        الجه القر القي الكر الم امكان انباء انجاز انسان انفجار اوساط بحث بحر برس بريطان بصف بواسل بيضاء تامل
        تبو تجرب تحتاج تحرر تخفيف تسبب تصدر تعاون تقليد تلفزيون تناقل تنسيق جاء جموع جهت حرف حرك حمد حوز
        خطير ذلك ذين رسم ريد سلط سور سيد شعار شعر شهداء شهيد شوون صغير صيان صيد ضحايا طول عبار عروض عصور عمق
        عمليا عيسي غاز فور فيد قدم قر قطار كرة لحق لحما لخادم لسط لنظام لوضع لوكال ليل متابعا متخصص متوقع
        متي مجال محاضر مدخل مدني مذكور مرابط مربع مرض مرضي مساح مساف مستشف مشاريع مصاب مطلع معالم معقل مكتوب
        ملحق ممارس موضح ميا ميد ميليشيا ناشء نفذ واصف واعد وعن يبدء يحتض يحيي يساعد يسبق يشار يعبر يكشف`,
      ],
      [
        -0.4,
        `ابرم ابعاد اتصالا اجاز اجرام احتراف ازم اساس استقدام استقطاب استمرار اسلام اسهم اصبح اضطر اضعاف اطمء
        الا الاف الحج اميرك انتشر انخفض اهل اولء اولمب اولي اون بات باريس باستخدام بي تاييد تتضم تحدد تحرير
        تركز تطالب تعامل تعز تعيين تغير تقن تمتد تناول تهديد توتر توزع جلس جيب حاكم حجاج حرار حمول حين خبراء
        خرج خصوص خط دعم دفع دمو رامج رعد رنامج رياض سار ست سريع سلاح سماح سنة سهول سوال سيت شرك صحيح صغار
        صندوق صنع ضال ضربا طرد طهران ظروف عاد عباد عكس علوم فارق فطر فية قاهر قرن قلب قنا كبري كوري لاحظ لحج
        لقب لمواجه مارك متاخر مثال مجتمع محور مشروع معتقل معني مقاوم مقدم مكتب مليون منشء منطقت منهج منو
        مواسا موخر موشر نتيج نعم نمساو نيويور هجم هجما هطول هي والارهاب والسلو والضالع وجه وحيد وقو وكل ومن
        يان يتر يجب يجعل يسعي يسيطر يعتقد`,
      ],
      [
        -0.6,
        `اتخاذ اتخذ اتهام اثر اجراء اجند احداث اخلاق ارتفاع اسواق اعتبار افق اقفال الجن السن الطب امس اموال
        انتخاب انترنت انتقال انم اية بام بدل بدن بذل برق برنامج بنك بيو تاريخ تحمل تخفيض تداول تدور تربط
        تشمل تشيل تصد تعاقد تعتبر تعليق تقارير تقرير تلعب تم تميز ثلاث جار جانب جريم جعل جماع جمهور جناح
        جهود جوال حاج حايل حجم حدود حزم حصل خارج خاص خالد خطاب خطو دعاء دقيق دولي ديار ذي رابع روم رييس زراء
        زياد سطح سعي سفير سلسل شريع صحاف صديق ضد ضرور ضغط طاق عثمان عزم عقد علو عمال عمر عملاء عن غذاء فارس
        فرنس فعل فقيد فنان فهم فهو فوز فوضي فيم قاطع قسم قضايا قليل قوي قيام قيد كهرباء لبنان لدي لصوامع
        مارب مبلغ متمرد محمد مستشار مشترك مشيء مصدر مطاح معاقل معترف معدل معلوم مقرر ملك مماثل مهم موحد ناجم
        ناد نقد نقص هجر هذا هذه واحد واصل والتنسيق والمدين ودع ورد ولاء وما ويل يصل يعادل يعود يلتحق يلق
        يمثل يمك ينتظر يوسف`,
      ],
      [
        -0.8,
        `ارصاد استعداد اصدر اعل افكار اقيم الرء الف الله اهداف ايران بحق بعض بيء تطبيق تقدير تقود تقييم تلك
        ثلاثاء جدد جديد جميل جهاز حرب خدم دور دوسر رغم روساء روي رياح زير سفن سوق شرع صنعاء طرف ظاهر عال عدد
        عدم غالب غزير غلال قاد قاعد قدر قديح قياد كان كتاب كون كيف لتنظيم لكل لمكافح لها لياق محرر مدرب مرحل
        مصحوب مقبل مكة ممن مناطق موق نصر نظام نظر نواب ه وجد وزراء وقا يتم يول`,
      ],
      [
        -1,
        `اجل ادي اعداد امام امطار انه بجد بعث تنظيم تنفيذ صباح طريق فريق فقط كما ل مساجد مكرم ملاي نسب نشاط
        نمسا نور هيء وصل يعد يقول`,
      ],
      [-1.2, `اتفاق اجراءا اكبر الغام الي حتي حزب رحيل سابق سبتمبر غير قطاع لاعب موسم يكون يون`],
      [-1.4, `اخر ارهاب اقتصاد امن بلاد تحالف جنوب رياس سنوا سياس عام فتر قو كشف مجلس مختلف مع`],
      [-1.6, `ايض توقع عراق له مدن نايب وذل`],
      [-1.8, `الكترون داعش معسكر`],
      [-2, `سبب`],
      [-2.4, `دول`],
    ],
    home: [
      [2.4, `اخضر زير`],
      [2.2, `ارهاب لكر`],
      [2, `مساجد منتخب`],
      [1.8, `اعداد الكترون ولك`],
      [1.6, `بلد حرب عدد مدن نظام`],
      [1.4, `شباب قطر وف وهو`],
      [1.2, `اعداء اعل الحج الله امن او بهم تصنيف تقرير تم خليج داخل داعش شرق عامل فيم لجن منفذ ه هنا وزار`],
      [
        1,
        `اسماء امام اننا اولء اولي بعض بيو تكون توقع ثان جول حزم زار فصل فعل فوز قطاع كيف لقب لم متطرف مجتمع
        مسلم مشيء مناطق موسم نايب نشر نها هذا هذه هل ودع`,
      ],
      [
        0.8,
        `www ابرم ابناء اتحاد اثناء اجرام اجند احداث ارصاد استعداد اسي اصدر افق الا الف انتحار انه اهل بحق
        بدن بطول تجمع ترتيب تريد تنطلق ثم جاهز جد حاج خارج خامس خبير خطوا ذي ذين رقيب رياض سطح سنو ضال عادل
        عام عثمان عدم عسير عمل قايم قديح قضاي كويت لاد لان لواء ماذ متابع محل مستثمر مصحوب مطلوب معال معسكر
        معهد ممن موسس نسب نشاط هجوم واقع وزراء وطن يكون يمن`,
      ],
      [
        0.6,
        `sa ابراهيم ابه اجراءا ادني ارواح ازم استمرار اسعار اصبح اصدق العط الفء امارات اموال انتصار ايران بام
        برامج بلاد بهذ تال تتضم تجاوز تحقيق تشمل تصاعد تصدر تعاطف تعاقد تعالي تعليم تمويل تنفيذ توجه تويتر
        ثالث جاد جيد حجاج حسابا خطو خوارج خير دقيق دنيا رامج ربع رعد رغم رياس سجود سعد سلب سنوا سيتم شدد
        شريح صرف صعوب صندوق ضرور ضعيف طالب طوارء ظيف عاصف عقار عقود عمر عندم عنهم غياب فان فجر فكر فنح قبول
        قحطان قعد قيام كان كرة كسب كما كون ل لايح لمن لن لهذ مبي متقدم متي مثل مجالس مجرم محترف محدد محمل
        محمود مختص مدرب مرء مرتب مساعد مصل مفتاح مقطع منحرف منشء منهج منهم مواجه مواسا مواط ناشء نتايج نجر
        نظير نعم نفط نقاط نقط هطول هم هو هولاء وء واستقرار والرياض والمدين وام وان وجد ووط يتوقع يعرف يقام
        يكن يلتحق يوسف`,
      ],
      [
        0.4,
        `gov اتهام اجاب اجمال اخر اداء ارقام اسباب استعاد استقدام استهدف استيعاب اسف اشقاء اعد اعلن الاف السج
        السن المر انتخاب انجاز اورد اولمب اياد ايام ب باذ تتعلق تحد تحول تحويل تدفع تصحيح تصد تضام تطبيق تعا
        تقام تقدير تمتد ثايق جهاز جهود حمز داير دخول دخيل دماء دور رصيد رووس رياح زاد سبيع سوال سوف شاء شركا
        ضد ضوابط طاهر طعام طقس عاجل عزل عسكر غلال فلا فن قابل قام قانون قصير قوا كبري كذل كيل لابد لاستقبال
        لجان لصوامع لوالد ما مبادر مجلس مدارس مرحلت مروان مستهدف مسجد مشاريع مشدد مشوار مضيف مطاح مظاهر معظم
        مفاضل مقام مقاول مقبول مقترح مقدم مقيم مكافح ملاي ممتاز منافس منشات منه ناء نار نايف نحن نهج نواف
        هجر واستمرار والاعلام والبالغ والصناع والكوي وظايف وظيف وكل ولذ ونح وهم يتصدر يتطلع يحب يرجع يعيش
        يقظ يقول يمنع يهم يواصل`,
      ],
      [
        -0.4,
        `ابواب اتصال اختلاف ارسال اساليب اسبوع استقرار اسر اشب اصوا اغاث افضل افعال انتاج اهال بحر برنامج بعد
        تبو تتم تشكيل تعي تقريب تكلف تلك توال توف جدا جوال جيز حاسب حب حديث حسان حقوق خريج خوف دايم درع
        دكتور دول ذاك رجل رسال رسم رسوم رصد رفض رود زايد زوار سبق سعاد سلام سما سيطر شديد شريط شعر شهاد صدر
        صناع ضيف طلب عبار علوم عناصر فريد فشل فندق فيه قاع قايل قبيل قصيد كاتب كتب كرو لاداء لذا مبار محاول
        محب مخيم مدير مراحل مستقبل مشروع مصاب معرض مكاتب مكان مليار مهام مواد موظف نادر ناطق ناقل نظم نقد
        نقل نياب واف والاستقرار وسط وعل وهل يحيي يصبح يمك ينبع ينقل يوفر يون`,
      ],
      [
        -0.6,
        `اجمل ادر اراض اس استقبل اعلام اقليم اكثر الحر العل المء المك الوع الي امريك امكان انس انشاء انفس بن
        بها بين تبادل تحدث تحرير تخت تذاكر تسبب تصل تصميم تصوير تعيش تفوق تنظم توقيع جاء جديد جسد جمال حاصل
        حرص حزن حسن حقبان حكوم خطير خلق راس راشد ريد زيار سبب سداد سفر سهم شار شاعر شوون صاف صباح صوت طاقا
        طاير طيب طيران عاليا عباد عرض عصر عضو عموم عيسي عين غادر فرح فعال فف قلب قنا كاف كبار كنت لء متميز
        مدافع مسبوق مستقر مسوول مقر ملاعب منتجا منته منذ مهارا مهرج ناصر نجاح نمو واد واعد والعشر والفن وصل
        وعن يا يجعل يصعب يعين يقدم`,
      ],
      [
        -0.8,
        `احمد اختيار ادار استاذ اطار اطلاق الذ الكر اما ان انسان باح بشر تسجيل تقديم ثقاف ثلاث جامع جل حضور
        حفظ خدما خلال دعم روح شرف شيخ ضوء طفل طير عال عالم عند عنو عيد قد قوة كلام لند لي مال متراكم مركز
        مستشفي مكتب موخر ناد والت ويم يات يول`,
      ],
      [
        -1,
        `استضيف اشار ال القو امس اي بدء تحت جمع جهة حرك رحل ريق سجل سوبر شاب شكل صحيف ضمن علاج عن قبل كتاب
        لما لها مدين مستمر مملك وه يشار يصل`,
      ],
      [-1.2, `الجو تابع حول رييس شعب طبيع عرب قال قيم من ياب`],
      [-1.4, `سعود شرك علي كلم`],
      [-1.6, `اضاف مجموع`],
      [-1.8, `كبير ناس`],
      [-2.2, `محافظ منطق`],
    ],
    beforeCountry: [
      [0.84, `رييس`],
      [0.78, `في`],
      [0.45, `صحف`],
      [0.36, `اتحاد`],
      [0.33, `قاطع`],
      [0.3, `اسهم خارج`],
      [0.24, `سياد`],
      [0.21, `الي قدم`],
      [0.18, `اقام امن ثلاث جمهور دول كان`],
      [0.15, `اجواء حالي حيث داعش ساحل سياس صادر لجوء منتخب`],
      [0.12, `الذ ام امريك برلم تخت تراجع حقبان رياس سوق شعب لشوون مقام موشر واحد وزراء يصل`],
      [
        0.09,
        `اراض استضيف افراد اين بشء تاريخ تحقيق تعديل تكن خفض دستور ذلك زار زايد سابق سواحل سور طاق عبر عرب
        علاقا عنو كتب كرة لاد لم مصادر مصرف مع مفاجء مفقود مملك منظم موال موخر نظام يقول`,
      ],
      [
        0.06,
        `ابرز اخير استقبل اسي اغلق افضل اقليم بان بعض تخفيض تصل تنسيق تواج جدد جنود حظر حكوم دعم ديار شركا
        عالق فان فتح كرد لصحيف متفرق مزارع مستقبل مسوول معامل مقبل مكتب موسس نظر هجما وضع يزور`,
      ],
      [-0.06, `اتصال احد استاذ استراتيج اسر اغن بحر تراث تلفز حرق سجل سوري ضعيف عاد محكم مصر ناقل نجم وفد`],
      [
        -0.09,
        `احتلال اهل اوضاع بين تابع تسليم تلق ثقاف جامع جانب حمل دور سعود سلط شاب عام عشر غذاء فارس قرر قنصل
        مال مبيع مثل محمود مدين معهم مقتل ملحق منازل نصر هذه ولا`,
      ],
      [-0.12, `اعلام الله امس اموال تقديم ريطاني ضد طاير مهندس نقل وسط`],
      [-0.15, `اعلن اكاديم القو ان انباء باسم بطل راير زميل عايل كال متطرف منه وطن`],
      [-0.18, `جيش دفاع شرك منح ناد`],
      [-0.21, `اوضح سوبر شاعر طفل عاصم لاعب معسكر من`],
      [-0.27, `اشقاء مبادر معارض`],
      [-0.3, `حول مساعدا`],
      [-0.42, `بنك شمال`],
    ],
    afterCountry: [
      [0.24, `بعد صادر`],
      [0.21, `اتهام اشار امس حقيق لكر`],
      [0.18, `ان جمع لكن`],
      [0.15, `اسد الي اولمب ب بما حال حيث راغب سام عاصم عبر مستقل نفذ هي وقت يصل`],
      [0.12, `اتفاق اف بي تحالف تضمن دفاع دول سبب سكان قد ما مرتب مزيد مصدر نفس وذل وصل يوم`],
      [
        0.09,
        `اجراءا احد احدث اخري ادر ادي اغاث اما امال اهمي اوبام بار بل به تبادل تحقق تداولا تصويت تنظيم جهت
        حرب حزم خط ذكر روسي سابق شهر عدد غرب قايل قيم لان لم مسبق مشروع منذ موسك نظام هبوط وطن وف يتوافق
        يلتحق`,
      ],
      [
        0.06,
        `احداث ارتفاع اقتصاد امار بالمء بقر بلد تاكيد تخضع تدهور تطابق تهديد جابر جماع حليف خبر دعم زياد عرب
        غارا قدم كما مسلم معترف نها واضح وزار وقع وقف ولا يان`,
      ],
      [
        -0.06,
        `اسعار اطباء اوروب اولي جبال جلال جون حادث حرق خاص دور رقم زير سيار شريف طبع عرض عطل عقد فرض كان كذل
        ليس مشرف مشير معدل نور هدف يهدد يوكد`,
      ],
      [
        -0.09,
        `اثن ارض اسباني القي انس انظار تخت تكلف تم ثم جراء خدم خطوا دكتور سبت سلط سيرج سيك طرح عل عمليا عن
        عود في قال لبنان لواء مدن مصادر مصر منطق مويد هذه واذ والعالم وقد يطلق`,
      ],
      [-0.12, `الذ امريك تحدد تحرير تنه خارج سياد عام عبدالل قتلي قصف مبتعث مرحل مركز منتج هجوم واصف`],
      [-0.15, `انه جديد طير`],
      [-0.18, `تقدم مساعدا هولند`],
      [-0.21, `مال مشارك والعراق`],
      [-0.3, `خلال`],
    ],
    afterPlace: [
      [0.42, `شمال`],
      [0.33, `اصيب`],
      [0.3, `تونس`],
      [0.27, `من ولا`],
      [0.24, `اول جاز خليج`],
      [0.21, `سود مليار`],
      [0.18, `اكد حسب خلال دور رييس عريف علي محرر يورو`],
      [0.15, `اهل اوضح تاخر تتقدم تصل حضور ضيل طايف عاصم كاس لك محافظ مطبق مع منذ يفيد`],
      [0.12, `اخري اسبوع استراتيج اسفر اكثر الي بدء تاريخ ثم جامع حوث ضابط عرب مشروع منطق نصر نمساو واشنط`],
      [
        0.09,
        `اجتماع ارهاب استعداد استقبل اعاد افاد الت الخط الماني انقلاب اوقف باب تبرع تحت ترك تمور جول حدث حذر
        حيا ذين رياض سعيد شعار ضمن عام عسير غادر فما قطاع كامل لجن لمنطق متحدث مساء مقابل مواط ناصر وقو يقع`,
      ],
      [
        0.06,
        `اب استشهاد او تابع تعا تكساس تنظم جثمان جهاز حضر عبدالرحم غالب غرب فيم قتلي كارث كبري كذل متر مسح
        نايب نجد نصف نظام هادف وهو ياب يحتض يشمل يل يلعب`,
      ],
      [
        -0.06,
        `استرالي استشهد استنكار اطلق تشتمل تعرض جديد سوري صاحب طال عمل فرع قاض لعرض لفت لهذ مقدم مما مولي
        نتين نقيب هذه وكال يد يوم`,
      ],
      [
        -0.09,
        `اخضر بيا تكون حال حجم حدود ختم دول سوق صرح عدال عدم عضو عين فرق قد كلم لتلق لمحافظ مزيد مسوول مكلف
        نياب وسط وقت وقع يذكر يناقش يواج`,
      ],
      [-0.12, `اعل اوسط باسم تحقق سيطر شرق صالح عكاظ قال مجموع مستقبل نتيج والصح وسطي وف`],
      [-0.15, `اشار خضر دقيق نمسا يقف`],
      [-0.18, `اشبيل تحدد شهيد ل`],
      [-0.21, `محمد`],
      [-0.24, `بلاد عما غدا`],
      [-0.27, `استمر اقتصاد في`],
      [-0.3, `تفجير`],
      [-0.36, `ومن`],
      [-0.39, `عبدالل`],
      [-0.48, `شيخ`],
      [-0.51, `افراح`],
    ],
    local: [
      [3.8, `مدين`],
      [3.4, `مركز`],
      [3.2, `جامع`],
      [2.8, `سعود`],
      [2.6, `عسير قال منور`],
      [2.4, `ضمن قام`],
      [2.2, `اشخاص حادث دكتور طلب لم مسرح`],
      [2, `باب رياض شرط عالم عام غدا في قتل مجموع محل`],
      [1.8, `تفجير خطف صلا طالب عاصم عاليا عرب قدم مدير مهرج ندق`],
      [1.6, `ابه اتحاد اشار اضاف الت بطول تعريف طوارء عرض عشر ما مع مكة نوع هذا`],
      [1.4, `اثم استهدف اطفال ب تابع تخصص جمع حضور خارج دخول رود زوار سليم عين مبتعث مجال مسجد مشدد نظم يقف`],
      [
        1.2,
        `ابتداء احتجاز احياء الام الذ بار تعرض تقام تلق ثان حاضر حرم حيث خان صحة ضابط عند عنو قاض قبل لقاء
        لوفتس مباشر مبني مشاريع مشاهد مقام مكرم موافق نقيب واب والسلام يات يقدم يقوم`,
      ],
      [
        1,
        `ابواب اثناء اجرام احر احمد اصدار اعلام اعمال افراد اقارب اقام الان البر الجب الجه امان امكان انتحار
        انجاز بمك بهذ تات تطوير تفاعل تفوق توجيه حدث حرف حفل حي حيوان خادم خالد خمس خيم دون زاير سوبر شرق
        شريف شعر عبو عريش عصر عقب عكاظ عندم عيد فندق قطر كاس كل لند لواء متحدث محيط مربع مساح مستشفي مطلوب
        معال مناسب مهندس موكد نار نقل هذه هي وذل وهو`,
      ],
      [
        0.8,
        `ابرياء ابطال اجمال احدي اخضر اربعاء استقبال اسود اضرار اعدام افغان اكاديم الا الح الم امريك امس بحث
        برء بشء تحكيم تذاكر تردد ترك تصدر تعا تقف جدة حالي حدا حرب حيا خصص دان ذلك ذو ذين رابع راح راشد رسم
        رصاص رفض سجن سلاح سنو سوق سينما شباب شوارع صيف طاقم طال طير عروض عزيز عسكري عضو عقيد عنا غدر غرف فكر
        فيد قطيف كان لابد لرعا لسوق متحد مجالا مجرد محكم مخصص مداخل مستشفيا مستوي مشارك مطلق معرض مغرب مقابل
        مكان مكلف ملك منوم مواجه موت موسي موظف ميد ناسف ناطق ه هدف وتم وفق ونح ياب يابان يارا يردد يزيد
        يفتتح يوجد`,
      ],
      [
        0.6,
        `ابحاث ابراهيم ابيض اختبار اداء ادار ارهاب استرالي استضاف استعدادا استنكر اسيو اشتباه اشقاء اصدقاء
        اغلق افتتاح افغانست الر القاء الكر المك اميرك امين انتشار انته اوقف ايطالي بح بشر بلد به بيت بيع
        تبلغ تتم تحتاج ترفيه تزيد تعاز تعاون تفتيش تكساس تكون تلفزيون تمر تمل تمور تهم تونس جابر جاد جانب
        جمال جماهير جموع جهت جود حديث حذر حسام حفاظ حيو داخل دعم دمام ذراع ذكر رافق رسمي رصد ريد ساح سايح
        سرق سرير سقط سلام سلب سلمان سماء سمير سوف سوي شعب شيع صناع صور صوف صيد طفل عادل عثر عثور عصابا عميد
        فما فهد فور قاع قاعا قصة قصير قطار كرة كشف لا لاداء لبعض لدول لذو لكر للشء لمد لهذ لوضع ماكول مبدع
        متر متوقع محمل مدني مرء مراحل مرافق مرحلت مزارع مزروع مستشف مستمر مسلسل مسيول مشكل مصدر مصير معبر
        معقل مقدس ملحق ممثل منزل منظم موضح موقوف ميا ميسان ناء ناشء نتيج نجح نزلاء نسخ نظير نفذ واجتثاث واجه
        واس واطلع والاخر والاستقرار والبحث والبرامج والتطوير والرحم والرعا والعمل والمتوسط والهلال وام وان
        وضع وقوف يحتض يد يدخل يدع يسبق يشمل يطلب يعقد يعمل يفتح يقل يلهم يمنح يواج يود`,
      ],
      [
        0.4,
        `ابتكار ابداع اثن اجانب اجزاء اجماع احتجاج اخطاء ادي اساس استعد استعرض استغرق استقبل اسعار اسماعيل
        اصرار اصناف اصيل اطار الحق السد المان اننا اهتمام اوضاع ايصال ايطال بء باتج بالغ بصف بطل بلاغ تال
        تاهل ترفض تزال تزن تسمي تشار تشرف تصل تصميم تعالي تعلم تقتل تقع تقليد تم تمك تمنع تنفس تنفيذ توقعا
        حارس حبيب حق حقوق حمل خلاف دخل دم ذوو رتب رشيد رهاء رواد زعزع زنجبار زيار سقوط سكر سما سمح سيار سيتم
        سيلف شار شهداء ضحي طايرا طبيب طريف طيار عبر عريق عصور علاق علم عمال عموم عميق غارا غاز غطاء فتا فريد
        فف فقير فيا قتيل قديم قضاء قنصل قياد كامل كبار كثر كري لان لتطوير لحما لخادم لدراس لرياس لقد للقو
        لوجود ليل مار مال متابع متطرف متقدم مر مراجع مشروع مصر مصطفي مطار معروف معلوما مفتش مفهوم مقيم مكتوب
        منتخب منتدي مواطن موهل نتايج نجوم ندو نفي هدم هشام واعتبر واف وافق والتاكد وجه ولا ولك ونو يانا يبدء
        يتطلع يحدد يرافق يريد يزال يفيد يلم يمارس ينبع ينتج ينزل`,
      ],
      [
        -0.4,
        `اب اتباع اتفاق اجتماع احدث اخلاق ارتكب اسباب استاذ استرل استعاد استقطاب اسد اشراف اشهر اصبح اظهر
        اقتراب الرء الفن انتباه انترنت انحاء انخفض اوروب اولمب اية ايم بارز بدن برق بعيد بقو بن تحدد تدمير
        تشتمل تصدير تعليم تقدير تقود تلعب تمثل توجها ثقيل ثم جان جدد جريم جهود جو جول جيد حافل حرص حسن حمول
        خبرا خبراء خساير خطط دراس دور ديل رابط رحم ريطاني زراء ست سفير سنوا سياس شبه شقيق شمس شهد صدر صديق
        صراع صلاح صنع صول ضوابط طرف طعام طموح عامل عايل عباد عبدالرحم عبور عراق عزم عط عمر عملاء غذاء غرب
        فرض فرع فقيد فهم قاطع قوا قوم قيم كريم لاف لتطبيق لتنفيذ لجان لصوامع لعدم لقرار لقطاع لقوا لمواجه
        لها لوغ متعدد مثال محط مخيم مدرب مرجع مستهدف مطاح مطالب معايير معد معظم ملاي ملف منع نفا نموذج هجوم
        واختيار واستمع واعد والتنسيق والجرحي والد والرييس والطالبا والمحافظ والمواقع وحد وسطي وضم وف ويس ويم
        يتعرض يرو يسهل يسهم يسيطر يضم يل يوسف`,
      ],
      [
        -0.6,
        `اثار اجنب احال اخر استغل استقدام استيناف اسماء اشع اعتبار اقر اقرب اكد الجن الشء الع الغام القر
        انتخاب انتخابا انتقال اندلع انس انصار انقلاب انن او اي ايواء بات باذ بجد بعث بل بي تحديد تحرر تحرير
        تخفيض تدور تزام تسع تعتمد تعد تغذ تقارير تقريب تقييم تلقي تمرد تنم تهيء توثيق توفير جار جرايم جري
        جعل جلو جنا جهاد جوال جوف جيش حال حسنا حصل خسر خطوا دخيل ذات راس رجال رقيب روم روي زراع ساحل ساعا
        سال سالم سبق سفن سكان سلطا سلك سماح سور سوري سيد شجاع شرور شكل ضرب ضرور ضيل ظروف عبداللطيف عبدالمل
        عدة عشرا عقاب عليا عن غامد غلال فتر فصل فطر فنان فهو فوتوغراف فوضي قاد قاعد قان قديح قضايا قطع قعد
        قليل قو قواعد قوة كاف لاد لتحديد لتدريب لعل لنظام ماجد مبار متشدد متكرر مجالس مجاور مرابط مرحل مساف
        مستقر مستهلك معارض مفسد مفقود مقبل ممن مناخ مهام موخر موسم مولي ميناء ناجم ناح ناد ناقش ناقل نبو نسو
        نظاف نفس نفوس نواب نور والام والتنم ودع وقت ول ولد يجب يعود يلتحق يمني ينتظر`,
      ],
      [
        -0.8,
        `اتهام احمر اخرون استطاع اسلام اطمء اعاد اعتمد اكبر الي امطار ايام بشد بق بواسل تجار تجر تعاقد تعي
        تمكن تهدف جبل جدا جغراف جماعا جنود جولا جيز حايل حدود خطيب داعش ذي رحل رقاب روساء رياح ريق سابق ساع
        سبيل ستة سود سياح سيطر سيف سيل صنعاء طرد عدد عدم فيه قدر قر قرار قيد كبري كتاب كذل كون لحقوق لق
        لمكافح لياق ماد محرر محمد مخالف مخلوع مدارس مدعوم مراكز مساجد مستقبل مكافح منشء موق موقع نايف نجاحا
        نظام نمسا هولاء واد واسط واصف والاستفاد وقا ويل يذكر`,
      ],
      [
        -1,
        `ابناء اس استشهاد اعل اقتصاد الله انطلق انه بحر بعض بيء تفعيل حسان خلال داعي دين سبتمبر سمو سودان طيب
        عناصر فريق فقد فلسطين قادم قتال قتلي قحطان قصف لاعب محافظا مميز ناصر نايب نجران نظر واقع والفن وقد
        يجعل يكون يناقش`,
      ],
      [
        -1.2,
        `اجهز اخرين ارض اصاب اكثر امام ان بدا بعد تسجيل تصوير جازان جديد حوث حول خلف رحيل رياس رييس زار شرع
        ضوء عنيف قاهر كبير مرور معالم مقاوم مكتب منافس مهم مواط مواقع موال نسب نها وصل يحاول`,
      ],
      [
        -1.4,
        `اراض اصدر اعداد انباء اهم بحق تحمل تطبيق تقدم جهة سبب شمال عال قرب قطاع قيام كال محافظ مقر من يعتبر
        يون`,
      ],
      [-1.6, `اجراء اعلن القو الكترون امن جميع شهر شيخ فجر مسلح معسكر وجد`],
      [-1.8, `ابرز الجو زير فيم كثير مناطق هيء يوم`],
      [-2, `اخري منطق`],
      [-2.2, `كيلومتر`],
      [-2.4, `باح بان عقد`],
      [-2.6, `اخير سعيد`],
      [-3.6, `منذ`],
    ],
    EG: [
      [1.2, `خلال`],
      [1, `ان`],
      [0.8, `اكتب اكد بلس جني جوجل مكتوب يسب`],
      [
        0.6,
        `اسام اطلاق اعلن او تعا تمنح تويتر دار ديوان ذكري راي زار زير سنوي شار شرك شعر شعراء شهر لها ماض
        متميز مصر مليار يصدر يناير يول`,
      ],
      [0.4, `اشار اغسطس افتتاح اوراق ايم بين جايز خليف رابع رييس شاعر عدد لكن ماء مع مليون من ميزان ندو نشر هنا`],
      [-0.4, `انباء بعث بعد تاليف رياض ريق شعب صراع علاق علوم عمر غدا كتاب محمد مدين مرض مشروع نور هذا`],
      [-0.6, `اربعاء بها توف ثقاف ضمن عبدالل عرب عنو مكتب هذه`],
      [-0.8, `اجتماع فيه`],
      [-1, `عام`],
      [-1.2, `الفن`],
    ],
    US: [
      [1.2, `جمهور`],
      [1, `ال اوبام بشء ديمقراط موشر وان`],
      [0.8, `اجراء اذا امام بار جيب رياس رييس سياس كما لدي لمنع مرشح نقط نوو واضح يعود`],
      [
        0.6,
        `اتحاد اتفاق اثر اصلاح اعضاء اقناع انتخاب اند ايران تغلب جماع خارج خطاب دفع سلام سيك شبه صناع عاد مال
        مسوول مكتب مما وقد يزال`,
      ],
      [
        0.4,
        `اخري ارتفاع اف الال القاء الكم ايض بعض تاريخ تصد صعد ضد فشل فضل فقد لقيم لوم مثم مسار معارض مناظر
        نظم واج يرجع يسعي يطرح يعمل يكون يلق يمك`,
      ],
      [
        -0.4,
        `اجل استثمار اطار او تحالف تركي تشغيل تطبيق توج جانب جمع جو خام رنامج سيول شركا ضعف طول عقود فور قدم
        لهم ماض مايو مبارا مختلف مشترك مشير ناشء نجم نصف وذل ينم يول يوم`,
      ],
      [
        -0.6,
        `اثن ادني الذ انتاج انخفاض اولي تعا ثان حديث داعش دفاع دول دولار دون سعر سور شرك شهر صور غير قبل قرب
        مزيد مستويا مع نفط وقت`,
      ],
      [-0.8, `اسعار امريك ان بدء حيث ذهب عن هذه وفق`],
      [-1, `خمس دور من`],
      [-1.2, `اضاف امس تراجع في`],
    ],
    YE: [
      [1, `حوث`],
      [0.8, `شعب`],
      [0.6, `اغاث تحالف عدن قال محافظ مقاوم ملك يمن`],
      [0.4, `انسان دول رييس شرع صالح صنعاء طاير عبدالل عرب محمد مركز مواد والاعمال وصل`],
      [-0.4, `اغسطس تصحيح شوال صادر موافق`],
      [-0.6, `مناطق ه`],
      [-0.8, `اوضاع`],
    ],
    IQ: [
      [1, `امس`],
      [0.8, `عمل كرد`],
      [0.6, `اعلن اقليم الذ باسم حكوم قياد متحد مسوول واشنط وف`],
      [0.4, `ابراهيم اميرك اول تنظيم خاص دفاع زوج سلط سلم كبير مجلس معروف`],
      [-0.4, `بعض دكتور لا لم يلق`],
      [-0.6, `علي`],
    ],
  },
  de: {
    any: [
      [6.6, `#international`],
      [4.4, `#wirtschaft`],
      [3.8, `EU haben`],
      [3.2, `#panorama`],
      [2.8, `hat`],
      [2.6, `vor werden zum`],
      [2.4, `hatte wegen`],
      [2, `#inland einem könnte sagte worden`],
      [1.8, `einer wurden zur`],
      [1.6, `Gerichtshof Neue Zusammenhang`],
      [
        1.4,
        `Deutschen Deutschland Euro Flüchtlinge Fragen Gericht Sicherheit Zeitung am bei einen gegenüber ihre
        insgesamt müssen`,
      ],
      [
        1.2,
        `Donnerstag Sebastian Stunden Zahl Ziel auch berichtet davor ebenfalls ganz heißt kam keine seien
        wenn`,
      ],
      [
        1,
        `An Anfang Bei Bereich Eine Griechenland Gruppe Internet Interview Millionen Platz Politiker Projekt
        SPÖ Sonntag Staatsanwaltschaft Stadt Tagen Verfügung aus dass finden gestellt gleich hatten ihren
        keinen muss nach nie sie sprechen trotz viel weitere zwischen Öffentlichkeit`,
      ],
      [
        0.8,
        `Anteil August Außenminister Experten Flüchtlingen Freitag Kilometer Medien Ort Prozent Samstag TV
        Tag Tirol Türkei Verkauf Woche Zeit bestätigt bisher bleiben dabei dagegen darunter davon de den
        dieser drei erhalten festgenommen habe heute hieß hohe ihrer immer kommen laut mehrere neuer nun
        oder sieben sieht teilte von weniger zu öffentlich`,
      ],
      [
        0.6,
        `Abgeordneten Anfrage Arbeit Ausgabe Behörden Berlin Den Dollar Ex Februar Führung Gegen Grenze
        Grenzen Grund Hauptstadt Insgesamt Johanna Kraft Lage Landes Mehr Minuten München Nachrichtenagentur
        Neben Nur Polizei Programm Rahmen Regierung Russland Schon Seit Seite Sprecher Staaten Stimmen Und
        Weil Wert Wir Zukunft Zwei allem begonnen da denn der dieses dort erster gar gegen genommen
        heimischen ich im kein könne kündigte ließ mehreren nicht nämlich politische sei sich tragen via
        vier wenig wollen wollte zeigte zufolge zunächst ÖVP`,
      ],
      [
        0.4,
        `Angriff Ankündigung Bild Chance Dann Dort Haft Italien Josef Kinder Laut Länder Ländern Mann
        Migranten März Partei Stelle Von Wenn Zum eigenen eine erwartet für gewann große gute innerhalb
        kleinen knapp letzten mehr mindestens nachdem neue sagt schaffen sogar sowohl vom zehn
        österreichischen über`,
      ],
      [
        -0.4,
        `Amt Augen Bevölkerung Das Deutsche Firma Geld Konzern Plus Präsident Saison September Sommer Team
        Tochter Wochen Zentrum an bereits demnach deutschen erreicht führen gefunden gehen geht hätte
        jeweils leben liegt machen macht meinte neues offenbar setzte soll späten vergangenen was zumindest`,
      ],
      [
        -0.6,
        `Austria Bank Botschaft Daten Erfolg Ergebnis Firmen Folge Form Forscher Freiheit Jahr Jahre Jahren
        Juli Jährige London Michael Mio Mitarbeiter Nicht Nutzer Schluss Seine So Spieler Studie Thema Titel
        UN Universität Unternehmen Was Zu al auf betonte betroffen eigene etwas genau gesagt halten ja
        jedenfalls jährige lange mich noch ohne schnell sollte sollten sprach stand tun um uns weiteren
        zeigt`,
      ],
      [
        -0.8,
        `Alexander Details Durch Ende Fall Familie Geschichte Graz Hans Hersteller Ich Kritik Leben Montag
        Organisation Peter Rolle Sieg Software The Zudem aller also bevor bin bringen damit darf einmal
        entwickelt ersten es ganze gibt konnte lassen los man offen sechs später traf wird wohl wollten
        zuletzt zwei Österreich`,
      ],
      [
        -1,
        `Apple Denn Google John Mit Netz Reihe Sie Start System Wien aktuellen alt bedeutet derzeit er
        erstmals geben ihres kann mit möchte nehmen sehr seinen trifft und vorgestellt wie wolle wäre zurück`,
      ],
      [
        -1.2,
        `#kultur Bis Für Partie STANDARD Thomas Welt Wie aufgrund berichtete deutsche dürfte gilt ging
        nächsten schon sogenannten weltweit zwar`,
      ],
      [-1.4, `Ein Es Gegner Im Runde Salzburg Spitze Tage US Videos Wiener als bekannt besser dafür fünf so`],
      [-1.6, `Als Dezember Entscheidung FC Fußball Punkte das die eher können nur weil`],
      [-1.8, `Serie Spiel ist nichts sein seiner sind`],
      [-2, `künftig`],
      [-2.2, `Der durch seit waren`],
      [-2.4, `Trainer erfolgreich wurde`],
      [-2.6, `#web`],
      [-2.8, `des`],
      [-3, `#etat`],
      [-4.6, `#sport`],
      [-4.8, `#wissenschaft`],
    ],
    afterPlace: [
      [0.51, `sieht`],
      [0.42, `die`],
      [0.39, `hat`],
      [0.3, `ist wird`],
      [0.24, `ein`],
      [0.21, `einem mit zeigen`],
      [0.18, `habe musste nicht von`],
      [0.15, `derzeit wieder`],
      [0.12, `begonnen größten war`],
      [0.09, `bis da den eine forderte gegen heute kamen knapp macht mehrere sagte sich weiter wissen`],
      [0.06, `bringt einer ohne präsentiert`],
      [-0.06, `ab bereits entwickelt ins lässt trifft wenn`],
      [-0.09, `an erst gibt leicht nach recht seit sie soll`],
      [-0.12, `aber de hatte sind vor zum zur`],
      [-0.15, `festgenommen unter`],
      [-0.21, `der seinen`],
      [-0.24, `bevor er und österreichische`],
    ],
    part: [
      [3.4, `Polizei`],
      [3.2, `#panorama`],
      [2.8, `ein`],
      [2.6, `Am mit`],
      [2.4, `neuen zwei`],
      [2.2, `Ein in vor zu zur`],
      [2, `Wiener auf einem er wurde`],
      [1.8, `Bei Internet Zwei dann dieser habe man war`],
      [1.6, `Geschichte Jahre allerdings festgenommen haben heute`],
      [1.4, `Er Es Russland Samstag Stadt Zeit auch eine hieß ihrem nahe ohne sich`],
      [1.2, `Bis Eine Erst Mann Menschen Mit ORF Ungarn Woche begonnen dem des es geführt muss werden zurück`],
      [
        1,
        `APA Aber Bereich Bereits Bürger Der Deutschen Dienstag Hier Sprecher TV Titel Weil Ziel Zukunft am
        anderen da der einfach erneut finden geht genommen immer ist jedoch nach nicht sein wegen wo wurden`,
      ],
      [
        0.8,
        `#kultur Anfang Beginn Bezirk Demnach Dort Freitag Karriere Lösung Ort Programm Raum Sie Stelle bei
        beim damals de doch dort durch ich könnte musste offenbar rechnen sagt sowie trotz vorerst weiteren
        wollte`,
      ],
      [
        0.6,
        `#etat Brüssel Chance Ex Führung Grenze Hauptstadt Jahren Juni Mal Mio Nachrichtenagentur Platz
        Projekt Region Salzburger Sender Soldaten US Uhr Verhandlungen Von Wegen ab aber acht allem betont
        daher frühere gar gegeben gehört gerade gilt großen hätten im ins jetzt kam keinen mir neu sehen
        sieben sollen teilte wer werde wird worden über`,
      ],
      [
        0.4,
        `#inland Ankündigung Behörden Deutsche Einsatz Februar Frankreich Gespräch Graz Informationen Michael
        Online Staatsanwaltschaft Stimmen Universität Unter bedeutet beschlossen bleiben dafür erste etwas
        fordert forderte gemeinsam hat hatten hohe hätte jährige kein leicht ließ mittlerweile sieht sollte
        teilweise vom weiterhin zum`,
      ],
      [
        -0.4,
        `Amt An Anfrage Autos Beim Doch Donnerstag Einen Facebook Fall Firmen Freiheit Ich Im Kinder Kraft
        Kurz Maßnahmen Mitterlehner Monate Nutzer Paris Partie Reinhold Schon Seine Syrien Thema Verfügung
        Was Welt Wirtschaft Wolfgang Während Zahlen Zu Zum Zusammenhang besonders dies ebenso erhalten
        erwartet ganze geben gegen gehen ging ihren kleinen letzten machte mehr mindestens nehmen nun
        politische tätig und unter weiß wenig wenn würde zufolge zuvor`,
      ],
      [
        -0.6,
        `Art Dezember Familie Flüchtlingskrise Grünen Hans Insgesamt Jahr Johanna Juli Jährige Mai Millionen
        Nun Rahmen Reihe Rolle September Studie System Tochter UN Wenn Wer Wert al allein alt angekündigt
        aufgrund bekommen bevor das dazu direkt fest gemacht gesagt heraus hält ihrer ihres klar kritisiert
        künftig lange oder scheint schon selbst solchen sollten sprechen späten vergangenen verwendet wolle
        Öffentlichkeit`,
      ],
      [
        -0.8,
        `Aus Außenminister Bericht Diese Durch EU Euro FC Gerichtshof Jänner Laut Man Mittwoch Monat Noch
        Präsident Punkte Situation So Start Stunden Tagen Team Wahl Washington Wir alle bereits bringen
        deutlich deutsche deutschen entscheiden erfolgreich ersten gab größte hoch ihn insgesamt mehreren
        nie oft schwer seinen sie so sprach stand stehen steht traf um zeigt zeigte österreichischen`,
      ],
      [
        -1,
        `Alexander Bank Berlin Das Montag Partei Rund Teil Vorjahr andere bekannt dagegen erst könne lassen
        laut leben meisten sechs seiner seit uns veröffentlicht zuletzt`,
      ],
      [
        -1.2,
        `Austria Flüchtlingen Griechenland Peter Prozent Trainer aktuellen berichtet derzeit erstmals gut
        könnten machen sehr seinem weil wie`,
      ],
      [-1.4, `Entscheidung Frage Fußball Migranten berichtete demnach denen eigenen einer neue waren`],
      [-1.6, `Regierung Wien ÖVP`],
      [-1.8, `#web SPÖ dass den die`],
      [-2, `Wie`],
      [-2.2, `Die von`],
      [-2.6, `#international will`],
    ],
    beforeCountry: [
      [0.45, `in`],
      [0.36, `von`],
      [0.21, `zwischen`],
      [0.18, `auch im sich`],
      [0.15, `hatte`],
      [0.12, `damit dass seien waren`],
      [0.09, `alle an bei`],
      [0.06, `darf ganz zuvor`],
      [-0.06, `denn einen haben ist vom zum`],
      [-0.09, `dem des führen gegen seine zwei`],
      [-0.12, `zurück`],
      [-0.15, `ein hoch`],
      [-0.24, `mit`],
      [-0.27, `die nach zu`],
      [-0.39, `und`],
      [-0.42, `der`],
    ],
    AT: [
      [4.2, `#inland`],
      [2.8, `Wien`],
      [2.6, `und`],
      [2.2, `auch`],
      [2, `#wirtschaft SPÖ im ÖVP`],
      [1.8, `für nun sei weitere werden`],
      [1.6, `Kurz auf bis drei einen keine sollen österreichischen`],
      [1.4, `Der Sebastian des eines selbst worden`],
      [1.2, `Millionen Und kann mehr nicht sehen vor wurden`],
      [
        1,
        `#international Das Eine Einen Euro Informationen Oktober Programm Prozent Tag Tagen am dass die
        dieses eine gewinnen gut jedoch neben neuer seien sein sowie will`,
      ],
      [
        0.8,
        `#web Anfrage Außenminister Debatte FPÖ Facebook Flüchtlinge Herbst November TV Ungarn Wenn Woche
        alle außerdem davor dessen dort es etwa gewesen haben hier innerhalb kommen machen seinem sie sieben
        sollte sondern trotz weiter würden zehn österreichische`,
      ],
      [
        0.6,
        `#kultur APA An Ankündigung Ausgabe Bericht Da Dass Grenze Gruppe Grünen Italien Jahr Johanna Josef
        Länder Maßnahmen Medien Mitarbeiter Neue Politik Polizei Recht Schluss Sender So Staaten
        Staatsanwaltschaft Tirol Zeit Zeitung ab als aus bereits beschlossen dafür damit demnach derzeit
        erklärte erste gegenüber genommen gestellt großen hat heißt hingegen ich kein knapp künftig letzten
        politische rund soll teilweise verwendet vom wegen wo zeigt zum`,
      ],
      [
        0.4,
        `Allerdings Auch Bereits Dazu Demnach Dies EU Film Hier Insgesamt Jetzt Mitterlehner Monat Nach Ob
        Russland Seite Steiermark Stimmen Stunden Unternehmen Von Wiener Zahlen Ziel Zu arbeiten dagegen
        dann erklärt etwas fordert frühere gerade habe hohe in könnten kündigte lag leicht man nachdem neuen
        pro sogar um wenig Öffentlichkeit öffentlich`,
      ],
      [
        -0.4,
        `Denn Fall Familie Flucht Fragen Gegner Inhalte Kinder Kraft Leben Nun September Wir Wochenende allen
        also alt aufgrund dies diese dürfte einige gefunden geht gesagt heute hätte jeweils könne könnte
        sehr seiner später vorgestellt wissen wollen wäre über`,
      ],
      [
        -0.6,
        `#etat Art Bank Beide Beim Bis Durch Flüchtlingskrise Freiheit Gespräch Grenzen Gruppen Neben
        Richtung Saison Software Thema Titel Universität Welt alte an bei beim betroffen darf dem denen
        deutsche diesem ebenso er ganz gehört ging gleich ins nach neu noch of recht sagt seine sogenannten
        späten stellen vielen wohl zudem zuvor Österreich`,
      ],
      [
        -0.8,
        `Diese Für In Sommer Spitze Teil Thomas Wie ebenfalls eigene erfolgreich erneut gehen ihm kamen
        können los neue nächsten ob sechs seit stand viele war`,
      ],
      [
        -1,
        `#wissenschaft Andreas Er Gerichtshof Im Milliarden Partie Salzburg Sie Sieg Uhr acht darunter gegen
        nehmen steht wird wollten`,
      ],
      [-1.2, `Alexander Frage Montag Rolle Spiel das durch immer was zwischen`],
      [-1.4, `Fußball Graz Menschen Runde Trainer Wochen bekannt dieser`],
      [-1.6, `Austria US erstmals`],
      [-1.8, `Als Die Jahre ihre`],
      [-2.2, `Ein`],
      [-4.8, `#sport`],
    ],
    beforePlace: [
      [0.66, `durch`],
      [0.63, `im`],
      [0.36, `der`],
      [0.33, `nach`],
      [0.3, `des`],
      [0.24, `steht`],
      [0.21, `es`],
      [0.18, `von zur`],
      [0.15, `am sich`],
      [0.12, `ganz rund um`],
      [0.09, `nahe worden`],
      [0.06, `aus ins zwei über`],
      [-0.06, `dass dazu erster oder of war`],
      [-0.09, `ab auf bei beim das dem fordert innerhalb nicht vom zum zurück`],
      [-0.12, `auch einen zu`],
      [-0.15, `an den die`],
      [-0.21, `erhalten gegen ist`],
      [-0.48, `und`],
    ],
    local: [
      [3.8, `er`],
      [3.4, `#panorama`],
      [3, `Polizei`],
      [2.4, `#sport Stadt ab`],
      [2.2, `am`],
      [2, `Geschichte Wiener zum`],
      [1.8, `Eine einem einigen muss`],
      [1.6, `Bis US allerdings begonnen in zwei`],
      [1.4, `Bezirk Für Ziel Zwei einfach es gerade ihm ins`],
      [1.2, `#kultur Er Sonntag Uhr acht da de eines für immer sagt seine sieben um wurde`],
      [
        1,
        `Bürger Hauptstadt Mann Salzburg Salzburger Samstag TV Titel Ungarn Was Weil darauf erneut erste
        fordert ihr kann leicht ließ mittlerweile musste rechnen sehen sich trotz verletzt war`,
      ],
      [
        0.8,
        `August Chance Ende Es Ex Frankreich Gegner Gruppe Hier Karriere Kilometer Michael Mit Ort Platz
        Steiermark Tage Türkei USA Vor Wegen anderen bei bleiben damit gar gewesen hatte kamen teilte
        vorerst wegen worden zwar`,
      ],
      [
        0.6,
        `APA Aber Ankündigung Auf Behörden Bereits Brüssel Da Details Deutsche Deutschen Deutschland Dollar
        Einsatz Februar Flüchtlinge Frau Gegen Lösung Minuten Mio Nacht Ob Projekt Raum Recht Und
        Verhandlungen Von allem alles betont bringt bzw daher damals denn dieser dürfen ein erreicht etwas
        festgenommen finden gegen gemeinsam genommen gute heute hieß ich jedoch kein keiner kommenden man
        passiert schrieb solle sollen teilweise verloren weit weiteren wo`,
      ],
      [
        0.4,
        `#inland Bild Denn Dort Erfolg Fällen Großbritannien Ich Jahres Leute März Sebastian Zwar deshalb
        doch drei einige erster gefordert gewann geworden größten ihrem kam mit möchte natürlich präsentiert
        rund schließlich sein setzte sollte später wäre zur`,
      ],
      [
        -0.4,
        `Abgeordneten Anfrage Armee Bereich Blick Damit Ergebnis Gewalt Informationen Innenministerium Laut
        Mai Nutzer Partie Rolle Russland Sender September Sprecher UN Vergleich Wahl Wert Zahlen Zeitung
        aufgrund bedeutet bin erst fest geführt gehen gesagt hin ihn ihnen ihre ihres jedenfalls kommt
        letzten mindestens seinem solchen sonst sprechen stand versucht vor wolle über`,
      ],
      [
        -0.6,
        `Alexander Anfang Art Außenminister Bericht Berlin Dies Donnerstag Durch FC Flüchtlingen Forscher
        Führung Gerichtshof Grund Insgesamt Jahren Leben Man Maria Mittwoch Monat Netz Nun Paris Punkte
        Rahmen Reihe Schritt Start Studie Team Tirol Tochter Verfügung Vorjahr Wenn Zahl bekannt bestätigt
        bringen derzeit eigene erfolgreich erklärt ersten führen fünf gegenüber getötet größte gut insgesamt
        kritisiert künftig laut leben ob oft ohne pro sieht sprach späten stehen tun unsere zeigen zeigt
        zeigte zuletzt zurück zwischen Öffentlichkeit`,
      ],
      [
        -0.8,
        `Auch Aus Austria Autos Bank Bevölkerung Höhe Internet ORF Region Rund Schon Situation Soldaten Teil
        Unter Zudem an andere auf bietet dagegen davor demnach durch geht könnten läuft machen meisten oder
        offenbar scheint seit sie sind soll traf veröffentlicht waren weitere weiterhin wenig wieder wären`,
      ],
      [
        -1,
        `#wissenschaft April Bei Hans Jänner Kinder Landes Mitarbeiter Noch Trainer aktuellen bereits
        berichtete denen dies eigenen erstmals gemacht könne mehrere mehreren sagte sechs seines sollten
        sowie und wurden`,
      ],
      [
        -1.2,
        `Angaben Euro Frage Fußball Graz Griechenland Migranten München allen diese erklärte im sei so weil
        will`,
      ],
      [
        -1.4,
        `#wirtschaft An Dienstag Diese Entscheidung Menschen Millionen Montag Peter SPÖ STANDARD berichtet
        lange mehr neue nur vergangenen viele`,
      ],
      [-1.6, `Wie den lassen sehr unter weiter`],
      [-1.8, `Wien nehmen`],
      [-2, `Die In wie`],
      [-2.2, `#etat #international dass vom`],
      [-2.4, `#web Prozent Regierung`],
      [-2.6, `die`],
      [-2.8, `von`],
    ],
    afterCountry: [
      [0.6, `sich`],
      [0.57, `den`],
      [0.36, `nach`],
      [0.33, `seine`],
      [0.27, `trotz von zu`],
      [0.24, `fest`],
      [0.21, `eine einer gegen müsse`],
      [0.15, `am`],
      [0.12, `beim das diese ein ihm kommen niemand vor`],
      [0.09, `an berichtet einem größte hat keine laut unter wenn wieder`],
      [0.06, `auch auf einen gehört`],
      [-0.06, `dem es seit wird`],
      [-0.09, `bei für gibt noch recht traf`],
      [-0.12, `gebracht konnte`],
      [-0.15, `vom`],
      [-0.18, `hatte steht um`],
      [-0.21, `schon worden`],
      [-0.24, `oder`],
      [-0.3, `erstmals`],
      [-0.33, `die`],
    ],
  },
  id: {
    beforeCountry: [
      [0.33, `warga`],
      [0.27, `putra`],
      [0.24, `bank com`],
      [0.21, `tahun`],
      [0.18, `di timnas`],
      [0.15, `bagi berada hidup ini kawasan kendaraan link pelatih penyanyi putri`],
      [
        0.12,
        `ada aktor bermotor ekonomi induk konsumen kripto pemerintah perusahaan presiden streaming terjadi
        tersebut warganya`,
      ],
      [
        0.09,
        `besar buat ganda hadir hotel kapal keuangan lewat media menjadi menteri pemimpin penerbangan
        pertahanan pesona pulau sakit seluruh surat terhadap ternama umum up usai`,
      ],
      [0.06, `akan bursa industri jadi kaya meninggalkan pasukan perdana sejarah taman terbang terbesar untuk vs`],
      [
        -0.06,
        `dilakukan fans informasi jatuh jemaah jika keluarga kemenangan klub komitmen maskapai nasional pasar
        perang produsen rudal sebagian super`,
      ],
      [
        -0.09,
        `agen api bawa cuma dolar forum haji kepolisian kereta lalu liburan menghantam meningkat oleh orang
        perbatasan publik udara voli`,
      ],
      [-0.12, `berlangsung dunia internal ketegangan meluncur pemain rilis turnamen`],
      [-0.15, `ala atas konflik muda pertama wilayah`],
      [-0.18, `dan disukai drama`],
      [-0.24, `antara`],
      [-0.27, `militer serangan`],
      [-0.3, `pesawat`],
    ],
    afterCountry: [
      [0.45, `gelar`],
      [0.24, `turnamen`],
      [0.21, `juga langkah menunjukkan`],
      [0.18, `harus masih penyelidikan pun sejak tentang vs`],
      [0.15, `berhasil hari lolos`],
      [0.12, `asuhan imbas ke menjadi salah sedang terjadi`],
      [
        0.09,
        `adalah berdaya bukan dikutip kembali kini makin mencapai mencatatkan mengalami perang peringatan
        pernyataan pria sebetulnya sekitar selesai tanpa tengah untuk yang`,
      ],
      [
        0.06,
        `bahkan berusaha bulan lebih mana melawan memiliki menargetkan mengatakan nilainya paling penjualan
        pesawat punya rencananya sekaligus sumber`,
      ],
      [
        -0.06,
        `akhir asap belum bergabung cabang fitur gara lagi memasuki membongkar menyerang meraih negosiasi
        pekan pukul setelah viral wisatawan`,
      ],
      [
        -0.09,
        `bahwa bakal berdampak berupa dalam dilakukan fasilitas hasil ikut informasi kebakaran kejuaraan
        klaim media melemah membantah membuat pada saling sebuah tersebut video`,
      ],
      [-0.12, `bikin direktur menguat saat secara terbakar`],
      [-0.15, `dan ingin jelang kemenangan sepekan serang tak tidak`],
      [-0.18, `ada terhadap`],
      [-0.21, `di`],
    ],
    any: [
      [4.8, `#news`],
      [3, `#global`],
      [2.8, `Ketua kecelakaan`],
      [2.6, `sebuah`],
      [2.4, `Kamis para ribu`],
      [2.2, `#newsletter #opini #travel Israel antara meningkat`],
      [2, `#finance Air India pelaku`],
      [1.8, `Direktur Iran Presiden data harus hingga lalu mengatakan penerbangan pesawat`],
      [
        1.6,
        `#economy China Para Pasar Perang Ribu Surat Timur alam biasa dibanding kasus luas menolak menyatakan
        perdagangan sektor telah terlihat wilayah`,
      ],
      [
        1.4,
        `#hukum #megapolitan Gelar Kepala Kualifikasi London Negeri Pemimpin Proses Rabu Saudi Warga ancaman
        bahan digelar diselenggarakan identitas insiden jauh ke menuju peserta sekolah sore tarif to video`,
      ],
      [
        1.2,
        `#nasional #regional April Bank Free Gabungan Hidup Industri Jasa Juli Jumat Kecelakaan Komisi Libur
        Mei PP Pemerintah Potensi Prabowo Produk Tapi arah area bantuan berbasis dibuka energi gedung hadir
        jalan kamera kebijakan kegiatan kesempatan lepas makin melakukan mendapat menegaskan nama negara
        nomor pemerintah pernyataan proyek sekitar tanah tentang terbuka terjadi usaha warga`,
      ],
      [
        1,
        `#saham Adapun Arab Bahan Barat Bebas Cek Daftarnya Danantara Eksekutif Energi FIFA Februari Haji
        Indeks Izin Januari Juga Kami Kasus Keempat Keuangan Konsumen Lebanon Masa Melansir Menteri Nasional
        News PSSI Pameran Pendidikan Penerbangan Pesawat SIM Sebelumnya Sepak TEMPO Tahun Tambah Thohir UU
        Umum aksi bahwa berada bernama dekade diberikan habis haji hak hitam hukum investor izin jadwal
        jatuh jumlah kaki kantor kapal kawasan kekhawatiran kelompok keselamatan konsumen kreativitas
        layanan libur lokasi manajemen maskapai masuk masyarakat memastikan memberi mendorong mengikuti
        menyiapkan otomatis panik pekerja pemeriksaan peringatan pihaknya poin positif program pukul saksi
        sambil sekaligus sekelompok selama surat ta terhadap terus terutama`,
      ],
      [
        0.8,
        `#cek-fakta Agung Australia BPJS Bandara CO CONTENT CONTINUE Dikutip Dilansir Ekonomi Erick Federasi
        Gubernur Hormuz Imbas Internasional Kantor Kejaksaan Kementerian Kendaraan Komite Kota Laju Listrik
        Luar Masyarakat Media Nomor Nusantara OJK OPINI Padahal Pastikan Pengadilan Pengawas Pengelola
        Perdana Persaingan Pesta Positif Raya SCROLL Segini Selanjutnya Selat Sistem Syarat TO Taman Teheran
        Tembus Tiongkok Tol Transaksi Turki Udara Utama WITH Wisata ahli alias anggota asuhan atlet berhenti
        berkala bertujuan biaya daerah diikuti dikutip dilakukan dilaporkan diperiksa diperkirakan dirancang
        disabilitas ekspor event format hujan industri infrastruktur jalur jemaah jenis kata kendaraan
        ketimbang kewaspadaan komitmennya korupsi landas langit level lulusan masih mata melancarkan membuka
        memicu memilih menargetkan menempatkan menginap menilai menyaksikan menyampaikan menyebut
        menyebutkan menyerah menyimpan militer minyak mitra non online pabrik pelatih penerima
        penyelenggaraan perkara petugas produsen rangkaian rata regulasi ruang rudal sebanyak semangat
        serangan sini skema survei tantangan target tercapai terkait terletak termasuk terobosan tersebut
        tertentu terungkap tidak tuan tujuh untuk upaya waktu wisata`,
      ],
      [
        0.6,
        `#bisnis #lifestyle #oto AS ASEAN ASN Ahli Akun Ali Ancaman Angkatan Arief BI Baca Badan Banten
        Bantuan Bayar Begini Beli Bergizi Bidang Bisa Bom Bumi Bursa Capai Center Dalam Dari Desember Dorong
        Gaza Gunung HUT Hak Harus Head Hotel IHSG Idul Jaecoo Jalan Jemaah Jokowi Jumlah Kabupaten Kapan Ke
        Keamanan Kejagung Kenaikan Kerja Kesehatan Keselamatan Ketum Komdigi Komunikasi Korban Layanan Level
        Liburan Lifestyle Liputan Luncurkan MA MK Malaysia Memang Mengenal Mengusung Menuju Minyak Modus
        Moskow Naik Nama Orang PIK Penetapan Pengurus Penyelenggaraan Perdagangan Peringatan Pidana Platform
        Polri Provinsi Pusat Raksasa Sama Sekolah Sekretaris Sementara Sipil Staf TNI Teknologi Tenaga Terus
        Tes Tetap Times Turis Usaha WNI agenda alat aman apa apakah arus asing aspek awal bahaya baku ban
        beberapa begitu bekerja berhak berhati berinisial beristirahat berlakunya berlangsung berlokasi
        berpotensi bertanggung bidang budaya buka calon com dasar dekat dibandingkan didasarkan dihubungi
        dimulai dinyatakan disapa disiplin ditulis diungkapkan dominan dugaan efektif ekspresi elektronik
        enam eskalasi gas hal hampir harapan harinya indeks intervensi jawab kabar kepemimpinan kereta
        kesuksesan ketersediaan kilometer kisaran komprehensif komunitas konflik konsolidasi korban kursi
        lapangan laporan lebih legal lintas lomba lonjakan lucu masing melanggar melengkapi melibatkan
        melihat melintasi melonjak memahami memanggil memangkas memasukkan membangun membuktikan memproduksi
        memungkinkan mencari mendengar menekankan menerapkan menewaskan mengakibatkan mengalir mengancam
        mengapresiasi mengelola mengenakan mengguncang menguntungkan mengurangi menjual menyuarakan
        meringankan minggu momentum namanya narasi negeri pagi palsu pe pecinta pejabat pekerjaan
        pemandangan pencegahan pendidikan pengawasan pengiriman pengunjung pengurus penjualan penumpang
        penyandang penyebaran permohonan persoalan pesat petualangan pidana prinsip proses ratusan respons
        rugi sa saling sanksi sarat satunya sebetulnya sederhana sekali sekitarnya selatan seluas semakin
        serius sesuai setidaknya sisa strategis tahunan tegasnya tembus tengah tentunya terbakar terbang
        terdampak terganggu terlebih tersangka tiket tol tukar tulis umumnya viral wisatawan`,
      ],
      [
        0.4,
        `Agenda Aksi Alex Angkasa Artinya Aturan Berbagai Biasa Biaya Budaya Bulan Central DKI Dampak Digelar
        Diketahui Dini Direksi Disabilitas Dolar Eks Expo Fed Global Gratis Hasto Ibadah Insiden
        International Kata Kawasan Kaya Kegiatan Korupsi Kursi Mahkamah Makanan Manager Masalah Maskapai
        Menko Mental Merek Mulai National No Nur Nusa Otoritas PDIP Palestina Panas Pariwisata Pekerja
        Peluncuran Pembangunan Pemberantasan Penampakan Pengumuman Penjara Penyandang Pertama Prix Proyek
        RUU Racing Rekomendasi Rekor Rincian Rupiah Rusak Sabtu Saksi Sampai Sektor Seleksi Setiap Streaming
        Subianto Sungai Super Suzuki Tentunya Terdapat Tertinggi Tolak Truk Ungkap Universitas Up Upah Upaya
        Wakil Washington Yamaha administrasi alih alternatif ambisi api atap atas aturan awak bahasa bakar
        bayar belakangan beli bergabung berikutnya berita berlaku bersenjata berturut boleh bursa by
        diadakan diakui diambil diarahkan diawali dibayarkan diberi didapatkan didominasi diiringi
        dilaksanakan dilalui diprediksi distribusi duduk gambar gara gembira gerai gigi instan isi jabatan
        kampus keempat kehilangan kejadian kejahatan kena kendala kendali kepentingan kepercayaan kesiapan
        keterampilan klaim komersial lambat lupa malah media meja melalui melayani melindungi membahas
        memperkirakan menangkap mencakup mendarat mengambil mengangkut mengemudi menggandeng menghabiskan
        menghambat mengumpulkan mengungkap menutup menyambangi merah mereda meter misi modus motornya
        negatif nol orang otoritas pantai parah pasal pasca peluang pembayaran pemimpin pendek pengendara
        penyesuaian penyidikan perekonomian perjuangan pernah pertahanan pimpinan polisi protes psikologi
        puncak rakyat rekaman rekening rencananya resistance riset rumahnya rupiah sasaran se segalanya
        sehingga selamat serta seru sewa sinyal soal spot stabilitas support tanggapan tegas televisi tema
        tempat tepat terkini ternama tertekan terukur tiba tindak toko transparansi truk turis turnamen
        turut udara wajar`,
      ],
      [
        -0.4,
        `AFF Aceh Apple Bali Bandung Baru Belanda Berat Blue Cinta Citra Dhani Disebutkan Dr Dukung Facebook
        Fikri Gram Hilal Honda II Inter Kamu Kanada Kapten Kondisi Lama Lamine Laut Life Maret Mengapa
        Mereka Mobil Oktober Oleh PBB Pada Pasalnya Pasangan Pemegang Pentingnya Per Perusahaan Premier
        Putih Rahasia SUV Sebanyak Sejauh Sempat Setahun Show Sini Smart Tanggal Tepatnya Terbaik Toyota
        Tren Update Yamal absen andalannya asam bagus bangga batangan baterai bawa berat bergengsi berkaitan
        berkolaborasi berusia berwarna bicara bintang buah ciri damai deretan didukung digitalisasi dihadiri
        dinding diperkenalkan disaksikan emosional favorit generasi hadapi helikopter istilah istimewa
        jajaran jangan jantung kandang kanker kapitalisasi kebiasaan kecil kedatangan kekayaan kelas kesan
        keterlambatan klasik koin kolaborasi kolom komentar kompetisi konsumsi konvensional kripto kunci
        lawan lembar maksimal matahari matang mau melahirkan memanas membanggakan memesona memperkuat
        memperpanjang menentukan mengarah mengemas mengenal mengisi mengusung meninggal meningkatkan
        menjalankan menjelaskan menyebar menyenangkan menyoroti mewah mineral musisi natural ngunduh nih
        nikah nyeri oleh optimistis panggung papan pas pasangan penelitian pengaturan pengguna penghormatan
        penonton perdana peringkat perkembangan pindah plastik prosedur prospek putih putri ramai
        rekomendasi resepsi resmi rival rupanya sapaan sebaiknya segar sejumlah sendirian seorang sepak
        sepakat serial silam situasi skuad status suaminya tahan talenta tambah tambang tampaknya tangan
        tangguh tata tenaga terinspirasi terkejut tertinggal tertinggi timnya tipe torsi transformasi tuntas
        ucapan unsur verifikasi voli yan`,
      ],
      [
        -0.6,
        `Ajang Aplikasi Arsenal Awards BMW Bagi Bambang Barcelona Bawa Berapa Berikut Bicara Bisnis Brasil
        Buku Business Capaian Catat Chelsea Cukup Dengan Denza Dia Director EMC Eko Ethereum Final Foto Gaya
        Gejala Harganya Hubungan Hybrid Instagram Itu JAKARTA Juventus Kala Kebijakan Keduanya Kejuaraan
        Kenapa Komisaris Link Liverpool Lombok Malam Mantan Manusia Melalui Meluncur Menang Mineral Model
        Mulia Murah Nah Pakai Paris Penelitian Penting Perlu Pesan Potret Profil Pukul RS Rencana Rumah
        Saham Salah Satu Seiring Selama Sepanjang Serie Series Sp Spanyol Spesialis Terakhir Tim Tinggi Tips
        Turnamen Ukraina Umumkan Valentino Vidio acara adopsi agen ala andalan animasi antar antaranya
        assist babak baik bakal banget banyaknya berbeda berbentuk bergulir bermain berpengaruh bersama
        bersemangat bersifat bertanding bertenaga berubah bikin buyback cadangan cerita coba cocok dampak
        dapat daripada darurat dibawa dibilang dikabarkan diminati dipakai dipasarkan diproduksi diri
        disampaikan disetujui drama edukatif efisiensi faktor fisik fluktuasi for gejala gelaran genre gerak
        global gram hadiah hangat hidup hijau hormat identik incaran istirahat janji jelasnya jika kala
        kalah kariernya kebanyakan kelima kemungkinan kenal keuangan keunggulan komoditas konsep kontak
        kotak laga lagu lakukan legenda lengkap lengkapnya lingkungan lulus mahal mampu mantan manusia
        markas mediasi melanjutkan melemah memakai membantu membawa memperoleh mencerminkan mendapatkan
        mendominasi mendukung menemukan mengalahkan mengenai menggelar menghubungkan mengonfirmasi
        menjadikan menuai menurun menyarankan menyentuh merasa mm nanti nutrisi olahraga operasi otak
        pandangan pasaran pasukan pekan pembelajaran pendapatan penelusuran pengembangan penggemar pengisian
        pengujian penyakit per perbincangan percaya perencanaan pergi periode pernikahan pertambangan
        pertarungan pilihan pola produk publik punggung referensi rentang sebelum segala sehari selera
        seragam setiap sih sisanya spesialis suka supaya tambahnya tampilan teknologi telak telepon teman
        terakhir terbarunya tercatat terendah terjangkau tersendiri tidur titik tradisional transfer tua
        undangan update varian waspada ya zat`,
      ],
      [
        -0.8,
        `#crypto #techno Agustus Apa Bahkan Batu Champions Cuma Desain Dirinya Dokter Drama Euro Film Garuda
        Hadir Hoaks Intip Jawa Ketiga La Laba Langsung Live Masuk Mau Medan Menurut Migas Momen Moto
        Muhammad Musim Namun PLN Penyanyi Penyebab Peringkat Pro Real Red Rossi Sales Sebelum Selasa Senayan
        Sinopsis Soal Sport Studio Tak Tampil Tebar Tiap Unggahan adaptif ajang aktris aku alami antusias
        balik bensin berani berjalan berkendara berlibur bersaing bersiap bertugas buku cedera dana darah
        dewasa dia dibanderol dibekali didaftarkan dijalankan dijual dipastikan ditahan dividen dokter dr
        duel efek era finansial fokus gol hari hasil hiburan hubungan ini jam kanan karier keduanya
        kehidupan kembali kenyamanan keputusan kesehatan komitmen kulit layar mantu me membeli memiliki
        memulai menambahkan menantang menawarkan mencuri mengembangkan mengindikasikan menikah menjawab
        menyeluruh merasakan mudah muncul netizen nuansa nuklir nya nyaris panjang pelanggaran pembagian
        pembelian pendaftaran pengamanan penuh penurunan penyanyi pihak rutinitas sampai sangat secara
        sedikit sempat semua senior setahun spesifikasi studi tahun tapi terdapat ternyata tetap tiga
        tinggal tubuh umum unggul usai volume vs wanita`,
      ],
      [
        -1,
        `#citizen #health #on-off Ada Ampat Antam Belum Bintang CSI Ciri City Dan FC Fitur HP Hari Ingin Jadi
        Juara Juni League Lebih Madrid Manchester Pemain President RUPS Raja Situasi Spesifikasi Sukses Vice
        Yang balapan berkelanjutan bersih berupa cuma disebut diunggah dulu elegan emas game internal juta
        kalau konten kualitas langkah manis masalah meluncur membukukan menampilkan menarik menciptakan
        menembus menurunkan mesin modern namun pasti penampilan pengalaman penghargaan pertandingan pintu
        rekor resminya ringan sebesar sehat seri seseorang spesial tampak terpantau tren triliun tulang
        tumbuh versi yaitu yakni`,
      ],
      [
        -1.2,
        `Ahmad Alyssa Bagaimana Daguise Emas GP Ghazali Group Italia Jelang Kemudian Meski Motor Piala Putra
        Reza Rilis Sebagai Selatan Simak Terbaru World akibat bagaimana barunya bertahan cara desain
        dimiliki ditemui eksklusif film hanya ia juara julukan kamu kelahiran kemenangan kisah laba lini
        memamerkan membagikan membuat menang menghadirkan model muda premium sebagai selalu siap tahu
        terbatas timnas unik yang`,
      ],
      [
        -1.4,
        `Antarklub Harga Jakarta Menariknya Pencapaian akhir belum bukan ditawarkan geopolitik kali
        ketegangan kinerja langsung motor mungkin nilai panas perusahaan sana sang segera sekadar seluruh
        sementara sosok`,
      ],
      [-1.6, `#tekno Al Dunia Eropa PT Voli datang diketahui fitur gaya itu klub pemain pun sepekan terbaik`],
      [-1.8, `Bakal Bitcoin Jepang Tidak United adalah kuat laman memang meraih sudah tim`],
      [-2, `#otomotif Hasil Persero baru ingin lama pertama`],
      [-2.2, `Liga akan di`],
      [-2.4, `#celebrity #sport Indonesia Rp bisa setelah tampil terbaru`],
      [-2.6, `#showbiz juga tanggal`],
      [-2.8, `#sports Tbk`],
      [-3.4, `musim`],
      [-3.6, `#bola #hot harga`],
    ],
    ID: [
      [2.8, `#news`],
      [2.6, `#newsletter`],
      [2.4, `Ketua`],
      [2.2, `#saham Direktur level`],
      [2, `#nasional Asia Naik sektor`],
      [1.8, `#regional area data kata`],
      [1.6, `#finance Gabungan Juli RI Rabu alam alias masyarakat program sekolah soal tuan`],
      [
        1.4,
        `#economy #megapolitan Energi Kementerian PP Pemerintah Surat ada berpotensi budaya harus ini
        kegiatan libur mendorong menegaskan menilai nama pelaku pelatih perdagangan peserta sekaligus tengah
        tukar`,
      ],
      [
        1.2,
        `#opini Adapun Anda Bisa Cek Daftarnya Industri Izin Kepala Level Libur Menteri Nasional Nomor PSSI
        Park Pasar Singapura Tembus Timur Umum Utama Ya atlet bulan dibuka dilakukan identitas jauh makin
        melakukan mengatakan menyiapkan mulai peluang pemerintah posisi positif punya rumah saya`,
      ],
      [
        1,
        `#bisnis #cek-fakta Ada Begini Danantara Dolar Erick FIFA Head Jasa Komisi Korea Kota Kualifikasi
        Laju Pameran Para Pastikan Pendidikan Pengawas Prabowo Presiden Produk Rupiah Selanjutnya Thohir
        atau bekerja belakangan buat dapat diperkirakan diselenggarakan diungkapkan jawab kepercayaan
        kesempatan keterangan lapangan lintas menguat mereda nasional otomatis persoalan poin pukul ribu
        sekitarnya semakin sesuai tarif terhadap tiket wilayah`,
      ],
      [
        0.8,
        `#hukum #travel AS Agung April BBM BI BPJS Bahrain Bidang Bikin China Dampak Dari Dibuka Dua Gelar
        Gubernur Harus IHSG Indeks Itu JAKARTA Kantor Kawasan Ke Kerja Ketegangan Keuangan Komite Komunikasi
        Liburan Malaysia Masa Masyarakat Media Mulai Nama Negara Nusa Nusantara OJK PIK Penetapan Penyandang
        Perdagangan Pertamina Polri Potensi Punya Rekomendasi Resmi SIM Sama Sekolah Sepak Syarat Tahun
        Taman Tenggara Terbesar Terus Terutama Tetap Tol Transaksi Upaya Wakil Wisata aksi angka arus asuhan
        bahan berada berlangsung bola buka calon dan dari dibanding diberikan digelar dimulai dinamika
        dirancang disapa empat eskalasi event hitam industri investor izin jadi jadwal kabar kami kawasan
        kesiapan kesuksesan komitmennya komunitas korupsi kota kreativitas liburan luas lulusan manajemen
        memberi membuka menekankan menerima mengapresiasi mengikuti merah meskipun minyak namanya nomor
        pabrik pagi para pekerja pekerjaan penerima pengunjung perkara pidana potensi ruang rupiah sejarah
        serta seru strategis sukses surat terbuka tol ujar`,
      ],
      [
        0.6,
        `#sports ASN Akun Alam Analis Ancaman Andi Anggota Arief Artinya Badan Bahan Bank Banten Bayar Beli
        Bergizi Biasa Budaya Budi Cari Center Chief Cup DPR Depok Diketahui Disabilitas Eksekutif Eng Fed
        Festival Filipina Gratis HUT Hak Hidup ICE Idul Jokowi Kalimantan Kapan Kasus Kata Keamanan Kegiatan
        Kejagung Kejaksaan Kesehatan Keselamatan Ketum Khusus Komdigi Konsumen Korupsi Lifestyle MA MK Main
        Mana Manager Masih Memang Mengusung Menurutnya Negeri Nilai No Otoritas Pak Pembangunan Pengurus
        Pidana Proses Proyek Saat Sabtu Saya Sekretaris Sementara Sistem Staf TNI Tenaga Terdapat Timnas
        Truk US Ungkap Unit Usaha Viral adalah ahli ajang aspek bahaya barel bayar beli berbagai berhak
        berinisial berkala berlakunya berlokasi bernama berperan bertanggung bertujuan biasa biaya bikin
        bisa boleh bukti da dasar demikian diambil diawali difokuskan dihubungi diikuti diisi diprediksi
        dirilis ditutup dolar dua efektif ekspresi enam gembira guna habis harapan hingga hukum indah indeks
        itu jabatan jalur ke kebijakan keluar kemarin kepemimpinan kereta kerja keselamatan kimia kuliner
        lalu latar layanan logistik lokasi lomba masuk mati melihat memanggil membangun memiliki
        mempengaruhi memperkirakan mempersiapkan menempatkan menerapkan menggandeng mengungkapkan menutup
        menyambut menyatakan menyebut minimal modal narasi negeri online pe pecinta pekan pemandangan
        pembayaran pembukaan pencegahan pendek pendidikan pengendara pengurus penyebaran penyelenggaraan
        penyesuaian petualangan pihaknya rata regulasi rekaman rencana riset rugi saja saksi sarat sasaran
        sebanyak sehingga sekali selaku selesai semangat sisa skema support tahunan target tembus tentunya
        terbang tertentu terukur tindak truk turnamen turut umumnya utama waktu ya`,
      ],
      [
        0.4,
        `ASEAN Agenda Aksi Angkatan Aparatur Baik Bantuan Berbagai Bermotor Bila Bom CONTENT CONTINUE
        Conference DKI Dalam Dasar Depan Dini Direksi Eks Fokus Free Gaikindo Gelaran General Gunawan Hasto
        Hong Indonesia Inggris Inovasi Jadwal Jual Karena Laga Lima Listrik Luar Mahkamah Manajemen Menjadi
        Mental Menuju Merek Modus Nanti ODOL PDIP PT Pariwisata Pekerja Pemberantasan Penampakan Pengelola
        Pengembangan Pengumuman Positif Prix Ramah Rapat Raya SCROLL Saksi Sam Sampai Sebab Seleksi Semua
        Setiap Sumber TO Terkait Tes Thailand Tim UMKM Uang Universitas Upah WITH WNI administrasi ambisi
        angin aroma asisten bahasa bantuan berakhir beredar berhati beristirahat berkomitmen by cabang
        capaian daerah daya depan dia diakui dibayarkan didapatkan didominasi dilarang diperpanjang
        dirasakan dokumen dugaan ekosistem evaluasi finis grup hal ikut instan intervensi jendela ka kaki
        kamar kamera kampus kejuaraan kenaikan keseharian keterampilan khususnya kini kira konsistensi
        kontrak kredit laki laporan lolos lupa mahasiswa maka masa masih maskapai mata memasukkan membentang
        mempunyai memuat menaikkan menargetkan mendatangi mengenai mengunggah menikmati menyambangi
        menyampaikan menyebutkan menyusul meringankan minim mitra modus momentum negosiasi non organisasi
        palsu pasal pembangunan pembuktian penambahan pencapaian penerbitan pengawasan penjara penutupan
        penyandang penyidikan peran peredaran persaingan praktik preferensi prioritas proses proyek
        psikologi resistance respons sambungnya sebelumnya sebut semuanya serang sini sinyal sudah survei
        terdampak terdengar ternama tes tutup uang up usai`,
      ],
      [
        -0.4,
        `Advertisement Alasan Alhamdulillah Bambang Blue Business CNBC Catat Cukup Desain Di Dr Dukung EMC
        Efek Fikri Haji Harga II Jemaah Kemenag Majelis Maluku Manusia Mari Mineral Minyak Mungkin Namun
        Penipuan Perlu Pukul Sales Sebanyak Seperti Serang Sp Spesialis St Tampil Tanggal The Tren Update
        alami alasan anaknya andalan antar bagi batangan baterai belum berat bernilai bersaing bersemangat
        bersifat bersyukur berusaha beserta bicara buah buku ciri cukup daripada darurat demi dibekali
        didaftarkan digambarkan digitalisasi dihadapi dikabarkan dipersiapkan diproduksi ditandai diumumkan
        elegan elektronik email hambatan identik internal janji jika kebakaran kebanyakan kebiasaan keduanya
        keluarganya kemudian kenal keterlibatan klub kualitas lahir lepas mahal memudahkan menarik mendukung
        menembus mengacu mengarah mengejutkan mengubah menuntaskan menyajikan mesin mewah mm musisi ngunduh
        optimistis pajak pandangan pasukan pelanggaran pendapatan pengakuan penghargaan penurunan peringkat
        peristiwa pertambangan pertandingan pesawat pulang punggung rombongan rutinitas saat segala sekitar
        selebritas setiap sih tampilan tangguh telak telepon teman tempur tenaga terbaik terkonfirmasi tetap
        tiga tipe tua update verifikasi warga waspada yaitu yan`,
      ],
      [
        -0.6,
        `#on-off #techno AI Ahmad Apa Bagaimana Beberapa Berapa Berat Bintang Buku Capaian Channel Cuma Dia
        Dirinya Eko Eropa FC Film Fitur Gejala Group HP Hoaks India Ini Jatuh Jeddah Kebijakan Kemudian
        Kenapa Ketiga Komisaris Kripto Lansia Laporan Liputan Lombok Maret Mau Melansir Minggu Mulia Namanya
        Oktober Penyebab President Pro Profil Pulang Puncak RS Reuters Sebagai Sebelum Segera Seiring Selama
        Senayan Sepanjang Situasi Spesifikasi Sport Sukses Tak Tanah Terbaru Turis Umumkan Unggahan
        University Vice adaptif akhirnya antusias atap awak baik banyaknya bekas bensin berbentuk berkat
        berkelanjutan berkendara berpengaruh buyback cadangan cerita damai darah desain di dibagikan
        dibanderol dibilang didukung dijual diketahui dikutip dipasarkan disetujui diunggah dokter dr
        edukatif efek efisiensi eksklusif ganda gejala generasi gerak gram gugatan haji hiburan hormat
        jajaran jam jelas julukan kapal karier kedua kekayaan kekurangan kelas kemampuan kemanusiaan
        kenyamanan kepada kesadaran keterlambatan ketika khawatir kisah klasemen komoditas kulit layar lewat
        lini listrik malam mantu medan mediasi meluncur membeli memberikan membukukan memulai menampilkan
        mencerminkan menemukan mengangkat mengembangkan mengendarai mengganggu menghubungkan menikah menimpa
        meninggal menjadi menurun menurunkan menyebabkan menyebar menyediakan menyelesaikan menyerang
        merusak migas modern mudah namun nya pasaran pemain pembelajaran penelusuran pengalaman pengembangan
        penonton penting penyanyi percaya perencanaan perhatian periode perkembangan pers pintu polisi puas
        resmi ribuan saham sakit sebuah seiring sekadar sendirian serangan sesi sisanya situs spesialis
        spesifikasi stabil suami suaminya tambahnya teknologi telah terbarunya terdaftar terdapat terjadi
        ternyata tersendiri tinggal tinggi titik tubuh turis undangan unggulan unik untuk varian versi`,
      ],
      [
        -0.8,
        `#citizen #sport #tekno Arab BMW Batu Besar Bitcoin CEO CSI Ciri Daguise Dengan Dokter Foto Hadir
        Ikut Jadi Jawa Jelang Laba Medan Menurut Migas Muhammad PLN Putra RUPS Sebuah Sempat Tebar Tinggi
        Top United asal bahwa bersih bertahan bintang dana dilansir dimiliki diperkenalkan ditahan ditemui
        dividen dulu era film finansial game gaya helikopter hidup juta kalender kali kelahiran kemungkinan
        kendaraan kinerja kondisi konsumsi konten kotak langkah lebar manusia melainkan meluncurkan
        menantang mengambil mengusung menjawab menyeluruh merasakan meski misteri musim nilai pasti
        pembagian pendaftaran perdana pihak populer premium puncak ringan segera sejak selalu selama senior
        setahun sosok tahu tahun tampak tampil tempat tersebut tetapi tidur triliun tumbuh volume wanita`,
      ],
      [
        -1,
        `#global Alyssa Ampat Antam Bahkan Emas Ghazali Intip Israel Jumat Link Menariknya Pencapaian Raja
        Reza Rilis Salah Simak Tidak Voli air awal bahkan balik baru barunya berjalan berupa cara dengan
        dijalankan dilaporkan disampaikan ditawarkan justru kembali keuangan kripto laba memamerkan
        menghadirkan milik mobil muda mungkin orang pasangan pernikahan publik resminya sang satu sehat
        seluruh sementara seseorang tampaknya tanggal tiba tulang`,
      ],
      [
        -1.2,
        `Bakal Hari Persero Selain Selasa dekat fitur ketegangan kuat lama laman memang model pun sana
        sebesar seorang siap sistem terbaru`,
      ],
      [
        -1.4,
        `#lifestyle #otomotif Al Liga Meski Mobil cedera datang dunia hari ia lebih membagikan membuat meraih
        motor pasar sepekan tanpa`,
      ],
      [-1.6, `dalam gangguan karena salah`],
      [-1.8, `#crypto #showbiz Hasil pertama perusahaan setelah`],
      [-2, `besar harga`],
      [-2.2, `#celebrity Rp Tbk`],
      [-3.2, `#hot`],
    ],
    home: [
      [3.4, `Direktur`],
      [2.8, `#saham level`],
      [2.4, `#cek-fakta`],
      [2.2, `RI program`],
      [2, `#economy #finance #nasional Bisa Indonesia JAKARTA Kejagung data perdagangan tidak`],
      [1.8, `#newsletter Agung Gabungan Kejaksaan Kementerian Ketua kasus`],
      [1.6, `Badan Cek Energi Industri Menteri Utama ada atau hal punya sektor tukar`],
      [
        1.4,
        `Asia Bikin Juli Komunikasi Naik Negara Pemerintah Pengawas Pidana Prabowo Rekomendasi Sementara
        angka antara dan harus korupsi masih menilai menurut minyak pelatih peluang pemerintah pidana
        positif rencana strategis untuk`,
      ],
      [
        1.2,
        `#bisnis #bola #opini Adapun BI Bank Beberapa Daftarnya Dalam Danantara Harus Izin Jasa Juga Karena
        Keuangan Komisi Korupsi Level MA Mahkamah Masih Masyarakat PSSI Pendidikan Pertamina Presiden Surat
        Tembus Usaha Wisata apa daftar dibanding dibuka identitas ini kepercayaan lain mana melihat
        mendorong mengatakan menguat menyebut menyiapkan negeri perkara posisi terkait tertentu`,
      ],
      [
        1,
        `Ahli Angkatan Baca Budi Dampak Dini Dolar Erick FIFA Gelar Hasto IHSG Indeks Jika Kerja Komite
        Kualifikasi Laju Makanan Makassar Nomor Nusantara PP Perdagangan Potensi Produk Punya Rupiah SIM
        Saham Sampai Sekretaris Selanjutnya Sepak Singapura Syarat Tahun Tapi Terkait Tetap Thailand Thohir
        Transaksi Uang alam asuhan bahan bakal banyak belakangan berpotensi bola dijadikan industri jabatan
        kaki kepemimpinan kesiapan kini kita lagi manajemen melakukan mencapai menjaga mitra nasional nomor
        pabrik pekerja pelaku pembayaran penerima peran peringatan poin proses rata regulasi ribu sambil
        selanjutnya tarif terbuka tuan uang utama`,
      ],
      [
        0.8,
        `#hukum AS ASN Analis Ancaman Angka Artinya Aturan BBM BPJS CPO Chief Cup DPR Direksi HUT Head
        Jakarta KPK Kalimantan Kapan Kata Kawasan Ke Ketegangan Ketenagakerjaan Khusus Komdigi Konsumen
        Listrik Menurutnya Muda Nilai OJK PT Pastikan Pengelola Penjara Rapat Sama Santoso Sedangkan
        Subianto Tenaga Tengah Terutama Timnas Tipikor Umum Unit Universitas Upah Ya aspek atlet bahwa beli
        berada beredar berhak buat bukan bulan demikian diatur diawali diikuti dilakukan dinamika diperiksa
        diperkirakan efektif energi eskalasi foto hakim investor jawab kalah kata kebijakan kegiatan keluar
        kesempatan kesuksesan keterampilan khususnya komunitas luas mata memastikan menegaskan mengikuti
        menyimpan meskipun narasi negara otomatis pe pejabat pekerjaan peningkatan perlu permintaan persen
        persoalan pihaknya pukul respons rupiah sasaran satunya sebelumnya sejarah sekaligus selesai skema
        suap suatu support target terbesar tindak ujarnya wisata`,
      ],
      [
        0.6,
        `#health Anda April Arief BUMN Bahan Bahrain Bahwa Banten Bayar Beli Berbagai Berdasarkan Bidang Bila
        Daftar Dasar Dibuka Diskon Dua Eksekutif Eng Fed Filipina Fokus Gratis Gunawan Hak Hakim Hidup Ia
        International Itu Jadwal Jenderal Jokowi Jual KOMPAS Kesehatan Koperasi Laga Laut Lifestyle Lokal
        Mana Marga Memang Menengah Mengusung Modus Nama Otoritas PDIP PKP Pameran Pasar Pejabat Pekerja
        Peluncuran Pengadilan Pengembangan Permukiman Perubahan Polri Positif RUU Raksasa Resmi Segini
        Sektor Seleksi Semua Serang Setiap Skuad Solusi Staf Subsidi Sulawesi Sumatra TNI Teknologi Terdakwa
        Tim Tindak US Udara WNI aksi alias antaranya asisten bahaya barel bebas belajar berakhir berbasis
        berdaya beristirahat berkala berkomitmen berlakunya bertanggung bertujuan biaya buatan budaya da
        daya depan diambil digelar diisi diprediksi disapa disebarkan diskon distribusi ditutup diungkapkan
        dolar dugaan ekspresi empat enam gembira grup hampir harapan hitam hoaks hukuman ikut implementasi
        indeks insan institusi intervensi jaksa jangka kabar kalau kan kantor kena kenaikan kepentingan
        kerja kesepakatan kimia komando konsisten korporasi laga latihan layak layanan libur logistik makin
        makna masa masing masuk membangun memberi memimpin mempengaruhi memperkirakan mempersiapkan
        mempertemukan mempertimbangkan mempunyai men menargetkan menekankan menempatkan menerima
        mengandalkan mengenai menggandeng menghadapi mengunggah menyusun merah mereda meringankan minim
        minimal modal oknum online organisasi pekan pemberian pemusatan pendek penjara penutupan penyebaran
        penyesuaian penyidik pergantian perintangan perlindungan persiapan peserta prioritas psikologi
        putusan raksasa rekening resistance riset rugi saja sambungnya saya sebetulnya sekitarnya semakin
        senang sering seru setuju sholat sini sinyal sisa spot struktur subsidi surat tahunnya tanda tembus
        tentunya terbang terdakwa tergantung tes tiga tiket transaksi tugasnya turnamen tutur up usaha vonis
        vs waktu wilayah`,
      ],
      [
        0.4,
        `#money ASEAN AVC Analisis Ancol Artikel Asset Bansos Belajar Beredar Biasa Biasanya Bukan COO Cecep
        Center Championship China DKI Deputi Digelar Diketahui Dipakai Dorong Dunia EV Free Gelaran Hampir
        Harli Hian Hidayat Idul Iran Jadi Jaksa Jumlah Juni Kantor Kapuspenkum Kemensos Kemnaker Keselamatan
        Koordinasi Kristiyanto Lalu Libur Liburan London Luar MPV Manajemen Masa Mental Mulai Negeri Nuklir
        ODOL Pariwisata Pemberantasan Penetapan Pengurus Penyandang Penyelenggaraan Perang Perindustrian
        Perlindungan Perumahan Politik Program RTI RUPST Rabu Raya Republik Ricar Saja Sam Satuan Sayangnya
        Sebab Sejarah Sekitar Sekolah Semarang Siapkan Sidang Siregar Siti Taman Teman Tentunya Terbesar
        Terdapat Tes Tol Widodo Yusuf Zarof adalah ambisi ancaman apik arus aset asing batas bawah bayar
        berkoordinasi bilang calon capaian diangkat dibayarkan didasarkan difokuskan digunakan diklaim
        dikunjungi dimanfaatkan diminta dinyatakan dirilis diungkap dokumen event fase finis harian hukum
        indah jadwal jauh kalangan kawasan konsistensi konsolidasi konteks koordinasi kota lihat lintas
        lolos lulusan masyarakat media meja melancarkan melanjutkan melemah memainkan memanggil memicu
        memperluas menahan mendatangi menekan mengucapkan mengulas mengungkap menolak menutup menuturkan
        menyambangi menyatakan menyerah menyinggung merilis modus momentum negosiasi nggak pangan
        pemanfaatan pembahasan pembukaan pendidikan penerapan penerbitan pengawasan penguatan penyaluran
        penyidikan peranan permohonan pernyataan persaingan pertengahan preferensi runner secara sekali
        selaku semata sempat senantiasa serang siapkan sosial spiritual stimulus tahap tambah tawaran tegas
        tekanan tengah tentang terlalu tertuang tertulisnya tetap tuntutan wajar yakni zona`,
      ],
      [
        -0.4,
        `#disabilitas #on-off #oto Aplikasi Bagi Berapa Berkat Cerita Cuma Daya Dimulai Dokter Dukung Film
        Gambas Gram Jabodetabek Jangan Jawa Jepang Juta Kamis Keputusan Ketiga Kripto Lewotobi Lingkungan
        Malam Maret Mari Minggu Momen Nm Oktober Operasi Penipuan Penyebab Polres Pukul Rencana SUV Sejak
        Sepanjang Sini Sudah TV Tanjung Unggahan Warga acara air akhirnya akibat alami alih andalan antar
        batangan berisiko berjalan berkolaborasi bermain bernilai bersemangat bervariasi beserta biasanya
        bidang cerita dihadiri dikabarkan dikenakan dikenal diketahui dirinya disebut ditangkap ditargetkan
        ditujukan diunggah dulu edukatif email fakta fasilitas gerak hadir hendak hidup hormat hutan ilmu
        julukan jutaan kamar kebanggaan kebutuhan kedatangan kedua kekerasan kemanusiaan kemarin kemenangan
        keselamatan kisah klasemen kolom konsep kulit kunjungan lahir lini manusia medan medis melahirkan
        melainkan melepas menceritakan mendukung mengacu mengakhiri mengangkat mengarah mengganggu
        menjadikan menuntaskan menyajikan menyelesaikan menyenangkan milik minum modern mungkin musim
        nilainya panggilan pasti pasukan pembunuhan pengakuan penggunaan pengunjung pentingnya pergi pilot
        puncak rutinitas saat segala seiring seluruh seragam seseorang staf standar tambang tampak telepon
        tempur terdaftar terjangkau terkonfirmasi tersedia tersendiri tipe tua tuntas verifikasi visi
        waspada zaman`,
      ],
      [
        -0.6,
        `#news #sport #sports Agus Ampat Apa BMW Bahkan Baru Batu Berat Bersih Bintang Blue CEO CSI Capaian
        Catat Ciri Cukup DPRD Director Dirinya Ditangkap Eko Eropa Fair Festival Final Fitur Gejala HP Honda
        II India Inilah Intip Jatim Jelang Jember KAI Kabupaten Kala Kalau Kekayaan Kepolisian Kereta Kisah
        Laba Lampung Laporan Lewat Live Manusia Marketing Mau Melansir Meluncur Mengutip Mesin Migas Mineral
        Mobil Mulia NTB Nusa Olahraga PLN Paket Pasal Pelaku Penting Polemik Prof Profil Puluhan RUPS Raja
        Riau Ribuan Sebelum Selama Selasa Sempat Sp Spesifikasi Sport Studio Tangerang Tarif Tentara Terbaru
        Tinggi Top Toyota United Vice adaptif anak antusias aplikasi apresiasi baik balik bensin
        berkapasitas berkat berkendara berkualitas beroperasi bintang buyback cedera darurat dekat desain
        dibilang didaftarkan dikutip dilaporkan dipastikan diperkenalkan diproduksi diri disetujui diumumkan
        dukungan dunia efisiensi ekonomi era erupsi film finansial gejala gerakan gram hambatan ibu ingin
        jajaran jalur jenazah juga juta kanan karier keamanan kekayaan kekurangan kelahiran kelas
        keluarganya kembali kemungkinan kerap keterlambatan ketika keuangan khawatir kolaborasi komoditas
        konsumsi kotak lakukan lengkap lewat luar makan maksimal maupun meliputi meluncur membantah membuat
        menambah menampilkan menantang menarik menemukan menetapkan menggagalkan menggunakan menghubungkan
        menjalani menuju menurun menurunkan mesin meski mewah migas mm muda nasib nikel nilai operasional
        pasangan pasar pasien pegawai pembelajaran pemerintahan pemulihan penelusuran penggemar penonton
        penyakit penyedia perdana perkembangan petugas pintu portofolio pusat rekomendasi ribuan roda sakit
        saluran sangat senjata seperti sertifikat setahun setiap si sisanya spesialis stabil tahu tak
        tampaknya tangan te terbaik tergabung terlibat tertib th torsi tubuh ucap ulang unik varian wadah
        yan yang`,
      ],
      [
        -0.8,
        `Aceh Api Bitcoin Buku Emas Group Hadir Hari IV Keduanya Kejuaraan Korban Lama Liga Link Medan Mereka
        Motor Mungkin Papua Polisi Putra RS Reza Rilis Sales Situasi Sosial Sukses Surabaya Tebar awal bekas
        berkelanjutan biasa cadangan cek cepat dampak dari detik di dibanderol didukung dijalankan dijual
        dilansir dimiliki ditahan ditingkatkan dividen game gaya generasi ilegal informasi internasional
        jelas justru kamu karakter kendaraan kesulitan keterlibatan kinerja kripto laba lainnya lama laman
        langkah lebar listrik mampu memamerkan memang memberikan menawarkan menyediakan menyeluruh merasakan
        misteri mobil model mudah pelanggaran pendaftaran pesawat premium rute satu sebagai seharusnya
        senior sepekan supaya telinga terbarunya tiba tren tulang unit versi wanita yaitu`,
      ],
      [
        -1,
        `#celebrity #citizen #techno Agustus Al Antam Dengan Kebijakan Lombok Menariknya Meski Pencapaian
        Perlu Persero Provinsi Pulau Selain Sumatera The Tidak Voli WhatsApp aktivitas barunya berat besar
        buku dana diduga ditawarkan fisik gangguan kuat lalu malam meluncurkan membagikan membawa memperkuat
        mengambil menit menyebabkan pembagian pemilik pengalaman pertama pihak ringan sana segera selalu
        sementara setelah sosok tanggal telah tumbuh`,
      ],
      [
        -1.2,
        `#lifestyle Di Gunung Sebanyak Utara bagi bernama bersih cara dalam fitur hari karena kenyamanan
        ketegangan khusus korban menciptakan meraih pajak penuh penumpang sejak siap tampil`,
      ],
      [
        -1.4,
        `#hot #otomotif Tbk asal hingga kali kondisi membeli motor perusahaan pun resminya salah sebuah sehat
        tempat`,
      ],
      [-1.6, `#crypto Rp dengan lebih menghadirkan mengusung seorang tanpa terbaru warga`],
      [-1.8, `#showbiz datang menjadi orang`],
      [-2, `Hasil harga`],
      [-2.2, `baru`],
      [-2.4, `#regional`],
    ],
    beforePlace: [
      [0.33, `provinsi rumah`],
      [0.27, `bandara bayar wisata`],
      [0.24, `de di pemerintah populer tol`],
      [0.21, `internasional kawah kota nasional penerbangan`],
      [0.18, `dekat negeri petugas pulau`],
      [0.15, `com legendaris melalui mereka paling timur`],
      [0.12, `air antara lokasi mendaki negara perjalanan`],
      [
        0.09,
        `anggota bagi baru berat berhasil daerah kilometer km lepas mampu menghubungkan pantai partai
        perbatasan pusat selama seri sibuk`,
      ],
      [
        0.06,
        `edukatif haji hukum intelijen kantor kekalahan ketegangan mencapai organisasi pengembangan penting
        sampai sebagai serang taman to udara`,
      ],
      [-0.06, `adat asal cuma langsung laut peringkat sebab sekadar strategis terbesar ujar`],
      [-0.09, `barat bersama daftar dalam dibuka diketahui gerbang itu jembatan kaki laki pakai pindah rusak suku`],
      [-0.12, `akhir arah beberapa benda bukan bursa kabupaten orang sport terdampak warga`],
      [-0.15, `kecelakaan keluar sebagian tari`],
      [-0.18, `dan event jalur seru usia`],
      [-0.21, `hingga jatuh rute`],
      [-0.24, `kereta`],
      [-0.27, `dari desa`],
      [-0.3, `kalender sungai termasuk`],
      [-0.33, `ke menuju`],
      [-0.36, `mahasiswa sumbu`],
      [-0.45, `ada erupsi`],
      [-0.48, `masyarakat`],
      [-0.54, `mandiri`],
    ],
    afterPlace: [
      [0.36, `barat imbas ini`],
      [0.33, `yang`],
      [0.3, `provinsi`],
      [0.27, `mencatat menuju terbakar`],
      [0.24, `dibatalkan`],
      [0.21, `kedua`],
      [0.18, `gerbang hal kota mereka momen sikap`],
      [0.15, `dua erupsi gangguan harapan ia karena kegiatan lonjakan pindah`],
      [0.12, `anggaran dievakuasi ditutup jaga mandiri orang pembatalan polisi resmi sebanyak sempat ujar ungkap`],
      [
        0.09,
        `bandara batu berbagai diduga industri jadi kapal klaim kolom lama masuk melakukan melewati
        memperingati mengaku mengatakan menunjuk pilot pun salah sekira situasi tempat tepatnya terganggu
        terungkap terus`,
      ],
      [
        0.06,
        `adanya bakal bencana bersangkutan bersedia bertugas dengan diawali dijadwalkan dikutip dipilih era
        indah kawasan mendatangi menggandeng mengumpulkan momentum pameran pengemudi ribuan sangat sektor
        selama siaga sore tahun terkenal tetangga timur`,
      ],
      [
        -0.06,
        `apresiasi banyak belum berdasarkan dari data diakui global jembatan kalender kami keduanya laki
        menimbulkan rumah saya sekolah ucapnya unggahan unjuk vs`,
      ],
      [
        -0.09,
        `aksi asing berinisial ciri dilaporkan duka evakuasi gunung kata ke kini mencari pukul rusak
        sebaliknya suka terdapat terutama turis utara`,
      ],
      [-0.12, `ada garis km lulus mengambil menjadi penyelidikan ternyata tewas tuh utama`],
      [-0.15, `berpotensi bersama depan di hujan jalan massa menghadirkan tersebut`],
      [-0.18, `ikon selatan`],
      [-0.21, `akan juga untuk`],
      [-0.24, `pekan tengah`],
      [-0.27, `diamankan hingga`],
      [-0.33, `menggelar`],
      [-0.39, `dan panjang`],
      [-0.42, `kabupaten`],
    ],
    part: [
      [3.8, `#regional`],
      [3.4, `#travel`],
      [3, `bernama`],
      [2.2, `Provinsi di hingga`],
      [2, `Gunung sebuah`],
      [1.8, `Gubernur Para korban seorang warga wisatawan`],
      [1.6, `#news Seorang area kondisi lainnya menuju rumah senjata`],
      [
        1.4,
        `Mereka Nusa Saat Sebanyak Sebuah Tentara Utara biasa dekat khusus lokasi pada pemilik pengunjung
        pilot pria tempat`,
      ],
      [
        1.2,
        `#disabilitas #megapolitan Barat China Juni Kota Pusat Rabu Sumatera Timur Wisatawan aktivitas dua
        kejadian lalu laporan potensi pusat sebanyak serta terlihat termasuk udara wilayah`,
      ],
      [
        1,
        `Global IV Kabupaten Korban Malaysia Militer Nasional Polisi Pulau Turki Wakil berat berlangsung
        diduga enam ilegal itu jalur kami ke kebakaran kendaraan listrik luka masyarakat membuka mengambil
        menyebabkan penggunaan penyelenggaraan peserta proyek sekitar sekolah tak tanpa tengah tewas to
        video yang`,
      ],
      [
        0.8,
        `#lifestyle #nasional #sports #techno Agus Alasannya Dugaan Festival Gibran Imbas Inggris Jatim KAI
        Kasus Kecelakaan Lewat Lewotobi Menarik Mengutip My Namun Paket Papua Park Pasifik Pekan Pengunjung
        Petugas Puluhan Tangerang Tenggara Tewas Udara alias anak atas bagian bertajuk biasanya by cek cepat
        dari dengan desa diberikan dikenakan disabilitas diselenggarakan ditemukan fasilitas juga kereta
        ketiga lepas liburan membantah memperkuat mengangkut mengapresiasi menggagalkan menghancurkan
        meninggal menjelaskan menyediakan merupakan mudah naik nama pagi pemeriksaan penerbangan pengelola
        pengemudi penggemar perempuan petugas ribuan ringan saksi sampai sarat semakin suhu sukses tangan
        telinga terdengar terkenal terluka tersebut tertib terutama tol turis umumnya`,
      ],
      [
        0.6,
        `Agustus Apalagi Api April Bandara Banget Bantuan Begini Bogor DPRD Disabilitas Ditangkap Erupsi
        Federasi General Grand Ilegal India Jabodetabek Jepang KRL Karya Keduanya Kejuaraan Kendaraan Kepala
        Kereta Lampung Libur Liputan MK Makam Manager Mas Menuju Mesir Meskipun Minggu Myanmar New News
        November Organisasi PIK PRJ Pameran Pelaku Perikanan Polda Polemik Prof Proses Rute Saudi Semua
        Serang Seri Sosial Stasiun Sumber Sungai Tanjung The Turis ada adalah akhirnya alih alternatif asal
        bahasa bahaya balap bekerja berarti berasal berdiri berinisial berubah bidang buku cair cuaca daerah
        dalam datang detik dibatalkan diberi digelar dijual dikenal diluncurkan dinyatakan dipenuhi
        dirasakan diri ditangkap ditingkatkan ditujukan ekonomi erupsi fisik gerakan hambatan hewan in
        infrastruktur insiden izin jatuh jenazah kali keadaan kebutuhan kegiatan kemarin kenyamanan
        keselamatan kesulitan keterangan ketinggian kolaborasi komitmennya konsep kreativitas kurang layanan
        legendaris lengkap libur lintasan lucu makan masuk melewati melibatkan melindungi memasukkan membawa
        membeli membuktikan memperlihatkan memuat menarik mencegah mendukung menggunakan mengikuti menginap
        mengusung menjadi menyatakan merek merusak momen mulut nasib pajak pantai parah patah pembatalan
        penelitian pengalaman penuh penyandang perbatasan pesan pihak polemik produksi puncak rapat rekaman
        saja sebut seharusnya sekarang sektor semangat seni sepeda sesuai setelah si singkat supaya tali
        tamu te telah terkini th tiap tujuh turut ujar ulang ungkapnya viral wadah yaitu`,
      ],
      [
        0.4,
        `Aceh Anak Bersih Buka Capai Daya Eks Fair Formula Gaza Haji Harapan Humas Jember Juta Kamar
        Kecamatan Kegiatan Kelautan Lama Lumpur Main Makin Marketing Media Momen NTB PP Pajak Perhubungan
        Perjalanan Prix Puncak Remaja Riau Sabtu Secara Sejumlah Senior Surabaya Tarif Tempat Terus Umum
        Vietnam Warga ahli alam aparat awalnya bahagia bahwa bawah berawal berisi berisiko berkapasitas
        berkisar berlokasi beroperasi berpotensi berujung bervariasi boleh buka bus dibuat dibuka didapatkan
        diharapkan dihubungi ditargetkan dramatis gunung harinya hendak hidupnya ilmu inovasi jadwal jenis
        karakter kawasan kecelakaan kelancaran keras keterangannya kilometer komponen kondisinya krusial
        kuliner kunjungan lapangan laut lintas malah melancarkan memasang membentang memperingati menambah
        menceritakan menetapkan mengatakan menghindari menghubungi mengimbau mengonfirmasi menikmati
        menjadikan menjual menorehkan meter pecinta pegawai pelaku pembangkit pembuatan pembunuhan peredaran
        perjalanan perusahaan pos pun resminya ribu rute sekali sementara sesama setempat suara takut tanah
        telur terbakar terjatuh terjebak terlibat terlupakan tersangka tersedia tertutup truk ucap wanita`,
      ],
      [
        -0.4,
        `#health #money #on-off Aviv Bagaimana Beberapa Bitcoin CPO Citra Dari Donald Ducati Dunia East Efek
        FC Faktanya Hal Hasil Ibu Industri Investasi Kalimantan Karena Ketenagakerjaan Komisi La Lapangan
        Majelis Masyarakat Mudah Pemegang Pengawas Peningkatan Penyanyi Positif Presiden Raksasa Sakit
        Segini Sekretaris Tanah Tapi Tel Tindak Untuk Utama Vs Yogyakarta acara aktor apalagi banyak berbeda
        berencana bergengsi berhasil bersejarah bisnis bola bukan detail dijalankan diperiksa diperkenalkan
        direksi diskon dokter elegan emas gugatan hari hubungan hukuman ibadah jabatan jadi jam jangka
        julukan kalender kelahiran keluar kepemilikan ketika kliennya kompleks koordinasi kualitas lain
        layak lebar manajemen mandiri masalah mediasi melaporkan membukukan memperluas mempertemukan men
        mencatatkan mencerminkan menentukan mengingatkan menuturkan menyebar menyeluruh menyoroti
        menyuarakan minyak mitra nomor nyaris panas pesta pribadi program regulasi respons sarana sebagian
        sebenarnya sela selesai sesuatu setiap siapkan status tambahnya tanda tantangan terbang terjual
        tersebar tertentu tes tiga tinggal transfer trauma tutur update volume vs`,
      ],
      [
        -0.6,
        `#bisnis #economy #saham Angkatan Aturan Baca Bandung Bank Banyak Barcelona Berkat Bukan Bursa CNBC
        Daguise Dan Digital Dini Energi Hasto Hormuz Indeks Jadi Jenderal KOMPAS Kementerian Kerja
        Komunikasi Korupsi Laporan Luar Luncurkan MA Mahkamah Maskapai Menengah Moskow Muda PT Pada Pelatih
        Peluncuran Pemain Pertamina Pesawat Piala Pidana Pro Sampai Santoso Satu Sebagian Sedangkan Selat
        Selatan Seluruh Subsidi Tahun Terkait Tipikor Uang Usaha Usia WIB Wisata acuan akan aktris angka
        antara atau bahkan baru belajar berikut besar bursa diperlukan dipublikasikan disampaikan ditemui dr
        dunia eksklusif foto gangguan hakim harga hoaks ini juara kalah kalangan kalau keduanya keuangan
        klub kombinasi korupsi kripto lama langkah lanjutan lima mana mantu masa melanjutkan memang memberi
        memberikan memulai memutuskan menandai mencapai mendapat mendatang menerima mengaku mengejutkan
        mengenai mengisi mengurangi menjalankan menunjukkan menyebut menyinggung meraih merilis miliar
        pasaran pelatih peluang pendekatan peningkatan penjualan penting per peran pergantian perlindungan
        pers persiapan pertemuan pidana pihaknya platform pulang punya saat sang sekadar selanjutnya sholat
        situasi sosial suap suatu tambah tanggal teman tentang terkait ternyata tinggi tradisional triliun
        tulis ujarnya ukuran umum unggahan`,
      ],
      [
        -0.8,
        `#crypto #tekno AS Ahli Alyssa Angka Dalam Ghazali Hakim Hari Hoaks Indonesia Ini JAKARTA Juga
        Kejaksaan Kisah Laut Masih Minyak Musim Negara Perang Rekomendasi Rumah Saham Sebut Selamat
        Sementara Sulawesi Tbk Yang aset bakal belum berkat bersyukur bertahan digital diklaim hidup kasus
        konten laga level media memiliki mengembangkan menurut meski model namun nya perdagangan periode
        persen positif publik rencana sama sambil satunya sebesar secara senang seseorang sistem strategis
        terus`,
      ],
      [
        -1,
        `Agung Al Badan Bakal Israel Jakarta Jika Liga Makassar Sebagai antaranya apa daftar depan dijadikan
        kepada konflik memastikan menjaga muda pemain penyanyi perlu pernikahan pernyataan selama sudah
        tampil tetap tetapi uang`,
      ],
      [
        -1.2,
        `#celebrity #hot Besar Bisa Menteri RI Republik Simak Tengah berupa dan hal kita pasar seluruh
        sepekan sering yakni`,
      ],
      [-1.4, `#cek-fakta Air Direktur Jumat Kejagung bisa tidak`],
      [-1.6, `#sport musim`],
      [-1.8, `Iran untuk`],
      [-2.2, `#bola`],
    ],
    local: [
      [2.8, `#regional`],
      [2.6, `tempat`],
      [2, `Jalan`],
      [1.8, `Polisi Seorang lainnya lokasi`],
      [1.6, `Kabupaten datang hari korban mengatakan satu tanah tanpa`],
      [1.4, `#megapolitan Barat Kantor Kecamatan Para akan bersama kami orang petugas tersebut warga`],
      [
        1.2,
        `#disabilitas Anak Haji Inggris Jawa Kota Lewat Mei PT Paket Polda Provinsi Riau Saya Sejumlah Sosial
        Truk adalah area izin jenis kegiatan keterangan masuk menggelar penuh proyek pun sebuah to tujuh
        umumnya`,
      ],
      [
        1,
        `Ada Bersih Dinas Ia Lingkungan Menuju Momen Naik Park Polres Proses Surabaya Taman Tangerang Tanjung
        Tim Tol ahli bersih bertajuk bukan daerah di digunakan dinyatakan enam harus infrastruktur keluarga
        kurang lapangan menggunakan pengunjung penyelenggaraan pesan rekaman saja sampai sarat sekali
        sekitar sepeda seperti sopir tahun tapi terutama truk turun`,
      ],
      [
        0.8,
        `#newsletter AKBP Bantuan Baru Depan Global Jabodetabek KRL Kamis Kapolres Karya Kasus Kegiatan MK
        Memang PIK Pekan Pemerintah Pengadilan Pengunjung Petugas Pol Proyek Pulau Puncak Remaja Rusia Saat
        Salah Serang Seri Sistem Sumber Upaya acara asing bahaya banyak begitu bergabung beroperasi
        didapatkan dikenakan dikenal disabilitas diselenggarakan ditargetkan hanya harinya hilang kaki kali
        karakter keadaan kejadian kesulitan khas kreativitas langsung lengkap libur lucu makan menangkap
        menemui menghancurkan meninggalkan menjadi merusak nama nasib negara paling para patah pelaksanaan
        penyelidikan potensi produksi rangka rawan ribuan ruas rumah rusak sekarang semangat senjata si
        terdengar terkini terlihat tersangka th usaha utara video wadah wanita`,
      ],
      [
        0.6,
        `#health #news #sports Aksi April Bahkan Baik Bekasi Bupati Center Daya Desa Ditutup ESDM Fair
        Federasi Festival Gambas Harga Ilegal Ini Jemaah Kamar Kapolsek Kebijakan Kelas Kelautan Kelurahan
        Kepala Kini Kombes Kompol Lama Lantas Main Makan Marketing Mas Militer Mulai NTB Nama Negeri No PRJ
        Pacific Pameran Papua Pasalnya Peluang Pemkot Perikanan Perjalanan Perlu Persero Prof Program Raya
        Ribuan Ruang Saudi Sirkuit Strategi Suami Sudah Sukses Tentu Tersangka Tidak UMKM Utara Video
        WhatsApp ada akses aksi alhamdulillah anak bagi bahwa balap baru bekerja berawal berdiri berharap
        berinisial berlokasi bernama biasa biasanya boleh buku cuaca detik diharapkan dilaksanakan dimulai
        dirancang dirasakan ditujukan diungkapkan ekosistem hadir hak hambatan hangat hati hitam hukum
        ilegal ilmu jalan jasa jemaah kamar kata ke kebakaran kemarin kementerian kerap ketiga khusus
        kilometer komitmennya kondisinya konsep kuliner kunjungan lahan legendaris lintasan mantan massal
        masyarakat mau melayani melewati memasukkan membuka memilih memperingati mencari mengangkut mengapa
        mengecek mengeluarkan mengendarai menghadirkan menginap mengutip meningkatkan menolak menunggu
        menyampaikan merah momen motor namanya parah pembalap pembangunan pemerintah pemilik penanganan
        pengelola penggemar penggunaan pengusaha peserta polisi pria puluhan putus rampung rasa ruang sabar
        sana se segera semua seni serius sesuai sudah suhu sukses tahunan tak tamu terduga tertulis unit
        viral`,
      ],
      [
        0.4,
        `#finance #opini AKP Akhirnya Andi Andre Apalagi Balai Bogor Bukit DKI DPRD Disabilitas Formula Humas
        IV Jeddah Kalau Kapolda Kemenkes Kontrak Lokasi Makanya Makin Malaysia Mengutip Meskipun Metro
        Nuansa PN Pembalap Perseroan Petersburg Prix Sabtu Sebuah Sekali Selain Selasa Semoga Seni Sumatera
        Ungkap WNI ajang bagaimana bahagia berasal berbincang berhati berjalan berkapasitas berkesan
        berlangsung berubah bidang buruk dalamnya darurat detikcom diberi digelar dingin disalurkan doa
        dramatis dugaan ekonomi empat gara hidupnya ibunya identitas industri inovasi investasi istrinya
        kantor kecil keseharian keseluruhan komponen konstruksi listrik long lonjakan lulusan maaf manusia
        melaju melancarkan melanggar meluncurkan membagikan membuktikan menabrak menambahkan mendaki
        mendalami menggabungkan menghasilkan menjelaskan menorehkan menutup menyerang mereda milik mimpi
        misteri mudah mungkin pekerjaan pembangkit pencabutan penelitian pengadilan penyandang penyedia
        peraturan porsi portofolio ramai raya rekomendasi roda sahabat saksi salah sebelumnya sederhana
        sekitarnya sertifikat seru serupa tepatnya tergabung terlupakan tim titik transportasi turis ucap
        ulang`,
      ],
      [
        -0.4,
        `#global AI Abu Aceh Al Angkatan Aturan BMKG Badan Bahan Bank Belum Biasanya China Digital Ditangkap
        Hakim Halim Hasto Hormuz Irjen KOMPAS Kalimantan Keputusan Ketua La Lebih Maret Maumere Moskow Muda
        Partai Peningkatan Persiapan Pesawat Piala Plt Raksasa Santoso Sebagian Secretary Sedangkan Seiring
        Selanjutnya Senin Seperti Serikat Subsidi Tentara Tua United Vs WIB abad akibat angka bahkan bakal
        bangsa baterai belajar beredar bergengsi bersejarah bicara data dekade digital diperkenalkan
        dipublikasikan efisien hiburan intensitas kabupaten kalau kanal kaya keberangkatan keindahan
        kelancaran kendaraan keuangan kiri kita kliennya kolom korupsi lanjutan mahal masing memicu
        memperkuat mempertemukan mendatang mendekati menemukan mengisi menjaga menunjukkan menyelamatkan
        menyinggung menyoroti merilis meski negatif nyaris pandangan pentingnya penyebab perawatan percaya
        periode perlindungan persiapan platform positif prioritas pukul pusat rencana ringan risiko sarana
        saya sebanyak selain sering siapkan status suara sumber teknologi tembakan tempuh terbang terbuka
        terganggu terjebak terkait terkejut ternyata tidur tradisi transfer unggahan update yang`,
      ],
      [
        -0.6,
        `#lifestyle AS Ahli Amerika Banyak Barcelona Bencana Besar CNBC Cuma Daerah Dewan Dikutip Gagal
        Geologi Hoaks II Indeks Ingatkan Jumat KPK Kapal Karena Kendaraan Kisah Korupsi Lalu Laut Listrik
        Luncurkan Mandiri Minyak Mobil Musim Nilai Pelatih Pemain Penyebab Perang Prabowo Rapat Rekomendasi
        Ribu Saham Sayangnya Sekretaris Selamat Selat Serangan Setelah Sulawesi Tarif Terbang Universitas
        Yang adanya agar aktif aktris antaranya api aplikasi aset aspek atau awak baik bandara bebas berbeda
        berdasarkan berikut berlaku bersyukur berupa berwenang bursa cocok dalam depan diambil dibawa
        dijadikan dilansir dinilai domestik dr edukatif eksklusif gagal gratis harian hasil hidup internal
        jadwal jatuh jelas jika jiwa kalangan kanan katanya kedua keduanya kepemimpinan kesempatan klub
        kripto laga lagi landas langit laut lepas level lima lintas mata melihat memamerkan memanfaatkan
        memiliki mencoba mengejutkan mengembangkan mengenai mengganggu menjalankan menunjuk menyebar
        menyusul model muda muncul normal online operasional panas partai pasti pelatih pemerintahan
        pendapatan pendek pendukung pengguna penjualan penyebaran penyidik perdagangan pergantian pernyataan
        poin populer premium sakit sedangkan seluruh sembilan sendiri serangkaian serta sore suatu tambahan
        tanggal tarif tegas terbukti terdapat terdekat terhadap terluka tertib tiga transformasi tua tugas
        wartawan`,
      ],
      [
        -0.8,
        `#cek-fakta #saham #tekno Ali Bakal Bisa Garuda Hingga Israel JAKARTA Komisi Laporan Makanan Meski
        Meter Pengumuman Republik Rute Tenggara Untuk Wilayah air antisipatif apa arus bawah besar buka
        cukup daftar dampak dana darat diklaim dimanfaatkan diperlukan erupsi foto hal ini insiden
        internasional jadi keras kesiapan konflik koordinasi letusan maskapai melanjutkan melaporkan
        memasang membawa memutuskan mencapai mencatat mendarat mengaku mengetahui menyebut peningkatan
        penyanyi peran pergerakan perlu pertumbuhan perubahan pilihan publik resmi rupiah saat sekaligus
        sepanjang struktur tali tampil terlibat tertinggi vulkanik`,
      ],
      [
        -1,
        `#celebrity #hot Adapun Agung Baca Berat Corporate Dengan Gusti Iran Jika Kami Kejagung Lewotobi Liga
        Makassar Maskapai Menurut Polri Wisatawan abu aku atas demikian dirinya gunung karena kecelakaan
        konten lain lancar mana masa media melibatkan memang meminta menegaskan organisasi pasar pemain
        pesawat pidana pilot senang sepekan sosial wisata wisatawan ya yakni`,
      ],
      [
        -1.2,
        `Bali Bandung Dunia Flores Kecelakaan Minggu Penerbangan Tewas awal beberapa belum berkat bisa com
        desa dilakukan hingga mengimbau menurut menyebutkan nya otoritas sambil sebaliknya tidak tinggi`,
      ],
      [-1.4, `Bikin Juga Sebagai TNI Turki kepada keselamatan melalui musim penumpang pertama rute selama`],
      [-1.6, `Dia Udara dan dari terus`],
      [-1.8, `#sport Erupsi langkah untuk`],
      [-2, `#bola dunia secara wilayah`],
      [-2.2, `Air udara`],
      [-2.8, `mengalami penerbangan`],
      [-3, `Indonesia`],
    ],
    US: [
      [1.8, `pertama`],
      [1.4, `#crypto #oto`],
      [1, `Kapal Melansir Mobil dalam mobil`],
      [
        0.8,
        `#opini China Dalam Pasifik besar kalinya kebakaran kembali lepas listrik memuat mengangkut pantai
        perusahaan terbakar`,
      ],
      [
        0.6,
        `Januari Listrik Mei Sebuah Trump bulan energi kapal karena kendaraan keuangan masa memberikan menuju
        muncul pasar penonton perjalanan tengah termasuk to usaha`,
      ],
      [
        0.4,
        `#tekno Ekonomi Grup OPINI Penjualan Reuters Selatan antaranya api asuransi atas biasanya dirilis
        disebabkan gagal informasi investor itu jumlah kepemilikan kisaran lonjakan mengejutkan merek pelaku
        pendapatan ribu saja semakin siaran video`,
      ],
      [
        -0.4,
        `#health #lifestyle AS Citra Dunia Nilai Pesawat Puluhan Qatar Rp Rupiah Saat Setelah Tembus an bahwa
        bergabung bisa diri dunia geopolitik harga ingin ke landasan melindungi membantu mempertimbangkan
        mencapai mengumumkan meskipun para peneliti sebagai tapi tekanan terbaru terhadap tiga udara`,
      ],
      [
        -0.6,
        `#finance Hari Tengah Washington ada apakah berlangsung dapat di dua kata langsung level meningkatkan
        mentah menyerang mereka militer minyak per pesawat sampai serangan telah terjadi tukar yang`,
      ],
      [-0.8, `#bisnis Israel JAKARTA akan dilakukan kini mengatakan pada perang tidak`],
      [-1, `Iran atau berada saat`],
      [-1.2, `ini`],
      [-1.4, `#news Juni`],
    ],
    IR: [
      [1.4, `#global`],
      [1.2, `kekhawatiran para tersebut`],
      [1, `#bisnis terhadap`],
      [0.8, `Dunia Para Teheran bahwa dalam dampak global itu kepada menyebut negara pemerintah secara serangan`],
      [
        0.6,
        `Ali Aviv Ini Kepala Khamenei Liputan Rumah Rusak Sakit Tel com disampaikan medis membawa memicu
        memiliki pemimpin perawatan rezim rumah sakit sama strategis telah terkait`,
      ],
      [
        0.4,
        `#news Laporan Nuklir aplikasi berdampak berita dekat diplomatik kami kantor kapal kata kerusakan
        memberikan menerima menuturkan menyerukan oleh pasien pasokan perusahaan saat satu senjata televisi
        tidak`,
      ],
      [
        -0.4,
        `Ingin Militer Pesan USD awak diberlakukan ditutup hari kembali kripto level membuka mendorong
        mengatakan meningkat perdagangan sedikit selama seluruh setelah`,
      ],
      [-0.6, `#lifestyle Harga antara dengan dolar gedung karena ketika rudal sementara`],
      [-0.8, `#finance Bitcoin Warga konflik orang tempat terbatas`],
      [-1, `#crypto Juni atau ketegangan`],
      [-1.2, `ke pada`],
    ],
    IL: [
      [1.8, `#news`],
      [1, `Menteri berlangsung`],
      [0.8, `AFP Gaza dengan hari negara orang perang ratusan untuk warga`],
      [
        0.6,
        `#travel Atas Dilansir Jerman Kemenangan Keputusan Luar Negara Negeri Perang Pertahanan Sudah asal
        berlanjut diberlakukan diperkirakan domestik karena kembali masih melancarkan meluncurkan membuka
        mengatakan meninggalkan musuh pe perekonomian pernyataan pertahanan rudal`,
      ],
      [
        0.4,
        `#global Inggris Kamis Ratusan Rp Triliun akan berkecamuk besar bisnis datang hingga kata keamanan
        konflik memiliki mengangkut menjadi mereka pembatasan perlindungan pesawat sekitar setelah sipil
        tahun`,
      ],
      [
        -0.4,
        `Advertisement Baca Bitcoin Gelar Harga Ia Juga Kepala Ketegangan Lebanon Melansir Pesta Rusak ada
        atap bukan data dilakukan gangguan geopolitik harga justru kekhawatiran panik para perawatan
        sekelompok seperti`,
      ],
      [
        -0.6,
        `#crypto Timur berdampak di dunia juga langit memicu meningkat pemerintah sepekan terakhir terhadap
        terlihat`,
      ],
      [-0.8, `#finance Juni Liputan Tengah atau com tengah video`],
      [-1, `#lifestyle`],
      [-1.2, `Jakarta antara ketegangan`],
    ],
    RU: [
      [0.8, `#crypto Rusia dengan ke menjadi`],
      [0.6, `#global Juni Liputan Moskow Presiden Putin Vladimir com dan ini langkah pada resmi sebagai untuk`],
      [
        0.4,
        `Bitcoin Bursa Indeks Luncurkan Pasar Petersburg Prabowo Rabu St aset bersejarah bursa dalam
        dipublikasikan kripto masuknya meluncurkan menandai pasar yang`,
      ],
    ],
  },
};
