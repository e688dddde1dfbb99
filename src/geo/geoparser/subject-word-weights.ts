// Written by bench/main-places/fit.ts.
import type { WordGroups } from "../../math/word-groups.ts";

/** By language, and then by scope. */
export const WORD_WEIGHTS: Record<string, Record<string, WordGroups>> = {
  en: {
    afterPlace: [
      [0.63, `on`],
      [0.51, `when`],
      [0.48, `state`],
      [0.42, `department it near`],
      [0.39, `food orange`],
      [0.36, `chiefs far festival mayor`],
      [0.33, `about first goes national not park site`],
      [0.3, `coach committee derby from scene street`],
      [0.27, `against greater pushing seconds someone theatre this`],
      [0.24, `breaks east fines historic homes host manufacturers post secret tourists`],
      [0.21, `high hotel jury km more my south st steer try uncovered veteran`],
      [
        0.18,
        `advisory air amid as city council exchange fashion leading marathon might moves music north pride
        rescue safety shares spending stadium stations store without`,
      ],
      [
        0.15,
        `answers cannot claims close comes declares enforce exploring face film final general joy labour like
        miles money parish president province public pure residents seat silver studio town whether while
        worker`,
      ],
      [
        0.12,
        `according alive authorities beach bring bus care children coffee communities complex conservative
        councils criminal crisis describing digital election exports fan for further grand home homecoming
        housing last legislature makers man mark markets mayoral ministerial nations next northern number
        party photograph plant poor profits protection research royal rugby said secretary seek sheep
        software spokesman stadiums star still title towards travel trust vote weekends will women`,
      ],
      [
        0.09,
        `admits adult advances again another arrested assistant be boat body built business camp clutch cool
        cottage cuisine curriculum data deadly debut deciding designed despite driver due eating education
        emerge equivalent fantastic felt female fight football foreign forests found game great helped hope
        hospital incident judge largely leaders line magic many marches menu minority mother nightclub open
        opened our outdoor part past perhaps pm policy political politicians politics pool prepare primary
        processes projections pursue push regional release resistance rightly saved school schools silent
        six sporting stepped storm surrounding teargas term thanks type wait warehouse we week witnessed
        workers would`,
      ],
      [
        0.06,
        `advantage after ambulance arguably attracts autonomous band behave campus celebrates chamber climate
        coast college controlled crowd cultural deals deeply defending defied dies effort full funding
        groups him internationals invite key least less losing major making manager march meeting military
        modelled must needed officials parent perfect pioneer pursuit response responsibility safe sparking
        square stability stock talks thrash topple videos voted warm wear weekend wide youth`,
      ],
      [
        -0.06,
        `affordability almost applauded blames boost chief clothing coastal congressional cooperation covers
        cricket cup decision declared dependence describe director do erupted every eye facing four golden
        hill history information just knew large late left looks loss member membership new nothing old only
        parts photographs poll pornography premiere products rather received reports senators shootings
        shows stars started statement states station strewn suffered territory thanked though too warns wing
        wins world`,
      ],
      [
        -0.09,
        `accepted also armed attacks based became biggest board bridge call calling can career championships
        chance clash class co de delay denied dismissed edge effect employees energy engine essay extension
        faces fed federal finally foundation funeral games going gulf harms heard her hid ice integration
        investigate jailed jobs killed limits longest ma mainland map melting mixed move mutual now numerous
        office officer once orders out pa performance performed photo plans play player plus popular
        population quake queen reality recall remained review says scheduled search self serving seventh
        spend stalled suburbs technology tide tour uk university virtual website well what win working year`,
      ],
      [
        -0.12,
        `actor area artefacts begin between campaign candidates defeat described disappeared employers
        established executive expressed guilty house identity indoor investigated jail jersey latest long
        months occupation of ordered prefers property rank region report seem senior those three treated
        turf until up us used video went wrote`,
      ],
      [
        -0.15,
        `acres archipelago away beat been claiming decided deprived drone facility family fell how iconic
        implemented incursion location may men millions mountain never protested set smaller told travellers
        two watched`,
      ],
      [
        -0.18,
        `asylum being burning coroner day fans field forest former hits lacks nicknamed patent players
        reopened spent summit they`,
      ],
      [
        -0.21,
        `attack but country decade democratic expected given lead named need official performers sheriff
        superior support surrounded train which woman`,
      ],
      [-0.24, `at county helicopter most read suspended tax the to valley`],
      [-0.27, `bound cocaine controversial crash directive find including spokesperson suspends waters`],
      [-0.3, `case court days his older police west`],
      [-0.33, `finance one`],
      [-0.36, `he in known league made takes took`],
      [-0.39, `return suburb suspicion union were who`],
      [-0.42, `are has have led water`],
      [-0.45, `preparing`],
      [-0.51, `crown`],
      [-0.57, `actors`],
      [-0.66, `ministers`],
      [-0.72, `had`],
      [-1.02, `and`],
    ],
    beforePlace: [
      [0.57, `area`],
      [0.51, `to`],
      [0.42, `city`],
      [0.36, `fire in`],
      [0.33, `has museum said suburb this`],
      [0.3, `industrial plant voters`],
      [0.27, `by named post tracks week`],
      [0.24, `across be central chefs crash established inside made most over the western`],
      [0.21, `activists affected arena beach contest erupted funeral sprayed summer work`],
      [
        0.18,
        `all around breached building familiar governing hits mayor music police region regulations route
        scam spray started through what`,
      ],
      [
        0.15,
        `at close comes council crashed critic displaced drifting help hospital if invited island issued make
        neighborhood on praises properties province service streets tour travelling ward was women`,
      ],
      [
        0.12,
        `acres allowed also arrest ban bn build castle changing charge county di disruption doubles ensuring
        faced fat favourite for full homes introduced live longest loving mostly north parliament places
        posh quake readers reform returning school several shares shooting shots should stakes storms
        student tariff train transport troops view weekend`,
      ],
      [
        0.09,
        `according adaptation argument arms autumn beset best biggest bits bound cameras captain celebrations
        championships claim coherent commissioned concert control could cousin crossing crowd dairy debris
        debut decade dock donated doubts down enforcement evacuated extradition facing family final forests
        gathering glowing guard hold holidays home hotel hub identity imported into launching leads limits
        mainland meet mistaken months nationalism nearly phone primary priorities prison promoted regional
        reinstated report results scorer seaside situation speakers stops stress systems term third thriving
        tie towards travel uncertainty warns who`,
      ],
      [
        0.06,
        `addressed airspace banner beloved bishop bit boat boost breach brown buzzing camp campus chapters
        charity comeback competitive composure continue cop crosses dance dealt delay development difference
        disappearance disinformation drones factory flagship fraud free gig given handed happening
        heartbreaking heating helps inner insists laboratory language leave lose may mid nor notified
        occupied opened our performance plan play position problems project public reaches read repeal
        revenue ride ring scrapped secured shoe short site some spectators spokeswoman summit swagger
        targeting threat top trains treble user utility very visiting`,
      ],
      [
        -0.06,
        `abuse acts assist behind bid cancer case church crazy critical day drives end evacuate flown halfway
        hearing his host hosted hour interest join lake largely long mark men my natural nothing pair
        qualifier real referring require return say seat see sent she their though thousands throughout
        toast waves wearing west when win year`,
      ],
      [
        -0.09,
        `afternoon among another are artists attack attend billed burning buy campaign controversial
        countries crown cuts destruction died eastern emerged export extra farmers firm focused globally
        gloves had haunted heights held her hostages injury life list march nations office or owner paid
        parts penalty people pictures played president processed progress records resources rest revised
        rolls rugby rules sale second senior signs since someone soup spark speaking standard state stay
        that trouble unbeaten under university visit went wore world`,
      ],
      [
        -0.12,
        `alleged along asking assessment back been between book car children condition courts days departure
        display do due earn failures filed finds foundation further gave giant give haunting he him
        inquiries is less miles news non northern old operations principle pro reported spotted station
        street sub trip waste`,
      ],
      [
        -0.15,
        `after color come conference contribution federation ironic it just map member peace pressure seeing
        stadium uk we within would`,
      ],
      [-0.18, `arrested arts as earlier issue jury millions mountainous plants showing those with wrong`],
      [
        -0.21,
        `actor added beyond court current including killed outbreak park penalties represents room series
        start us years`,
      ],
      [-0.24, `country huge living no ordered`],
      [-0.27, `boarding deep main outside released river running suspect whether`],
      [-0.3, `ballet charm game man staff`],
      [-0.33, `one`],
      [-0.36, `support`],
      [-0.42, `from southern`],
      [-0.45, `against and east former`],
      [-0.54, `archbishop`],
      [-0.63, `new`],
      [-0.66, `woman`],
      [-0.93, `near`],
    ],
    any: [
      [7, `#world`],
      [5.2, `#politics`],
      [4.8, `#environment`],
      [4.6, `country`],
      [4.4, `#commentisfree Trump`],
      [3.6, `court`],
      [3.4, `decision`],
      [3.2, `#society public`],
      [3, `must`],
      [2.8, `#travel August Commission Donald Video competition number`],
      [2.6, `Israel Italy began controversial however law legal nation question report state thousands`],
      [2.4, `Labour Show Wednesday access believed death missing party seen trial`],
      [2.2, `claims data department expected ini investigation lawyer political visit workers`],
      [
        2,
        `#australia-news EU February Gaza North Thursday administration atau attack authorities caused
        charges committee east exactly important near office schools today widely`,
      ],
      [
        1.8,
        `Athletics Group Its More alleged area bad continuing convicted could cuts dan dari days di drivers
        employees far illegal information ke leader losing metres money months race since than threats treat
        union unusual victims`,
      ],
      [
        1.6,
        `#elections #media Andy European July NHS Nations These across added are beat clear coast community
        concern cut domestic doors enter fair featured festival hundreds inflation largely man non passed
        rain rises row running sides spoke targeted thanks venues weeks wins`,
      ],
      [
        1.4,
        `Back Bloomberg Brussels Democratic Facebook Farage France Gordon MPs New Poland Starmer TikTok To
        Ukraine Wales agenda along approval breaking breath broadcast called city continue customers
        democracy didn diversity energy entire event eyes faces forced giant hide interest issues jail
        landmark military nearly north one online overseas pick picture places premiere probably re
        reflection rest safety secured strength strong supply tournament train treated underwater unfair
        wait were will workforce`,
      ],
      [
        1.2,
        `#education Africa Americans Clinton Conservative Court Don Family Festival Free Ireland Island
        Israeli Italian Jimmy June Kimmel Man Media News Northern Play Qatar Red Reform Sam Scotland Sea
        Thailand air altered amid anniversary announcement appointed attacks be beloved breakdown brought by
        centre click colleague concerned consumers culture deaths debts deeply digital down dramatic drug
        economy effort employee especially established expect experienced failed figures foreign forest
        frustration getting happened highlighted highlighting hold homes housing impact inside institution
        investigating killed larger lawyers makers market members officials orders outrage panic perform
        plan poles pool possibly price prices private proposed provided pursuit qualification qualifying
        rate reality repeatedly response runner said save schemes service set several similar slashed speech
        spokesperson stages storm storms sue support surface surrounding survey suspended threatened told
        tree trees village yang`,
      ],
      [
        1,
        `Bank Berlin Blair Britain Cameroon China Cristiano Death Democrats East Fans Federation Future Hamas
        House However Hundreds Hunt Indian Johnson Keir Mamdani Monday Morgan Museum NWSL Norris October
        Olympics Portugal Right Robinson Ronaldo Russian September State Sullivan Switzerland Thanksgiving
        Their They Today Tony Until Vincent Williams academic account accounts accused action ad aid
        arrested arrival assisted attracted backdrop bark basketball battled been beginning beneath biggest
        border briefly budget carried case center chain chancellor changing charged charm chemistry citizens
        class classroom cleared comments completely contain continent corporate cost criminal criticised
        currently cyber day defend democratic difference disappointment dismissed display disruption
        distraction district done earning election error example excess expand expensive faith fall feat
        feels filed files finale finals finds fines fixture fixtures footballer fortunes gain gathered gear
        generic gig girl go government guide habitat happening headquartered hidden historical horizon hours
        hybrid ideas impossible incident increased initiated investigate investigators involved its
        journalists juga jumping jury key lawsuit lazy leaked level licence lines lucrative lunch mark
        marking measures mile mine mist modern neighbours numbers numerous obsessed obsession oldest
        ourselves outside owned pandemic paper performing petrol pitches place policies politics polls
        positions posted prompted prop prosecutors providing putting qualify quite raised receive regarding
        regime remarks reporters responsible ride rights ruling sale scene scorer scrum sea sector sheer
        shops speaking spectacle startup stop stops streets stressful strikes suspected suspend swimming
        system theme those tragic unlike upset valley visitors voters wall walls what wind winds worked
        working written younger`,
      ],
      [
        0.8,
        `#business #culture #global #healthcare AU Abu Adams Afghanistan Alps Amazon Among Andre Apparently
        Aviv Beijing Bell Borders Breaking CBS Common Company Country Dan David Denmark Disney Does Download
        Dubai Eli Federal Forces Fraser Friday GP Gary Heat Hell High Home Hungary Institute Iraq Jonathan
        Joy Julian Justice Kash Kenya Land Lilly Local Lost Low MP Max Mc Mount Notifications Obama Ofcom
        Paramount Police Republic Republicans River Sara Second Singapore Sky Spain Square Texas Then Tories
        Tory Ukrainian Venice Was Welcome Wembley Wicked Within Zealand Zohran abroad acclaimed advancing
        advice adviser affected afternoon agree airline alerts alive allege almost argues association
        athletics attempted attempting attended attract babies backlash barrier battle because behind bike
        biodiversity bit bloc blockbuster blocking board bosses bothered bottom brief broadband burnt
        campaign candidate cards care carpet casts caution celebrating certain changes checked civil claim
        close collapsed collect compared compatriot competed complaints concerns conservative construction
        consultation context contrary council councils counter counts covered critically curator de deemed
        delivery demanding disabilities dismissal doping drive drop dropped dust education egregious ended
        equal equity euro everything exploring fake fatal favoured federal festive fight flags flanked
        flawed flew flights flying follow force freed gas glass group groups has have hear heels herself
        highlight hiring horrific hotel huddled hurt if ill immigration impressed inclusion inducing
        inevitably injuries intrigued investigated involvement jobs journalist justice kicking km landed
        late later latest laws lay leak learned learning let likely line lock looked many markets matches
        migrants miles millions minutes misleading morning move murder native network notifications nuisance
        offence offences offensive opened options pada paintings parts payment people percent performed
        phones piece pieces placing planned pledges pole police population portrayal possibility preparing
        pressure prison problem problems project prominent promised proposals protect publish pulls purpose
        qualified rates rating realise reasons recognise region registered regulator remaining remains
        remove represents researcher resilience restructuring retired river route scam scared searching
        seats secondary secretary secrets section security seek sentenced separate setting settlement shared
        sharing sharply sho shortly singles skies sky sleep sleepy snatch snatched something song sound
        south specialist spread stopped strange stretch strike struggling submitted sunlight superior
        supporter survive swing tables targeting tariffs teeth tests them there thick thinking threaten
        ticket timing tourists transparent tribute troops unchanged unfolds uniform unions university
        unlawful unleashed upon urgent venture vulnerable waters weight wider widow wil wing worker`,
      ],
      [
        0.6,
        `#law #news Act Administration Also Amsterdam Android Angels Ann App Arctic Arena Arizona Arms Asia
        Asian Ask Athens Atlantic Be Berry Between Bowie Boys Bridget Britons Broadway Brooklyn Bros But Can
        Center Champion Championships Chase Committee Competition Consumer Covid Critics Cuba Data Davie
        Denis Dublin ESPN Each Earl Ed Emma Environment Estonia Ethan Every Exeter Experience FBI Fifa
        Finland Former Foundation Gareth Gas Gavin Good Google Great Hayes Heathrow Helen Highway Hillary
        Hong Howard Hughes Human Hunter IT If Indonesia Intel Iran Islands It Jaguar Jason Juan Just Katie
        Kerr Kirk Know Kong Labor Last Law Liam Live Lloyd Lords Maggie Mahmood Maine Marathon Maria Marks
        Men Metropolitan Mia Mohammed Morocco Moscow Need Nigel Nigerian Our Palestine Palestinians Party
        Pascal Per Phillipson Piastri President Press Pride Putin RSC Record Reserve Robbie Rover Royal Said
        Samuel Senate Settings Sharp Shaun Sign Skydance Social Star Statistics Studio Susan TO Taiwan Tel
        Thai Thank Thing Through Tommy Trade Transport Treasury Turn Twitter Union Universal Users
        Verstappen Wallabies When Whether William Women Zack accessing accommodation according
        accountability accuses activists adds admission advertising ages airport airports allowance allowing
        alongside anonymous anything anywhere apiece app appeal arrests arrive artworks assumed attacked
        attendance attorney auction automotive awareness backed ballroom banning bans based beaches beauty
        bedroom benches bets bill bits boat boggling branch breached breaks breathe breathtaking bright bus
        busting but calling car carry carrying carved cases cast cause cautious cave celebrated celebrities
        centers chambers chiefs children chips church cinemas circumstances civilians claiming clay climb
        climbing closing coaches cocaine coffee commentary commerce commissioner comparison compassion
        complain concert concrete condemned conference confidence confronted consult contained continued
        contract conviction corners courts cousins crime crimes cruising damages dancers daunting dawn deals
        declaring defended delays delivered demands demise depressing deprived deputy diabetes diary
        discover distant documents dozen draft drawing driven dumped duo earnest economic edging edition
        eligibility elsewhere emotion encounters encourage ends endure engage engines epidemic equality
        essence exchange exile explode explosion exports faced facilitate facility failing fails fallout
        falls families fashioned faster fat feedback fifth filmed filter financially financier fine finish
        fire flanker fled flown fly forecast forget forming forms fought found frontline frontlines frontman
        frozen frustrated functions funding gained gaining games gaps generally generate ghost gilded gilt
        governor gratitude grown hall halls halt halted handle handling happen happens haunted head headed
        headline helpful helps historic holiday holidays horses hospitality host how iOS identify immigrants
        imposing impressions income increases indicate initially initiative injured innovative insects
        inspection installation intact integrity invest investigations jailed joins knocked laid landfall
        landlords landslides largest lawmakers laying lays le leaders legend legislation legitimate less
        lessons lied lifelong literally longest longtime lurid ma mad made mansion manual marine marked
        marks mass mayor meanwhile measure melting memorial mention mobiles mock mode momentum monarchy
        mountains musicians narrowly nearby neck neighbourhood news next northern notably occasions
        offenders officer ominous operational operators opportunities order organisation organizers original
        out outing outpouring paid painful park part parties passengers passes passport percentage
        perpetrator phone photo pitch politician populist positive potential poverty predicted press preview
        priced prime privately produced programme programs promises promoting proud provider provision
        publicly pupils questioning ra rail rainfall raise ranked rare ratings readers redemption reducing
        redundancies referencing referred regulation reinstated relating relay released relevance remain
        removal removed replied reporting request requires rescue researchers reserved resolve restaurant
        restored restrictions retailers retirement reward rider riders rigorous roadmap roads rocket room
        rumours rushing sanctions sank scams scandal scary scenario scheme search sec securely seed segment
        senior sentence shadow shocked shots showdown shower shutdown site situation skilled skipper slept
        slim smell smiling socialist soldiers son sounded southern spa spectators sports sprint sprinter
        stadiums stage stamp states stating stations stay stellar stepped stood street stretched subscribers
        successfully sudden suffered suggested supermarkets supplies supported surrounded surveyed survival
        survived survivor swap swapping talented tap television temperatures temporarily terrorist through
        timeline titled toilet took topple tough touted toward towards trailing tribunal trigger tropical
        true try tumbled turmoil type un unable uncertainty undermine undertaken unmistakable unnamed
        unrealistic use valid vehicles via vice violations vocals vows wanting warns watchdog week wellbeing
        wh where whose witnessed years young`,
      ],
      [
        0.4,
        `#global-development AFC AP Action Airlines Al Alex Any Arabia Associated Australian Avon Badenoch
        Bernard Box Brown Buckley Capitol Central Ch Cherry Chuck Colin Communications Consumers Costa
        Customers Dakota Davis Democrat Dhabi DiCaprio Digital Diogo Director Doha Dorothy Dragons Dulwich
        Dutchman Electronic Everyone Faith Fifth Fiona Friends Got Grande Gregory Ha Hey Hill Ineos Isle
        Katy Kemi Kenneth Kevin Khan Leicester Liputan Living Look Lyon Mad Malaysia Mandelson Meadows Menu
        Morning Moving NBC Netherlands Nevertheless Nicola Nicolas Nothing Oasis Obviously Old Oslo Others
        Palestinian Pelicot Perry Plans Playing Point Polanski Pop Portland Prosecutors Putting Queens
        Recent Reeves Republican Retail Rose Ruth Sales Several Slow Stade Store Studios Swiss Technology
        The Trust Twenty Uefa Valley Walter Wang Warner Windsor Wing YouTube accountable acknowledging
        adaptation addition afford agrees allegations allowed announcements another anxious argue assistant
        attacking bargaining batter bee believe beset bias big boast brazen brown browser bu builds button
        calm cannot capped carmakers cease ceasefire celebrates chaired championships charging charity
        chatter chemotherapy circular cities citizenship classrooms cliff closes coastal collector college
        comedians comprehensive conservation conservationists considers conspiracy content contributed
        copied coronavirus counting courses cracked craft crashed crossing deeper defamatory defy deliberate
        demonstrate depth designers desperate destroy detailed detention directly discovered disgusting
        disturbing dive divisive dominant doubling doubt dream dubbed ears easing echoes eclectic economist
        economists electricity elite endorsement ensure entering escalation essential examined exceptional
        existential experience expertise explores expression extending extent fabric factors factory farmers
        fashion favourites feet feud flag flagged flourish flowing fold forests fortune friendlies gaming
        gentle good guard guards guilty gun guy hammering harmed harmful harms help here higher holds
        holidaymakers homeless hostage hostile hosting hub hurdles husband iPhone icon iconic ignore ignored
        impetus improves incomes increasing indeed initiatives injury inquest inquiry insurance intent
        intention interim invasion journeys lacked land leaves led legendary lie lifeline liked listening
        listing located lovers lowest luck main mainly marred massive midday mining mistakes monitoring
        monopoly mortal motor moved multibillion murdered negative neglect nightclub nominations normal
        nursing obesity obscene observers occurred ocean offered offline offshore once op ordinary
        organisations origin others outfits over overcame owns packages passages past pattern paused
        pavement perfectly perpetrators physical pink plainly plunge pointing pope popularity pose posed
        posh poster practice premieres prevented previously primal prompting prosecutor provides punters
        pushing racing rape recalling received reinforce rejects renewables renters repay replacements
        representatives republic resale respectively responsibility restart restore result resurgence retail
        retained reversed revived rollout rules sai sand saved scope seal seals seaside seat sending
        servants sets shades shake shameless shift shootings shopping shortages showcase showcases sight
        sign situations skills skip sliding slight smaller smiles soaring sold somehow speakers specifically
        speeches spend spiral sport squads stability stable staged stakeholders stalled steep stoppage
        storied strategic streaming stress strip studded subscription suburban successive suggests suing sun
        surge suspension suspicion takeaways tall taxpayer telling terrorism themed think thriving thwarted
        tide tourist track traditions trafficking trail travelled turning understands uneasy united up
        upbeat urge utterly victim volcanic vote votes warmed wealthy wears weather well whether windows wit
        witness wo woes wounds ye yen yet`,
      ],
      [
        -0.4,
        `Academy Albert Alicia Allan Art Arteta Atwood Bach Bellamy Beyond Bird Bradley Brendon Brian Bull
        Bundesliga CO Cat Celtic Charlton Come Comedy Computer Could Detroit Dodgers Dortmund Downing Dundee
        Eberechi Egypt Ellen Eric Ethiopian Euros Eze Fame Fine Fisher Foden Forty Gene Given Glen Grealish
        HQ Harrison Hollie Holly Houston Igor Imrie Inc Intelligence Investors Jennifer Jon José Knight
        Latvia Long Lopez MI MLB Ma Mac Mail Margaret McCullum McDonald McLaren Mick Monaco Monica Morrissey
        Muhammad Myers Nato Nico Nigeria Oil Orchestra Order Other Partners Peace Philip Portrait
        Postecoglou Preston Previous Reid Remember Renaissance Richmond Road Ruben Saka Scientists Scottish
        Sebastian Secure Seth Shane Shares Similarly Small Sophia Spider Sporting Spring Stamford Stanley
        Stokes Stone Sundance Taylor Telegram That Those Tiger Towers Traitors Travis Trevor Ultimate
        Ultimately Unfortunately Wall Watt WhatsApp Wigan Without Wolves Yeah Yet York absence accepting act
        acted actress adjusted administrative admits adopt adult adventure agency agents aggression ago
        agriculture allied always anew answered appeared applause appreciate approached architect arrogance
        audiobook authoritarian avoid awakening bacteria balance ballet balls banks basic batters beans
        begging belatedly believes bidding billion bitter blames bland bloody blow boil bonuses boom booze
        boring bowl bowlers boycott brave brink bros burgeoning business butt calculations calendar calmly
        cancel cancers capable capacity catastrophic cells censor central chains charts checks chopped
        choreographer cleaner clearly clock clues cognitive comedian communities complaining component
        concede condition conductor confident confirmed connection conscious consistent constant consuming
        continuity contractual cooked count coupled credits crossed crushed cubes culinary cushion daily
        dancefloor deal deciding decisive demons depression derby dessert dialogue dictatorship differ
        different directing disasters diseases dismay ditch dominated draws drove drum dull duty eagerly
        earth eaten echoing eighth eldest enable enemies engineers enjoying enough entertainment
        entrepreneur erotic erratic even exaggerated excluded exemption exists experiments explore exquisite
        extension extremist facial fail fallen fame familiar fans favorite featuring fed feelgood fighting
        fill filled finishes firmly fix fleet flexible focused focuses formidable fractured frank freely
        fridge front fund gains garlic generations genetic glaring glossy glove goalless grammar
        granddaughter grasp grateful growth hackers hadn halve hang hard heavy helping heroes horrible
        humanity humour hunting illness impeccable incentives ineligible influences infringement instalment
        instinct intake intellectual invention investing iron jacket jokes justified kitchen knee laughing
        leaning letter listed longer looks looming loss lover magnificent makeup material maybe meaning
        meaningful medallist meets melted memorable mess messaging minor mirrors model moral mounting moving
        naive ne not note now nurses off offerings offers on opinion organiser organs outage overwhelming
        pair pan par partially partnerships paying peeled pension perennial persistent personnel phrase
        pianist picks pioneering please pleasing pleasures polite portrayed poses possessing prefer pregnant
        premise prevents prince principles prioritising processes programmes prosecution publishers puff
        pull pursuing push questions racked radio rampant random rang react reaction read really receiver
        receiving recipients refused regulatory reign relatively releasing relief relocate rely rendition
        reply revolutionary richest ridiculous rings ripe road rogue round sabotage safely seeded seems
        seize selfish semi servers settling shelves shiny shirt siege silence singers sitcom size sleeve
        slow smart snacks socially societal soprano soul sounds source sovereign spam spent spinning
        spokesman spokeswoman st starred started steadily stirring stocks stranded strangers streams
        stricken strings stripped stroke studios stun succeeded supermarket superstar supposed surfaces
        surrealist swearing sweeping tackle talk tasted tbsp technological technologies test thread
        threshold tied timely to together tournaments toys trademark transactions transform treating trim
        troubles truly tunnel uneven unfolding unsettled updates users valuation valued values vegetables
        villain volunteers warning weak weaken website whatever white whoever wildly wish woodwork wore
        worry would zero zest`,
      ],
      [
        -0.6,
        `AC AKA Absolutely Alan Ali Already Amorim Ange Anna Arne Aston At Awards Bad Barclays Barry Bayer
        Before Bond Boro Boy Brain Brazil Brighton Burnley By Cannes Celebrity Celia Century Change ChatGPT
        Chen Chicago Club Co Cohen Colorado Community Connecticut Cornwall Crawford Cricket Cyber Dad Dave
        De Declan Do Doctors Dylan Ecuador El England Everton Exhibition Face Fall Fever Financial Following
        For Forum Fox GM Gallery George Giuffre Government Greece Guardian Guardiola Half Halloween Ham
        Hawkins Heather Heritage His Ho Hoffman Hour Howe Illustration Jackson Jamaica James January Jim
        Johann John Jones Josh Jump Leigh Less Leverkusen Liverpool Lorenzo Lowry MVP Madueke Mars Matt Meet
        Minnesota Moore Murdoch Neil Newton Noni Norfolk Norwich Not Nottingham Often One Online Only Open
        OpenAI Opera Orange Organization Pat Pep Power Prep Prince Radio Re Recently Records Redford Reed
        Richard Richardson Ricky Rio Rupert Saint Salt Sarah Save Security Should Since Smith Sora
        Southampton St Standard Stars States Steam Stock Street Sun Sussex Sweden Syria Team Terence Tesco
        Tests Theatre Things Top Toronto Typhoon UAE Vegas Vietnam Web Wedding Well Where White Wilson
        Windows You Young Zoe academics active activities adventurous after again aggressive albeit albums
        already amateur an anchor and anger animals announce anticipate apart apple archives aren arrives
        artist artists artwork asks assertion associate atmosphere attached attractive audio autumn awaits
        award awkward backing barely barrister bat beating bench bend beside bigger billing bird bite biting
        blocked blocks blown blows blue boarding boost boosted bore boss bowled brain bringing brutal buyer
        cake caps carbon cartoon catastrophe celebrations challenge changed channel chase cheaper check
        chocolate choir circuit classes classical clearer clients clubs clue coached cold colourful come
        comic coming commanding commercial commitment communications complete completing con conceding
        conclusions confirmation confront connect contacted continents contracted controls converted cook
        corner costing create credible cricket critics da decides defence defenders delicious demonstrated
        demonstrates denies described description designer detail detective devil diet differences
        directorial disclosed discussions disease dish disillusioned displacement dividends division dlrs
        documentary doll dollars double dramas du dusty ear earliest eastern economies effects efforts
        eliminate embarrassment emotional employed enjoyable entirely environmental eponymous essay
        estimated eve everybody exhilarating expanding exploitation express fact features fell feminism
        fewer fiery fighter financial finding firms fit flagship focusing folk following foods foot for
        forces frequently friend frontier function gamble game gasp gates gathering genuine gives gloom
        guardrails guiding handy happiness harder heavyweight hi hip hired homeland horror hottest household
        humidity hurting iPod imagined immune implemented improve incidents increase industries influential
        inform injustice inner insight intensive interviewer interviews intimidate invented investments it
        jam jumper junior junk kick killings kissing knows lab labels lacking lady legacy lenders lending
        lent levels levy life limited lives loans looms loves loving machines mainstream manage managed
        managing marriage mask matched mature mechanism meetings merger messages middle middleweight midst
        millennial min minded mistake movies multinational muscles named naturally nature never nice niche
        nine nod noir nose nostalgia nowhere obviously offense offer onion onwards opposite outlook
        outstanding pa pain painting panel performs petition phase photographed pictures pint plant played
        plea pm pointed points poised poorer portrait possession post potentially power powers preparation
        presenter pressures privileged protagonist prove published pudding pundit purportedly pursued rabbit
        raced raises rapid readily reckoning recognised recommend recordings recovered recreate recruit
        regularly reigning reins rejecting relative relegation remark remarkably remembered renowned replace
        represented required resume returns revelation revenge revenue richer rides rightly rival role
        rollercoaster roughly run sacking safer sanction sauce scenes scoring scratch script seasons secure
        sees sensation sequence settle shame shaped shell shifting ship shooting shouldn si sick signal
        simple simultaneously skill slightly slump smile social software solutions sons spanning spark speak
        spinner spirits standings starring starts steam sticking stock straight strain struggle stuck
        student studied stumble styles stylish subjects subsidiary suddenly suffers superb supporting
        supposedly supreme sure surprised systems talked tape tax taxation taxi teams tears teen tested
        theatre themselves threat tick tip tips tomorrow total touch touring trades traditional tragedy
        trained training transformation transformative trauma traumatic trends trials trilogy triple
        troubled tumble turned typical ultra unanimous unified unit urban usually veteran videos viruses
        vodka volley voting waited walked warming washed waves we weakening weakness while whistle whole
        wife window wine wished wishing withdraw witnessing wonderful workplace worries wouldn yards`,
      ],
      [
        -0.8,
        `#artanddesign #money #thefilter-us Alcaraz Analysts António Arnold As Ashley Austin BC Ben Blue Bob
        Bologna Boxing Bristol California Canada Canadian Child Chris Christ Christopher Clark Cliff Cole
        Composite Cups Daniel Davies Despite Diego Dowling During Dynamite Essex Euro Even Experts Farrell
        Francisco Frank Georgia Girl Globe Grace Hatton Having IBM ITV Ian Ice Inter Jacob Jane Jays Joshua
        Justin Kathryn Keegan Learn Leeds Lewis Lions Looking Lucas MLS Major Marcus Mark Marshall May Me
        Milan Mirror Mobile Northampton Of Olivia Over PGA Phil Ray Reporter Research Rice Rick Serves
        Sheikh Simon Slot Stay Sunderland Take Taking Th Tim Times Tottenham Tuchel Turner Tylenol United
        Wayne We Why Wood Year about achieved acting admitted aim al alarm alter analysis announces answer
        anyway appliances approaches arts assembled assessing attempts author awarded awards banking before
        begins behavior being bestselling bid billions birth blueprint bookings boosts bow brilliant bubble
        built capital champions chants cheese cinema clocks clothes comeback committed companies
        competitions completes compounded conceived concept conversation cool cope cream crew cult cultural
        curb damaging dare daring dates declined definitely depicting deserved design destiny diagnosis
        dirty disrupted doctor earlier eat ego environment epic equaliser evolving exit experiencing expert
        exposure eyed fantastic fictional fights finance financed finest flesh flow forecasts forgiveness
        fossil four free friendship fuelled fuss gap generation genius gets gift give giving goalkeeper
        goals goods graphic guests halfway hardly header hell highest highs hire historically hits hospital
        houses idea identity include included ingredients inspiration insurer intelligence interview
        introduce invested joked kinds know landscapes launched leg length lights limit link lit long
        machine maintain masterpiece meat moment moments monumental muscle musical networks noticed novels
        occasion older operating operator optimistic originally overhead own owner ownership painter papers
        partly partners passionate patient patriotic periods plane play plus poem portraits predecessor
        prepare presumably primarily product professional progress projects promote propaganda prospect
        pulled punk put quality quiet quit radical rap rapper reason recalls recently red reduced reflecting
        regarded reggae rein rejected rejection relying remind replaced resulting return returning revolt
        rising ritual roles same sang scan seasonal seeds setback sex she shed shifted shone showed side
        silver singular sinister sit sitting sketch slice slip soap sometimes spin sponsor standard
        statement staying stays struggled subsequently surely surprising tales talking target teammates
        technical tell temporary three throughout toast touchdown touched trace tracks travellers travelling
        two typically under understood unveil useful user view viewers violence violent visiting volatile
        walks watch wealth wedding welcome went when why wide witha wonder`,
      ],
      [
        -1,
        `#entertainment Am Anglo Ashes Born Boston Brazilian British Champions Championship Climate Clive
        Cook Corp December Game German Graham IMF Jannik Las Laura Letters Lily Little Luke Made McIlroy
        Meanwhile Middlesbrough Monetary Motors Nat Nicholas Nintendo Or Patrick Phoenix Premiership Rock
        Sinner Steve Steven Swedish Tesla Up Van Virginia Vogue What Who Winning XI ability abuse adapt
        agencies aimed alliance although angry apologise arm around associated born bug campaigners cat
        chances change chaos charge childhood cited clash compelling consultant contracts cooking credit
        crunch curious date descending desire despite developing device displayed divided drama drinks
        earnings edge emissions enjoy episodes euros every excellent existing explored extract eye failures
        family fascist father feed feeling firm flavour franchise funny gen gifts gold grand greater hand
        handheld headquarters hosted hosts human incredible influenced innings internationally internet is
        joint justify la laureate leaf least little losses lovely low master match meant mild mind minute
        most moves needed neo net our outdoor outspoken pace planning pop precise pregnancy present proof
        publishing quote rapidly raw reaches reading realistic reconciliation reduce remarkable reports
        researching rich saving scientific scientist scientists see sell sense sent shareholder shoulder
        showing shows sickness singer skin slam special spending spirit stand study supporters sustained
        sweet takes tale targets thank thing this tn tone top topic topped tour tried trophy trying used
        verification virus wake web which winning within word words worn worsening worth`,
      ],
      [
        -1.2,
        `#earn #games #lifeandstyle #wellness Add An Anfield Barcelona Blackburn Book CEO Cup Elon Four Fund
        General Global Gold Japanese Jerry Lee Lord Marie Michael My Net Newcastle Nick Nobel People
        PlayStation Rangers Rory Ross Sir Speaking USA Which Woodward World advise ancient as aside
        available back better blame bn broke buy carefully chat comes consider console contact created cts
        decade declared deep defeat defying departure diagnosed draw egg eight equivalent ever executive
        experts extremely facilities failure fast felt find focus followed formal format founder friends
        fruit future gamers gave greenhouse groundbreaking grow happy heads history home immediately impacts
        increasingly investment joined language lead lifetime links luxury major may missed mln models
        myself need novel obituary opted or per photos planet plot popular production quarter quickly recent
        recipes reminder rivals ruins sacked scored seeking shareholders should solo someone squad stakes
        steel strategy studies success sugar taking taxes terms then therapy though thrilling transfer
        trouble truth unlikely ve wanted warm way with works write writers`,
      ],
      [
        -1.4,
        `American Andrew Bethpage From Harry He Her Here International Is Kate Madrid Musk Oxford Prof Robert
        Series So Stadium TV Thomas actually also band boxing cash caught champion characters classic
        climate closely coaching core dance daughter decades drawn each episode escape films finally first
        fresh generated golden got he heart helped his house inspired international literary looking loved
        making management marketed met movie name names narrative nations nuclear operations other
        performance picked preferred profile profits real revenues rugby sad score screen songs sort story
        striker super takeover talent taste th third tonight vs yourself`,
      ],
      [
        -1.6,
        `#fashion After Chelsea National Sony art beer control course died directed extra flat forward health
        interested investors league ll lost love lower magazine make memoir midfielder music new often
        outlet presented prize producing professionals quiz rather recipe sales saying seemed sixth strongly
        studio surgery tech trading travel triumph wasn won writing`,
      ],
      [
        -1.8,
        `Arsenal Europe Hollywood Manchester Microsoft Reuter actor age appearance baby ball bought brands
        cancer feel few fiction film football globally into like list mean meeting my opponents opportunity
        performances reads ready results science summer times title want win work writer`,
      ],
      [
        -2,
        `#food #thefilter All How London UN album brand chance chief form fun launch mid plants player self
        series shares start thriller wild`,
      ],
      [
        -2.2,
        `BBC Premier Read She US captain career coach debut development dies goal governments maker me second
        star team turns worldwide`,
      ],
      [-2.4, `Ryder West aged company great kind manager old perhaps playing still you`],
      [-2.6, `Japan Photograph club her season your`],
      [-2.8, `#books #science League both countries global style world`],
      [-3, `#stage players`],
      [-3.2, `#sport #tech`],
      [-3.4, `century`],
      [-3.6, `#football AI`],
      [-4, `#film book`],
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
        did fellow forward later national products re related wall`,
      ],
      [
        1.4,
        `#food About Back Democratic Every February Iran Jimmy Read all allegations among approval com cover
        example filed law media others owns part prices she something that until was`,
      ],
      [
        1.2,
        `CBS Fed Former Obama Republican San Senate Show Stephen Thanksgiving agenda as attorney bank certain
        claims clear concern cut data devices during employee everything feature fifth files fired huge
        inside interest isn kids know life matches night not orders over panic policies programs response
        right safety seem shots startup suspend their through true while workers`,
      ],
      [
        1,
        `#business #football Clinton Democrat Department Facebook Free Justice Last Meta More NWSL Oliver
        Paramount President Republicans Reserve These They Wednesday While Yes allege announcement asked
        assault authorities based broadcast charges comment contrast conviction cuts district doing drive
        entering especially event fair fall hearing himself hiring how idea illegal immigration important
        information issue largely late lawsuit lay longest making marking multiple network percent pick
        placing potential public reality saw seventh since speaking stage storied suffered these union vice
        website well white who wrote`,
      ],
      [
        0.8,
        `#healthcare #media Advertisement Air Andy Angeles Athens Broadway Chief Daily Don Dr Economics
        Epstein Hayes He Here House June Just LA Los Mia Mr Red Second Since State Still Sweet Truth Tuesday
        When accuses activists appointed approved apps argued backlash bags basketball believed boy browser
        buying caused charged church claim coaches collar college community comprehensive continue convicted
        course culture deals decision detached does drawings drug earlier easy essence expect failed
        featured figures findings fine follows forced foreign friendly front full gadget goes harm harms
        haven headline her hid higher hit huddled ideology inclusion influence investigation involvement
        jail job joined ke largest latest lawyer leaders legend lies makes matter millions month months now
        one organizations perform photo posted previously prison prominent promoting prompted prove push
        read relationship remain report represents retired returned rigorous ruled running save seek
        settlement sex shutdown signed statement states stopped story surrounding suspension telling tens
        things think thinks trying turn usual virtual voters wait walk wants yang`,
      ],
      [
        0.6,
        `#lifeandstyle #stage Administration Alexander Among Andrea André Association At Austrian Bailey
        Berry Biden Box Bros Bush By California Commission Committee Consumer Customs Dani DiCaprio Director
        Disney ESPN Emma Enforcement Ex FBI Finance Friends Greek HBO Hey Hillary Hunter Immigration Intel
        Jason Jeff Jeffrey Jesus Juan Juventus League Leonardo Maine Morgan NBC Nations News Open Pierre
        Pink Portugal Post Press Rather Ryan Sam School Scott Shadow Skydance Sometimes Street Stuart Thing
        Thursday Trade Vice Vincent Warner World Zealand accessing according adviser affecting agent agents
        allowed altered although altogether any appeared arc area arrest arrests asking at athletes
        attacking autism awaited axed bad barrier be beginning belong betting blockbuster boost boyfriend
        bus buyers buys called car care case cases caution censorship challenging changes comfortable
        commentator commissioner completely considers constitution coronavirus court crashed custody cycle
        debate deficit definitive depression details dinner disappointment disgusting documents donations
        doors download driver editor effort eligibility encountered encouraged enforcement entire entirely
        erase established exception excess exchange existence expand explores extinct faith false fate
        firing flight food fund gadgets gear generic gets giant giants gratitude guard handed handful
        happened hard hell historical hoping host hostile hundreds if immigrants income initially injury
        integrity interim invest investigating investigators jeans judge judiciary lap lasting lawmakers
        lawyers legitimate lengthy ll lose lovers luminous makers manager manipulate member met minutes
        misleading myself nation note officially order organizers origin outlets outline overseas owner
        packed pain paper pass person political poll privacy prolific prop prosecutors putting rare rating
        ratings reaching reasons regarding reporters request requested researcher researchers respond
        responsible restructuring revealing rumoured scheme seat secrets seeking segment sentence services
        set settles several shocked shopping shops shown social sometimes soup speak spending split spoke
        spot spree stealing stood streaming strength students suggest suicide supported survival taken teams
        technology temporarily term those thriving toughest towards transparent treat treated tries trio
        troops try ugly unusual urban use utterly vehicle vehicles victims viewing violated violations
        wanted watched were where wiped worked worst`,
      ],
      [
        0.4,
        `#gun-control-and-gun-rights ABC AP According Altman Andre Bell Brendan Brooklyn Carr Channel Chase
        Colbert County Daniel Danielle FC Finland Force Foreign General Georgia Given Hill ICE If Italian
        James January John Jose Journal Jr Lam Liberty Lindsey Make Maria NBA New North Nvidia OPINION
        Olympics Oxford Pablo Picture Portland Premier Rolling Rugby Safety Sanders Shares Social Sports
        Stewart Ten Terry Texas Those Two Under Vera Week Williams Wing acceptance accomplished accounts
        acting actually ads aftermath agency aides alleged alleging anything argument artist ashamed
        assembly assigned attacks averaging award ballroom bang bans battery blood body border breathe
        broadband campus canceled candidate capture celebrities chemotherapy circulated cites cities clarity
        client colleague common concerned confirmed considering construction contempt continuation convert
        corporate corporations countless counts curator cynical dealing debt deleted delivered denying
        deportation depressing detected directly discarded discover drivers drop earned effects either ends
        epic examples experimenting facilitate facility fashioned fatal favor female field financier fire
        fitness follow former frustration gain gender generation girls greats grooming grown guilty helps
        heritage holding holiday honest honor honours hope hopeful hour however humble ignored impeachment
        impossible increases increasing individuals industry inflation influential initiatives inspection
        instantly instructed investigated involving journalism jumped jury kid labor landed last learned
        left let longtime loyal made medical mine misses missing morning nominee offers opened operators
        opponent options out pandemic parent park partner pattern photograph platforms plenty podium
        pointing pole pot predictable preparing quick ranged ratio react ready reception recognise recovery
        regardless regulation relevance remarks reporter resistance responded retirement reveal reversed
        scary schools send sensual sentenced separate setting shades shameless shootings should similar sky
        slate sleepy slot sorry speaker specifically spectacle sprint squad stack stalled started statements
        stressful striking struggles subscribers sue sues suit supporters surge survivor suspended swap
        sweep thousands ticket tightening timeline together touching tradition tree trial trips unlawful van
        victim voiced wanting western wh when wider willing wo worthy would`,
      ],
      [
        -0.4,
        `#books #uk-news Anna Another Austin Australian Before Blue Bowl China Chinese Christ Colorado Dallas
        Dance Diego Energy Fever Forty Fund Global HQ Harris Hegseth Keir Korean Lionel Luke MLS Marie
        Meanwhile Mexican Mirror Nicholas Nigel Noah Not Now Organization Over Pacific Pay Pete Phoenix
        Portrait Prince Prof Professor Robbie Scientists Series Share Small Speaking Stadium Starmer Th
        Their This Tim Warning Whether Wilson Windsor Yet ability access adapt advertising aged amount angry
        army arts artwork assured attention attributed audio banks behavior blame boss breaks can captivity
        chairman champion chaos childhood chosen cinematic compelling competing competition confirming
        conflict content controversial copies corruption coupled creation credible credit critics daily deep
        democratic demonstration denied denies depicts descending diabetes directed disappeared dividends
        divisive drawn earth ease eastern economies election emergency energy episodes equally estimates
        even exemption experiencing exports faces faster fear feminism fewer fictional financial followed
        force forget found fuel gathering generations get gifts granddaughter greater greenhouse grew
        growing hand happen happy headquarters hot hugely increasingly incredible indicated influenced
        influences ingredients insisted instead interview invasion investment joy kidnapped kill killings
        lab labels land leaves lending lived local lot lover marketed meant measure meetings mid missiles
        mounting movies natural nature negotiators neo newspaper offense offerings outstanding ownership
        painting pairs partly people pleased plus poised practices presentation presumably prevented
        previous prizes progress projects proof raised relatively remained remark repeat require respected
        results returns rich richer rise risks royal safely sales scenes science scientific scoring seasons
        section security self shame sharp significantly single sites sixth skin slam slightly speed spooky
        stories strong stuff stylish success suffers summer super supply system tally testament threw titles
        today trafficking transformative traumatic trees trend triumph types unveil valuations versions
        virus waiting wave weapon went west wielding winds witnessed wonder worldwide write yards`,
      ],
      [
        -0.6,
        `Agency Andrew Arabia Art Bank Ben Berlin Bob Brussels CO Castle Charles Chicago Chris Co Computer
        Connecticut Do Dynamite ET Earlier Eight Farage Following Four Group IBM IMF Imelda Inc Iraq Jamaica
        Jerry Jones Kathryn Little March Margaret Matt McDonald McIlroy Miami Monetary Museum Once One Other
        Patrick Please Redford Reporter Rory Russia Security Sunday TO Then To Tropical Twelve Union Where
        accuracy act adaptation advocate ago al album allegedly alliance almost alongside anger animal
        answer anti anyone apology appear approach arrived assembled assertion attempts baby ball band basic
        beer begin best brand brands brink buildup bullying calls cancelled cannot capital carbon category
        centuries century chances channel claimed close closely closing coalition cold comeback companies
        completes confront consider core corporation creative crossed crucial cult curb curious decided
        demonstrated developers developing die direct display displayed division dlrs do doctors dollar
        double edge effective eight ended error escape events evidence expects experiment failure feed feels
        finally firms flagship flow footage football forest forming fossil founder fresh fun further
        generated gift globally great greatest group have he headed here highest historically holds
        hurricane ideas illegally impact imprisoned improve inspired intended interior international
        internet interviews issued joint kick km leads least likely love luxury machine makeup management
        mark miss missed missile money moves narco narcotics networks never news next none north notorious
        oil only operation operations opportunity outlet passing pay paying perhaps permanent play playoff
        plays position presence present produced producers professionals profile programme proper protests
        publisher purportedly put quarter questions real record reminder remove replaced replacement resigns
        rivalry safe scores second secret secretary sector secure shares ships sign silver soil some someone
        spokeswoman sponsor staff stakes starring stars storm strikes summit sustained take talk targets
        tell tensions testing th threaten threatened threatening throws tone tonight total touchdown track
        travel tried turned twisted ultra unable unknown urging valuable vessels violent voice within words
        wrong years you`,
      ],
      [
        -0.8,
        `#fashion #thefilter-us African BBC British Corp Ecuador Eli European Instead International It Latin
        Less Michael My Navy Net Robert Rock Russian Six Sony Storm Syria USA Vietnam Vogue With Year aim
        alive arm armed art becoming before boat buy caught causing change classic comedy commercial
        computer concerns contested country create created decades declared diagnosis diplomatic disruption
        drama draw drugs face fact fight film films firm five future gone ground guide hits horror hosted
        keep killing light live longer looking losses most mother narrative nations need new occasion of
        often once open other parts picked planet playing point postponed producer published quite range
        region relatives reports resigned review runs sequel series served software sport st stand strongly
        style surgery takeover talent temporary therapy thought title topped trading tropical turns unit
        urged vessel victory videos waters web week what wide wild will win won worry`,
      ],
      [
        -1,
        `#music #travel Africa And EU Film Hollywood Its Josh London Pentagon Ryder Saturday So Venezuela
        West action advance after and around away being better biggest born bring call cancer centre clients
        continues debut defense development economic efforts emissions father forecast form formerly give
        goal half identity includes kind like little looks means mission mln place promised risk round
        scientists seven singer studio systems target thriller tour us ve video writer yet`,
      ],
      [
        -1.2,
        `#earn Australia Caribbean During For Japan National Park back built came climate coast countries cts
        director executive far find forces formed government heard into it its leader led might military own
        prime semi threat times to toll under vs work`,
      ],
      [
        -1.4,
        `Cuba You coming early end episode every expected gold leave meeting minister no nuclear so still
        such talks three way`,
      ],
      [-1.6, `#sport #tv-and-radio AI Reuter UK about go loss name released view`],
      [-1.8, `#film Guardian We bn by east four global music tech two warning world`],
      [-2, `#environment #tech Photograph South been said`],
      [-2.2, `#us-news Europe from`],
      [-2.4, `has in we`],
      [-2.6, `The`],
      [-2.8, `American US`],
      [-3.6, `#world`],
    ],
    part: [
      [4.8, `state`],
      [4.2, `police`],
      [3.6, `#world`],
      [3.4, `first local`],
      [3.2, `#environment`],
      [3, `ground killed`],
      [2.8, `#australia-news University annual area clear dramatic section`],
      [2.6, `East German city space world`],
      [2.4, `#society San before injury project site`],
      [2.2, `construction culture good happen metres rights taken`],
      [
        2,
        `Australian February My Park Thursday White almost around ballroom during festival into investigation
        out pieces region short stars summit watched will`,
      ],
      [
        1.8,
        `#lifeandstyle American Gaza Hannah Museum Police Wing attempted been building council day display
        each extreme house match men money row scene soldiers suit towards unusual victims wo`,
      ],
      [
        1.6,
        `Energy On Other Video about adult alive an at but care controversial could county decades definition
        dream effort entire facility factory games happening here hospital husband inside involving north
        open pool push result saw seats showed sides sign small streets thanks told treated wind`,
      ],
      [
        1.4,
        `Brazil Cop Festival Guardian Just Rose Royal September Star activist ahead anticipated attempt
        became bodies captured cast concert death debts education elderly ended enjoyed eye faces five force
        gold ha home housing however including issues items largest massive mile murders my near nearby
        opened opening part passing placed politics process quickly raised remove residents rubble sale
        secured significant stage street there tourists weather where women`,
      ],
      [
        1.2,
        `#artanddesign #food According Andre Birmingham Clarke Denmark Fans Friday Israeli It Italian MP May
        NHS Red Steel Then Zealand Zohran agree alongside appeals arrival beautiful between beyond bike boat
        branch built centre challenging charged choice clearly common community councils crucial doubt
        editor elections fields firm fought gained grow guard guilty hopes hotel in incident include
        increase institutions jury keen killing love marks murder named neighbours new northern one owners
        paper parents performed planned pleads pledges posted pretty questions ravaged regime retreat safe
        said school sea set seven shapes sister staff tables targeted warns woke yes`,
      ],
      [
        1,
        `About Adams Al As Associated Bill Blue Britons CNN Championships Colombia Copenhagen Country
        Economic Everything Far Foundation France Gary Germany Hezbollah Instead Islands Kentucky Liberal
        Maccabi Mary Much Northern Pablo Reform Robinson Rome Some South System They Tony United Victorian
        Villa abandoned alcohol allowed amount apology authorities backed backs barrier basic become
        believed beloved biggest bright candidate cards cartel cease charity charm class close coffin
        collection communities compatriot concentration continent continuing cost couple crash cross crowds
        difficult dozens dressed edition electoral ensure era escalation event expected failures fair falls
        fan farmers fixture forces four garden girl granted heavy initial is kicking knew land landmark
        landscape lawmaker led linked lived losses luck lunch main maker mark meaning mentioned might
        minutes most museum mushrooms offensive offered officer officers organisations perform performing
        permits philosophy plant pole pop qualification raid raping realised reasonable reflection reflects
        remaining revealed rice riding rivers roots route seaside second secure seed seen sink solar
        spectators standing step stops struck suffered surrounding suspected sustainable swimming tourism
        tourist trust uncovered verdict viewed violations visitors wants waters what wife wildlife wins
        witnessed working workshop worry you zone`,
      ],
      [
        0.8,
        `#sport Actors Adelaide Andy At Belém Bowie Broadway But Cardiff Carl Champion Children City Colin
        Dubai Family Fifa Fraser Friedrich Great Helen However Hughes Hunt Indian Inside International Italy
        Jo Joanna Juan Kemp Leicester Mamdani Man Mexico Morgan Ms Next Noah Old Open Phillips Right
        Scotland Sea So Square Sydney Texas To Tom Troubles Trust Whether Williams World according acres
        addition advanced advancing after afternoon age agencies agreement aired allegedly any appealing
        architects arrested artefacts assured attack attracted banning baseball basketball beauty belonging
        bishop breath bu build burnout calls calm cancelled car celebrates chairs challenge chapter chasing
        checks claimed clay client clubs cocaine column comment comments complaint complaints completed
        conditions conduct confirmed control crews crime criticised criticizing curator dancing describes
        desert destroyed device di direction doesn down drama echoes elements elsewhere embrace encounters
        establish exactly exciting exploration exploring faith fat fence fierce fifth fight finds fishing
        flew football former free gate gilded given go guide guns gym happens heard hears highlighted hills
        homes horse hosting hour huddled humanitarian hurdles improving industrial initially injuries intact
        integrated jumped kept known lake larger laying lazy learn lined little looking lord lurid lying
        majority make managed marked matter maximise maximum mean missing mistakes motion mountain mountains
        multi newsletter note notes notices notorious organised organized outcome pack paintings park passed
        passion paths pay peace phone poor posting powder powered premiere principle professor promoted
        provider provision published pursuit pushed qualifier qualifying question quietly quite race railway
        rains ran remains remarks repeatedly research resident results revival richest roadmap rooms sailing
        scores searching sec seeing seems service settle shooting shown side size skipper sleep slogan slump
        smiling something song south spoke sq start status stick stopped successive sued sues surface
        survivors swapping swell team temperatures tense those thousands three thriving thrown tie tier
        tight track tragic trees tribute tries trips tumbled twice undergo update upended video wait walking
        wall water way went whatever whole`,
      ],
      [
        0.6,
        `#education #fashion Aberdeen Af Alaska Almeida Alps Amsterdam André Apparently Arms Arts Audit
        Austrian Azerbaijan Baseball Belfast Benjamin Bethpage Beyond Billy Borders Bryan Bureau Can
        Canterbury Carlos Cherry Clear Coast Company Cymru Derbyshire District Do Don During England Ethan
        Exeter Faith Fifth Fifty Fiona Francisco General Geoffrey Gisèle Golden Gordon Greece Hall Hans High
        Hotel IT India Industry Jackie Jason Jay Jenrick Julia Kevin Kushner Liberals Local Lyon Maria Matt
        McIlroy Merz Mind Ministers Motors Nathan Netanyahu Nevada Nicola North Nottinghamshire Oil Oklahoma
        Olivier Pakistan Pakistani Parents Part Patrick Press Race Reuters Rory Ryan Ryder Saturday Shanghai
        Shares Show Sign Simon Soho Stand Sweden Thai Thiel Thing This Tirana Toronto Town Trail Valley
        Victoria Wars We Who Woman Wonder abortion abruptly abused access accounts acre actively actors
        admitting advantage advice affect agenda agricultural aid alert alternative anywhere apart
        apparently appealed appearing applied applies appoint arc archbishop argued arms artists
        associations ate babies badge banned batteries battling beaten beating beginnings behaviour beset
        bleak blockbuster board boats boggling books bothered breathtaking builder builds bullying camera
        campaigners cannot capabilities carbon carpet carry caught celebrate celebrating censorship
        certificate chatter chilling citizens civilians clip club cluster collaboration collaborators
        collapse collapsed competing competitors completely complex composer condition conflict confronted
        constituency contained contested continues contract contractors controlled copyright corner corridor
        craft crashed criminals criticism crops curriculum cyclists dancers daughter deceased deep defence
        deficit delegates demanded demanding demonstration detached developed diary directed disastrous
        discovered distributing ditch dog doing dominant draped drawings drowned drug drugged dying earn
        easing efforts embassy embracing employ engines entertain entry environmental equal established
        euros evil exams exhibition expectation explains fails far favourites fear feet female finger fire
        fixtures flagship flanked floating flower flying forcibly forgotten ft funded ghost gifts gig globe
        going gotten governor greats grey grid groups guards hall hearing heartbreaking heat hectares her
        highlighting hike himself his historic historical hot hotels hovering hub huge ideas identified
        identify identity images immunity impact imposing impressed improvement indicating indie indoor
        infighting injuring institution intended investigate investigated iron its judged kills labels
        launching law le leader leaning lectures legislative let lie like likened listing locked lodged
        longer looks loose loudly loves lyrical mad makers manufacturer maps marred married mayor medal
        medium mental metal mind mine monitoring morning mortar muddy murderer murky neglect neighbourhood
        newspaper nightclub no occupy offences offer offers onboard only openness opens opportunities option
        orders original outpost outpouring outskirts participants parties passenger pave pavement peak
        perfectly person picture piled pilot place plan planning plastic pm policing pollution pools
        populous porn pornography positive possibly prayer precision premieres prepared prepares prevented
        previous procedures produced professional programme promising prompting proportion proposals
        prosecutor protester province proximity pupils qualified raided raids raise raising rally rape rated
        recently recovered reduced refuge regulator rejects relay reliable removal removed renewal renters
        repeated reporter represents required resilience resort restore restrict retirement reversed reviews
        rock rocket romantic room ruined rumours run rushed safety saved scholar sculptures seat securing
        sell served services several shape shattered shift shine shock shortly showcases shower singer
        single sites sized smell sonic spa sparked spiritual spot spots spotted stabbed steal storey strikes
        student suburban success suicide superior survive system systems tackling talented talk talks
        targeting teaching technologies tell telling tempted tests th thanked their themed they thick
        threatens thwarted tickets time tissue titled tobacco tore torn touched tough tour toxic truly
        turbulent type understanding uneasy unemployed unfolds universities upbeat upper urban use valley
        vehicles victim victory village violated viral virtually visitor western wi winter woman would
        wounded yo younger zones`,
      ],
      [
        0.4,
        `AFC Adolf Against Alex Alpha Andrews Appearance Ask August Avon Baby Belgrade Big Boom Buckley
        Business CCTV Cameroon Canberra Companies Cooperation Cross Cuban DVD Derry Development Douglas
        Dublin Dutch EU Earl Empire Environmental Exchange FA Fisher Frankfurt GM Good Gov Ground Haiti
        Huddersfield ICE Image Indiana Iraq Irishman Jamie Jean Jefferson Jonny Jose Jump Ken Kenneth LA
        Leonardo Lights Londoners Magic Max McLaughlin Medical Meg Metropolitan Midlands Miliband Minister
        Minns Moore Morton Mount Netherlands Nine Nottingham Now Organisation Panorama Pedro Portland Prem
        Pressure Professor Queensland RSC Really Roses Rosie Rugby Russians Ruth Said Saudi Scottish Singh
        Slam Sports Students Sustainable Swedish São Together Tommy Too Until Using Vincent Watch Wes
        Wilkinson William Work Zero accommodation account achievement adapted adequately advances against
        aim alliance alter ambitious amendment another answers anybody assaulted association attacked
        attacks attendance attending attracts auction avoid barred batch belief bits boost brazen breaking
        breakthrough broadly broken budgets burglary buried campaigning cap card chancellor cheerful
        circular clarify claw cleaner climate clinical coincidence combat commitment companies competed
        complete comprehensive concrete condemned confirm conservation constantly consume contains
        contributed corners cotton court crackdown curtain cuts datacentre declare dedicated degree
        deliberate delight derailed des destroying developing development dioxide directly disabilities
        dismantling displaying disproportionate dispute divine dogs domestic doomed draft dreamed drilling
        drinks drone dumped earns eclectic either elite equivalent essential essentially except executive
        exemptions expect expose extensive extinct face farmer fatally fears feat fi finances find fitting
        fold footage forest fossil found fr friend frustration gadgets gallery game gas gear glitter gospel
        gripping grit happily harrowing heels heritage homicide horrific hostility humanity imagination
        immersive improved inclusion incorporate increases indeed inevitability inevitably infamous insisted
        inspection installation interrupted irony itself joyous jumping kill lacking largely launched
        library liked located location loophole loud makeshift makeup managers map master matching meals
        medals meets member midfield midlife ministers mobile modelling modern momentum monsoon mouth
        multilateral murdered mushroom musicians myriad narrowly nd neighbouring nonsense now obsession
        obtain ocean offices oldest others ought our ourselves outcry outfits overcame oversees payouts
        performance permit persecution perspective phones playground precinct pregnancy pregnant preview
        priced procession producers protein proud punks putting qualify rail rain raises ranges rankings
        rating ratings reinstated relative relatives remarkable renewables repeat reprieve reserve
        residential resolved resource resulting retain retired reverse robots rolled routine runner runners
        runs sadness safely sank satirical scandals scrambling sections seek sentiment settlements severe
        shake shared sheets sheriff ship shocked shocks show showdown sight sights sky slice slotted soil
        sole sparking specialist spies sprinter square stacked statue stopping stormed straightforward
        strike strip submitted suffer suggesting suggestion super surrounded suspects taxes teach
        temporarily tends tent text tiger tradition travelled travellers trends twist ultra uncertainty
        unclear undeniably under undercover universal unlawful unlike variety ve venue vicious villages vis
        visible wage waiting walls ward wealth weapons white widespread widow within worth worthy wrote`,
      ],
      [
        -0.4,
        `#supreme-court Absolutely Addressing African Alexander Almost Am Americans Angels António Arnold
        Arsenal Arthur Artists Australians Away Berlin Bob Born Bowl Brown California Camden Campaigners
        Capitol Carney Center Charlotte Chicago Clash Cleveland Cold Cole College Conference Connecticut
        Corbyn Cruz DJ Dead Dem Dick Earth Essex Euro Euros Experts Farage Fortune Frost GB García Graham
        Grand Greek Gregory Guide Hampshire ITV Inc Inter Jackson Jess Jimmy John Kash Katie Keir Kent
        Kenyan Kimmel Lancaster Latvia Law Lib Looking Lorenzo Marie Maxwell Mc McCann Media Melissa Met
        Military Nato Nigeria Northampton November Party Paul Phoenix Place Political Portugal Premiership
        President Rachel Reserve Rob Rock Rush Safety Saints Sanders Shane Six Spencer St Stephen Sudanese
        Sultana Summer Syria Tax Toby Trafford Tuesday UN Volodymyr WNBA Wall Wayne Wilson Wood XI Yeah Yet
        You Yukos Zoe absurd academic accountable accusation achieving acting activism addressing adverts
        advocates afraid aggressive aggressively agreed allied allows anyone anyway applause appointed
        architecture areas argument arguments arrest assigned atau athletes audiences avoided awakening
        backwards ball battled bilateral bin bloody borders boss brace brand broke brought bubble buildup
        calculations calling cancellation cancellations casual celebrations centres certain challenged
        challenger changing channel cheap chosen cinema circulating classic clock clothes clothing coach
        coast colder commentators computer conference connections conscience conspiracy contender continue
        conventional conversation corporate couldn count creativity crises critic critically crumbling cup
        cure curious cut damages dari daring darkest decisive declining defamatory deleted delivers
        demonstrations depart deserve designs detail devices diagnosis difference disaster disclosed
        discrimination displayed division documented does done doping dozen drafted driven drop eager ear
        effective ego emotions engineering epic episode episodes every exemption expensive explanation
        exposed extremely extremist facing failed fatal faulty fights filing finishes fix flanker fled
        flooding floor formally franchise fraudulent freedom furniture fuss gambling gasp gaze glittering
        gloom governments grabbed graduate graphic grooming guilt hands hated heaven heavier height heir
        hidden highest highly hiring hostages hugely hunger hurting idea imagine impression inciting
        incredibly ineligible instincts interference interviewed invitation involves jailed joyful
        jurisdiction kiss label lawsuit lay lays leagues leave lifted line lush machine manipulate marker
        market meeting memories mildly militia mining mist moral mortgage muscle narrow non nonetheless
        noted obligation officially ongoing onwards operated opponent outdoor overdue package parent parts
        pct peacefully penalty penultimate per persistent photographs physics pigs pioneering places plagued
        playoffs playwright pleased polls possession poverty powers pr practical premiership presented
        presidency previously principles prisoner prominent promises prospect proved pulled punish punitive
        quarter rant rapid rare raw reader rebellion reception reduction reflecting reggae registration rein
        relates relentless reminder report reporting represented requested respiratory responding resulted
        retail retaining reviewing rightwing ripping roll says scam seas seekers seem sensitive seriously
        shell shipping shit shop sickness sidelines silencing smart smile soap socks specially specifically
        speed spends spree spring spying sta states storied stretches stroke struggling subsequent substance
        successful successfully surprised swathes swiftly talent taught taxi taxpayer teammates teams
        technique teen teenage terrible terrorism theory thirds thriller tip tipped tomorrow touted
        transform treasure treatments troubling tussle typically unfair unveils unwanted veterans viewing
        vintage visiting visits vocal washing ways welfare west withdraw workforce writers yard yet yourself`,
      ],
      [
        -0.6,
        `#uk-news Add Alan Albert America And Anna April Are Athens Atlantic Bad Beck Before Budget Channel
        Charles Clark Coalition Columbia Cornwall Cricket Crystal Declan Democrat Democratic Democrats Denis
        Department Does Doha Duke Ethiopian FBI Farrell Fasher Federation Foreign Fox French GMT Games Giles
        Global Gold Grace Green Hamas Have Hillary Hollywood How Howard Into Israelis Its James Japan Joe
        Johnson Jr Korea Kremlin Lammy Land Lanka Letters Like Low MI Madrid Mahmood Malaysia Marco Mark
        McLaren Michigan Middle Milton Minutes Missing Moscow Mountbatten Moving Musk Nat Neil Net News
        Night No OPINION October Oliver Pacific Pam Parliament Penguin Pennsylvania Philippines Players
        Premier Preston Reece Representatives Republic Senate Shabana She Since Sky Slot Smith Spring Sri
        Stay Still Sunderland Support TO Tanzania Today Turner Two Uganda Ukraine Unfortunately Van Venice
        Vienna Voting Vuelta Walsh War Westminster Whatever Which Why Winning Zelenskyy Zhang accept
        accident accurate actions actually adapt admitted al alternatives always ambition amid analyst
        animal announcing apartment apply approve architect archives art asset autism awarded baby balance
        band battered batters batting beats becomes believes below billing blocked blows boosts bore born
        box boxing breakdown bring broadcaster business ca cabinet campaigns carefully carved causes
        celebrated central chaired championship change characters charts cheaper chips classical cleared
        comes coming commanding compete competitions completing concern concerned confirmation congressional
        conservationists consideration contracts convention conversations convinced cook core corruption
        counts course creation criticized crossed cry customer da dangerous dark data dazzling deaths
        defamation defeat defended delicious delivered demand denies denying departments deported deputy der
        derived deserved desk detention deteriorating developer didn disclosure discuss discussion disrupt
        disruption distress drinking earnings ease economic economy egg eight eldest elected election else
        emphatic encounter equally excitement exercise expectations expenses experts facilities fact facts
        false favourite feel fighter fighters finally firms fit flags flavour flights flurry fo focuses
        followed follows format founding fraud fresh fully fun gap gender genius giving goals groundbreaking
        had happened harm harms has hasn have he head headquarters healthy hear heavily hell herself hill
        hold horrors hostage hottest hundreds hurt ignored illegal impeccable included income industry
        influencers influential insisting interesting intervention interviews island jet judge justified ke
        keeping keeps kidnapped killings king lawyers leftwing legitimate lifetime literary loom looming
        loss machines mainstream making margin markets marking matches material maybe meant meat meet memory
        messages metre midfielder midnight million millions minded minds misses mistake mob moon much naive
        network nod nor normal nuclear numbers offering old ones operate operating operator optimism other
        outrage overhead pa painter panel paramilitary participation passengers passport photos physical
        picked planet platforms plot plug poem polluting popularity pounds pre predecessor predicts
        preliminary prepare pressed presumably prince priorities prison prisoners problem producer promote
        protect protest publicity purchase qualifiers quarterly queen questioned quick quiz raining rarely
        rate reached react reacted readers red referee reference refusal regarded regions register regular
        regularly regulations regulators regulatory reigning relatively remark remote replace reportedly
        represent representation representative representatives requests rescue resigning resistance
        response retailer retire reveal rides riots rolling ruling sa sad sat savings saying schemes score
        script secret sees select senators send sent separate serving sessions severely shadow shareholder
        sharply shelves shopping shorter shortlist shoulder shutdown silver sin slow society solutions songs
        sons sort spell spinning sponsor squad st stakes stealing still stone stressed striker strongly
        studying subjected suing supporters surprising suspended suspension sustained swear sweeping sweet
        sworn table talking tax tens term terminal terror tested theories think threshold throughout tick
        tied tips title toast tone too towns tracked tracks transactions treat treatment trials types ugly
        updated urges user videos virtual warn warrant wars wearing wedding well when while whistle wickets
        wide willing winners workers worldwide zero`,
      ],
      [
        -0.8,
        `#culture #earn #money #wellness Agency Alice Analysis Anthony Arne Asia BBC Barcelona Britain Canada
        Chinese Clinton Commission Connor Council Covid De Dhabi Donald Doping Dutchman For Frank Gatwick
        Henry Ian Jakarta Japanese Jeremy Jerry Jessica Josh June Kennedy Knight Kyiv Last Leeds Leigh
        Mercury Mr Mrs Newcastle Nigel Obama Office Oxford Palestinian Paramount Perth Phil Pollock Rangers
        Re Republicans Rice Seattle Spain Speaking Steven Supreme Sussan Tests That Those Three Tim Tories
        Tory US Under Washington Without above activities address aims airports allege apps aren arrived
        arrives as assault authoritarian authors awaited awaiting awards bank banks bench benefits better
        bid billion birthday bound broadcast budget buys call campaign cash champions charge clash climbed
        compared confirms considerable considering convicted courts cover coverage credit cricket crisis cts
        cyber debates defined described designed details different difficulties dire dismissal dismissed
        dlrs do dominate drawn earth edge effect employee entrepreneur erupted especially eve events ever
        example expects experiencing faster featuring fed files finding firmly fiscal floods foreign formal
        formed fourth freed frontline getting give global golden got grave hardly header hit holiday hostile
        hours imposed incredible isn judgment kids landslides laws lawyer leadership left letter locations
        lost mask medieval middle mild missed mln monumental movement movies multiple name nation news nice
        night openly opposite organisation owns painted pair pandemic parliamentary particular passes paying
        perhaps periods personnel play playing points poised political poorly potential powerful preferred
        prices pride privacy private producing product profit provide pushing quality radio rapidly rather
        realise recall records released replaces reporters repression request respect returning review
        revolt risk rival roundup runway salary scale scandal season secretary seeking seemingly selling
        setbacks shaped shifted shortages six sixth social software soldier soup special speech spending
        split spokesperson spokeswoman stating stay steps stop stories straight stranger studies supported
        survey switch taste temporary these thinks thousand today trafficking training transfer tribunal
        truth unless unlikely users values various vs waving we website wonder wouldn youth`,
      ],
      [
        -1,
        `#film #tech AI Alamy Anfield Arizona Ashes Burnley Cambridge Chelsea Florida Forces He Heathrow Here
        Ireland Is Jamaica League Lewis Ley London Manchester Miami Miller Nick People Photo Prince Qatar
        RSF Rapid Republican Security Senior Sport TV Thank There These Truth USA Wales Women Yorkshire
        aimed allow allowing ambitions analysis announced appear appearance appears army asked associated
        asylum break buying cancer cars changed co collective colourful com concerns conservative cutting
        decade decided desire driving end ending entered escape experience fall feeling fell figure flight
        focused follow founded from funding general giant greater happy having headed heads highlights hoped
        immigration inquiry interest internal internet investors joined keep landscapes light linking live
        losing managing medical miles minister months moves movie nature not opinion overwhelmed owned pain
        path performances permission players pointed power precise prime provinces publicly quits reaching
        reading really reason receive recipe recorded reduce referred regional resignation responsible sales
        seeks self semi senator shootings should some station struggle sub supreme targets terms toll trade
        transport trying turn unknown voting work writer wrong`,
      ],
      [
        -1.2,
        `#books #business #law #music Andrew CEO December El Labor Labour Lord Michael Reuter Richard York
        able airport allegations allies alone appeared autumn base blow both buildings chairman check civil
        college current defend design divided egregious extraordinary handed higher individuals intelligence
        interested interview justice later lengthy lives major moved never official opponents or party pass
        peer people period plain prize pro problems program public quit reach read recent refused refusing
        related rule scored selection she shows soon speaker startup style through tragedy travel unit
        unprecedented us word`,
      ],
      [
        -1.4,
        `#football Jeffrey MPs Maga Martin Meta Rather Up Wednesday With aged alleged betting charges claim
        costs customers dealing door drugs earned felt for grand hand help him hosts knows late less level
        life ll manager month more must personal posts press real reported returned scheme senior series
        sports statement turned using`,
      ],
      [
        -1.6,
        `#technology #tv-and-radio British Charlie Trump big come decide decision devastating employees gives
        helping history job know latest low lower need nothing off own products protests rugby sex
        television town wasn weeks who worse`,
      ],
      [
        -1.8,
        `#global-development Congress English Instagram Liverpool Not also bn career competition deal debut
        declared few filled league legal past post president pressure running scheduled summer tells threat
        warm week why won`,
      ],
      [-2, `Epstein In Times based because denied double goes growing last release story voice`],
      [-2.2, `UK book media move rules together`],
      [-2.4, `#politics did long met opposition`],
      [-2.6, `country`],
      [-3, `company online`],
      [-3.2, `right`],
    ],
    local: [
      [4.4, `city`],
      [3.6, `at police`],
      [3.4, `county scene`],
      [3.2, `City`],
      [3, `East They`],
      [2.8, `almost home local stage`],
      [2.6, `#stage #us-news building inside show stars`],
      [2.4, `Museum Zohran cast court event known love place race site who`],
      [2.2, `Italian Mamdani Texas area crowd held off pieces residents space street`],
      [
        2,
        `#artanddesign #travel An UK Wing away began culture dramatic fans festival ground however plant
        politics section shot standing star thousands told`,
      ],
      [
        1.8,
        `#food California Friday German Inside University Valley York activist any arrival ballroom beautiful
        beyond comfortable concert display her hour house incident man name north old planned pub streets
        summit very while yes`,
      ],
      [
        1.6,
        `Birmingham Cop Festival May Midlands Park agency beloved by construction director dozens earlier
        early factory gold hospital items may mind nearby repeatedly seaside services shooting sides small
        targeted tense vehicle went`,
      ],
      [
        1.4,
        `CNN February Maccabi Police Royal Some United about along annual attack attacks books built car
        close confirmed continued council debts doing dressed efforts ensure face husband identified include
        involving kick launching left makes makeshift morning museum neighbours often ordered other
        performed phone pleads pool receiving recovered regime sale seen sent shock some stadium struck
        telling than then town victory video walk what year`,
      ],
      [
        1.2,
        `#culture #sport #technology Andre Copenhagen Country Family Fans Israeli MP My Reform Show Steel
        Trust Video actors adult air alongside apology artefacts attempted ball biggest cease charm coastal
        common controversial crash cross day dead district dog edition evacuated evening facility fan first
        garden girl hills housing images jobs killed largest learn looks mayor men outside owners pack paper
        perform performing plastic played politician premiere provider raise region riding runs rural said
        seeing sign slogan slotted staged statement thanks theatre thrown times visit wall was wife`,
      ],
      [
        1,
        `#books #fashion #uk-news According Al Aviv Ben Beyond Bill Bowie Brazil Bryan Company County David
        District Do Fifty Firefighters Hall Hezbollah House ICE Indonesia Isle Kevin Matt Officers Oh Old
        Open Other Peter Road Rome San Tel This Trail Two We West While Why Yorkshire acre add advancing
        afternoon agencies ahead an applied artists baseball became become big blood campaign capital
        causing centre chance charged claim club community composer condition confirm continent contractors
        crashed curator decades dedicated directed doors each enforcement excited fair falls fat feel fence
        finds flee footage forest from gas grid half hall happened hears here holding hub initial instead
        investigate little lived mark married media mile mostly my names newest organised owner passion
        penalties perspective planning pole professional programme project prosecutor pursuit railway ran
        rape raping rare re relief remaining removal resident restaurant retirement risk rubble scores
        search sec seed seems several shattered shift showed sorry spoke sport strike surrounded surrounding
        tables taken talks tea themselves threatened twice urgently venue visitors wanted whether whose wi
        workshop`,
      ],
      [
        0.8,
        `#business #lifeandstyle #music AFP Adams American Amsterdam Arts As Australian Authorities Belém
        Broadway But Canberra Carlos Champion Championships Court Cross DVD Derbyshire Dubai Fifa Florida
        Foundation Gisèle Great Gulf Helen Hospital Hunt India Italy Jenrick Just Ken Kyle LA Last Man Maria
        Mary Matthew Miliband Nathan Oil Olivier Patrick Paul Protesters Shanghai Simon Soho Southampton
        Sports Square Stand Star Sweden System There Thursday Tom Using Utah Whether Yorkers accounts
        activists actor admitting after agent agree aim allegedly among answer apart apparently appoint
        attended attending badge bar beach beaten beauty bedroom best bike blue boot both bother breath
        brief build builder calm came captured care celebrates century chairs chapter chef civilians class
        climate clinical clip collapse collection comment commitment complex conducting constituency
        contained continues contractual crush daily dancers dangerous declined definition demonstration
        deprived despite diary discovered drawing drone drugged elderly entry evacuate exhibition expect
        exploring explosion exposes faces fails field fields filmed firefighters firm fixture floating
        fossil fought founder gilded globe government grew guard hands hard heard heels helped hide himself
        historic hoping horse hosting hurdles identify identity impressions included indoor infrastructure
        injuring integrated investigated investment issued it join landscape least leg lift listing
        literature longer loves mad magic male marked mayoral meets missing mixed models money mouth multi
        neglect neighbourhood nervous newspaper offences offensive officer offices oil on onboard opened
        opera order organisations organized original outplayed outpost outpouring paintings pavement pay
        permits pop prayer prepares probably property protect protected proud pull pupils push questions
        quietly quite racing raised rally record red removed reprieve reputation residential responsibility
        roots ruling rumours runners saved screen scrutiny second shape shapes she sheriff shots silent
        sister sites sized sleep sparked spiritual spots spotted stabbed stable stalled stick stormed
        streaming submitted such sudden suit superpower supporter supporting swapping tale tears technology
        temporarily themed third timing trapped treated trees uncertainty undercover unemployed unlawful
        unusual urban ve village viral visited watch waves wearing were wildfire win winter woods worked
        working wounded`,
      ],
      [
        0.6,
        `#entertainment #immigration AFC AI Actors Africa Almeida André Any Arena Arms Ask Associated
        Austrian Baker Baseball Bay Because Benjamin Bernard Blue Boom Brexit Brisbane Britons CCTV Cameroon
        Cherry Chris Climate Commons Cuomo Department Despite Diane Dundee Dutch Ex Fifth Fiona Frankfurt
        Gary George Good Google Gordon Had Hans Health High Homeland Huddersfield IT Indiana Industry Jackie
        Jean Jeff Jefferson Jose Kenneth King Kirk Later Let London Los Lost Lyon Ma McIlroy McLaughlin
        Meanwhile Metropolitan Motors Much Noah Nottinghamshire Others Palestine Panorama Pelicot Portland
        Press Pride Race Reid River Robinson Roger Ryder Saint Scott Sea Sierra St Stadium Street Sullivan
        Sussex Sydney São Taylor Then Thiel Thing Tony Toronto Tower Wars Way Wednesday Welsh Wembley When
        Williams Woman Wonder ab abandoned absolute absolutely access account accusing achieve achievement
        adaptation adapted adds advantage advice affecting afford agents allegation allowed amazing
        anniversary answers anticipated appeals applying arc arrested asked assistant assuming attend
        attendance attracts auction avoid award backed bag balls barred barrier basic bat batch been
        beginning belonged beneath blast bleak blockbuster boggling bond boots bosses bottles brand
        breakfast breaking brothers bus called calling campaigning candidates capabilities carpet caught
        celebrating censorship champion chancellor charge cheerful cheering cited claimed classrooms clean
        cleaner closure cloud cluster collaboration collaborators compatriot competitors complaint
        concentration concerned conditions condolences connected consolation constituents contains
        continuing corner could councillor covering crews crowds crucial cruelty curtain cut damp dancing
        daughter de death debate degree deliberately demanded demanding depend des designed desperately
        destined detached determined developing dining disastrous dismantling distributing divine does doesn
        draped drawings dreamed drop dubbed easily easing echoes either electricity elements elite embassy
        embrace encounters engaged engine engines enough entertain entrance equalised escape essential
        estimated euros everywhere evil exchanges exciting existential expanding eye feat featured fees
        fight fighting filing film finance flanked flower fly forcibly fr friendly friends fu funded gained
        gallery gates gave gear gifts gig glass going grant greats grey grit guarded guards guns halted
        hanging happily harrowing haunted headline highlight hitting honours horrors host housed
        humanitarian hundred icon ideas image immigrants including increased increases indicted industrial
        industry installation intact intended joy just keen kicked knew lacked lawmaker leaning lectures led
        lies lights limits listed listening locked looked loose main mainland maker makeup market marks
        master maximum medals medium meetings member mental midday mine minister ministry mix monopoly motor
        multilateral mushrooms music musicians named narrowly native nightclub nominee note notes novel
        obstruction obvious odd open opens operation operations organisers outcome outcry outlaw parents
        park part passenger paths pave permit petition phones picture piece plane plastics plate pledges pm
        pointing porn pornography possibly powered precision predicted premieres pretty prevented prey
        priced prime print projected prompting proportion prosecution protest protester publisher putting
        qualified rain raises raising read reads real refugee refugees relationship relative relay remain
        remains remarks rent repeated reportedly represents residence resolution resting result retired
        retrieved reveals reverse revival rice roadmap rolled room run safe safely sailing scrapped
        sculptures seafood sending served sets shareholders sheep shocked shortly showcases signal simple
        situation smaller snatched so society soft spectators spot staff stand statements statue stopped
        storage stories strip student subtle suggestion survivors suspicion swell tackling tech tempted tent
        text this threatens threw through thwarted ticket tie tired total touched tournament toward track
        travellers tried trust trying turns unconscious uncovered unfolds unleashed upended variety vis
        voters wait warns watching welcome west whole widow wild wo wood wooden wore work wound written
        wrote yards younger zone`,
      ],
      [
        0.4,
        `America Andrea Andrews Ann Apparently Appearance Armen Avon Azerbaijan Bethpage Boy Buckley Capital
        Carl Carol Central Club Companies Cuban DHS Does Don Donald Early Eastern Ed Emma Empire Eric Etihad
        Exchange Experience Faith Far Fasher Fighting Fort Forum GM Gallery General Gerard Germany Greater
        Haiti Hate Her Hill Honey Illinois Indianapolis Instead International Irishman Jim Jinping Jodie
        Johnny Julia Jump Kemp Kingdom Latin Leonardo Lincoln Living Lodge Londoners Luis Mad Maggie Magic
        Malone March Max Men Met Mind Modi Mohammed Narendra Next Omar Once Or PC PSG Post Professor
        Questions RSC Read Really Reports Residents Right Ronald Rory Rosie Sad Saudi Security Series Set
        Shakespeare Shutterstock Sound Spanish Student Swedish Tommy Transport Uefa Villa Watson White Who
        Wilder Work Yes Youth Zoom abused actively adviser aggravated alliance altered amendments anyone
        apartments apiece apologise appearing approaching arrogance artwork asks assaulted associations
        assured attacker attracted authorities avoidable aware barely basketball battle bears begin birds
        board boat bounced bow boyfriend bribery bringing business buyers capped captive card carried
        champagne charity checks circular clay client closely coincidence collapsed comedy comforting
        competed condemn condemned constantly contested continue copies cost counterparts countryside
        cracked creeping criminal criticises damning dark defendant defender delegates demonstrators
        depression desert developed development dinner dioxide discover dismiss displaying documentaries
        dogs donated donations doomed eat edge edging editorial elbow electric embracing employ ended
        ensemble equipped escalation escort eventually ex exemptions exhibitions exile exploration export
        fantastic farm federal felony few fi fierce fifth final firearm fired fleeing floor flying form
        fortnight fourth fund fundraising gadgets generous gets good gospel gotten governor grasp graveyard
        grounds grown guilty hailed handled happening hats haul heading honoured hospitalized hot huddled
        hunting hurricane immersive indie inevitability innovation institutions intent investor iron irony
        item judged knowing labour lacking lady largely last lasted latter leather licence lie listen loudly
        loving lunchtime lyrics magistrates managed managers maps marathon march mention metal midlife
        midway might mirror mode moment moments newly numbers obscene occupied offshore oldest opening opted
        outfits outset overcame par persecution pilot planted playbook point posting pound prior procession
        profoundly progress protested protesters prove psychologically punks question ranged rated
        recovering reduced reflection regulator rehearsal rejecting remarkable remembers renovation replies
        requires rescued reserve resolved resort reviews rightwing roar robot rounded route runner rushed
        sai same sank saw school sciences scrambling secrecy see sells sensory settle shadow shirts shocks
        siege sight sights singer sizes skills smear smiling soared social soil song sparks spells spoken
        sprinter stamped starring stations step stigma stolen stopping store story strangely stream
        stressful structure stuffed suffered super surprise swapped tackles take takes tall taxes
        technologies tends terrorist thanked things threats thriving throwing throws tightening tiny tipping
        toilet topped tore tour tourist tourists traditional trends trips tube turning twin twins twist
        uncle unfolded universal unveiled upon vault venture victims visual void voluntary walked ward
        warehouse weapon wer wider wil within witness witnessed worthy years`,
      ],
      [
        -0.4,
        `#elections Addressing All Although Am Analysis Attack Before Bob Borthwick Bowl Brad Britain By CBS
        Carter Celtic Charlie Cleveland Collins Cornwall Crime Dean Dem Devon Duke Each Elon English Epstein
        Erin European Even Forces Foreign Frank GOP Gareth Gregory Heather Inter Island Israelis It Kash
        Kennedy Kenyan Kingston Korean Land Le League Lights Little Lorenzo Maine Maro Mc Media Miami
        Middlesbrough Moscow Most Nato Newsom Nicholas Night Northampton Not Ollie OpenAI Over Oxford Pam
        Paramount Partridge Philippines Planet Players Putin Re Report Rev Rhys Roberts Rogers Ross Science
        Since Spain Steven Sultana Syria Thai Thailand Treasury UN Van Welcome Wood You ability abuse accent
        accurate acknowledged actions addressing advocating afraid ageing albeit alleges allows amendment
        analyst ancient announcing apartment application approval arms arresting assess assessment
        atmosphere attempting awaited awaiting awake awkward backwards bands banners bars bath battled
        bearing beats beef belief bills boosts broke calls cancel category challenger charities cheaper
        children chips clock comedian companies comparison compassion complications concept conflicts
        consequences console contribution convention conversations coordination councils counties create
        creation crew critically criticized crossed da dairy damaging dance daring darkest debates deciding
        declares declining deemed deeply defended defense deliver demands demise demons departments
        departure designs determine devastated directors disabled disappear disclosure dismissed displayed
        disrupt disruption distinct dominated doping dual ear earliest earn ease ecosystems electoral
        encouragement envoy episodes erupted excitement expansion expecting explaining famine farms fighter
        finishes fix flash flood flooding following follows for forests foster founding free freedom freely
        fucking furniture genius genre goalkeeper goals grab graphic groundbreaking grows guided guilt gym
        hamstring hat healthy hear hefty height helps hiding higher holds holes homeland honour hostages
        hostile hosts hours hugely illegal implement impossible includes incredibly indicated influenced
        injury insists instincts intelligent intensifies interested interim international intimidation
        introduce investigations investigators investors invite journal journalism journey jump keeps
        killings la lack lake landlords landslides lavish leftwing lesson lifetime lighting links literary
        losing machines markets marking measured measures medieval met microphone miles militants misogyny
        monsoon mosque mountain mushroom nationwide negotiating occasions offers official ones operating
        operational operator optimism ou oversight pandemic parmesan paved penalty periods permitted
        photograph physics pigs pitch plagued play plunge politically possessing posts power praised precise
        predict premier premiership presidency presumably problems produce prolonged proof proper proposals
        prosperity questioned quiz quoted rainfall rapid rates reacted realise received reduce reduction
        refer referee refused reggae relates replace requests retaining review rhythm riots running runway
        sa sauna scam scenes selling send shake share shareholder shares shopping shortages signalled slept
        soar software songs sophisticated species speech spend spends square st started stating steadily
        stiff stone strength stripped subjected subsequent successor suggesting supplying suppose supremely
        sure sweeping symbolic synthetic taxpayer team technique teenage tensions tents territory thank the
        them theory thinks thirds though today together totally toughest trails transition trials trick
        tropical tussle unless unprecedented unwanted valley viewing vintage warrant ways we wedding wind
        wiped wire wondering words yesterday`,
      ],
      [
        -0.6,
        `#money #supreme-court #wellness AP Adam After Albert Alice Amazon And Arne Australia Australians Bad
        Banks Beck Budget Bureau CEO Camden Campbell Charlton Chinese Clark Clinton Coalition Connor Council
        Crystal Death Defense Democrat Dhabi Dutchman Edinburgh Edwards Ethiopian Ferguson Few Fox Gavin
        Geoffrey Grand Half Hamas Hampden Have Having Howard Hugo Hundreds Hungary Ian Ibrahim Images
        Independent Instagram Into Japan Japanese Jerusalem Jessica Jill Jones Jr Justin Keith Kushner Lammy
        Lawrence Leigh Liberal Life Low MI Maga Mail Massachusetts McLaren Mercury Mexico Michigan Miller
        Monday Morning Mrs Musk NSW Neil Net Nigel OK OPINION October Office Pennsylvania Portugal Power
        Premier President Prince Protection Qatar Rock Saints Scotland Scottish Seattle Secretary Senate
        Slot Smart Smith State Stephen Strip Stuart Super TV Tanzania The Their Through Tim Times Tory Train
        Tropical Trump US Uganda Under Unfortunately Venice Vuelta Wales War Whatever abducted accept
        accountability accusation acting ad address admits advances affairs aimed also ankle anyway
        appearances apply appropriate architecture archives armed article asylum attributed authoritarian
        authors available awarded awards bad bail balance banks begun bill billion binding bite blew bloody
        bn bombs boost bore bothered boxing boy breathing brilliance broadcast broadcaster brother budget
        buy buys calculations campaigner cancellations cancer caption careers carefully casualties
        catastrophe catastrophic chair chaired championship charging cheap cheese chosen cities civilian cl
        classes classic clutch co com comeback commission company conceded conservationists consider
        contention controls converting corruption couldn count covered critical cup cupboard customer
        dazzling deal decisions defeated defined delivered design desire desk destroyed detail died
        difficulties direct disappearance discuss discussed dismissal displacement disturbing diverse
        division dlrs dollars don double down draws drink driven drought duty earning earns easy effect
        effectively elected electronic employees endangered endless endured enjoyed entrepreneur everyone
        example experienced experiences experiencing exploded faced fall far fault favor favourites
        featuring fed fights firing firms fiscal fixed flights flourish flowers follow food football forced
        forward found fresh fuck full gender generation grabbed grassroots grave growth handle handling
        hardly harsh haven he header headquarters helping highly hold households hypocrisy idea ignore
        impressed income infamous influential information insisting interest invested joining joyous keeping
        kidnapped kind knocked knocking lawmakers lazy leading lean learning lengthy lethal lit long longest
        loom lord lower machine magazine maintain mass matches me means melted message metre middle mistake
        monumental more mortar mounting movement movies multiple murder murderer necessary nod non not now
        offence officially opinion organisation origin ourselves outstanding page pair parent parliament
        particular partner passes paying per performances personally physical pioneering plan planet
        playoffs pledged plummeted pointed poised poorly position post pounds pr practice pre predecessor
        predicts pregnancy pregnant prepared pressure priorities prisoners prize pro problem professor
        promise proved provinces publication publicly queen quickly quits rainforest rapidly reach react
        reaction realities recalls reception recipe recover reform regions reigning relation rely remind
        renewal repeat representing resign respect retail retailer retailers retreat returning reunion rides
        rifle rival river rocky role routine ruins sad safeguarding salary scandals scientist script sea
        seconds secretly seek seized selection sends senior sensitive separated serious severe severely
        shaky shallow shelves shifted shorter shortlist side sidelines societies soldier soup speeds spell
        sports stake stakes standard start startling states statistics stops storm stranded strengthen
        strewn string studio study sub substance suburb suffering summer survey suspicious symbol taking
        talking target targets tariffs teenagers terminal terror tha their there these thinking those time
        tip tissue tone towards towns tracks tragedy transformed travel travelling tribunal true tumbled
        tunnel ugly ultimately under understanding unfair unknown unlikely unrest urge used vessels viewed
        views villages violation visa vocal voter walking warn wars waste waving wealth wealthy weather
        whereabouts whom widely winds wisdom withdrawal woman wonder wonderful workers`,
      ],
      [
        -0.8,
        `#earn #global-development #gun-control-and-gun-rights #news Alamy Almost August Barcelona British
        Brown Cambridge Cardiff Caribbean College Congress Covid Dame Danny December Democrats Doping Dr
        Every FA Federation Fisher Football Gatwick Getty Giles Harry Heathrow Ice Indian James January
        Jeremy Johnson Josh July Korea Kyiv Lawyers Lewis Mark Marshall More Newcastle Nick No Obama Our
        Palace Pascal Phil Pollock Premiership Rachel Rangers Rather Republicans Richard Roses Ryan She
        Sport Sunderland Supreme Swansea USA Ukraine Union Vladimir Westminster Where Yet Zealand
        accountable action advocate allies analysis announcement appears appointed appointment aren
        background ban base believe below betting billions blow bodies boss buildings bureau busiest can
        candidate carrying carved celebrations check church clash cleared cold collective college command
        competition completes concern conflict conservative convinced counts courts cts cyber days decided
        deep die done dotted dread during earned east economy education ending environment essay executive
        exercise expects father feeling finally flight floods focused followed forever formal freed
        frontline funding further future game gap grand grip happy have having hearts highlights homecoming
        hoped hospitals incredible interview joined knock knows lead learned level levels liberal linked
        linking locations look loss losses lost low managing many matter maybe meet mighty minds missed mln
        months mother mountains movements must myself nation network office overcome own ownership perhaps
        photographs pick pleased poll powers preferred prepare primary products promote prosecutors pulled
        put ranks rate readers reason recognise referred release remark replacement resigns restore roundup
        rugby rule scandal scheme seeking seeks self senator sentenced shaped shocking shows sit slice slip
        slow sound spent split standards status strong suggests surrender th thing think thousand tied top
        trade tragic transport until unwilling view vs warm well why winger winners wish wrapped writing`,
      ],
      [
        -1,
        `Alex Alps Anfield Association Authority BBC Blair Carr Earth For Glasgow Global Going Ireland
        Jakarta Jon Justice Katie Lord MPs Mason Middle Now Of On Party Six Speaking Three Up according
        admitted again airport airports allow allowing animals architect arrives associated becoming better
        between bit brought cars cash central chain champions changes choice closed come committee compared
        considered convicted counter customers damage dealing defeat defend defending describing desperate
        didn dies discrimination divided drafted drinking drugs egregious else enormous especially
        extraordinary figure forecast founded getting great greater handed history hit huge independence
        individuals injured intense into kill kills launch lawsuit leave legislation light lying midfielder
        million miss moving nearly nor number only peer personal photo players points polls possession
        presidential proposed protests province quality radio rather reaching receive recommended refusing
        regulations related responsible rocks scheduled scored seemingly sex shared single something startup
        style surprised sustained switch term test tide tight to transfer turned urged where worse wrong`,
      ],
      [
        -1.2,
        `Action Burnley Church Five Judge Martin Palestinian Photo Reuter Sarah Steve That Thomas Washington
        World able above activities against agreed amid announced as authority banned bid but buying career
        cases change coach created eastern expected filled finger gives holiday ice influence job later law
        leadership meeting next opposition pain parliamentary passport player playing potential powerful
        prison provide recorded regional resignation response right sentence separate showing since system
        table task terms too training unidentified unit various warned weekends western word`,
      ],
      [
        -1.4,
        `Canada England He Joe Murray Rugby anything archbishop are average cocaine data deaths decide
        declared economic environmental eve general imposed inquiry km know laws lay ll moral move national
        new private rise sales schools set spokesperson squad steps surge tells threat train using worlds
        yet your`,
      ],
      [
        -1.6,
        `#education #science Canterbury Carolina Labour Liverpool Republican South These Twickenham accused
        allegations army before book cuts cutting debut five go high if late leaders making online returned
        shootings struggle use voice wake week women`,
      ],
      [
        -1.8,
        `From In Irish Like Tuesday across based captain chairman clear destruction get league major midnight
        moved rules season should two worst`,
      ],
      [-2, `be drug family judge manager medical nothing period possible recent`],
      [-2.2, `#politics #tv-and-radio John What comes female or over policy report young`],
      [-2.4, `ever given once three`],
      [-2.6, `#australia-news Cup country made six state`],
      [-2.8, `#football head`],
      [-3, `#commentisfree need party`],
      [-3.4, `legal`],
    ],
    home: [
      [4, `#politics`],
      [3.8, `Labour`],
      [3, `ke`],
      [2.8, `Bloomberg atau dari ini more`],
      [2.6, `Farage level`],
      [2.4, `Sam Wales from public`],
      [2.2, `Nigel data pada when`],
      [2, `#news Former MPs coming not over speech`],
      [1.8, `#elections Starmer an conference even every he number report`],
      [
        1.6,
        `#business Britain English Keir This act attack budget child claim fact job lot online school seen
        some`,
      ],
      [
        1.4,
        `Clinton Covid Dan Hillary Jakarta Media Per TO Thailand Tory Video bad boss days do juga less make
        most news nothing support think town us`,
      ],
      [
        1.2,
        `#law New Obama Rachel Washington believe benefits claims class coverage dan drivers finally higher
        increased just left low party problems quite said same scandal see senior strong teenage thought
        upon went written`,
      ],
      [
        1,
        `Boris Center Conservative Davie Have India Justice Korea Lammy Liverpool Low Mahmood Peter President
        Reeves Reuters Scotland Shabana Tories What Windsor Zack according additional anxiety assisted
        asylum based being broadcaster broken buildings car chain chancellor chief closed costs courts
        customers deals denied did equity feels focused insurance king legal makes middle monarchy money
        need outside point policy pre price producers production raised reached record respect retailer
        service shares string submitted sue supported take taken temperatures there thinking towns trying up
        venues won wrong yang yet`,
      ],
      [
        0.8,
        `#commentisfree #gun-control-and-gun-rights #media Action BBC Badenoch Beth Between Blair Budget
        China Congress Cup Department Does Duke Getty Group His Hong Images John Johnson Kemi Kong Last Law
        Lloyd Lords MP Malaysia Milton Monday More Mr Our Party Photo Polanski Second Taiwan Tax They Times
        To Today Tom Treasury Trump USA With York Yorkshire ages agreed airline approval asked background
        behind bring calling calls came comedians commissioned conditions country created culture debate
        decide dire direct doing due evening event events existing fall figure floods floor former general
        growing halted hard history hurt immigration initiated involved justice last lead leads led
        legislation licence linked lucky made market maybe members model mother needs north numbers numerous
        opportunities parts payment place polls popularity pounds press prices primary prime property range
        ranging readers real refusing seeking sentenced shortlist should six south speculation spokesperson
        spying stark stranger stressful such sure takeover talking taxpayer tells them thing tickets too
        unless value venue victims warning who workers working worse yen`,
      ],
      [
        0.6,
        `#healthcare #money #society #supreme-court Advertisement Alex Almost And Artists Asia Asian Banks
        Beck Ben Bill Bob By Cambridge Cheshire Clash Continued Crystal Daily Deborah Donald Downing Dulwich
        Each Electric Gareth Gaza Giles Given Got He Heathrow House In Is Jeremy Keynes Knight Land Liam
        Look Manchester Mandelson Matt Met Michael Ministry Mountbatten NHS Never News OPINION Ofcom Office
        Palace Pascal Place Pochin Re Republican Richard Rover Sen Shares Shop Stephen Stock Story Sue
        Supreme TODAY Thank Then Theresa TikTok Time Tony Turness Up Videos YouTube Zarah acceptable
        accusations accuses adviser again agree alerts allowance allowing amount and announce announcement
        anxious appear architect architecture areas assessment assistant assumed attendance autumn aware
        backwards bath big blamed blood bosses brace breached breath broadcast build bump burst business
        cancer caption cards carmaker center challenging changed co com commerce committee competition
        concerned concerns connections consumers cop copyright corporate corporation counter crashes credit
        day debates decision delivery deputy despite devastating di directly displays dominate doors drive
        drop electronic empire encouraged experience extended extent families fashion final flooding
        flourish followed footballer foreign full fundamentally further gets getting gig giving greater
        guilt guilty half halls happened heard heavily held high highlights him holiday homes honorary
        hospitality however ignore image impeachment individuals infrastructure inquest institution intends
        intense involves issues kill label larger later law leadership leak learned least leftwing lifeline
        likely listening lives losing mainstream mention military mine missing month motor much must
        nominees non now obtained officially once ones opposed options ordinary organisation other page paid
        pandemic percent perform personalised persuaded plainly plan pocket podcast poverty practices
        precious pressure prisoners private problem produced profit profits prominent promised proscribed
        prospect protect protecting protections provided pub publicly queen questioned raining raise ranks
        receive referee referred removed rented resale retailers retired revolution right routinely sale
        scared seller sensitive serious shipping sho shows similar sold somebody source staged standards
        stating struggles struggling subjected summer surveillance survey survived systemic thirds this
        today took trade transfer trend trial un unable uncomfortable university upset urged very voted
        warned warnings whom whose why with without`,
      ],
      [
        0.4,
        `#education #global Adam After Always Angela Arthur Authority Be Bell Below Bernie Committee Corbyn
        Crown Duncan EFL Eugene FA February Fraser Green Guardian Has Health II Inn Jaguar Jim Julian June
        Liputan Liz Lucy Mercury Military Mo Nige Not Now Over Oxfordshire Poland Rather Rayner Reform
        Report Robinson Sanders Smith Speaking Sultana Thursday Tim Tommy Truss Wells above absolutely
        abuses abusive accountability admission advert adverts aftermath aimed alleging almost anniversary
        announcing annually appetite apply approach appropriate approve arms article aspect awarded been
        beginning believes bias brush cabinet cases casts children chips circumstances claimed collapse
        collect college compared comparison confidence confirms considerable considered context corrupt
        create criminals crumbling cry current currently deal dealing debated deeply defeated defines
        deprivation desperately destroy detail details deteriorating differently disabled disclosure
        disinformation dismissal distress distressing domestic don down drawn dress dropped eager effect
        emotions employment enormous escape espionage examine exercise expect experiences exposing faithful
        fallout feat festive file fiscal fixed flash fo folks forced forcing formerly found gear get giant
        given gives grand great gun headquartered hidden houses hybrid images imagine important income
        inducing inflation inquiry instances insulation judgment let lied locally lose machines managing
        markets material medium menacing millions minds minister misinformation moon moves nice nights nod
        normal obsession occur offering official operate others overwhelmed own parental passed pathetic
        paying peers places plain plates pointed politicians potential presidential prior privately process
        programme proper protected providing pupils pushes queue rating realise records refusal regular
        relate release rendered representing retained revamp rising rollout sai salary satisfied scanned
        scare scheme schools seekers seemingly select send sending sexism shake she shortlisted sign sites
        solution sound speaking special sports stop stress stronger structure stuff sub sudden supermarkets
        supposed tariffs teachers things thinks thoughts threatened to transport twice ultimately undermine
        union universal unnecessary valuations various vehicle vital warn was weekend wheel whistle wonder
        yellow`,
      ],
      [
        -0.4,
        `#wellness Academy Against Alan April Arts Aston At Benjamin Birmingham Blue Brighton Britons Brown
        Celia ChatGPT Davies Day Do Earlier FC Fisher GP Giuffre Google Harris Indonesia Irish Its Jane Jo
        Lights Massachusetts May Mick Much Name Next Nicholas Nobody Nottingham Nottinghamshire Other Park
        Pete Portrait Research San Steam Street Sweet Swift Syria System There Trust Two Wall Water Watt
        accused acres activity actor adolescents afternoon aggressive air animals app applied appointment
        around arrangements art artists ask assembled authorities avoid award bank banking barrier basic
        bear behalf birth bishop bodies bookings boring boy boycott breaking brought built buy calamity camp
        carry cat challenges charity childbirth childhood chocolate cinema civilians clocks clubs coat
        colonial comes compare complete condition connect constituency constitution contact continued
        contractor countries creating criticises crush cts curriculum cutting dance dates deficit didn
        difference dirty divided doesn dot drama dramas echoes editor effects elements encouragement
        endangered environment equally exhibitions eye faced failure far fast father fault fear fellow fill
        finding finished fly force free funny gamble genuine girl go gold good guide hair have head heating
        hectares hour idea increasing industrial inner inspired introduced iron its jail join jumped keen
        killing kind kinds lined lines link links list lo lobbied lying mansion marking maternity me memory
        message messaging misconduct mission moments motion mounted myself named neighbourhood neighbouring
        nervous notices nurse officer only our out packaging papers participants peaceful pivotal pleasures
        pools possession powerful pregnancy pregnant prison prosecutions protesters publisher pursuing
        quickly quiet quiz racked rather reckoning recognition red reducing reflected rental reports results
        returning revelations riding rocky room rooted sacked safety science scores secret security seize
        sense share showing shown si singer sister skill slows snapped sometimes soul spent sq stage states
        status sticking stomach striking subsidiary suffered summit supporting surveys suspects sustained
        systems taste technology thank third tiny toll tonight tourism tourist traditional trapped trees
        trick truly uncertainty under unrealistic usually utter valued violations virtual voter vs waiting
        wake wants warrant watch ways wide wild within wooden workplace worth writer`,
      ],
      [
        -0.6,
        `#fashion #global-development Aberdeen Africa Age Alexander All Amazon Appearance Arab Association
        Australian Aviv Belfast Book But Cairo Can Chinese Christmas Corp David Dog Dowling Egyptian Epstein
        Fund Games Geoffrey Here ID International It Jeffrey Just Kenya Kyle League Liberal Maccabi Mark
        Medical Nobel Oil Oxford Palestinian Premier Reuter Robert Simon Six Southampton Tel That Tottenham
        UN Ukraine Unlike Victoria Villa Virginia We Whatever While White Williams ability able actually
        addresses administration advanced affiliate against aired al album alive allegedly allow analysts
        another appoint approved area artificial as aside asking associations authority authors autism ban
        barred battling beautiful bed birthday blast body books break brutal campaigner capable cash central
        century certain champion changes citing cleaner clearly clothes coach coincide come comfortable
        commitment committed complaint compromised concluded conducted contest continue continuing
        contracted contractors conviction coup covering crew criminal damaged defense democracy depression
        dialogue district documentary dog dream ecological either el electric elite endured enjoy enjoyed
        enter epic equivalent essay everywhere excessive exciting experts exposes eyed eyes faces facility
        failed failures fair faith fantastic feared figures finances fined firm five flying food founder
        four fourth fund funding future gained gamers garden goal got ground happens harder harm hears
        hoping hostility hotel house household households how humanity humans identity increase independent
        irony island items jobs judge justify keep killer lake launch length local loophole loving making
        male manage may meals meaningful meet mental mentioned mid minutes murders museum musical
        nationalist natural nearly net nine office opening order organised outspoken pain pair parties
        patient peace penalties people perhaps philosophy planet plant played playing pollution previous
        printed prioritising proceedings products project prosecution prosecutor prove punk put race racing
        raises recommend releasing reliable remember replaced researchers resident rogue romantic rural say
        says seasons seized selling several sex shame shirt short show showed side signs simple skills
        soldiers spending spot standard state station stopped streets studies styled surge suspension
        suspicion talk taxes term threatening thrown tobacco topic tourists transformed treating trouble
        trust turn turned unclear unit until unusual vast verification vice viewed visit welcome wildlife
        wings write writers wrote yourself`,
      ],
      [
        -0.8,
        `#australia-news #science AI Cymru Danish England For Girl Hill Israeli Jones Museum Or Press Road
        She TV Troubles Welsh William abuse aim all am arc at attend audience back become believed blow born
        brilliant carbon card climate control controlled couple date dead deep departure described
        differences documents efforts electoral embrace ever extremely falling filed film game globally
        groups heart hits hope hopes hot housing hypocrisy immediately issue largest locked longer loss main
        match memoir might mind narrative national offers operations opted or parents part passage photos
        planning pm police pop power producing properties proved provider publishing quarter reasonable
        recently regularly reporter return rights run sanctions season seats section services shadow
        something somewhat student suggested super technical telling than the thousands verdict video view
        watched we win winning would`,
      ],
      [
        -1,
        `As French However James Many On Scottish Why World activist adult annual backs between charged chat
        checks commission company council county dangerous decades die display drinks drugs eat elections
        era extra form health journalism letter man murder next old partners potentially questions read
        recent relationship reportedly scientists space study suspended team wife work worked writing year`,
      ],
      [
        -1.2,
        `#stage #technology #thefilter Learn National about also attempted became biggest city common
        confirmed emerged government grow his if in know leaders meaning my off owner rest talks water wind`,
      ],
      [
        -1.4,
        `#lifeandstyle #us-news American My Photograph close club difficult during international often then
        two which`,
      ],
      [-1.6, `Read daily each include key long men role seems your`],
      [-1.8, `#football book review ve week`],
      [-2, `#food #sport #tv-and-radio British Tuesday global one since through world`],
      [-2.2, `#world US amid well`],
      [-2.4, `#film`],
    ],
    beforeCountry: [
      [0.6, `across`],
      [0.39, `that`],
      [0.33, `country on`],
      [0.21, `between children industry leads seals won`],
      [0.18, `but chief every protesters`],
      [0.15, `corporate de economics held help international is missing new roundup she the told us years`],
      [
        0.12,
        `almost animation anti are away belongs community debut display down enter entering formerly four
        headlines hit investigate left members moved murdering place rise sanctions storied strike whether`,
      ],
      [
        0.09,
        `abducted action all ambassador any arrested arrived association athletics back become bet big
        biodiversity both breath bridge by can case centres charged church crisis cup did embassy ever
        fighters former friendship general guilty have here hope ideology illegal landmark launch launched
        leave light living low major making march meeting modern months near neighbouring official peace
        process put qualifying relief rides riding sea segment some staffer stories strongest studios sub
        swim terrorist than to treatment universal view violated weeks why year yet`,
      ],
      [
        0.06,
        `alleged allow anywhere believes betrayed braced bringing broker businesses car celebration clash
        confirming contest contested court days dumped entered exclusive expects fiercely fixture flanker
        fled forced framework homes in independence island landed landfall leaders live millions money
        networks not now parts puts recruitment release releasing ruthless secure sentence speaks stuns
        supported swimming ten territory tours treat try under visit way wickets winner`,
      ],
      [
        -0.06,
        `apologised apologises captain cheers coast creeping criticism darkly dead di died disrupted drugs
        east exciting factory fear finds forgiveness generations he huge linked missed monsters news over
        owner passage penalty powerful questions raid render revolt saw soar struggling teach title trial
        trip western words yang`,
      ],
      [
        -0.09,
        `about airstrike bow business chance collapse controlled defeat election endangered flying for heal
        hotel if law like losses night no outside police president quarter quit raids rein rejects second
        settled ship small stage sues take tale this trademark united using we woods`,
      ],
      [
        -0.12,
        `and attack beat border boycott century cop deal deported during his hundreds keen old only passion
        reads reports retreat review said simple th tour upended victory while`,
      ],
      [
        -0.15,
        `an as death dispute elections first great guardian little off rout south state states two victims
        was`,
      ],
      [-0.18, `also countries including its killed legendary made`],
      [-0.21, `at dan pro`],
      [-0.24, `from reform`],
      [-0.27, `north`],
      [-0.3, `after northern`],
      [-0.36, `ancient`],
      [-0.39, `against`],
    ],
    afterCountry: [
      [0.6, `are`],
      [0.54, `has is said`],
      [0.51, `have`],
      [0.48, `women`],
      [0.39, `athletics authorities`],
      [0.36, `will`],
      [0.33, `first government president to`],
      [0.3, `they`],
      [0.24, `court it of supreme`],
      [0.21, `according attorney can network not over place says singles the wind would`],
      [
        0.18,
        `airspace authority be border during early economist find giant industry main national office right
        share with woman you`,
      ],
      [
        0.15,
        `against an citizens election federation music news nine officials party sales seal soccer southern
        television theatre visit`,
      ],
      [
        0.12,
        `across and announced being believed booked claim competition cyber data driver formerly from
        frontline handed historic into justice late law moved official oil one political pro prosecutors
        public raises record reported retail risk ruling scammers system that top tribunal united up victory
        vote we week win withdrawal`,
      ],
      [
        0.09,
        `alleged announces anti association attending become becoming body books box budget buildings carried
        charged chart charts cinema civilians climax coach colleague condemned congressional crisis deal
        deficit economy elections ever every fears felt fly food gambling gathered group here hidden housing
        imposes investigators issued kids lengthy life machine magazine market mayor membership might
        mission motion movie must now offering only out passport personnel points population probably pubs
        red relation rights rushing seeks should sitting slipped spending sprinter staffer strike strong
        struggling sued summit supermarkets target taxi term their there towns trick unleash vast wants
        weather when whose working worst year`,
      ],
      [
        0.06,
        `abundance adults age agreed airports appeared armed army arrest broadcast camping causing civil
        control couples denied devised die earlier emergency evidently experienced farmers federal feminist
        flags fled gather greatest her high his immigration journalist largest militia mining owned
        parliamentary partner philosopher phone photos pick praised prices producers protection pupils
        reacted read readers regain reliance revenge role see some spiralling super team teenagers thank
        thrash through tier treat unveils values western`,
      ],
      [
        -0.06,
        `act all area arm beating behind belatedly broken building buildup buses care citizenship city
        companies conservatives dancers east efforts entertainment expected experts factory far festival
        flagship following gets gifts groups guard holiday improvement killing landslide large letter march
        migrants no offered opening orange plan premier professionals protest pudding say scene searching
        sovereign sparks star surge them three tragedy trust widely`,
      ],
      [
        -0.09,
        `acting activist amid anthem appeal beach big billionaire boss bottom carrying caught cave charity
        crash dan dancing deadly debated deputy descending detained electric faces fields financier fleet
        foreign friends fund games history house identity including invasion just kills least manager
        medical movement nations need occupation prime proceedings received rejects remaining reports rescue
        seized sent set several soldiers supports swim this today unique us warns wearing which won world
        years`,
      ],
      [
        -0.12,
        `action activists actor advice also as attempt auction been by colonial company conflict decades
        deported embassy executive found hit intelligence job lake league museum novel plane pleasures
        pressure review solar stage struck summer tanks town victims where wins`,
      ],
      [
        -0.15,
        `aircraft another author car collapse films hopes ice identified military ministry navy notorious
        plant rainforest story tropical two veteran war wealth`,
      ],
      [-0.18, `coast football man or poet prepares reckoning seals`],
      [-0.21, `artists firm was`],
      [-0.24, `attack strikes`],
      [-0.27, `at capital state`],
      [-0.3, `park steel tech`],
      [-0.33, `but had police`],
      [-0.39, `forces open`],
    ],
    IT: [
      [1.2, `#sport Italy`],
      [1, `World group victory`],
      [0.8, `#football along go record return such`],
      [
        0.6,
        `But Cup Haaland July Michael Norway Their always are attack best campaign close di different fall
        first five former getting good half investigating killed like most music off only qualifying really
        said scored six taking their there tough us we win won`,
      ],
      [
        0.4,
        `Human Murphy Music ahead athlete coach coloured competition dairy early extreme fair faster find
        human investigation minute missed near open physical play playoffs premier prosecutor some sound
        tally they today tournament up women years`,
      ],
      [
        -0.4,
        `Alcaraz Bologna Both Carlos Davis Grand Jannik Sinner absence all an been before but car escape for
        if may not past reached teams`,
      ],
      [
        -0.6,
        `#lifeandstyle #travel As Italian Spain There according back be feel him home it love say star sun
        third this together two ve week`,
      ],
      [-0.8, `#food about his how its`],
      [-1, `and`],
    ],
    RU: [
      [1.2, `#business`],
      [0.6, `Yukos is`],
      [0.4, `David Nicholas Portrait Professor artists bn idea items key new oil tax unit`],
      [
        -0.4,
        `#politics EU Estonia Sunday We aircraft airspace all allies also any attack between emergency flies
        intercept many media minister not on over plane shows they top used violated war was years`,
      ],
      [
        -0.6,
        `Baltic Donald Europe European German Germany Moscow Nato Russian Sea Trump UN Ukraine above after as
        but former from had how it jets military part planes president said security that week with`,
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
      [0.6, `For Palestinians When brutal his security small visited while`],
      [0.4, `#world Arab Two ago cautious conflict day detained few horrors ideal miles must naive region was`],
      [
        -0.4,
        `Jennifer Spain Thursday administration at before calls effect entered entertainment eyes following
        for if it not out political protest recent relief remains said take threw total university we will
        yang`,
      ],
      [
        -0.6,
        `#film #us-news Gaza It Last More Read Trump against air also atau boycott com dan dari di get has is
        made new point pro protests several up us`,
      ],
      [-0.8, `Palestine and been gas have in ini its ke to war`],
      [-1, `We by of on`],
      [-1.2, `Israel The over`],
      [-1.4, `#sport the`],
    ],
    GB: [
      [8.6, `#politics`],
      [3.6, `Labour`],
      [2.8, `#society`],
      [2.6, `number said`],
      [2.4, `Starmer led next service`],
      [2.2, `#commentisfree Blair Farage Scotland he`],
      [2, `Conservative Tony about by claims thanks year`],
      [1.8, `Gordon He Keir NHS Park Wales expected government market no out party`],
      [
        1.6,
        `Nigel Reform calls centre general gone growing however not part pay people place positive public
        raised row say strong support th this why written`,
      ],
      [
        1.4,
        `Iraq London MPs New access ago be beloved campaign committee customers games injury minister prime
        re restaurant result secretary seen should sold third told visit`,
      ],
      [
        1.2,
        `#education #media Alex Dan Family Gaza Group Hunt It Tories Tory across action against attracted
        because broken budget chain chancellor charity chief comedy could country court doubt drama exactly
        feel first force gathered homes housing hundreds increased inside keen leader members missing money
        non outside places programme reflection report safety schools sport step still storms taken
        themselves upon wins`,
      ],
      [
        1,
        `#tech #uk-news And Apparently Aviv Birmingham Brown Campbell Champion Chris Davie Downing Former
        Fraser Johnson Maccabi More Northern Our Palestine Reeves Robbie Steel Tel Video Villa Windsor
        account advice agree along anniversary arrested assured bad began begin carried celebrated community
        continuing crime culture debts decision despite diversity dream dropped encounters enjoyed event
        features festival festive figure football footballer former four half hugely institution is issues
        landmark leave legality mark metres mile million miss needs north numbers overseas paid passed
        police provider qualification qualifier quite raising sale sector since smiling soon space
        successive think thinking thought tribute unusual venue will younger`,
      ],
      [
        0.8,
        `Adams Arena Attorney Bowie Britain Britons Cherry Company Country Covid East England Fifty Gary Hall
        Home Irish Jason Know Lloyd Look MP Madeleine Museum Ofcom Office Old Peter Play Record Red Robinson
        Royal Russian Sky Street Studio Together Wembley When Whether Williams according accusations accused
        act admission ages always another appear approach attack attended attending backdrop bar becoming
        before beginning bid bits bleak boggling boss bosses breaking cannot cards catch celebrates
        challenging charm child claim classroom closing co comedians composer conference corporate council
        councils criticised decisions defence delivery distribution easily education election equity
        established evening faces fact falls feat female fixtures flags followed further gain gas girl hide
        higher highlight impressed investigators its jury kick knocked laid landed larger let likes
        listening literally love lurid made mean measures meets monarchy must odds offences opportunities
        over paintings phones pool poor position preparing problems produced promising pub punks pupils
        question raise real receive record regulator removed scene secured sent site so speakers spring
        stage started swapping targeted tickets titles track train trend twist university urging used
        venture very violence vocals were what working wrong yes`,
      ],
      [
        0.6,
        `#artanddesign #business #travel Aid Always Andy Any Arms As Athletics BBC BT Back Badenoch Band Bell
        Between Borders Bridget Buckingham But Butler Cameron Campaign Canada Cardiff Carol Championships
        Clarke Commons Copenhagen Craig Danny Death Deborah Duke Dulwich Each Earl Electric Everyone Exeter
        FA Fans February Fifth Gareth General Great Helen His II Independent Islands Israel Julian Justice
        Kemi King Liam Lords Man Mandelson Matt Met Metropolitan Michael Modern Morgan Mr Much Nearly No
        November Over Palace Party Pascal Phillipson Polanski Police Queen RSC Rachel Racing Really Right
        Said Sara Shabana Shaun Show Square They TikTok Tommy Treasury Trust Turness Union Until Users Very
        West Yorkshire Zack Zealand adviser afford agenda airline allowance alongside announcement anxious
        archive area as assessment assisted atmosphere attempting background barriers bearing behaviour
        believes beneath between bias bike bit blamed broadcast broadcaster bump cap care carmaker carpet
        cast championships chart chosen circumstances city civil clean click closed clubs collect commercial
        common competitive complaints concerned concrete consider consumers corporation counter courts craft
        cried cut day deeply defeated defy degree demonstration deprived diary direct disturbing dive
        domestic draped drivers drop early editorial electricity entertaining error events every explains
        face fair faith fallout families fashion favoured field finale finally financial firm fixture
        flanked floating flown focused formerly fundraising gaining gaming generate ghost gig given go grows
        halted has hate headquartered heard herself hints hospital hospitality immersive important income
        indeed inflation installation intensity interest involves land leadership left legal lie likely
        losing mail mention midday midfield mine mirror mistakes mix mobile mobiles monthly mood music named
        nearby neighbours never new nightclub none obsession offence officers open operators original
        ourselves outrage paper parties pavement payment performing picking polls portrayal possibly
        potential pound powered practices presence price primary privately probably producer producers
        promotion provided publish punters purpose puts putting qualify rail range ranging rankings ratings
        reached redemption regime region rejects remaining responsible royal rumours runners saw says
        scrapped scrutiny seats secondary secrets security serious services set seven shapes shared sheer
        sign similar singles sites six skies skip skipper sleep smiles something sound speaking specialist
        speech spoke spokesperson spy stages standards stark stressful string stuff submitted sue surface
        surrounding survey systemic tables teachers terrorism test themed thousands threats ticket tide
        topped towards tragic trail trigger ultra unable underwent unfair union unity universal upset urged
        valid value vault venues view violent vital wave way weeks went whom whose widow winner wo worry
        yellow`,
      ],
      [
        0.4,
        `AFC Act Boris Cabinet Canterbury Castle Centre Chancellor Charles Cheshire China Christmas Colin
        Constitution Cooper Customers Davis Does Ed Eric Exchange Facebook Figures Francis Friday GB Gallery
        Gavin Glasgow Golden Grammy Green Hughes Isle Jamie Julia Kelly Kenneth Kim Live Luton Mahmood
        Meadows Mind Mountbatten Number Olivier Panorama Parliament Poland Public Recent Retail Rose Rover
        Sea Sharp Sheffield Six Something Steve Though Thursday To Too Venice Virgin What YouTube abuses
        academic accuses achievement actors ad advert affect afternoon aid almost ambitious anger anxiety
        anywhere apparent artworks assistant assumed asylum attract attracts back based beating beauty beset
        bills bizarre boast box breached briefly bright broadband brought bu built buried burnt car cautious
        celebrating chaired chambers character charging chatter choices class closes coffin collector
        collision comes commissioned competition complain computers confidential confronted connections
        copies corrupt covered created dealt defensive department describe disabilities display doesn
        earning eccentric edition effort element elements employee endured energy epidemic ex examine expect
        experience eyes fails family fat favourites feels felt figures finance financier firms flourish
        folklore forest forms fund fundamentally gather get globe great harassment haunted hidden
        highlighted hopefully hotels if immediate import imposing improving in increase indoor inducing
        inevitably initiated inquest inquiry insists investigate joins jumps kill landlords lawsuit laying
        legislation lessons licence lifelong limits limped lined linked listing loose losses manifesto
        manner marks massive mate maternal medal milk ministers mixed mock multi national natural neglect
        nonsense notable obscene obsessed occasions offenders offered offers one operational owner painful
        palace past peak pensioners pensions perfectly performed perspective picture pitches plainly plate
        pledges politics posts pre pressure profile providing provision pulls pursuit questioning questions
        ranked rated reinstated renters repeatedly requires restore retailer retirement revamp revenge
        revolution ruled same scandal scared section sending senior servants sheet shipping shirts shortly
        shout sight simply single skilled slight slogan smaller solidarity sorry south sporting stores
        straightforward strength sudden supply supposed sure survive suspected technology terror terrorist
        thing those thoughts three tie timing torn travelled trust trusted turmoil type under unmistakable
        unveiled vehicle video walking warned warning warns watchdog wealthy wear without witnessed worker
        yo`,
      ],
      [
        -0.4,
        `About Absolutely Alan Amorim Barcelona Beyond Brain Brighton CEO Celebrity Championship Cole Comedy
        Cornwall Development Epstein Fiji Francisco Geoff Going Gold Government Grealish Having Hilary ITV
        Jacob Jeffrey Jessica June Kenyan La Latvia Liverpool Nat Now Oliver Opera Organization Perhaps Phil
        Reading Real Reece Ricky Saint School Scottish Small Smith Staying Steam Still Student Sweden Swift
        Terry Th Their Tokyo Tottenham Towers War Wigan Winning XI ability able accounting accounts actions
        adapt afterwards again air alleged angry app apple apps aside asking aspects audience audiences
        authors automated axed bags bank batters batting beer bin bite blue bond bookings border born brand
        brave brilliant bug buy cancellations catches caught celebrations centres century ceremony chances
        classes clocks colonial colourful comedian complained completed completely computer concept connect
        conservative constitution controls conversation conviction count create crew damaged daring dates
        deal deaths delayed delicious delivers demand deserved designs determined develop device diagnosed
        dialogue difference dirty diseases district dollars draws drinks drug duo ear earth eaten effects
        egg email employees endangered ending eponymous equally equivalent excellent excitement exposed
        faced faster finish fit follows fragile fruit funny fuss gamble game gasp give goals gov grand
        graphic groundbreaking growth had halfway handy hang having heaven hire hits humans husband
        identified illnesses image incidents included influential inform information inner intensifying
        intervention interview interviewer invention island jam joked journey junior largest lengthy levels
        lies lifetime light listed living lobbied lobby lobbying loved marking matched mature measured
        medical messaging middle mild minute mum muscle my mystery needed nine nobody noted officials
        onwards opposite opposition order others output painter pass patient penalties periods person
        platforms pleasures plot pointed population pregnant prioritising privileged projects promise put
        quote radical raises rang rapidly rather recipe recognisable reconciliation references reflected
        reggae regulations rein rejection related relegation relentless replaces reply revelations ridden
        rocky ruling sabotage scan secret several shares shoulder show showed showing shown shows shut
        sickness significance signing silver simple singer sixth skill slows small snapped software soldier
        soldiers solutions someone spinner spoiler sports stadium star start steel sticking stocks storied
        streams stretches sub subsequent suffers sugar suggested superstar suppose sustained swiftly switch
        talks tears teen teenagers tell terminal terms these thriller ties tool total touching tracked
        tracks trading traffic tragedy trainers transfer transport treat trophy troubling truly underwater
        urban user usually vegetables victim victories virtual voice volunteers want wars wasn we weakness
        western wings wish wishing works worst write wrote`,
      ],
      [
        -0.6,
        `#books #global-development #wellness According Albert Amazon America Arab Arne Art Association
        Australian Because Brazilian Bristol Burnley Cairo California Celia Channel Child Climate Day
        December Digital Dowling Dr Egypt Every FC France Georgia Giuffre Global Graham Health Her How
        Indian Instagram Jamaica Lee Looking Manchester Marie Me Musk My Newcastle Nick Nobel Nobody Oscar
        Pacific People Perth Premiership President Press Rice Ross Ruben Sign Slot Southampton St Steven TV
        Tesco Thomas Turner Two UN Ukraine Unfortunately United Virginia Watt Whatever White Without Women
        Wood Zoe above activist activity adaptation age agents aggressive aim all already alternative
        amazing animals announces any arm army authorities autism awaits awards baby becomes bench best
        beyond birth body bold bore bow build cars cat causes change chase cheaper checks clash classic
        clothes come comfortable commanding committed confirmation contact contest contracts contrast
        converted cook countries course cover cricket crush cup cutting damage dangerous daughter dazzling
        decades decided declared deep defeat delays details digital displayed don during earned eat editor
        efforts eight encouragement end environment epic especially essay exciting exit extra eyed
        facilities failed falling fast father fears fiction fill finals fined fired for forces formal fourth
        freed full funding gamers genuine gets goes goods got governments halt hand hardly header heal
        healthy heart heating held hi honest hopeful hot including injured investors isn issued jail keep
        kids killer kinds km knows last late leaders legacy length lesson lights line links literary lovely
        low machine manager marked meals meeting mental mid models monumental morning move movie myself name
        naturally novel now nuclear of off often online operations originally overhead own pain particular
        patients peaceful photograph photos pioneer plants plea potentially pr pregnancy prince profound
        pudding punk rabbit rare reach reaches reading ready recent recipes recommend reducing regarded
        regional relationship relying remained reminder replace represent returned returning review rides
        rival rules saving school screen seasonal sees seize seized semi series setback setbacks shirt shock
        short signed slip solo somewhat spark speak special stakes starting states stopped strongly studies
        studios styled suddenly suggest suspension tactics takes taste tax taxes teammates technical text
        thank that their though threat tiny tip tobacco touch town trademark travelling treating trials
        trick tries trio triumphed trouble truth tumble understood unlikely unveil usual utter valued values
        verification veteran wake warrant wash washed website wickets wife win women wonderful workers worth
        yet yourself`,
      ],
      [
        -0.8,
        `#australia-news Add All American April Arnold Charlie Cricket Daniel Davies Dog Donald Egyptian
        Essex For Girl Is Letters Lucas Microsoft Neil Nicholas Northampton Not Or Rangers Richard San Since
        Sunderland Tests This Three Unlike Which actor adult aged al alone and appeared appears artist at
        avoid band bed betting birthday bought brands broke buildings called capable carefully cash caused
        certain challenges champion check cinema close club collective condition contracted dance dead
        depression deserve desire dies discussion disease divided dog down el ended entered everything
        example failure fellow final finishing form friend friends from fuel fun handed hard hearing help
        hosts household how hypocrisy immediately include incredible industry interested just key latest
        launch level ll main male manage matches moving names old on once ongoing opens opted outdoor
        outspoken partners passage perhaps personal photo platform player pm point post powerful preferred
        presented pride prison producing quickly quiz radio remote researchers rights rivals run sad score
        sealed seemed sex shot significant sometimes squad state statement station striker students studio
        subsidiary supporters surprising targets team television tens term than tips to toast topic
        transformed try two unrealistic up us visiting warm was west which window winners with word
        worldwide would writers`,
      ],
      [
        -1,
        `#stage #us-news Anfield Arsenal By Chelsea Farrell First From ID Many Oxford Photograph Speaking The
        Under Up affiliate analysis art attend banking blow boy campaigner chat commission confirmed
        departure die door earlier edge either expensive experts extremely federal find founded gives
        headquarters health helped himself ice know league live lives lower maker me media memoir moved much
        nearly note opponents planet points prize products progress prove publishing quiet reason regularly
        return scored season songs sort steps style time turn walk who writer`,
      ],
      [
        -1.2,
        `Alexander An Ashes Australia Danish James Learn Premier Road She Why administration album award ball
        break critical daily date few found globally happy human idea journalism judge link magazine man met
        opening or players pop president read sea study tech the times too took travel your`,
      ],
      [
        -1.4,
        `#science #thefilter French League Monday We actually after data drugs each emerged letter long pair
        right self then through writing you`,
      ],
      [
        -1.6,
        `#environment British but climate company control film finding international lost moment rugby won
        work`,
      ],
      [-1.8, `#world Here Sunday Tuesday among book night story title`],
      [-2, `Trump different global her hit life power`],
      [-2.2, `#football become`],
      [-2.4, `#sport #tv-and-radio US may while`],
      [-2.6, `#film`],
      [-2.8, `#lifeandstyle Read`],
    ],
    CN: [
      [1, `during`],
      [0.8, `by head`],
      [0.6, `#football He One Shanghai appears being board continued day described domestic her his up year`],
      [
        0.4,
        `#books #sport Jinping Samuel WTA Xi advertising come facing first fixture latest left match may old
        opponent pitch prompting rescue season second since`,
      ],
      [
        -0.4,
        `#business #education #news Association Chinese In London The University against assist away case
        closing complex decision financial hub industry it meeting more police possible pressure research
        some spying urgent way week`,
      ],
      [
        -0.6,
        `China acting after and could critical far for from investigation is issued its no of people reported
        service state there told under warned warning was we while who with work`,
      ],
      [-0.8, `#world British Hong Kong are government including to`],
      [-1, `UK into the were where`],
      [-1.2, `an has in on over that`],
    ],
    BR: [
      [1.4, `#environment talks`],
      [1.2, `Cop`],
      [1, `must text`],
      [0.8, `Guardian away fossil fuel fuels out roadmap`],
      [0.6, `Amazon Arabia Saudi alive contained draft energy form including keep outcome such would`],
      [
        0.4,
        `#music #world Belém But More Saturday UN against agreement block commitment everything increasingly
        live night phase presidency proposal revealed summit water who without`,
      ],
      [
        -0.4,
        `#football #sport Each Every He all amateur by car city created daily during eclectic emissions ever
        failure for general head marathon observing old phone report runner scene second set so speeding
        taken town`,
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
      [0.4, `Championship Eddie aims big debut did got having injury late out pushing see seen try whose`],
      [-0.4, `With course ever how more news night time under we`],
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
      [0.8, `#entertainment de man over second swell`],
      [
        0.6,
        `#stage New Nicolas The This William almost am because bold clear court cracked dancers defeat family
        fine home it last lock low made me men mother remains said soil told trial white years`,
      ],
      [
        0.4,
        `Africa April Bernard Company Dance France Frankfurt Lyon Pelicot Wales adaptation attempts award
        being boasting books budget build but chorus cinema circular clay dance dome ensemble fascinating
        film for forming four funding international km lawyers like minister most my ocean oddly opens
        physical police primal prison prize prosecutor published received rises sale salt ski smooth sonic
        surface then unfolds vulnerable week weekend weight when whose will wins`,
      ],
      [
        -0.4,
        `In Orange President Strong according based before boost broadband by capital career centre countries
        decided having helped hours if increase is large leaving major may military names network off one
        owner phone profits radio revenues says seen state statement subscriptions summer than there they`,
      ],
      [
        -0.6,
        `Europe London They Wednesday across added address aircraft army at be can change corruption country
        customers earlier fled future growing growth has how key losing met our power reported scheduled
        such that the unit us who`,
      ],
      [-0.8, `#business all as gets more support way`],
      [-1, `also people`],
      [-1.2, `out`],
    ],
    AU: [
      [2, `one`],
      [1.6, `#australia-news #business Australia`],
      [1.4, `up ve week`],
      [1.2, `AU Breaking News Sign more this top`],
      [1, `But an but data email has look take there very`],
      [
        0.8,
        `#games Albanese Anthony From Labor back contain ever face final finals go government home it likely
        may much now policy pose power pretty prime put re than too treat upcoming warning`,
      ],
      [
        0.6,
        `#commentisfree Bank Competition Consumer Palestine South The To Tuesday away bad beat car compete
        computer cook day deal energy equally even exactly fake feels finds got hands interest issued its
        know landmark leader leaked looking losing lot lunch make man market meet minister narrow net no
        opening other parts previous question remember rest result saw says schedule semi sides sounds
        suggested target teeth took trip under went where while`,
      ],
      [
        0.4,
        `#law Are Coalition If It North Or Reece Reserve Stadium Until Walsh Wembley York airline alongside
        and awareness ban biggest break broke centre cling coffee companies concerned customer dazzling
        debutant decline deep different difficult don done door dual earning ears effort engine especially
        faced fellow fit foot for fuel give halls headed information inside intent lazy leaders life lost
        means need never nine on or passed possibly report school seed series should situation stating tech
        things vulnerable`,
      ],
      [
        -0.4,
        `#technology AI Island Paul Peter Steve TV These Thursday United We able about action audience ball
        blow born change court defence directly fell fifth finally form global had having head hear hit
        identified if imagine is island least love medallist modern month months named needed officially old
        opener part private recovery roof sent since sport stop strain taken terms third told tools using
        wanted water weekend winter`,
      ],
      [
        -0.6,
        `#music #sport #stage An III Marshall Saturday US When While alleging also alter among author because
        becoming begins behind brand cancel career century challenges chance clear close come confirmed
        decades despite early easy ego events fast filed generation hard help infringement kind led left
        legal long met next online over petition protect rapper second see seen short started sues sun their
        three trade trademark was with you`,
      ],
      [-0.8, `another be been by captain he me night play run scientists th through when who women world`],
      [-1, `As December My before how of which`],
      [-1.2, `against as from his`],
      [-1.4, `#world first our`],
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
      [-0.4, `Africa India Sunday at because but came just made point review short something while`],
      [-0.6, `#news South an as by century third you`],
      [-0.8, `#books on who`],
    ],
    CA: [
      [1, `#film`],
      [0.8, `three`],
      [0.6, `Friday based festival film winner`],
      [0.4, `#world even from getting stayed will`],
      [-0.4, `Read fight going over she that them up`],
      [-0.6, `#uk-news against are but it like more said so`],
      [-0.8, `game`],
    ],
    ES: [
      [1.4, `#sport stage`],
      [1, `Spanish decided had pro seconds through wins`],
      [0.8, `Palestinian Vuelta came finish km play protesters protests rider take will win`],
      [
        0.6,
        `Italian Jonas La Miami Players Thursday after big by called decision ending field gained game hold
        individual its ninth on organisers overall pause placed president rest round scheduled soccer this
        though tore trial union us we with`,
      ],
      [
        0.4,
        `#travel #tv-and-radio Almeida Andy Monday US added ago close day highlight his kick leader made off
        plan protest regular said third today weekend`,
      ],
      [
        -0.4,
        `Europe It Nations World are at finished home how in leg may midfielder out side three what which
        would you`,
      ],
      [-0.6, `#football Guardian League The can could first have into more very world`],
      [-0.8, `against be is them`],
    ],
    DE: [
      [1, `was`],
      [0.8, `#sport Europe They end little months no over right soldiers than war were where who year years`],
      [
        0.6,
        `#tech #world Alice America China Chinese Far In Jackie Robinson There acting agent ago aide an
        baseball been behalf career chapter convicted entertain forgotten former had including integrated
        journey look member military parliament personal place politician prison ravaged sentence sentenced
        spying story taking told took tournament toward when`,
      ],
      [
        0.4,
        `Friedrich Leipzig Merz Tuesday airport found glamour home known less living men national or party
        served transport uniform you`,
      ],
      [
        -0.4,
        `Donald European Russia The Thursday above analysts can costs euro fears half has have here hold
        interest making month nations our power public rate strength succession such there three unchanged
        up`,
      ],
      [-0.6, `Trump against amid annual be growth holds is left of on said sharing this would`],
      [-0.8, `#football concerns it may not out`],
      [-1, `#business by`],
      [-1.4, `but`],
    ],
    PS: [
      [2, `#commentisfree #sport`],
      [1.2, `air gas ini ke`],
      [1, `get several we`],
      [0.8, `Israel Israeli Stadium eyes my plan video will`],
      [
        0.6,
        `Association Blair Football Forces Gas TO This Today also atau breathing building burning burnt but
        com dan dari di difficulties employees entered fa had juga making not only parts pic question short
        talks threw total twitter world yang`,
      ],
      [
        0.4,
        `#film Abbas Authority Bank Ground So Speaking Tony West What Zero aid around arrive back be can
        catastrophe clear do fear festival film know new news our point political president questions
        sitting tell time us way within writing`,
      ],
      [
        -0.4,
        `Ben Europe Starmer accused ban brutal by during early erupted events few from gone group high
        hostage isn itself last members miles names outrage part repression such support thousands took
        trial two university weekend`,
      ],
      [
        -0.6,
        `#business #music Free Over across action after among any as at beyond came campus effect global
        horrors in into its joy killed long met months movement never out pro protests resistance small
        state that this through visit year years`,
      ],
      [-0.8, `In an country has protest public than was with`],
      [-1, `Palestine`],
      [-1.2, `being more who`],
      [-1.6, `#world`],
    ],
  },
  ar: {
    beforePlace: [
      [0.75, `خاص`],
      [0.72, `في`],
      [0.69, `علي`],
      [0.48, `طوارء`],
      [0.42, `سكان قيس معرك مهرج`],
      [0.3, `اهال جامع مطار`],
      [0.27, `حاضر محافظ`],
      [0.24, `امار حور ظهر مسرح ملتقي`],
      [0.21, `اغلب جورج دول رييس سوري قوا لمدين`],
      [0.18, `امين بلد تقع حدود حرس عمال لمحافظ محل مدن مسوول وافد`],
      [0.15, `البر انتخاب انفجار بريطان بصح جبال جديد حمام فلسطين كورنيش مستشفي ملك وطن`],
      [0.12, `ادب اسن الال الحر الف ام تحظي تسعي حلق خارج سينم طالب عسير عياد غير قرن محلا مستحدث مستشفيا نفط هارب`],
      [
        0.09,
        `احتفاء احياء ادخل استضيف استعيد امن اهل بحر بن تجار تخصص ترك تطهير تعا حرف حكوم خير رجال سريع سلمان
        سيار شقر غزة لشرط لمجلس مرافق مقاوم ميا ميناء نساء نفس هندس والابتعاث ودع وسط يعل يمن`,
      ],
      [
        0.06,
        `احمر اختبار اخرين اسماك اشاد اصاب انتخابا ايرادا بح تحرير تسيطر تشغيل جوازا حالي حديق حول رحلا روض
        زاير سادس سجون سياس شديد شواطء طرق عايل عراق قوي قيادي لسوق متنز متواجد مدين مستهلك منتجع منتدي واقع
        والقصيم ورص وزير ولا يضرب يعقد`,
      ],
      [
        -0.06,
        `اجمال اعلن امس امطار بافتتاح بث بقر تحفيظ جناح حزب حفل خلال داخل رابط رسم سلام عام عبدالعزيز عريش عل
        فرنس قرء قياد لدعم مبني مشارك مشاركا مفوض نادق يربط`,
      ],
      [
        -0.09,
        `اسراييل اسود اعضاء افتتاح انس انه تجرب تمهيد حدث شفاء طول عالم عرب عمل قدم قلوب قوة كرم كيلومتر لاجء
        لمنطق ماض مجلس محافظا مصحف مصر معارض مقاطع مكة منافس منشات هجوم`,
      ],
      [-0.12, `ابه تونس جريم حادث خبر خطف دبلوماس ريف سلك سما صيف طريق عمليا عن مثان مدير مع`],
      [-0.15, `اغاث انسان تعليم ثقاف رجل رشلون شرق يتطلع ينقل`],
      [-0.18, `ابناء اخر الصح امان رنامج رياض ريق مباشر ميسان والفن يكمل`],
      [-0.21, `اقتصاد ليس منكر`],
      [-0.24, `شرف`],
      [-0.27, `شمال غرب مخرج مصاب`],
      [-0.3, `اقليم صحة ميليشيا`],
      [-0.36, `الي جنوب`],
      [-0.39, `تعز`],
      [-0.42, `اتفق لوالد`],
      [-0.45, `هيء`],
      [-0.48, `هوا`],
      [-0.54, `شرط`],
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
        `اسبوع اضاف الماني امس تعا جول حذر حسب حيا خليج سفر شعار طاع عاصم عسير قرب كارث كبري متحدث مقابل ناصر
        هادف هند واشنط ودف`,
      ],
      [
        0.09,
        `اتصال احد اصابا اصغر اعاد افريقي الت الخط الذ انقلاب او اوقف بن تابع تبو تكبد تمور تناقش تنظم جامع
        جو حدث حضر حضور حول سلطن سور شكل ضمن عقب عن غرب غطاء فاجع فما قبض قطاع كذل كيل كيلو لا ليبي متر محرر
        محمل مدين مواط نصف نظام نقل والضالع والمشرف وذل ياب يات يان يقام يمن`,
      ],
      [
        0.06,
        `اجتماع احتفالا احياء استشهاد افراد الرء ان تبرع تحدث تحقيق تشهد تقع تكساس تلق تنفذ جثمان جولا دواير
        زيار سنو شاب شداد شهد صباح ضبط عبدالرحم عزيز عمل قتلي قوع كلف ليس مازال مخاطر مسح مصحف معدل مميز
        موكد ميليشيا نبذ نصر والمتمثل والمد يحتض يقوم يل ينجح يومين`,
      ],
      [
        -0.06,
        `اثنين اخضر استرال اصاب اطلق الله بشد تدين تضع تكرار تهيء ثلاث جود حال حسام ختم سبيل سفير سوري سيل
        شايع شرط صرح صقل عدال عندم فريق قاض قيادي قيام كثر لدول مبارا مدرب مضطرب مكلف مهندس هذه واد والمدين
        وقد يزور`,
      ],
      [
        -0.09,
        `ابه اداء استرالي استشهد استنكار امير انشء بيا تدخل تسليم تشتمل تعرض تكون حجم حرب حيث دفع راء ريف سكت
        سوق شباب شرق عبر عدم عميد غير فرع لعرض لفت لمحافظ لي مجال مواجه ميت نياب وقت وقع وكال ولك يناقش يواج
        يوم`,
      ],
      [-0.12, `امه اوسط باسم جنوب دول عضو عكاظ فيا قال كلم محافظ مزيد مساعد مستقبل مقدم نتين وطن وف يذكر يشتب يقف`],
      [-0.15, `احر اعل بلاد خيبر دقيق صالح عدو قام لتلق مجموع نتيج`],
      [-0.18, `تحدد سيطر عين ما`],
      [-0.21, `اشار اشبيل تحقق خضر سمو صاحب ل لهذ واقع والصح`],
      [-0.24, `وسطي`],
      [-0.27, `ارهاب اقتصاد شهيد محمد نمسا`],
      [-0.3, `شرذم والمواسا`],
      [-0.33, `تفجير`],
      [-0.36, `غدا`],
      [-0.39, `استمر كال`],
      [-0.42, `افاد عما في`],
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
      [1.8, `ازم اقتصاد بلاد تنظيم تنم عمل قرارا قياد مسوول موشر`],
      [1.6, `اصحاب الف امن خليج زياد سوف سياس شرط شعب طوارء عسكر قرار قوا مباشر متر مدن مكتب هيء`],
      [
        1.4,
        `بلد تجار تحت تنفيذ ثالث جمهور حوث خدم داعش دول رييس شمال صلا ظيف عالم عمليا فقد قرر كشاف لها مارس
        مال متحد متحدث مدارس مناطق موسس نايب واس وزار يمن`,
      ],
      [
        1.2,
        `ارهاب اعضاء اعلن افريقي الصح امم انقاذ اوضح بالمء تاجيل تحقيق تعا تعرف تواصل جزير جنوب جيش حالي حرب
        حزم خطط داخل ربع رجال رسم سام سكان شرق شوال صحف عام عبر عسير فعال قام متي مجتمع مخيم مسموح مليار
        مواقع نحو نشر نقط نوو وزراء وظايف يان يتم`,
      ],
      [
        1,
        `اداء ارتفاع اعمال اقر الجه المر امان انحاء انشط ب بعض تتم تحر تصريحا تطوع تعرض جدل حزب سلم سلمان شرع
        شعار صرف ضد طرف عقار غرب فصل فقط قوان قيم كرة كشف لاجء لاد لدول ماء مبرر متقاعد محدد محيط مساعد
        مشاريع مفاجء مكافح منفذ مواطن موافق موعد ميا مياه نظام نظم ه هولاء والعشر وطن يبدء يون`,
      ],
      [
        0.8,
        `اتخاذ اجهز ادي اساس استراتيج استضاف اسراييل اشقاء اصدار اصدر اصيب اطلع اعداء اقبال الام الشء الكم
        انتخاب اننا اوضاع ايران باول بحق بيء تاكيد تتضم تحالف تخفيض تدخل تزال تعزيز تعود تفاعل تقوم تم توظيف
        تونس ثلاث جرايم جريم جمع جنود جوال حادث حفل خارجي خطة خيم داو دبلوماس ذلك رامج رحل رفض سفن سلب سنو
        سياح شار شان شهداء شيخ صحة صعد صناع ضبط ضرب طلاب ظايف علاو فرد فعل فلسطين قاتل قديم قول كارث كثر لجن
        لدان لرعا لسوق لم لما مبادر مبي متطرف مجال مجرم مجلس محرك مرء مرخص مركب مساجد مسبق مستقبل مسجد مشهد
        معارض معال معدل مفاصل مفوض مقبول مقدم مماثل ممر منازل منح موت موتمر موضح ناء ناج نافذ نواب هاشتاق هل
        هنا واضح والام والبرامج وام وانخفض وفد وفق يواج يوثر`,
      ],
      [
        0.6,
        `www ابناء اتحاد اتهام اتهم اثر اثم اجتماع اجند احدث اختبار اخرون اخطاء ادان ادل ار ارض ارقام استشهاد
        استطلاع استقبال استقصاء اسرع اسهم اسيل اصلاح اصيل اضعاف اضواء اطار اطلس اعتماد اغاث اغراء اغسطس اغلق
        اف افراد افل اقرار اقليم اكد ال الاف البن الح الحج الرء الكترون اللج الماني اليو امار امواج انحراف
        اندي انسان انشء انشاء انفجار انقلاب انه اوبام اولء اياد ايام ايجاد ايقاع باد بار بان بحرين برامج
        برلم بقر بناء بنم بورص تامين تتهم تحتاج تحظي تحكيم تحليل تربط تريد تزايد تسعي تعلم تعليم تعي تغلب
        تفجير تقاعد تقام تقود تكامل تكنولوج تنسيق تنفذ تهم توجها توليد ثايق جدة جفاف جماع جميع جود جونز جوهر
        حال حالا حاو حبس حجم حدث حدود حرم حضر حكيم حما خطو خورخ خوف خيام دار داير دخول دعا دفاع دفع دورا ديو
        ديوان ذات راشد ردود رسل ريش زايد زراء زيان سايح سبتمبر سكن سلط سماح سمو سوري سيء سيلف شك شهيد صح
        صحيف صدد صعوبا ضرور ضعيف طبع ظاهر عاصف عثور عرف عزز عزل علاقا علق عماد عمي عناصر عنو عون عين غرف غرق
        فرق فلا فوق فيس قاطع قانون قبول قر قضاي قطر قنا كاب كاول كم كمن كوري لاتحاد لازم لاستقبال لبنان لقيم
        لمختلف لمكافح لمن لمنع لوفتس ما ماذ مبدء مبني متعلق متواصل مجالا مجالس مجمع محمل مختص مدير مذكور
        مرشح مرور مزارع مستشف مستو مسلح مشترك مشير مصادر مصانع مصدر مظاهر معرف معلم معلوما مقول ملحم مما
        ممثل مناخ مناسب منتصف منشات موكد ناجح ناجم نار نزول نقاب نها نهوض نياب هند واصف واطلع والتنسيق
        والحقيق والمال والمثقف وانتشر وتب وحد وزير وصف ووط ياب يتطلع يجتاز يحاول يحقق يرا يرجع يرغب يشكل
        يشهد يعادل يعقد يعمل يعن يوم`,
      ],
      [
        0.4,
        `sa ابتعاد ابلغ ابوظب اتخذ اثار اثناء اجتياز اجراء اجرام اجمال اجواء احتياط احزم احصاء اختلف ادراج
        استطع اسد اسف اسماء اصدق اصرار اطفال اطلاع اعتقال اغلاق افتتاح اكتوبر الال التزام التي الجو الغام
        الق القاء ام امل انتهي انخفض انضباط انفاق اورد اوسط اير بء باسم بريد بشع بغ بما بنا بنوك به بوك بير
        بين تاشير تاندرد تبدء تبليغ تتخذ تحدث تحضر تحفظ تخصص تداولا تسبب تصد تصدر تعالي تعاملا تعتزم تعريف
        تغلق تمت تموز تمويل تنطلق تنظم تواج توجه تويتر جاد جراء جريد جنا جندي جهود حاكم حطام حظر حمول حيدر
        حين حيو خانق خبراء خضم خوارج دمام رابط رافد رقيب ركن زوج ساح سبيع سجن سر سعودي سعيد سفير سلاح سلام
        شاحن صفح صلي صناعا صيد ضحاي طاقم ظروف عاجل عاد عبور عجيب عدن عريف غضون فجر فن فيدرال فيروس قاض قبال
        قرو قصر قلت قوع قيود لاعتماد لايح للشء لواء لوم ليصل مبيعا متداول متراجع متمني مثير مجاور محافظ
        محاول مستشار مستشفيا مستهدف مسوولي مشارك مشروع مشكلا مصرف مطلع مطلوب مظل معان معتبر مغرر مفاضل مفرد
        مفقود مقاتل مقال مقترح مقتل مكاسب ملياردير ممتد ممك مملك مناصح منزوع منشء مهاجر مهار موق موقوف موهل
        نجح نزل نشاط نقاد نيوز هنء واستشهد والاعلام والاكثر والخليج والكوي والنقل والهلال وبء ورز ورش وقف
        وقود ولو ياسي يبلغ يتهم يثير يحدث يختار يدعو يريد ينو يهم يومين يونان`,
      ],
      [
        -0.4,
        `اباء ابتكر ابطال اتصالا اجانب احتمال احق اخت اخلاق اد ادوارد اربع ازاء استثمار استرل استطاع استقطاب
        استمرار اسلوب اسماك اسند اسواق اشياء اعط اعوام اغان افاق اقوال اقوم الجن الحس الفض الواح امتار
        امكانيا انتب اند انم باختيار بترول بدن بشد بل بمك تاثير تتر تجرب تحرير تحضير تدفق تراث ترك تسديد تشب
        تشخيص تشغيل تصبح تصنيع تضخم تطلق تطور تعديل تفكير تفوق تمار تمييز تنظيف تنو ثابت ثمن ثناء جايز جذب
        جسم جوانب جوايز جوزيف حافظ حروف حصر حقبان حمراء خراب خرايط خسار خسر خضراو خضع خفيف درع دم ذاك رجب
        رسمي رمز روا رواتب زهايمر زواج زين ساب سافر ساق سالم سباح سبع سجل سحر سكت سهم سوال سيط سينما شامل
        شهاد صاحب صبر ضاح ضار ضاع ضمت طريف طفل طفول عباد عبار عباس عتيب عدل عشواء عطاء عقود عكاظ علاج عم عنه
        عنيف غا غادر غفر فاضل فض فكر فه فيديو قاد قارء قايد قضايا كاء كارلوس كاف كامل كانون كريم كند لاتر
        لاحق لادني لثلاث لصفوف لغو لن ليون مات ماجد ماجستير مايو مبلغ متطور محبوب محدود محرر مراهق مرتقب
        مرون مصير مضر معالج معدا معروض معنا منصب منه مور ميو نخب نسمع نظر نعيش نيت هادء هداف هدفين هدي هوا
        هولند هوي هيب والزراع والف واللاعب وبا وحر وحس وذا وعل وقو ويل يتج يتحدث يتناول يتيح يحمل يخسر يسر
        يسلم يصبح يصعب يطلق يعرض يعلم يغادر يقض يقف يلعب يناسب يوافق`,
      ],
      [
        -0.6,
        `ابتكار ابداع ابو ابيا اتفاق اجاز اجري احب احساس احكام اخ اختلاف اخذ اخراج اخوا اذاع اذن ارجنت
        ارجنتين ارسال استاذ استبعد استثمارا استرالي استشار اشبيل اشخاص اشكال اصبح اظهر اغذ افطار افغانست
        افكار افلام اقدم اكتشاف الب البوم الحب الحش الغد الوع اماك امراض امريك انت انترنت انتهاء اندرويد
        انضم انطلاق انف انكماش اهداف اهل اوق ايم باق بالغ بالله بجد بدء بدل بذل بكل بلا بيد بيع تالق تجد
        تحتو تحس تخص تخل تدريجي ترجم تركي تشييع تصل تطرح تطرق تغن تقديم تقريب تقسيم تقن تقييم تكبد تلعب تلق
        تلقي تلك تمام تنقل تواجد توجد توقعا توقي توقيع جابر جثم جدول جناح جهة جوجل جول جون حارس حامل حسن حصت
        حصد خاطء خدما خضوع خطء خطاب داع دراس دقايق دماغ دين ذا راح راحل راش رخيص رشلون رضا ريطاني زال سامح
        سايل سباق سداد سعر سمي سن سوبر سيت شاش شراء شريف شعور شغل شو صدار صراخ صلاح ضعف طاق طريق طيب عاصم
        عايد عبدالوهاب عقل علاق علي عموم عند عندم عنز عوامل عينا غال غياب غير فارق فان فايق فحص فضاء فطر فف
        فهد فيصل فيلم قادس قدرا قرء قرب قمر كبير كثير كرو كلم كمال كون لء لات لتحرير لدور لرياس لطالم لطف
        لطيف لعب لفريق للفن لنا لوكال لون لويس لياق مارسيل مانشستر مايكل مبكر متاح متعدد مثاب مثال محافل محب
        محلل محور مدراء مذيع مرسيلي مروع مستقر مستوي مسلسل مشاهد معني معهم مقابل مقوما ملء ملاي منته منخفض
        منسوب منظم منع منك مهد مواسم مود موقع مولف ميلان نادق ناصر ناقل نبيل نسخ نصف نعم نيويور هاجم هامش
        هدوء هذه هكذ واستطاع واستقبل وال والثان والعالم والل واهتمام وسط وصل وفر وكن ولك ولم ومن وول يات
        ياسر ياكل يانا يبحث يحسب يذكر يرد يرفع يساعد يسير يصاب يظن يعتبر يغيب يقدم يقصد يقول يقوم يمر يناهز
        يهنء يونايتد`,
      ],
      [
        -0.8,
        ` ابن احتراف اخو ادب اسباني استمر اسيو اشراف اصل اصول اطلق اطمين اعظم الثق الذ الطب العل اما انهم
        باريس برازيل برق برن برنامج بشر بنت بها تراجع ترشيح تضم تطوير تعادل تغير تلوث ثلاثاء جاء جدا جزاير
        جهاز جهد حسم حوال خاض خضراء خلق خيال دافع درس رايد راير رحم رفع رنس روتا رياض ساع سبور سفر سنوا سهل
        سويسر شاعر شخص شرف شكاوي شكوي صباح صديق صغير ضغوط ضيف طاير طبيع طعام طور طيران ظهور عبث عبدالل عجوز
        عديد عود غالب غسل غن فاذ فارس فايد فتر فرح فهو فية قايم قراء قصيد قلب قيد كاتب لاول لتحقيق لخوض لعام
        لناد له مبتكر مبيع متراكم مجموع مخاطر مرة مرض مركز مستثمر مسجل مشاعر مشوار مصاب مضي مغرب مكان مكة
        منتخب مندوب مهندس مواجه نصر نصل هذا هلال هو واحد وبم ود وقا ومع يبدو يتر يتضم يجذب يخت يظهر يعرف
        يعين ينه`,
      ],
      [
        -1,
        `اخر ادني استخدام اسعار اصاب اعب اقرب الذك انخفاض اوب برميل بعد بهو تسجيل تعل تكون توف جعل جيل حتي
        حساس حقوق خساير خلال دقيق رغم روم زمن سادس سار سال سبت سبيل صحيح صفر عبد عدم عرض فقيد قار قد قطع
        قليل كال كلام لقب لي مبارا مثل مساء مسابق مستشفي مقرر مكرم منتج مهم نجاح هبوط هواء هواتف وقت وهذ ويم
        يشار يعتقد يكون يواصل`,
      ],
      [
        -1.2,
        `اجمل اخبار اعرب اغن الا الود اليد انفس اوروب باحث برتغال تاريخ تشكيل تطبيق تناول توال حب حفظ خام خبر
        خروج درج دولار رابع رجل زملاء زميل سابق شاب شكل طول طويل عبدالعزيز عشر عضو علم علوم عن فنان فهم قمة
        كاس لكر ليس محمول مزيد مستخدم مصر مع معا معد مقبل ملك منافس مهاجم هام هي والت وجد يجعل يسهل`,
      ],
      [
        -1.4,
        `احد اخير اقوي الت اوراق ايطال بدا تاليف تدريبا تعاقد تعد جيد حصل خالد خامس ذهب رحيل سبق سعاد شكر صاف
        صدر ضمن عصر عقد فوز فيه كنت مدريد ملعب مميز نقد نور وفا يمل`,
      ],
      [-1.6, `الي اميرك انس اولي بنك تقدير دوسر قدم كتاب لكن لمد مباريا منافسا ناشء يا`],
      [-1.8, `ادار الكر الله امير اول جديد صين مستويا واصل وهو`],
      [-2, `اسبان انتاج بعث ثان ثم جميل دون نجم`],
      [-2.2, `دور مدين ناس`],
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
      [2, `صلا مجال مشير`],
      [1.8, `ارهاب ثان طوارء عدد قطر`],
      [1.6, `تدريب خير زار عمل مسجد وف`],
      [1.4, `او اوضح اولي بلد جميع متي محل منتخب موكد هذه وزار يمن`],
      [1.2, `الكترون ام ب بن به سلمان فعل لجن لم مدير`],
      [
        1,
        `اثم اسبوع اعداء الا الال ايران تنظم ثالث جول خاص دورت سنو شهداء صيف طلب ظل ظهر فجر كبار كبري لاد مدن
        مساجد معال منفذ نتايج نتيج نظام نظم نها هل يوم`,
      ],
      [
        0.8,
        `ابناء اخو اربع استمر اسي اسيو اشقاء اصدار اصرار اضاف اعداد الحج السل الصح انضباط اوضاع اول باح تات
        تحقيق تدخل تصنيف تطوير تعرض تفجير تكون جاد جاهز حاسب خارجي خبير خليج خميس دفاع دوسر ذات رمضان زيار
        سوق شهر صغار طاق ظيف عادل عام عامل عمان عنا فصل فيا قضاي قضايا قوا كثر كذل كله كيف لتطوير لقاء لكر
        لمن لهذ لواء مباشر مبي متابع متقدم مجالس مجتمع مجرم محدد مدارس مستفيد مسلم معهد مفرج مقدم مقيم مناطق
        مهم مواط مواطن نظير هدف هذا واضح والتعليم والدور وظايف`,
      ],
      [
        0.6,
        `sa www ابرم اتصال اجرام احمد ادان ادني ازم اسابيع استعراض استمرار اسف اصدارا اصدق اعل افل اكد الجه
        اللج امار امارات امام انتخاب انتشار اننا انه اهتمام اولء اولمبياد اياد بء باب باذ بحر برامج بطول بقو
        بين تال تجرب تحول تخصص ترتيب تريد تزايد تشرف تصحيح تصريح تعالي تعليم تقي تمويل تنم توثيق ثناء جامع
        جبير جثمان جموع حادث حالي حدث حذر حزم حلول حول حيث خطو خلف خيم دار داعش داير دكتور دماء دورا زاير
        زهران زوار زوج سبيع سلم سواء سوف سيم شباب شعار شهيد شوارع شيخ صدم ضال ضبط ضرور طالب طايف طباع طلاب
        طهران عاصف عربي عزل علاقا عنهم غفير فتر فقط فن فيم قادم قري قصر قضاء قياد كتب كويت لا لرييس لقب
        لوالد ما ماذ ماسا ماض مبارا متر متطرف محمد مختص مد مرء مربع مرحلت مسبق مستثمر مستهدف مشاريع مشترك
        مصانع مطلوب معبر معلم مغرر مفاجء مقبل مقترح منحرف منصور مهارا مهرج ميا نقط هنا هولاء هيء واحترام
        والمتمثل والمثقف والمقام وام وتب ودع وزراء وزير وقد ولك وهم وهو ووط يتطلع يجر يحاول يزور يعيش يلتحق
        يهتم`,
      ],
      [
        0.4,
        `ابرياء احدي اختصاص اختلف ارواح استضاف استقطب اسد اسس اسماء اشد اصحاب اطار اطلاع اعتداء الف الفء
        القاء الكم المن انتقل انحراف اوسط ايام ايجاد ايطال ايطالي ايقاع باريس بافتتاح بحس بدن بعض بلو بهذ
        بهم بيت بيو تامين تبرير تبليغ تجار تحكيم تدفع تصدر تصيب تعا تعرف تغير تغيير تقاعد تقام تقود تكم توجه
        ثايق ثلاثاء جازان جثم جدار جماع جمع جمعان جواز حرب حرف حرم حريص حسابا حمد خدم خضم خوارج دخل دخول
        دقيق ربع ربيع ردود رقيب سادس سعر سما شاء شروط شريح شك شيع صرف طريق عاصم عبر عذاب عقيد عنصر فكر فهد
        قابل قانون قصير قطاع قعد كامل كثير كسب كلا لاستقبال لاسيم لاعتماد لايح لقد لمركز لمشارك لوم متحدث
        متقاعد محاضر محترف محمل مراكز مرتب مرد مستشف مستشفيا مشوار مضيف معامل معايير معه مفاضل مقام مكافح
        ملتقي ممن مناصح منسوب منشات منهج منهم مهنا مهندس مواقع موسف موضح مومن ناء نافذ نايف نفس نقاط نوو وء
        واطلع والاعلامي والتقي والرقص والعراق والعمل والمال والمشارك والوط وجه وذل ورش وطن وظيف ولد ونم
        يتوقع يدفع يرجع يزال يزيد يشهد يعن يقام ينبع يوسف`,
      ],
      [
        -0.4,
        ` ابداع ابو ابوظب اثر اذن اساليب استقطاب اسم اشكال اعماق اغذ افريق اقوال الجو الطب العل الكر اللغ امن
        امور انتب اهال باختيار باستخدام بجد برنامج بكل بما بمك بهو تتم تحدد تحمل تذاكر ترشيح تسبب تشجيع
        تشكيل تعتزم تقريب تكلف تكن تمام تناول تنسيق توج جل جني حاصل حايط حروف حزب حمل حوار خاطء خروج خساير
        خلق درع ذكر ربم رجب رهاء رود زاو سالم سهم سياس شيء صبر صحة صدر ضار طبيع طير عكاظ علام عن فرد فيصل
        قرن قصايد قصيد كاتب كال كرو لتشغيل لدراس لدور لمجلس لها لوغ لي ليس مارس مالي مبار مدراء مدين مرة
        مرور مستخدم مستدام مستمر مسير مشارك مصاب معرب منافسا منته منزل مهام موحد موظف نادر ناقل نظر نفوس نقل
        نمسا نمو هادء هدوء هواء واصف وال والتعريف وبث ود يثير يرد يسته يشكل يصبح يصدر يعتقد يعمل يمارس ينتم
        ينو يوثر يوفر`,
      ],
      [
        -0.6,
        `اتفاق اجانب احساس اختتم اختلاف اخير ادار ادر اشب اصوا اطلاق اعرب اعضاء اعمار اغاث اغسطس اقام اقليم
        اقيم الحد السك القي المخ الوع اما امراض امريك امير انت انفس بالغ بذل برق بلغ بنت بنك بيء تاريخ تاليف
        تتجاوز تدريبا تسيير تصوير تطرق تعزيز تعل تغن تقول تلق تلوث تواصل توف جار جهة جيل حارس حرس حرص حسام
        حصل خدما خطء خمس دولي رحيل ريق سابق سار سايل سعود سكان سلطن سمو سيف شاب شار شارع شعراء شكل صاحب صادر
        صاف صوت ضيف طاير طفل طور ظهور عال عبث عبدالعزيز عبدالوهاب عدة عسكري عضو عموم عناصر عند عنز عينا غذاء
        غرب فحص فهم قايد قبض قتيل قر كان كما لاجء لجوء لناد لند متراكم متميز مجموع محاول محرر مختلف مدرب
        مراحل مزيد مسبوق مشاعر مصادر مطار مكة مكتب مكرم ملعب ملك ممارس منصب مواجه نصر هكذ هند واصل والاجتماع
        وانتشار وجد وه يبذل يجعل يخدم يسهل يصعب يضرب يظن يعتبر يعين يهنء`,
      ],
      [
        -0.8,
        `اتباع اجراء اجمل اخر اخري استشار استضيف اشخاص اطلق اليد اهداف اوراق بشر بلا تخت تسجيل توقيع ثلاث جعل
        جيش درج دولار روح زميل سبق سبيل سلط سوبر شاعر شخص شرط شرف شعر صحيف طيران عباد عرب غسل فارس قتل قد
        قريب قيد كلام مستشفي نور واقع والعشر وسط وفد ومن وهذ يمك`,
      ],
      [-1, `اخبار ال ان اي تابع تحرير جوال حال حفظ سبب شهد فيه كتاب لاعب مروع مليون موخر ناد وصل وفا وقت يشار`],
      [-1.2, `الام الذ بدء بعد سجل شرك كشاف مال مخيم ناس والت ياب`],
      [-1.4, `جميل حرك قبل يول`],
      [-1.6, `غير قال`],
      [-1.8, `كبير كشف`],
    ],
    part: [
      [3.6, `منطق`],
      [3.4, `شرط`],
      [3, `اصاب`],
      [2.8, `مسوول مقتل`],
      [2.6, `اوضح جمع حادث قام قرب محافظ`],
      [2.4, `مدين`],
      [2.2, `اسفر اصيب حول`],
      [2, `ان شخص طفل مقاتل`],
      [1.8, `اخرون بعد حتف خمس علي في نوع يوم`],
      [1.6, `اربع اشتباكا جامع رجال سير شمال طلب غاب غرب قتل متحدث مجموع من مهرج مواطن ندق`],
      [1.4, `اشخاص اطفال اوكراني حيا رحل سيار عسير عقب عنف قتلي قتيل كيلومتر لقو مباشر مدير نساء وتم يقدم`],
      [
        1.2,
        `اثار استهدف القو انتحار انشاء اهم تفتيش تقترب ثان ثقاف حاضر حيث دان سعود سيلف شاب شهود شيخ صلا صيف
        ضمن طاير طرق ظهر عديد غدا فتح قايد لق لوفتس محاول مساء ملتقي مهارا مواقع موت وقع`,
      ],
      [
        1,
        `اتهم اجواء احتجاز اخري اسود اضاف افاد افغان اقارب اقام اقل اقليم اكد الجب الصح الماني امر انفصال اول
        ب باح باستهداف بها تخصص تشهد تصوير تفجير تقف تلق تنظم توثيق جراء حسين حضور حميد خبر ركاب رود زيار
        ساحر سلم سوبر سياح سيطر صحيف صرح صوب صور طب طلاب عاليا عثر عثور عنو عواض عود عيان غادر غرف قدم قصر
        كاف كبير كلم لجماع لذا لقاء لما لند مبتعث مبني مستقبل مستمر مصاب معقل مناسب مناهض منه موقع هاجم هجوم
        والت والسور والشرط وفق يشار يعمل يقل يواج`,
      ],
      [
        0.8,
        `احدي احمد ارهابي استاذ استطيع استفاد استقبل اسم اشتباك اشقاء اشهر افغانست اكراد القي المان انتباه
        انتشار انسان انفجار اوقف ايام باللغ بح برء بع بواسل بيت بين تام تحدث تصادم تطوير تظاهر تعرف تعريف
        تفاعل تقدم تكون تونس جرحي جريح جهة حاول حسبم حصيل حفل حقل حيوان خطف خلال دار دوريا ذكر ذين رابط راس
        رلين ريد زاير زوار ساع سايق سايل سجل سجن سقط سودان سور شرف صاحب صايل ضوء طبيب طفيف طير عالم عشرا
        فندق قايل قصف قصير قطيف كال كردستان لاجء لاغ لقط للكر متقدم متنز مجاور محتج مدافع مدفع مرافق مركب
        مساعد مستشفي مسجد مسرح مسلح مضيف معروف مقر منازل موال موكد نفذ نقل هم والاستقرار والفن وسايل ولا
        يقرب ينبع`,
      ],
      [
        0.6,
        `اتحاد اثناء اجانب احياء اخرين اربعاء اسبق استضيف استعيد استنكر اسد اسلح اشتباه اصدار اصيل اضرار
        اطلاق اعلام اعمال افتتاح ال الام الان الحر الست الع القر الم المخ المك ام انا انتقام انجاز اهال بء
        باتج باسم بدا بدر بضع بلد بلو بيضاء تامل تبلغ تبو تتهم تجرب تجهيز تحتاج تحرر تحقيق تحكيم تذاكر ترك
        تسلل تسيير تشرف تشييع تصعيد تطور تعاون تعليم تفاصيل تقام تلفزيون تناقل تنسيق تهم تواجد توجه جاء جال
        جماهير جناز جنس جيش حال حدود حديد حزام حسب حما حوز خسر خطر خلافا داخل داير دايم دباب دخول دعا دفن
        رايع رجل رسال رصاص رصد ريف سايح سبع ستة سحر سرع سقوط سكان سلطن سما سمح سواء سود سوي شات شريط شعار
        شقر شكل صفوف صقل صناع صيان صيد ضابط ضواح طاقا طبق طبيع طلاق طيار عبار عروض عزاء عسكر عصر عصور عطل
        عند عندم عنيز عيسي غاز غاشم غناء فاجع فنادق فور فيد قادم قاع قبايل قصة قطار قطع قوا قيادا قياس كثاف
        كورنيش لء لاداء لرعا لسطيني لول ما مبر مبي متابعا متخصص متزوج متعدد متوسط متوقع محاضر محيط مخيم مدرس
        مدعوم مرابط مربع مرض مركز مستخدم مستشف مستشفيا مشاريع مشاهير مشير مصرع مطار مطلع معارك معالم معامل
        معرض مكافء مكان ملابسا ملاحظ ممارس مهار مهرجان مواكب ميا ناج ناسف نبذ نجح نجوم ندو نزلاء نفس نقاط
        هند واس واستشهد والاهتمام والتعليم والرعا والرقص والمخلوع والهلال وتل وعن ويام ياب يابان يبدء يتطلع
        يتكون يتلقي يجر يدعم يدو يرافق يعبر يفترض يفيد ينقل يوج`,
      ],
      [
        0.4,
        `ابد ابراز ابواب اخطاء ادعاء اراض استاد استضاف استعدادا اشواط اصدقاء اطفاء اعتداء اعطاء اغسطس اغلق
        افعال اكاديم الجه الذ الصف امني امواج اندر انصار انفجر باب بحر بيوت تبعد تحرص تحصين تخضع تخفيف تركي
        تزن تسبب تصدر تصميم تضع تطهير تعيش تفعيل تفقد تقل تقليد تمل تواصل توجيه ثقيل جراح جروح جسر جغراف جلد
        جمال جموع جهت جورجيوس جيز جيزان حديق حرف حرم حوار خصص خلاف خميس دا داهم دماء راكب رباط ربم روح زايد
        زعتر زهران زيارا ساجد ساعت سكاك سليم سويد سيد شرطي شمول شهاد شوط شوون صالح صحفي صدور صلة طاهر طاول
        طريف طوال عاشق عبو عشاء عقيد عيون غرق فرع فرو فيل قر قراب قصب قنابل كابل كاس كلب كمين لاتحاد لحق
        لحما لغة لفتر لمرحل لمركز لواء لولا لون ليرتفع ليس مبارا مخاطب مدني مدي مذكور مرضي مساف مستدام مسيل
        معه معيش معين مغامر مفهوم مقابل مكتوب ملاح مليء ممرا مناور منع منهم مهندس موج موضح ميليشيا ميناء
        نادر نجاحا ندر نظم واستمر واعتزاز واعد والد والسلام والوط وحد وسط وعد وقوف يارا يتضم يتوقع يثب يحيي
        يرفع يساعد يسبق يضطر يعا يفتتح يقف يكشف يلعب يمنح ينم`,
      ],
      [
        -0.4,
        `اب ابرم اتباع اجاز اجتثاث اجري احتفال ادل اذا ارتفاع ارجنتين استغل اسعار اسوء اطمء اعتبار اعرب اقفال
        التزام الحج الفن اما امان امرء انترنت انتقال انم او اوبام اون ايداع ايم باحث باستخدام باع باق بسط بق
        بوش تاسع تتعلق تجنيد تحتل تحد تحصل ترشيح تصل تطلق تطوع تعالي تعتبر تقارير تقن تلعب تلوث تم تميز
        تهديد تير ثمان جبر جنود جني جيوب حاج حاكم حجاج حسك حقول حيال حيدر خبيث خطط دالو دبلوماس دمشق دنيا
        دوم دون ذهن ذي راه رحال زراع زرع زعيم زميل زنجبار سالزبورغ سبت سبل سبيل سعيد سيت سيس صاف صلاب صنع
        ضغوط طراز طرد طقس طوك طويل عباد عرب عقاب عكس عن غاضب فقيد فوضي فية قاد قايم قد قرء قرن قسم قضايا قيد
        كاتب كمال كور لتطهير لدعم لمواجه لن ماذ مارك متصل متطرف متعب مثال مخلوع مستوطن مسموح معارض معظم مليش
        مليشيا منافسا منح منشء منطقت منهج منو موزع موسسا موكل ناتج ناهز نعم نقص نياب نيوز نيويور هجم هدوء هل
        واج واستقبل واصل والابتعاث والتنسيق والدواء والعنود والمنطق والمهتم وزع وضم ولد يجب يجعل يدل يرجع
        يرو يسيطر يشمل يعرض يعزز يلتحق يمنع`,
      ],
      [
        -0.6,
        `ابوظب اجنب اجند احق احمر اختتم اراد ارباح ارك اساس اسبوع استطاع استعاد اسهم اشكال اضعاف افراد افضل
        افق افكار الف الو اماك امس اميرك انضم انهاء انهم اورب اولء اولي اية باول بدل بذل برق برنامج بشء بل
        بنت بنم بيو تابع تتوقع تجتاح تحدد تحمل تحويل تخفيض تخوض تداول تدور تربط تشيل تصريح تعاقد تعليق تقرير
        تقييم توتر توج توزع توف توقعا توقيع تولي ثلاثاء جار جدد جريم جفاف جلس جمهور جناح جو جيب حايل حديث
        حرار حوث حين خالد خبراء خصوص خطو خلف دام دعاء دمو دواعش ديار رجب رعد رمضان روم روي زياد سبق سعي سفن
        سلاح سلسل سهم سوق سويس سياق شرس شرك صبر صحاف صعوب ضغط طرف طهران ظاهر عثمان عزم عكاظ علو علوم غارا
        غذاء غضون فايض فلا فنان فهد قاطع قديح قلب قليل قنا كان كذل كون لاحظ لان لايزال لبنان لحضور لذل لل
        لمعسكر لها لياق ماض مال ماليزي مبادر متبق مثل مجمع مح محمد مخاوف مرخص مستشار مسجل مسل مشعل مصرف مصل
        مظاهر مظاهرا معاقل معتقل معدل مقاوم مقرر مماثل ممر ممن منزل منزوع منسوب مواسا مواصل موخر موشرا مية
        ناجم نايف نصر نصف نقد نمسا هجر هطول هي هيء والباح والجيش والسلو وتد وحيد ودع ورد وقا وكل ولاء وما
        وهو ويل يات يري يسعي يعتقد يعود يلق يمك يناهز ينتظر ينتقل`,
      ],
      [
        -0.8,
        `اثر اجل احداث ادي اصدر اعداد اعلن الجن الرء العد القاء امور انتخاب ايران بحق بعض بلاد بيء تاريخ تدخل
        تسقط تشمل تصاعد تصد تطبيق تعا تقدير تقود تقي تمتد تنظيم ثناء جديد جرايم جرت جري جميل جوال حرب حصول
        خدم خطاب دفع دوسر رابع رغم رقيب رنس روساء رياح رييس زراء زير سعد سوال شريع شعب صباح صديق ضد طاق عازم
        عملاء غزير غير فارس فهم قاعد قحطان قوي كثير كهرباء كوري ل لتنظيم لصالح لهم ماليز مبلغ محم محور مدرب
        مدن مرحل مشترك مشيء مصحوب مصدر مع معلوم مكة مما ممتد مناطق منتخب مواجها موق نتيج نسب نظر نواب نور
        والب والرييس والمدين وقو ومن يتر`,
      ],
      [
        -1,
        `اتفاق ارصاد اقيم الله امام امطار اموال انه اهداف بعث تعز تنفيذ جهاز جهود خارج صنعاء طايرا عادل فريق
        فقد قاهر قيام كتاب كيف محافظا محرر مختلف مديريا مسقط مصر مكرم مواجه نشاط نشر ه هذا والمقاوم وجد
        وزراء يتم يعادل يكون يون`,
      ],
      [
        -1.2,
        `استعداد اسواق بجد جماع جنوب رحيل سطح سفير سنوا طريق عام عدم عراق غالب فقط فهو فيم قدر كشف لدي لكل
        متمرد مساجد مقبل موسم نظام واحد يقول`,
      ],
      [-1.4, `اخر اعل اقتصاد اكبر الغام الكترون تحالف حتي رياس رياض سبب سبتمبر سياس فرنس لاعب ملاي`],
      [-1.6, `اجراءا بنك تحرير حزم سابق شرع قو كما له مجلس معسكر وذل وصل يعد`],
      [-1.8, `ارهاب الي امن ايض فتر قطاع قياد مارب نايب`],
      [-2.2, `توقع داعش`],
      [-3.2, `دول`],
    ],
    home: [
      [3, `ارهاب`],
      [2.8, `زير`],
      [2.6, `اخضر`],
      [2.4, `الكترون مساجد`],
      [2.2, `منتخب`],
      [2, `او عدد`],
      [1.8, `اعداد امن اولي بلد مدن ولك`],
      [1.6, `افراد قطاع كما لكر هل وف`],
      [1.4, `انه تقرير حرب حزم داعش سنو شباب قطر كيف نظام ودع`],
      [1.2, `اعداء اولء بعض تعالي تم رقيب عاصم كذل لدي نايب هذه هنا`],
      [
        1,
        `www اجراءا احداث اسعار اسي الحج انتحار ايران بطول بلاد بيو تتضم تصنيف تمويل توقع ثان جاهز خارج خبير
        ذين رامج زار شهداء طوارء ظيف عدم فان فصل فعل قحطان لايح لن متي مجتمع محدد مسلم مشيء معال مكافح مناطق
        منفذ موسم نشاط نفس هولاء وزار وهو يكون يلتحق`,
      ],
      [
        0.8,
        `sa ابراهيم ابرم ابناء اجرام اجند ارصاد استعداد اسماء اعل افق الا السل الف الفء امام اموال انضباط
        اننا بحق بهم تجمع ترتيب تصاعد تعاقد تفجير تقي تمتد تنطلق تنفيذ تويتر ثالث ثم جرايم جزير جهود جول حاج
        حايل خطط خطو خطوا خليج خير ذهب ربع رياض سادس سطح سوق شريح ضال ضحايا ضرور طالب ظل عادل عقود عنا عنصر
        فقط فهد فيم قايم قضاي قيام كويت لا لاد لم لهذ ماذ مبادر متطرف مثل مجال مجالس مجلس محل محم مستثمر
        مسجد مصحوب مطلوب معسكر مقترح ممن منهج مواسا مواط نار نتايج نشر نقاط ه هذا والدواء وزراء وظايف ووط
        يعد يكن يمن يمنع`,
      ],
      [
        0.6,
        `اتصال اثم ادان ادني اراد ارقام ارواح ازم اسف اصدق اصرار اعد اعلن افل التزام العط اللج الله امارات
        اماك انتخاب انجليز انحراف اوسم اوضح اولمبياد اياد ايام باذ بام بحس بدن بهذ بي تاريخ تال تبرير تجاوز
        تحول تحويل تداول تدفع تريد تشمل تصد تصرف تطبيق تعا تعاطف تعرض تعلم تعود تفجيرا تقدم توجه توظيف جاد
        جد جدار جريم حتي حجاج حدث حلول خارجي خدم خطر خلف خوارج دالو دقيق دنيا رابع رعد رمضان روساء سبيع سجود
        سلب شرق شركا شريع شك شمال صعوب صلي ضحي ضرب ضعيف ضوابط طاق طريق عاجل عاصف عامل عثمان عزل عسكر عسير
        عظيم عقار عقد عمان عملاء غلال فجر فكر فلا فن فنح قابل قانون قديح قضاء قضايا قعد قليل كان كثير كسب
        كلا لاحظ لان لجن لذل لرييس لصوامع لعدم لقب لمعسكر لواء لوالد ما ماجد مبارا مبلغ مبي متابع متعب
        متقاعد متقدم مجرم محترف محمل مختص مدارس مرء مراكز مرتب مسبق مستشفيا مشاريع مشعل مصل مطاح مظاهر معهد
        مغرر مفاضل مقام مقبل مقيم ملاي مناصح منحرف منشء منشات منه مواجه موزع موسس موضوع موعد ميدال ناشء نايف
        نتيج نجر نظير نعم نقط نها هطول هلال هم وء وارتفاع واستقرار واضح والارهاب والباح والرياض والعنود
        والمدين وام وان وتب وتد وضم وطن يحقق يرجع يعز يعيش يقام يوسف`,
      ],
      [
        0.4,
        `gov ابه اجتثاث احدث احمر اختبارا اختصاص اختلف اخر اسباب استبعد استطاع استعاد استعراض استهلاك اشد
        اصدر اقل اقول الحق انقاذ انكر اورد اول ب باطل بجد بشع بعث بنا بواب تامين تبدء تبليغ تتعلق تتوقع تحد
        ترخيص تزايد تسلم تسهيل تصدر تطوع تظل تعاز تعيين تغادر تقاعد تقدير تقود تكون تميز توجها ثانو جميع
        جناح جهنم جواب حج حذر حرار حسابا حسب حما حمز خادم خبيث خضم داخل داير دفاع دواعش ذي راكع ردود رغم
        رميح رووس رياح سرير سفير سلمان سوال سياق شاء شاذ شاهد شتي صرف صناديق صندوق ضبط طعام طن ظاهر عازم عبر
        عذاب عزم علم عندم عنهم فتر فضل فوز قبض قدوم قصير قصيم قمح قوا قود قوي كون لاعتماد لبطول لتطبيق لتل
        لتمويل لتنفيذ لشيون لصناع لكل لمن مبين مجمع محمود مدة مدينت مرحل مرحلت مساء مسوولي مشهد مشوار مصانع
        مصرف مطلق مظل معظم معلم معلوما مغفر مقاول منزوع منصور منطقت منهم موارد موت نايم نحن نعلم هجر هجوم
        هيكل والبالغ والذ والصناع والقرو والكوي واللياق والمتخصص والمقام والمهتم والمواقع والنصر وبء وضع وقد
        وقع وكل وكيل وهم يتطلع يحب يحدث يزور يشهد ينتظر`,
      ],
      [
        -0.4,
        `ابرز ابو ابواب اجراء اجواء احال اختيار اخرين ادار استفاد اسفر اطمين اعاد اعرب اقتراب اقوال الب الست
        المخ الوع امراض انت انتاج بحر بصر بكالوريوس بلا بيضاء تبادل تبو تحدث تحمل تخلص تشييع تعتزم تغن تلق
        تلقي تناول تواجد توثيق توجد ثام جابر جدول جراء جغراف جل جلال جموع جود جولا جيزان حاضر حال حاول حبا
        حرس حزام حسان حوث حيا خالد درع دولي ذاك رصد رغد رود ريد زاو زايد زميل زيار ساجد سايل سفر سلط سماء
        سوري سياح شريط شريف شعراء شهاد صاف صحراء طبق طبيب طلال طيران عرض عشاق عشميل عشواء عطاء عقب علام عماد
        فرع فعال قار قاع قدم قدير قرب قصايد كثاف كنت لاداء لدراس للشء لمجلس لناد لوغ لول مبتعث مرابط مراقب
        مرضي مسبوق مستدام مسير مصر معتاد مفهوم مكونا ملاح ملاعب ملعب ممرا منصب نظم نوم هكذ واصف واف
        والاجتماع والتقدير والرعا والسلام وتح وعل ول وول يتضم يدر يدع يذهب يرفع يرو يقدم ينتم`,
      ],
      [
        -0.6,
        `اختلاف اخير ارض اس اساليب استشار اسم اشب اشراف اطار اغاث الحد العل القو الكر اللغ المك امس انس انفس
        بدر بن بواسل تتم تذاكر تسبب تشغيل تشكيل تعل تعيش تقريب تنسيق تنظم توف توفير جزء جسد جعل جمال جيز
        حارس حاصل حب حرص حصل حقبان حوار خدما خطء خلاف خلق خوف دولار راس رحيل سبب سبق سيطر شاب شارع شديد شعر
        شمس شمول صادر صباح صدر ضيف عال عباد عبار عبدالوهاب عزاء عضو عواض عين عينا غاشم فحص فف فيه قايد قبل
        قصيد قطيف قيم كشاف كلم لء لاجء لجوء لقط متراكم متميز محافظا مركز مزيد مستقر مشاعر مشرف مطلع معروف
        مقر ملك مليون ممثل مملك من منتجا مهارا مهام مواد موافق موظف نادر ناطق نجاحا نقل نمو واد واس
        والاستقرار والعشر والفن وانتشار ورق وسط وصل وفا وله يا يات يجعل يحيي يرد يسبق يصعب يظن يقف ينقل يهنء
        يوثر`,
      ],
      [
        -0.8,
        `اجمل اخبار ادر اسبوع استاذ استضيف اشار اطلاق اعلام اقام الجب الجو الحر اما امريك تخت تصل تصميم تصوير
        تقديم جهة جيل حسن حضور حول دايم رحل روح سبيل سليم شاعر شخص شهد شوون صحيف صوت صيف طفل طيب طير عصر
        عموم عنو عيسي غادر فرح قلب قنا كتاب كلام لي محاول محمد مدافع مراحل مشارك مصاب مهرج نجاح هدف واعد
        والت ياب يعتبر`,
      ],
      [
        -1,
        `احمد اكثر اكد الام امير ان انشاء باح ثقاف جاء جامع جمع جميل حفظ دعم ريق شرف ضوء طبيع عالم علي عن عند
        كتب مجموع منذ موخر ناد يول`,
      ],
      [
        -1.2,
        `استقبل اضاف الذ انسان اي بها تابع تحت تسجيل حرك حكوم سجل شعب شيخ عبدالل علاج لما مستشفي مستمر يشار
        يصل`,
      ],
      [-1.4, `بدء رييس شكل ضمن عرب قال مدين مكتب ناس`],
      [-1.6, `كبير وه`],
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
        `اجتاح اراض استمد اطراف اقام ال اين بان بشء تجتاح تحقيق تكن جنود حقبان حكام خفض داين دول ديار زير
        سابق شاطء صحيف علاقا عهد غالب فتح لاد لجوء لصحيف لم مخيما مزارع مستقبل مصرف مفقود ممثل منظم موخر
        موسس نظام نظر هجما والصناع وضع ول يصل يقول`,
      ],
      [
        0.06,
        `اذ اغلق اقليم الصح بين تخفيض تطرق تواج جدد حظر خفر دعم ذلك رسم ريش شركا صدر صفح صناع علي عمل غار قان
        مبارا متفرق مدن مستشفيا مسوول مفت مقبل موظف نايب واحد واستقرار`,
      ],
      [-0.06, `استطلاع انتصارا اولمب تتهم تلق تنازل جمع جنس خاص ضعيف عاد عسكر عنه فنادق يانا يوفر`],
      [
        -0.09,
        `ابتكر احد اسلام البوم الف اموال ان انباء اهل اول باسم بلد تحصل تخصص ثقاف جامع زميل شرط شرق عالم عشر
        عياد غذاء قنصل لمعسكر مبادر متطرف محكم مدين ملحق مواجه موت نجم ولا`,
      ],
      [-0.12, `احتلال اكراد اوضاع تابع تسليم جيش حطام حمل رهين سعود سوبر شاب ضد كاس كال مثل نقل نوع والد`],
      [
        -0.15,
        `اتهم اعلام اكاديم الله امس بطل تصادم تقديم جنوب دفاع دور راير ريطاني شاعر طفل عام محمود مناطق منه
        مهندس والدواء وطن`,
      ],
      [-0.18, `القو اوضح تمويل جهود عن والشرط`],
      [-0.21, `اشقاء بحث حكوم ذكر سلط لاعب مشا منح`],
      [-0.24, `كشاف معارض ناد وسط`],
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
      [0.27, `اتهام صادر`],
      [0.24, `اشار يوم`],
      [0.21, `بعد دول قد يصل`],
      [0.18, `الي ان ب حقيق ذكر سام هي وصل`],
      [0.15, `بي تحالف تعتقل تمنع حال سبب عبر عرب عمل مشروع منح وقت`],
      [
        0.12,
        `اتفاق اجتياز اجراءا ادر ارتفاع اغاث اف اقتصاد اليو امال امر بما تحقق تصويت حزم حيث راغب سابق سكان
        سنوا شهر عبد لكن ما مرتب مسبق مصدر مع مكاسب نفس هبوط والت والمملك وف`,
      ],
      [
        0.09,
        `احد اخري ادي ارتداء اسد اكثر اما اهمي اوبام بار بالمء بقر بلد بن تاكيد تبادل تراجع تسعي تطابق تنظيم
        تهديد جابر جماع حرم خبر خط دفاع ربه رنس زياد عدد غارا قايل قيم كهرباء لاعب لم ليد ليل محال مزيد منصف
        ناتج نفذ وطن وقف يجر يلتق`,
      ],
      [
        0.06,
        `احداث استخدم استقبل اعلام امار اوضح ايقاف بين تاثر تحتل تدهور تصريحا تطبيق تعود تغلق تنسيق توقع جهت
        جهود حرب شهور شيخ صدور عباد عمان غرب لاد لكر مجال محمد مصاب مما نظام نها هبط هذا واضح والهيء وذل وسط
        يان يجد يسب يلتحق`,
      ],
      [
        -0.06,
        `اجواء اشقاء اعب الا القي امريك انظار تلف تمويل تنه ثم جميع جون حيا ريان سقط شعب شنت شيء طوارء ظهر
        فقط قبض لبنان لكسب لنصر مرحل مشير مويد والكوي`,
      ],
      [
        -0.09,
        `اثن ارض اصاب اطباء الان اللت امير اندر تحدد تم جنس حادث حكوم خدم خطوا دخل دور رقم زير عقد قصف كان
        كريستي لواء مدن مرار مركز مصادر مصر مقاوم هجوم والعالم وقد يتيح يعمل يول`,
      ],
      [-0.12, `تخت جبال خارج سلط سيطر طرح عبدالل عن عود في كوري لند مبتعث من منطق هولند واصف`],
      [-0.15, `ايض تقترب طاير طير عل قتلي مفقود منتج`],
      [-0.18, `الت الذ سياد فقد قال والعراق`],
      [-0.21, `تقدم مال`],
      [-0.24, `انه تعتزم مساعدا`],
      [-0.27, `تكثيف خلال`],
      [-0.3, `انفصال عمليا`],
    ],
    local: [
      [4.6, `مدين`],
      [3.6, `جامع`],
      [3.2, `الت`],
      [3, `قام`],
      [2.8, `عسير`],
      [2.6, `دكتور مكة`],
      [2.4, `قال قتل مركز منور يقوم`],
      [2.2, `تخصص تفجير جانب رياض سعود سليم صلا ضمن لم مجموع محل مسرح مكرم نظم`],
      [2, `اطفال حادث خطف عرض عند غدا في قدم ندق وذل`],
      [1.8, `اثم ب تعريف عرب هذا`],
      [1.6, `ابه احياء اشخاص تلق جمع حرم خادم شعب طالب طلب طوارء عاصم عنو قبل ما مبتعث مشدد مهرج نوع يقف`],
      [
        1.4,
        `ابواب اجرام احتجاز احمد اشار اصيب الا الجه امان باب بار بمك تعرض ثان جدة جروح حي حيوان خان زود ضابط
        عاليا عين كان مبني متحدث مستشفي مسجد مشاريع مشاهد نار والسلام`,
      ],
      [
        1.2,
        `ابرياء اتحاد اثناء احدي اربعاء اضاف اعمال انتحار انجاز بهذ تات تطوير تفاعل تفوق حاضر حرف حضور حفل
        خالد خصص خيم رود سوبر شرط شريف صحة عام عصاب عصر علم عواض فيد قاض لا لقاء لند لوفتس متر مداخل مساح
        مستشفيا مهندس ندد نقل هدف هذه وتم يات يارا`,
      ],
      [
        1,
        `ابتداء احر استهدف اسود اشقاء اصدار اضرار اعدام افاد افغان اكاديم الام الان الجب الح الم انتشار انفجر
        ايطالي بتب برء تقف تلك تنفيذ توجيه حدا خارج رابع راشد زوار سرق سوق شوارع صمت طير عالم عبدالل عبو
        عريش عزيز عشر عقيد عندم عنصر فكر قد لواء لوالد مجال محلا محيط مخصص مدني مدير مرء مربع مزارع مستشار
        مطلوب مع معارك معال معرض مقابل مكلف موافق ناسف ناطق نفذ نقيب ه هي والاستقرار والاشتراطا والبرامج
        يعمل يقدم يقل ينم يوجد`,
      ],
      [
        0.8,
        `ابراهيم ابطال اداء اصدقاء اعلام اغلق افغانست اقارب الال البر الذ الر الصح امريك امكان اندلع اوضح
        بالغ باللغ به بيت بيع تال تام تجمع تحكيم تدريب تردد تصدر تعا تعاز تعلم تقع تكساس تلفزيون تم تهم جابر
        جاد جبه جمال حدث حقوق داخل دار دان دون ذراع ذنب ذو رصاص ريد زايد ساحر سجن سماء سوي سينم سينما شاب
        شرطي شرق شعر شهيد شيع صبر صقل طبيب عايد عبدالال عثور عسكري عقب عكاظ عنا غدر فما فن فندق فيصل قصير
        قطيف كشف لبعض لجامع لرعا لسوق للكر لمد لمركز لنقل ليس ماكول مباشر متابع متوقع مجرد مشروع مصدر مصرع
        مقدس ممدوح مناسب منوم موت موج موضح موظف موكد ميا ميسان نزلاء واب والبحث والتطوير والرعا والعمل
        والقضاء والمقام والهلال وجه وفق وقوف وكذ ونح وهو يابان يان يتضم يشارك يطلب يفيد`,
      ],
      [
        0.6,
        `ابتكار ابحاث ابداع اجانب اجمال احد اخرون اخطاء اخو ادار استبدل استرالي استطيع استعد استعدادا استعرض
        استفاد استقبال اسر اسفر اسماعيل اسيو اشتباه اصناف اصيل اطار اطلاق اعراف افتتاح الدم الست المان المك
        اميرك انا انتهاء اننا بء بالسج بح بدء بدر بشء بقاع بها تابع تاجير تتبع تتعامل تتم تحتاج تحفظ تذاكر
        ترفيه تزيد تسيير تشرف تصميم تعاون تفقد تقتل تمر تمك تمل تمني تمور تنفس توضيح تونس جبها جثة جماهير
        جموع جناز جنوب جيمس حارث حارس حاسب حالي حبيب حد حديد حزن حسام حسبم حفاظ حمل حميد حوار حيا حير حيو
        خلاف خمس دخول دكتوراه دم دمام دورت دير ذوو رافق رده رسال رشيد رصد رفض رهاء رواد زجاج سايح سرير سقط
        سقوط سكر سلاح سلام سلب سما سمح سنو سيتم سيلف شات شرك شعار صحفي صرح صغار صور صوف صيد طال طايف طريف
        طفل طلاق عتيب عثر عديد عريق عصا عصابا عصور عضو عماد عميق عنيز عيد غامض غد غطاء غفير غناء فور فوق فيا
        قاع قاعا قصة قطار قنصل قياس كاس كبار كفا كل كلاب كورنيش كيل لابد لاتحاد لاداء لتطوير لجوء لحما لذا
        لسان لقرارا لكر لهذ لوضع ليد مبارا مبدع متابعا متاجر متبع متحد متزايد متزوج متنز مجالا مجتمع محاول
        محكم محمل مدي مراجع مراحل مرافق مرحلت مزروع مستاجر مستشف مسفر مسلسل مشاهير مشرف مشكل مصير مضيف مطار
        مطلق معروف مغرب مفتش مفهوم مكافء مكان ملابسا مناوب منظم مواجه مواقف موسي موقوف ميت ناء ناجح نجح نفي
        واجتثاث واجه واسع والابتكار والاخر والت والتاكد والدور والرحم والعدو واللواء والم وان وعد ولك ياب
        يانا يبدء يبلغ يتطلع يتلق يحدد يدخل يرافق يرحم يردد يريد يزيد يسبق يصل يضطر يعقد يلم يلهم يمنح ينار
        ينبع ينتج يواج`,
      ],
      [
        0.4,
        `ابتعاد ابو ابيض اثر اثن اجماع احتجاج احتفاء احساء احلال اختبار اسابيع اساس استاد استرال استضاف
        استعيد استغرق استنكر استيلاء اسف اشرف اشواط اصرار اعتماد افراد الحق العاب القض امر امس امين اناب
        انظم انفجار اهتمام اوساط ايجاد ايجار ايصال ايقاف باشر بالدم برامج بشر بطل بطول بقر بلاغ بلو تاتي
        تحرص تخرج تركيب ترويع تزن تسريع تسليم تسمي تشكيل تشيك تصل تعمل تكفل تمديد تناقل توفي توفيق جاز جثم
        جزيي جل جنون جواز جوايز جورجيوس حذر خالص خانق خطور دا دعم دقيق دواير ديو ذكر را راكب رايد رايع رجل
        رحب زعتر زعزع ساح ستون سحر سراح سكن سلمان سماو سنة شان شرايع شقر شكوي شوط صادق صاعد صف صلة صياغ صيف
        ضال ضده عارض عشاء عقر عياد غالبي غرف غسل فتا فف فقير قاء قضا قنبل كابل كرة كرت كري كريستي كلم كلنا
        كولوراد لاستكمال لاغ لايح لدول لذو لضمان لظروف لعقود لغة لقد لكاف للبن لمشارك لهجوم لهم لوجود ماض
        مال مبذول متورط محارب محاسب محاضر محدد محطا مخرج مخلوع مخيما مدافع مدمر مسا مستلزم مسيول مشبوه مصمم
        مضبوط مغفر مقام مقول مكتوب ملك منزل مهار مهرجان موجود مود مول ميليشيا نبيل نتوقع نتيج نجوم نقف هاتفي
        هدم هنء وارتفاع واس واعتبر واعتزاز وافد وافق والارشاد والاهتمام والتقي والدليل والعلاج والفوز
        والقوان والمتوسط والمشارك وام وتر وحدا وزن وصف وقع وكل وهذ يتوافق يحتض يستمر يقيم يمارس ينزل ينظم
        يوج يومين`,
      ],
      [
        -0.4,
        `اتاح اثار اجبر اجري اجنب احراق اختار ادل ارجنتين استانف استبعد استنكار اسراييل اغسطس اف اقتراب اقدام
        اقر الضف امارات انتباه انترنت انشط اواخر اود اورب اية ايران ايض ايم باذ بام برك بمد بين تاجيل تاريخ
        تاسع تايو تجول تحد تخفيض تدمير تدور تدين ترخيص ترك تشتمل تضم تعد تقارير تمتد تمثل تنته توافد ثمان
        ثمن ثواب ثور جار جان جبر جراح جريم جزر جوار حافل حاو حرص حفظ حكوم حلق خاض خطاب خوارج دوابش ديل راكع
        راير ردا رعد روي زراع زعيم سفر سلطا سماح سيرد شريع شمس صاف صديق صراع صلب صول ضوابط طراز طفيف طموح
        عبداللطيف عبور عزام عزايم عكس عملاء غادر غار غذاء غضون فاسد فان فعال فلا فوضي قابل قصاص قض قليل
        قنابل قوة كال كشاف كما لام لتحفيظ لتنفيذ لتوج لجن لصناع لعدم لقرار لمنظم لمواجه لنظام لوغ لون مازال
        ماليز مبادر متدرب متفرق متوسط مثل مجاور محاكم محور مخدر مدعوم مران مرجع مرشح مرصد مساء مسجل مشترك
        مشيد مصر مطالب مطر مطلع معتقل معرك ملاحق منته منزوع منصور موسم مية ميناء ناجم نادر نطاق نظاف نمسا
        هموم واختيار واستقبل واستقرار واستمع واصف واعد والتراث والدواء والدورا والزوار والطالبا والقرو
        والمحافظ وزراء يا ياسر يبذل يجب يرجع يسهل يعد يعل يل يمني ينتظر يهدد يواصل يوثر يول`,
      ],
      [
        -0.6,
        `ابن اتهام اجاب احال احكام اختتم اراد ارصاد ارهابي اسباب استغل استقدام استيناف اسهم اشع اشهر اظهر
        اعاد اعتبار اعتمد اعصار اعقاب اعل اقرب اكتمال البن الرء القر امير انتخاب انتخابا انفصال انن او اوقا
        اول اولي ايواء بات بارز باول بشع بعث بعيد بنك بنم بيد تبث تتهم تجار تجر تحدد تحديد تحفيظ تحول تدخل
        تراجع تزام تسع تشديد تعتمد تقترب تقريب تقود تقي تقييم تكامل تلقي تمكن توظيف توف توفر توقع ثقيل ثناء
        جدا جذب جعل جفاف جماع جمهور جنا جندي جهة جهود جوف جيد جيز جيزان جيش حارق حسين حصل حقق حقل حلب حوثي
        خبرا ختم خسر خطو خطوا خيبر درج دعاء دفاع دوسر دوم ذمار ذين رقيب رنس روم ريطاني زراء زرع ساحل ساعا
        سال سبع سبل ست سرع سعاد سفن سكان سياس سيد شخصان شمول صاروخ صين ضالع طاق طاقا ظاهر عايل عباد عبدالمل
        عريف عز عشرا عقاب عهد غبار غير فرع فهم قاد قادم قاعد قر قرء قضايا قعد قو قوا قوم قيد كاف كبري كريم
        كهرباء كوري كون لاتخاذ لتحديد لتدريب لجان لداعش لرييس لعل لمكافح لمكتب لوزار لولا لياق ماجد مارب
        مارس ماليزي متبق متكرر مجالس محم مخاطر مخالف مدارس مديريا مرتفع مرور مساجد مساس مساعد مساف مستقبل
        مستقر مسح مسقط مسوول مشار مشاركا مصادر معظم مفسد مكاسب ملاح ملاي ملتقي ممر ممرا مملك من مناخ منتخب
        منح منع منفصل منهج مهام موقف مولي ميز ناح ناقل نجاحا نسو نفوس نياب هاد واجب والاطلاع والتعريف
        والجرحي والشرط والمقيم والمواقع وجل ودع ولف ويام ويل ويم يتواصل يحقق يرو يناهز يوسف`,
      ],
      [
        -0.8,
        `اتباع اتهم احدث ارتكب استشهاد استطاع استعداد اسلام اسماء اشاد اشتباك اقيم اكبر اكراد الجن الغام ان
        انفس اهال اوروب بجد بدير بشد بع بق بقو بلاد بني بي بيء بيش تحرير تصادم تعاقد تغذ تهيء توثيق ثلاث
        جرايم جغراف جنود جهاد جولا حزب حسنا حصول خروج خطيب خلال خلف دبلوماس دخيل دماء دين ذات ذي رابط ربيع
        روساء رياح زار سالم سلك سود سيطر شرور صلاح صنعاء ضرب عال عدد عن غارا غامد غزة فرنس فصل فنان فوتوغراف
        قان قدر كردستان لاد لاف لتقديم لقطاع لقوا لل متاخر محتج محمد مدفع مرابط مرحل مرخص مستهلك مقبل مقتل
        مكاتب مما منشء موق ميدان نبء نبو نقاط نواب والسور وضم وقا يتر يعود يقود يكرم`,
      ],
      [
        -1,
        `اخر اخري اس استاذ اطمء الفن انباء انس انطلق انه بحر بواسل تحرر تسجيل تفعيل تهدف جري جلو جماعا جو
        حسان حسن حوث داعي رقاب سابق سبب سفير سور سيف سيل شجاع شهد صاحب ضيل طرد طيب فتر فهو قصف قطع كتاب كذل
        لحقوق ماد مبار محرر مختلف مدار معارض مفقود موقع ناقش نايف نسب نها واسط والاستفاد والام وقت وقد ول
        ولد يذكر يكون يناقش`,
      ],
      [
        -1.2,
        `اجراء احمر اعداد اقتصاد امطار انقلاب بدا تركي تصريح جازان جوال حايل رحل رحيل سبتمبر سبيل ستة سودان
        شهر شيخ عدم عراق فريق قتال لقط متشدد مخايش مميز ناصر نظام هولاء والفن وف يجعل يمن يوم يون`,
      ],
      [
        -1.4,
        `اب اجهز اراض اشتباكا اصدر الكترون انصار بحق بعض تحمل تصوير تطبيق حول داعش راس رياس سياح فقد قاهر
        قتلي قيام لاعب مبر معالم مكافح منافس مهم يحاول يعتبر`,
      ],
      [
        -1.6,
        `ابناء ارض اكد امام امن اهم تقدم زير سمو طرق عقد فلسطين قحطان كيلومتر مسلح معسكر مكتب مواقع موال
        نجران نظر واد وصل`,
      ],
      [-1.8, `ابرز اصاب اعلن تنم حدود ضوء مقر وجد`],
      [-2, `اخير الي ايام بان شمال فجر قطاع كبير كثير محافظا مقاتل نايب هيء`],
      [-2.2, `الجو جميع رييس سعيد محافظ مناطق مواط`],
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
      [0.8, `اتحاد رياض عاصم قدم ملك والهلال`],
      [0.6, `اخر اقام تذاكر حيث رييس شباب عبدالل عيد غدا قول كاس لرعا لكر ليس مبارا هذه`],
      [
        0.4,
        `اجتماع احمد استعدادا اطلع الكر امور تعريف تقام تقليد جماهير حديث خورخ رنس ساح سمو سوف سياس شرط شريف
        صحفي عدد عشر كرة لا لاتحاد لقاء معقل مملك مناسب مهاجر نظير وقت ولك يجمع`,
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
        `اسام استثمار اعلن تمنح دار ديوان ذكري رييس زير سنوي شهر علي عن في له لها متميز مصر مليار مليون من
        والمثقف يصدر يناير`,
      ],
      [
        0.4,
        `اخري ارتفع اسعار اسهم اسواق اشار اعمار اغسطس اكتب امار امس او اي بلس بورص بين توقيع تويتر جماع جوجل
        حكوم ذات رابع راي سابق شار شاعر شعر شعراء فتر كبير ماض مال مكتوب موشر نسب نشر نقل وضع وه يتم يسب يول`,
      ],
      [-0.4, `اخر بها حقيق ريق شرط شعب ضمن لمد مشير نور`],
      [-0.6, `ب بعث تشييع ثقاف جثم زمن عبدالل كثير لوكال محمد مدين مقرر مكتب موت هذه يناهز`],
      [-0.8, `عنو فيه`],
      [-1, `الفن`],
    ],
    US: [
      [1.2, `جمهور`],
      [1, `ال اوبام بشء جونز داو موشر نقط وان`],
      [0.8, `بار جيب خارج ديمقراط رياس سياس كونغرس لمنع مال مرشح نوو يعود`],
      [
        0.6,
        `اتحاد اثر اجراء ادلي اذا اصلاح اف القاء الكم اليو امام انتخاب اند ايران بعض تاريخ تاندرد تصد تغلب
        جماع خطاب خطت دفع رييس سلام صعد صناع عاد فشل فضل كلينت كما لدي لوم مسوول مكتب مما مناظر هيلار واضح
        ورز وقد يزال يسعي يطرح يكون يلق`,
      ],
      [
        0.4,
        `اتفاق اجواء احتياط اخري ارتفاع استراتيج اصحاب اعضاء اقناع الال ايلول بي سرق سيك شبه شرع ضد فتح فقد
        فيدرال قرون قول لقيم لمكتب متشدد مثم مستمر معارض ناسد نزل نسف واج والوضوح وانخفض يرجع يعمل يفورنيا
        ينتهج`,
      ],
      [
        -0.4,
        `اثن اجل ارتفع الاف الت اموال انه اوروب اولي به تركي تطبيق توال توج ثان دون رنامج سور سيول طول عين
        فور فيم قد قدر لهم ماض مايو مدن مدين مقبل منذ منطق نفس وذل يانا ينم يول`,
      ],
      [
        -0.6,
        `ادني الذ انتاج انخفاض او تشغيل تعا تمر جمع خام دفاع دول دولار شرك صور ضعف عقود غير قدم ماء مختلف
        مزيد مستويا ناشء نجم نصف نفط هذا وفق`,
      ],
      [-0.8, `اسعار ان حديث ذهب سعر شهر عن قبل قرب مع هذه وقت`],
      [-1, `بدء حيث خمس دور`],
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
      [-0.4, `خارج لا لم هنا وقع وهو`],
      [-0.6, `دكتور علي يلق`],
    ],
    SY: [
      [1, `اسد`],
      [0.8, `تنظيم شار لهم`],
      [0.6, `امريك جميع جود روس سابق لافروف نشر وذل`],
      [0.4, `امر انباء تجنيد تعا تقود داعش زير سيرج قال كاف لا لمحارب مقاتل موقف نظام يحاول`],
      [-0.4, `استفاد اشقاء بين حيث خاص شقيق قام قتل قصير كبير لبن لجوء متطرف مدير مسلم مشروع نصر`],
      [-0.6, `جماع حمل علي لم`],
      [-0.8, `الذ`],
    ],
    TR: [
      [0.6, `جنوب`],
      [0.4, `داعش قاعد واشنط`],
    ],
  },
  de: {
    any: [
      [6.2, `#international`],
      [4.4, `#wirtschaft`],
      [3.8, `haben`],
      [3.6, `#panorama EU`],
      [2.8, `hat hatte`],
      [2.6, `vor zum`],
      [2.4, `einem wegen werden zur`],
      [2.2, `einer sagte`],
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
        `Abgeordneten Anfrage Arbeit Ausgabe Beginn Dann Die Dollar Dort Experten Februar Flüchtlingen Fällen
        Gegen Gewalt Grenze Grenzen Hauptstadt Heinz Initiative Insgesamt Kunden Landes Länder Ländern Markt
        Mehr Nachrichtenagentur Neben Nur Partei Prozent Rahmen Regierung Russland Schon Seit Sprecher
        Staaten Stimmen TV Tagen Türkei Und Weil Zeit Zwei allem allerdings begonnen bestätigt dagegen de
        denn dort eigenen erster forderte für ich im kündigte nämlich politische sei sollen steht tragen via
        wenig wollen wollte ÖVP`,
      ],
      [
        0.4,
        `Angriff Behörden Beispiel Berlin Bild Chance Den Kinder Kraft Lage Laut Migranten Monaten München
        Oktober Programm Von Wir Zukunft alles dabei erneut erwartet gar gewann gute hier hinaus innerhalb
        kein könne letzten mindestens sagt schaffen seine sowohl ums unklar vier vom zeigte zunächst
        zuständig österreichischen`,
      ],
      [
        -0.4,
        `Austria Botschaft Firma Hilfe Juli Michael Monate Plus Saison Sie Tochter Wochen Zentrum auf
        durchaus erreicht hin hätte leben macht meinte of oft sechs uns unsere wird zumindest Österreich`,
      ],
      [
        -0.6,
        `Amt Augen Bank Daten Deutsche Einen Fall Film Form Forscher Freiheit Graz Jahre Jährige Konzern
        Kritik London Mio Peter Spieler Thema UN Universität Version Zu Zudem Zuletzt al bereits betonte
        betroffen damit darf demnach deutschen eigene entwickelt erst etwas führen führte gefunden gemacht
        genau gesagt gibt halten jeden jedenfalls jährige lange liegt los lässt machen man mich mit noch
        offenbar schnell schreiben sehr seinem sprach stand tun um vergangenen was weiteren wohl zeigt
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
        alt bedeutet berichtete bringen derzeit dürfte er ersten ganze geben gilt ging konnte möchte nehmen
        offen seinen sogenannten vorgestellt wesentlich wie`,
      ],
      [
        -1.2,
        `Google Partie Runde STANDARD Salzburg Thomas Welt Wie aufgrund deutsche die eher nur nächsten so
        trifft und weltweit wolle zwar`,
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
      [1.4, `Eine Er Es Geschichte Menschen allerdings haben heute hieß nahe zur`],
      [1.2, `Bis Der Erst ORF Samstag Stadt Ziel auch begonnen dann dieser eine geführt nicht ohne werden zurück`],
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
      [0.6, `sich`],
      [0.54, `den`],
      [0.36, `nach`],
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
      [1.4, `#kultur Kurz hier`],
      [1.2, `#panorama #wirtschaft FPÖ Facebook Oktober Wiener auch bis dann eines worden österreichischen`],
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
        `Aus Bei Beide Denn Deutsche Diese Er Es Flüchtlingskrise Freiheit Gegner Geschichte Im Jährige
        Jänner Leben Man Prozess Präsident Sie Thema Universität Welt Zuletzt allen alt aufgrund beim bleibt
        darunter denen deutschen ein einmal erneut geben geworden große hin keinen könne lang mögliche noch
        ob of ohne recht seines seit späten vergangenen vorgestellt zwar zwei`,
      ],
      [
        -0.6,
        `#etat Aber Beim Durch Europäischen Gerichtshof Gruppen In Inhalte Internet Kraft Probleme Regierung
        Saison Salzburg Software Spitze Wir also bald darf der doch dürfte ebenfalls ebenso einige gefunden
        gleich hätte ihm jetzt leben los nach neu nächsten schon sechs seiner sogenannten stand um viele
        vielen wissen wäre zudem zur zuvor`,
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
        gleich ihr immer ins kommt lässt schreiben späten tragen vor weltweit`,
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
      [3.2, `#panorama`],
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
        Nutzer Präsident Rolle Russland September Tirol Tochter UN Vorjahr Wert Zahl Zeitung Zuletzt
        Zusammenhang aufgrund davor der gegenüber größte gut ihnen jedenfalls künftig leben mindestens pro
        schließen solchen sonst stand stehen tun versucht wolle zusammen Öffentlichkeit über`,
      ],
      [
        -0.6,
        `Alexander Armee Auch Aus Autos Außenminister Bereich Bericht Berlin Damit Durch FC Forscher Führung
        Gerichtshof Insgesamt Internet Juli Leben Man Mitarbeiter Monat Netz ORF Paris Partie Punkte Reihe
        Sprecher Start Team Teil andere bedeutet bekannt bereits bestätigt bringen demnach derzeit eigene
        erklärt erst führen fünf geführt gehen getötet ihre ihres insgesamt kritisiert könnten machen ob oft
        sprach späten ums und unsere veröffentlicht weitere wesentlich wieder zeigen zeigt zeigte zuletzt
        zwischen`,
      ],
      [
        -0.8,
        `Anfang Bei Bevölkerung Gewalt Grund Hans Höhe Jahren Jänner Kinder Landes Region Rund Schon Schritt
        Situation Soldaten Studie Unter aktuellen an auf bietet dagegen denen erfolgreich gemacht ihn könne
        läuft mehreren meisten oder offenbar scheint schreiben sieht sind sowie traf waren weiterhin wenig
        wären zurück`,
      ],
      [
        -1,
        `Angaben April Austria Bank Griechenland Migranten Noch SPÖ Zudem allen berichtete dies diese durch
        eigenen eine erstmals geht im mehr mehrere ohne seines seit sie so soll sollten weil will wurden
        zuständig`,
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
        `bagi hadir ini keuangan konsumen kripto lewat penyanyi persatuan perusahaan putri sakit sejenis
        sentral terkaya warganya`,
      ],
      [
        0.09,
        `aktor bermotor besar hotel induk jadi kaya kendaraan keselamatan negara pemimpin perdana pesona
        pulau sejarah sistem surat terbesar terhadap umum untuk`,
      ],
      [
        0.06,
        `aspek bahwa bocah kapal khusus kompetitif laut luar masyarakat menambahkan menimpa meninggalkan
        menjadi milik motor negeri pasukan pelatih pengadilan terbang ternama tersebut tiba up yang`,
      ],
      [
        -0.06,
        `atau badan berasal diet dollar fans informasi jatuh jika keluarga kepolisian klub liga main pasar
        produsen sementara timnas waktu`,
      ],
      [
        -0.09,
        `api atas berlangsung cuma dunia forum internal kebijakan kereta lalu langsung menghantam meningkat
        muda perang perbatasan sebagian sirkuit turnamen`,
      ],
      [-0.12, `agen federasi ketegangan liburan pemain pertama publik rilis rudal wilayah`],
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
      [0.21, `penyelidikan sejak tentang`],
      [0.18, `hari ke langkah turnamen`],
      [0.15, `demo federasi menunjukkan vs`],
      [0.12, `adalah akan asuhan perang salah untuk wanti`],
      [
        0.09,
        `berhasil bertemu berusaha bukan dikutip hal imbas kami kini lolos makin memiliki menargetkan
        mengalami mengatakan menjadi pembatalan peringatan perlu pernah pertahanan sebetulnya sedang sekitar
        terjadi terlibat tetap the`,
      ],
      [
        0.06,
        `dipimpin firma hanya itu kaya ketua lama mana marak masing melakukan melalui memastikan membentuk
        mengejutkan menjalin nilainya penerbangan pernyataan pesawat pria sangat sekaligus suku tapi
        ternyata`,
      ],
      [
        -0.06,
        `asap bangun bergabung berupa dalam direktur fokus ikut indonesia informasi kejuaraan lagi memasuki
        mengendalikan menyerang pada poster rekam termasuk tuan undangan wisatawan`,
      ],
      [
        -0.09,
        `begini daftar dari fasilitas gara jelang kebakaran main media membantah mobil saling sebuah semakin
        serta tak tersebut viral`,
      ],
      [-0.12, `bakal bikin ingin kemenangan saat secara terbakar video`],
      [-0.15, `menguat piala serang terhadap`],
      [-0.18, `ada di`],
      [-0.21, `tidak`],
    ],
    any: [
      [4.8, `#news`],
      [3.4, `#global sebuah`],
      [3, `kecelakaan`],
      [2.4, `#finance Israel Kamis ribu telah`],
      [2.2, `#opini #travel Ketua para`],
      [2, `#economy #hukum #newsletter Iran Pasar meningkat`],
      [1.8, `India Para alam hampir lalu pelaku penerbangan pesawat`],
      [
        1.6,
        `Air Direktur Mei Perang Persaingan Ribu antara bahan biasa harus kasus kebijakan mengatakan
        menyatakan pernyataan produsen sekitar tanah terlihat wilayah`,
      ],
      [
        1.4,
        `Jumat Keuangan Menteri Negeri Penerbangan Presiden Proses Timur Warga ancaman bantuan dibanding
        hingga kelompok kendaraan keselamatan luas menuju menyampaikan sekolah sektor sore terhadap to usaha
        video`,
      ],
      [
        1.2,
        `#megapolitan #regional #saham April Bank China Dari Di Haji Industri Juga Juli Kecelakaan Kepala
        Lebanon London Nasional Nekat Pemerintah Potensi Rudal Surat Tahun bernama bidang data dibandingkan
        digelar diselenggarakan gedung hadir haji hotel identitas infrastruktur insiden izin jalan jauh
        jumlah lebih lepas masyarakat mengikuti menolak militer pemerintah peserta proyek sekaligus tarif
        terbuka upaya warga`,
      ],
      [
        1,
        `#cek-fakta #oto Baca Bahan Barat Bebas CO Cek Ekonomi Eksekutif FIFA Februari Free Gabungan Gelar
        Imbas Indeks Izin Jasa Kami Komisi Libur Melansir News Nusantara PP Pemimpin Pengadilan Pesawat
        Prabowo Rabu SIM Saudi Selesai Sepak Sistem TEMPO Tapi Turki UU Wisata adanya alias arah area
        berbasis berlaku berlangsung biaya com daerah dekade format habis hak hujan hukum jemaah kamera
        kantor kawasan kekhawatiran kereta kesempatan kisaran konsumen layanan lintas lokasi maskapai
        melonjak membuka mendapat menegaskan menyimpan minyak mobil nama nomor panik pemeriksaan pengunjung
        penjualan perdagangan rangkaian saksi sambil sebanyak sekelompok selama surat tantangan tempat
        tengah terjadi terkait termasuk tiket tujuh tukar turut wisata`,
      ],
      [
        0.8,
        `#bisnis #nasional Adapun Ancam Arab Australia Bandara Bursa CONTENT CONTINUE Daftarnya Danantara
        Dikutip Duit Gangguan Gelap Global Gubernur Hidup Hormuz Independen Index International Jumlah Kasus
        Keempat Kementerian Kendaraan Kerja Kesehatan Komite Konsumen Kota Kualifikasi Laju Langit Listrik
        Luncurkan Masa Maskapai Mengemudi Minyak Nilainya OJK OPINI Olimpiade Padahal Pameran Pastikan
        Pendidikan Pengurus Perdana Pesta Produk Produksi Pusat Raya SCROLL Sama Selat Syarat TNI TO Tokyo
        Udara WITH ahli aksi aktif alat anggota aspek atau bagi bahaya baku belakangan berada berturut bocor
        dibuka dilaksanakan dilakukan diperkirakan disabilitas ekspor energi jalur jaringan jatuh kapal kata
        ke kegiatan komprehensif korupsi kreativitas landas langit libur lima manajemen masuk melancarkan
        memangkas memastikan membangun memicu mendorong mengancam menginap mengumpulkan menjual menyaksikan
        menyalip menyebut menyiapkan mitra naik negara negeri non online operasionalnya otomatis pasar
        pekerja pembeli pencegahan penerima pengawasan penyelenggaraan perkara persaingan pesat petugas
        pidana pihaknya poin rata regulasi rudal salah sanksi sembarangan serangan serius sini strategis
        survei ta tahunan tak terletak terobosan tertentu terungkap terus tragis`,
      ],
      [
        0.6,
        `#lifestyle #metro AS ASN Agung Ahmedabad Akun Arief BI BPJS Bambu Banten Beberapa Begini Beijing
        Boeing Bom Budi Bulan Capai Chi Co Daerah Demo Difabel Digelar Dilansir Disitat Dolar Dorong Dosen
        ETLE Edukasi Ekspor Energi Energy Finance Gaikindo Gaza Gelaran Hotel IHSG Ibadah Internasional Inti
        Irak Istimewa Jalan James Januari Jemaah Kaya Ke Keamanan Kegiatan Kejagung Kejaksaan Keputusan
        Keselamatan Ketum Khusus Kompetisi Komunikasi Korban Langkah Layanan Lewat Lifestyle Lima Liputan
        Lokal Long Luar MK Makanan Masyarakat Media Memang Mengenal Mengusung Menuju Modus Moskow Nama No
        Nomor Organisasi PIK PSSI Palestina Pembangkit Pembangunan Pembatalan Penetapan Pengawas Pengelola
        Penjualan Penyelenggaraan Perdagangan Perusahaan Pidana Platform Polri Positif Produsen Program
        Provinsi Ratna Remaja Respons Rincian Rupiah Sekolah Sekretaris Sekuritas Selanjutnya Serikat Siber
        Sipil Streaming Taman Tambah Tanah Teheran Tembus Tentara Tentunya Tepat Tes Thohir Tiket Times
        Tirai Tol Transaksi Triliun Turis Uang WNI Wanda Washington Yahoo Zaskia aktivis aman and angkasa
        apakah asal aturan bahwa bekerja berbadan berhati berhenti berkala berkembang berkomitmen berlokasi
        beroperasi bersikap bertujuan brand bursa bus canggih capaian chip dealer diberikan didasarkan
        dihuni diiringi dikumpulkan dikutip dimulai dinamis dinyatakan diperiksa dirancang direksi disapa
        disiplin dugaan edisi efektif ekspresi elektronik elite enam event futuristik gara gas gembira gerai
        guna hitam industri investor isi jadwal jenis justru kaki keamanan kena kendala ketimbang
        kewaspadaan kilometer komitmennya komunitas konflik korban kota laki laporan legal legitimasi logam
        lomba lonjakan lucu lulusan makin malah mata meja melakukan melalui melanggar melayani melibatkan
        melintasi memahami memasukkan mematikan memberikan membuktikan memetakan memilih memproduksi
        menargetkan mencakup mendeteksi menekankan menempatkan menerapkan mengakibatkan mengalir mengambil
        mengatur mengelola mengemudi mengguncang mengklaim menguntungkan menilai menyuarakan merah mereka
        meringankan nggak of operasional otoritas pagi pasal pebalap pecinta pejabat peluncuran pemandangan
        pembayaran pembicaraan pemilik pencapaian pendidikan pengurus penumpang penyandang penyebaran
        penyidikan perekonomian peringatan permohonan pertumbuhan presiden prima prinsip program proses
        protes pukul respons ritel ruang rumahnya saling sasaran sebetulnya seiring sejak sekali sekitarnya
        selatan seluas semesta sepi sesuai setidaknya signifikan standar support tanggapan target tegas
        tegasnya tembus tentang tercapai terdampak terganggu terkini tersisa tiba tilang tol tonggak tulis
        turis umumnya untuk viral weekend wisatawan yen yuan`,
      ],
      [
        0.4,
        `Adat Ahli Akhirnya Anagata Angkasa Bayar Berbasis Berbeda Bergizi Budaya Cetak Depan Diduga
        Direktorat Dony Dreamliner EV Erick Festival Filipina Gambas General Genjot Gunung HUT Hak Hampir
        Hanya Harus Hasto Idul Insiden Jaecoo Jaminan Jeddah Jokowi Juru KPK Kantor Kapan Kata Kenaikan
        Komdigi Komunitas Korupsi Lengkap Liburan Lintas Lumpur MA Mahkamah Manager Masalah Menko Menyusul
        Merek Metro Naik Nusa Operating Otoritas PDIP Pajak Pak Panas Pemberantasan Pengamat Pengumuman
        Permintaan Persatuan Pertama Polisi Polresta Posisi Post Puluhan Puncak Pura RI RUU Regulasi Saksi
        Sampai Saudia Sebelumnya Seleksi Senior Senjata Seorang Singapura Solidaritas Staf Sudah Sungai
        Suzuki Tiongkok Truk Turun UMKM Undang Universitas University Yo administrasi arus aset asuhan atap
        awak bahasa bahkan bandara bayar beberapa begitu berdiri beredar bergabung berikutnya berinisial
        beristirahat berita berlomba bersenjata bertambah bitcoin bulan bulu by calon city dasar diadakan
        diakui diambil dianggap diarahkan diikuti diimbau dilaporkan diprediksi dipublikasikan dirasakan
        disebutkan disorot ditangkap ditonton elektrifikasi eskalasi fair federasi fenomena gambar gerbang
        harinya identifikasi ilmuwan insan intervensi jabatannya jawab jelas jenama kalinya kebutuhan
        kejutan kembang kemeja kepentingan keseluruhan ketersediaan kira komersial lahan lambat liburan luar
        lunak lupa mahasiswa masih melengkapi melindungi meluncurkan memantau membawanya membayar
        memperlihatkan memprotes memutuskan menangkap mendaftar mendengar menewaskan mengapresiasi
        mengekspor mengeluarkan menghambat mengkritik mengungguli menyebabkan meriah minggu minim minimnya
        motornya multi nenek operator pabrik pekerjaan pelatihan pelecehan pemimpin pendek penemuan
        pengeluaran pengendara pengiriman penyelenggara peredaran perguruan persoalan petualangan platform
        polemik positif prajurit pukulan raksasa rakyat ratusan raya rem rencana riset rupiah sa samping
        sederhana segalanya segmen semakin sendiri sewa siaran sinyal sisa sopir stabilitas subsidi tahap
        tarik televisi tema terbakar terbang terdaftar tergabung terkendali terlebih terpasang tersangka
        terukur terutama tindak transaksi transparansi truk tuan udara universitas utamanya waktu website`,
      ],
      [
        -0.4,
        `AFF Ajang Alhasil Alih Antam Aragon Awal Baby Barcelona Bersama Bersih Business Coin Costa Coupe De
        Desainer Dijual Director Disiarkan Dominasi Doni ETH Efek FA Fast Foto Grup Hian Hilal Hoaks
        Hubungan Inggris Jangan Kali Kamu Kapten Kasih Kehadirannya Kejuaraan Kemudian Kenapa Ketegangan
        Ketiga Kisah Klub Kong Kumpulan Lama Lamine Link Manis Marc Melalui Merah Mewah Mineral Mitsubishi
        Mobil Mulia Murah Ngunduh PBSI Pangkalan Pendiri Penjelasan Penting Persib Pilih Plus Potret Premier
        Prestasi Rencana Resep Resmi SMA Sarana Sebenarnya Secara Sehat Sejauh Sekadar Selama Setidaknya
        Showbiz Siapa Sukses Taiwan Tepatnya Terapkan Tinggal Ultra Umur Untuk Update WIB Web Xpeng Yamal
        You Zodiak aktivitas andalannya animasi artinya asmara assist baik be berjumpa berkelanjutan
        berkolaborasi berpartisipasi bersifat bertugas bintang buruk dahsyat dalam dapur diajak diamankan
        dikaitkan dilema diluncurkan dinanti dipastikan disetujui disukai ditahan episode era faktor for
        ikuti ilmiah istilah istimewa istirahat it janji jika kabarnya kabin kala kandang kasih kecocokan
        keikutsertaan kekayaan kemungkinan kenaikan ketiga kiri komentar kompleks legenda lembar lintasan
        lulus makan matang melanjutkan membanggakan memengaruhi memerah menandakan menantang menentukan
        menghargai menghormati mengungkapkan menjawab menunjukkan menyenangkan minat mineral natural nikah
        nyeri oleh pas pasukan pembalap pemeringkatan pendaftaran penelusuran pengamanan penggemar pengguna
        pensiun perayaan percaya pergerakan periode perkembangan pertemuan posisi predikat puas putra raihan
        rider rumah saluran sama seater sebaiknya segi sekarang selera seluruh semester semua seperti
        seragam silam status studio stylish super suporter tambang tampaknya tanda tangan tangguh tayang
        terancam terbarunya terbilang tercermin terjangkau terkejut tinggi tips triliun ujarnya umat umum
        unggul utama via voli`,
      ],
      [
        -0.6,
        `#citizen ADA AION Antonio Apa Aplikasi Apple Arsenal Atas Awards BIRD Bambang Bandung Bareng Batu
        Bawa Berapa Bicara Bird Bisnis Capaian Catat Champions Chelsea Cinta Coba Convention Cristiano Cukup
        Dhani Dia Disebutkan Eko Euro Fenomena Film Florence Game Gaya Hilang Huawei Inilah Instagram
        Intelektual Intip Investasi Jawabannya Jenis Jersey Ju Juventus Kabar Kalau Kanada Keduanya
        Kemenangan Kripto LED La Laga Laut Lawan Lombok Love Malam Mantu Manusia Marquez Mereka Migas MotoGP
        Motor Muharram Nah Nations Nm Okezone Oscar PBB Pakai Pasalnya Pemegang Pemenang Penelitian
        Pentingnya Penyanyi Percaya Perlu Pesan RS Rekrutmen Risiko Ronaldo SCTV SUV Sales Sebab Seiring
        Sepanjang Serie Smart Soal Sp Spanyol Spesial Spesialis Studio Tak Tayang Tengah Terakhir Terbaik
        Tiap Tren Ukraina Umumkan Unggahan Wanita acara ada adopsi agen aktris anjlok antar antusias artikel
        bagus bahagia banget basket berani berat berlibur berpengaruh bersaing bersiap berubah cedera ciri
        coba cuma daripada dengan deretan dibawa dibilang diet dihadiri dimiliki dinding dipakai dipamerkan
        disaksikan ditolak drama duel efek emosional finansial fiskal fluktuasi gelar gelaran genre gerak
        gila hangat hiburan identik ini jelasnya jersey kebanyakan kebiasaan kedatangan kedua keduanya
        kekuatan kelas kelima keluarganya kenal kenyamanan keseimbangan kesembilan keterangan khususnya kini
        km koin komitmen komoditas konsep konsumsi kontak konten kotak kulit kunci lakukan lanjutan lawan
        lengkap lengkapnya lingkungan liter mahal main mampu manusia markas matahari mau maupun mediasi
        memakai menambahkan menawarkan menciptakan mendaftarkan menembak menemukan mengalahkan mengenai
        mengetahui mengindikasikan meninggal menuai menyarankan miliar mm musisi nanti netizen ngunduh
        nuklir nutrisi nyaman nyaris olahraga operasi panggung pelanggaran pembelajaran penelitian pengajuan
        penghargaan pengisian pengujian penuh penyakit penyelesaian perbincangan perdebatan pergi pernikahan
        persahabatan perseroan pertamanya pertambangan pertarungan pindah plastik pribadi prospek public
        publik putri referensi rentang resepsi resmi ringan sangat satu sebelum sedikit segala segar
        sendirian sepakat serat serial setahun setiap siap skuad suaminya suka tahan talkshow tambahnya
        tampilan tekanan teknologi telepon teman tenaga terbukti tercatat terendah terinspirasi termurah
        tersendiri tidur tipe tipis torsi transfer tua tulang tuntas turnamen varian virus volume wakil
        warna zaman`,
      ],
      [
        -0.8,
        `Ampat Artificial Bahkan Berikut Brasil Buku CSI Cuma Denada Denza Diet Dirinya Dokter Drama Fitur
        Gejala Hadir Ingin Intelligence Kualitas Langsung Lenovo Live Liverpool Mantan Masuk Matahari Mau
        Minggu Model Muhammad Musim Peringkat Pro Pupuk Raja Red Rossi Rumah Saat Salah Sedunia Selasa
        Senayan Sinopsis Southeast Sport Tampil Tiggo Tips Toyota Valentino Victor Yang adaptif ajang akhir
        aku ala andalan antaranya babak balik baterai berbentuk berkendara bersama bersih bertahan
        bertanding berupa bikin cerita cocok darah didaftarkan dijual diketahui diri disampaikan disebut
        ditemui diunggah dividen dr efisiensi empat fisik game gejala gol hasil hidup incaran internal jadi
        juta kanan karier keluar keputusan kesan ketika keuangan kripto laba lagu langkah layar manis mantan
        mantu me melemah membagikan membantu membeli membukukan memulai menampilkan menarik mencerminkan
        mendapatkan mendominasi mengembangkan menghadirkan menikah menjelaskan menurunkan merasakan
        misterius model mudah nuansa otak pandangan pasaran pasti pendapatan penurunan perusahaan pola punya
        resminya rutinitas sejumlah selalu sementara semuanya sepanjang sih spesial spesialis studi tambah
        telak terakhir terdapat ternyata tertinggi titik tunai usai vs zat`,
      ],
      [
        -1,
        `#health Agustus Antarklub Bagaimana Belum Bintang Ciri Dan Desain Dunia Eropa Ethereum FC Garuda
        Group Harganya Ia Itu Jawa Jelang Jepang Juara Laba League Madrid Manchester Meski Michael Momen PT
        Pada Paris Pemain Penyebab Perwira Putra Real Reza Situasi Tebar Terbatas Tim Vidio akibat alami
        bakal balapan barunya bensin berjalan buku dewasa dia dibanderol dibekali dokter dulu hubungan jam
        julukan kalah kamu karena kehidupan kelahiran kembali kisah kompetisi kualitas laga lagi meluncur
        memamerkan membawa membuat menang mencuri menggelar menyentuh merasa mesin muncul nilai panjang
        pembagian pengalaman penyanyi pilihan pintu sang sebesar segera sehari sehat senior sering tahu
        tahun tampak tapi terbatas terpantau tiga tinggal tubuh tumbuh wanita yaitu yakni`,
      ],
      [
        -1.2,
        `#techno Ahmad Emas HP Hari JAKARTA Jadi Jakarta Juni Moto Pencapaian President RUPS Series
        Spesifikasi Terbaru Vice Voli belum bertenaga cara dapat desain eksklusif elegan fokus ia kalau
        kesehatan kinerja klub laman masalah memiliki modern muda namun penampilan pertandingan rekor sempat
        seri seseorang sosok tren undangan unik versi yang`,
      ],
      [
        -1.4,
        `Ada Alyssa Bakal City Daguise Ghazali Harga Lebih Menurut Namun Rilis Sebagai Selatan Simak Timnas
        World datang ditawarkan emas film fitur hanya juara kali kuat lama langsung mungkin panas premium
        pun sebagai sepekan timnas`,
      ],
      [
        -1.6,
        `#on-off #otomotif Bitcoin GP Menariknya Persero Tidak United adalah bagaimana bukan geopolitik
        kemenangan lini memang sana tetap`,
      ],
      [-1.8, `#tekno Italia Piala akan gaya ingin ketegangan motor sekadar sudah terbaik terbaru`],
      [-2, `Al Hasil Rp Tbk itu`],
      [-2.2, `Liga baru juga pemain`],
      [-2.4, `#celebrity #showbiz di meraih pertama tim`],
      [-2.6, `setelah tampil`],
      [-2.8, `#sport Indonesia bisa`],
      [-3, `tanggal`],
      [-3.2, `harga`],
      [-3.4, `musim`],
      [-3.6, `#sports`],
      [-4, `#hot`],
      [-5, `#bola`],
    ],
    ID: [
      [3, `#saham`],
      [2.8, `#news`],
      [2.6, `#newsletter`],
      [2.2, `Direktur masyarakat`],
      [2, `#nasional Ketua RI`],
      [1.8, `#economy #finance #regional Asia Naik pelaku tukar`],
      [1.6, `Juli Nasional alam alias area kata mulai sektor tengah`],
      [
        1.4,
        `#megapolitan Ada Begini Gabungan Industri Kementerian Surat data harus level membuka menilai nama
        peserta saya sekolah`,
      ],
      [
        1.2,
        `#cek-fakta #hukum #opini Cek Izin Kepala Kota Menteri Nomor PT Park Pemerintah Rabu Singapura Tembus
        ada atau bekerja belakangan berpotensi dilakukan libur mendorong menegaskan mengatakan pagi
        pemerintah perdagangan posisi program soal tuan`,
      ],
      [
        1,
        `#bisnis #travel Adapun Anda April Daftarnya Dari Dolar Energi Festival JAKARTA Korea Libur Nusantara
        PP Pameran Para Pertamina Prabowo Program Rupiah Timur Ya berhasil budaya bukti bulan dapat dari
        demikian dibuka diperkirakan identitas industri ini kami kegiatan kesempatan makin menyampaikan
        menyiapkan pencapaian pengunjung positif rata rumah sekaligus semakin serta sukses tiket ujar
        wilayah`,
      ],
      [
        0.8,
        `Agung Akun BBM BI Bahrain Bank Bisa Budi Danantara Dibuka Duit ETLE Erick FIFA Gaikindo Gubernur
        Head IHSG Indeks Independen Index Jasa Keamanan Kesehatan Keuangan Khusus Komisi Komite Kualifikasi
        Laju Level Lima Malaysia Mengemudi Mengusung Negeri Nusa OJK PIK PSSI Pagi Pak Pasar Pastikan
        Pendidikan Pengawas Pengurus Penyandang Polri Potensi Presiden SIM Sekolah Selanjutnya Sepak Show
        Sistem TNI Tahun Tenggara Terbesar Terutama Thohir Uang Umum Upaya Wakil Wisata adanya ajang atlet
        bahan beredar berlangsung bernama berturut buat difokuskan digelar dinamika dirasakan
        diselenggarakan diungkapkan eskalasi guna investor izin jadi jalur jauh jumlah kabar kalinya
        kebijakan kerja keterangan komunitas korupsi kota kuliner lapangan liburan lintas logistik lulusan
        melakukan membangun memiliki menekankan menguat merah mereda modal nasional negeri nomor online
        pecinta pekerjaan pelatih peluang penerima perkara persaingan persen persoalan pidana ribu sebanyak
        sekitarnya seru sesuai strategis sudah surat tahunan tembus terhadap tol usai utama ya`,
      ],
      [
        0.6,
        `#metro #money AS ASN Alam Andi Anggota Arief Asian Astra BPJS Banten Bidang Bikin Bin Bom Bus Cari
        China DPR Daihatsu Dampak Depan Depok Disabilitas Dua Edukasi GIIAS Gigi HUT Hampir Harus Hunian
        Idul International Irak Jadwal Jenderal Jual KOMPAS KPK Kalimantan Kantor Kata Kawasan Ke Kegiatan
        Kejagung Kejaksaan Kena Kerja Keselamatan Ketegangan Ketum Korupsi Liburan Lokal Long MA MK Mana
        Manager Masa Masyarakat Media Memang Menguat Menurutnya Menyusul Mulai Nama Negara Nilai No
        Olimpiade Otoritas Pelaku Pembangkit Penetapan Pengamat Pengumuman Perdagangan Permata Pidana Produk
        Punya Rekomendasi Resmi Respons Sabtu Saksi Sama Saya Sekretaris Siber Syarat Taman Tapi Tenaga
        Terus Tetap Tol Transaksi Truk Turun UMKM US Unit Unjuk Utama WNI adalah ahli aksi alat angin aspek
        asuhan bahaya barel bayar berada berbagai berhati berkala berkomitmen berlaku berlomba bertambah
        biasa bidang bikin bola boleh brand buka calon capaian daerah dan dealer dia dibanding diberikan
        diisi dimulai diprediksi disapa efektif ekspresi event federasi festival gembira habis hitam indah
        institusi jawab kawasan kemarin kereta keselamatan kesiapan kesuksesan ketat kimia kira komitmennya
        kreativitas lokal lomba mahasiswa manajemen masa memberi mempengaruhi mendeteksi menerapkan menerima
        mengalokasikan mengapresiasi mengikuti menyatakan meringankan meskipun minyak namanya narasi nggak
        non para pasal pe pekan pekerja pemandangan pembangunan pembelian pencegahan pendek pendidikan
        pengurus peningkatan penjualan penyandang penyebaran penyelenggaraan penyidikan peredaran pesan
        pesat poin potensi pukul punya rekaman ruang rumput rupiah saja saksi sarat sasaran sekali selesai
        sembarangan sisa support tadi tarif tegas terbuka tertentu terukur tilang transaksi truk turut
        weekend`,
      ],
      [
        0.4,
        `Adat Anagata Analis Ancaman Apakah Aparatur Artinya Bahan Baik Bayar Berbasis Bergizi Budaya Bukan
        Bulan CONTENT CONTINUE Chief Cup Daerah Dampaknya Daya Debut Di Dini Dony Dorong Eksekutif Fed
        General Gratis Hak Hasto Honda Humas Jaminan Jokowi Judol Kapan Kasus Kembali Kemenkes Komdigi
        Komunikasi Komunitas Koordinasi Koreksi Lifestyle Listrik Mahasiswa Mahkamah Manajemen Masih Men
        Menuju Merek Meskipun Modal Nanti ODOL Operating PDIP Pariwisata Pemberantasan Penampakan Pengadilan
        Pengembangan Polresta Proses Pura Pusat RUPST RUU Ramah Raya Remaja Ribu Rincian SCROLL SEA Sam
        Sampai Sebab Seleksi Sentimen Setiap Shanghai Staf Strategi TO Temuan Triliun Universitas WITH Yakin
        administrasi ak akhir ambisi angka aroma arus bantuan batas bela beli beragam berakhir berfoto
        berhak berinisial berlakunya bertujuan biaya by daftar dekade diakui didapatkan didominasi dihubungi
        diikuti dilaksanakan dilarang dinilai dinyatakan dirilis diterima ditutup diulas dokumen dua
        elektrifikasi finis format futuristik gerbang global hukum hukuman indeks insan intervensi itu
        jabatan jagoan jendela juga kamar ke keamanan kena kenapa keterampilan ketidakpastian ketiga
        kompetensi kompetitif konsolidasi kredit laki latar layanan legitimasi lokasi maraknya masih masing
        mati melaju melayani melihat memasukkan membentang meminta memperkirakan mempersiapkan men mencatat
        mencermati mencetak mendaftar menembus mengakses menggandeng mengkritik meningkat menjadikan menurut
        menuturkan menyambangi mewaspadai militer minim minimal minimnya multi otomatis pabrik pelanggan
        pelecehan peluncuran pembayaran pembukaan pengawasan pengeluaran pengendara pengusaha penjara
        penyesuaian perlu petualangan polemik preferensi putaran putih putusan regulasi riset samping se
        sebetulnya segmen sejarah selaku serang sini sinyal sisi subsidi survei tahap tanah target ter
        terdampak tindak tutup umumnya wajar website`,
      ],
      [
        -0.4,
        `Alhamdulillah Anak Atas Berapa Berat Berita Berkat Bicara Catat City Convention Cukup Dagang Dengan
        Dia Disebutkan Efek Eko Harganya Inilah Jemaah Jenis Juga Kekayaan LED Logam Lombok Majelis Makin
        Manis Manusia Maret Mau Mitsubishi Mulia Nm PBB Palestina Penjelasan Persib Plus Prestasi Profil
        Raup Rusak SCTV Sebenarnya Serikat Showbiz Situasi Southeast Spesialis St Tengah Terapkan Tinggal
        Tinggi Toyota Tren Turunkan Umumkan Unggahan Wanita aktris aku andalan anjlok antusias asing asli
        asmara awak bagaimana basket bawah belum bepergian beralih berpengaruh bersemangat bersih berusaha
        beserta bicara cadangan cerita ciri dahsyat damai delapan diajak diamankan dibilang didaftarkan
        didukung digitalisasi dikabarkan dipakai ditemui diunggah dukungan fiskal fokus ganda genre hidup
        hilangnya incaran insiden intelligence jajaran jika kanan kapal kapitalisasi karier kayu kebiasaan
        kehilangan kekuatan kekurangan keluarganya kemanusiaan kenal kendaraan kepada kerusakan kesan
        keseimbangan kilometer kisah klub kontak kualitas kulit lawan layar lepas lewat lingkungan listrik
        liter me medan media memaksa membanggakan membawanya membuatnya mempromosikan menandai menangkap
        menantang menetapkan mengacu mengejutkan mengubah mengurangi menimbulkan menjaga menuduh menunjukkan
        menyelesaikan menyentuh migas mm mobil musisi ngunduh nilainya nyeri pengajuan penonton pensiun
        penyanyi penyelesaian perdana perdebatan perencanaan perkembangan perseroan pertambangan
        pertandingan pihak pilar prospek rekor resepsi road seater segera seiring sela sendirian sesi setiap
        single skala solidaritas sosok spesifikasi talkshow tampilan tempur tenaga terbukti terkonfirmasi
        tetap tipe torsi triliun tuntas ujarnya ukuran unik usianya varian`,
      ],
      [
        -0.6,
        `Advertisement Ahmad Air Ampat Aplikasi Artificial BIRD BMW BWF Bandung Batu Beberapa Beri Bintang
        Bird Capaian Channel Cuma Denza Desain Dirinya Emas Federasi Foto Group Haji Hilang India
        Intelligence Israel Jadi Jatuh Jelang KM Kemenag Ketika Kloter Kualitas Lansia Laporan Lebih Liputan
        Maluku Mantu Mengutip Michael Migas Minggu Minyak Muhammad Muharram Namanya Pangkalan Penipuan
        Penyebab Perwira Pro Pupuk Putra Rekrutmen Republik Reuters SUV Sebuah Segera Seiring Sejak Sempat
        Senayan Sepanjang Seperti Serang Series Sp Suci Tak Tanah Tiggo Top United Usai Victor Vidio Voli
        World acara adaptif akhirnya alami antar antara atap bagian baik baru baterai bekas bensin berat
        berbentuk bertahan cukup darah daripada dibagikan dibanderol dibekali digambarkan digital dijalankan
        dijual dilansir ditunda diumumkan dokter eksklusif elegan era finansial gelar generasi gerak gila
        gugatan haji hiburan hotel identik jam juta kebanyakan kedua kekayaan kelahiran kelas kemampuan
        kemungkinan kenyamanan kesadaran kesehatan ketika keuntungan khawatir kinerja kotak laba lahir
        langkah mahal makan mampu maupun meluncur membukukan memudahkan memulai mencari mencerminkan
        menemukan mengadopsi mengalami mengambil mengangkat mengendarai mengganggu menghadirkan menikah
        menimpa menjawab menyebabkan menyediakan menyeluruh menyerang merasakan mewah misterius model modern
        mudah musim nya pajak pandangan pasaran pasti pemain pembelajaran pendamping pendapatan penuh pers
        pindah pintu poster puas pulang ringan rombongan rutinitas sebagian sebelum sejak sekadar sekitar
        selama sementara senior sepanjang sepeda seperti serangan sering siap sih situs spesialis stabil
        suami suaminya suku tambahnya tampil tangguh telah tempatnya terbaru terbarunya terbesar terdaftar
        terdapat terjadi termurah ternyata tersendiri terus tetapi tidak timnas tinggal tua tulang tunai
        umat versi virus warga`,
      ],
      [
        -0.8,
        `#bola #techno AI Bakal Besar Bitcoin Buku CEO CNBC CSI Dokter FC Fitur Gejala HP Hadir Hari Ikut
        Intip Jawa Jeddah Kripto Link Melansir Menariknya Namun Pencapaian Persero President Pulang Puncak
        RUPS Raja Sebagai Sebelum Selama Spesifikasi Terbaru Tidak Turis Vice anaknya asal balik barunya
        berkendara bertenaga berupa bintang dengan dividen dr game justru kalender kali klasemen kondisi
        kuat laman lebar lini mantu manusia mediasi memang mengusung meninggal merusak misteri muda namun
        pasangan pembagian pengalaman penting perhatian perusahaan polisi populer premium pun resminya satu
        sebesar sehat selalu tahun tampak teknologi tidur titik tubuh turis untuk wanita`,
      ],
      [
        -1,
        `#on-off #otomotif #sport #tekno Arab Bahkan Ciri Daguise Laba Menurut Meski Reza Simak Tbk Tebar
        bahwa berjalan cara cedera dilaporkan ditawarkan dulu efisiensi film gaya gejala hari ketegangan
        konsumsi kripto lama melainkan memamerkan mengumumkan milik mungkin publik salah sang sepekan
        seseorang tampaknya tanggal tiba undangan`,
      ],
      [
        -1.2,
        `#global Alyssa Ghazali Jumat Rilis Salah Selain dikutip disampaikan fitur ia membagikan pasar
        pertama puncak seorang tanpa tersebut tumbuh`,
      ],
      [-1.4, `#lifestyle Liga Mobil awal bahkan datang dunia kembali keuangan membuat orang pernikahan sana`],
      [-1.6, `Al Hasil Rp Selasa dalam dekat gangguan harga lebih meraih motor`],
      [-1.8, `#showbiz karena setelah sistem`],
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
      [1.8, `#nasional Industri Kejagung Kementerian Menteri PT masih menurut perdagangan persen tukar`],
      [1.6, `#hukum Agung Gabungan Kejaksaan ada kasus korupsi lain negeri perkara program tidak`],
      [
        1.4,
        `#bisnis Asia Beberapa Bisa Cek Ketua Komisi Pertamina Prabowo Rekomendasi atau belakangan dan data
        harus menyiapkan pemerintah perlu pidana`,
      ],
      [
        1.2,
        `Badan Budi Energi Hakim Harus Indonesia Ini Izin Jenderal Jika Juli KPK Keuangan Khusus Korupsi MA
        Mahkamah Makanan Masyarakat Naik Negara Nusantara Pemerintah Pengawas Pidana Saham Sekretaris Seru
        Tapi Tembus Utama Wisata beredar berhasil daftar hakim hal industri ini kalangan melihat mengatakan
        menilai pelaku peluang peningkatan posisi positif rata sektor strategis terkait utama wisata`,
      ],
      [
        1,
        `#money #opini #travel Adapun BI Baca Bank Bikin DPR Daftarnya Danantara Dini Dolar Hasto IHSG Indeks
        Jasa Juga KOMPAS Karena Kerja Komite Komunikasi Laju Lokal Makassar Masih Pendidikan Program Rupiah
        SIM Sampai Santoso Sedangkan Sepak Singapura Sulawesi Surat Tahun Turun Uang adalah antaranya apa
        banyak demikian dibanding diklaim foto identitas jabatan kan lagi mana men mendorong menguat
        menyebut minyak nasional nomor pejabat pencapaian penjualan per punya regulasi rencana sambil suatu
        tapi tarif tengah tertentu tindak umum`,
      ],
      [
        0.8,
        `ASN Ahli Angka Angkatan April Aturan Bukan CPO Dampak Duit Dunia Edukasi FIFA Gaikindo HUT Hampir
        Independen Index International Iran Jadi Jakarta Kalimantan Kata Kawasan Kesehatan Ketenagakerjaan
        Komdigi Kualifikasi Level Lima Long Mengemudi Menurutnya Mohamad Muda Negeri Nilai Nomor PDIP PSSI
        Pastikan Pengadilan Perdagangan Potensi Presiden Punya RUU Rapat Selanjutnya Sementara Siapkan
        Sistem Subianto Syarat Tengah Terutama Thohir Tipikor Transaksi US Unit Universitas alam alias angka
        antara aspek asuhan bahan bahaya bakal beli berkomitmen berpotensi bola brand buat com diatur dibuka
        digunakan dijadikan dilakukan diperkirakan dugaan efektif eskalasi hayati hukuman insan institusi
        intervensi investor kaki kantor kebijakan kena kerja kesiapan kini kita logistik manajemen masing
        masyarakat memastikan menembus mengalokasikan mengenai menuturkan menyampaikan meringankan mitra
        modal nggak organisasi pabrik pekerja pekerjaan pelatih pembayaran pendidikan penerima perintangan
        permintaan persaingan persoalan peserta putusan sasaran satunya sebetulnya segmen selanjutnya spot
        suap subsidi support tembus terbuka terdakwa tiga transaksi untuk`,
      ],
      [
        0.6,
        `#bola AS Advokat Akun Anagata Ancaman Animal Arief BBM BPJS Bahan Bahrain Bali Banten Begini Beredar
        Bila Bin Chief Community Cup Daftar Dalam Dari Defence Diklaim Diperiksa Direksi Disiapkan Djoko
        Dony ETLE EV Eksekutif Erick Event Fed Forum GIIAS Gelar HIV Harap Head Hoaks Hybrid Ia Irak Jadwal
        Jokowi Jual Jumlah Kader Kapan Ke Keadilan Kemnaker Kena Ketegangan Konsumen Koperasi Koreksi
        Kuningan Lifestyle Listrik Mabes Mana Marga Maruarar Memang Menguat Mengusung Nuklir OJK Olimpiade
        Operating PKP PP Pagi Parade Pejabat Pekerja Pemberantasan Pengamat Pengelola Pengembangan Pengurus
        Penjualan Perhatian Perlindungan Permukiman Perubahan Polri Positif Produk Pura RUPST Respons
        Rincian Saja Saksi Satuan Seleksi Seluruh Sendiri Sholat Sidang Staf Suap Subsidi TNI Tenaga
        Terbesar Terdakwa Terkait Termasuk Tetap Thailand Tindak Triliun Upah Usaha WNI Ya Yusuf adanya ak
        aksi aktivis ancaman bahwa bantuan barel batas bebas berada beragam berhak berikut beristirahat
        bertambah biru bukan bukti canggih diangkat diawali difokuskan diikuti diisi dimanfaatkan dinamika
        dinyatakan dipanggil diperiksa diperlukan diprediksi disebarkan diskon ditutup dokumen ekspresi
        elektrifikasi fase federasi gembira guna hampir hoaks implementasi indah indeks jaksa kalah kalau
        kepemimpinan kepentingan kesempatan ketat keterampilan kimia kompetensi komunitas konsumen konten
        koordinasi lihat lima lokal makanan masa melakukan melanjutkan membangun membuka memiliki memimpin
        mempengaruhi memperkirakan mempunyai mencapai mendapat mendeteksi menegaskan mengalami mengandalkan
        menggandeng menyimpan menyumbang merah mereda meskipun minim minimal multi nama narasi oknum pagi
        pasal pe peluncuran pembelian pemberian pemerataan pemusatan pendek penjara penyebaran penyesuaian
        penyidikan peran pergantian peringatan periode perlindungan persiapan pesat pihaknya platform poin
        proses respons ribu riset rupiah saat saja saksi sampah samping sebelumnya sebesar sekaligus selesai
        sembarangan senang senantiasa setuju siapkan sini sinyal spiritual struktur sudah surat syarat
        tahunnya tautan terlalu tetap tetapi tingkat tuan tulis tutur uang ujarnya up vonis wajar wilayah
        yakni`,
      ],
      [
        0.4,
        `#health Adha Agraria Alat Alternatif Analis Analisis Anda Ara Artinya Bahwa Bakal Belanja Berbasis
        Besar Boleh Bom Buatan Bundar Bus CO COO Cair Cecep Curi DKI Daihatsu Dan Dapat Darmawan Dasar Debut
        Deputi Difabel Direktorat Diskon Divonis Dorong Energy Fahri Food Gerald Gunawan Hak Harli Hati
        Hidayat Hidup Indonesian Infrastruktur Itu Jaksa Jaminan Jauh Judol Kapal Kapuspenkum Keadaan
        Kemenkes Kemensos Keselamatan Konten Kristiyanto Kumpulan Kurangi Laga Laku Lalu Laut Layanan
        Logistik Manajemen Marcella Meirizka Mengenai Menurut Mo Modal Nama Nantinya ODOL Oskaria PPATK
        Pameran Pariwisata Peluncuran Penjara Penyandang Penyelenggaraan Perang Perindustrian Periode
        Permintaan Pernyataan Persaingan Perumahan Posisi Prediksi Raksasa Raya Resmi Ricar Sam Satu Saya
        Sebagai Sebut Sekolah Sentimen Sera Serang Shanghai Show Sirait Siregar Spot Standar Susah TC TEMPO
        Tahap Teman Tentunya Terungkap Tiga Tim Timnas Udara Vanenburg WFA Widjaja Widodo Wilayah Yogyakarta
        Zarof Zona agresif akun ambisi aset benar berakhir berbeda bergengsi bergerak berlaku berlakunya
        berlomba bertujuan berturut biaya bilang calon capaian da daerah dealer destinasi detail
        dibandingkan didasarkan diketahui dikunjungi diulas dolar energi finis jaringan jiwa kegiatan
        kejaksaan keluar kepada kesepakatan kesuksesan konsolidasi korporasi kota latihan layak legalitas
        legitimasi libur luas magang majelis malah maraknya meja melangkah memanggil memicu mempersiapkan
        mempertemukan mempertimbangkan memungkinkan menahan mencatatkan mencermati mendaftar menekan
        menekankan mengakses mengaku mengunggah menjaga menjelang menyambangi menyebar menyinggung menyoroti
        mewaspadai militer minimnya miskin nah namun pekan pengamanan penuntut penutupan penyaluran penyidik
        perairan pertumbuhan prioritas produknya psikologi pukul raksasa rasa rekening rentan resistance
        runner sekitarnya selain seleksi semakin serang seru sholat sisa sisi skema solusi stimulus
        sumbangan tadi tahap tanda tentunya terbang tergantung tertuang tertulisnya tes tiket tilang
        tugasnya turut tuturnya upaya weekend ya zona`,
      ],
      [
        -0.4,
        `#disabilitas #oto #otomotif #tekno Aceh Air Anak Apa Apalagi Atas Australia BIRD BRI Bandara Batu
        Bekas Berita Bintang Bird Blue Bogor Capaian Caranya Channel Cocok Cukup Cuma DPRD Daerah Dengar
        Desain Disebutkan Ditangkap Dokter Eko FC Fast Flores Gambas Gubernur Hadi Harapan Intelektual
        Jabodetabek Jawa Jelang Jember Jepang Ju KRL Kamu Kecamatan Kepolisian Kisah Lawan Lewotobi
        Lingkungan Live Lonjakan Makin Manusia Mau Menyambut Migas Mineral Mitra Momen NTB Namun Nusa
        Organisasi PBB Pada Palestina Pangkalan Park Pemprov Penambahan Penipuan Perhubungan Profil Properti
        Pung Putusan RS Reuters Riau Ribuan SUV Saat Saksono Sales Salurkan Sebelumnya Seiring Sekadar
        Semoga Sempat Sertifikat Spesialis Studio Sukses Super TV Tinggal Turunkan Warga Wijaya Yamaha
        akhirnya andalan antusias bahagia basket bekas bensin bentuk berbentuk berdasarkan berkolaborasi
        bermain beroperasi bersemangat berujung bervariasi catatan cukup dampak dibilang dihadiri diharapkan
        dikabarkan dikenakan dilayangkan dirinya disetujui ditangkap ditargetkan dulu efisien ekonomi fakta
        finansial fokus gelar gerak gunung harganya hari harinya hendak hewan ilmu incaran investigasi
        jenazah justru kain kapasitas kapitalisasi kebanggaan kedatangan kejadian kekurangan kelancaran
        kemenangan kemungkinan kerap kereta kerusakan kesadaran kesembilan khawatir kiri kisah kolaborasi
        kolom komoditas kualitas lingkungan lintasan liter maksimal medis melawan meliputi memperingati
        mempromosikan menampilkan menandai mencegah mengacu mengakui mengangkat menikmati meninggal
        menyelesaikan menyenangkan naungan nyaman panggilan panggung pasar pembunuhan pemilik penampilan
        pencinta penelitian penelusuran penonton pensiun penyedia penyelesaian poster potensi puluhan
        rekomendasi rekor road roda rutinitas sangat seater sederhana sejenis sekitar semangat sengketa
        seragam sertifikat seseorang setara stasiun suaminya suku sulit tahu talkshow tamu te teknis
        teknologi telepon tempur tenaga terdaftar terdengar tersendiri tiap timnas tinggal tunggakan unik
        unit virus yaitu`,
      ],
      [
        -0.6,
        `AI Agus Aplikasi Arab Artificial BWF Bahkan Barat Beri Berikut Berkat CEO CNBC CSI Catat Dengan
        Dimulai Dirinya Fair Fitur Group HP Harganya India Inilah Intelligence Jangan Jatim Jenis KAI
        Kebijakan Keduanya Kejuaraan Kekayaan Kereta Korban Kripto Kualitas Laporan Lebih Lombok Love Main
        Mas Mesin Meski Michael Mitsubishi Mobil Mungkin Nasution Nm Pajak Pengendalian Penjelasan Penting
        Penyebab Persero Perwira Polemik Polisi Polres Pupuk Putra RUPS Rekrutmen Reza STNK Salah Secara
        Selama Seperti Series Serikat Sosial Southeast Sp Sport Sumber Tangerang Tanjung Tarif Tentara
        Terbatas Terlibat The Tiggo United Victor Vietnam Voli World Xpeng acara adaptif alami antar baik
        barunya berjalan berkapasitas biasa bintang butir diajak didaftarkan dikenal dilaporkan dirancang
        diri ditahan ditemukan ditujukan dunia film generasi gerakan ibu itu jajaran jalur jarak juta kamar
        kanan karier keamanan kekerasan kelas keluarga keluarganya kepala kesehatan keterlibatan ketika
        kinerja klasemen konsumsi kotak lahir lakukan lancar langkah langsung lini malam manusia me meluncur
        meluncurkan memamerkan memang membagikan membantah memberikan membuat memudahkan menemukan
        menggunakan mengumumkan mengutip meninggalkan menit menjalani menuntaskan menyebabkan merasakan
        mewah migas misteri misterius mm modern musik nikel nilainya pasangan pasien pelanggaran
        pembelajaran pendaftaran penggemar penyakit pergi perkembangan pernikahan pertama petugas pihak
        pintu portofolio pria pun pusat rangkaian rencananya rute salah saluran sebuah segera sehari sejak
        setiap si siap spesialis stabil tak tambang tampak tampaknya tangan terbaru terbarunya tergabung
        terkenal terkonfirmasi terlibat termurah tertib th tiba tim tipe torsi tren tua tuntas undangan
        varian via viral wadah zaman`,
      ],
      [
        -0.8,
        `#citizen #on-off #sport Api Bersih Bitcoin Ciri Federasi Gampang Gejala Hadir Kalau Laba Lama
        Lampung Liga Link Melansir Menariknya Mengutip Mereka Minggu Nikel Paket Pencapaian Perlu President
        Prof Pulau Sebanyak Sebelum Sejak Selain Situasi Solidaritas Spesifikasi Surabaya Tebar Terbaru
        Tidak Toyota Vice WhatsApp aplikasi bahkan beberapa berkendara bertenaga buku cadangan cek dekat
        dibanderol didukung dilansir ditingkatkan diumumkan dividen dukungan erupsi game gaya gejala inovasi
        internasional karakter kesulitan kripto kuat lebar lengkap listrik makan melainkan menambah
        menetapkan menggagalkan menuju menyediakan mudah penggunaan penumpang pilihan premium puncak ringan
        rumah seharusnya senior senjata setelah sosok telinga tubuh versi wanita`,
      ],
      [
        -1,
        `#lifestyle #sports Agustus Al Buku IV Kabupaten Papua Rilis Rp Selasa Sumatera anak bernama bersih
        besar cepat dalam detik diduga dijual dikutip ditawarkan efisiensi fisik gangguan ilegal kembali
        ketegangan keuangan korban lainnya membeli menciptakan mengambil resminya selalu seperti sistem
        supaya tampil telah tempat`,
      ],
      [
        -1.2,
        `#celebrity #techno Gunung aktivitas awal berat cara dengan kali karena kenyamanan khusus lalu mampu
        maupun membawa memperkuat menghadirkan meraih pembagian pengalaman sana seorang tanggal`,
      ],
      [-1.4, `#showbiz Hasil Provinsi Utara asal fitur harga kondisi mengusung menjadi pajak sehat tumbuh`],
      [-1.6, `#hot baru datang hingga motor penuh tanpa warga`],
      [-1.8, `#crypto`],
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
      [0.12, `air aktivis anggota antara bagi capai ketegangan kilometer km kuda mampu melalui selama sibuk`],
      [
        0.09,
        `bagian bank baru berat berhasil com dokter haji hukum intelijen kepolisian lepas menghubungkan
        organisasi pantai partai sampai sebagai serang seri taman udara`,
      ],
      [
        0.06,
        `by cuaca dataran dinas disabilitas gempa indonesia kekalahan leluhur mencapai para pengembangan
        penting pertumbuhan proyek ritual sebaliknya sirkuit to`,
      ],
      [
        -0.06,
        `adat budaya ditutup dunia gegara gunung kementerian komitmen lain ma pengadilan pertahanan tabrakan
        terbesar ujar yang zona`,
      ],
      [-0.09, `asal barat cuma daftar dalam dibuka dikirim harinya jadi jadwal lewat per strategis tahun with`],
      [-0.12, `beberapa bukan bursa content itu langsung pindah rute sampah sebab sport suku`],
      [-0.15, `benda diketahui jembatan kaki kontrakan orang pakai rusak sebagian seru tari`],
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
      [-0.6, `jakarta`],
      [-0.63, `erupsi`],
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
        `bakal beberapa destinasi diawali dijadwalkan era fair federasi keamanan khususnya klaim lama lewat
        melewati menangkap menggandeng mengumpulkan menyampaikan momentum operasi orang pengemudi penggemar
        pulau pusat ribuan sapa secara serang serangkaian siaga telah video`,
      ],
      [
        -0.06,
        `apresiasi bagi bagian belum berdampak city dilaporkan empat festival global indeks kami kepala
        makanan perdebatan saat saya sekolah sering siap terkait tradisi unjuk vs`,
      ],
      [
        -0.09,
        `aksi banyak bulan dia hanya keduanya laki lulus membutuhkan menghasilkan menimbulkan menyebabkan
        merupakan rem rusak sebaliknya semuanya tersebut terutama tiga zona`,
      ],
      [
        -0.12,
        `ada asing ciri dari diblokir evakuasi garis gunung haji jembatan ke kini mas mengambil menjadi namun
        pengendalian pukul raya terdapat turis ucapnya utara`,
      ],
      [
        -0.15,
        `berpotensi depan duka hujan ikon kata km langsung massa mencari menghadirkan penyelidikan suka
        ternyata tewas utama`,
      ],
      [-0.18, `indonesia kampung pembeda tuh`],
      [-0.21, `akan bersama jalan juga kecamatan menerima`],
      [-0.24, `berapi konon`],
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
      [1.8, `Gubernur Para area korban lainnya menuju wisatawan`],
      [1.6, `Barat China Sebuah Seorang Utara kondisi pria senjata seorang udara video`],
      [
        1.4,
        `#disabilitas #news Juni Kabupaten Kota Nusa Pusat Saat Sebanyak Tentara aktivitas dekat diduga itu
        khusus laporan lokasi pilot sebanyak tanpa tempat termasuk to wilayah`,
      ],
      [
        1.2,
        `IV Kepala Mereka Rabu Sumatera anak bagian biasa enam ilegal jalur kejadian layanan listrik
        masyarakat membuka pengunjung potensi sekitar sekolah serta tewas`,
      ],
      [
        1,
        `#lifestyle #megapolitan #nasional #techno Alasannya Korban Malaysia Nasional Polisi Senjata Timur
        Turki Udara Wakil Wisatawan berat berlangsung cek digelar disabilitas ditemukan dua ke kebakaran
        kereta lalu lepas liburan luka mengambil menggagalkan menyediakan mudah pemilik penggunaan
        penyelenggaraan proyek pusat sampai suhu sukses terdengar terkenal tersebut tol`,
      ],
      [
        0.8,
        `#sports Agus Bandara Banget Daerah Distrik Festival Gibran Inggris KAI Kecelakaan Kendaraan Lewat
        Lewotobi Libur Lumpur Makam Mas Menarik Militer My Namun Nikel November Paket Papua Park Pasifik
        Pekan Pengendalian Pengunjung Petugas Proses Pulau Ratna Stasiun Tanjung Tenggara Tewas The Wanda
        Zaskia atas bahwa berarti biasanya butir by cair cepat cuaca desa dibuka dipenuhi diselenggarakan
        ditangkap ditinggalkan erupsi fasilitas genap kami kawasan ketiga kuno lintasan makam makan
        melindungi membantah memperkuat memperlihatkan mendukung mengangkut menggunakan menghancurkan
        mengikuti meninggal menyebabkan merupakan momen naik nama pajak pengalaman pengelola pengemudi
        penggemar peserta petugas prajurit pura ribuan sebut semakin setempat stasiun supaya tangan telah
        telinga tengah terlihat terluka tertib terutama tiap turis ujar umumnya ungkapnya usai viral yang`,
      ],
      [
        0.6,
        `#metro Agustus Apalagi Api Asian Bantuan Begini Bogor Buka DPRD Dilaporkan Disabilitas Dugaan Fair
        Federasi General Gigi Global Grand Humas Ilegal Imbas India Jabodetabek Jatim Jember Jogja KA KRL
        Kantor Kasus Kebayoran Kecamatan Keduanya Kegiatan Kejuaraan Kelautan Kereta Lahadalia Lampung
        Limited Luka Manager Manajer Mengutip Menuju Merdeka Mesin Meskipun Minggu Myanmar New News
        Organisasi PIK PP PRJ Pajak Parah Pelaku Pemprov Perhubungan Perikanan Peserta Polemik Polresta Prof
        Properti Puluhan Puncak Pung Putusan Rute Sabtu Saksono Saudi Secara Senin Senior Seri Siber
        Solidaritas Sosial Sumber Sungai Surabaya Tangerang Terbakar Turis Umum Unik Unjuk Vietnam Warga
        Wijaya Yakin ada alam alias alih ba bahasa balap bekerja berdiri berfoto berikutnya berinisial
        berisi berkapasitas berkisar bermain berpotensi bertajuk berubah berujung bidang boleh buka bus
        ceritanya daerah dalam datang dengan detik dibatalkan diberi diberikan diharapkan dijual dikenakan
        dikenal dirasakan ditargetkan ditingkatkan ditujukan ekonomi fisik futuristik gerakan gunung hendak
        hewan hukum ilmu infrastruktur inovasi insiden izin jatuh jenazah jenis kalinya kamar kapasitas
        keadaan kebutuhan kecelakaan kegiatan kelancaran kemarin kendaraan kenyamanan keramaian keras
        keselamatan kesembilan keterangan ketinggian kolaborasi komitmennya kreativitas krusial kurang
        legendaris lengkap libur lintas lucu malah masinis melewati melibatkan memasang memasukkan membawa
        membeli membuktikan memperingati memuat menarik mencegah menetapkan mengapresiasi mengimbau menginap
        mengusung mengutip menjadikan menjelaskan menyangka menyatakan merusak mewah narkoba nasib pagi
        pantai parah patah pecinta pelaku pembatalan penelitian penerbangan penuh penyandang perbatasan
        peredaran perempuan pesan pihak pos produksi pukulan puncak rapat ribu ringan saja sakit saksi sarat
        seharusnya sekali sekarang sektor semangat sengketa seni serangan sesuai setelah si tak takut tali
        tamu tanah tas te telur terkini tertutup th tuan tujuh turut wadah wanita yaitu`,
      ],
      [
        0.4,
        `Aceh Ada Anak Apa Arab Aryan Atlet BMKG Bahlil Bantah Banyuwangi Bebas Bersih Betawi Cabut Capai
        Cuaca Daya Dedi Dengar Depan Diri Eks Erupsi Flores Gampang Haji Harapan Irjen Istimewa Jalur Jepang
        Juli Juta KKP Kamar Karya Keamanan Kedatangan Kualifikasi Lahan Lama Lebih Liputan Lokasi Lokasinya
        MK Makan Makin Malang Markas Media Melansir Menyambut Mesir Mulyadi Museum NTB Padahal Pameran
        Pantai Penambahan Pengawasan Penyelenggara Perjalanan Perkuat Perlu Polda Proyek Race Rawa Remaja
        Riau Salurkan San Semoga Semua Serang Swedia Taman Tepat Van Viral adalah akhirnya aparat asal
        awalnya bela berasal berfungsi bergabung berkesan berlokasi beroperasi bersih bervariasi buku dari
        del dibuat dibuktikan didapatkan dijuluki dilayangkan diluncurkan dingin dinyatakan diramaikan diri
        dirilis ditonton drama dramatis fakta gagah hambatan harinya hidupnya hilang in jadwal karakter
        kekacauan kepala kesulitan keterangannya kilometer kondisinya konsep kuliner lapangan ledakan long
        lulusan masuk melaju melalui melancarkan membagikan membenarkan membentang membongkar menambah
        menampilkan menangkap menanti mendorong mengatakan menghasilkan menghindari menghubungi mengingat
        menorehkan menyampaikan menyebutkan merek misteri mulut narkotika pantauan pegawai pelaksanaan
        pelatihan pembangkit pembuatan pembunuhan pemeriksaan pencinta penegakan perjalanan pesatnya porsi
        postingan provinsi rampung rangkaian rekaman resminya roda ruas rusak rute sahabat selangkah sepeda
        serius serupa singkat sirkuit sisi soal sopir spektakuler suara sungai tahunan terbakar terjatuh
        terlibat trek truk tudingan ucap with`,
      ],
      [
        -0.4,
        `#hukum Advokat Ahmad Alami Alasan Angkatan Awards Bank Boeing Donald Dreamliner Efek Energi Event FC
        Faktanya Forum Foto Garuda Indomobil Industri Intip Jerman Jutaan Komunikasi Konten Langsung Lokal
        Luar Mabes Maruarar Mohamad Mudah Negeri Peluncuran Pemain Pemegang Pengawas Peningkatan Penjualan
        Periode Pertamina Perubahan Pidana Punya Raksasa Rapat Segini Senayan Terdakwa Terkait Tindak Tips
        University Untuk WIB Wisata aktor aku atau bagi berbadan berencana biru dibagikan dibanding
        digunakan diketahui dipamerkan direksi diskon ditemui dokter elegan emas era gaya helikopter hiburan
        hubungan ibadah induk juara julukan kan kapan kelahiran kelompok keluar kepemilikan kerja komentar
        komitmen kompleks koordinasi kuat lagu lanjutan layak layar lebar lembaga manajemen mediasi melihat
        membukukan memperluas mempertemukan mendekati menentukan menewaskan mengenai mengganggu mengingatkan
        mengisi menyeluruh menyiapkan miliar negeri ngunduh organisasi panas pejabat pelatih pendekatan
        pengamanan pengolahan peningkatan peran perdebatan platform punya putra putusan respons saham sarana
        secara sepanjang sesuatu setiap sosial spot status stimulus tambahnya tanda tanya tautan terdakwa
        terkendali tersebar tidur trauma tutur unggulan usia`,
      ],
      [
        -0.6,
        `#economy #saham #tekno Ahli Angka Aturan Baca Bandung Banyak Barcelona Beberapa Berkat Bitcoin Bukan
        Bursa CNBC Digital Dijual Dini Gelar Harus Hasil Hasto Hormuz Indeks Indonesia JAKARTA Jadi Jenderal
        Kementerian Kerja Ketenagakerjaan Komisi Luncurkan MA Majelis Masih Maskapai Masyarakat Menengah
        Muda Muhammad Musim Pakai Pelatih Perang Positif Prabowo Presiden Pro Raja Rumah Sampai Santoso
        Sebagian Sekretaris Selat Seluruh Sendiri Sholat Subsidi Tahun Tanah Tapi Termasuk Tipikor Utama Vs
        Yang acuan akan angka bahkan banyak belajar berhasil bersejarah besar bisnis dijalankan
        diperkenalkan diperlukan dipublikasikan dr gangguan gugatan harus hayati hoaks hukuman jabatan
        justru kalah kalender kaya ketika keuangan kliennya kombinasi konsumen lima mana mantu masa
        melanjutkan melaporkan memang memberi memulai memutuskan men menandai mencapai mendatang menembus
        mengejutkan mengurangi menjalankan menuduh menyebar menyinggung meraih merilis nasional nomor nya
        nyaris pasaran pekan peluang pergantian perlindungan pers persiapan pertemuan pesawat pidana
        pihaknya program pulang regulasi saat sebagian sholat siapkan spiritual suap tampil tanggal tentang
        terjual terkait ternyata tes tiga tindak tinggal tinggi tradisional ukuran volume vs`,
      ],
      [
        -0.8,
        `#bisnis #otomotif AS Alat Alyssa Ampat Badan Bakal Daguise Dalam Dan Dunia Ghazali Hal Israel Juga
        KOMPAS KPK Kejaksaan Korupsi Kumpulan Laut Mahkamah Moskow Negara PT Pada Pesawat Piala Rekomendasi
        Republik Satu Sebut Sedangkan Selamat Usia antara aset bakal baru berbeda berkat bersyukur bertahan
        bursa digital diklaim disampaikan eksklusif foto hakim hari ini kalau kasus kepada klub korupsi
        kripto laga lama langkah level media mencatatkan mencerminkan mendapat mengaku menjaga menunjukkan
        menurut menyebut meski model penjualan penting penyanyi per perdagangan periode perkara perlu
        pernikahan positif publik rencana sama sambil satunya sekadar selama senang seseorang situasi
        strategis suatu tambah teman terus triliun tulis uang ujarnya umum yakni`,
      ],
      [
        -1,
        `#celebrity #crypto Al Besar Hari Hoaks Kisah Liga Makassar Minyak Saham Sementara Seru Simak
        Sulawesi Tbk belum berikut daftar depan dijadikan dunia hal harga kalangan kita konflik konten lain
        memastikan memiliki mengembangkan muda namun pemain pernyataan persen sebesar seluruh sepekan sistem
        sudah`,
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
      [1.8, `Kabupaten adalah tanah`],
      [1.6, `#regional Ada Kecamatan Para di kami korban lokasi petugas rumah sebuah tersebut`],
      [
        1.4,
        `#megapolitan Barat Kantor Paket Pengendalian bersama datang izin jenis keluarga mengatakan menggelar
        pengunjung proyek sampai to`,
      ],
      [
        1.2,
        `#disabilitas Haji Jawa Kota Lewat Lingkungan Mei PT Proses Provinsi Saat Saya Sosial Taman Truk
        acara enam kegiatan keterangan masuk menggunakan orang penuh penyelenggaraan pesan satu terutama
        usaha warga`,
      ],
      [
        1,
        `Baru Bersih Dinas Ia KRL Kegiatan Menuju Naik Park Pekan Pemerintah Polres Proyek Riau Sejumlah
        Senjata Surabaya Tangerang Tanjung Tim Tol area baru begitu bersih bukan daerah digelar dinyatakan
        diselenggarakan hanya hati infrastruktur karakter khas kurang lainnya lapangan makan merusak
        pelaksanaan potensi produksi pun rekaman rusak saja sekali sekitar sepeda sopir sudah tapi truk
        tujuh turun umumnya wanita`,
      ],
      [
        0.8,
        `#metro #news #sports AKBP Anak Banjir Bantuan Depan Ilegal Jabodetabek Jakarta Kapolres Kapolsek
        Karya Kasus Kebayoran Kini Lahadalia Lahan Makan Mas Momen PRJ Parah Pengunjung Petugas Polda
        Polresta Pulau Puncak Remaja Ribuan Rusak Rusia Salah Saudi Seri Sistem Sukses Tiba UMKM Unik Upaya
        Video Yakin ada ahli akan akses asing bahaya bahwa bekerja berada berfoto berharap berinisial
        berjalan bermain beroperasi bertajuk biasanya cuaca detik digunakan diharapkan dikenal dilaksanakan
        disabilitas ditargetkan genap harinya hilang hukum jalan juga kaki kamar ke keadaan kebakaran
        kejadian kementerian kesembilan kesulitan kilometer kreativitas kuliner lengkap libur lintasan
        listrik membuka memilih memperingati menambahkan mencari menemui mengapa menghancurkan mengutip
        meninggalkan momen nama narkoba nasib negara oleh para parah patah pembangunan pemerintah pengelola
        penggemar penyelidikan pura rasa rawan ribuan ruang ruas rumahnya sabar sarat sekarang semangat
        seperti serius si sukses tahunan terdengar terkini terlihat th unit utara viral wadah`,
      ],
      [
        0.6,
        `#citizen #health #newsletter #opini #showbiz AKP Achmad Akhir Akses Andi April Arab Atlet BRI Bahkan
        Bahlil Baik Balai Bekasi Bergizi Betawi Bogor Bupati CCTV Center Crypto DPRD Desa Diri Distrik
        Ditutup ESDM Fair Federasi Festival Gambas Gerbang Harga Inggris Jadi Kaki Kalau Kamar Kebijakan
        Kecil Kelas Kelurahan Kepala Kepastian Kompol LP Lama Lantas Limited MBG MK Mahasiswa Main Makin
        Malang Memang Militer Mitra Mulai NTB Nama Negeri Nikel PIK Pacific Pasalnya Pasuruan Peluang
        Pembalap Pemkot Pemprov Perjalanan Perlu Persero Perseroan Peserta Pol Prof Program Properti Pura
        Race Ratna Rawa Ruang Salurkan Sebuah Serang Sirkuit Sopir Strategi Suami Sudah Sumatera Tembakan
        Tentu Tidak Tunggu Usai Utara WNI Warga WhatsApp Wijaya Zero alhamdulillah alternatif and bagi bahan
        balap banyak bela berarti berawal berdiri bergabung berhati berkapasitas berkesan berlangsung
        berlokasi bernama biasa bidang boleh ceritanya dalamnya darurat detikcom didapatkan dijuluki
        dikenakan dilayangkan dimulai dirasakan ditinggalkan ditujukan diungkapkan dugaan ekonomi ekosistem
        futuristik gagah hambatan hangat harus hitam ilegal ilmu industri investasi itu jasa kali kantor
        kemarin keramaian kerap ketiga komitmennya kondisinya konsep kunjungan lahan langsung ledakan
        legendaris long lucu maaf makanan mampu mantan manusia masinis massal masyarakat mau melaju melayani
        melewati memasukkan membagikan mengangkut mengecek mengeluarkan mengendarai menghasilkan menginap
        meningkatkan menolak menunggu menyangka merah mewah mimpi motor mudah namanya paling pantauan
        pembalap pembangkit penanganan penggunaan pengusaha penyedia peraturan porsi pria pukulan puluhan
        putus rampung rangka saksi sana se segera sekitarnya semakin seni senjata seraya serupa sesuai
        simbolik suhu tahun tak terduga tergabung tertulis tim turis ucap video`,
      ],
      [
        0.4,
        `#travel Akhirnya Aksi Andre Asian Bukit Coach DKI Daya Detik Dimulai Dua Formula Global Ibadah Idul
        Internasional Jabar Jasa Jeddah Jemaah Juni Kapolda Kebakaran Kedatangan Kejuaraan Kemenkes Kenaikan
        Kombes Kontrak Kripto Kualifikasi Kunjungan LRT Lokasi Lokasinya Makanya Manggarai Markas Marketing
        Melalui Mengutip Menurutnya Museum Namun Nasib November OPINI PN Pak Pameran Papua Pasar Pengadilan
        Perempuan Perikanan Petersburg Pramono Prix Ratusan Rumah Sabtu San Sanksi Satpol Sekali Selasa
        Semoga Sempat Seni Siaga Sidoarjo Sulit Sumber Susah Swedia Tamu Tepat Ternyata Tersangka Tindakan
        Unjuk Valentino Van Vietnam Wanda Yuliot Zaskia aksi alih antusiasme bagaimana belasan berbincang
        berpikir bukti buku cair del demi demo diberi difabel dingin dirancang disalurkan disambut ditangkap
        drama dramatis erat gara hak hampir hidupnya ikan informasinya inovasi jagoan jemaah kapasitas kecil
        kekacauan kelas kembali kemudian kepolisian keseluruhan kisaran komponen konstruksi layanan lonjakan
        lulusan masih melancarkan melanggar melapor membuktikan memutus menabrak menangkap mendaki mendalami
        mendorong menetapkan menggabungkan mengganti mengirimkan menjadi menorehkan menuju menutup
        menyampaikan menyediakan menyerahkan merawat milik misteri musik pakai pasca pekerjaan pelaku
        pelatihan pelecehan pembersihan pembicara penelitian pengurus penyandang permintaan peserta polisi
        posisi ramai ratusan raya rekomendasi rencananya roda sahabat sederhana seharusnya sektor selangkah
        semua serentak sertifikat seru setempat siang sirkuit siswa spektakuler tamu tanggung tarian
        terhubung tersangka tokoh top topi transportasi trek upaya usai warisan with ziarah`,
      ],
      [
        -0.4,
        `#otomotif AI Aceh Advertisement Awards BMKG Bahan Bakal Belum Bitcoin Bondowoso Bukti Bursa Candi
        DPR Dampak Dapat Digital Direktur Ditangkap Ditjen El Event FC Hanya Hasto Hormuz Irjen Jatuh Jumat
        Kapal Kerja Ketenagakerjaan Laki Liputan MA Mabes Maret Mayjen Muda Nilai Partai Penerangan
        Peningkatan Permintaan Persiapan Plt Positif Putih Republik Santoso Sebagian Sedangkan Sekolah Selat
        Sport Subsidi Tiket Tipikor Vs Vulkanik Warisan abad ajang aktor ancaman baik bangsa baterai batuan
        berbadan berdasarkan beredar berencana bersejarah bicara catatan dahsyat diajak dibandingkan
        diperkenalkan dipublikasikan dr gagal gelap gugatan hakim hukuman inklusif institusi intensitas
        jabatan jangan jiwa justru keindahan kelancaran kemungkinan kepemimpinan kepentingan kesempatan kiri
        kliennya komentar komitmen konferensi laba langit lanjutan lari level mahal masing mata melestarikan
        melihat mematikan memiliki memperkuat mempertemukan menandai menembus mengevakuasi menilai menuduh
        menunjuk menyelamatkan menyiapkan menyinggung menyoroti navigasi normal nyaris operasi
        operasionalnya pariwisata pasukan pejabat pelatih penduduk pengolahan penjadwalan penting pentingnya
        perkara platform plus poin prioritas rencana rilis ringan sejatinya sekaligus sering siapkan stasiun
        tegas teknologi terbang terbuka terhambat terkejut terkendali termasuk tersebar tiga tradisi umum vs
        yakni yan`,
      ],
      [
        -0.6,
        `#global #saham #tekno Abu Ahli Al Alat Aturan BNI Banjar Banyak Barcelona Batal Bencana Besar
        Biasanya CNBC Cuma DPD Dewan Dijual Direktorat Gagal Geologi Halim Harus II Indeks Ingatkan Israel
        JAKARTA Jenderal Jogja KOMPAS KPK Kalimantan Karena Kementerian Korupsi Kristomei Lalu Laporan Lebih
        Listrik Luncurkan Mahkamah Majelis Makanan Maumere Mitigasi Mobil Moskow Musim PVMBG Pelatih
        Pembatalan Penjelasan Penunjukan Penyebab Perang Pertama Pesawat Piala Prabowo Praktik Raung
        Rekomendasi Relations Reserse Saham Sayangnya Sebanyak Seiring Sekretaris Selanjutnya Seru Setelah
        Sianturi Sulawesi Tari Tarif Terbang Tua Universitas Vulkanologi Your adanya akibat aktif anggota
        antaranya api aspek atau atraksi awak bawah berwenang bursa co cocok dapat data depan diambil
        dibantu dibawa didesain digital dijadikan disampaikannya edisi edukatif efisien eksklusif emas
        gratis harian hasil helikopter hiburan internal internasional investigasi jadwal jatuh jika kanan
        katanya kehidupan kenyamanan kesiapan keuangan kolom korupsi kripto lagi landas laut lebih lepas
        melanjutkan melintasi memamerkan memutuskan mencatat mencoba mendatang mendekati menemukan
        mengembangkan mengganggu menjadikan menunjukkan menyambut menyebar menyeluruh menyusul merilis muda
        olahraga operasional pandangan partai pegunungan pelaksana pemerintahan pengguna peningkatan
        penyanyi penyebab penyebaran peran perdagangan pergantian periode perkembangan perlindungan perlu
        pernyataan pers persen pilihan populer premium sarana sedangkan seluruh sembilan sendiri sore suara
        suatu sumber tanggal tempuh ter terdekat terganggu terjebak terluka tertib tertinggi tidur total
        transformasi tua tugas utama vulkanik`,
      ],
      [
        -0.8,
        `#cek-fakta #celebrity #hot Ajang Ali Bank China Di Dikutip Garuda Hoaks Iran Istimewa Kapuspen
        Kendaraan Kisah Komisi Konten Kumpulan Laut Meski Meter Minyak Pendek Pengumuman Rapat Ribu Selamat
        Serikat Singapura Situs Tenggara Tentara Untuk WITA Wisatawan agar air antisipatif aplikasi arus
        aset bandara bebas beli berikut berlaku bersyukur buka dana darat diklaim dimanfaatkan dinilai
        diperlukan domestik erupsi event hal ikon ini jadi jelas kalangan kalinya kanal karena kecelakaan
        kedua keras klub konflik laga mana maskapai melaporkan memanfaatkan membawa meminta mendarat mengaku
        mengejutkan mengetahui meninjau menjalankan menyebut model muncul panas pasti pendapatan pendek
        pendukung penjualan pergerakan pertumbuhan perubahan pidana prajurit publik sebagai sebanyak sebesar
        sepekan serangkaian serta struktur tali tambahan tarif terbukti terdapat terhadap terlibat wisata`,
      ],
      [
        -1,
        `Amerika Bisa Dengan Gusti Hakim Kami Kejagung Lari Lewotobi Liga Makassar Maskapai Menjadi Menurut
        Penerbangan Rute Wilayah Wings abu aku apa berbeda berupa besar bisa cukup daftar dampak demikian
        dirinya gunung hidup insiden kendaraan kepada ketujuh koordinasi lancar letusan masa media memang
        memasang mencapai mengimbau nya organisasi pasar pemain pembeda pesawat rupiah saat senang sepanjang
        sosial sumbu tinggi wisatawan ya`,
      ],
      [
        -1.2,
        `AS Agung Baca Berat Corporate Dunia Flores Jika Kecelakaan Polri Sebagai Tewas Turki Yogyakarta
        beberapa berkat dilakukan hingga konten lain lima melalui melibatkan menegaskan menurut menyebutkan
        otoritas pertama pilot sambil tidak`,
      ],
      [-1.4, `Adapun Bali Bandung Bikin Daerah Mandiri awal belum com foto musim sebaliknya selama terus wilayah`],
      [-1.6, `Dia Hingga Minggu TNI Udara atas keselamatan untuk`],
      [-1.8, `Erupsi Juga desa dunia secara`],
      [-2, `#bola #sport dan dari langkah penumpang rute udara`],
      [-2.2, `Air`],
      [-2.6, `Indonesia penerbangan`],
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
        `#global Isu Kembangkan Luncurkan Mei Meta Nilainya OPINI Penonton Piala Reuters Sebuah Selatan Siap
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
        `Gelar Hari JAKARTA Kamis Lebanon Maskapai Pertahanan Pesta Rp Rudal atap beberapa justru ketika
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
        `#economy JAKARTA Mesir Orang Perdana Pertahanan Rp Sistem Triliun datang itu kementerian korban
        mencapai menguras menyebut pada perang pernyataan setelah sipil tekanan tersebut udara`,
      ],
      [
        -0.4,
        `#nasional AS Di Harga Ia Ketegangan Lebanon Maskapai Perjalanan agen aset beberapa bukan gangguan
        gedung imbas jadwal kepada memanas meningkatnya nuklir pasar sepekan seperti`,
      ],
      [
        -0.6,
        `Advertisement Baca Bitcoin Gelar Juga Melansir Nekat Pesta ada atap data dunia global harga juga
        justru kekhawatiran kripto panik perdagangan secara sekelompok terhadap terlihat video`,
      ],
      [-0.8, `#finance Juni Tengah Timur atau di geopolitik meningkat`],
      [-1, `Liputan com`],
      [-1.2, `#crypto #lifestyle tengah`],
      [-1.4, `antara ketegangan`],
      [-1.6, `Jakarta`],
    ],
    RU: [
      [1.2, `Rusia`],
      [1, `#crypto dengan ke`],
      [0.8, `Moskow langkah menjadi sebagai untuk`],
      [
        0.6,
        `#global #news Amerika Israel Juni Liputan Presiden Putin Serikat Vladimir berita com dalam dan ini
        kepada langsung mulai pada resmi secara yang`,
      ],
      [
        0.4,
        `Bitcoin Bursa Indeks Iran Luncurkan Pasar Rabu antara aset bantuan bersejarah bursa di dihitung
        dipublikasikan kantor kripto masuknya meluncurkan menandai para pasar telah`,
      ],
    ],
  },
};
