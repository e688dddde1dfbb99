// Written by bench/main-places/fit.ts.
import type { WordGroups } from "../../math/word-groups.ts";

/** By language, and then by scope. */
export const WORD_WEIGHTS: Record<string, Record<string, WordGroups>> = {
  en: {
    afterPlace: [
      [0.6, `on`],
      [0.48, `food when`],
      [0.45, `state`],
      [0.42, `department near`],
      [0.39, `about mayor orange scene`],
      [0.36, `far national park`],
      [0.33, `chiefs festival first from not site`],
      [0.3, `coach committee council derby goes it street this`],
      [0.27, `against east greater host pushing seconds someone theatre tourists`],
      [0.24, `breaks fines high historic homes manufacturers post`],
      [0.21, `fashion for hotel jury km leading marathon more secret south st steer uncovered veteran without`],
      [
        0.18,
        `advisory air amid as city exchange exploring labour last might miles moves music north parish plant
        pride rescue safety shares silver spending stadium stations store try will`,
      ],
      [
        0.15,
        `answers cannot comes complex declares face final general great joy money party president province
        pure residents seat studio western whether while women worker`,
      ],
      [
        0.12,
        `alive authorities beach bring bus care claims close coffee communities conflict conservative cool
        councils criminal crisis data debut election emerge enforce exports fan filled film football forests
        further grand home homecoming hospital housing leaders legislature makers man mark mayoral
        ministerial my nations next northern number open photograph politicians poor protection public
        research rightly royal rugby secretary sheep software spokesman stadiums star stepped still towards
        town trust vote we week weekends would`,
      ],
      [
        0.09,
        `according admits adult advances advantage appeared arguably assistant band built business capital
        children clutch coast contemporary cottage cuisine curriculum deadly deciding deeply defence
        describing designed despite dies digital driver education fantastic female fight foreign game helped
        him hope incident judge largely line magic manager many markets meeting menu minority mother must
        nightclub no officers officials opened our outdoor part past peninsula perhaps picturesque pm policy
        political politics pool powerful prepare primary processes profits projections pursue push regional
        release resistance said saved schools seek silent six stock storm teargas term thanks third title
        travel type under wait warehouse warm witnessed`,
      ],
      [
        0.06,
        `again ambulance arrested attracts autonomous be best body building celebrates centres chamber
        climate college controlled deals defending defied due eating effort equivalent fair full funding
        group groups here highest hopes hosting internationals invite join launch least less likely losing
        major making march marches modelled needed opt or outlet pattern perfect pioneer pursuit qualifying
        reported response safe secured sparking sporting square stability summer surrounding talks thrash
        topple tracing videos voted wear wilderness with youth`,
      ],
      [
        -0.06,
        `accepted almost also applauded blames boost chief clash class clothing coastal congressional
        cooperation covers cricket cup de decision declared employees erupted essay every eye faced falls
        fed flat flows four golden government governor her hill history immigration investigate just knew
        late left looks membership mosque museum mutual nothing of only parts patients performance
        photographs poll popular pornography premiere products put race rather received recent red reels
        reports rush scheduled senators shootings shows station strewn suffered territory thanked tomorrow
        tried uk warns wing working`,
      ],
      [
        -0.09,
        `actor affordability armed attacks became biggest board bridge call calling can career championships
        chance co delay denied dismissed dismisses do edge effect energy engine established extension
        finally foundation funeral games going harms heard hid integration jobs killed large law limits long
        longest ma map melting mixed new numerous office officer once ordered orders out pa performed photo
        plans play player plus politician population quake queen reality recall remained review says search
        self serving seventh side spend sponsored stalled stars statement states suburbs technology those
        tide too treated video virtual website well what win`,
      ],
      [
        -0.12,
        `area artefacts away between campaign candidates defeat disappeared employers executive expressed
        facing federal gets guilty gulf house ice identity indoor investigated jail jersey latest launched
        may millions months now occupation prefers property protested rank region seem senior take turf
        university up us used went wrote`,
      ],
      [
        -0.15,
        `acres archipelago beat begin being claiming coroner decided deprived described drone faces facility
        family fell field hall highway how iconic implemented incursion men mountain never partnership
        patent set smaller spent started travellers until watched`,
      ],
      [
        -0.18,
        `asylum attack been day democratic fans forest former hits lacks location nicknamed players reopened
        report shut summit they told two`,
      ],
      [-0.21, `burning decade expected lead named need performers superior surrounded train which`],
      [-0.24, `county given helicopter league official police read support suspended tax union urged valley`],
      [
        -0.27,
        `at bound but cocaine controversial country crash directive find his including most older sheriff
        spokesperson tour waters woman`,
      ],
      [-0.3, `case days in suspends the to west`],
      [-0.33, `ban court finance one`],
      [-0.36, `have he known made return school takes took who`],
      [-0.39, `suspicion water`],
      [-0.42, `are led suburb were`],
      [-0.48, `has preparing`],
      [-0.51, `crown`],
      [-0.57, `actors`],
      [-0.63, `ministers`],
      [-0.78, `had`],
      [-0.99, `and`],
    ],
    beforePlace: [
      [0.63, `area`],
      [0.48, `to`],
      [0.39, `city fire in plant`],
      [0.36, `said`],
      [0.33, `suburb western`],
      [0.3, `has industrial post voters`],
      [0.27, `be museum named tracks`],
      [0.24, `chefs crash inside made over summer`],
      [
        0.21,
        `activists arena around at by camp central contest erupted established funeral most music region
        spray sprayed the week work`,
      ],
      [
        0.18,
        `across affected all beach building critic familiar governing hits hospital north on police praises
        regulations route scam service started this what`,
      ],
      [
        0.15,
        `ban breached comes council county crashed displaced drifting help invited island issued mayor
        neighborhood properties province stakes streets tour view ward was women`,
      ],
      [
        0.12,
        `acres allowed also arrest bn build castle changing charge close crowd disruption down dump ensuring
        faced fat favourite flung for full homes if into introduced limits live loving mainland make mostly
        nearly parliament places posh quake readers reform returning school several shares shooting shots
        should storms train transport travelling troops weekend`,
      ],
      [
        0.09,
        `according adaptation airspace alone argument arms beset best biggest bits blast boost bound cameras
        captain celebrations championships claim club coherent commissioned concert control cop could cousin
        dairy debris debut di dock donated doubles doubts enforcement evacuated extradition facing factory
        far final flows forests four fraud gathering glowing guard heating hold holidays home hub identity
        job launching longest marketplace may meet mistaken months nationalism opened phone primary
        priorities project promoted public reaches read regional reinstated report results ride scorer
        seaside situation speakers stops stress systems tariff term test third thriving tie towards travel
        uncertainty utility war warns way who`,
      ],
      [
        0.06,
        `abandoned addressed being beloved bishop bit boat brown buzzing cafes centre chapters charity
        comeback composure continue crosses crossing dance dealt decade delay development difference
        disappearance disinformation drones family farm free given handed heartbreaking helps hotel imported
        influential insists laboratory language leads leafy leave lose mid nor observers operation pan
        performing plan play position prison problems recalled registered repeal restaurant revenue ring
        scrapped scraps secured shoe shot sites some something spectators spokeswoman stage student swagger
        team than theatre threat through top trains treble user very visiting`,
      ],
      [
        -0.06,
        `abuse before behind bid campaign case chant church controversial crazy critical destroy drama drives
        end evacuate field gloves go had hearing host interest interpreter la lake largely list long many
        mark men natural normal nothing pair people progress qualifier real relationship require return
        rides say seat second sent signing site sitting standard that their though thousands toast turning
        visit waves wearing win wore`,
      ],
      [
        -0.09,
        `afternoon among an artists attack attend between billed burning buy children coastline countries
        cuts day days destruction died emerged extra farmers firm focused giant give globally half haunted
        heights her hostages how injury life march nations not office or owner paid parts penalty pictures
        played principle processed records resources rest revised rolls rugby rules sale senior she signs
        since sold someone somewhere soup spark speaking stay suitcases unbeaten under university wa waste
        went west when world year`,
      ],
      [
        -0.12,
        `alleged along asking assessment back been book car condition courts crown departure display do due
        earn email failures filed finds foundation further gave haunting he held him inquiries less news
        northern operations partnership reported spotted state street sub trip trouble`,
      ],
      [
        -0.15,
        `color come contribution defending export federation ironic is it just me miles millions non peace
        plants president pressure pro seeing south station uk we within`,
      ],
      [
        -0.18,
        `another arrested arts as earlier fixated highway issue jury map mountainous showing stadium start
        those would wrong`,
      ],
      [
        -0.21,
        `actor added after conference court current including killed member old outbreak park penalties
        represents room us years`,
      ],
      [-0.24, `academy beyond country living main no ordered series`],
      [-0.27, `boarding deep huge outside released running suspect whether with`],
      [-0.3, `ballet charm game incursions man river`],
      [-0.36, `one support`],
      [-0.39, `eastern`],
      [-0.42, `staff`],
      [-0.45, `against former`],
      [-0.48, `and from new`],
      [-0.51, `east southern`],
      [-0.57, `archbishop woman`],
      [-0.93, `near`],
    ],
    any: [
      [6.8, `#world`],
      [5.2, `#politics`],
      [5, `country`],
      [4.8, `#environment`],
      [4.2, `#commentisfree Trump`],
      [3.4, `court decision`],
      [3.2, `access competition number public`],
      [3, `#society Video however must nation`],
      [2.8, `#travel Commission Italy began legal report today`],
      [2.6, `August Labour Wednesday controversial expected law question thousands trial`],
      [
        2.4,
        `Donald Show alleged authorities believed festival investigation lawyer missing party political seen
        state visit`,
      ],
      [2.2, `EU Israel Thursday broadcast caused community east far ini`],
      [
        2,
        `#australia-news Group NHS air atau charges committee culture data department important office race
        schools than threats train venues widely workers`,
      ],
      [
        1.8,
        `#global-development #media Andy Athletics European Gordon More North These are attack bad claims
        clear coast continuing convicted could dari death di drug employees failed featured getting hundreds
        illegal inflation ke leader losing man months probably spoke treat treated victims`,
      ],
      [
        1.6,
        `#elections Africa Back February Gaza Its July Nations Poland Russian To added agenda approval area
        brought city concern consumers cuts dan days deaths deeply didn domestic doors drivers energy enter
        event exactly information metres money near north passed private rain response rises running said
        sea secured streets strength support surrounding system thanks threatened told union unusual wins`,
      ],
      [
        1.4,
        `Bloomberg Britain Conservative Democratic Don Farage France Israeli Kimmel MPs October Play Reform
        Sam Scotland TikTok Ukraine accused administration amid anniversary be been beneath breaking
        concerned cut debts democracy diversity dramatic economy entire eyes fair figures giant government
        happened homes host housing issues jail landmark measures military nearly numbers officials outside
        overseas parts pick picture posted premiere provided qualification re reality rest row sides since
        speaking spokesperson storms supply targeted targeting television them there tournament trees
        underwater unfair voters wait weeks workforce working`,
      ],
      [
        1.2,
        `#education Americans Bank Berlin Brussels China Clinton Court Death Democrats Facebook Family Fans
        Friday Hamas Jimmy Man News Red Starmer Sullivan Their They Today Until Wales across along altered
        announcement appointed arrival assisted attacks because breath called care centre changing cleared
        continue corporate customers day distraction employee ended equal established expect expensive
        exploring faith fall fight filed finds forced frustration happening hide highlighted highlighting
        hold impact institution interest investigating killed largely laws lawyers lucrative members mine
        modern neighbours network one online orders outrage place places poles politics pool possibly prices
        proposed prosecutors providing pursuit qualify qualifying quite ratings reflection regime repeatedly
        responsible ride runner sale save schemes sentenced slashed something speech spread stages stopped
        streaming strong sue surface those unlike village walls what wind worked yang`,
      ],
      [
        1,
        `#global Ann Asia Blair Cameroon Champion Dubai FBI Federal Federation Festival Fraser Free Gary High
        House However Hundreds Hunt Indians Ireland Island Italian Johnson Mamdani Media Monday Morgan NWSL
        Norris Northern Obama Olympics Portugal President Qatar Republic Right Robinson Ronaldo Sea Sky
        Spain Switzerland Thailand Vincent Western Williams Within Zealand academic accounts action ad
        alongside anywhere arrested association athletes attempted attended attracted average babies
        backdrop bark basketball battle beaches beginning behind beloved biggest bill biodiversity bosses
        bounty breakdown brief by cards carpet carried carry carrying cases cause center certain chain
        chancellor charged chemistry citizens civil click close colleague collect comments complaints
        contain crime crimes criminal critically criticised cyber defend demands democratic digital
        disappointment display disruption district down drive earning edition effort emergency error
        especially example excess expand feat feels files finale fixture fixtures flags footballer foreign
        forest fortunes freed frozen gathered generic gig girl guide habitat head hear historical horizon
        hotel hybrid impossible inclusion initiated inside investigate investigators journalists juga
        jumping jury key landed larger lawsuit lazy leaders leaked learned lines local lunch makers market
        might mile miles mist move non numerous obsessed obsession offence oldest paintings pandemic panic
        payment percent perform performing petrol pieces pitches plan police policies polls portrayal
        positions pressure price purpose raise raised rate receive regarding region remarks remove reporters
        resurgence rights route ruling safety scorer section sector security seed service sets several
        sharply shops south spectacle sports stops storm strikes struggling survey suspected suspend
        suspended swimming threaten tragic tree unchanged use valley vulnerable wall will winds younger`,
      ],
      [
        0.8,
        `#business AU Adams Afghanistan Andre Aviv Be Beijing Bell Borders Breaking Bridget Brown CBS
        Championships Common Company Country Cristiano Dan David Denmark Disney Download Dublin Each Ed Eli
        Every Experience Fifa Future GP Google Home Indian Iraq It Joy Julian June Kash Keir Kenya Kirk Land
        Law Lilly Live Local Lost MP Max Mc Moscow Mount Museum NBA New Nigerian Notifications Ofcom Others
        PA Palestine Paramount Police Race Republicans River Robbie Royal Sara Second Senate September Sharp
        Singapore Social Square State Tel Texas Thanksgiving Then Tony Tories Tory Ukrainian Was Welcome
        When Wicked Zohran abroad acclaimed activists advancing advice adviser agree alerts allegations
        allege allowed allowing app argues arrive assistant attempting attendance attract auction barrier
        based battled beat become bike bit bloc blocking board boat border bottom broadband candidate case
        casts caution celebrated celebrating charm checked chips cinemas cities claim class classroom coffee
        collapsed college commentary commerce compatriot competed concerns conference construction
        consultation continent continued contrary cost council councils counter counts curator currently de
        deals deemed delivery deprived difference directly disabilities discovered dismissal done doping
        dust economic edging education egregious election engines equity essence euro exceeding expansion
        faces failing fallout families fatal fear federal feedback festivals festive fifth finals fines
        flanked flanker flawed flew flights follow forecast functions gain games gas gear go governor hall
        handling has heels herself hidden hiring historic horrific hours huddled hurt ideas ill immigration
        impressed incident inducing inevitably initially injury inspection intrigued involvement its jailed
        jobs journalist justice km knocked largest lay leak learning leaves let licence line literally lock
        looked lucky many mark markets marking migrants millions minutes morning murder native news no
        notifications nuisance occasions once opened operators organisation ourselves outing owned pada
        painful paper paradise part people phones photo pink placing planned pledges pole population
        populist populists possibility potential preparing president priced prison problem problems
        programme promised prompted proposals protest publish pulls qualified rates rating readers realise
        reasons recognise registered regulator remaining remains represents researcher restaurant
        restructuring rider riding river rushing scam scared scene scrum searching secondary secrets
        settlement shake sharing sheer sho shortly singles site skies sky sleepy small smell snatch song
        specialist sport stamp standing startup stood stop strange street stressful supplies survive swing
        talented tariffs teeth theme thick thinking through ticket timing tourists toward travelled tribute
        troops unfolds uniform unlawful unleashed upset visitors wanting waste weight were wider widow wil
        yet`,
      ],
      [
        0.6,
        `#culture #healthcare #law #news Abu Act Action Administration African Ahmed Aids Al Alps Amazon
        Among Amsterdam Amy Ana Android Angels App Arctic Arena Ariana Arms Asian Ask Athens Atlantic
        Badenoch Berry Between Birmingham Bowie Boys Bradford Britons Brooklyn Bros Can Carter Center
        Central Ch Chase Committee Competition Consumer Covid Critics DNA Damon Data Davie Democrat DiCaprio
        Disease Earl East Education Emma Environment Estonia Ethan Exeter FA Fifth Finland Force Forces
        Gareth Gas Gavin Good Great HIV Hayes Heat Heathrow Helen Hell Hill Hillary Historically Hong Howard
        Hughes Hungary IT Indonesia Intel Iran Islands Jessie Jonathan Juan Justice Katie Kemi Kenneth Kerr
        Know Kong Leicester Liam Lords Low Lyon Maggie Mahmood Maine Mandelson Marathon Marks Medicare Men
        Miliband Mohammed Morocco Need Nigel Old Our Palestinians Party Pascal Per Piastri Point Portland
        Press Prevention Pride Putin RSC Record Republican Reserve Retail Rover Ruth Said Sales Samuel San
        Settings Sign Sports Statistics Store Studio Supporters Susan TO Technology Thai Thank Thing This
        Through Time Trade Transport Treasury Turn Union Universal Users Venice Verstappen Wallabies Walter
        Want William YouTube Zack accessing accuses addition adds advertising affected afternoon airline
        airports alive allowance almost anonymous apiece approved arrests arrived assumed athletics attacked
        attorney attracting automotive backed background backlash ballroom banning bans bedroom bee
        beginnings begun believe benches besides big blockbuster boggling bothered braced branch breached
        breaks breathe briefly bright broadcaster brother browser burnt buyers calls campaign cast cautious
        cave ceasefire celebrities centres challenging chambers changes chanted charging chiefs church
        circumstances civilians claiming clay climb climbing coaches coastal cocaine commissioner compassion
        complain completely concert confidence confronted conservation conservative constitution consult
        context conviction corners coronavirus courts covered cracked creating crossing crucial cruising
        custody customer damages dancers daughters daunting dawn declaring decry defended definitive delays
        deliberate demanding demise denied depressing deputy desperate devastating diabetes diary director
        dismissed dismisses divisive downward draft drag drawing driver dropped duo earnest elections
        element elsewhere emotion encounters encourage encouraging endure enforcement entering entertaining
        epidemic essential exchange executives exile existential experienced experiment explode explosion
        exports facilitate facility facing fails fake farmers faster fat favoured favourites feet feud
        filter financier fine finish fled flowing food force forming frontline frontlines frustrated fuels
        gained gaining gaming gaps generate ghost gilded gilt glass gratitude greatest group groups gun guns
        halls halt halted hammering happen haven headed headline headlines headquartered heartbreaking help
        helpful helps here hid holiday holidays horses hospitality humble iOS iPhone if immigrants
        impressions improves income increased increasing indeed initiative injured injuries innovative
        inquiry insects installation intact interviewed intricate invest investigated investigations
        involved island kicking kills lacked land landfall landlords landslides late lawmakers laying lays
        le led legend legitimate letting liberal lie lied lifeline liked listing lived lovers luck lurid ma
        mad mansion manual marine marked marks mass matches mayor meal meanwhile melting memorial midday
        mining mobiles mode momentum monarchy monitoring monopoly mountains movement museum mushroom
        musicians nail nearby neighbourhood none notably nursing obesity occupation offences offenders
        offensive official ominous op operational opportunities ordinary out outbreak outpouring over
        packages paid park parties passes passport pavement percentage performed period photograph physical
        piece pitch positive possibilities potatoes poverty practices predicted prehistoric prepared
        prevention preview previous privately produced producers program programs project prominent
        promoting prompting prop proposal protesters proud provider pupils putting questioning racing rail
        rainfall ranked rare recalling redemption reducing redundancies referencing reflect regulation
        reinstated rejects relating relay released relevance remain removal replacements reporting
        representatives reserved resilience resolve restored restrictions result retailers retired
        retirement revived reward rewarding rewards roadmap rocket rugged rule rumours rush sanctions sank
        saved scams scary scenario school search seaside seats sec secretary securely seem segment sending
        sentence separate set setting shadow shared shot showcase shutdown sign similar single situations
        skilled skipper sleep slept slim slowly smaller smiling snatched socialist soldiers son sorry sound
        sounded southern spa speakers specifically spectators speeches spend sprinter stability stadiums
        stations stellar stepped store stream stretch stretched strike subscribers sudden suffered suggest
        sunlight superior supported supporter surveyed survival survivor suspension swap swapping tables tap
        teammate temperatures temporarily terrorist tests they tide timeline titled toilet took topple
        touted tracing trafficking traits transparent treatment tribunal trigger tropical true try tumbled
        turmoil type un unable uncertainty undermine undertaken unions university unmistakable unnamed
        unrealistic until upon urgency urgent using various venture venue vertical vice victory violations
        vocals vows warns watchdog water wh where wing wit witness written wrongful yoga young`,
      ],
      [
        0.4,
        `#gun-control-and-gun-rights AFC Airlines Amendment André Any Arizona Associated Avon Better Box
        Broadway Buckingham Buckley CNN Capitol Cherry Clarke Conservatives Consumers Costa Cuba Current
        Customers Daily Dakota Deep Denis Dhabi Digital Diogo Director Does Doha Doug Dragons Dutchman EPA
        ESPN Eddie Electronic España Everyone Fight Fiona Foundation Friends Got Grande Gregory Ha Hey
        Highway Hull Hunter If Independent Isle Jaguar Jason Just Katy Kevin Labor Last Lincoln Liputan
        Living Maccabi Mad Magnus Malaysia Maria Meadows Meg Mexico Mia Morning Moving NBC Nevertheless
        Nicola Nicolas Nothing OPINION Office Oslo Perry Phillipson Photography Plans Playing Pop Pope
        Prosecutors Putting Queens Radcliffe Recent Roses Sanders Several Shop Skydance Some Stade Star
        Storm Stuart Taiwan Tik Tirana Twenty Uber Uefa Us Utah Valencia Wang Warner Watch Wembley Windsor
        Wing Xi abortion abusive accent accents accessible accommodation accountability accountable
        accumulated acknowledging admission aerial ag ages agrees aiming airport anticipated anxious appear
        arrest artworks ascent asked assassination associates ate audience awareness bar bargaining batter
        battered beauty belief belonging bets bills boast brazen breathtaking bring broken bu builds burst
        bus businesses busting button campus can cancelled capped carmakers carved celebrates centers
        centuries chaired championships chatter cheat cheerful chemotherapy children chose circular
        citizenship cliff closed closing code collector comedians comparison computers concrete condemned
        confirm connections conservationists contained continues contributed convert copied counting courses
        courtroom cousin cousins coverage craft crashed creators cried debate deeper defy degrees delivered
        demonstrate deprivation depth designed designers detention dig disallowed discover dive documents
        doubling drink dubbed dumped ears easing eclectic economist edged electricity eligibility elite
        endorsement ends engage ensuring enterprise equality escalation except executed exposed expressed
        expression extending faced factory falls filmed financially flag flagged fleeting flies flourish
        flown fold followers footage forms fought found friendlies friendly frightened fuelling funeral
        gadget generally govern graph guard guy ha had handle harmed hate have homeless hoping hostile
        hosting hour hub hugely hurdle hurdles husband identify immersive impetus imposing incomes
        indicative initiatives inquest instead insurance integrity intention interim involving jersey
        journeys jumped kidnap laid latest layered less level lifelong likely limits listen listening
        located longtime lowest made mainly maintaining makes marble marred married massively maternal
        measure midfield mortal motor motorcycle moved multibillion multimedia murdered narrowly negative
        neglect neighborhood nightclub nominations normal northern obscene observers ocean offline offshore
        options order organisations organizers origin ought outdated outfits overcame overwhelmingly packed
        painfully parade passengers paused payments perpetrator perpetrators persuaded phrases plainly
        pointing polished pose posed poster practice premieres prevented prosecutor protect provision
        publicly pump punchy punters ra raising rape reasonable recognises recovery reform reinforce
        relation renewables rent renters repay request resale rescue resources respectively responsibility
        restart restore retail retained reversed riders right rigorous roads rooms sai sand sat
        schoolchildren scooped scope seat sensible servants settings shades shameless shattered shift
        shocked shootings shopping shortages shorts shout show showcases showdown shower shown skip sliding
        slight soaring sources spaces spectacularly spiritual sponsorship spotted sprint squads stabbed
        stable stakeholders stalled stands stating station steep stoppage stores stories strategic
        strategies studded submitted suburban successfully successive suggested suing superpower surrounded
        suspicion sweeter symbol takeaways tall taxpayer technology teenager telecommunications tender tends
        terrorism tha thinks thoughts thwarted tough tourist traditions trail trailing turning uneasy united
        universal upbeat urge urgently usual vault vehicles via visa warmed waters wears week wellbeing whom
        windows witnessed woke worsen wounds wreckage ye yen`,
      ],
      [
        -0.4,
        `#uk-news Actually Age Albums Ali Alicia Allen Andersen Animal Another Anthony Apple Arteta At Atwood
        Australia Awards Bears Beckham Bellamy Bellingham Bird Blake Bobby Bowl Boy Brady Brendon Bundesliga
        By Carlos Catalan Celtic Charlton Chicago City Co Coast Computer Contents Could Crystal Currently
        Cycling Dec Diego Doctors Dodgers Downing Eberechi Elaine Ellen Ethiopian Euros Eze FTSE Fame Fine
        Fisher Foden For Forty Foster Fry Geoff George German Gigs Given Glen Grade Guéhi HQ Harrison Head
        Hence Hero History Hoffman Hollie Holly Igor Inc Intelligence Investors Jennifer Jim Jon Jones José
        Jules Kenton Kitchen Knight Lancashire Louise Luis MI Mac Mail Margaret Martin McCullum McDonald Me
        Mexican Mick Monaco Muhammad Newton Nigeria Nobody Novak OpenAI Orchestra Order Oscar Other Over
        Overall Partners Pat Peace Philip Portrait Postecoglou Preston Pro Reid Renaissance Richmond Rio
        Rogers Rooney Ruben Saka Scottish Sebastian Secure Shane Shaw Someone Sophia Spider Sporting Spring
        Stamford Start Streaming Strong Swift Take Talk Test That Those Towers Tristram Ultimately
        Unfortunately Unlike Watt We Where Wolves Xbox York Young absence accepting accompanied acid
        acoustic acquired activism adjusted admiration adolescents adopted ageing allied am anew animals
        announce approached arrogance article authoritarian avoid aware bacteria baking ballet balls banks
        basic batting begging begin belatedly belly beside bewildering bidding billion biological bitterly
        bloody blunt bodies boil boring brain brink bros bunch calculations calmly came cancers canvas
        capable capital captured cartoon cautiously censor chains chair challenge changed charities checks
        chocolate choice choosing chopped civilisation claimed cleaner clinch clues colourful combined
        comedian communication communities complaining complete component concede conceding concentrate
        conclusion conscious consistent consistently conspiracy constant consuming continuity contractual
        controls cooked cord correct count coupled covering credits crossed crushed cubes cultural curry
        daily decisive defender defining delicious demons derby deserved dictatorship differ directing
        diseases distance ditch diving do does dog dominated double doubts drives dusty eastern eighth
        eliminate email enables encounter enemies evening evidence exaggerated excitement existed exists
        experiments explain exploit exploitation express exquisite extreme fallen false favorite feelgood
        fierce fighting fish fix flawless fleet flexible flour flowers fo following forces formidable
        fractured frank frequency frequent fridge front fuelled fully garlic gathering glove goalless gone
        grammar granddaughter grasp growth guest guitarist hackers halve hangs hard hated heading helping
        hottest hr identity illness impeccable incentives including ineligible influencers influences inform
        infringement ingenious insisting instalment instinct intellectual intelligent invention inventive
        investing issuing joy joyful justified kiss lab launches leaning legs lining loans locked lone
        longer looming louder loving machines magnificent margins marketing matched matter melted mess
        messages messaging minister minor mirrors monetary moral multinational mum mutual nerves never
        newsletter nicely nine observation of offerings offers opinion opinions organiser organs outage pair
        pan paracetamol partly passionate passive peeled penalties persistent personnel petition pianist
        pint pioneer play played pleasant please pleasing pleasures poised pork portable portrayed
        possessing post posting practical practically precisely premature presents prince prioritising
        processes productions programmes projections prompt prompts propelled prosecution protesting
        pursuing putt questioned racked radio rampant receiving recipients recognisable recommends regain
        rejecting releasing relocate reluctantly relying reply representative reshaping respective rightwing
        rings ripe rival road roaming safely seems seize selfish semi serious settling shaved shiny shredded
        silence simultaneously singers sleeve slow slump smartphone smoking snacks snapped socially society
        solid soundtrack source spam spanning spark spent spirited spirits spokesman spokeswoman stalks
        static stir stirring stocks stranded strangers streak streams stricken struggles studied stun
        succeeded successor suddenly superstar sure surfaces swearing sworn synthetic systems tax taxation
        technological technologies teens thread thumping total touchdowns touching toys training
        transactions transform transformative treasure treating triumphant tunnel turned two unbeaten under
        undergone uneven unfolding unit upright uprising usually vibrant villain vivid voice volunteers
        warming weaken weakened wheeled wildest wildfires wings woodwork wore worthy wrapped yes yours zero
        zest`,
      ],
      [
        -0.6,
        `AC AKA Absolutely According Albert Allan Already Amorim Ange Anna Arne Art As Aston Bach Bad
        Barclays Barry Bayer Bond Boro Borthwick Brain Brighton Burnley Celia Century Change Chen Chris
        Christie Climate Club Cohen Colorado Come Comedy Community Connecticut Cornwall Crawford Cricket
        Cyber Dad Dave Day De Declan Despite Detroit Do Dundee Dylan Ecuador Egypt Eternal Even Face Fall
        Farrell Fever Field Financial Fleetwood Following Forum Fox GM Ghost Gianni Giuffre Globe Government
        Greece Guardian Guardiola Hack Half Halloween Ham Hard Have Hawkins Heather Heritage Ho Hour Houston
        Howe ITV Illustration Inter Jessica Joe Johann Josh Jump Latvia Lee Leeds Leigh Less Leverkusen Lies
        Light Like Long Lorenzo MLS MVP Madueke Mars May McCartney Medical Minnesota Morrissey Much Murdoch
        Neil Nico Noni Norfolk Norman Norwich Of Oh One Orange Pep Perhaps Power Previous Real Recently
        Records Redford Reed Reporter Richard Richardson Ricky Road Rupert Saint Sarah Save Science
        Scientists Similarly Simon Since Sora Southampton St Standard Stanley Stars Stock Stokes Stone Sun
        Sussex Syria Team Telegram Tesco Tests Th There Things Tiger Times Toronto Traitors Trevor Turner
        Tylenol Typhoon UAE Ultimate United Wall Web Wedding Well Welsh WhatsApp While White Wigan Wilson
        Windows Without Yeah Your Zoe above achieved acting active activities administrative adult advanced
        adventurous affiliate after again against aggressive albeit already amateur ambition among anchor
        ancient anticipate anyway apart apple appreciate archives arrives artificial artistic artwork
        assertion assessed assets associate atmosphere attached attractive audiences audio audiobook awaits
        awakening awards backing balance banking barely barrister bat batters beans beating before being
        bench bend bid bigger billing bird birth bite blames blueprint boarding bodied bond bonds boost
        boosted bore bow bowl bowled boycott brave breast bringing brutal burgeoning butt buyer call cancel
        carbon catastrophic celebrations cells channel chase choir clearer clients clock clothes clubs clue
        cold colleagues collectively comic coming commanding committed completing concept conductor
        confirmation confirmed confront contacted continents contracted cook cool corner corrected costing
        couldn courageous credible credit culinary cult cushion da dancefloor decides deciding defence
        defenders define definitely demonstrated demonstrates der description detail detective devil
        dialogue diet directions directorial disclosed discussions dish disillusioned dismay displacement
        dividends dlrs doll dollars dominate don dramas draws du dull dying earliest earth echoing economies
        effects ego eldest embarrassment emotional employed enjoyable enough ensued entered entertainment
        entirely entrepreneur eponymous equaliser erotic erratic events everybody excluded exhilarating
        expanding experiences experiencing explodes exploited explore extremist facial fearless features
        fell feminism fewer fighter fill finding finest fired flagship focusing folk foods forgiveness
        friend function gamble game gap gases gasp genetic genuine giving glimpse gloom glossy grand grave
        grow guardrails handful handy hang happiness harm hat heard heavyweight hell heroes hi highs hip
        hired historically homeland horrible horror household houses humanity humility hunting hurting iPod
        imagined immune implemented improve include industries influential injustice insight instance intake
        intensifying interviewer interviews intimidate invented investments investor iron ironic issued
        jacket jam jumper junior junk killings kissing knows labels lacking lady launched leg lenders
        lending lengthy lent letter levy lights limit lives looks loves manage mask material mature
        meaningful mechanism medallist meetings memorable merger middleweight millennial min monumental
        mounts movies moving multi muscles naive naturally needs nice noir nostalgia nowhere nurses offense
        on onion onwards opposite orchestra ounce outlook overwhelming packing pain partially particular
        partners partnerships patient perennial phase phrase pioneering plant plays plea poet points poorer
        portraits powers prefer preparation present presenter presidential pressures prevents principles
        privileged progress promote protagonist pudding pundit purportedly pursued put quality rabbit raced
        raises random rang rapid rapper reaches react readily recalls receiver recent recently reckoning
        recognised recovered recreate recruit reflecting reggae regular regularly regulatory reign reigning
        reins relative relatively relegation relief rely remembered remotely replace required resume return
        returns revelation revenge revenue revolt revolutionary richer richest rides ridiculous rightly risk
        risks ritual rivalries role rollercoaster round run sacking sanction scenes scratch script seasons
        secure sensation sequence served servers settle settled shaken shaped shed shell shifting ship si
        side sided siege signal simple sitcom skill societal software somewhat soul sparked speak spin
        spinner st standard standings started starts statement strain strings stripped stroke struggle stuck
        studios studying stumble stylish subsequent subsidiary suffers supermarket supporting suppose
        supreme surprised surrealist sweeping tackle tail talked targets taxi tbsp teams tears term the
        theories this threat threatens tick tied tip toast together too touched touring tournaments trades
        trained transformation trauma traumatic trends trials trilogy troubled truly typical ultimately
        unanimous unified users valued vegetables veteran videos viewers viruses visiting vodka volatile
        volley voting walked warning washed waves weakening weakness website welcome weren whistle whoever
        whole window wine wished wishing witnessing wonder wonderful worlds worries wouldn yard yards`,
      ],
      [
        -0.8,
        `#entertainment #money Abdul Alan Alcaraz Analysts Anglo Arnold Austin BC Bigelow Blue Bologna Brian
        Bristol British CO California Canadian Cannes Celebrity Champions Christ Clark Cliff Cole Composite
        Cup Cups Daniel Davies December Dick Dowling During Dynamite England Essex Everton Exhibition
        Francisco Georgia Girl Grace Graham Hatton Having IBM Ice Jacob James Jane January Jays John Justin
        Kathryn Keegan Lewis Lions Liverpool Looking Lowry Marcus Marshall Meet Milan Mirror Mobile Motors
        Northampton Often Olivia Only PGA Phoenix Prep Radio Ray Research Rice Rick Salt Security Serves
        Sheikh Should Slot Smith Stay Steam Street Taking Terence Theatre Tim Top Tottenham Travis Tuchel UK
        Vegas Vietnam Winning Wood Year academics admits agency aim al albums alter anger announces
        appliances aren artist artists arts assembled assessing author autumn award awarded awkward behavior
        bestselling billions blocked blocks blows bookings boosts boss bubble burned cake caps carefully
        central champions chants check cheese cinema circuit cited classical clocks coached comeback
        commercial competitions completes compounded conceived conclusions confident converted cream crew
        curb curious dare daring date declined denies depicting described designer destiny differences dirty
        disrupted drinks ear earlier earnings eat environmental episodes essay euros evolving excellent
        existing expert exposure eyed failure failures fantastic feed feeling fictional fiery fights
        financed finished fit flavour flesh flow forecasts fossil founder four frequently friends friendship
        fuss gates gen generation gets gift give gives goalkeeper goods graphic guests halfway hand harder
        header hire history hosted humidity idea inner insurer intensive international interview introduce
        invested is it joint joked kick kinds legacy life lit long looms luxury machine mainstream maintain
        managed marriage masterpiece maybe meat mind minded miss mistake moments most muscle musical needed
        niche nod nose noticed novels obviously occasion off offer older operating operator optimistic
        originally other outrageous overhead own owner ownership pa painter panel papers patriotic
        performance periods persona plane poses possession power predecessor prepare presumably primarily
        product prospect publishing pulled punk quarter quiet quit rap realistic really reason recommend
        recordings reduced regarded rein rejected rejection remark remarkably remind replaced resulting
        returning rich rising roles safer same sauce scan scoring seasonal seeds seeking sees setback she
        shifted shone shouldn silver simpler singer singular sinister size sketch slice slightly slip smile
        soap sons special sponsor stand stays steam sticking straight styles subsequently superb supposedly
        sweet teammates teen temporary tested thank tips tomorrow tone touch touchdown tour trace
        traditional tragedy travellers travelling tumble ultra unveil urban us used verification violent
        waited walks watch wedding white why wide wildly winning witha withdraw woman words worn worsening`,
      ],
      [
        -1,
        `#thefilter-us Andrew April Ashley Before Ben Blackburn Book Boxing Brazil Brazilian CEO Canada
        Championship Child Christopher Clive Cook Corp El Euro Gallery Global Guterres His IMF Ian Jannik
        Japanese Joshua Letters Lily Lucas Luke Made Major Marie Mark McIlroy Meanwhile Middlesbrough My Nat
        Nicholas Nintendo Oxford Phil Premiership Rock Sinner Steve Steven Sunderland Sweden Swedish Tesla
        Up Virginia Vogue Wayne Who XI You ability abuse adapt admitted advise aimed alarm alliance and
        answer apologise approaches as associated attempts begins brilliant bug built campaigners cash
        catastrophe chaos charge childhood clash compelling con consultant conversation cooking create
        crunch cutting damaging dance dates decade decades defying descending desire developing displayed
        divided drama drawn edge enjoy executive exit experts extract fascist fast father finance find first
        franchise free funny future garnered genius gifts goals greater groundbreaking handheld hardly
        headquarters heart highest home hospital hosts incidents included increasingly incredible influenced
        ingredients innings inspiration intelligence internationally internet la laureate leaf least levels
        limited link lovely may means mild moment name neo net opted outdoor outstanding par pm poem pop
        precise pregnancy professional projects proof propaganda push quickly quote radical rapidly raw real
        reconciliation reduce reports researching rivals roughly sang scientific scientist scientists sense
        shareholder shooting should showing sickness sitting skin slam solo sometimes spending spirit stakes
        staying struggled studies subjects supporters surely sustained takes taking tales talking tape
        technical throughout tn topic topped tracks trophy trouble truth typically understood useful ve
        violence virus wake warm way wealth went when which with within worth write writers`,
      ],
      [
        -1.2,
        `#earn #games #lifeandstyle Add Am Anfield António Barcelona Bob Boston Frank Game General Harry Her
        Kate Las Laura Learn Little Lord Monetary Net Nick Nobel Or Patrick PlayStation Rangers Rory So
        Thomas USA Van Woodward about agencies analysis angry arm around aside blame blue bn broke buy cat
        chances change classic closely console contracts cts daughter declared deep defeat departure design
        despite device diagnosis each egg emissions equivalent explored facilities family followed format
        gamers gave got he helped hits impacts investment landscapes lead league length links literary
        little looking lose low lower major master match meant middle mln models moves myself names nations
        new nuclear often operations outspoken pace per photos planning plot plus popular production profile
        published reading recipes red remarkable ruins sacked saving saying science scored sell sent sex
        shareholders shoulder shows someone songs steel story strategy success sugar surgery surprising tale
        taxes tell terms therapy thing though three thrilling top transfer tried trying unlikely user wanted
        web word`,
      ],
      [
        -1.4,
        `#fashion #wellness After American An Ashes Bethpage Born Experts Four From Fund He Here Is Jerry
        Madrid Michael Newcastle Not People Prof Robert Ross Series Sir Stadium TV What Which World also
        although appearance available baby better born boxing caught chat coaching contact control cope
        created diagnosed died draw escape every extremely eye felt firm focus fruit golden greenhouse heads
        house human inspired interested joined language lifetime like love make making management marketed
        met missed music or our picked planet preferred quiz reminder revenues rugby score squad study
        takeover talent taste tech then third tonight vs yourself`,
      ],
      [
        -1.6,
        `Elon Europe Manchester National Reuter Sony Speaking actually album beer bought champion characters
        comes consider course directed eight ever extra feel few films finally flat formal forward happy his
        immediately justify ll loved magazine meeting memoir midfielder movie my narrative need novel
        obituary outlet prize producing professionals profits recipe results sad sales screen shares striker
        super th title travel wasn win won work writing`,
      ],
      [
        -1.8,
        `#food All Arsenal Chelsea Gold International Microsoft Musk age art back chance climate core episode
        fiction film football fresh generated globally gold health into launch list losses lost mean
        opponents performances player presented rather second seemed series sixth sort strongly studio
        trading triumph works writer`,
      ],
      [-2, `Hollywood actor ball band brands cancer coach fun plants reads start team`],
      [
        -2.2,
        `#thefilter BBC London Photograph Premier She US both brand chief club development dies form
        investors me mid old opportunity perhaps ready self star summer thriller times want wild worldwide
        you`,
      ],
      [-2.4, `How West aged captain career company countries goal governments great kind maker manager turns`],
      [-2.6, `Japan Read Ryder UN global her playing season still world your`],
      [-2.8, `League debut style`],
      [-3, `#science players`],
      [-3.2, `#books #sport #stage`],
      [-3.4, `#tech century`],
      [-3.8, `#film #football AI book`],
      [-4.6, `#music`],
      [-5, `#tv-and-radio`],
      [-6.2, `review`],
    ],
    US: [
      [5.2, `Trump`],
      [3.2, `federal`],
      [3, `#commentisfree him`],
      [2.8, `Federal for there`],
      [2.6, `#technology legal`],
      [2.4, `employees school`],
      [2.2, `knew office sports street time`],
      [2, `Congress Donald Women administration are because their told women`],
      [1.8, `Americans Democrats Israel Monday department did different his over re something wall`],
      [
        1.6,
        `#elections Back Democratic Instagram Jakarta Kimmel Liputan On Salah San That allegations atau
        broadcast cost dan dari di didn fellow filed how know man media national or related she`,
      ],
      [
        1.4,
        `#business #culture #food #football About August Every February Former Iran Jimmy Republican Senate
        agenda all among approval athletes based clear cover data forward friendly illegal inside kids law
        others owns policies seem things true until`,
      ],
      [
        1.2,
        `#media Democrat Fed He House Justice More NWSL Obama President Republicans Show Stephen Thanksgiving
        asked attorney bank be com community concern culture devices district during entering event example
        feature fifth files fired hit host huge immigration important late later lawsuit month network night
        not now orders panic prices products programs saw stage startup streaming suspend suspension these
        were while workers`,
      ],
      [
        1,
        `Advertisement CBS Clinton Daily Department Epstein FBI Facebook Last Meta Oliver Paramount Reserve
        These Yes accuses allege as assault authorities believed called campus cases certain charges claims
        coaches college contrast conviction deals decision drive drug employee especially everything fall
        getting hearing hid hiring idea interest investigation isn issue largest lay making marking matches
        minutes part percent pick placing political potential prove reality remain report response returned
        right safety seeking settlement seventh shots showed shutdown social storied story support
        surrounding that through vice voters was`,
      ],
      [
        0.8,
        `#artanddesign #lifeandstyle Andy Angeles Athens Bros Bull California Chief Economics Ex FC Free
        Hayes Here Jeff Jeffrey Jr June LA Los Mr Nations Portland Radcliffe Rather Read Second Since State
        Still Sweet They Trade Truth While acting activists adviser agents alleged altogether always
        announcement any appointed approved apps argued arrest at backlash bad basketball betting boy buying
        cash charged church claim coach collar comfortable comment comprehensive constitution continue
        convicted court custody cut cuts doing drawings earned effort essence exception exchange failed fair
        featured findings fine forced former full gadget happened harms headline her higher huddled ideology
        inclusion influence information initially involvement jail joined just ke latest lawyer legend lies
        life longest makes millions multiple myself neighborhood old organizations perform period photo
        police posted previously prison prominent promoting prosecutors public represents responsible ruled
        running save see sex signed space speaking statement states stock stood stopped strength students
        suicide technology telling tens think thinks those tradition treated turn union usual virtual wait
        wants website well white wrote yang`,
      ],
      [
        0.6,
        `#healthcare ABC According Administration Air Among Andrea Austrian Berry Biden Box Broadway Bush CNN
        Carr Colbert Commission Committee Consumer Customs DiCaprio Disney Don Dr ESPN Emma Enforcement
        Finance Friends Greek HBO Hamas Hey Hill Hillary Hunter ICE Immigration Jason Juan Just Juventus
        League Leonardo Live Maine Medicare Mia Morgan NBA NBC New North Open Pierre Pink Portugal Post
        Premier Press Red Ryan Sam School Scott Shadow Skydance Social Sometimes Sports Stewart Street
        Stuart Terry Texas Thing Tuesday Vice Vincent Want Warner Wednesday Western When Why World according
        addition affecting alleging allowing although appeared arc assembly attacking autism awaited axed
        bags barrier battery beginning belong besides body boost boyfriend browser bus buyers care carry
        case caused caution censorship challenging changes club coffee commentator commissioner completely
        considers contrary coronavirus corporate course crashed creating cycle debate debt deficit deleted
        deportation depression detached details develop disappointment disgusting dismisses documents doesn
        donations downward driver dropped earlier easy editor eligibility encountered encouraged enforcement
        entire entirely equal erase established excess existence expand expansion expect extinct facility
        faith falling fate favor fees figures financing firing first food foreign founded front fund gadgets
        gear giants goes gratitude guard had handful harm haven head headlines hell heritage himself hope
        hopeful hoping hour however humble hundreds if immigrants impeachment income inflation injury
        innovation interim invest investigating investigators jeans jobs judge judiciary jumped jury landed
        lap largely lasting lawmakers lawyers leaders learned left legitimate lengthy lovers lower luminous
        made manager matter may missing months morning nation nominee note offers officially order
        organizers our out outlets outline outside overseas pain pandemic paper pass philosophy photograph
        podium points poll post prepared preparing pressure privacy probably prolific provided push rare
        rating ratings read regarding relationship relentless remarks researcher respond restructuring
        resurgence retired reveal revealing reversed riding rigorous rumoured scheme seat secrets seed seek
        segment sentence sentenced services set settles shirt shocked shootings shopping shops short side
        sometimes somewhere sorry soup speak specifically spending split spoke spree stalled stealing
        stepping struggling subscribers sue sues suffered supported supporters taken team temporarily term
        them themselves thousands toughest transparent trial tries trio troops try trying ugly unusual urban
        use vehicle vehicles victims violated violations walk wanted widely wider wiped worst`,
      ],
      [
        0.4,
        `#gun-control-and-gun-rights #stage Alexander Altman Amendment Andre André Angels Association At
        Bailey Be Because Bernie Better Brendan Brooklyn By Carter Centers Channel Chase County Dani Defence
        Director Doug Force Foreign General Georgia Homeland Intel James January Jesus John Jon Jose Journal
        Kansas Kash Katie Lam Law Liberty Lindsey Make Maria Mike News Nvidia OPINION Olympics Others Patel
        Picture Rugby Safety Sanders Shares Sierra Society Ten Thursday Two Vera Wall Washington Week
        Williams Wing Zealand able acceptance accessing accomplished accounts actually added addressing ads
        aftermath agent aides altered arrested arrests asking assigned attacked average averaging avoid
        award ballroom bang bed behind beneath big block blockbuster bosses broadband bu businesses buys
        canceled candidate car cards celebrities chemotherapy chips circulated cites cities clarity client
        concerned considering construction consumers contained contempt contest continuation convert
        convince countless counts courtroom critical customer dated daughters deadline dealing definitive
        denying depressing designated detected devastating dinner directly discarded doors download each
        eating effects either employer epic exclusive experimenting explores facilitate fee female fentanyl
        flight fold frustration gain gambling generation generic giant greats grooming groups grown guy
        handed historical honest hostile increases increasing influential initiatives inquiry inspection
        instantly instructed integrity internal introduced investigated jailed job join journalism justice
        labor lacked layoffs lifeline linking ll longtime loyal makers manipulate mass medical men met
        million mine misses opened operators opposition organization origin owner packed park pattern plenty
        pointing politician possibilities posters pot pr predictable product project prop pull quick races
        ranged ratio ready reasons recognise recovery regardless relevance reporter reporters requested
        researchers resistance responded roots rural same schools send sensual setting settle several shades
        shattered sho show shown slate sleepy slot speaker spend spiritual spot sprint squad strategic
        stressful striking suggest suing suit surge survival survivor swap sweep tariffs tightening timeline
        together train training treat trips trouble trove unclear unlawful unnamed utterly van vast vertical
        victim viewing voiced wanting watching western when who willing window wo worked would wrongful`,
      ],
      [
        -0.4,
        `#fashion #politics Andrew Anna Australian Awards Battle Before Ben Blue Boston Brady Britain
        Brussels Cambodia Castle Christ Colorado Dallas Dan Dance Dead Elon Fever Forty Four Gen Germany
        Global HQ Halloween Harris Hour How IMF If Inc Jones Kelly Khan Korean March Marco McDonald
        Meanwhile Meet Mexican Minnesota Mirror Museum Nato Nicholas Nick Nigel Not Oh Our Over PGA Pay
        Portrait Pro Prof Professor Reporter Rubio Saudi Series Small Speaking Stadium States Steven Sudan
        TV Take Th Thailand Their Tiger Too Toronto Volodymyr Wales Warning Where Wilson Zelenskyy accuracy
        accurate adapt advertising agencies agreement allegedly ambitious analyst angry another answers anti
        arrive arts artwork assertion assessing attention attributed audio beauty best bonds books boss
        breaks budget buzzing cannot captivity category chairman chemical chosen cinematic close closely
        closing compelling confirming convictions copies coupled creation crisis dark deported developers
        diabetes dirty dividends divisive do documentary dominated doubt ease eastern echoing economies
        eldest emergency ended episodes equally estimates exemption exit exploited failure failures features
        fictional finished followed foods footage forest forget fragile gathering generations geopolitical
        get gifts granddaughter greenhouse group hand heads here highly historically hot hugely hurricane
        increasingly indeed influenced ingredients intelligence interior interview investment investors
        itself jets keeping key kick kidnapped killings km language leading limited line lit long look lover
        managing mark marketed match maybe memory mid money monsters mother mounting movement narco
        narcotics natural new nine north obituary obvious offense oil overall ownership pact painted painter
        pairs partly parts patent pay peace performs persona planes pleased plots podcast poised popular
        pound presence prevent production projects promotion propaganda protests provocative raised reads
        receiver record recordings relatively remained remark remarkable repeat replacement returns richer
        rides royal sad safely scenes scientific scored scoring section sent separation service shares
        sitcom sites sixth slam sold some special spirit spooky stands stylish subsequent success suffers
        tally task tensions testament theories threaten throws title tn today total trees trend triumph
        unveil value versions victory virus waiting wasn ways weekend weeks wellness west what which
        wielding without wonder zero`,
      ],
      [
        -0.6,
        `#books #society #uk-news Agency Another Arabia Art Austin Berlin Bigelow Bob Bowl Brian CO Chris Co
        Computer Connecticut Do Dynamite ET Earlier Ecuador European Farage Following Fund George Group Her
        IBM Imelda Iraq Jamaica Jerry Kathryn Keir Lawyers Less Lionel Little Margaret McIlroy Monetary One
        Puerto Redford Rico Robert Rory Russia Russian Scientists Sea So Starmer Storm TO Then Tropical
        Twelve Union What Whether ability above actors adaptation advocate again ago aim al alive alliance
        along amid amount anger animal appear approach armed army arrived artists assembled attempts ball
        basic beer begin behavior between bolster brands bullying buy cancelled cartels centuries chances
        channel chaos co coalition cold combat comeback completes conflict confront consider contested
        controversial cope corporation creative critics cult curb curious cutting daily deal death decades
        demonstrated denies descending developing die direct directed display displayed disruption division
        dlrs doctors double drama drugs economic edge enough error escape establish events expects
        experiment fact famous faster father feed fight fighter final finally firms flagship flow forming
        fuel fun further garnered gift globally great grew growing guitarist hands happen haunted headed
        helped highest holds ideas impact improve incidents independent inspired instance international
        internet interviews invasion issued joy justify keep kill killing labels leads like luxury machine
        makeup management mean measure meetings miss mounts moves movies nature neo news none notorious
        occasion off once open operation opportunity original outlet painting passing perhaps permanent
        place play playing plays plus point position present prevented prior produced producers
        professionals profile programme progress publisher purportedly quarter quite range recent reduction
        relief reminder remove replaced resigns respected rise risks rivalry robust rock sales scores
        seasons second secret sector sees self sell sending sharp ships sign silver skin slightly soil
        someone soon spokeswoman sponsor sport st stakes stand stars storm strike strong stuff summer summit
        super surgery talk targets tell temporary th threatened threatening threw titles tone tonight
        touchdown track traffickers trafficking travel tried tropical twisted ultra unable unit urging
        valuable valuations vessel vessels violence violent voice war weakened weapon week went wild within
        witnessed wrong yards year`,
      ],
      [
        -0.8,
        `#thefilter-us African British Corp Eight Eli International It London Navy Net Once Patrick Pentagon
        Please Rock Six Sony Syria UN USA Vietnam Vogue With Year account action against aged almost an and
        apology arm art band becoming before biggest brink buildup capital carbon caught causing champion
        claimed classic comedy commercial concerns content country create crossed crucial declared diagnosis
        diplomatic dollar draw effective face feels five football force form fossil future ground guide half
        happy have horror hosted illegally imprisoned insisted intended kind light little live longer
        looking massive might missed narrative nations never of only other plan planet postponed producer
        proper published put questions relatives reported resigned runs safe sequel served stealth strongly
        style take takeover talent target therapy topped tour trading turns unknown urged ve videos warned
        waters web wide win won words worry`,
      ],
      [
        -1,
        `#travel Africa And BBC EU Film For Hollywood Its Japan Josh Michael My Ryder Saturday West advance
        answer away bring built call came centre clients computer continues core created defense emissions
        executive faces film films find forecast formed fresh generated gone government he hits identity
        into its least likely looks mission mln most name often picked reports review round scientists
        secretary semi seven singer so software studio sustained systems thriller toll video writer years
        yet`,
      ],
      [
        -1.2,
        `#earn #music During Latin National Park Venezuela after around being better boat born cancer change
        climate coast countries cts debut director early efforts eight expected firm forces goal heard
        leader led losses means missile need no nuclear operations own promised region risk staff thought to
        us vs will work`,
      ],
      [
        -1.4,
        `#sport Australia Caribbean Cuba Reuter You back coming development formerly give gold includes
        minister next prime threat times`,
      ],
      [
        -1.6,
        `#film #tv-and-radio Guardian Photograph UK We east end episode every far leave meeting military
        released said still talks tech three under view world`,
      ],
      [-1.8, `South been bn go it loss music such warning`],
      [-2, `#environment AI four global two way`],
      [-2.2, `#tech #us-news Europe about by from we`],
      [-2.6, `The has in`],
      [-3.2, `American US`],
      [-4.4, `#world`],
    ],
    part: [
      [4.8, `state`],
      [3.8, `police`],
      [3.4, `#australia-news local`],
      [3.2, `#world ground killed`],
      [3, `#environment area section`],
      [2.8, `German San clear dramatic first space`],
      [2.6, `annual city injury`],
      [2.4, `East University construction good metres pieces project world`],
      [2.2, `Australian Museum before culture out short site told watched`],
      [
        2,
        `#society Gaza My Park Police Thursday White Wing almost around ballroom council during each festival
        house investigation region row stars summit taken towards unusual wind`,
      ],
      [
        1.8,
        `American February Hannah about attempted building care controversial debts facility happen inside
        match money open soldiers suit victims will wo`,
      ],
      [
        1.6,
        `#food #lifeandstyle Cop Energy Friday Just Much On Royal Video Zealand activist ahead an at beyond
        bodies county day definition display education entire extreme faces factory games grow guilty
        happening here housing husband into involving might museum opening part pool posted process result
        rights rubble scene seats something staff streets surrounding thanks`,
      ],
      [
        1.4,
        `Brazil Denmark Festival Guardian Open Other Pablo Red Rose September Star They adult alive allowed
        arrival attempt been believed boat built but captured centre challenging community could criticised
        crucial dream effort elderly expected force gained gold hopes hospital including items keen
        landscape largest love mile minutes nearby north northern philosophy placed politics push questions
        residents sale seed set sides significant small stage street there tourists weather wildlife women
        zone`,
      ],
      [
        1.2,
        `Andre Birmingham Blue Britons Championships Clarke Country Fans Far Instead Israeli MP NHS Some
        Steel Victorian Villa abandoned acres agree agreement anticipated appeals arrested backs become bike
        branch cast cease charged choice class clearly completed concert continent councils crash death
        decades difficult doubt elections ended enjoyed eye failures fight firm five fought guard ha heavy
        his home however incident increase institutions issues jury killing knew land landmark looking maker
        marks massive men most murder murders near neighbours offensive officers one opened organised owners
        passing performed performing plant pleads pledges pretty quickly raid ravaged reflection reflects
        remove retreat route safe saw school sea secured seeing seven shapes shot sister tables treated
        visitors warns way where woke worry yes`,
      ],
      [
        1,
        `#education About According Al As Bill Children Colombia Copenhagen Everything Family Foundation Gary
        Germany However It Italian Kentucky Maccabi May Northern Reform Robinson Rome South System Then
        Troubles Woman Zohran addition alcohol alongside amount apology authorities backed barrier baseball
        became beloved between biggest bright candidate cards charity charm chasing claimed client close
        club collaboration collection common communities continuing cross crowds curator dancing deeply
        directly discovered editor electoral ensure equal fair faith falls fan fields fierce film fixture
        forces ft garden gate girl given granted hotel include initial kept kicking known laying led little
        losses luck lunch main mark marked maximise mayor meaning mentioned missing mountain multi my
        offered officer organisations outskirts paintings paper parents park perform permits planned pole
        pop pursuit qualification qualifier qualifying quite raised raping reduced regime remaining research
        revealed rivers roots said sailing saved seaside secure seen showed sign sink slogan solar
        spectators standing step stops struck surface sustainable swimming targeted tense tourism track
        trust uncovered verdict viewed wait walking wants water wife wins witnessed workshop you`,
      ],
      [
        0.8,
        `#artanddesign Adelaide Alaska Amy Andy Associated Belém Bowie Bryan Bureau But CNN Cardiff Carl
        Champion Dubai Economic Fifa France Fraser Friedrich Glasgow Great Helen Hezbollah Hughes Hunt India
        Indian Inside International Islands Italy Jo Joanna Juan Kemp Leicester Mary Mexico Mind Morgan Ms
        Nevada Next Noah North Nottingham Phillips Portland Right Scotland Square Students Sydney To Tom
        Tony Trust Whether admitting advanced advancing advantage after afternoon agenda aired alert any
        apparently appealing architects artefacts assured attack attracted auction badge banning beaten
        beautiful beginnings belonging bishop boats bothered breath bu build burnout calm cancelled capacity
        capped cartel caught celebrates celebrating chapter checks chilling citizens clay climate clubs
        cocaine coffin column comment compatriot complaint complete concentration conduct confirmed control
        controlled cost couple crashed crews crime criticizing curriculum cyclists deceased deep
        demonstration descended describes destroyed di diary diners dozens dressed drone dying edition
        embrace encounters environment escalation establish event except expectation exploration exploring
        far farmers fat fence fifth financial fishing flew football former fossil four ghost gilded go grey
        hears heartbreaking hectares highlighted hills himself homes horse hosting hour huddled huge hurdles
        improving indeed industrial initially injuring institution intact integrated investigate is jumped
        lake larger launched lawmaker lazy learn lined linked lived longer lord lurid lying majority managed
        maximum mean mistakes modern motion mountains mushrooms named new newly newsletter notes notices
        notorious nurse offers only organized pack participants passed passion paths pavement pay poor
        posting powder powered premiere principle produced professor promoted provider provision published
        pushed question railway rains raise realised reasonable removed resident revival rice richest riding
        roadmap room rumours run scores searching seat sec second seems sell sentiment services shattered
        shooting shown side size skipper sleep slump smell smiling smoke song south spoke spot sq start
        started status steal stick stopped successive sued sues suffered survivors suspected swell systems
        take team temperatures those thought thousands three thriving tie tight torn tourist tragic trees
        tribute tries trip tumbled turbulent twice type unclear update upended venue video village
        violations wall waters what white whole woman yo yoga`,
      ],
      [
        0.6,
        `#sport Aberdeen Actors Adams Af Against Ahmed Aids Almeida Amsterdam André Arms Arts At Azerbaijan
        Baku Ballet Baseball Belfast Bethpage Beyond Big Billy Boom Borders Broadway Business CCTV Can
        Canberra Carlos Cherry City Clear Coast Colin Cymru Derbyshire Do Douglas Earl England Erin Ethan
        Exeter Experience FC Faith Fifth Fisher Francisco Gail General Geoffrey Gisèle Golden Gordon Haiti
        Hans High Hotel ICE IT Industry Jackie Jason Jean Jenrick Jonathan Kenneth Khan Kushner Let Liberal
        Liberals Lights Local Londoners Los Lyon Mamdani Man Maria Max Mayfair McIlroy Merz Midlands
        Ministers Moore Motors Mount Nathan Nicola Nottinghamshire Oil Oklahoma Old Owen Pakistan Pakistani
        Parents Part Patrick Press Reuters Rory Roses Ryder Sadiq Saturday Sea Shanghai Shares Show Sign
        Simon Soho Stand Sweden São Texas Thiel Thing Tirana Together Toronto Trail United Valley Victoria
        Visitors Wars We Wes Wonder World Yu abruptly absorbing according accounts acre advice affect age
        agencies agricultural aid aiming allegedly alternative amendment another anywhere appealed appearing
        applied applies appoint arc archbishop argued arms asks associations ate attacked attacks attendance
        attending babies banned basic batch batteries battling be beating behaviour bills bleak blockbuster
        board boggling boost bounty breakthrough broken brothers builder builds bullying calls camera cannot
        car carbon card carpet celebrate censorship ceremonial certificate challenge chancellor chatter
        cinemas classes claw cleaner clip cluster collaborators collapse collapsed colour comments competing
        competitors complaints complex composer condemn condemned condition conditions conflict confronted
        connected constituency contained continues contractors contributed copyright corridor court craft
        criminals crops curtain daily dance dancers daughter dead deficit deliberate deliver demanded
        demanding derailed desert designated disastrous distributing documentary doesn dogs dominant draped
        drawings drinks drowned drug drugged earn echoes elements elsewhere embassy embracing employ engines
        ensemble entertain era essentially euros evil exactly exams exciting exhibition explains extinct
        failing fails favourites feat female final finds finger fire fitting fixated fixtures flagship
        flanked floating flower footage forcibly forgotten found free frustration für gallery gas gifts gig
        globe gotten governor greats grid gripping guards guide gym heard hearing heat her highlighting hike
        historic hot hotels hovering humanitarian hunt ice ideas identified identify identity images
        immersive imposing impossible impressed improvement in inclusion increases increasing independent
        indicating indie indoor inevitability infighting injuries installation intended international
        intimate investigated iron irony its itself judged knowing labels law le leaning leaves lectures
        legislative let library lies liked likened listing located lodged loud loudly loving lyrical mad
        make makers manufacturer map maps married matter meals medal meets mine ministers mix mobile
        monitoring morning mortar mothers muddy murderer murky musicians myriad neglect neighbourhood
        neighbouring nightclub no note nursing objective occupy ocean offences onboard openness opens
        opportunities opposes option orders ourselves outcome outfits outpost outpouring painfully parties
        passenger pave peace phone phones picturesque piled pilot plan planning pm policing pollution pools
        populous porn positive possibilities possibly potentially prayer precision pregnancy premieres
        prepared prepares prevented previous procedures processing programme promising prompting proportion
        prosecutor protester proximity pupils quietly raided raids raises raising ran rated recently
        recovered refuge regulator rejects relay reliable remains remarks removal renewal renters repeatedly
        reporter reports represents reprieve required resilience restore restrict retirement reversed ride
        robots rocket rooms runner runs rushed sadness safety say scandals scholar sculptures securing
        sensory separated service settle sexist shape shift shine ship shock shortly showcases shower sight
        single sites smaller sonic spa sparking spin spots spotted square stabbed stewards stigma store
        storey student suburban success sudden suggestion survive swapping tackling tailored talented talk
        talks targeting teach teaching technologies tell tends tests themed they thick threatens throw
        thrown thwarted tier tired tissue tobacco tore touched tough toward toxic travelled travelling trips
        undergo understanding uneasy unemployed unfolds unlawful unveiled upbeat upper urban usually valley
        vault vehicle vehicles victory villages violated viral visible walls weight western win within
        working wounded wrote younger zones`,
      ],
      [
        0.4,
        `#entertainment AFC Adolf Along Alps Appearance Arena Armen Ask Audit Austrian Aviv Avon Awards
        Belgrade Benjamin Boy Bradley Bridget Cameroon Canterbury Capital Carolina Centre ChatGPT Climate
        Companies Cooperation Creek Cross Cuban DNA DVD Deal Diogo Don Dublin Dutch Earlier Ed Empire
        Environmental Everett Exchange Fifty Following Frankfurt GM Good Gov Greece Ground Hospital
        Huddersfield Industries Iraq Irish Irishman Jamie Jay Jefferson Jersey Jessie Jodie Jonny Jose Julia
        Jump Kevin Kyle LA Leonardo Luke Matt McFadden McLaughlin Medical Meg Miliband Minister Minns
        Netanyahu Netherlands Olivier Panorama Portrait Professor Queensland Questions RSC Really Ron Rosie
        Rugby Russians Ryan Said Sara Saudi Scottish Slam Sometimes Sports Streeting Student Sumud Sunday
        Sustainable Swedish Tel Thai The Too Town Using Utah Vincent Virgin Walter Watch Watson Western
        WhatsApp Who Wilkinson William Work Zero abortion absolutely abused accommodation account accustomed
        achievement actively actors adequately advances adviser afford ago altered among answers approached
        appropriate arrive association assurances attended attracts authority bail barred basketball
        beginning belief beset birds blast blown booked books booze bowls brazen breathtaking bro broadly
        brother budgets by campaigning cap capabilities captive causing cement chairs championships chance
        checking cheerful circular civilians clean climb coincidence collaborated combat comfortable
        commitment competed completely concrete concussion conservation consume contains contested
        contingent corner corners cotton cousin crackdown create creating creeping criticises criticism
        datacentre decline defence degree delegates describe despite detached detained developed developing
        development device direction director disabilities dismantling displaying disproportionate ditch
        divine dog doomed drawing drilling dumped earns easing eclectic efforts either elaborate electric
        electricity elite enforcement enough entrance entry environmental executive exemptions exhibitions
        expanded expose extensive face fans farmer fatally feet festivals finale finances flows flung fold
        friend frightened fuels fund funded fundraising game gave golf gospel governance grit groups hall
        halted hang happens happily harrowing headline heels heritage historical homicide hoping horrific
        hostility hub humanity iconic image immunity impact improved incorporate indicative individual
        inevitably infamous innovation insist inspection interrupted involved issue jail jumping kills
        lacking lavish lets lie lift limped line literally locked looks loophole loose majestic makeshift
        makeup managers marble marred matching medals medium mental metal midfield mind mobiles momentum
        monsoon multilateral murdered narrowly navigate obscene obtain offices opener orchestral
        organization ought outcry overcame payouts pensions permit persecution person perspective phase
        picture plants playground poignant pornography preview proposal proposals protections proud province
        pulls pursue putting qualified qualify race rail ranges rankings rape rating re received receiving
        reckoning rediscovered refugees reinstated relative releases renewables repeated replacements
        residential resolved resort resource resulting results reviews rituals robbed rolled routine ruined
        safely sank satirical save served settlements several sewage shadows sheets sheriff shocks shoes
        shorts sized sky slice slide slotted slowly sole sparked spiritual sprinter stability stacked
        starring statue stopping storage stormed straightforward stretch structures suffer suggesting super
        superior supervision suspects system taxes tempted tension testimony thanked threatened ticket tiger
        timing titled tradition trapped trends truly twist undeniably universal unlike virtually vis visited
        visitor wage ward warehouse went whatever wi wil winning woods worth yellow`,
      ],
      [
        -0.4,
        `#commentisfree #film #supreme-court #thefilter AFL Add Addressing Almost Amendment Anna António
        Arsenal Arthur Bank Barbie Belgian Bowl Breakfast Cabinet Camden Campaigners Capitol Celebrity
        Celtic China Christ Clash Cole College Connecticut Cook Cruz Dead Dem Deutsche Dick Dining Earth
        Election Ellen Elon Euros Exhibition Experts Federation Food Fortune GB García Greek Green Gregory
        Guide Guterres Hampshire Hove Hurricane Inc Jackson Jess Katie Kent Kenyan Kimmel Kremlin La
        Lancaster Latvia Lib Liga Lorenzo Love Made Mc McCann Media Mediterranean Michigan Microsoft
        Military Milton Moscow Mountbatten Murray Never October OpenAI Pam Phoenix Picture Place Players
        Premiership Real Reece Renaissance Republic Reserve River Rob Rock Rush Safety Sanders Shabana Shane
        Silva Social Society Spencer St Staff Stanley Stephen Stokes Summer Sussex Switzerland Syria Tech
        Treasury Typhoon Vance Vienna WNBA Wall Watt Wayne West Whitehall Wigan Wood XI Yeah YouTube Zarah
        Zoe accusation acoustic affairs afraid aggressive aggressively aims al alerts all allied
        alternatives amid announces anxiety anyway app apply appointed atau autism avoided awakening awarded
        aware axed backlash backwards batters becomes becoming begin behalf betrayed bids birthday blood
        brace broke brought bubble busy ca calculations cancellation cancellations canvas captivity
        carefully casual category central century chair changes channel cheap circulating classic clock
        clothing coach cold colder colonial computer concluded conference conscience consecutive
        conservatives constitution convention conventional converted corporate counter creativity critically
        crown cruise crumbling cure damages dari daring darkest date days dazzling decisive defamatory
        define definitely depart deprivation deputy designs destination deteriorating develop dialogue die
        direct disaster disclosed discrimination displayed displays distant documents don doping drinking
        eager ease eco economic emphatic engineering enter epic episode even exemption explosives extremist
        faced fashioned feedback feud fever fiercely fighter findings finishes flavour fled form formally
        founder fraud fraudulent freely frontier frontman fruit fun furniture fuss gambling gang glittering
        gloom grabbed graduate graphic groundbreaking guidelines guilt gun hack had happiness hated heavier
        heavily heir heroes hiring historian holidaymakers honest honor household humane humiliating hurt
        hurting immigrant impression inflation influenced influential informed ingredients instincts intense
        interference invasion invitation joyful kids kiss lays least lesson letter li liberal lifted loads
        looming magazine manipulate marker marking memories mildly militia minute misses mist mm monarchy
        mortgage mystery negotiations nonetheless obligation offender officially older operations operator
        opposed ordinary overcome overdue pardon parent pattern pct penalty persistent physics pictures pigs
        pla places pleased points polls popular poverty practical practising precisely preliminary
        premiership presents primary principles private problematic profit prospect protesting provide
        publishing punish punitive punk quick quiet rant rap rarely raw rebellion reception recipes refer
        reflecting registration relates reminder rented represent requirements respiratory responding
        retaining revenge review ripping ritual roll rotten science secret secretly seekers seem serves
        settlement seventh severely shipping shit sickness sidelines siege silencing similar sits slightly
        smile snap soap society sold solutions somebody sound specially spectacle spinning spree spring
        spying sta states still stranger studio subsequent successful suggests superstar surge swathes
        swiftly symbol talent talked taxpayer teen theory thing thirds threshold thriller tiny tipped tone
        touted towns tracks transform tree troubling un unfolding unwanted user various veterans viewers
        vintage voters walk walks warn washing websites wedding weekly wire witch withdraw woeful workforce
        wrongful`,
      ],
      [
        -0.6,
        `#media Absolutely African Alexander Alice Am Amber Americans Analysis And April Arne Arnold Artists
        Athens Australians Bad Beck Berlin Born Both Budget Canada Caribbean Carter Center Charles Chinese
        Clark Coalition Cold Columbia Corbyn Cornwall Cricket Declan Democrat Democratic Denis Department
        Does Duke Essex Ethiopian Euro Farage Farrell For Foreign Fox French GMT Games George Giles
        Glastonbury Global Gold Grace Grand Have Henry Hillary Hollywood How ITV Into Ireland Israelis James
        Japan Jimmy John Josh Kash Lammy Land Lanka Law Leeds Leigh Low MI Mahmood Marco Mark McLaren
        Melissa Middle Minutes Missing Moving Musk Nat Nato Net News Nigeria No Northampton November OPINION
        Occupation Oliver Over Pacific Parliament Pennsylvania Philippines Political Pollock Preston Rachel
        Re Representatives Saints Since Slot Spring Sri Still Sudan Sudanese Sultana Sunderland TO Talk
        Tanzania Tim Today Tory Trafford Uganda Unfortunately Volodymyr Voting Walsh Westminster Whatever
        Which Winning Yukos Zelenskyy Zhang accept accident accused achieving across acting actions
        activities actually adapt addicted admitted agreed airports album allows ambition analyst animal
        announcing apartment appearance approve architect archives areas argument art asset assume awaited
        balance battered batting battled beats bench billing bin blame blocked blows boosts bore boss boxing
        brand cabinet call calling campaigns campus carrying carved cash causes celebrations centres chaired
        challenged champions changed chants charts chips chosen cinema classical cleared climbed clothes
        comes commanding commentators compete competitions completing confirmation congressional connections
        conservationists consideration considered considering conspiracy contact continue convinced core
        corruption creation cricket crises criticized crude cry cup curious cut dangerous dark defamation
        delicious delivered demand demonstrations denies denying deported der derived described deserve
        designed desk developer devices difficulties dire disclosure discuss dismissal disrupt disruption
        dlrs drop drops earnings east eastern edge effect ego eldest elected election emotions employee
        encourage equally evidence excitement exercise expectations expenses experiencing exposed extends
        extremely facilities facts failed families favourite featuring fed feel feeling fights filing firmly
        firms fit fix flags flooding floor flurry fo followed follows format founding franchise freedom
        fresh fright frontline fully gap gaze gender general genius giving glimpse goals governments
        grooming hands happened harms hasn have headquarters healthy heaven height hell herself hidden
        highest highs hill hit horrors hostage hottest hunger idea ignored imagine impeccable income
        incredibly ineligible influencers insisting interactions internet intervention interviews involves
        isn judgment jurisdiction justified ke keeping keeps kidnapped killings kilometres king label laws
        lawyer lawyers lay leagues leftwing legitimate lending lifetime listened literary loom lose lovely
        lush machine mainstream makes making margin market markets material meant meat medieval meet meeting
        memory metre midnight minded minds mistake mob monumental moral motivated movement multiple networks
        nod nor normal noted nuclear numbers ones onwards operate operated operating opponent optimism
        ordeal organisation outdoor outrage outspoken outstanding overhead pa package painted panel
        paramilitary participation passengers passport peacefully perhaps photo picked pioneering plagued
        platforms players playwright plot plug plus poem poised polluting popularity pounds powerful powers
        predecessor predicts prepare presented presidency pressed presumably previously prices prince
        priorities prison prisoners privilege problem producer prominent publicity pulled purchase
        qualifiers quality quarterly raining rapid rapidly rate react reacted read reader really records
        reduction referee reference regions register regular regularly regulations regulators regulatory
        reigning relatively remark remote replace report reportedly representation representative
        representatives requested requests rescue resigning resistance respect retail retailer retire
        reunited reveal reviewing revive rides riots rivalries royal ruling sa sad savings scandal schemes
        score script season see seemingly select senators send sensitive separate seriously setting shaken
        shareholder sharply shell shifted shopping shorter shortlist showers shutdown sided silver sin six
        software sons sort specifically speed spell spends sponsor squad stealing stone stood stressed
        stretches striker stroke strongly struggling study substance successfully suing supported surely
        surprising suspended sustained swear sweeping sweet switch sworn table talking tax taxi teammates
        tech teenage tens term territory terror terrorism tested thank theories things think thousand
        threaten tick tip to toast tomorrow tracked transactions treasure treat trials trouble truth tussle
        types typically ugly unveils updated valued vice videos virtual vocal warning warrant wars wearing
        welcomed welfare when while whistle wickets willing worldwide yard yourself`,
      ],
      [
        -0.8,
        `#culture #earn #money #tech #uk-news #wellness Agency Alan Albert Anthony Are Asia Atlantic Before
        Bob Brown Burnley Channel Clinton Commission Connor Council Covid Crystal De Democrats Dhabi Doha
        Doping Dutchman Fasher Frank Gatwick He Here Howard Its Japanese Jeremy Jerry Jessica Joe Johnson
        Kennedy Knight Korea Kyiv Letters Lewis Madrid Malaysia Manchester Mercury Miami Mr Mrs Neil
        Newcastle Obama Office Paramount Paul Penguin Perth Phil Premier Rangers Republicans Rice Seattle
        Senate Smith Spain Sport Stay Steven Support Supreme Tests Tories Ukraine Van Venice Vuelta War
        Washington Why Without address addressing allege allowing always anyone apps aren arrived arrives as
        asylum audiences authoritarian authors awaiting awards band bank banks believes below benefits
        better bid billion borders born breakdown budget business buys cancer celebrated certain
        championship characters charge civil clash coming confirms considerable contracts conversations
        convicted cook counts courts cover credit crossed cts customer cyber da data deaths debates decided
        defeat departments details detention different discussion distress do dominate dozen drawn ear earth
        egg eight else encounter entered entrepreneur erupted escape eve events every expects false faster
        fighters files finally fiscal flights floods foreign formal formed fourth freed getting global got
        grave header hear highly holiday hoped hostile how imposed included industry interesting internal
        island jet joined judge landslides later leadership left likely linking locations machines mask
        matches maybe messages middle midfielder mild millions mln movies much nation nature network nice
        non not offering official old openly opinion opposite owns pair pandemic particular partly passes
        passionate paying periods personnel photos planet pointed poorly power preferred pride privacy
        producing provinces public publicly pushing queen quiz rather reached readers realise recall
        referred refusal regarded released replaces reporters repression request response revolt rightwing
        rival rolling roundup runway salary secretary seeking selling serving setbacks shaped shortages
        should shoulder slow soldier soup speech spending split spokesperson spokeswoman st stardom stating
        strong studies studying supporters survey taste temporary terminal thinks tied tips today
        trafficking training treatment unless unlikely urges users values vs waving website well winners
        without wonder workers zero`,
      ],
      [
        -1,
        `#music AI An Anfield Arizona Barcelona Britain Chelsea December Donald Florida Heathrow Ian Is
        Jakarta June Last Ley Lord Miller Nick Nigel Oxford Palestinian Photo Prince RSF Rapid Republican
        Security Senior Sussan TV Thank There Thomas Those Three Wales Women Yorkshire alleged allow
        ambitions appeared appears army assault associated athletes base both bound box break buying
        campaign cars check co collective college colourful com compared concerns conversation costs crisis
        defined desire dismissed driving earned end especially ever example experience fall fell figure
        focused for funding give golden greater handed happy hardly harm having headed heads higher
        highlights hold hundreds immigration incredible inquiry interest interview investors less light live
        losing managing miles million minister missed months moves naive name night overwhelmed pain
        parliamentary pass path performances permission personal play playing political potential precise
        prime protect protest questioned quits radio reaching reading reason receive recent recorded red
        regional reported resignation responsible returning risk sales scale seeks sees self semi senator
        sixth social soon special station stay steps stories straight struggle style sub supreme these toll
        trade transfer transport tribunal turn us voting work wouldn writer youth`,
      ],
      [
        -1.2,
        `#football #law Alamy Andrew Ashes BBC Forces Jamaica Jeffrey Labor Labour League London People Qatar
        Reuter Richard She Speaking Truth USA Up Wednesday With York able aimed analysis announced appear
        autumn blow broadcast buildings chairman conservative coverage current cutting defend divided door
        drugs egregious flight founded from giant help him intelligence interested justice knows landscapes
        lengthy life lives manager medical moved movie need news opponents owned peer people problems
        product protests recipe reduce refusing related scored selection senior she shootings shows speaker
        startup targets tells terms tragedy turned unprecedented using we wrong`,
      ],
      [
        -1.4,
        `#business CEO Cambridge El MPs Maga Martin Meta Michael Rather US airport allegations allies alone
        asked betting broadcaster charges claim come dealing decade design ending extraordinary filled
        follow goes grand hand history hours individuals know late level ll major month more never or party
        period plain post posts press prize pro program quit reach refused returned rugby scheme some
        statement stop through town travel trying unit unknown word`,
      ],
      [
        -1.6,
        `#books #technology Charlie Congress Instagram Not Trump aged big customers decide decision declared
        devastating double employees felt gives hosts job lower must off own pressure products real rule
        series sports summer who worse`,
      ],
      [
        -1.8,
        `#global-development #tv-and-radio Epstein In Liverpool also because bn career growing keep last
        latest long past scheduled sex warm wasn week weeks won`,
      ],
      [
        -2,
        `#politics British English Times based book competition debut denied helping league legal low media
        nothing running story television threat voice`,
      ],
      [-2.2, `deal move release together why`],
      [-2.4, `country few met president rules`],
      [-2.6, `UK company did opposition`],
      [-2.8, `online`],
      [-3.2, `right`],
    ],
    local: [
      [4.6, `city`],
      [3.4, `county police site`],
      [3.2, `They local`],
      [3, `East at event inside scene shot`],
      [2.8, `#us-news California City building`],
      [2.6, `love pieces show stage stars`],
      [2.4, `#stage Zohran court held home house known residents space`],
      [2.2, `#food area beyond cast crowd ground place race section star who`],
      [
        2,
        `#travel German Italian Mamdani Texas Wing almost began comfortable council culture director dramatic
        fans festival hour however off standing street thousands`,
      ],
      [
        1.8,
        `An Cop Inside Midlands Park Police San University Valley York arrival ballroom close construction
        her include mayor mind north often politics seaside tense while yes`,
      ],
      [
        1.6,
        `#artanddesign Birmingham Country Festival Friday Museum Open Royal Some UK acre agency beloved
        concert debts display earlier facility factory film gold incident man name old phone planned pleads
        seeing seen shooting sides statement streets summit surrounding then vehicle very year`,
      ],
      [
        1.4,
        `#culture Family Fans MP Maccabi My United about activist adult anniversary any attack attacks away
        ball beautiful biggest built by club coastal community continued controversial demonstration
        discovered dozens early efforts ensure face fan identified integrated involving it items largest
        left little makeshift may media nearby neighbours other performed performing politician pool pub
        raise re receiving recovered repeatedly risk sale seed services shock stadium targeted temporarily
        than theatre threatened times told venue video visit went wife`,
      ],
      [
        1.2,
        `#technology American Andre CNN February Florida India Indonesia Israeli Major May Reform Show Steel
        Trust Two Video add ahead air allowed along alongside among apology artefacts attend became become
        capital car charm common condition confirmed continent crash crashed cross daily dangerous dead
        district dressed drone each enforcement evening girl happened highway hills hospital housing husband
        investigate jobs kick launching makes married mile ordered outside pack paintings perform plant
        played provider question questions quite rare regime region remarks restaurant runs sent several
        shattered slogan slotted small sudden telling thanks thrown title town visitors walk wall what
        workshop`,
      ],
      [
        1,
        `#business #music #uk-news According America As Aviv Beyond Bowie Bryan But Canberra Championships
        Chris Copenhagen County Dubai Earlier Firefighters Great Gulf Helen ICE Just Kyle LA Matt Much
        Officers Patrick Portland Road Rome Tel This Thursday Trail Utah While Woman Yorkshire accounts
        actors advancing agencies agents annual apparently applied artillery attempted auction baseball been
        big blood blue brothers campaign capabilities capacity care cease celebrates celebration centre
        charged claim claimed clinical closure commitment complex composer contractors curator dancing day
        debate dedicated despite diary documentary dog doors edition evacuated excited exhibition faces
        fails fair falls fat featured feel flee fly footage forest garden government governor grid half hall
        here historic holding hoping images infrastructure initial injuring landscape learn least lift line
        looks maker marines mayoral meetings meets member men mixed morning mostly multi museum names newest
        offensive oil opera operations order owner paper parts passion penalties perspective plastic pm pole
        posting premiere programme property prosecutor pursuit railway rape raping read relief remain
        remaining removal reprieve reputation resident riding rubble said saved scores search sec shift shut
        smaller sorry speak staged strike struck such superpower tables talks tea technology timing twice
        unusual urgently victory village visited wanted whose wi woods`,
      ],
      [
        0.8,
        `#entertainment #fashion AI Al Amsterdam André Arts Belém Ben Brazil Broadway Camp Carlos Central
        Champion Cherry Court Cross DVD David Derbyshire Diego District Do Dutch Experience FC Fifa
        Foundation Gisèle Gordon Hezbollah Hospital House Huddersfield Hunt Instead Isle Jean Jenrick Kevin
        Kirk Last Let Maria Matthew McIlroy Nathan Oh Oil Old Olivier Olympics Other Peter Protesters Ron
        Saturday Shanghai Simon Soho Southampton Sports Stadium Star Sweden System Taylor Tom Using We
        Whether Why Yorkers abandoned accusing activists admitting advantage affecting after afternoon agree
        aim an answers appoint asks attended attending badge bar beach beaten bedroom beginning best bike
        books boot bother bro build builder call called calling candidates capped caught century chancellor
        chapter chef civilians class clip cloud collapse collection comment concerned connected constituency
        continues contractual crush curtain declined definition demanded descended detached diners
        disastrous doing drawing drawings drivers drugged elderly enough evacuate exploring exposes feat
        fence field finds fire firefighters first fixture floating flower fought friends from gained gear
        gig gilded glass globe grew grey grown guard halted hard hears heels hide highways himself horse
        host hosting housed hub hurdles identify identity image impressions indoor insisted installation
        instead investigated investment keen kicked killed knew land landed lights listing live lived loves
        loving mad mark marked market mix models money mouth neglect neighbourhood nervous newly newspaper
        offences officer offices onboard opening organisations organised organisers organized outplayed
        outpost outpouring owners pavement pay permits planning plate pop portion posted prayer prepares
        prime probably professional project protected protesters proud pupils racing ran removed repeated
        residential resources result retirement retrieved room routines ruling rumours safe sailing sat
        screen secretary seems sending served shape shapes she sign signal silent simple sister sites sized
        sleep spin spoke sport spots spotted stabbed stable stalled stick store stormed student submitted
        suit supporting surrounded swapping taken tears themed third through ticket tired total toward track
        trapped trees tried trip uncertainty undercover unlawful unveiled viral was waves wearing weight
        were whether wild win wood wooden worked wounded zone`,
      ],
      [
        0.6,
        `#books #games #immigration #lifeandstyle AFC AFP Actors Adams Aids Almeida Any Arena Arms Ask
        Austrian Authorities Avon Baker Baku Ballet Baseball Bay Because Benjamin Bill Blue Boom Brexit
        Britons CCTV Commons Company Creek DNA Dallas Department Despite Diane Dundee Ed Epic Far Fifth Fire
        Frankfurt Gary Germany Good Had Hall Hans Hate Health High Hill Homeland Human IT If Indiana
        Industries Industry JD Jackie Jeff Jefferson Jessie Jodie Jose Ken Kenneth King Later London
        Londoners Los Lost Lyon Ma Man Marine Mary Mayfair McLaughlin Me Meanwhile Met Miliband Mind Motors
        NHS Navy Noah Nottingham Nottinghamshire Or Others Owen Pablo Panorama Paul Pelicot Perfect Portrait
        Pride RSC Robinson Roger Rory Russian Ryder Sadiq Saint Square St Stand Street Students Sullivan
        Sussex Sydney São Then There Thiel Thing To Toronto Tower Uefa Videos Villa Visitors Wars Way
        Wednesday When With Wonder ab account achievement acres actor adds advice adviser afford agent alert
        allegation allegedly ally altered amazing ammunition answer anticipated apart appearing applying arc
        arrested artists attacked attendance attracts avoidable award backed bag balls barely barred barrier
        bat batch beneath birds blockbuster blown boggling bond bosses both bounty boyfriend breakfast
        breath brief bring bus buyers calm campaigning captured card carpet causing celebrity censorship
        champion chasing cheerful cheering cinemas circular cited cl classrooms clean cleaner client climate
        cluster collapsed colour colours compatriot competitors complaint completed concentration condemn
        condemned conditions condolences conducting confirm consolation constituents contains continuing
        corner cost countryside crews criticises crowds crucial cruelty cut damp dancers daughter de decades
        deepest degree deliberately demanding depend depression deprived designated designed desperately
        detained developed developing development directed discharged distributing does doesn draped drive
        drop eat either electric electricity elite embassy embrace employ empty encounters engaged engine
        engines enjoyment ensemble entertain entrance entry equalised equipped escape essential established
        euros eventually evil exchanges exciting exile existential expect eye families federal fees
        festivals fields fifth fight filing filmed finance fires firm fixated flanked forcibly former
        founder fr friendly fund funded gallery gas gates gave geopolitics gifts girls good grant greats
        grounds guarded guards guys hands hang hanging happily harrowing haul haunted heading headline heard
        helped hitting honours humanitarian hundred hunting icon ideas immersive immigrants important
        imposing inaugural included increased increases independent industrial industry inevitability
        innovation institutions intact intended iron isn issued join joy jury just knowing knowledge lacked
        lawmaker leafy leaning lectures leg lies limits listed listen listening literature locked longer
        looked looking loose loudly main makeup male march marking marks maximum medals medium mental midday
        minister ministry minutes mm mobile moment monopoly motor multilateral multimedia mushrooms music
        musicians my named narrowly natural nightclub note notes novel nurse obstruction obvious odd on
        opened opens operation organization outcome outcry outfits painfully park part passenger paths pave
        permit petition phones picture piece pilot plane plastics pledges pointing porn pornography portrait
        possibilities powered precision predicted premieres prevented prey print production progress
        projected proportion prosecution protect protester publisher pursue push putting qualified quietly
        raised raises raising rated reads real red reduced refugee refugees rehearsal rejecting relative
        relay rent reportedly residence resolution responsibility resting retired reveals reverse revival
        ride roadmap rolled roots route routes run runners rural safely safety says scrapped scrutiny
        sculptures second sensory sentiment sets shareholders sheriff shortly shots showcases situation
        sizes snatched social some sounds sparked spectators spiritual spoken spot starring statements
        statue step stewards stigma stopped storage stream suggestion supervision supporter surface suspend
        suspicion swell tackling tailored take tale taught taxes tempted tent terrorist text themselves this
        threatens threats thriving thwarted tie took torn touched tournament treated trust tube turning
        turns twin twist unconscious uncovered unemployed unfolds upended upon urban vault venues victories
        vis wait warehouse warns watch waterways whole wider widow wil wildfire wo wore work working wound
        written yards younger`,
      ],
      [
        0.4,
        `#film #sport Africa Ahmed Alcohol Andrea Apparently Appearance Arabia Armen Athletics Azerbaijan
        Bernard Best Bethpage Book Boy Bradley Brighton Cameroon Capital Carl Club Companies Cuban Cuomo DC
        Eastern Email Emma Empire Etihad Evans Everett Ex Exchange Fifty Fighting Fiona Former GM Game
        General Give Golden Google Greater Haiti Hegseth Highway Hills Honey II Illinois Indianapolis
        International Iraq Irishman Italy Jim Jo Johnny Joshua João Jump KC Keegan Kentucky Kirsten Latin
        Leonardo Lincoln Living Lodge Mad Magic Malone Manchester Max Men Metropolitan Michelin Ministers
        Modi Narendra Notifications Ocean Omar Palestine Pete Photograph Post Professor Questions Really
        Reid Residents Rights Rosie Sad Sara Saudi School Scott Sea Set Settings Shutterstock Sound Spanish
        States Student Swedish Take Vance Virgin Watson Welsh Wembley White Wilder Work Yes Youth Zoom
        absolute abused achieve act adaptation adapted addition aggravated agriculture alliance anger
        apartments apiece apologise appeals approaching approximately assaulted associates association
        associations assuming assurances assured attorneys attracted authorities autistic back backs ballot
        basic bears beer begin beginnings believed birthday board boat boots bottles bounced brand bribery
        burnout camp cancelled carried chairs chance changing charge charity clay coincidence collaborated
        collaborators comedy comforting competed comply composed concrete confrontation confronted contained
        contingent conversion copies correct corridor councillor cousin covering cracked cream creeping curb
        currently damning death delegates deliberate delivers demonstrators des destined deter difference
        digital dim dining dinner dioxide directly dismantling divine documentaries dogs donated donations
        doomed dreamed driver dubbed easily easing echoes edge edging elements embracing enjoy escalation
        escort essentially ex except exemptions exhibitions exploration export failing failure fantastic
        farm feature felony fighting filming finished fired fleeing foray fortnight frozen frustration fu
        functioning fundraising galleries generous gets glimpses global going gospel gotten governance grasp
        graveyard grit grow guns hailed handled headlines helicopter heritage highlight hits honoured
        hospitalized hot hotels houses huddled hurricane indicative indicted insulted intent irony item
        itself judged labour lacking lady largely lasted latter laying leather led letting library licence
        loan loyal ma magistrates mainland managers master meant mention merit metal midlife midway midwest
        mine mini mirror misunderstood mobiles musical native night nominee none notifications obscene
        occupied offshore oldest ongoing opposes opted orchestral organizations original outlaw outlined
        outreach outset overcame packed par permanent persecution pic planted playbook poignant point
        possibly posters pressing priced profoundly prompting protested provided psychologically pull punchy
        rain rally recognising recovering rediscovered reflect reflection regulator reinstated remains
        remembers replies represents reserve reviews rice rigged rises rituals roar robbed robot rounded
        runner rushed sank saying school sciences scramble sculpture seafood secrecy sells series shadows
        sheep shirts shocked shocks showed sights skills sleeping slide smear smiling smoke soared society
        soft sparks spate spells sprint sprinter stabbing stamped stand starred starting stations statues
        steal stolen stopping streaming strip structure stuffed subtle success super survivors swapped
        tackles tall technologies tends thanked themes threw throughout throw throwing throws tightening
        toddler tore tourist trains travellers trends troubled turbulent twins unclear unfolded units
        universal unleashed usually variety ve venture visible void voluntary voted voters vulnerable walked
        ward weapon welcome within witness woodland worry`,
      ],
      [
        -0.4,
        `#elections #law #society AP AU Addressing Alice All Also Although Analysis Arnold Arsenal Arthur
        Asia Atlantic Attack Bellamy Berlin Borthwick Bowl Brad Charles China Chinese Cole Coles Collins
        Corbyn Cornwall Dead Dean Dem Details EU Edinburgh Election Even Exhibition Farage Fight First
        France Frida GOP Games Gareth Getting Glastonbury Grace Gregory Heather Henry Highlands IDF ITV
        Instagram Island Israel Israelis Its Jones Kash Kennedy Kingston La Land Le Learn Leigh Liga Lights
        Little Lorenzo Made Maine Maro Media Middlesbrough Mississippi Missouri Monday Muhammad Nations
        Nicholas Nigeria Nine Northampton OK Ollie OpenAI Pam People Philippines Planet Powell President
        Queensland Report Rev Rogers Science Senior Society Stanley Stay Sultana Syria Taliban Tory Typhoon
        Uganda Union Van Weather Which Wilson Winning Without Wood Yeah abandon accent accurate accusation
        acknowledged acknowledging advocating affiliate afraid aged album aligned alleges also analyst
        announcing appropriate architecture argument arms arresting assess attributed awaited awaiting awake
        awarded background backwards badly bands battles beats beef belief bill blew blitz bn bombing boosts
        born bound boy brink brother brown budget bullied bust calculations campaigner canvas capture
        careers category ceasefire chaos chatbot chips cinema cm co coastline comedian comparison compassion
        competitions complications conceded concerning conflicts continuation contracts coordination core
        count counties cover crew critical criticized crude cupboard damaging daring darkest debates deemed
        demands demise demonstrations departments departure deserve designs desk died disappear disclosure
        disruption dominated doping doubled dozen dropped dual during earliest earned earth ease ecosystems
        effects ego emotions encouragement envoy erupted even evidence excitement expecting experienced
        experiencing explaining extension extremist facial famine far fee feeling finishes flood flooded
        flows forests foster franchise freedom fuels furniture gaze genius genre giant goals grab grants
        graphic grave groundbreaking guilt gym hamstring haven he height hidden hiding highs holds holes
        homeland hostage hosts hundreds impact impossible incredibly influenced influencers information
        instincts intelligent intensifies interest interested interim invasion investigations investors jet
        journal journey joyous jump landlords lavish leagues leftwing li links literary longest lord losing
        magnitude manufacturing markets mass met midterms mild mist monsoon monumental mosque mounting
        movement mushroom mystery nail naive narcotics news nuclear obviously occasions occurring operating
        operational opponents optimism ou outrageous oversight pandemic passes paved peacefully penalty peo
        periods permitted personnel physical physics pictures pigs pitch pla plagued plan platforms
        playwright plunge pointed politically politicians popularity pounds pouring pr precise presumably
        privacy produce projects proposals prosperity protein proved publicly quit rainfall rap rapid rates
        reacted reader realise reality reasonable refer referee regulators reigning relates relation replace
        requested respect respective responders rest results retaining return returning reunited risen
        ritual rocky sauna scale science seal secured selling sends serious setting seven severely share
        shifted shopping sixth slept soar solution sophisticated species speech spends spying square st
        stating stepped stiff stranded strategy streams strengthened stripped studying subsequent successor
        sued suffering summer superstar supplying suppose sure sweeping synthetic talked taxpayer teammates
        technique tend tents terminal theirs thinks thirds together tops totally trafficking transformed
        trials true trusted tussle unless unwanted us vice villages violent wants warrant we wealthy
        websites weekly wiped withdrawal`,
      ],
      [
        -0.6,
        `#money #supreme-court #wellness Adam After Albert Am Amazon And Arne Artists Australia Australians
        Bad Banks Beck Before Breaking Britain Budget Bureau CEO Camden Campbell Carter Celtic Charlton
        Clark Clinton Council Crystal Danny Devon Doha Duke Edwards Elon English Ethiopian Every Federation
        Ferguson Few Forces Fox Frank Glasgow Grand Half Hamas Hampden Have Having Howard Hugo Hungary Ian
        Ibrahim Images Into Japan Japanese Jerusalem Jessica Justin Keith Korean Kushner Lammy Lawrence
        League Low MI Maga Mail Many Massachusetts McLaren Mercury Mexico Michigan Miller Morning Mrs Musk
        NSW Nato Neil Net Newsom Nick No North OPINION October Office Oxford Pennsylvania Portugal Power
        Premier Prince Protection Putin Rhys Richard Roberts Rock Ross Saints Seattle Secretary Senate Slot
        Smart Smith Spain Sport State Stephen Steven Stuart Super Tanzania Thai Thailand Through Tim Train
        Treasury Tropical Unfortunately Venice Wales Welcome Whatever Yet Zealand abducted abroad accept
        accountability ad address admits advances affairs ageing alarm allows ancient animals anyway
        appearances appears archives armed article assassinate assessment asylum audiences authoritarian
        authors available awards bad ban band banks bars battled begun billion binding biodiversity bite
        biting blunt booming boost borders bore bothered box boxing breathing brilliance broke buy buys
        cancel cancellations cancer candidate caption catastrophe chaired championship charities cheap
        cheese chief children chosen church civilian classic clock closed clutch cold comeback committed
        companies company competitive concluded conference conflict conservationists consider console
        consultation contention controls conversation conversations converting corruption couldn councils
        covered critically crossed customer da dairy dazzling decided deciding defeated defense delivered
        demons design desire destroyed detention determine did difficulties direct direction directors
        disabled discuss dismissal displacement disrupt distinct diverse division dlrs dollars draws dream
        drinking ear earn earning earns economy education effectively electronic endangered endless enjoyed
        entrepreneur every everyone example expected experiences exploded farms fast father fault favor
        favourites fear fed fights firms fiscal fix flash flooding flourish flowers follows foot football
        forced forward founding free freely frontline fuck fuelled full gender general generation give
        goalkeeper grabbed grand grassroots grip growth handling harm hastily hat have header headquarters
        hear hefty helps history hoped hospitals hostages hostile hotter households how hypocrisy idea
        ignore impressed includes income indicated infamous influential injuries injury insisting insists
        interview intimidation invested invite joining journalism keeps kidnapped killings kilometres
        knocked knocking lake lawmakers lazy lean learned learning lending lengthy lethal lifetime like link
        long longstanding look loom lower machine machines magazine maintain matches material melted message
        metre middle mighty militants minds misogyny mistake mortar movements much murderer nation networks
        never nod not now officially older opportunity ordeal origin outstanding package page pair pardon
        parliament parmesan particular partly partner paying peace perhaps personal personally photographs
        pick pile pioneering planet play pledged plummeted poised poorly position post power practice
        praised predecessor predict predicts pregnancy pregnant premier prepared presidency president
        priorities prisoners prize problem problems professor program prolonged promote proof provinces
        publication quality queen quickly quits quiz quoted radical rattling realities reception recover
        reduce reduction reform refused regions rely remind renewal renowned repeat representing requests
        resign retail retailer retreat reunion rides rifle rights riots rival routine rugged ruins running
        runway sa sad safeguarding salary scandal scandals scheduled script seconds secretly seek sees
        seized selection self send senior sensitive sentenced severe shake shaky shallow shareholder shorter
        shortlist sidelines societies soldier soup speaks special speeds split sports stake standard stardom
        statistics stops strength strengthen string sub substance survey suspicious taking talking teenage
        television tensions th tha that theory thinking those though thousand tips tissue today toughest
        towards tracks tribunal trick tropical tumbled tunnel ugly understanding unfair unprecedented unrest
        valley valued vast vessels viewers views violation visa vocal voter war warn wars wasn waving way
        wealth weather western which whom widely winds wire wisdom witch wonderful wondering writer
        yesterday`,
      ],
      [
        -0.8,
        `#earn #global-development #gun-control-and-gun-rights Alamy Alex Association Barcelona Bob Cardiff
        Caribbean Coalition College Connor Covid Dame Death December Democrat Dhabi Doping Dutchman European
        Fisher Football For Gatwick Geoffrey Getty Giles Harry Hundreds Ice Independent It Jeremy Johnson
        Jon Josh July Justice Kyiv Lawyers Lewis Life Lord Mark Marshall Nigel Northern Our Palace Pascal
        Phil Pollock Premiership Qatar Rangers Rather Republicans Roses Sarah Scotland She Sign Strip
        Sunderland Supreme TV These Times Trump USA Ukraine Vladimir Vuelta WA War Westminster Where above
        accountable acting action activities addressing advocate advocates aimed all allowing analysis ankle
        announcement apply appointed appointment aren arrives athletes balance because believe betting
        billions blow bodies bombs boss buildings bureau busiest can carved case cash casualties
        celebrations ch chair changes check clash cleared college commission completes convinced counts
        courts cts cup cyber damage days dealing deep defined die disappearance discussed dismissed dotted
        drafted dread driven drugs duty easy else email employees endured essay exercise expects explosives
        faced filled firing fixed flights focused follow followed formal founded freed fresh gap handed
        handle hardly harsh hearts helping highly hold homecoming homes incredible injured institution
        joined keeping kind knock knows lack lawsuit lead leading leave level levels linking lit losses many
        matter means meet miles mln months more movies nearly negative offence only ownership passionate
        perceived performances pleased points poll possession preferred prepare pro products promise
        prosecutors protests questioned rainforest ranks rate rather reach reaction reason recipe recognise
        referred remark renewed replacement resigns responsible restore retailers river roundup scheme
        seeking seeks seemingly senator shaped shocking shows single sit slice slip sound spell states storm
        studio study style suggests surrender switch symbol table target targets tariffs territory thank
        their these tip to too tragedy tragic transport travel turned ultimately under universities unlikely
        unwilling urge urged various viewed vs well whereabouts winger winners wonder worse wrapped`,
      ],
      [
        -1,
        `#news Almost Alps Anfield Authority Blair Brown Democrats Dr Earth FA Global Heathrow Ireland
        Jakarta James January Judge Katie Korea Liberal Mason Middle More Newcastle Obama Of On Over Party
        Rachel Reuter Ryan Six Swansea Three Up admitted again airports allies another architect as
        associated banned below better between broadcast broadcaster brought burning but carrying cases
        catastrophic central champions change choice coach collective command committee competition concern
        convicted counter customers defend describing desperate didn dies discrimination don east enormous
        especially extraordinary figure finally flight floods following forecast forever funding future game
        getting great greater having highlights hit holiday ice independence individuals intense keep kill
        kills later launch leadership legislation liberal light linked lying managing maybe midfielder
        missed mother mountains moving must myself network non number office online overcome partnership
        peer players polls powers presidential primary proposed provide pulled put reaching readers receive
        recommended recorded refusing regional regulations release research resignation rugby rule scientist
        scored set sex shared slow spent standards startup status surprised sustained term thing think tide
        tied tight top trade transfer unknown until view warm week weekends where workers writing wrong
        wrongful`,
      ],
      [
        -1.2,
        `#education British Burnley Cambridge Carr Church Five Going In MPs Martin Now Photo Steve That
        Washington World able against agreed airport allow announced authority becoming before bid bit
        buying cars chain compared conservative considered coverage created data defeat disturbing divided
        eastern economic egregious ending finger further gives happy into km law low major miss national new
        next nor pain parliamentary passport photo player playing potential private radio related right rise
        rocks sales sentence separate since strong system task test training unidentified using warned word
        your`,
      ],
      [
        -1.4,
        `Action August BBC Canada Carolina England Joe Labour Murray Speaking Twickenham accused archbishop
        average be book career cocaine deaths decide declared eve executive go influence inquiry laws lay ll
        locations million move opposition powerful prison province response something squad steps surge
        terms threat time train voice why women`,
      ],
      [
        -1.6,
        `#science Canterbury He Irish Palestinian Republican Rugby South Tuesday across allegations amid
        anything army captain clear deal environmental get high huge if imposed job late meeting moral over
        schools season showing spokesperson struggle two unit wake worlds yet`,
      ],
      [
        -1.8,
        `#politics Like Liverpool Thomas are chairman cuts cutting debut defending destruction family leaders
        midnight moved possible shootings tells`,
      ],
      [
        -2,
        `From comes drug female five judge know league making manager medical returned rules should three use
        worst young`,
      ],
      [-2.2, `#tv-and-radio based made period report`],
      [-2.4, `Cup John What or policy recent six`],
      [-2.6, `ever given need nothing once`],
      [-2.8, `#football country`],
      [-3.2, `#commentisfree party`],
      [-3.4, `head legal state`],
      [-3.8, `#australia-news`],
    ],
    home: [
      [4.2, `#politics`],
      [3.8, `Labour`],
      [3, `ke`],
      [2.8, `Bloomberg Farage atau ini`],
      [2.6, `dari from level more public`],
      [2.4, `Nigel Sam`],
      [2.2, `#news Wales broadcaster pada when`],
      [2, `BBC English MPs coming coverage data every number speech`],
      [1.8, `#elections Former Starmer child conference even fact not over report school`],
      [1.6, `Cambridge Hillary Keir This Video act he job lot make online seen some`],
      [
        1.4,
        `Britain Clinton Covid Dan Media Per TO Thailand an asked attack bad believe boss budget do high juga
        makes most news nothing said support town`,
      ],
      [
        1.2,
        `#business #law Badenoch Boris Conservative Cup Jakarta Johnson Kemi Obama Rachel Tory Washington
        according additional behind broken car chancellor claim claims created dan days did doing drivers
        finally increased left point problems reached real right same see teenage think thinking thought
        venues wrong`,
      ],
      [
        1,
        `Action Center Davie Duke India Justice Korea Lammy Mahmood New President Reeves Reuters Scotland
        Shabana To Tories What Windsor Zack agree anxiety assisted asylum benefits broadcast buildings class
        closed courts customers deal deals denied editorial equity event feels focused higher individuals
        insurance just king lead least less likely linked low lucky middle mine monarchy needs outside
        partly party policy press producers pub quite readers record respect scandal service shares string
        strong such sue supported temperatures there thing this trying up upon urged us warning went won
        written yang yet`,
      ],
      [
        0.8,
        `#commentisfree #gun-control-and-gun-rights #society #supreme-court After Amendment And Beth Between
        Blair Bob Bradford Budget China Department Does FA Getty Group Have His Hong House John Kong Last
        Law Liverpool Lords Low MP Malaysia More Mr NHS Our Party Peter Photo Polanski Speaking Taiwan Tax
        They TikTok Today Tony Treasury Trump USA Women Yorkshire abusive agreed anniversary approval
        assistant aware bit bring carmaker chain chief comedians complaints concerned conditions considered
        corporation costs country culture debate decide decision devastating di direct displays ending
        executive existing families figure floods floor former general giving halted hard held highlights
        him homes however involves issues justice last leads learned legal licence lose made minus model
        money mother must need north now numbers numerous opportunities options ordinary paid painful parts
        payment percent pounds pre price prices primary production profile property raise raised range
        receive refusing retailer senior sentenced shortlist six source special speculation spokesperson
        sports spying stark subjected submitted sure take taken takeover talking taxpayer tells tickets
        today towns universities unless value venue victims who without workers working worse yen`,
      ],
      [
        0.6,
        `#healthcare #media #money #travel Advertisement Almost Amber Angela Artists Asia Authority Banks
        Beck Clash Committee Congress Continued Crystal Daily Deborah Dining Downing Dulwich Each Electric
        Fraser Gareth German Giles Given Got Henry Images In Is Jeremy Keynes Land Liam Lloyd Look Lucy
        Manchester Mandelson Matt Michael Milton Ministry Mountbatten Never News OPINION Occupation Ofcom
        Office PA Palace Pascal Place Pochin Race Rayner Reform Report Republican Robinson Rover Second Sen
        Shares Shop Stephen Stock Story Sultana Supreme TODAY Thank Then Theresa Times Tom Tommy Turness UK
        Up Videos Voting With York YouTube Zarah absolutely acceptable accusations accuses admission adviser
        aftermath ages aimed airline alerts allowance along announce announcement anxious appear appetite
        architect architecture areas assessment assumed attendance attended background backwards bar based
        bath been being believes below beneath big blood bosses breached breaks breath build bump burst
        business calls came cancer caption cards center centuries challenging circumstances claimed co
        collapse collect com commerce commissioned committee concerns connections considerable consumers
        copyright counter crashes current danger dealing debates delivery deputy dire direction directly
        distressing division document dominate doors drop due duo effect emotions empire evening events
        explain extended extent fall fashion final finds flourish followed foreign fresh full further
        getting giant gig give glasses greater guilt gun halls having heavily here historic history holiday
        honorary hospitality hurt image immigration impeachment infrastructure initiated inquest insisted
        institution insulation intends intense involved kill label leadership leak leftwing legislation
        lifeline lives living losing machines mainstream market means members mention misinformation missing
        motor moves new nice normal obtained offence officially once operate opposed other page pandemic
        parental paying peers perform personalised persuaded plain plainly pocket polls popularity poverty
        practices private privately produced promised proper proscribed prospect protecting protections
        provided publicly queen question questioned raining ranging ranks records referee reference refused
        relation remove retailers retaining revamp revealed revolution routinely royal running salary sale
        saying scared schools scrap seeking seller serious shipping sho should shows sign similar snow
        somebody south speaks specific staged stating stop stranger stressful struck structure struggles
        surprise survey survived suspicious systemic television thoughts to trade train transfer trial
        trusted un unable uncomfortable upset valuations various vehicle victory vital voted warned warnings
        was wasn whatever whole whom wonder`,
      ],
      [
        0.4,
        `#education Adam Alex Andrews Arthur Asian Be Bell Below Ben Bernie Bill By Cabinet Corbyn Crisis
        Crown Davis Donald EFL Education Eugene Five Formula Further GB Gary Gaza Generation Great Guardian
        Head Heathrow II Inn JLR Jaguar Jim Julian June King Knight Liputan Luton McCann Mercury Met
        Military Mo Monday Music Nige Official Old Over Palestine Putting Re Richard Sanders Social Spanish
        Sue Thursday Time Truss Very Wells above abuses accountability action addressing adverts again
        agenda alleging allowing ambassador amount ancient and announcing annually appalling appeal apply
        approach appropriate approve arms arrangement aspect awarded away battered beef beginning bias
        blamed boosts brace brush buzz cabinet calling cars casts centenary charging churches citizens
        college commentary community compared comparison compensation confirms context conventional cop
        corporate corrupt credit cry dark debated decent deeply deprivation desperately detail details
        deteriorating differently disclosure disinformation dismissal domestic down drawn dress drive duty
        eager earlier electronic employment encourage encouraged end energy enormous exact exercise expect
        expecting experience exploiting faithful fallout feedback festive fiscal flash flooding footballer
        forced formerly fuelled fundamentally gang gear gets gives grassroots grooming growing grows guess
        guidelines guilty happened heard hide houses hybrid ignore incentive inducing inequalities inflation
        influence inquiry instances interesting investigations judgment larger law let lie lied listening
        locally managing markets material maybe menacing midday military millions minds nominees non
        obsession occasions occur offering official ones others outrage ownership passed passport pathetic
        pay period picture place plastic plates podcast political politicians potential precious presenting
        prime prior prisoners problem process profit profits prominent protected pubs pupils pushes puts
        putting queue rating realise referred refusal regular regulation relate rented representing resale
        residents retained retired rising round sa sai satisfied scanned scare scheme seekers send sending
        sensible sexism shortlisted showers shutdown sites solution sound staff standards started stayed
        stores stream stuff sudden summer supposed surveillance suspected tariffs taught tax teenager their
        thereby thinks thirds threatened thrilled toilet too took total transactions transport trend union
        universal unnecessary unsurprising upheld urging walk wanted warn website wheel whose why will
        yellow`,
      ],
      [
        -0.4,
        `#uk-news #wellness African Alan Arts Aston Benjamin Book Brighton Business Celia ChatGPT Dave Davies
        Denmark Devon Dick Do Earlier FC Fisher Forest France GP GPs Google Indonesia Italy Its Jane Jo Khan
        Liberal Liberty Like London Mars Massachusetts Much Name Nicholas Nottinghamshire October
        Palestinian Police Portrait Research Royal Russia Sadiq Stadium Steam Syria System Water Watt
        ability acres addresses admitted aggressive alcohol alive alleged allowed alongside always among
        another arm around arrangements as aside asking assembly attend authorities authors autism autistic
        average backed ball banking barrier basic behalf beyond bishop blame bodies body booking bookings
        books boost brain brands breaking built buyers calamity camp careers challenges check childbirth
        civilians clearly clocks clubs coat colonial comfort complete compromised connect constituency
        constitution contact contractor cook creating crush cts cup cutting dance dates daughter deficit
        delight depression detention dirty divided documentary dog dot dramas echoes eight elements
        emissions encouragement endangered environment exclusive far father fault fewer fiction flats fly
        founder free freed funny genuine girl girlfriend happens head heritage himself hotel hour human hunt
        husband impunity incident incidents increasing inner institutions iron items jail join journey kinds
        laying lights links lo lobbying local lying maker mandatory mansion marketing marking maternity
        memory mentioned message messaging mid mindset mission motion mounted moving mystery name named
        nearly negotiations neighbourhood neighbouring net notices nurse obituary office officer offshore
        openness opportunity order packaging papers participants paving peaceful picturesque pivotal play
        played playing pleasures pools poses pregnancy president prevent printed prison profound
        prosecutions protesters provides provision pursuing quiet racked reads ready reality recognition
        reducing reflected releasing reliable reminder renewal rental replaced require resolution reverse
        ride rocky sacked scores settle seven severe shouldn si signs situation slows soldiers sometimes
        song sort soul spent spoken sq stars state sticking stomach striking subsidiary suffered supporting
        surprising surveys suspects sustained systems talk tastes technology thank those tiny toddler toll
        tonight tour tourism tourist tradition trapped trees tried troubling truly turn turns type
        uncertainty unrealistic unusual updates utter verification vibrant visit voter warrant weather
        welcome workplace`,
      ],
      [
        -0.6,
        `#books #global-development Aberdeen Africa Against Age Alexander All Amazon Appearance April Arab
        Association Aviv Belfast Britons Cairo Can Children Corp David Day Dowling Egyptian Epstein For
        Friday Fund Games Geoffrey Giuffre Hack Harris Here How ID If Instagram International Jeffrey Kenya
        Kyle League Lights Maccabi Mark Medical Mick Next Nobel Nobody Nottingham Oil Organization Other
        Park Premier Press Reuter Robert Russian Saturday She Six Southampton Sweet TV Tel Tottenham Trust
        UN Ukraine University Unlike Victoria Villa Virginia Wall We Whatever While White Williams able
        abuse accused accusing actually administration adolescents advanced affiliate afternoon against
        aired al allegedly allow analysts any app applied appoint approved area artificial ask associations
        authority award ban band bank battling bed beer believed best birthday blue bottle boy boycott break
        brought brutal buy campaigner capable capital cash cat causes central century champion changes
        childhood cleaner climate clothes coach coincide come comes comfortable commitment complaint
        condition conducted contest continuing contracted contractors control conviction countries covering
        crew criminal criticises cultural curriculum damaged date decades defense democracy departure
        dialogue didn difference documents dream driven ecological either el electric elite endured enter
        entered epic equally essay everywhere excessive exciting exhibitions experts exposes extremely eye
        eyed eyes faced facility failed failure failures faith fantastic fast fellow fill film finances
        finding fined finished flying fourth frequent fund funding future gained game gamers garden goal
        grew ground groups guide hair harder harm have hears hectares hoping hostility house household
        households housing how humanity humans identity including increase industrial introduced irony
        island jobs judge jumped keen keep killed killer kind lack lake launch legacy lined list lobbied
        loophole loving luxury making male meals minutes murders museum musical national natural negligence
        only opening pain parties partners patient penalties philosophy planet plant pollution powerful
        pregnant prioritising proceedings producer project properties prosecutor prove racing raises rather
        recently reckoning recommend released reports research researchers resident returning rogue romantic
        room rooted safety say science seasons secret security seize seized selling sex shirt short showed
        shown skill skills snapped spot stage standard station steal studies study styled suppose surge
        suspension suspicion taxes team thousands thrown time tobacco told topic tourists track traditional
        transformed treating trick trouble trust turned until usually valued vast vice vote vs waiting wake
        watch ways we wide wild wildlife win wings wooden would write writer writers wrote year yourself`,
      ],
      [
        -0.8,
        `#australia-news #lifeandstyle AI As Australian Blue But Chinese Christmas Cymru Danish Girl Hill
        Jones Museum Or That There Two Welsh William adult aim album all arc audience barred become blast
        blow born brilliant carbon card checks citing continue coup dead deep differences display district
        efforts elections electoral embrace enjoyed equivalent faces fair falling figures filed food
        globally go gold heart hit hope hopes hot hypocrisy immediately independent issue justify length
        locked man manage match meaningful memoir mental narrative nationalist nine off old operations opted
        organised outspoken pair parents passage people perhaps photos pm police pop power producing
        products prosecution proved provider published publishing quarter questions reasonable regularly
        reportedly reporter return riding sanctions season section services simple somewhat stopped
        suggested super technical teenagers telling the unclear verdict watched`,
      ],
      [
        -1,
        `#science However Israeli Many Photograph Road Scottish Troubles activist also back backs between
        charged chat company controlled county couple dangerous described die doesn drinks drugs enjoy era
        ever extra feared got health its journalism largest leaders longer loss main might mind murder
        offers or planning potentially read recent rest run says scientists seats several shadow show
        something space suspended talks term than video winning worked writing`,
      ],
      [
        -1.2,
        `#thefilter James Learn National On Why World about at attempted became biggest commission common
        confirmed council during eat emerged form government hits if in key know letter meaning men my often
        owner part student then two which wife wind`,
      ],
      [-1.4, `#sport #stage #technology My city close difficult grow include long next seems water work your`],
      [-1.6, `#us-news American British daily international one week`],
      [-1.8, `#football book club his review role through ve`],
      [-2, `#world Read amid each global since world`],
      [-2.2, `#tv-and-radio Tuesday`],
      [-2.4, `#film #food`],
      [-2.6, `US well`],
    ],
    beforeCountry: [
      [0.54, `across`],
      [0.39, `that`],
      [0.33, `between country`],
      [0.27, `on`],
      [0.21, `by children industry peace won`],
      [0.18, `but chief is leads seals us`],
      [0.15, `beyond economics every held hit international missing now oversees protesters roundup stories told`],
      [
        0.12,
        `almost animation anti anywhere are away community corporate de debut display enter formerly
        headlines help hope left march meeting million moved murdering place rides rise sanctions she
        storied strike student way when why years`,
      ],
      [
        0.09,
        `abducted action agreement alleged ambassador arrested arrived association athletics back be become
        belongs bet betrayed big biodiversity breath bridge can car case centres charged church crisis cup
        detention did down embassy entering ever expects extends former four friendship general have here
        ideology illegal in investigate landfall landmark launch launched leave light living low major
        making members modern near neighbouring new official out process put qualifying relief riding rural
        segment sentence shared signed some staffer strongest studios stuns sub swim ten terrorist than the
        to treatment under universal view violated weeks whether year yet`,
      ],
      [
        0.06,
        `ag all allow any bank began believes both braced broker businesses busy central clash contest
        contested court days diversity eastern entered essential explore families fiercely fighters fixture
        flanker fled framework group guarantees guilty homes island landed leaders life live long money
        networks opener planes puts raising recruitment release releasing requesting ruthless sea secure
        series supported tasted territory tours try what wickets winner winter young`,
      ],
      [
        -0.06,
        `airstrike and apologised apologises beating business captain chaos cheers coast creeping dead di
        died disrupted event exciting factory fear festival flying forgiveness he huge ideas known missed
        news or packing passage penalty poorest rein render retired returned seekers soar struggles tale
        teach title trial trip united war which with woods words yang`,
      ],
      [
        -0.09,
        `best bodies bow collapse controlled darkly deal defeat endangered fighting follows for heal his
        hotel law like monsters night no one only outside owner police powerful president quarter questions
        quit raid reports second settled ship small stage sues take th this trademark using we`,
      ],
      [
        -0.12,
        `attack beat bolster border boycott century chance cop drop during election first guardian hundreds
        if keen losses off old passion raids reads rejects retreat said simple south tour upended victims
        was`,
      ],
      [
        -0.15,
        `also an death deported dispute elections great including killed little review rout state states two
        victory western while`,
      ],
      [-0.18, `as countries its legendary`],
      [-0.21, `at dan from made`],
      [-0.24, `reform`],
      [-0.27, `after north pro`],
      [-0.3, `northern`],
      [-0.36, `ancient`],
      [-0.45, `against`],
    ],
    afterCountry: [
      [0.63, `are`],
      [0.6, `is`],
      [0.54, `said`],
      [0.51, `have women`],
      [0.45, `government has`],
      [0.42, `authorities`],
      [0.39, `they to`],
      [0.36, `athletics will`],
      [0.33, `first president`],
      [0.27, `court win`],
      [0.24, `it says supreme`],
      [0.21, `attorney border can industry national network of over place right singles the wind would`],
      [
        0.18,
        `according against authority be during early economist election find giant news office soccer
        southern visit you`,
      ],
      [
        0.15,
        `an and ceasefire competition federation formerly main music nine not officials party populists
        public record reported retail sales seal share she society that theatre tribunal victory we week
        with`,
      ],
      [
        0.12,
        `across airspace announced anti believed booked citizens cyber drug economy epic from frontline
        gathered handed high historic late law life moved political pro prosecutors raises risk ruling
        scammers system target television their there through top united up vote whose withdrawal woman`,
      ],
      [
        0.09,
        `alleged announces association attending beaches become becoming being body books box budget
        buildings campaign captain carried charged chart charts cinema civilians claim coach colleague
        condemned congressional crisis deficit devised driver earlier elections energy ever fears felt fly
        food for future gather group her here hidden his housing immigration imposes investigators issued
        its journalist justice lawsuits lengthy machine mayor media membership mining mission more motion
        movie must now offering official one only owned partner passport personnel points prices prisoners
        probably pubs read readers red relation rights rushing seeks should sitting slipped spending staffer
        streets strong struggling sued summit supermarkets taxi term thrash towns trick unleash vast voters
        wants weather well working worst year`,
      ],
      [
        0.06,
        `abundance accents adults age agreed aim airports appeared armed arrest bankruptcy before biggest
        borders bounty broadcast camping causing civil climax control couples data deal defense delegation
        denied die emergency experienced farmers federal feminist final fled flight forced gambling great
        greatest health into kids leading magazine might militia opposition out outlets philosopher phone
        pick played population prison producers protection reacted regain reliance revenge see service
        spiralling sprinter still study super telecommunications tier total treat tuning unveils values
        weapons western when`,
      ],
      [
        -0.06,
        `all area arm beating behind belatedly big building bureau businessman care citizenship conservatives
        coup deadly east efforts entertainment experts factory festival financier flagship fleet foreign
        frightening fund gets groups guard history holiday however including joining kills landslide large
        manager most offered opening orange pilot plan prime professionals protest pudding rejects
        representatives scene searching sovereign sparks supports this three tied title villages widely`,
      ],
      [
        -0.09,
        `accused act acting activist actor anthem appeal as assets beach been billionaire boss bottom broken
        by carrying caught charity coast companies couple crash dan dancing debated deputy descending
        detained electric expected faces fields found friends games gifts house identity intelligence
        invasion least letter living march medical men migrants movement nations need no novel occupation
        operations proceedings rapper received remaining reports seized sent set several solar soldiers
        stage star struck surge swim them today town tragedy trust victims warns wearing years`,
      ],
      [
        -0.12,
        `action activists advice also attempt auction buildup capital cave city colonial conflict decades
        embassy executive hit identified job lake landscape league missile navy plane pleasures premier
        pressure rescue story summer tanks unique us war where which wins world`,
      ],
      [
        -0.15,
        `another author car collapse company deported films football hopes ice ministry notorious or poet
        rainforest review seals tropical veteran wealth`,
      ],
      [-0.18, `aircraft funding man plant prepares reckoning two`],
      [-0.21, `artists firm military museum police state`],
      [-0.24, `at attack had strikes was`],
      [-0.3, `park tech`],
      [-0.33, `but steel`],
      [-0.39, `forces open`],
    ],
    IT: [
      [1.2, `#sport Italy`],
      [1, `victory`],
      [0.8, `#football World along getting go group half only record return such us`],
      [
        0.6,
        `But Haaland July Michael Norway Their always are attack campaign close di different fall first five
        good investigating killed like music off qualifying really said scored six taking there they tough
        up we win years`,
      ],
      [
        0.4,
        `Cup Human Murphy Music ahead athlete best bruising centre coach dairy early euros extreme fair
        faster find former human investigation minute missed near open physical play premier scrum some song
        sound tally their today tournament triumph women won work`,
      ],
      [
        -0.4,
        `#lifeandstyle Alcaraz Bologna Both Carlos Davis Grand Italian Jannik Sinner The absence all an
        beating been but car escape just may or past reached say season sun teams together ve`,
      ],
      [-0.6, `#travel As Spain There according back be before feel him home love not star th third this two week`],
      [-0.8, `#food about his how it`],
      [-1, `its`],
      [-1.2, `and`],
    ],
    RU: [
      [1.2, `#business`],
      [0.6, `Yukos is oil`],
      [0.4, `America David Nicholas Portrait Professor artists bn displayed idea items key tax`],
      [
        -0.4,
        `#us-news Estonia Sea Sunday aircraft all allies attack but called council emergency fighting make
        many minister on over shows them top used years`,
      ],
      [
        -0.6,
        `#politics Baltic EU Europe German Germany Moscow Nato Russian Trump UN above after airspace any
        former had how jets media military or part planes president said security their this war week
        without`,
      ],
      [-0.8, `Donald European Russia The Ukraine an from it that they with would`],
      [-1, `by in the were`],
      [-1.2, `to`],
      [-1.4, `have of`],
      [-1.6, `and for`],
      [-3, `#world`],
    ],
    IL: [
      [1, `October`],
      [0.6, `For Palestinians When brutal his peace security small visited was while`],
      [
        0.4,
        `#world Arab Two being cautious conflict day denied detained few horrors ideal miles must naive
        policymakers prison region told tragedy years`,
      ],
      [
        -0.4,
        `But Jennifer Stadium Thursday arms back effect end entered entertainment following if media month
        political recent remains threw total university we yang`,
      ],
      [
        -0.6,
        `#film #us-news It Last More Spain Trump against air also atau been boycott com dan dari di get is it
        its law made new not point pro protests said several up us will`,
      ],
      [-0.8, `Gaza Palestine Read and gas has have ini ke to`],
      [-1, `We by in of on war`],
      [-1.2, `The over`],
      [-1.4, `Israel the`],
      [-1.6, `#sport`],
    ],
    GB: [
      [8.8, `#politics`],
      [3.8, `Labour`],
      [3, `#society`],
      [2.8, `number`],
      [2.4, `Blair Conservative Starmer next service`],
      [2.2, `#commentisfree Farage Scotland about government he said`],
      [2, `Gordon NHS claims out`],
      [1.8, `#education Keir Park Reform Tony Wales general led market pay public say thanks`],
      [
        1.6,
        `Iraq MPs across by expected festival growing however injury no part party positive restaurant row
        support third this thought written year`,
      ],
      [
        1.4,
        `Birmingham He It Nigel When access ago beloved broken calls centre chancellor committee games gone
        homes housing hundreds keen raised re report secretary seen should sport started th told visit why`,
      ],
      [
        1.2,
        `#media And Chris Dan England Family Gaza Group Hunt Johnson New Reeves Tories Tory Video Villa
        Zealand anniversary attracted be because budget campaign celebrated challenging charity comedy could
        country culture customers drama football gathered increased inside issues million minister missing
        not numbers outside people place prime pub qualification raising reflection result schools sold step
        still storms strong successive themselves thinking train tribute venue venues`,
      ],
      [
        1,
        `Alex Aviv BBC Badenoch Britons Brown Campbell Champion Country Davie Downing Fraser Gary Kemi London
        Maccabi Madeleine More Old Palestine Robbie Royal Steel Tel Windsor according account action against
        agree along another appear approach assured bad bar before began beneath broadcaster carried chain
        chief co complaints conference continuing created criticised debts despite diversity doubt
        encounters event exactly fact features feel festivals festive first flags footballer force four girl
        hugely institution its landed landmark leader leave legality let made members miss non one overseas
        paid passed places programme provider qualifier quite raise real safety sale secured smiling
        something soon unusual upon very view violence wins working younger`,
      ],
      [
        0.8,
        `#tech #uk-news Adams Amy Arena Attorney Bowie Bridget Cardiff Centre Cherry Clarke Company
        Conservatives Copenhagen Covid Craig Ed FA Glasgow Home Independent Irish Jason Know MP Metropolitan
        Morgan Northern November Ofcom Office Our PA Rachel Record Red Robinson Russian Show Sky Street
        Studio They Together Union Visitors Whether Williams accusations admission advice anxious asked
        attended attending backdrop background becoming beginning believes bit bits bleak boggling bosses
        breaking cards child claim classroom closed collect comedians community composer concerned council
        councils court crime decision decisions defence delivery diary distribution double dream drivers
        editorial education election enjoyed equity evening faces faith falls feat female finally financial
        firm fixtures former frightened gain half has hide higher impressed indeed installation
        investigators jury knocked larger likes listening literally losing lurid mark mean measures meets
        metres mile mine mix monarchy money music must needs never offences opportunities over paintings
        phones pieces police politics pool poor position preparing privately probably problems produced
        profile promising putting questions rail receive record regulator sector sent since site smaller
        sound space speakers spokesperson spring string taken tells ticket tickets tide titles track trail
        trend under union urged urging venture vital vocals what will worry wrong yellow`,
      ],
      [
        0.6,
        `#business #culture #food Act Aid Andy Any Apparently Arms Athletics BT Band Bell Between Borders
        Boris Bradford Britain Buckingham Butler Cabinet Cameron Campaign Carol Championships Commons
        Constitution Danny Davis Death Deborah Duke Earl East Electric Eric Everyone Exeter Fans Fifth Fifty
        Former Gareth Great Guardian Hall His II Islands Jamie Julian Justice Kelly Leicester Liam Lloyd
        Look Lords Luton Man Mandelson Matt Met Modern Mr Museum Number October One Party Peter Play
        Polanski Police Queen RSC Race Racing Really Retail Right Said Sara Shabana Some Square Thursday
        TikTok Time Tommy Treasury Trust Turness Until Very Wembley West Yorkshire YouTube Zack academic
        accumulated act afford agenda ages allowance allowing alongside always announcement answer anxiety
        appetite area arrested artists as assessment assisted attack attempting back banning barriers
        bearing beating begin behaviour between bias bid bike bills boss bounty breached bring broadband
        broadcast bump cannot cap car carmaker carpet cast catch celebrates chaired character charging charm
        chart chosen circumstances civil class clean closing clubs collector commercial common complain
        computers confronted consumers cool corporate corporation counter courts coverage cried crucial cut
        decent deeply defy degree deprived designed direct disturbing dive draped driver dropped easily
        edition electricity energy error every eyes face fails fair fallout families favourites feels field
        fight figure figures finale fixture flanked floating flown focused followed formerly forms
        fundraising further gaming gas generate get ghost gig go grows halted harassment heard herself
        highlight highlighted hints historic immersive important inflation inquest inquiry intensity
        interest involves is kick knowledge laid landlords laying leadership left lie likely limped listing
        love marathon massive mate medal message midday midfield mistakes mobile mobiles monthly mood named
        national nearby nightclub none north obsession occasions offence officers open operators original
        ourselves outing outrage painful parties payment pensioners performed performing perspective picking
        political polls portrayal possibly potential pound powered practices pre presence price process
        producers promotion provided publish punks punters pupils purpose puts qualify question ranging
        rankings rated ratings reached redemption region rejects removed reported responsible retirement
        reward rises royal rumours runners sat saying scene scrap scrapped scrutiny secondary section
        security sensory serious seven sheer sign simply singles sites six skies skip skipper sleep slid
        slight smiles sorry south speaking speaks specialist speech spin spoke spot spy stages standing
        stores stream strength stuff sudden sue sure surface surrounding survey swapping taught teach
        teachers technology terrorism test themed those thousands threats topped towards tragic travelled
        trigger trust twist ultra unable underwent unfair universal used using vault vehicle version violent
        walking wave weeks were whom winner winter wo wood yes`,
      ],
      [
        0.4,
        `AFC Ace Always As Back Ballet Banks Bath But Canada Canterbury Chancellor China Christmas Colin
        Cooper Cup Customers Dulwich Each English Exchange Figures Francis GB Gavin General Give Golden Got
        Grammy Helen Helena Hull Inside Isle Israel Italian Joy Just Kenneth Kim King Live Magnus Mahmood
        Making Maro Mayfair McCann Meadows Mind Much Nearly No Norway Nottingham Palace Panorama Pascal
        Phillipson Public Recent Rover Sea Sharp Sheffield Six Social Something Star Statistics Steve Though
        Too Twenty Users Virgin Washington Yet You abuses abusive accuracy accused accuses achievement
        actors additional advert adviser afternoon airline almost anger apparent archive arrival artworks
        assistant assumed asylum atmosphere attract attracts beginnings below beset bizarre blamed blood
        breaks brief bright builds buried button care cautious celebrities ceremonial chambers championships
        chance chanted charts chatter choices citizens city click coffin colleague collision colour
        commissioned competitive confidential consider copies corrupt craft critically current dealt
        defeated defensive degrees deliberate demonstration describe direction disabilities display division
        doesn doing domestic dramatic drop drunk earning earns element encouraging endured entertaining
        epidemic established ex expand expectation expecting explains facing famous fatal favoured featured
        feedback financier five flanker flourish followers forest fresh fund fundamentally gaining gather
        goal going hate headquartered honour honoured horses hospital hospitality hotels if images import
        imposing impossible improving incentive income increase inducing inevitably initiated insists
        insurance intricate invite item joins jumps large least leaves legal library lifelong loan loose
        loudly mail manifesto matching maternal ministers mirror misinformation mixed mock movement museum
        natural neglect neighbours new nonsense notable numerous nursery obscene odds offenders operational
        orchestral pack palace pavement payments peak pensions performs persuaded picture pictures plain
        plainly plan plate played pledges predicted premieres primary producer proper providing pulls
        pursuit range ranked received recognised reflect regarding regime reinstated rejected releases
        remaining renters repeatedly replacements restore retailers revamp revolution rightwing ruled saved
        saw scared seaside seats secrets selected senior servants services set shapes shared shift shipping
        shout side sight similar single situations skilled slogan so solidarity sporting sprawling stage
        standards stark stiff straightforward stressful struck supply supported survive suspected systemic
        tables targeted tempted think thoughts three tie timing torn towns trade treated trusted turmoil
        type understanding unity universe universities unmistakable unpaid upset valid value warns watchdog
        wealthy wear whose widow without witnessed worker yo`,
      ],
      [
        -0.4,
        `Absolutely Arne Association Barcelona Benjamin Bob Brighton Bristol CEO Cambodia Celia Celtic
        Championship Christie City Climate Club Comedy Congress Cornwall December Development Dick El Elon
        Epstein Everton Fire Francisco Frank Games Geoff Globe Going Graham Head Ian Jacob Jess Jessica
        Kenyan Latvia Love Manchester Nat Nigeria Nina Nobel Norman Now OK Obviously Oliver Phil Portrait
        Potter Preston Prof Real Return Reynolds Rick Ricky Robert Saint Series Small Still Stokes Sweden
        Talk Th Their Times Traitors Van Vietnam War Whatever XI Your abuse accounting actions adapt
        advanced airport alternative an analysed app apple are arrest aside aspects assault assembled assets
        authorities authors axed bags batters became billions bin bond bookings bore brave bug bust cancel
        cancellations capital caps carefully catches celebrations century change chants cheaper checks
        classes clocks closer colleagues colourful come comedian comfort comic committed communication
        complained completed confident conservative constitution conversation costing couple crew criminal
        curious damaged daring debut declared delayed described deserved designer designs device diagnosed
        dirty disciplinary diseases dollars driven duo dynamic ear earth eaten egg endangered eponymous
        excluded exit explained exposed fate fears fewer finals finish flats flight fragile from funny
        furious gamble gender genius gentle glimpse grand graphic green growth handy having heated heating
        held highs hire honest horrible humans illnesses impunity influenced information ingredients injured
        inner internationally intervention introduced invention island it itself jam joked journey junior km
        largely largest leaders leg levels lifetime light line links list lobby lobbying location longer
        makes marking matters mature meaningful means mid mild minded muscle musician myself negotiations
        nobody noted obituary on once ones onwards opposition ordeal order organised originally others
        output own packaging patient penalties periods person photographer pie platforms pleasures plot
        pollution population portrait poses potentially pr pregnant prioritising privileged project quiz
        quote raises random rang rap ratio raw recognisable reducing references regarded reggae rein
        rejection related relegation relentless remained remains remarkably renovation replaces reply
        resistance ridden rides riding rising rocky rooted ruling second series settle seventh she shoulder
        showed shows shut signal significance signing silver simple sixth size skill slightly slip slow
        slows smile soldier solo someone spark spinner spoiler stadium stakes star start stated states
        sticking stocks streams students stunning suffers sugar superstar surely surprisingly surrealist
        suspended sustained swiftly tactical tail talking tax taxes tears telling terminal them these
        tomorrow touching tracks trading tradition traditional transport treat tree trials tries troubled
        troubling truth tunes two typical underwater up urban user valuable values ve vegetables
        verification views virtual volunteers weaken western wickets wide wishing worth worthy wrapped write
        yet zero`,
      ],
      [
        -0.6,
        `#books #games #global-development #wellness About According Alan Am Amazon America Arab Art Born
        Brazilian Burnley Cairo California Celebrity Charlie Child Cole DJ Digital Dog Dr Egypt Every
        Exhibition FC Fiji Georgia Giuffre Gold Hack Hilary Instagram Jamaica La Like Liverpool Looking
        Marie Newcastle Nick Nobody Organization People Premiership President Press Reading Rice Ross Ruben
        School Scottish Sign Slot Southampton Steam Steven Student Swift TV Tesco Tests Then Thomas UN
        Ukraine Unfortunately Watt Welsh White Wigan Without Wood Zoe accounts activity adaptation adult
        again age aged agents aggressive al all alleged amazing angry animals announces approved apps arm
        army at audiences autism automated avoid awaits awkward baby bank batting becomes bench birth bite
        blue body bold born bought bow brand brilliant build buy cars cash certain chase clash collective
        colonial commanding completely con concept confirmation connect consumption contest contracts
        converted cover create cricket crush cup cutting damage dangerous dazzling deaths decades deep
        defeat detention develop dialogue digital displayed district draws earned eat editor effects efforts
        email encouragement ended environmental epic equally era essay everyone evidence excitement exciting
        extra eyed faced facilities failed falling fast father fiction fill final fined finished fired fit
        flying forces formal fourth freed friends fruit fuss gamers genuine goals goods got gov governments
        hadn halfway halt haven header headline heal healthy heart helping hi hits hopeful host hot
        incidents include included including intensifying investors issued jail joint just keep key kids
        kinds knows lack landscapes late legacy lengthy lesson listed literary ll lobbied loved lovely
        luxury machine manager marked meals medical meeting men middle models monumental move mum mystery
        names naturally needed novel now nuclear off officials ongoing operations opposite orchestra
        overhead pain painter parliamentary particular patients photograph photos pioneer plants plea
        powerful predictable prefer pregnancy prince product profound projects pudding put rabbit radical
        radio rare rather reach reaches ready recipe recipes recommend reflected regulations regulatory
        release replace returned reunited rival rivalries run screen seasonal secret sees seize seized semi
        setback setbacks sex shirt shock short shouting showing shown sickness signed small snapped
        solutions sometimes sparked speak starting statement steel storied stretches strongly studies
        studios styled subjects subsequent suddenly suggested supporters suspension tactics takes tape taste
        teammates technical teen thank that threat ties tip toast tobacco touch tour trademark tragedy
        trainers transfer treating trick trio triumphed trouble truly tumble unlikely unveil usually utter
        veteran victim victories voice wake walk want warm warrant wash washed website wild wings wonderful
        workers works would yourself`,
      ],
      [
        -0.8,
        `#australia-news #stage Add Albert All April Arnold Because By Cricket Daniel Davies Day Dowling
        Egyptian Essex For France French Girl Global Health How ID Indian Is Lee Letters Lucas Microsoft
        Musk Neil Nicholas Northampton Or Oscar Pacific Perth Photograph Rangers San Saturday She Smith
        Sunderland The This Two Under United Unlike Up Virginia Which actor aim already and any attend bed
        betting birthday boy broke buildings capable cat causes challenges champion check classic clothes
        club comfortable contact contracted contrast countries course daughter dead decided delays
        depression deserve desire details dies discussion disease divided dog down drug during el equivalent
        everything example expensive failure feared fellow finishing for friend fuel fun funding gets gold
        handed hard hardly hearing help himself household husband hypocrisy ice incredible industry
        interested killer know latest launch length level lies low lower male manage mental morning movie my
        nearly note old online opening opens opponents opted outdoor partners passage peaceful perhaps
        personal photo platform point points pop post preferred pride producing products progress proof punk
        quickly read reminder remote researchers returning rights rivals rules sad saving seemed several
        songs squad state station stopped striker studio study style suggest suppose surprising targets team
        teenagers tens text their tiny tips to topic town transformed understood unrealistic us valued
        visiting west which window winners women word worldwide writers`,
      ],
      [
        -1,
        `American An Anfield Arsenal Australian Donald Farrell First Many Premier Richard Since Speaking
        Three We administration affiliate appeared appears artist banking blow brands break called
        campaigner caused chat cinema close condition confirmed cook critical date departure die don earlier
        edge eight either entered experts federal form gives headquarters health helped hosts immediately
        judge live matches me memoir moving night player pm presented president prove publishing quiet
        regularly research return score scored sea sealed season significant somewhat steps subsidiary tech
        term than the then try turn was we who wife with`,
      ],
      [
        -1.2,
        `#environment Alexander Chelsea Danish From James Not Road after alone analysis art ball band
        commission door extremely find found founded globally happy how human idea international journalism
        league link lives magazine main maker man media met moved much outspoken planet players prison prize
        right sort time times took travel writer you`,
      ],
      [
        -1.4,
        `#us-news Australia League Learn Why actually album award but climate control daily data drugs each
        emerged few lost or reason self through won writing your`,
      ],
      [-1.6, `#science #thefilter Ashes British Sunday company finding letter long moment pair rugby title too`],
      [-1.8, `#world Monday among book film global power work`],
      [-2, `Here Trump Tuesday different her hit may story while`],
      [-2.2, `become life`],
      [-2.4, `#sport`],
      [-2.6, `#football #tv-and-radio`],
      [-2.8, `#lifeandstyle US`],
      [-3.2, `#film`],
      [-3.4, `Read`],
    ],
    CN: [
      [1, `during`],
      [0.8, `by day head old year`],
      [0.6, `#football He One Xi being board continued described domestic first her latest months up`],
      [
        0.4,
        `#books Jinping Shanghai WTA appears come facing his may minutes opponent pitch prompting she since
        support`,
      ],
      [
        -0.4,
        `#business #education #news Association China Chinese London Pacific University against age away been
        case claim closing complex decision died financial industry meeting of police prize public spying
        told urgent week who`,
      ],
      [
        -0.6,
        `In The acting and are could critical far for from government hub investigation is issued it no
        people possible reported service some state under warned warning was while with work`,
      ],
      [-0.8, `#world British Hong Kong UK after including its there to we`],
      [-1, `in into were`],
      [-1.2, `an has on over that the where`],
    ],
    BR: [
      [1.4, `#environment talks`],
      [1.2, `Cop`],
      [1, `Guardian fossil fuels must`],
      [0.8, `Amazon away energy fuel out roadmap text`],
      [0.6, `#music Arabia Belém More Saudi alive contained draft including outcome such without`],
      [
        0.4,
        `#world Saturday The UN against agreement countries everything form increasingly interests keep live
        night phase presidency proposal revealed summit them water who would`,
      ],
      [
        -0.4,
        `#football #sport Each Every He all amateur by car city created crisis daily decade during eclectic
        ever failure for general head made marathon observing of old past phone report runner scene second
        set so speeding town will`,
      ],
      [-0.6, `#media World also at best his home is just my opening picture third`],
      [-0.8, `#lifeandstyle It in people run target we`],
    ],
    IE: [
      [1.2, `#sport`],
      [1, `Six when`],
      [0.8, `Ireland Nations Sullivan The game good hard his side you`],
      [
        0.6,
        `Brian Connor Denis Johnny after concerned determined flanker he impression injury loss makes
        opportunity out players replaces with`,
      ],
      [
        0.4,
        `Championship Dublin Eddie aims big cross debut did far get got have having knows late pushing recall
        see seen try whose wrong`,
      ],
      [-0.4, `course ever how news night of time we world years`],
      [-0.6, `With at for into match stage started under`],
      [-0.8, `they`],
    ],
    UA: [
      [1, `Kyiv`],
      [0.8, `US Volodymyr Zelenskyy`],
      [0.6, `deal peace talks`],
      [0.4, `Ukraine between plan says sign`],
      [-0.4, `airspace breaking first for foreign its members of travelling which while who`],
      [
        -0.6,
        `African Another Jacob South accused allegations are as daughter former from investigating men
        paramilitary police telling the training`,
      ],
      [-0.8, `to`],
      [-1, `into were`],
    ],
    FR: [
      [2, `French`],
      [1.2, `Paris`],
      [1, `Not after`],
      [0.8, `#entertainment de made man me`],
      [
        0.6,
        `#stage Nicolas Sarkozy The William almost am because but court cracked dancers defeat during family
        fine for home last like lock low men mother over physical remains said second soil swell then when
        white whose years`,
      ],
      [
        0.4,
        `#artanddesign Africa Bernard Company Dance Frankfurt New This Wales Woman adaptation attempts award
        boasting bold books budget build children chorus circular clay clear discovered dome ensemble
        fascinating film forming funding international mound my ocean oddly opens primal prison prize
        published received rises salt see smooth sonic suffering surface three told towards trial unfolds
        vulnerable weekend weight will wins work`,
      ],
      [
        -0.4,
        `In Orange President Strong They according across army based before boost broadband career centre
        corruption countries decided earlier fellow having helped high hours if increase is key large
        leaving losing luminous major may met military names network owner profits radio revenues says
        statement struggles subscriptions than there through to`,
      ],
      [
        -0.6,
        `Europe Wednesday added address aircraft all at can change country customers fled future growing
        growth has how off our power reported scheduled such the unit us who`,
      ],
      [-0.8, `London as be gets more support way`],
      [-1, `#business also people`],
      [-1.2, `out`],
    ],
    AU: [
      [2, `one`],
      [1.8, `#business`],
      [1.6, `#australia-news ve`],
      [1.4, `Australia this up week`],
      [1.2, `AU Breaking News Sign has more top`],
      [1, `#commentisfree #games But an data email face final likely look now take very`],
      [
        0.8,
        `Albanese Anthony Brisbane Labor To back bad but car contain deal ever government hands home its
        lunch may much net nine no other policy pose power put result schedule too upcoming warning`,
      ],
      [
        0.6,
        `Channel Competition Consumer From If It Palestine Reece South The Tuesday Until Walsh across average
        beat bn break classic coffee companies compete computer cook day decider different display don
        exactly fake feels finals finds for go grand information issued it know landmark leader life looking
        losing lot make man market meet minister multiple narrow negotiations never opening parts pretty
        previous prime program question re remember report rest semi sets she should sides sounds stating
        target teeth than that there took treat trip under victory went where while zero`,
      ],
      [
        0.4,
        `#law Are Bank Boys Coalition Commission North Or Reserve Stadium York airline alongside and
        announced any awareness away biting boys broke care cling concerned confident daily dazzling decade
        decline deep difficult door drawn driven ears economic encouraging energy engine entertaining
        equally especially even faced fans feel fellow films fit foot free fuel give got greatest halls
        headed helped in intent interest km land lazy leaked lost means minority minute most nail need new
        panic passed plays poor possibly rare ratings return saw says school seed series services sharing
        situation such suggested television traits vulnerable worst yet`,
      ],
      [
        -0.4,
        `#sport AI BBC His III Paul Peter Steve United While able about action at blow chance court defence
        directly easy finally football had hard having head health hear help hit identified is island kind
        least match medallist mid modern month named near novel officially opener opportunity private
        protect season serious slightly spent started still strain student terms th their third told tools
        trademark wake wanted was wasn water weekend were years`,
      ],
      [
        -0.6,
        `#culture #music #stage At Marshall Saturday She Thursday When alleging alter among author ball
        because becoming behind born brand cancel career century challenges change clear close confirmed
        decades despite ego events fast fell filed form generation global if infringement just led left
        legal long love met months old online part petition rapper second seen sent short since so stop sues
        sun taken three trade using which with`,
      ],
      [-0.8, `As My US be before begins by captain come he next play run scientists through when women world you`],
      [-1, `December against another been how me night of who`],
      [-1.2, `as`],
      [-1.4, `first his our`],
      [-1.6, `#world from`],
    ],
    IN: [
      [1.2, `gone mounting`],
      [
        1,
        `#world By Everything Indian days farmers fears find floods is monsoon rains ravaged realised rivers
        state suffer than watched woke worst`,
      ],
      [0.8, `#film #tech For Wednesday became decades fall family ground many rain rise three`],
      [
        0.6,
        `His Open brings danger everything feud heavy land might money more northern previous sell their
        water`,
      ],
      [
        0.4,
        `Hundreds Now Pakistan abandon acres bodies breaching bright brown cattle children collapsing cotton
        crop crops damage deadly depends destroyed drowned elderly entire extreme farmer farming farms feet
        fell firm flash flood from fully has hectares homes including invested levels livelihoods muddy
        murky not nothing option province rainfall reels resulting rice roof ruined safe said seeds seven
        stay submerged sugar that thei thousands title usually waters way week young`,
      ],
      [
        -0.4,
        `#tv-and-radio Africa an at because being by came countries ever just next or part point short
        something them third us win`,
      ],
      [-0.6, `South as century made on you`],
      [-0.8, `#books #news who`],
    ],
    CA: [
      [0.8, `#film three`],
      [0.6, `Friday based festival winner`],
      [0.4, `film getting stayed will`],
      [-0.4, `Read against going like she that them up was`],
      [-0.6, `#uk-news are but it more over said so`],
      [-0.8, `game`],
    ],
    ES: [
      [1.4, `stage`],
      [1.2, `#sport had`],
      [1, `#world España Palestinian Spanish Thursday by decided pro seconds wins`],
      [0.8, `La Vuelta after finish its on play protesters protests through trial`],
      [
        0.6,
        `Earlier Friday Mediterranean Pacific Palestine Players While added came close continue day decision
        developed disrupt east eastern ended ending field gained game km moved no one organisers overall
        pause placed president protest rider round scheduled soccer south storms take times tore union voted
        weekend were wet will win`,
      ],
      [
        0.4,
        `Andy Atlantic Castro Italian Jonas Miami Pedro Weather Wednesday ago announced big called conditions
        end event extreme faced flooding give group highlight hold individual kick midweek minutes ninth
        north position raise regular rest risk system that though tracker tried us`,
      ],
      [
        -0.4,
        `Barcelona Germany Nations This World find finished home how midfielder my return so three where
        which`,
      ],
      [-0.6, `European Guardian League against been could is leg may side they very what world would`],
      [-0.8, `The are can first them`],
      [-1, `#football`],
      [-1.2, `be`],
    ],
    DE: [
      [1, `#sport than was`],
      [0.8, `They end für journey little months no over right soldiers war were when year`],
      [
        0.6,
        `#tech #world Alice America China Chinese Europe Far Jackie Robinson acting agent aide baseball
        behalf career chapter convicted entertain forgotten had including integrated look member military
        parliament party personal politician prison ravaged sentence sentenced spying story taking told took
        tournament toward uniform where who years`,
      ],
      [
        0.4,
        `Friedrich In Leipzig Merz There Tuesday ago airport been far former glamour home known less living
        men national or place received served service transport you`,
      ],
      [
        -0.4,
        `Donald European The above analysts can chief costs does euro fears half here hold interest making
        month much nations new of on our people public rate rates strength succession unchanged`,
      ],
      [
        -0.6,
        `#commentisfree Russia Trump against amid annual be growth has have he holds left sharing this three
        up would`,
      ],
      [-0.8, `#football concerns is may not said`],
      [-1, `#business it out`],
      [-1.2, `by`],
      [-1.4, `but`],
    ],
    PS: [
      [2.2, `#commentisfree`],
      [1.8, `#sport`],
      [1.2, `air gas ini ke`],
      [1, `get several we`],
      [0.8, `Israeli Stadium eyes my plan total will world`],
      [
        0.6,
        `#film Association Blair Football Forces Gas Israel Occupation TO This Today Tony also arrive atau
        breathing building burning burnt but com dan dari di difficulties employees entered fa fear juga
        making only our parts pic point political question short talks threw twitter us video yang`,
      ],
      [
        0.4,
        `Abbas Coalition Ground So What Zero around back be boat can clear come festival film leaders made
        morning news process questions sitting tell time way within`,
      ],
      [
        -0.4,
        `#australia-news Mohammed Palestinian Read Starmer accused activist ago among authorities ban beyond
        blocked brutal call campus erupted events few flags from gone group his into isn joy last long miles
        must naive names other people repression speech stop such support thousands through told took trying
        two university visit weekend`,
      ],
      [
        -0.6,
        `#business Ben Free In Over across action by country during effect global has horrors its met months
        movement never part resistance small them this trial years`,
      ],
      [-0.8, `#music after any at came in killed out pro protests public state than that year`],
      [-1, `Palestine an protest was with`],
      [-1.2, `being`],
      [-1.4, `more who`],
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
      [0.18, `امين بلد تقع حدود حرس لمحافظ محل مدن مسوول`],
      [0.15, `البر انتخاب انفجار بريطان بصح جبال جديد حمام عمال فلسطين كورنيش مستشفي ملك وافد وطن`],
      [
        0.12,
        `ادب اسن الال الحر الف ام تحظي تسعي تطهير حلق خارج سينم طالب عسير عياد غير قرن محلا مستحدث مستشفيا
        نفط هارب`,
      ],
      [
        0.09,
        `احتفاء احياء ادخل استضيف استعيد امن اهل بحر بن تجار تخصص ترك تعا حرف حكوم خير رجال سريع سلمان سيار
        شقر غزة لشرط لمجلس متنز مرافق مقاوم ميا ميناء نساء نفس هندس والابتعاث ودع ورص وسط يعل يمن`,
      ],
      [
        0.06,
        `احمر اختبار اخرين اسماك اشاد اصاب انتخابا ايرادا بح تحرير تسيطر تشغيل جوازا حالي حديق حول رحلا روض
        زاير سادس سجون سياس شديد شواطء طرق عايل عراق قوي قيادي لسوق متواجد مدين مستهلك منتجع منتدي واقع
        والقصيم وزير ولا يضرب يعقد`,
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
      [0.21, `تاخر تحكيم تصل ضيل عام لك مع منذ يفيد يورو`],
      [0.18, `استراتيج استول الاو بان بدء تونس ثم حوث خلال ذين طايف منطق مولي`],
      [
        0.15,
        `استقبل اسفر اوضح تاريخ تحت خميس رياض سعيد ضابط طريق كاس كامل لمنطق نجاح نخل والدمام وتم يصيب يقع
        يكرم`,
      ],
      [
        0.12,
        `اسبوع اضاف الماني امس تعا جول حذر حسب حيا خليج سفر شعار طاع عاصم عسير قرب كارث كبري متحدث مقابل هادف
        هند واشنط ودف`,
      ],
      [
        0.09,
        `اتصال احد اصابا اصغر اعاد افريقي الت الخط الذ انقلاب او اوقف بن تابع تبو تكبد تمور تناقش تنظم جامع
        جو حدث حضر حضور حول سلطن شكل ضمن عقب عن غرب غطاء فاجع فما قبض قطاع كذل كيل كيلو لا ليبي متر محرر
        محمل مدين مواط ناصر نصف نظام نقل والضالع والمشرف وذل ياب يات يان`,
      ],
      [
        0.06,
        `اجتماع احتفالا احياء افراد الرء ان تبرع تحدث تحقيق تشهد تقع تكساس تلق تنفذ جثمان جولا دواير زيار سنو
        سور شاب شداد شهد صباح ضبط عبدالرحم عزيز عمل قتلي قوع كلف ليس مازال مخاطر مسح مصحف معدل مميز موكد
        ميليشيا نبذ نصر والمتمثل والمد يحتض يقام يقوم يل يمن ينجح يومين`,
      ],
      [
        -0.06,
        `اثنين اخضر استرال اصاب اطلق الله بشد تدين تكرار تهيء ثلاث جود حال حسام ختم سبيل سفير سوري سيل شايع
        شرط صرح صقل عدال عندم فريق قاض قيادي قيام كثر لدول مبارا مدرب مضطرب مكلف هذه واد والمدين وقد يزور`,
      ],
      [
        -0.09,
        `ابه اداء استرالي استشهد استنكار امير انشء تدخل تسليم تشتمل تعرض تكون حجم حرب حيث دفع راء ريف سكت سوق
        شباب شرق عبر عدم عميد غير فرع لعرض لفت لمحافظ لي مجال مهندس مواجه ميت نياب وقت وقع وكال ولك يناقش
        يواج يوم`,
      ],
      [
        -0.12,
        `امه اوسط باسم بيا جنوب دول عضو عكاظ فيا كلم لتلق محافظ مزيد مساعد مستقبل مقدم نتين وطن وف يذكر يشتب
        يقف`,
      ],
      [-0.15, `احر اعل بلاد خيبر دقيق صالح عدو قال قام مجموع نتيج`],
      [-0.18, `تحدد سيطر عين ما`],
      [-0.21, `اشار اشبيل تحقق خضر سمو صاحب ل لهذ واقع والصح`],
      [-0.24, `وسطي`],
      [-0.27, `ارهاب اقتصاد شهيد محمد نمسا`],
      [-0.3, `والمواسا`],
      [-0.33, `تفجير شرذم`],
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
      [1.6, `اصحاب الف امن خليج زياد سوف سياس شرط شعب طوارء عسكر قرار قوا مباشر متحدث متر مدن هيء`],
      [
        1.4,
        `بلد تجار تحت تنفيذ جمهور حوث خدم داعش دول رييس شمال صلا ظيف عالم عمليا فقد قرر كشاف لها مارس مال
        متحد مدارس مكتب مناطق موسس نايب واس وزار يمن`,
      ],
      [
        1.2,
        `ارهاب اعضاء اعلن افريقي الصح امم انقاذ اوضح بالمء تاجيل تحقيق تعا تعرف تواصل ثالث جزير جنوب جيش حالي
        حرب حزم خطط داخل ربع رجال رسم سام سكان شرق شوال صحف عام عبر عسير فعال قام متي مجتمع مخيم مسموح مليار
        مواقع نحو نشر نقط نوو وزراء وظايف يان يتم`,
      ],
      [
        1,
        `اداء ارتفاع اعمال اقر الجه المر امان انحاء انشط ب بعض تتم تحر تصريحا تطوع تعرض جدل حزب سلم سلمان
        سياح شرع شعار صرف ضد طرف عقار غرب فصل فقط قوان قيم كرة كشف لاجء لاد لدول ماء مبرر متقاعد محدد محيط
        مستقبل مشاريع مفاجء مكافح منفذ مواطن موافق موعد ميا مياه نظام نظم ه هولاء والعشر وطن يبدء يون`,
      ],
      [
        0.8,
        `اتخاذ اجهز ادي اساس استراتيج استضاف اسراييل اشقاء اصدار اصدر اصيب اطلع اعداء اقبال الام الشء الكم
        انتخاب اننا اوضاع ايران باول بحق بيء تاكيد تتضم تحالف تخفيض تدخل تزال تعزيز تعود تفاعل تقوم تم توظيف
        تونس ثلاث جرايم جريم جمع جنود جوال حادث حفل خارجي خطة خيم داو دبلوماس ذلك رامج رحل رفض سبتمبر سفن
        سلب سنو شار شان شهداء شيخ صحة صعد صناع ضبط ضرب طلاب ظايف علاو فرد فعل فلسطين قاتل قانون قديم قول
        كارث كثر لجن لدان لرعا لسوق لم لما مبادر مبي متطرف مجال مجرم مجلس محرك مرء مرخص مركب مساجد مساعد
        مسبق مسجد مشهد معارض معال معدل مفاصل مفوض مقبول مقدم مماثل ممر منازل منح موت موتمر موضح ناء ناج نافذ
        نواب هاشتاق هل هنا واضح والام والبرامج وام وانخفض وفد وفق يواج يوثر`,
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
        ديوان ذات راشد ردود رسل ريش زايد زراء زيان سايح سكن سلط سماح سمو سوري سيء سيلف شك شهيد صح صحيف صدد
        صعوبا ضرور ضعيف طبع ظاهر عاصف عثور عرف عزز عزل علاقا علق عماد عمي عناصر عنو عون غرف غرق فرق فلا فوق
        فيس قاطع قبول قر قضاي قطر قنا كاب كاول كم كمن كوري لاتحاد لازم لاستقبال لبنان لقيم لمختلف لمكافح لمن
        لمنع لوفتس ما ماذ مبدء مبني متعلق متواصل مجالا مجالس مجمع محمل مختص مدير مذكور مرشح مرور مزارع مستشف
        مستو مسلح مشترك مشير مصادر مصانع مصدر مظاهر معرف معلم معلوما مقول ملحم مما ممثل مناخ مناسب منتصف
        منشات موكد ناجح ناجم نار نزول نقاب نها نهوض نياب هند واصف واطلع والتنسيق والحقيق والمال والمثقف
        وانتشر وتب وحد وزير وصف ووط ياب يتطلع يجتاز يحاول يحقق يرا يرجع يرغب يشكل يشهد يعادل يعقد يعمل يعن
        يوم`,
      ],
      [
        0.4,
        `sa ابتعاد ابلغ ابوظب اتخذ اثار اثناء اجتياز اجراء اجرام اجمال اجواء احتياط احزم احصاء اختلف ادراج
        استطع اسد اسف اسماء اصدق اصرار اطفال اطلاع اعتقال اغلاق افتتاح اكتوبر الال التزام التي الجو الغام
        الق القاء ام امل انتهي انخفض انضباط انفاق اورد اوسط اير بء باسم بريد بشع بغ بما بنا بنوك به بوك بير
        بين تاشير تاندرد تبدء تبليغ تتخذ تحدث تحضر تحفظ تخصص تداولا تسبب تصد تصدر تعالي تعاملا تعتزم تعريف
        تغلق تمت تموز تمويل تنطلق تنظم تواج توجه تويتر جاد جراء جريد جنا جندي جهود حطام حظر حمول حيدر حين
        حيو خانق خبراء خضم خوارج دمام رابط رافد رقيب ركن زوج ساح سبيع سجن سر سعودي سعيد سفير سلاح سلام شاحن
        صفح صلي صناعا صيد ضحاي طاقم ظروف عاجل عاد عبور عجيب عريف عين غضون فجر فن فيدرال فيروس قاض قبال قرو
        قصر قلت قوع قيود لاعتماد لايح للشء لواء لوم ليصل مبيعا متداول متراجع متمني مثير مجاور محافظ محاول
        مستشار مستشفيا مستهدف مسوولي مشارك مشروع مشكلا مصرف مطلع مطلوب مظل معان معتبر مغرر مفاضل مفرد مفقود
        مقاتل مقال مقترح مقتل مكاسب ملياردير ممتد ممك مملك مناصح منزوع منشء مهاجر مهار موق موقوف موهل نجح
        نزل نشاط نقاد نيوز هنء واستشهد والاعلام والاكثر والخليج والكوي والنقل والهلال وبء ورز ورش وقف وقود
        ولو ياسي يبلغ يتهم يثير يحدث يختار يدعو يريد ينو يهم يومين يونان`,
      ],
      [
        -0.4,
        `اباء ابتكر ابطال اتصالا اجانب احتمال احق اخت اخلاق اد ادوارد اربع ازاء استثمار استرل استطاع استقطاب
        استمرار اسلوب اسماك اسند اسواق اشياء اعط اعوام اغان افاق اقوال اقوم الجن الحب الحس الفض الواح امتار
        امكانيا انتب اند انم باختيار بترول بدن بشد بل بمك تاثير تتر تجرب تحرير تحضير تدفق تراث ترك تسديد تشب
        تشخيص تشغيل تصبح تصنيع تضخم تطلق تطور تعديل تفك تفكير تفوق تمار تمييز تنو ثابت ثمن ثناء جايز جذب جسم
        جوانب جوايز جوزيف حافظ حروف حصر حقبان حمراء خراب خرايط خسار خسر خضراو خضع خفيف درع دم ذاك رجب رسمي
        رمز روا رواتب ريال زهايمر زواج ساب سافر ساق سالم سباح سبع سجل سكت سهم سوال سيط سينما شامل شهاد صاحب
        صبر ضاح ضار ضاع ضمت طريف طفل طفول عباد عبار عباس عتيب عدل عشواء عطاء عقود عكاظ علاج عم عنه عنيف غا
        غادر غفر فاضل فض فكر فه فيديو قاد قارء قايد قضايا كاء كارلوس كاف كامل كانون كثير كريم كند لاتر لاحق
        لادني لثلاث لصفوف لغو لن ليون مات ماجد ماجستير مايو مبلغ متطور محبوب محدود محرر محور مراهق مرتقب
        مرون مصير مضر معالج معدا معروض معنا منصب مور ميو نخب نسمع نظر نعيش نيت هادء هداف هدفين هدي هوا هولند
        هوي هيب والزراع والف واللاعب وبا وحر وحس وذا وعل وقو ويل يتج يتحدث يتناول يتيح يحمل يخسر يسر يسلم
        يصبح يصعب يطلق يعرض يعلم يغادر يقض يقف يلعب يناسب يوافق`,
      ],
      [
        -0.6,
        `ابتكار ابداع ابو ابيا اتفاق اجاز اجري احب احساس احكام اخ اختلاف اخذ اخراج اخوا اذاع اذن ارجنت
        ارجنتين ارسال استاذ استبعد استثمارا استرالي استشار اشبيل اشخاص اشكال اصبح اظهر اغذ افطار افغانست
        افكار افلام اقدم اكتشاف الب البوم الحش الغد الوع اماك امراض امريك انت انترنت انتهاء اندرويد انضم
        انطلاق انف انكماش اهداف اهل اوق ايم باق بالغ بالله بجد بدء بدل بذل بكل بلا بيد بيع تالق تجد تحتو تحس
        تخص تخل تدريجي ترجم تركي تشييع تصل تطرح تطرق تغن تقديم تقريب تقسيم تقن تقييم تكبد تلعب تلق تلقي تلك
        تمام تنقل تواجد توجد توقعا توقي توقيع جابر جثم جدول جناح جهة جوجل جول جون حارس حامل حسن حصت حصد خاطء
        خدما خضوع خطء خطاب داع دراس دقايق دماغ دين ذا راح راحل راش رخيص رشلون رضا ريطاني زال زين سامح سايل
        سباق سحر سداد سعر سمي سن سوبر سيت شاش شراء شريف شعور شغل شكاوي شو صدار صراخ صلاح ضعف طاق طريق طيب
        عاصم عايد عبدالوهاب عقل علاق علي عموم عند عندم عنز عوامل عينا غال غياب غير فارق فان فايق فحص فضاء
        فطر فف فهد فيصل فيلم قادس قدرا قرء قرب قمر كبير كرو كلم كمال كون لء لات لتحرير لدور لرياس لطالم لطف
        لطيف لعب لفريق للفن لنا لوكال لون لويس لياق مارسيل مانشستر مايكل مبكر متاح متعدد مثاب مثال محافل محب
        محلل مدراء مذيع مرسيلي مروع مستقر مستوي مسلسل مشاهد معني معهم مقابل مقوما ملء ملاي منته منخفض منسوب
        منظم منع منك مهد مواسم مود موقع مولف ميلان نادق ناصر ناقل نبيل نسخ نصف نعم نيويور هاجم هامش هدوء هذه
        هكذ واستطاع واستقبل وال والثان والعالم والل واهتمام وسط وصل وفر وكن ولك ولم ومن وول يات ياسر ياكل
        يانا يبحث يحسب يذكر يرد يرفع يساعد يسير يصاب يظن يعتبر يغيب يقدم يقصد يقول يقوم يمر يناهز يهنء
        يونايتد`,
      ],
      [
        -0.8,
        ` ابن احتراف اخو ادب اسباني استمر اسيو اشراف اصل اصول اطلق اطمين اعظم الثق الذ الطب العل اما انهم
        باريس برازيل برق برن برنامج بشر بنت بها تراجع ترشيح تضم تطوير تعادل تغير تلوث ثلاثاء جاء جدا جزاير
        جهاز جهد حسم حوال خاض خضراء خلق خيال دافع درس رايد راير رحم رفع رنس روتا رياض ساع سبور سفر سنوا سهل
        سويسر شاعر شخص شرف شكوي صباح صديق صغير ضغوط ضيف طاير طبيع طعام طور طيران ظهور عبث عبدالل عجوز عديد
        عود غالب غسل غن فاذ فارس فايد فتر فرح فهو فية قايم قراء قصيد قلب قيد كاتب لاول لتحقيق لخوض لعام لناد
        له مبتكر مبيع متراكم مجموع مخاطر مرة مرض مركز مستثمر مسجل مشاعر مشوار مصاب مضي مغرب مكان مكة منتخب
        مندوب مهندس مواجه نصر نصل هذا هلال هو واحد وبم ود وقا ومع يبدو يتر يتضم يجذب يخت يظهر يعرف يعين ينه`,
      ],
      [
        -1,
        `اخر ادني استخدام اسعار اصاب اعب اقرب الذك انخفاض اوب برميل بعد بهو تسجيل تعل تكون توف جعل جيل حتي
        حساس حقوق خساير خلال دقيق دولار رغم روم زمن سادس سار سال سبت سبيل صحيح صفر عبد عدم عرض فقيد قار قد
        قطع قليل كال كلام لقب لي مبارا مثل مساء مسابق مستشفي مقرر مكرم منتج مهم نجاح هبوط هواء هواتف وقت وهذ
        ويم يشار يعتقد يكون يواصل`,
      ],
      [
        -1.2,
        `اجمل اخبار اعرب اغن الا الود اليد انفس اوروب باحث برتغال تاريخ تشكيل تطبيق تناول توال حب حفظ خام خبر
        خروج درج رابع رجل زملاء زميل سابق شاب شكل طول طويل عبدالعزيز عشر عضو علم علوم عن فنان فهم قمة كاس
        لكر ليس محمول مزيد مستخدم مصر مع معا معد مقبل ملك منافس مهاجم هام هي والت وجد يجعل يسهل`,
      ],
      [
        -1.4,
        `احد اخير اقوي الت اوراق ايطال بدا تاليف تدريبا تعاقد تعد جيد حصل خالد خامس ذهب رحيل سبق سعاد شكر صاف
        صدر ضمن عصر عقد فوز فيه كنت مدريد ملعب مميز نقد نور وفا يمل`,
      ],
      [-1.6, `الي اميرك انس اولي بنك تقدير دوسر قدم كتاب لكن لمد مباريا منافسا ناشء يا`],
      [-1.8, `ادار الكر الله اول جديد صين مستويا واصل وهو`],
      [-2, `اسبان امير انتاج بعث ثان ثم جميل دون نجم`],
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
        تحقيق تدخل تصنيف تعرض تفجير تكون جاد جاهز حاسب خارجي خبير خليج خميس دفاع دوسر ذات رمضان زيار سوق شهر
        صغار طاق ظيف عادل عام عامل عمان عنا فصل فيا قضاي قضايا قوا كثر كذل كله كيف لتطوير لقاء لكر لمن لهذ
        لواء مباشر مبي متابع متقدم مجالس مجتمع مجرم محدد مدارس مستفيد مسلم معهد مفرج مقدم مقيم مناطق مهم
        مواط مواطن نظير هدف هذا واضح والتعليم والدور وظايف`,
      ],
      [
        0.6,
        `sa www ابرم اتصال اجرام احمد ادان ادني ازم اسابيع استعراض استمرار اسف اصدارا اصدق اعل افل اكد الجه
        اللج امار امارات امام انتخاب انتشار اننا انه اهتمام اولء اولمبياد اياد بء باب باذ بحر برامج بطول بقو
        بين تال تجرب تحول تخصص ترتيب تريد تزايد تشرف تصحيح تصريح تطوير تعالي تقي تمويل تنم توثيق ثناء جامع
        جبير جثمان جموع حادث حالي حدث حذر حزم حلول حمد حول حيث خطو خلف خيم دار داعش داير دكتور دماء دورا
        زاير زهران زوار زوج سلم سواء سوف سيم شباب شعار شهيد شوارع شيخ صدم ضال ضبط ضرور طالب طايف طباع طلاب
        طهران عاصف عربي عزل علاقا عنهم غفير فتر فقط فن فيم قادم قري قصر قضاء قياد كتب كويت لا لقب لوالد ما
        ماذ ماسا ماض مبارا متر متطرف محمد مختص مد مرء مربع مرحلت مسبق مستثمر مستهدف مشاريع مشترك مصانع مطلوب
        معبر معلم مغرر مفاجء مقبل مقترح منحرف منصور مهارا مهرج ميا نقط هنا هولاء هيء واحترام والمتمثل
        والمثقف والمقام وام وتب ودع وزراء وزير وقد ولك وهم وهو ووط يتطلع يجر يحاول يزور يعيش يلتحق يهتم`,
      ],
      [
        0.4,
        `ابرياء احدي اختصاص اختلف ارواح استضاف استقطب اسد اسس اسماء اشد اصحاب اطار اطلاع اعتداء الف الفء
        القاء الكم المن انتقل انحراف اوسط ايام ايجاد ايطال ايطالي ايقاع باريس بافتتاح بحس بدن بعض بلو بهذ
        بهم بيت بيو تامين تبرير تبليغ تجار تحكيم تدفع تصدر تصيب تعا تعرف تعليم تغير تغيير تقاعد تقام تقود
        تكم توجه ثايق ثلاثاء جازان جثم جدار جماع جمع جمعان جواز حرب حرف حرم حريص حسابا خدم خضم خوارج دخل
        دخول دقيق ربع ربيع ردود رقيب سادس سبيع سعر سما شاء شروط شريح شك شيع صرف طريق عاصم عبر عذاب عقيد عنصر
        فكر فهد قابل قانون قصير قطاع قعد كامل كثير كسب كلا لاستقبال لاسيم لاعتماد لايح لرييس لقد لمدير لمركز
        لمشارك لوم متحدث متقاعد محاضر محترف محمل مراكز مرتب مرد مستشف مستشفيا مشوار مضيف معامل معايير معه
        مفاضل مقام مكافح ملتقي ممن مناصح منسوب منشات منهج منهم مهنا مهندس مواقع موسف موضح مومن ناء نافذ نايف
        نفس نقاط نوو وء واطلع والاعلامي والتقي والرقص والعراق والعمل والمال والمشارك والوط وجه وذل ورش وطن
        وظيف ولد ونم يتوقع يدفع يرجع يزال يزيد يشهد يعن يقام ينبع يوسف`,
      ],
      [
        -0.4,
        ` ابداع ابو ابوظب اثر اذن اساليب استقطاب اسم اشكال اعماق اغذ افريق اقوال الجو الطب العل الكر اللغ امن
        امور انتب اهال باختيار باستخدام بجد برنامج بكل بما بمك بهو تاريخ تتم تحدد تحمل تذاكر ترشيح تسبب
        تشكيل تعتزم تقريب تكلف تكن تمام تناول تنسيق توج جل جني حاصل حايط حروف حزب حمل حوار خاطء خروج خساير
        خلق درع ذكر ربم رجب رهاء رود زاو سالم سهم سياس شارع شيء صبر صحة صدر ضار طبيع طير عكاظ علام عن فرد
        فيصل قرن قصايد قصيد كاتب كال كرو لتشغيل لدراس لدور لمجلس لها لوغ لي ليس مارس مالي مبار مختلف مدراء
        مدين مرة مرور مستخدم مستدام مستمر مسير مشارك مصاب معرب منافسا منته منزل مهام موحد موظف نادر ناقل نظر
        نفوس نقل نمسا نمو هادء هدوء هواء واصف وال والتعريف وبث ود يثير يرد يسته يشكل يصبح يصدر يعتقد يعمل
        يمارس ينتم ينو يوثر يوفر`,
      ],
      [
        -0.6,
        `اتفاق اجانب احساس اختتم اختلاف اخير ادار ادر اشب اصوا اطلاق اعرب اعضاء اعمار اغاث اغسطس اقام اقليم
        اقيم الحد السك القي المخ الوع اما امراض امريك امير انت انفس بالغ بذل برق بلغ بنت بنك بيء تاليف
        تتجاوز تدريبا تسيير تشجيع تصوير تطرق تعزيز تعل تغن تقول تلق تلوث تواصل توف جار جهة جيل حارس حرس حرص
        حسام حصل خدما خطء خمس دولي رحيل ريق سابق سار سايل سعود سكان سلطن سمو سيف شاب شار شعراء شكل صاحب صادر
        صاف صوت ضيف طاير طفل طور ظهور عال عبث عبدالعزيز عبدالوهاب عدة عسكري عضو عموم عناصر عند عنز عينا غذاء
        غرب فحص فهم قايد قبض قتيل قر كان كما لاجء لجوء لناد لند متراكم متميز مجموع محاول محرر مدرب مراحل
        مزيد مسبوق مشاعر مصادر مطار مكة مكتب مكرم ملعب ملك ممارس منصب مواجه نصر هكذ هند واصل والاجتماع
        وانتشار وجد وه يبذل يخدم يسهل يصعب يضرب يظن يعتبر يعين يهنء`,
      ],
      [
        -0.8,
        `اتباع اجراء اجمل اخر اخري استشار استضيف اشخاص اطلق اليد اهداف اوراق بشر بلا تخت تسجيل توقيع ثلاث جعل
        جيش درج دولار روح زميل سبق سبيل سلط سوبر شاعر شخص شرط شرف شعر صحيف طيران عباد عرب غسل فارس قتل قد
        قريب قيد كلام مستشفي نور واقع والعشر وسط وفد ومن وهذ يجعل يمك`,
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
      [2, `ان شخص طفل في مقاتل`],
      [1.8, `اخرون بعد حتف خمس علي نوع يوم`],
      [1.6, `اربع اشتباكا جامع سير شمال طلب غاب غرب قتل متحدث مجموع من مهرج مواطن ندق`],
      [1.4, `اشخاص اطفال اوكراني حيا رجال رحل سيار عسير عقب عنف قتلي قتيل كيلومتر لقو مباشر مدير نساء وتم يقدم`],
      [
        1.2,
        `اثار استهدف القو انتحار انشاء اهم تفتيش تقترب ثان ثقاف حاضر حيث دان سعود سيلف شاب شهود شيخ صلا صيف
        ضمن طاير طرق ظهر عديد غدا غرف فتح قايد لق لوفتس محاول مساء ملتقي مهارا مواقع موت وقع`,
      ],
      [
        1,
        `اتهم اجواء احتجاز اخري اسود اضاف افاد افغان اقارب اقام اقل اقليم اكد الجب الصح الماني امر انفصال اول
        ب باح باستهداف بها تخصص تشهد تصوير تفجير تقف تلق تنظم توثيق جراء حسين حضور حميد خبر ركاب رود زيار
        ساحر سلم سوبر سياح سيطر صحيف صرح صوب صور طب طلاب عاليا عثر عثور عنو عواض عود عيان غادر قدم قصر كاف
        كبير كلم لجماع لذا لقاء لما لند مبتعث مبني مستقبل مستمر مصاب معقل مناسب مناهض منه موقع هاجم هجوم
        والت والسور والشرط وفق يشار يعمل يقل يواج`,
      ],
      [
        0.8,
        `احدي احمد ارهابي استاذ استطيع استفاد استقبل اسم اشتباك اشقاء اشهر افغانست اكراد المان انتباه انتشار
        انسان انفجار اوقف ايام باللغ بح برء بع بواسل بيت بين تام تحدث تصادم تطوير تظاهر تعرف تعريف تفاعل
        تقدم تكون تونس جرحي جريح جهة حاول حسبم حصيل حفل حقل حيوان خطف خلال دار دوريا ذكر ذين رابط راس رلين
        ريد زاير زوار ساع سايق سايل سجل سجن سقط سودان سور شرف صاحب صايل ضوء طبيب طفيف طير عالم عشرا فندق
        قايل قصف قصير قطيف كال كردستان لاجء لاغ لقط للكر متقدم متنز مجاور محتج مدافع مدفع مرافق مركب مساعد
        مستشفي مسجد مسرح مسلح مضيف معروف مقر منازل موال موكد نفذ نقل هم والاستقرار والفن وسايل ولا يقرب ينبع`,
      ],
      [
        0.6,
        `اتحاد اثناء اجانب احياء اخرين اربعاء اسبق استضيف استعيد استنكر اسد اسلح اشتباه اصدار اصيل اضرار
        اطلاق اعلام اعمال افتتاح ال الام الان الحر الست الع القر القي الم المخ المك ام انا انتقام انجاز اهال
        بء باتج باسم بدا بدر بضع بلد بلو بيضاء تامل تبلغ تبو تتهم تجرب تجهيز تحتاج تحرر تحقيق تحكيم تذاكر
        ترك تسلل تسيير تشرف تشييع تصعيد تطور تعاون تعليم تفاصيل تقام تلفزيون تناقل تنسيق تهم تواجد توجه جاء
        جال جماهير جناز جنس جيش حال حدود حديد حزام حسب حما حوز خسر خطر خلافا داخل داير دايم دباب دخول دعا
        دفن رايع رجل رسال رصاص رصد ريف سايح سبع ستة سحر سرع سقوط سكان سلطن سما سمح سواء سود سوي شات شريط
        شعار شقر شكل صفوف صقل صناع صيان صيد ضابط ضواح طاقا طبق طبيع طلاق طيار عبار عروض عزاء عسكر عصر عصور
        عطل عند عندم عنيز عيسي غاز غاشم غناء فاجع فنادق فور فيد قادم قاع قبايل قصة قطار قطع قوا قيادا قياس
        كثاف كورنيش لء لاداء لرعا لسطيني لول ما مبر مبي متابعا متخصص متزوج متعدد متوسط متوقع محاضر محيط مخيم
        مدرس مدعوم مرابط مربع مرض مركز مستخدم مستشف مستشفيا مشاريع مشاهير مشير مصرع مطار مطلع معارك معالم
        معامل معرض مكافء مكان ملابسا ملاحظ ممارس مهار مهرجان مواكب ميا ناج ناسف نبذ نجح نجوم ندر ندو نزلاء
        نقاط هند واس واستشهد والاهتمام والتعليم والرعا والرقص والمخلوع والهلال وتل وعن ويام ياب يابان يبدء
        يتطلع يتكون يتلقي يجر يدعم يدو يرافق يعبر يفترض يفيد ينقل يوج`,
      ],
      [
        0.4,
        `ابد ابراز ابواب اخطاء ادعاء اراض استاد استضاف استعدادا اشواط اصدقاء اطفاء اعتداء اعطاء اغسطس اغلق
        افعال اكاديم الجه الذ الصف امني امواج اندر انصار انفجر باب بحر بيوت تبعد تحرص تحصين تخضع تخفيف تركي
        تزن تسبب تصدر تصميم تضع تطهير تعيش تفعيل تفقد تقل تقليد تواصل توجيه ثقيل جراح جروح جسر جغراف جلد
        جمال جموع جهت جورجيوس جيز جيزان حديق حرف حرم حوار خصص خلاف خميس دا داهم دماء راكب رباط ربم روح زايد
        زعتر زهران زيارا ساجد ساعت سكاك سليم سويد سيد شرطي شمول شهاد شوط شوون صالح صحفي صدور صلة طاهر طاول
        طريف طوال عاشق عبو عشاء عقيد عيون غرق فرع فرو فيل قر قراب قصب قنابل كابل كاس كلب كمين لاتحاد لحق
        لحما لغة لفتر لمرحل لمركز لواء لولا لون ليرتفع ليس مبارا مخاطب مدني مدي مرضي مساف مستدام مسيل معه
        معيش معين مغامر مفهوم مقابل مكتوب ملاح مليء ممرا مناور منع منهم مهندس موج موضح ميليشيا ميناء نادر
        نجاحا نظم نفس واستمر واعتزاز واعد والد والسلام والوط وحد وسط وعد وقوف يارا يتضم يتوقع يثب يحيي يرفع
        يساعد يسبق يضطر يضم يعا يفتتح يقف يكشف يلعب يمنح ينم`,
      ],
      [
        -0.4,
        `اب ابرم اتباع اجاز اجتثاث اجري احتفال ادل اذا ارتفاع ارجنتين استغل اسوء اطمء اعتبار اعرب اقفال
        التزام الحج الفن اما امان امرء انترنت انتقال انم او اوبام اون ايداع ايم باحث باستخدام باع باق بسط بق
        بوش تاسع تتعلق تجنيد تحتل تحد تحصل ترشيح تصل تطلق تطوع تعالي تعتبر تقارير تقن تلوث تم تميز تهديد تير
        ثم ثمان جبر جنود جني جيوب حاج حاكم حجاج حسك حقول حيال حيدر خبيث دالو دبلوماس دمشق دنيا دوم دون ذهن
        ذي رار راه رحال زراع زرع زعيم زميل زنجبار سالزبورغ سبت سبل سبيل سعيد سيت سيس صاف صلاب صنع ضغوط طراز
        طرد طقس طوك طويل عباد عرب عقاب عكس عن غاضب فقيد فوضي فية قاد قايم قد قرء قرن قسم قضايا قنا قيد كاتب
        كمال كور لتطهير لدعم لمواجه لن ماذ مارك متصل متطرف متعب مثال مخلوع مستوطن مسموح معارض معظم مليش
        مليشيا منافسا منح منشء منطقت منهج منو موزع موسسا موكل ناتج ناهز نعم نقص نياب نيوز نيويور هجم هدوء هل
        واج واستقبل واصل والابتعاث والتنسيق والدواء والعنود والمنطق والمهتم وزع وضم ولد يجب يجعل يدل يرجع
        يرو يسيطر يشمل يعرض يعزز يلتحق يمنع يناء`,
      ],
      [
        -0.6,
        `ابوظب اجنب اجند احق احمر اختتم اراد ارباح ارك اساس اسبوع استطاع استعاد اسعار اسهم اشكال اضعاف افراد
        افضل افق افكار الف الو اماك امس اميرك انضم انهاء انهم اورب اولء اولي اية باول بدل بذل برق برنامج بشء
        بل بنت بنم بيو تابع تتوقع تجتاح تحدد تحمل تحويل تخفيض تخوض تداول تدور تربط تشيل تصريح تعاقد تعليق
        تقرير تقييم تلعب توتر توج توزع توف توقعا توقيع تولي ثلاثاء جار جدد جريم جفاف جلس جمهور جناح جو جيب
        حايل حديث حرار حوث حين خالد خبراء خصوص خطو خلف دام دعاء دفع دمو دواعش ديار رجب رعد رمضان روم روي
        زياد سبق سعي سفن سلاح سلسل سهم سوق سويس سياق شرس شرك صبر صحاف صعوب ضغط طرف طهران ظاهر عثمان عزم عكاظ
        علو علوم غارا غذاء غضون فايض فلا فنان فهد قاطع قديح قلب قليل كان كذل كون لاحظ لايزال لبنان لحضور لذل
        لل لمعسكر لها لياق ماض مال ماليزي مبادر متبق مثل مجمع مح محمد مخاوف مرخص مستشار مسجل مسل مشعل مصرف
        مصل مظاهر مظاهرا معاقل معتقل معدل مقرر مماثل ممر ممن منزل منزوع منسوب مواسا مواصل موخر موشرا مية
        ناجم نايف نصر نصف نقد نمسا هطول هي هيء والباح والجيش والسلو وتد وحيد ودع ورد وقا وكل ولاء وما وهو
        ويل يات يري يسعي يعتقد يعود يلق يمك يناهز ينتظر ينتقل`,
      ],
      [
        -0.8,
        `اثر اجل احداث ادي اصدر اعداد اعلن الجن الرء العد القاء امور انتخاب ايران بحق بعض بلاد بيء تاريخ تدخل
        تسقط تشمل تصاعد تصد تطبيق تعا تقدير تقود تقي تمتد تنظيم ثناء جديد جرايم جرت جري جميل جوال حرب حصول
        خدم خطاب دوسر رغم رقيب رنس روساء رياح رييس زراء زير سعد سوال شريع شعب صباح صديق ضد طاق عازم عملاء
        غزير غير فارس فهم قاعد قحطان قوي كهرباء كوري ل لان لتنظيم لصالح لهم ماليز مبلغ محم محور مدرب مدن
        مرحل مشترك مشيء مصحوب مصدر مع معلوم مقاوم مكة مما ممتد مناطق منتخب مواجها موق نتيج نسب نظر نواب نور
        هجر والب والرييس والمدين وقو ومن يتر`,
      ],
      [
        -1,
        `اتفاق ارصاد اقيم الله امام امطار اموال انه اهداف بعث تعز تنفيذ جهاز جهود خارج رابع صنعاء طايرا عادل
        فريق فقد قاهر قيام كتاب كثير كيف محافظا محرر مختلف مديريا مسقط مصر مكرم مواجه نشاط نشر ه هذا
        والمقاوم وجد وزراء يتم يعادل يكون يون`,
      ],
      [
        -1.2,
        `استعداد اسواق بجد جماع جنوب رحيل سطح سفير سنوا طريق عام عدم عراق غالب فقط فهو فيم قدر لدي لكل متمرد
        مساجد مقبل موسم نظام واحد يقول`,
      ],
      [-1.4, `اخر اعل اقتصاد اكبر الغام الكترون رياس رياض سبب سبتمبر سياس فرنس كشف لاعب ملاي`],
      [-1.6, `اجراءا بنك تحالف تحرير حتي حزم سابق شرع قو كما له مجلس معسكر وذل وصل يعد`],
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
        ذين رامج زار شهداء طوارء ظيف عدم فان فصل فعل قحطان لن متي مجتمع محدد مسلم مشيء معال مكافح مناطق منفذ
        موسم نشاط نفس هولاء وزار وهو يكون يلتحق`,
      ],
      [
        0.8,
        `sa ابراهيم ابرم ابناء اجرام اجند ارصاد استعداد اسماء اعل افق الا السل الف الفء امام اموال انضباط
        اننا بحق بهم تجمع ترتيب تشمل تصاعد تعاقد تفجير تقي تمتد تنطلق تنفيذ تويتر ثالث ثم جرايم جزير جهود
        جول حاج حايل خطط خطو خطوا خليج خير ذهب ربع رياض سادس سطح سوق شريح ضال ضحايا ضرور طالب ظل عادل عقود
        عنا عنصر فقط فهد فيم قايم قضاي قيام كويت لا لاد لايح لم لهذ ماذ مبادر متطرف مثل مجال مجالس مجلس محل
        محم مستثمر مسجد مصحوب مطلوب معسكر مقترح ممن منهج مواسا مواط نار نتايج نشر نقاط ه هذا والدواء وزراء
        وظايف ووط يعد يكن يمن يمنع`,
      ],
      [
        0.6,
        `اتصال اثم ادان ادني اراد ارقام ارواح ازم اسف اصدق اصرار اعد اعلن افل التزام العط اللج الله امارات
        اماك انتخاب انجليز انحراف اوسم اوضح اولمبياد اياد ايام باذ بام بحس بدن بهذ بي تاريخ تال تبرير تجاوز
        تحول تحويل تداول تدفع تريد تصد تصرف تطبيق تعا تعاطف تعرض تعلم تعود تفجيرا تقدم توجه توظيف جاد جد
        جدار جريم حجاج حدث حلول خارجي خدم خطر خلف خوارج دالو دقيق دنيا رابع رعد رمضان روساء سبيع سجود سلب
        شرق شركا شريع شك شمال صعوب صلي ضحي ضرب ضعيف ضوابط طاق طريق عاجل عاصف عامل عثمان عزل عسكر عسير عقار
        عقد عمان عملاء غلال فجر فكر فلا فن فنح قابل قانون قديح قضاء قضايا قعد قليل كان كثير كسب كلا لاحظ لان
        لجن لذل لرييس لصوامع لعدم لقب لمعسكر لواء لوالد ما ماجد مبارا مبلغ مبي متابع متعب متقاعد متقدم مجرم
        محترف محمل مختص مدارس مرء مراكز مرتب مسبق مستشفيا مشاريع مشعل مصل مطاح مظاهر معهد مغرر مفاضل مقام
        مقبل مقيم ملاي مناصح منحرف منشء منشات منه مواجه موزع موسس موضوع موعد ميدال ناشء نايف نتيج نجر نظير
        نعم نقط نها هطول هلال هم وء وارتفاع واستقرار واضح والارهاب والباح والرياض والعنود والمدين وام وان
        وتب وتد وضم وطن يحقق يرجع يعز يعيش يقام يوسف`,
      ],
      [
        0.4,
        `gov ابه اجتثاث احدث احمر اختبارا اختصاص اختلف اخر اسباب استبعد استطاع استعاد استعراض استهلاك اشد
        اصدر اقل اقول الحق انقاذ انكر اورد اول ب باطل بجد بشع بعث بنا بواب تامين تبدء تبليغ تتعلق تتوقع تحد
        ترخيص تزايد تسلم تسهيل تصدر تطوع تظل تعاز تعيين تغادر تقاعد تقدير تقود تكون توجها ثانو جميع جناح
        جهنم جواب حتي حج حذر حرار حسابا حسب حما حمز خادم خبيث خضم داخل داير دفاع دواعش ذي راكع ردود رغم رميح
        رووس رياح سرير سفير سلمان سوال سياق شاء شاذ شاهد شتي صرف صناديق صندوق ضبط طعام طن ظاهر عازم عبر عذاب
        عزم عظيم علم عندم عنهم فتر فضل فوز قبض قدوم قصير قصيم قمح قوا قود قوي كون لاعتماد لبطول لتطبيق لتل
        لتمويل لتنفيذ لشيون لصناع لكل لمن مبين مجمع محمود مدة مدينت مرحل مرحلت مساء مسوولي مشهد مشوار مصانع
        مصرف مطلق مظل معظم معلم معلوما مغفر مقاول منزوع منصور منطقت منهم موارد موت موسف نايم نحن نعلم هجر
        هجوم هيكل والبالغ والذ والصناع والكوي واللياق والمتخصص والمقام والمهتم والمواقع والنصر وبء وضع وفق
        وقد وقع وكل وكيل وهم يتطلع يحب يحدث يزور يشهد ينتظر`,
      ],
      [
        -0.4,
        `ابرز ابطال ابو ابواب اجراء اجواء احال اختيار اخرين ادار استفاد اسفر اطمين اعاد اعرب اقتراب اقوال الب
        الست المخ الوع امراض انت انتاج بحر بكالوريوس بلا بيضاء تبادل تبو تحدث تحمل تخلص تشييع تعتزم تغن تلق
        تلقي تناول تواجد توثيق توجد ثام جابر جدول جراء جغراف جل جلال جموع جود جولا جيزان حاضر حال حاول حبا
        حرس حزام حسان حوث حيا خالد درع دولي ذاك رصد رغد رود ريد زاو زايد زميل زيار ساجد سايل سفر سلط سماء
        سوري سياح شارع شريط شريف شعراء شهاد صاف صحراء طبق طبيب طلال طيران عرض عشاق عشميل عشواء عطاء عقب علام
        عماد فرع فعال قار قاع قدم قدير قرب قصايد قطيف كثاف كنت لاداء لخادم لدراس للشء لمجلس لناد لوغ لول
        مبتعث مرابط مراقب مرضي مسبوق مستدام مسير مصر معتاد مفهوم مكونا ملاح ملاعب ملعب ممرا منصب نظم نوم هكذ
        واف والاجتماع والتقدير والرعا والسلام وتح وعل ول وول يتضم يدر يدع يذهب يرفع يرو يقدم ينتم`,
      ],
      [
        -0.6,
        `اختلاف اخير ارض اس اساليب استشار اسم اشب اشراف اطار اغاث الحد العل القو الكر اللغ المك امس انس انفس
        بدر بصر بن بواسل تتم تذاكر تسبب تشغيل تشكيل تعل تعيش تقريب تنسيق تنظم توف توفير جزء جسد جعل جمال جيز
        حارس حاصل حب حرص حصل حقبان حوار خدما خطء خلاف خلق خوف دولار راس رحيل سبب سبق سيطر شاب شديد شعر شمس
        شمول صادر صباح صدر ضيف عال عباد عبار عبدالوهاب عزاء عضو عواض عين عينا غاشم فحص فف فيه قايد قبل قصيد
        قيم كشاف كلم لء لاجء لجوء لقط متراكم متميز محافظا مركز مزيد مستقر مشاعر مشرف مطلع معروف مقر ملك
        مليون ممثل مملك من منتجا مهارا مهام مواد موافق موظف نادر ناطق نجاحا نقل نمو واد واس والاستقرار
        والعشر والفن وانتشار ورق وسط وصل وفا وله يا يات يجعل يحيي يرد يسبق يصعب يظن يقف ينقل يهنء يوثر`,
      ],
      [
        -0.8,
        `اجمل اخبار ادر اسبوع استاذ استضيف اشار اطلاق اعلام اقام الجب الجو الحر اما امريك تخت تصل تصميم تصوير
        تقديم جهة جيل حسن حضور حول دايم رحل روح سبيل سليم شاعر شخص شهد شوون صحيف صوت صيف طفل طيب طير عصر
        عموم عنو عيسي غادر فرح قلب قنا كتاب كلام لي محاول محمد مدافع مراحل مشارك مصاب مهرج نجاح هدف واعد
        والت يعتبر`,
      ],
      [
        -1,
        `احمد اكثر اكد الام امير ان انشاء باح ثقاف جاء جامع جمع جميل حفظ دعم ريق شرف ضوء طبيع عالم علي عن عند
        كتب مجموع منذ موخر ناد ياب يول`,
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
        `اجتاح اراض استمد اطراف اقام ال اين بان بشء تجتاح تحقيق تكن جنود حقبان حكام خفض داين ديار زير سابق
        شاطء صحيف علاقا عمل عهد غالب فتح لاد لجوء لصحيف لم مخيما مزارع مستقبل مصرف مفقود ممثل منظم موخر موسس
        نظام نظر هجما والصناع وضع ول يصل يقول`,
      ],
      [
        0.06,
        `اذ اغلق اقليم الصح تخفيض تطرق تواج جدد حظر خفر دعم دول ذلك رسم ريش شركا صدر صفح صناع علي غار قان
        مبارا متفرق مجتمع مدن مستشفيا مسوول مفت مقبل موظف نايب واحد واستقرار`,
      ],
      [-0.06, `استطلاع انتصارا اولمب تتهم تلق تنازل جانب جمع جنس خاص ضعيف عاد عسكر عنه فنادق يانا يوفر`],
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
        ناتج نفذ والهيء وطن وقف يجر يلتق`,
      ],
      [
        0.06,
        `احداث استخدم استقبل اعلام امار اوضح ايقاف بين تاثر تحتل تدهور تصريحا تطبيق تعود تغلق تنسيق توقع جهت
        جهود حرب شهور شيخ صدور عباد عمان غرب لاد لكر مجال مصاب مما نظام نها هبط هذا واضح وذل وسط يان يجد يسب
        يلتحق`,
      ],
      [
        -0.06,
        `اجواء اشقاء اعب الا القي امريك انظار تلف تمويل تنه ثم جميع جون حيا ريان سقط شعب شنت شيء طوارء ظهر
        فقط قبض كان لبنان لكسب لنصر مرحل مشير مويد والعالم والكوي`,
      ],
      [
        -0.09,
        `اثن ارض اصاب اطباء الان اللت امير اندر تحدد تم جنس حادث حكوم خدم خطوا دخل دور رقم زير عقد قصف كريستي
        لواء مدن مرار مركز مصادر مصر مقاوم هجوم وقد يتيح يعمل يول`,
      ],
      [-0.12, `تخت جبال خارج سلط سيطر طرح عبدالل عن عود في كوري لند مبتعث من منطق هولند واصف`],
      [-0.15, `ايض تقترب طاير طير عل قتلي مفقود منتج`],
      [-0.18, `الت الذ تقدم سياد فقد قال والعراق`],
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
      [2.8, `عسير`],
      [2.6, `مكة`],
      [2.4, `دكتور قال قتل مركز منور يقوم`],
      [2.2, `تخصص تفجير جانب رياض سعود سليم صلا ضمن لم مجموع محل مسرح مكرم نظم`],
      [2, `اطفال حادث خطف عرض غدا في قدم ندق وذل`],
      [1.8, `اثم ب تعريف عرب عند ما هذا`],
      [1.6, `ابه احياء اشخاص تلق جمع حرم خادم شعب طالب طلب طوارء عاصم عنو قبل مبتعث مشدد مهرج نوع يقف`],
      [
        1.4,
        `ابواب اجرام احتجاز احمد اشار اصيب الا الجه امان باب بار بمك تعرض ثان جدة جروح حي حيوان خان زود ضابط
        عاليا عين كان مبني متحدث مسجد مشاريع مشاهد نار والسلام`,
      ],
      [
        1.2,
        `ابتداء ابرياء اتحاد اثناء احدي اربعاء اضاف اعمال انتحار انجاز بهذ تات تطوير تفاعل تفوق حاضر حرف حضور
        حفل خالد خصص خيم رود سوبر شرط شريف صحة عام عصاب عصر علم عواض فيد قاض لا لقاء لند لوفتس متر مداخل
        مساح مستشفي مستشفيا مهندس ندد نقل هدف هذه وتم يات يارا`,
      ],
      [
        1,
        `احر استهدف اسود اشقاء اصدار اضرار اعدام افاد افغان اكاديم الام الان الجب الح انتشار انفجر ايطالي بتب
        برء تقف تلك تنفيذ توجيه حدا خارج رابع راشد زوار سرق سوق شوارع صمت طير عالم عبدالل عبو عريش عزيز عشر
        عقيد عندم عنصر فكر قد لواء لوالد مجال محلا محيط مخصص مدني مدير مرء مربع مزارع مستشار مطلوب مع معارك
        معال معرض مقابل مكلف موافق ناسف ناطق نفذ نقيب ه هي والاستقرار والاشتراطا والبرامج وقوف يعمل يقدم يقل
        ينم يوجد`,
      ],
      [
        0.8,
        `ابراهيم ابطال اداء اصدقاء اعلام اغلق افغانست اقارب الال البر الذ الر الصح الم امريك امكان اندلع اوضح
        بالغ باللغ به بيت بيع تال تام تجمع تحكيم تدريب تردد تصدر تعا تعاز تعلم تقع تكساس تلفزيون تم تهم جابر
        جاد جبه جمال حدث حقوق داخل دار دان دون ذراع ذنب ذو رصاص ريد زايد ساحر سجن سماء سوي سينم سينما شاب
        شرطي شرق شعر شهيد شيع صبر صقل طبيب عايد عبدالال عثور عسكري عقب عكاظ عنا غدر فما فن فندق فيصل قصير
        قطيف كشف لبعض لجامع لرعا لسوق للكر لمد لمركز لنقل ليس ماكول مباشر متابع متوقع مجرد مشروع مصدر مصرع
        مقدس ممدوح مناسب منوم موت موج موضح موظف موكد ميا ميسان نزلاء واب والبحث والتطوير والرعا والعمل
        والقضاء والمقام والهلال وجه وفق وكذ ونح وهو يابان يان يتضم يشارك يطلب يفيد`,
      ],
      [
        0.6,
        `ابتكار ابحاث ابداع اجانب اجمال احد اخرون اخطاء اخو ادار استبدل استرالي استطيع استعد استعدادا استعرض
        استفاد استقبال اسر اسفر اسماعيل اسيو اشتباه اصناف اصيل اطار اطلاق اعراف افتتاح الدم الست المان المك
        اميرك امين انا انتهاء اننا بء بالسج بح بدء بدر بشء بقاع بها تابع تاجير تتبع تتعامل تتم تحتاج تحفظ
        تذاكر ترفيه تزيد تسيير تشرف تصميم تفقد تقتل تمر تمك تمل تمني تمور تنفس توضيح تونس جبها جثة جماهير
        جموع جناز جنوب جيمس حارث حارس حاسب حالي حبيب حد حديد حزن حسام حسبم حفاظ حمل حميد حيا حير حيو خلاف
        خمس دخول دكتوراه دم دمام دورت دير ذوو رافق رده رسال رشيد رصد رفض رهاء رواد زجاج سايح سرير سقط سقوط
        سكر سلاح سلام سلب سلمان سما سمح سنو سيتم سيلف شات شرك شعار صحفي صرح صغار صور صوف صيد طال طايف طريف
        طفل طلاق عتيب عثر عديد عريق عصا عصابا عصور عضو عماد عميق عنيز عيد غامض غد غطاء غفير غناء فور فوق فيا
        قاع قاعا قصة قطار قنصل قياس كاس كبار كفا كل كلاب كورنيش كيل لابد لاتحاد لاداء لتطوير لجوء لحما لذا
        لقرارا لكر لهذ لوضع ليد مبارا مبدع متابعا متاجر متبع متحد متزايد متزوج متنز مجالا مجتمع محاول محكم
        محمل مدي مراجع مراحل مرافق مرحلت مزروع مستاجر مستشف مسفر مسلسل مشاهير مشرف مشكل مصير مضيف مطار مطلق
        معروف مغرب مفتش مفهوم مكافء مكان ملابسا مناوب منزل منظم مواجه مواقف موسي موقوف ميت ناء ناجح نجح نفي
        واجتثاث واجه واسع والابتكار والاخر والت والتاكد والدور والرحم والعدو واللواء والم وان وعد ولك ياب
        يانا يبدء يبلغ يتطلع يتلق يحدد يدخل يرافق يرحم يردد يريد يزيد يسبق يصل يضطر يعقد يلم يلهم يمنح ينار
        ينبع ينتج يواج`,
      ],
      [
        0.4,
        `ابتعاد ابو ابيض اثر اثن اجماع احتجاج احتفاء احساء احلال اختبار اسابيع اساس استاد استرال استضاف
        استعيد استغرق استنكر استيلاء اسف اشرف اشواط اصرار اعتماد افراد الحق العاب القض امر امس اناب انظم
        انفجار اهتمام اوساط ايجاد ايجار ايصال ايقاف باشر بالدم برامج بشر بطول بقر بلاغ بلو تاتي تحرص تخرج
        تركيب ترويع تزن تسريع تسليم تسمي تشكيل تشيك تصل تعاون تعمل تكفل تمديد تناقل توفي توفيق جاز جثم جزيي
        جل جنون جواز جوايز جورجيوس حذر حوار خانق خطور دا دعم دقيق دواير ديو ذكر را راح راكب رايد رايع رجل
        رحب زعتر زعزع ساح ستون سحر سراح سكن سماو سنة شان شرايع شقر شكوي شوط صادق صاعد صف صلة صياغ صيف ضده
        عارض عشاء عقر عياد غالبي غرف غسل فتا فف فقير قاء قضا قنبل كابل كرة كرت كري كريستي كلم كلنا كولوراد
        لاستكمال لاغ لايح لدول لذو لسان لضمان لظروف لعقود لغة لقد لكاف للبن لمشارك لهجوم لهم لوجود ماض مال
        مبذول متورط محارب محاسب محاضر محدد محطا مخرج مخلوع مخيما مدافع مدمر مسا مستلزم مسيول مصمم مضبوط مغفر
        مقام مقول مكتوب ملك مهار مهرجان موجود مود مول ميليشيا نبيل نتوقع نتيج نجوم نقف هاتفي هدم هنء وارتفاع
        واس واعتبر واعتزاز وافد وافق والارشاد والاهتمام والتقي والدليل والعلاج والفوز والقوان والمتوسط
        والمشارك وام وتر وحدا وزن وصف وقع وهذ يتوافق يحتض يستمر يقيم يمارس ينزل ينظم يوج يومين`,
      ],
      [
        -0.4,
        `اثار اجبر اجري اجنب احراق اختار ادل ارجنتين استانف استبعد استقدام استنكار اسراييل اف اقتراب اقدام
        اقر البن الضف امارات انتباه انترنت انشط اواخر اود اورب اية ايران ايض ايم باذ بام برك بمد بين تاجيل
        تاريخ تاسع تايو تجول تحد تخفيض تدمير تدور تدين ترخيص ترك تشتمل تعد تقارير تمتد تمثل تنته توافد ثم
        ثمان ثمن ثواب ثور جار جان جبر جراح جريم جزر جوار حافل حاو حرص حفظ حكوم حلق خاض خطاب خوارج دوابش ديل
        راكع راير ردا رعد روي زراع زعيم سفر سلطا سماح سيرد شريع شمس صاف صديق صراع صلب صول ضوابط طراز طعام
        طفيف طموح عبداللطيف عبور عزام عزايم عكس عملاء غادر غار غذاء غضون فاسد فان فعال فلا فوضي قابل قصاص قض
        قليل قنابل قوة كال كشاف لام لتحفيظ لتنفيذ لتوج لجن لصناع لقرار لمنظم لمواجه لنظام لون مازال ماليز
        مبادر متدرب متفرق متوسط مثل مجاور محاكم محور مخدر مدعوم مران مرجع مرشح مرصد مساء مسجل مشترك مشيد مصر
        مطالب مطر مطلع معتقل معرك ملاحق منته منزوع منصور منهج موسم مية ميناء ناجم نادر نطاق نظاف نمسا هموم
        واختيار واستقبل واستقرار واستمع واصف واعد والتراث والدواء والدورا والزوار والطالبا والقرو والمحافظ
        وزراء يا ياسر يبذل يجب يرجع يسهل يعد يعل يل يمني ينتظر يهدد يواصل يول`,
      ],
      [
        -0.6,
        `ابن اتهام اجاب احال احكام اختتم اراد ارصاد ارهابي اسباب استغل استيناف اسهم اشع اشهر اظهر اعاد اعتبار
        اعتمد اعصار اعقاب اعل اقرب اكتمال الرء القر امير انتخاب انتخابا انفصال انن او اوقا اول اولي ايواء
        بات بارز باول بشع بعث بعيد بنك بنم بيد تبث تتهم تجار تجر تحدد تحديد تحفيظ تحول تدخل تراجع تزام تسع
        تشديد تضم تعتمد تقترب تقريب تقود تقي تقييم تكامل تلقي تمكن توظيف توف توفر توقع ثقيل ثناء جدا جذب جعل
        جفاف جماع جمهور جنا جندي جهة جهود جوف جيد جيز جيزان جيش حارق حسين حصل حقق حقل حلب حوثي خبرا ختم خسر
        خطو خطوا خيبر درج دعاء دفاع دوسر دوم ذمار ذين رقيب رنس روم ريطاني زراء زرع ساحل ساعا سال سبع سبل ست
        سرع سعاد سفن سكان سياس سيد شخصان صاروخ صين ضالع طاق طاقا ظاهر عايل عباد عبدالمل عريف عز عشرا عهد
        غبار غير فرع فهم قاد قادم قاعد قر قرء قضايا قعد قو قوا قوم قيد كاف كبري كريم كما كهرباء كوري لاتخاذ
        لتحديد لتدريب لجان لداعش لرييس لعدم لعل لمكافح لمكتب لوزار لولا لياق ماجد مارب مارس ماليزي متبق
        متكرر مجالس محم مخاطر مخالف مدارس مديريا مرتفع مرور مساجد مساس مساعد مساف مستقبل مستقر مسح مسقط
        مسوول مشار مشاركا مصادر معظم مفسد مكاسب ملاح ملاي ملتقي ممر ممرا مملك من مناخ منتخب منح منع منفصل
        مهام موقف مولي ميز ناح ناقل نجاحا نسو نفوس نياب هاد واجب والاطلاع والتعريف والجرحي والشرط والمقيم
        والمواقع وجل ودع ولف ويام ويل ويم يتواصل يحقق يرو يناهز يوسف`,
      ],
      [
        -0.8,
        `اتباع اتهم احدث ارتكب استشهاد استطاع استعداد اسلام اسماء اشاد اشتباك اقيم اكبر اكراد الجن الغام ان
        انفس اهال اوروب بجد بدير بشد بع بق بقو بلاد بني بي بيء بيش تحرير تصادم تعاقد تغذ تهيء توثيق ثلاث
        جرايم جغراف جنود جهاد جولا حزب حسنا حصول خروج خطيب خلال خلف دبلوماس دخيل دماء دين ذات ذي رابط ربيع
        روساء رياح زار سالم سلك سود سيطر شرور شمول صلاح صنعاء ضرب عال عدد عقاب عن غارا غامد غزة فرنس فصل
        فنان فوتوغراف قان قدر كردستان كون لاد لاف لتقديم لقطاع لقوا لل متاخر محتج محمد مدفع مرابط مرحل مرخص
        مستهلك مقبل مقتل مكاتب مما منشء موق ميدان نبء نبو نقاط نواب والسور وضم وقا يتر يعود يقود يكرم`,
      ],
      [
        -1,
        `اخر اخري اس استاذ اطمء الفن انباء انس انطلق انه بحر بواسل تحرر تسجيل تفعيل تهدف جري جلو جماعا جو
        حسان حسن حوث داعي رقاب سابق سبب سفير سودان سور سيف سيل شجاع شهد صاحب ضيل طرد طيب فتر فهو قصف قطع
        كتاب كذل لحقوق ماد مبار محرر مختلف مدار معارض مفقود موقع ناقش نايف نسب نها واسط والاستفاد والام وقت
        وقد ول ولد يذكر يكون يناقش`,
      ],
      [
        -1.2,
        `اجراء احمر اعداد اقتصاد امطار انقلاب بدا تركي تصريح جازان جوال حايل رحل رحيل سبتمبر سبيل ستة شهر شيخ
        عدم عراق فريق قتال لقط متشدد مخايش مميز ناصر نظام هولاء والفن وف يجعل يمن يوم يون`,
      ],
      [
        -1.4,
        `اب اجهز اراض اشتباكا اصدر الكترون انصار بحق بعض تحمل تصوير تطبيق حول داعش راس رياس سياح فقد قاهر
        قتلي قيام لاعب مبر معالم مكافح منافس مهم واد يحاول يعتبر`,
      ],
      [
        -1.6,
        `ابناء ارض اكد امام امن اهم تقدم زير سمو طرق عقد فلسطين قحطان مسلح معسكر مكتب مواقع موال نجران نظر
        وصل`,
      ],
      [-1.8, `ابرز اصاب اعلن تنم حدود ضوء كيلومتر مقر وجد`],
      [-2, `اخير الي ايام بان جميع شمال فجر قطاع كبير كثير محافظا مقاتل نايب هيء`],
      [-2.2, `الجو رييس سعيد محافظ مناطق مواط`],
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
        صحفي عدد عشر كرة لا لاتحاد لقاء معقل مملك مناسب مهاجر نظير هنا وقت ولك يجمع`,
      ],
      [-0.4, `اجواء احد ادار امس انس ايم باحث تدريب جامع دون صباح فريق قراء كما مصر نشر هو وصل وهو يبد`],
      [-0.6, `اكد بعد ترك عدم كان لاعب مع معسكر موسم نمسا واد وذل يبدو يصل`],
      [-0.8, `الي بدء عمر في قد ماض`],
      [-1, `جديد من`],
    ],
    AE: [
      [-0.4, `بين خلال عام من`],
      [-0.6, `في`],
    ],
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
      [-0.4, `اخر بها حقيق شرط شعب ضمن لمد مشير نور`],
      [-0.6, `ب بعث تشييع ثقاف جثم ريق زمن عبدالل عنو كثير لوكال محمد مدين مقرر مكتب موت هذه يناهز`],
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
      [0.8, `اجراء امام بار جيب ديمقراط رياس سياس كونغرس لمنع مال مرشح نوو يعود`],
      [
        0.6,
        `اتحاد اثر ادلي اذا اصلاح القاء الكم اليو انتخاب اند ايران بعض تاريخ تاندرد تصد تغلب جماع خارج خطاب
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
        `اثن اجل ارتفع الت اموال انه اوروب به تركي تطبيق توال توج ثان دفاع دون رنامج سور سيول طول فور فيم قد
        قدر لهم ماض مايو مدن مدين مقبل منذ منطق نفس وذل يانا ينم يول`,
      ],
      [
        -0.6,
        `ادني الذ انتاج انخفاض او اولي تشغيل تعا تمر جمع حديث خام دول دولار شرك صور ضعف عقود عين غير قدم ماء
        مختلف مزيد مستويا ناشء نجم نصف نفط هذا وفق`,
      ],
      [-0.8, `اسعار ان بدء ذهب سعر شهر عن قبل قرب مع هذه وقت`],
      [-1, `حيث خمس دور`],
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
      [0.4, `اعلن الذ تنظيم حيدر سلط عراق عمل فساد كبير متحد وف`],
      [-0.4, `خارج لا لم هنا وقع وهو يلق`],
      [-0.6, `دكتور علي`],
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
        innerhalb kein könne letzten mindestens sagt schaffen sowohl ums unklar vier vom zeigte zunächst
        zuständig österreichischen`,
      ],
      [
        -0.4,
        `Austria Botschaft Firma Hilfe Juli Michael Monate Plus Saison Sie Tochter Wochen Zentrum auf
        durchaus erreicht hin hätte leben meinte oft sechs uns unsere wird zumindest Österreich`,
      ],
      [
        -0.6,
        `Amt Augen Bank Daten Deutsche Einen Fall Film Form Forscher Freiheit Graz Jahre Jährige Konzern
        Kritik London Mio Peter Spieler Thema UN Universität Version Zu Zudem Zuletzt al bereits betonte
        betroffen damit darf demnach deutschen eigene entwickelt erst etwas führen führte gefunden gemacht
        genau gesagt gibt halten jeden jedenfalls jährige lange liegt los lässt machen macht man mich mit
        noch of offenbar schnell schreiben sehr seinem sprach stand tun um vergangenen was weiteren wohl
        zeigt zurück`,
      ],
      [
        -0.8,
        `Bis Durch Ende Erfolg Ergebnis Familie Geschichte Hans Hersteller Ich Im John Leben Mitarbeiter
        Montag Nicht Reihe Rolle Schluss Seine Sieg So Software Team The Unternehmen Was Wien aller also
        bevor bin einmal erstmals ihres kann lassen ohne sollten später traf wollten wäre zuletzt zwei`,
      ],
      [
        -1,
        `#kultur Apple Denn Details Ein Für Jahr Mit Netz Nutzer Organisation Spitze Start System Wiener
        aktuellen alt bedeutet berichtete bringen derzeit er ersten ganze geben gilt ging konnte möchte
        nehmen offen seinen sogenannten vorgestellt wesentlich wie`,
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
      [-0.09, `an entwickelt gibt hatte im leicht lässt seit sie soll trifft wenn`],
      [-0.12, `aber de erst nach sind unter vor zum zur`],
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
        ab bei da de erneut es fordert genommen hat hätten ins jedoch kam keinen nach vorerst werde wo
        wollte`,
      ],
      [
        0.6,
        `#kultur Aber Anfang Angaben Beginn Bereich Bezirk Brüssel Chance Ex Februar Freitag Führung Grenze
        Jahren Michael Nachrichtenagentur Programm Projekt Sender Soldaten Sonntag Unter Von Wegen am beim
        bleiben damals doch dort erste forderte frühere führte gar geht gehört gemeinsam gerade gestalten
        gewesen gilt hohe hätte immerhin jetzt könnte mir musste namens offenbar sehen sieben sieht teilte
        trotz weiteren worden zum`,
      ],
      [
        0.4,
        `August Deutsche Deutschland Dort Einsatz Frankreich Gespräch Haft Lösung Mio Ob Online Raum Recht
        Sie Sprecher Staatsanwaltschaft Türkei acht alte betont daher darauf durch etwa gegeben geworden
        gleich großen gute ihr ja kein ließ mittlerweile neu präsentiert teilweise vier vom was weniger über
        überhaupt`,
      ],
      [
        -0.4,
        `#wirtschaft Amt Beim Facebook Familie Flüchtlingskrise Insgesamt Johanna Mai Millionen Nacht Nutzer
        Personen Reihe Rolle STANDARD Seine September Sieg Wenn Wer Während Zeitung Zudem Zum allein
        angekündigt besonders dazu ebenso erwartet gegen gemacht gesagt gibt ging klar kleinen lange machte
        mindestens nehmen oder schwer seines sprechen wenig wolle zwischen`,
      ],
      [
        -0.6,
        `Außenminister Bericht Chef Damit Dezember EU Einen Fall Ich Jährige Kritik Laut Man Mitte Mittwoch
        Monat Paris Partie Prozent Präsident Schritt So St Tochter UN Veröffentlichung Wahl Wert Wien Wir al
        allen alt aufgrund bevor deutlich gab gehen größte hoch hält insgesamt kritisiert künftig mehreren
        nie oft scheint seinen solchen sprach späten stehen stellen vergangenen wenn wesentlich zeigt zeigte
        zuletzt Öffentlichkeit`,
      ],
      [
        -0.8,
        `Aus Durch Euro FC Gerichtshof Hans Im In Juli Jänner Noch Partei Punkte Situation Start Studie Tagen
        Team Teil Washington Zusammenhang alle andere bekannt bereits berichtet bringen deutsche deutschen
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
      [-1.6, `Entscheidung Wie berichtete dass von`],
      [-1.8, `#international den`],
      [-2, `die`],
      [-2.2, `will`],
      [-2.4, `Die`],
    ],
    afterCountry: [
      [0.6, `sich`],
      [0.57, `den`],
      [0.36, `nach`],
      [0.3, `seine`],
      [0.27, `von zu`],
      [0.24, `trotz`],
      [0.21, `eine einer fest`],
      [0.18, `müsse`],
      [0.15, `am gegen`],
      [0.12, `beim das diese ein ihm kommen und vor`],
      [0.09, `an berichtet einem größte hat keine laut niemand unter wenn wieder`],
      [0.06, `auch auf einen gehört`],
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
      [0.45, `in`],
      [0.33, `von`],
      [0.18, `auch sich zwischen`],
      [0.15, `hatte im`],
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
      [1, `Eine Heinz Markt Millionen Sebastian Seite Und eine für im neuer rund sei sie sollen sollte sondern`],
      [
        0.8,
        `APA Bereits Der Deutschland Euro Flüchtlinge Herbst Jahren Länder November Politik Polizei Programm
        Tagen Vorjahr Woche ab auf aus damit dessen dieses großen gut heimischen ist jedoch kann keine
        kommen mehr mittlerweile neben nun sehen sein selbst sorgt trotz und weiter werden wo
        österreichische`,
      ],
      [
        0.6,
        `An Anfrage Das Dass Einen Grenze Grund Hand Informationen Institut Josef Medien Mitarbeiter Mitte
        Personen Prozent Staaten Tag Tirol Ungarn Von Zu am außerdem davor dort einen erklärte es gerade
        heißt ich innerhalb ja letzten man nicht sieben sowie sprechen wurden zahlreiche`,
      ],
      [
        0.4,
        `Allerdings Auch Außenminister Beginn Demnach EU Film Gewalt Gruppe Grünen Hier Initiative Maßnahmen
        Neue Ob Russland Staatsanwaltschaft TV Wahl Zwei allerdings alles arbeiten beschlossen da derzeit
        entschieden entwickelt erste frühere führt genommen gewesen gewinnen hohe immerhin kein knapp
        kündigte lag politische seien sind vor würden zehn zuständig Österreich`,
      ],
      [
        -0.4,
        `Aus Bei Beide Denn Deutsche Diese Er Es Freiheit Gegner Geschichte Im Jährige Jänner Leben Man
        Prozess Sie Thema Universität Welt Zuletzt allen alt aufgrund beim bleibt darunter denen deutschen
        ein einmal erneut geben geworden große hin keinen könne lang mögliche nach noch ob of ohne recht
        seines seit späten vergangenen vorgestellt zwar zwei`,
      ],
      [
        -0.6,
        `#etat Aber Beim Durch Europäischen Flüchtlingskrise Gerichtshof Gruppen In Inhalte Internet Kraft
        Probleme Regierung Saison Salzburg Software Spitze Wir also bald darf der doch dürfte ebenfalls
        ebenso einige gefunden gleich hätte ihm jetzt leben los neu nächsten schon sechs seiner sogenannten
        stand um viele vielen wissen wäre zudem zur zuvor`,
      ],
      [
        -0.8,
        `#international Alexander Berlin Gespräch Milliarden Partie Thomas Uhr acht den diesem durch eigene
        erfolgreich gehen gestalten können seine unter von wird wollten`,
      ],
      [
        -1,
        `#wissenschaft Frage Für Graz Montag Rolle Runde Sieg Spiel Teil Trainer Wie an bei deutsche gehört
        immer ins kamen nehmen sagt steht war zwischen`,
      ],
      [-1.2, `Andreas Austria Fußball Menschen Wochen er ihre neue`],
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
      [1.2, `#etat FPÖ Oktober Prozent Rund bereits derzeit gut ist`],
      [
        1,
        `An Grünen Heinz Ich Medien Monat Tagen dagegen dass eine neuer sei seinem selbst zuständig
        österreichische`,
      ],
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
        Nach Personen Politiker Programm Reinhold Russland STANDARD Schritt St Steiermark TV Was Weg Wert
        Zeitung außerdem davon dieses etwas forderte handelt ihres kündigte künftig mittlerweile nachdem
        politische sehen so sollte sondern trotz viel von zuletzt zum Öffentlichkeit`,
      ],
      [
        -0.4,
        `Aber Dezember Diese Gericht Inhalte Kraft Land Leben Menschen Mit Monaten Neben Richtung Salzburg
        Sieg Stimmen Um Verhandlungen Wochen Zukunft alte bedeutet bekannt darunter de denn die ebenso einen
        gleich ihr immer ins kommt lässt schreiben späten tragen vor weltweit`,
      ],
      [
        -0.6,
        `#kultur Bei Berlin Deutsche Dollar Februar Frau Frauen Fußball Gerichtshof Gespräch Grenze Internet
        Juni Jänner Lösung Mio Nacht Ort Parlament Präsident Rolle Software Spiel Teil Thema Trainer Uhr
        Universität Zwei am bald bringt darf der deutsche dieser ebenfalls einige es führte fünf gar
        gestalten gilt heute ihm ihrem kommenden können mögliche müssen neu neues nicht noch schaffen seine
        seiner sich viele vier vom war weiteren weiterhin zwar`,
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
      [1.4, `Bezirk Bis Wiener Zwei allerdings einfach gerade ihm in muss sich um`],
      [1.2, `Für Hauptstadt Sonntag Uhr Um de einem erneut es fordert für leicht sagt sieben war wurde zwei`],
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
        Gegner Großbritannien Minuten Projekt Raum Recht Salzburger Sicherheit USA Und Verhandlungen allem
        alles betont bringt bzw daher des deshalb dieser doch drei dürfen erreicht erster finden führte
        geben gegen genommen geworden gute hatte heute hieß ich immerhin kam kein keiner namens nun passiert
        präsentiert schrieb setzte sollen wegen weit wo worden zwar`,
      ],
      [
        0.4,
        `Als Ankündigung Ein Einsatz Erfolg Gerät Hier Ich Italien Jahres Mio März Sebastian Sein Seit Zwar
        einige etwas festgenommen gewann haben hier kommenden möchte natürlich schließlich später teilweise
        verloren vielen weiteren wäre`,
      ],
      [
        -0.4,
        `Abgeordneten Art Blick Dies Donnerstag Flüchtlingen Innenministerium Laut Maria Mittwoch Männer Nun
        Nutzer Rolle Russland September Tirol Tochter UN Vorjahr Wert Zahl Zeitung Zuletzt Zusammenhang
        aufgrund davor der gegenüber größte gut ihnen jedenfalls künftig leben mindestens pro schließen
        solchen sonst stand stehen tun versucht wolle zusammen Öffentlichkeit über`,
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
        `#wissenschaft Dienstag Frage Fußball Menschen Montag München Peter St Trainer berichtet erklärte
        sagte sei vergangenen viele`,
      ],
      [-1.4, `An Diese Entscheidung Euro Graz In STANDARD Wie lange lassen neue nur sechs`],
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
      [0.39, `jakarta`],
      [0.33, `warga`],
      [0.3, `di`],
      [0.27, `bank`],
      [0.24, `com pemerintah`],
      [0.21, `menteri tahun`],
      [0.18, `kawasan link putra seluruh`],
      [0.15, `berada ekonomi hidup penerbangan pertahanan presiden streaming terjadi`],
      [
        0.12,
        `hadir ini keuangan konsumen kripto lewat penyanyi persatuan perusahaan pulau putri sakit sejenis
        sentral terkaya warganya`,
      ],
      [
        0.09,
        `aktor bagi bermotor besar hotel induk jadi kaya kendaraan negara pemimpin perdana pesona sejarah
        sistem surat terbesar terhadap umum`,
      ],
      [
        0.06,
        `aspek bahwa bocah bola kapal keselamatan khusus kompetitif laut luar masyarakat menambahkan
        meninggalkan menjadi motor negeri pasukan pelatih pengadilan terbang ternama tersebut tiba up yang`,
      ],
      [
        -0.06,
        `atau badan berasal diet dollar fans film informasi jatuh jika keluarga kepolisian klub liga main
        pasar produsen sementara timnas waktu`,
      ],
      [
        -0.09,
        `api atas berlangsung cuma dunia forum indonesia internal kebijakan kereta lalu langsung menghantam
        meningkat muda perang perbatasan sebagian sirkuit turnamen`,
      ],
      [-0.12, `agen federasi ketegangan liburan pemain pertama publik rakyat rilis rudal wilayah`],
      [-0.15, `ala konflik orang serangan`],
      [-0.18, `dan`],
      [-0.21, `disukai drama`],
      [-0.24, `militer`],
      [-0.27, `antara pesawat`],
    ],
    afterCountry: [
      [0.45, `gelar`],
      [0.39, `nekat`],
      [0.3, `harus`],
      [0.27, `juga`],
      [0.24, `pun`],
      [0.18, `demo hari ke langkah penyelidikan tentang turnamen`],
      [0.15, `federasi menunjukkan sejak untuk vs`],
      [0.12, `adalah akan perang pertahanan salah terjadi wanti`],
      [
        0.09,
        `asuhan berhasil bertemu berusaha bukan dikutip hal imbas itu kami kini lolos makin memiliki
        menargetkan mengalami mengatakan menjadi perlu pernah sebetulnya sedang sekitar terlibat tetap the`,
      ],
      [
        0.06,
        `bulan dipimpin firma hanya kaya ketua lama mana marak masih masing melakukan melalui memastikan
        membentuk mengejutkan nilainya pembatalan penerbangan peningkatan pernyataan pesawat pria sangat
        suku tapi ternyata`,
      ],
      [
        -0.06,
        `asap bangun bawa bergabung berpartisipasi berupa daftar dalam direktur fokus ikut indonesia
        informasi kejuaraan lagi memasuki mengendalikan menyerang poster rekam termasuk tuan wisatawan`,
      ],
      [
        -0.09,
        `begini dari fasilitas gara jelang kebakaran main media membantah mobil saling sebuah semakin serta
        tak tersebut undangan viral`,
      ],
      [-0.12, `bakal bikin ingin kemenangan saat secara terbakar video`],
      [-0.15, `menguat piala serang terhadap`],
      [-0.18, `ada`],
      [-0.21, `tidak`],
      [-0.24, `di`],
    ],
    any: [
      [4.8, `#news`],
      [3.4, `#global sebuah`],
      [3, `kecelakaan`],
      [2.4, `#finance Israel ribu telah`],
      [2.2, `#opini #travel Kamis para`],
      [2, `#economy #hukum #newsletter India Iran Ketua Pasar meningkat`],
      [1.8, `Para hampir lalu pelaku penerbangan pesawat`],
      [
        1.6,
        `Air Direktur Perang Persaingan Presiden Ribu alam antara bahan biasa harus kasus kebijakan kelompok
        mengatakan menyatakan pernyataan produsen sekitar tanah terlihat wilayah`,
      ],
      [
        1.4,
        `Jumat Keuangan Mei Menteri Negeri Penerbangan Proses Timur Warga ancaman bantuan dibanding haji
        hingga kendaraan keselamatan luas masyarakat menuju menyampaikan sekolah sektor sore terhadap to
        usaha video`,
      ],
      [
        1.2,
        `#megapolitan #regional #saham April Bank China Dari Di Haji Industri Juga Juli Kecelakaan Kepala
        Lebanon London Nasional Nekat Pemerintah Potensi Rabu Rudal Surat bernama bidang data dibandingkan
        digelar gedung hotel identitas infrastruktur insiden izin jalan jauh jumlah lebih lepas mengikuti
        menolak militer pemerintah peserta proyek selama tarif terbuka upaya warga`,
      ],
      [
        1,
        `#cek-fakta #oto Baca Bahan Barat Bebas CO Cek Ekonomi Eksekutif FIFA Februari Free Gabungan Gelar
        Imbas Indeks Izin Jasa Kami Komisi Langit Libur Melansir News Nusantara PP Pemimpin Pengadilan
        Pesawat Pesta Prabowo SIM Saudi Selesai Sepak Sistem TEMPO Tahun Tapi Turki UU Wisata adanya aksi
        alias arah area berbasis berlaku berlangsung biaya daerah dekade diselenggarakan format habis hadir
        hujan hukum jemaah kamera kantor kawasan kekhawatiran kereta kesempatan kisaran konsumen layanan
        lintas lokasi maskapai melonjak membuka memicu mendapat menegaskan menyimpan minyak mobil nama nomor
        panik pemeriksaan pengunjung penjualan perdagangan rangkaian saksi sambil sebanyak sekaligus
        sekelompok surat tantangan tempat tengah terjadi terkait termasuk tiket tujuh tukar wisata`,
      ],
      [
        0.8,
        `#bisnis #nasional Adapun Ancam Arab Australia Bandara Bursa CONTENT CONTINUE Daftarnya Danantara
        Dikutip Duit Gangguan Gelap Global Gubernur Hidup Hormuz Independen Index International Jumlah Kasus
        Keempat Kejaksaan Kementerian Kendaraan Kerja Kesehatan Komite Konsumen Kota Kualifikasi Laju
        Listrik Luncurkan Masa Maskapai Mengemudi Minyak Nilainya OJK OPINI Olimpiade Padahal Pameran
        Pastikan Pendidikan Pengelola Pengurus Perdana Produk Produksi Pusat Raya SCROLL Sama Selat Syarat
        TNI TO Tokyo Udara WITH ahli alat anggota aspek atau bagi bahaya bahwa baku belakangan berada
        berhati berturut bocor com dibuka dilaksanakan dilakukan diperkirakan disabilitas ekspor energi hak
        jalur jaringan jatuh jenis kapal kata kegiatan komprehensif korupsi kreativitas landas langit libur
        lima manajemen masuk melakukan melancarkan memangkas memastikan membangun mendorong mengancam
        menginap mengumpulkan menjual menyaksikan menyalip menyebut menyiapkan mitra naik negara negeri non
        online operasionalnya otomatis pasar pekerja pembeli pencegahan penerima pengawasan perkara
        persaingan pesat petugas pidana pihaknya poin rata regulasi rudal salah sanksi sembarangan serangan
        serius setidaknya sini strategis survei ta tahunan tak terletak terobosan tertentu terungkap terus
        tragis turut`,
      ],
      [
        0.6,
        `#lifestyle #metro AS ASN Agung Ahmedabad Akun Arief BI BPJS Bambu Banten Beberapa Begini Beijing
        Boeing Bom Budi Bulan Capai Chi Co Daerah Demo Difabel Digelar Dilansir Disitat Dolar Dorong Dosen
        ETLE Edukasi Ekspor Energi Energy Finance Gaikindo Gaza Gelaran IHSG Ibadah Internasional Inti Irak
        Istimewa Jalan James Januari Jemaah Kaya Ke Keamanan Kegiatan Kejagung Keputusan Keselamatan Ketum
        Khusus Kompetisi Komunikasi Korban Langkah Layanan Lewat Lifestyle Lima Lokal Long Luar MK Makanan
        Masyarakat Media Memang Mengenal Mengusung Menuju Modus Moskow Nama No Nomor Organisasi PIK PSSI
        Pembangkit Pembangunan Pembatalan Penetapan Pengawas Pengumuman Penjualan Penyelenggaraan
        Perdagangan Pertama Perusahaan Pidana Polri Positif Produsen Program Provinsi Ratna Remaja Respons
        Rincian Rupiah Sekolah Sekretaris Sekuritas Selanjutnya Serikat Siber Sipil Streaming Taman Tambah
        Tanah Teheran Tembus Tentara Tentunya Tepat Tes Thohir Tiket Times Tirai Tol Transaksi Triliun Turis
        Uang WNI Wanda Washington Yahoo Zaskia aktif aktivis aman angkasa apakah asal aturan bekerja
        berbadan berhenti berkala berkembang berkomitmen beroperasi bersikap bertujuan brand bursa bus
        canggih chip dealer diberikan didasarkan dihuni diiringi dikumpulkan dikutip dimulai dinamis
        dinyatakan diperiksa dirancang direksi disapa disiplin dugaan edisi efektif ekspresi elektronik
        elite enam event futuristik gara gas gembira gerai guna hitam industri investor isi jadwal justru
        kaki ke keamanan kena kendala ketimbang kewaspadaan kilometer komunitas konflik korban kota laki
        laporan legal legitimasi logam lomba lonjakan lucu lulusan makin malah mata meja melalui melanggar
        melayani melintasi memahami memasukkan mematikan memberikan membuktikan memetakan memilih
        memproduksi menargetkan mencakup mendeteksi menekankan menempatkan menerapkan mengakibatkan mengalir
        mengambil mengatur mengelola mengemudi mengguncang mengklaim menguntungkan menilai menyuarakan merah
        mereka meringankan nggak otoritas pagi pasal pebalap pecinta pejabat peluncuran pemandangan
        pembayaran pembicaraan pemilik pendidikan pengurus penumpang penyandang penyebaran penyelenggaraan
        penyidikan perekonomian permohonan pertumbuhan presiden prima prinsip program proses protes pukul
        respons ritel ruang rumahnya saling sasaran sebetulnya seiring sekali sekitarnya selatan seluas
        semesta sepi sesuai signifikan standar support tanggapan target tegas tegasnya tembus tercapai
        terdampak terganggu terkini tersisa tiba tilang tol tonggak tulis turis umumnya untuk viral weekend
        wisatawan yen yuan`,
      ],
      [
        0.4,
        `Adat Ahli Akhirnya Anagata Angkasa Berbasis Berbeda Bergizi Budaya Cetak Depan Diduga Direktorat
        Dony Dreamliner EV Erick Festival Filipina Gambas General Genjot Gunung HUT Hak Hampir Hanya Harus
        Hasto Idul Insiden Istana Jaecoo Jaminan Jeddah Jokowi Juru KPK Kantor Kapan Kata Kenaikan Komdigi
        Komunitas Korupsi Lengkap Liburan Lintas Liputan Lumpur MA Mahkamah Manager Menko Merek Metro Naik
        Nusa Operating Otoritas PDIP Pajak Pak Panas Pasifik Pemberantasan Pengamat Permintaan Persatuan
        Platform Polisi Polresta Posisi Post Puluhan Puncak Pura RI RUU Regulasi Saksi Sampai Saudia
        Sebelumnya Seleksi Senior Senjata Seorang Singapura Staf Subianto Sudah Sulit Sungai Suzuki Tiongkok
        Truk Turun UMKM Undang Universitas University Yo administrasi and arus aset asuhan atap awak bahasa
        bahkan bandara bayar beberapa begitu berdiri beredar bergabung berikutnya berinisial beristirahat
        berita berlokasi berlomba bersenjata bertambah bitcoin bulan bulu by calon capaian city dasar
        diadakan diakui diambil dianggap diarahkan diikuti diimbau dilaporkan diprediksi dipublikasikan
        dirasakan disebutkan disorot ditangkap ditonton ditulis elektrifikasi eskalasi fair federasi
        fenomena gambar gerbang harinya identifikasi ilmuwan insan intervensi jabatannya jawab jelas jenama
        kalinya kebutuhan kejutan kembang kemeja kepentingan keseluruhan ketersediaan kira komersial
        komitmennya lahan lambat liburan luar lunak lupa mahasiswa masih melengkapi melibatkan meluncurkan
        memantau membawanya membayar memperlihatkan memprotes memutuskan menangkap mendaftar mendengar
        menewaskan mengapresiasi mengekspor mengeluarkan menghambat mengungguli menyebabkan meriah minggu
        minim minimnya multi nenek of operasional operator pabrik pantai pekerjaan pelatihan pelecehan
        pemimpin pencapaian pendek penemuan pengeluaran pengendara pengiriman penyelenggara peredaran
        perguruan persoalan petualangan polemik positif prajurit pukulan raksasa ratusan raya rem rencana
        riset rupiah sa samping sederhana segalanya segmen sejak semakin sendiri sewa siaran sinyal sisa
        sopir stabilitas subsidi tahap tarik televisi tentang terbakar terbang terdaftar tergabung
        terkendali terlebih terpasang tersangka terukur terutama tindak transaksi transparansi truk tuan
        udara universitas utamanya waktu website`,
      ],
      [
        -0.4,
        `AFF Ajang Alhasil Alih Antam Aragon Awal Baby Barcelona Bersih Business Coin Costa Coupe Day De
        Desainer Dijual Director Disiarkan Dominasi Doni ETH Efek FA Fast Film Foto Grup Hian Hilal Hoaks
        Hubungan Inggris Jangan Kali Kamu Kapten Kasih Kehadirannya Kejuaraan Kemudian Kenapa Ketegangan
        Ketiga Kisah Klub Kong Kripto Kumpulan Lama Lamine Link Malam Manis Marc Melalui Merah Mewah Mineral
        Mitsubishi Mobil Mulia Murah Ngunduh PBSI Pangkalan Pasangan Pendiri Penghargaan Penting Persib
        Pilih Plus Potret Premier Prestasi Rencana Resep SMA Sales Sebenarnya Secara Sehat Sejauh Sekadar
        Selama Setidaknya Showbiz Siapa Sukses Taiwan Tepatnya Tinggal Ultra Umur Untuk Update WIB Warna Web
        Xpeng Yamal You Zodiak aktivitas andalannya animasi artinya asmara assist baik be bentuk berfokus
        berjumpa berkelanjutan berkolaborasi berpartisipasi bersifat bertugas buruk dahsyat dana dapur
        diajak dikaitkan dilema diluncurkan dinanti dipastikan disetujui disukai episode era faktor for
        ikuti ilmiah istilah istimewa istirahat it janji jika kabarnya kabin kala kandang kasih kecocokan
        keikutsertaan kekayaan kelas kemungkinan kenaikan kiri komentar kompleks legenda lembar lintasan
        makan matang melanjutkan membanggakan memengaruhi memerah menandakan menantang menentukan menghargai
        menghormati mengungkapkan mengusung meningkatkan menjawab menyenangkan merilis minat mineral natural
        naungan nikah nyeri pas pasukan pemeringkatan pendaftaran penelusuran pengamanan penggemar pengguna
        pensiun perayaan percaya pergerakan periode perkembangan pertemuan posisi predikat puas putra raihan
        rider saluran sama seater sebaiknya segala segi sekarang selera seluruh semester semua sepak seperti
        seragam silam status stylish super suporter tambang tampaknya tanda tangan tangguh tayang terancam
        terbarunya terbilang tercermin terjangkau terkejut tips triliun ujarnya umat umum unggul ungkap
        utama via voli`,
      ],
      [
        -0.6,
        `ADA AION Antonio Apa Aplikasi Apple Arsenal Atas Awards BIRD Bambang Bandung Bareng Batu Bawa Berapa
        Bicara Bird Bisnis Capaian Catat Champions Chelsea Cinta Coba Convention Cristiano Cukup Dhani Dia
        Disebutkan Eko Euro Fenomena Florence Game Gaya Hilang Huawei Inilah Instagram Intelektual Intip
        Investasi Jawabannya Jenis Jersey Ju Juventus Kabar Kalau Kanada Keduanya Kemenangan LED La Laga
        Laut Lawan Lombok Love Mantu Manusia Marquez Mereka Migas MotoGP Motor Muharram Nah Nations Nm
        Okezone Oscar PBB Pakai Pasalnya Pemegang Pemenang Penelitian Pentingnya Penyanyi Percaya Perlu
        Pesan RS Rekrutmen Risiko Ronaldo Rumah SCTV SUV Salah Seiring Sepanjang Serie Smart Soal Sp Spanyol
        Spesial Spesialis Studio Tak Tayang Tengah Terakhir Terbaik Tiap Tren Ukraina Umumkan Unggahan
        Wanita acara ada adopsi agen aktris anjlok antar antusias artikel bagus bahagia balik banget basket
        berani berat berlibur berpengaruh bersaing bersiap berubah cedera ciri coba cocok cuma dalam
        daripada dengan deretan diamankan dibawa dibilang diet dihadiri dimiliki dinding dipakai dipamerkan
        disaksikan ditolak drama duel efek emosional finansial fiskal fluktuasi gelar gelaran genre gerak
        gila hangat hiburan identik ini jelasnya jersey kebanyakan kebiasaan kedatangan kedua keduanya
        kekuatan kelima keluarganya kenal kenyamanan keseimbangan kesembilan keterangan khususnya km koin
        komitmen komoditas konsep konsumsi kontak konten kotak kulit kunci lakukan lanjutan lawan lengkap
        lengkapnya lingkungan liter lulus mahal main mampu markas matahari mau maupun mediasi memakai
        menambahkan menawarkan mendaftarkan menembak mengalahkan mengenai mengetahui mengindikasikan
        meninggal menuai menunjukkan menyarankan miliar misterius mm musisi nanti netizen ngunduh nuklir
        nutrisi nyaman nyaris olahraga oleh operasi panggung pelanggaran pembelajaran penelitian pengajuan
        pengisian pengujian penuh penyakit penyelesaian perbincangan perdebatan pergi pernikahan
        persahabatan perseroan pertamanya pertambangan pertarungan perusahaan pindah plastik pola pribadi
        prospek public publik putri referensi rentang resepsi resmi ringan sangat satu sebelum sedikit segar
        sendirian sepakat serat serial setahun setiap siap skuad suaminya suka tahan talkshow tambahnya
        tampilan tekanan teknologi telepon teman tenaga terbukti tercatat terendah terinspirasi termurah
        tersendiri tidur tipe tipis torsi transfer tua tulang tuntas turnamen varian virus volume wakil
        warna zaman`,
      ],
      [
        -0.8,
        `#citizen Ampat Artificial Bahkan Berikut Brasil Buku CSI Cuma Denada Denza Diet Dirinya Dokter Drama
        Fitur Gejala Ia Ingin Intelligence Kualitas Langsung Lenovo Live Liverpool Mantan Masuk Matahari Mau
        Minggu Model Muhammad Musim Paris Peringkat Pro Pupuk Raja Red Rossi Saat Sebab Sedunia Selasa
        Senayan Sinopsis Southeast Sport Tampil Tiggo Tips Toyota Valentino Victor Yang adaptif ajang akhir
        aku ala andalan antaranya babak baterai berbentuk berkendara bersama bersih bertahan bertanding
        berupa bikin cerita darah didaftarkan dijual diketahui diri disampaikan disebut ditemui diunggah
        dividen dr efisiensi empat fisik game gejala gol hasil hidup incaran internal jadi juta kanan karier
        keluar keputusan kesan ketika keuangan kini kripto laba lagu langkah layar manis mantan mantu
        manusia me melemah membagikan membantu membeli memulai menampilkan menarik mencerminkan menciptakan
        mendapatkan mendominasi menemukan mengembangkan menghadirkan menikah menjelaskan menurunkan
        merasakan model mudah nuansa otak pandangan pasaran pasti pendapatan penghargaan penurunan punya
        resminya rutinitas sejumlah selalu sementara semuanya sepanjang sih spesial spesialis studi tambah
        telak terakhir terdapat ternyata tertinggi titik tunai usai vs zat`,
      ],
      [
        -1,
        `#health Agustus Antarklub Bagaimana Belum Bintang Ciri Dan Desain Dunia Eropa Ethereum FC Garuda
        Group Hadir Harganya Itu Jadi Jawa Jelang Jepang Juara Laba League Madrid Manchester Meski Michael
        Momen PT Pada Pemain Penyebab Perwira Putra RUPS Real Reza Situasi Tebar Terbatas Tim Vice Vidio
        Voli akibat alami bakal balapan barunya bensin berjalan buku dewasa dia dibanderol dibekali dokter
        dulu hubungan jam julukan kalah kamu karena kehidupan kelahiran kembali kesehatan kisah kompetisi
        kualitas laga lagi meluncur memamerkan membawa membuat membukukan memiliki menang mencuri menggelar
        menyentuh merasa mesin muncul namun nilai panjang pembagian pengalaman penyanyi pilihan pintu sang
        sebesar segera sehari sehat senior sering tahu tahun tampak tapi terbatas terpantau tiga tinggal
        tubuh tumbuh wanita yaitu yakni`,
      ],
      [
        -1.2,
        `#techno Ahmad Emas HP Hari JAKARTA Juni Moto Pencapaian President Series Spesifikasi Terbaru belum
        bertenaga cara dapat desain eksklusif elegan fokus ia kalau kinerja klub laman masalah modern muda
        penampilan pertandingan rekor sempat seri seseorang sosok tren undangan unik versi`,
      ],
      [
        -1.4,
        `Ada Alyssa Bakal City Daguise Ghazali Harga Jakarta Lebih Menurut Namun Persero Rilis Sebagai
        Selatan Simak Timnas World datang ditawarkan emas film fitur hanya juara kali kuat lama langsung
        mungkin panas premium pun sepekan tetap timnas yang`,
      ],
      [
        -1.6,
        `#on-off #otomotif Bitcoin GP Menariknya Tidak United adalah bagaimana bukan geopolitik kemenangan
        lini memang sana sebagai`,
      ],
      [-1.8, `#tekno Italia Piala akan gaya ingin ketegangan motor sekadar sudah terbaik terbaru`],
      [-2, `Al Hasil Rp Tbk itu`],
      [-2.2, `Liga baru juga pemain`],
      [-2.4, `#celebrity #showbiz di pertama tim`],
      [-2.6, `bisa meraih setelah tampil`],
      [-3, `#sport Indonesia tanggal`],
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
      [2.2, `Direktur`],
      [2, `#nasional RI masyarakat`],
      [1.8, `#economy #finance #regional Asia Juli Ketua Naik pelaku tukar`],
      [1.6, `Nasional alam alias area kata sektor tengah`],
      [
        1.4,
        `#megapolitan Ada Begini Gabungan Industri Kementerian Surat data level membuka menilai mulai nama
        peserta saya sekolah`,
      ],
      [
        1.2,
        `#cek-fakta #hukum #opini Cek Izin Kepala Kota Menteri PT Park Pemerintah Rabu Singapura Tembus ada
        atau bekerja belakangan berpotensi dilakukan diselenggarakan harus kegiatan libur mendorong
        menegaskan mengatakan pagi pemerintah perdagangan posisi program sekaligus soal tuan`,
      ],
      [
        1,
        `#bisnis #travel Adapun Anda April Daftarnya Dari Dolar Energi Festival JAKARTA Korea Libur Nomor
        Nusantara PP Pameran Para Pertamina Prabowo Program Rupiah Tahun Timur Ya berhasil budaya bukti
        bulan dapat dari demikian dibuka diperkirakan identitas industri ini kami kesempatan makin
        menyiapkan pencapaian pengunjung serta tiket turut ujar wilayah`,
      ],
      [
        0.8,
        `Agung Akun BBM BI Bahrain Bank Bisa Budi Danantara Depok Dibuka Duit ETLE FIFA Gaikindo Gubernur
        Head IHSG Indeks Independen Index Jasa Keamanan Kesehatan Keuangan Khusus Komisi Komite Kualifikasi
        Laju Level Lima Malaysia Mengemudi Negeri Nusa OJK PIK PSSI Pagi Pak Pasar Pastikan Pendidikan
        Pengawas Pengurus Penyandang Polri Potensi Resmi SIM Sekolah Selanjutnya Sepak Show Sistem TNI
        Tenggara Terbesar Terutama Thohir Uang Umum Upaya Utama Wakil Wisata adanya ajang atlet bahan
        beredar berlangsung bernama berturut buat difokuskan digelar dinamika dirasakan diungkapkan eskalasi
        guna investor izin jadi jalur jauh jumlah kabar kalinya kebijakan kerja keterangan komunitas korupsi
        kota kuliner lapangan liburan lintas logistik lulusan melakukan membangun memiliki menguat
        menyampaikan merah mereda modal nasional negeri nomor online pecinta pekerjaan pelatih peluang
        perkara persaingan persen persoalan pidana positif rata ribu rumah sebanyak sekitarnya semakin seru
        sesuai strategis sudah sukses surat tahunan tembus terhadap tol usai ya`,
      ],
      [
        0.6,
        `#metro #money AS ASN Acara Alam Andi Anggota Arief Astra BPJS Banten Bidang Bikin Bin Bom Bus Cari
        China DPR Daihatsu Dampak Depan Disabilitas Dua Edukasi Erick GIIAS Gigi HUT Hampir Harus Hunian
        Idul International Irak Jadwal Jenderal KOMPAS Kalimantan Kantor Kata Kawasan Ke Kegiatan Kejagung
        Kejaksaan Kena Kerja Keselamatan Ketegangan Ketum Liburan Lokal Long MA MK Mana Manager Masa
        Masyarakat Media Memang Menguat Mengusung Menyusul Mulai Nama Negara Nilai No Olimpiade Otoritas
        Pelaku Pembangkit Penetapan Pengamat Pengumuman Perdagangan Permata Pidana Presiden Produk Punya
        Rekomendasi Respons Sabtu Saksi Sama Saya Sekretaris Siber Syarat Taman Tapi Tenaga Terus Tetap Tol
        Transaksi Truk Turun UMKM US Unit Unjuk WNI adalah ahli aksi aktif alat angin aspek asuhan bahaya
        barel bayar berada berbagai berhati berinisial berkala berkomitmen berlaku bertambah biasa bidang
        bikin bola boleh brand buka calon capaian daerah dan dealer dia dibanding diisi dimulai diprediksi
        disapa efektif ekspresi event federasi festival gembira global habis hitam indah institusi jawab
        kawasan ke kemarin kereta keselamatan kesiapan kesuksesan ketat kimia kira kreativitas lomba
        mahasiswa manajemen masa memberi mempengaruhi mendeteksi menekankan menerapkan menerima
        mengalokasikan mengapresiasi mengikuti menyatakan meringankan meskipun minyak namanya narasi nggak
        non otomatis para pasal pe pekerja pemandangan pembelian pencegahan pendek pendidikan penerima
        pengurus peningkatan penjualan penyandang penyebaran penyelenggaraan penyidikan pesan pesat poin
        potensi pukul punya rekaman ruang rumput rupiah saja saksi sarat sasaran sekali selesai sembarangan
        sisa support tadi tanah tarif tegas tema terbuka tertentu terukur tilang transaksi truk utama
        weekend`,
      ],
      [
        0.4,
        `Adat Anagata Analis Ancaman Apakah Aparatur Artinya Asian Bahan Baik Bayar Berbasis Bergizi Budaya
        Bukan CONTENT CONTINUE Chief Cup Daerah Dampaknya Daya Debut Desa Di Dini Dony Dorong Eksekutif Fed
        General Gratis Hak Hasto Hingga Honda Humas Jak Jaminan Jokowi Jual Judol KPK Kapan Kembali Kemenkes
        Komdigi Komunikasi Komunitas Koordinasi Koreksi Korupsi Lifestyle Listrik Mahasiswa Mahkamah
        Manajemen Masih Mei Men Menuju Menurutnya Merek Meskipun Modal Nanti ODOL Operating PDIP Pariwisata
        Pemberantasan Penampakan Pengadilan Platform Polresta Proses Pura Pusat RUPST RUU Ramah Raya Remaja
        Ribu Rincian SCROLL SEA Sam Sampai Sebab Seleksi Sentimen Setiap Shanghai Staf Strategi TO Temuan
        Triliun Universitas WITH Yakin administrasi ak akhir ambisi angka aroma arus atas bantuan beli
        beragam berakhir berfoto berhak berlakunya berlomba biaya by daftar dekade diakui diberikan
        didapatkan didominasi dihubungi diikuti dilaksanakan dilarang dinilai dirilis ditutup diulas dokumen
        dua elektrifikasi finis format futuristik gerbang hak hasil hukum hukuman indeks insan intervensi
        itu jabatan jagoan jendela kamar keamanan kena kenapa keterampilan ketidakpastian ketiga komitmennya
        kompetensi kompetitif konsolidasi kredit laki latar layanan legitimasi lokal lokasi masing mati
        melayani melihat memasukkan membentang meminta memperkirakan mempersiapkan men mencatat mencermati
        mencetak mendaftar menembus mengakses menggandeng mengkritik meningkat menjadikan menurut menuturkan
        menyambangi militer minim minimal minimnya multi of pabrik pekan pelanggan peluncuran pembangunan
        pembayaran pembukaan pengawasan pengeluaran pengendara pengusaha penjara penyesuaian peredaran perlu
        petualangan polemik preferensi putih regulasi riset samping se sebetulnya segmen sejarah selaku
        serang sini sinyal sisi subsidi survei tahap target ter terdampak tindak total tutup umumnya wajar
        website`,
      ],
      [
        -0.4,
        `Alhamdulillah Anak Atas Berapa Berat Berita Berkat Catat City Convention Crypto Cukup Dagang Dengan
        Dia Disebutkan Efek Eko Harganya Inilah Israel Jenis Juga Kekayaan LED Logam Lombok Majelis Makin
        Manusia Maret Mau Mitsubishi Mulia Nm PBB Pentingnya Persib Plus Profil Raup Rusak SCTV Sebenarnya
        Serikat Showbiz Southeast Spesialis St Terapkan Tinggal Tinggi Toyota Tren Turunkan Umumkan Unggahan
        Wanita aktris aku andalan anjlok antusias asing asli asmara awak bagaimana basket bawah belum
        bepergian beralih berpengaruh bersama bersemangat bersih berusaha beserta bicara buku cadangan
        cerita ciri dahsyat damai delapan diajak diamankan dibilang didaftarkan didukung digitalisasi
        dikabarkan diluncurkan dipakai ditemui diunggah fiskal ganda genre hidup hilangnya incaran insiden
        intelligence jajaran jika kapal kapitalisasi karier kayu kebiasaan kehilangan kekuatan kekurangan
        kelahiran keluarganya kenal kendaraan kepada kerusakan kesan keseimbangan khawatir kilometer kisah
        klub kontak kualitas kulit lawan layar lewat lingkungan listrik liter medan media membawanya
        membuatnya mempromosikan menandai menangkap menantang menetapkan mengacu mengejutkan mengubah
        mengurangi menimbulkan menjaga menuduh menyentuh migas mm mobil musisi ngunduh nilainya nyeri
        pengajuan penonton pensiun penyanyi percaya perdana perdebatan perencanaan perkembangan perseroan
        pertambangan pertandingan pihak pilar prospek rekor resepsi road seater segera seiring sejak sela
        sendirian sesi setiap single skala sosok spesifikasi talkshow tampilan telak tempur tenaga terbukti
        terkonfirmasi terus tipe torsi triliun tuntas ujarnya ukuran unik usianya varian warga`,
      ],
      [
        -0.6,
        `Advertisement Ahmad Ampat Aplikasi Artificial BIRD BWF Bakal Bandung Batu Beberapa Beri Bicara
        Bintang Bird CEO Capaian Channel Cuma Denza Desain Dirinya Emas Federasi Foto Group Hadir Haji
        Hilang India Intelligence Jadi Jatuh Jelang Jemaah KM Kemenag Ketika Kloter Kualitas Lansia Laporan
        Lebih Liputan Maluku Mantu Mengutip Michael Migas Minggu Minyak Muhammad Muharram Namanya Pangkalan
        Penipuan Penyebab Pro Pupuk Putra Rekrutmen Reuters SUV Sebuah Segera Seiring Sejak Sempat Senayan
        Sepanjang Seperti Serang Series Situasi Sp Suci Tak Tanah Tengah Tiggo Top United Usai Victor Vidio
        Voli World acara adaptif akhirnya alami antar antara atap bagian baik baru baterai bekas bensin
        berat berbentuk bertahan cukup darah daripada dibagikan dibanderol dibekali digambarkan dijalankan
        dijual dilansir ditunda diumumkan dokter eksklusif elegan era finansial fokus gelar generasi gerak
        gila gugatan hiburan hotel identik jam juta kanan kebanyakan kedua kekayaan kelas kemampuan
        kemungkinan kenyamanan kesehatan ketika keuntungan kinerja kotak laba lahir langkah lepas mahal
        makan mampu manusia maupun me meluncur membukukan memudahkan memulai mencari mencerminkan menemukan
        mengadopsi mengalami mengangkat mengendarai mengganggu menghadirkan menikah menjawab menyebabkan
        menyediakan menyelesaikan menyeluruh menyerang merasakan mewah misterius model modern mudah musim
        nya pajak pandangan pasaran pasti pemain pembelajaran pendamping pendapatan pers pindah pintu poster
        puas pulang ringan rombongan rutinitas sebagian sebelum sekadar sekitar selama sementara senior
        sepanjang sepeda serangan sering siap sih situs spesialis stabil suami suaminya suku tahun tambahnya
        tampil tangguh telah tempatnya terbaru terbarunya terbesar terdaftar terdapat terjadi termurah
        ternyata tersendiri tetap tetapi tidak timnas tinggal tua tulang tunai umat untuk versi virus`,
      ],
      [
        -0.8,
        `#bola #techno AI Air BMW Bitcoin Buku CNBC CSI Ciri Dokter FC Fitur Gejala HP Hari Ikut Intip Jawa
        Jeddah Kripto Link Melansir Menariknya Namun Pencapaian Persero Perwira President Pulang Puncak RUPS
        Raja Sebagai Sebelum Selama Spesifikasi Terbaru Tidak Turis Vice anaknya asal balik barunya
        berkendara bertenaga berupa bintang dengan dividen dr game gejala haji justru kalender kali klasemen
        kuat laman lebar lini mantu mediasi memang mengambil meninggal merusak misteri muda namun pasangan
        pembagian pengalaman penting penuh perhatian perusahaan polisi populer premium pun resminya satu
        sebesar selalu seperti tampak teknologi tidur titik tubuh turis wanita`,
      ],
      [
        -1,
        `#on-off #otomotif #sport #tekno Arab Bahkan Daguise Laba Menurut Meski Reza Simak Tbk Tebar bahwa
        berjalan cara cedera dilaporkan ditawarkan dulu efisiensi film gaya hari ketegangan kondisi konsumsi
        kripto lama melainkan memamerkan mengumumkan milik mungkin salah sang sehat sepekan seseorang
        tampaknya tanggal tiba undangan`,
      ],
      [
        -1.2,
        `#global Alyssa Ghazali Jumat Rilis Salah Selain awal dikutip disampaikan fitur ia membagikan pasar
        pertama publik seorang tanpa tersebut tumbuh`,
      ],
      [-1.4, `#lifestyle Liga Mobil bahkan datang dunia keuangan membuat orang pernikahan puncak sana`],
      [-1.6, `Al Hasil Rp Selasa dalam dekat gangguan harga kembali lebih meraih motor`],
      [-1.8, `#showbiz karena setelah sistem`],
      [-2, `besar`],
      [-2.2, `#celebrity #crypto`],
      [-3.6, `#hot`],
    ],
    home: [
      [3.6, `#saham Direktur`],
      [2.6, `#cek-fakta RI`],
      [2.4, `#economy`],
      [2.2, `level`],
      [2, `#finance #newsletter JAKARTA`],
      [1.8, `#nasional Industri Kejagung Kementerian Menteri PT masih menurut perdagangan persen tukar`],
      [1.6, `#hukum Agung Gabungan Kejaksaan ada kasus korupsi lain negeri perkara program tidak`],
      [
        1.4,
        `#bisnis Asia Bisa Cek Indonesia Ketua Komisi Pertamina Prabowo Rekomendasi atau belakangan dan data
        harus menyiapkan pemerintah perlu pidana`,
      ],
      [
        1.2,
        `Badan Beberapa Budi Energi Hakim Harus Ini Izin Jenderal Jika KPK Keuangan Khusus Korupsi MA
        Mahkamah Makanan Masyarakat Naik Negara Nusantara Pemerintah Pengawas Pidana Sekretaris Seru Tapi
        Tembus Utama Wisata beredar berhasil daftar hakim hal industri ini kalangan melihat mengatakan
        menilai pelaku peluang pencapaian peningkatan posisi positif rata sektor strategis terkait utama
        wisata`,
      ],
      [
        1,
        `#money #opini #travel Adapun BI Baca Bank Bikin DPR Daftarnya Danantara Dini Dolar Hasto IHSG Jasa
        Juga Juli KOMPAS Karena Komite Komunikasi Laju Lokal Makassar Masih PSSI Pendidikan Program Rupiah
        SIM Saham Sampai Santoso Sedangkan Sepak Siapkan Singapura Sulawesi Surat Tahun Turun Uang antaranya
        apa banyak demikian dibanding diklaim identitas jabatan kan lagi mana manajemen men mendorong
        menguat menyebut minyak nasional nomor pejabat penjualan per punya regulasi rencana suatu tapi tarif
        tengah tertentu tindak umum`,
      ],
      [
        0.8,
        `ASN Ahli Angka Angkatan April Aturan Bukan CPO Dampak Duit Dunia Edukasi FIFA Gaikindo HUT Hampir Ia
        Indeks Independen Index International Iran Jakarta Kalimantan Kata Kawasan Kerja Kesehatan
        Ketenagakerjaan Komdigi Kualifikasi Level Lima Long Mengemudi Menurutnya Mohamad Muda Negeri Nilai
        Nomor PDIP Pastikan Pengadilan Perdagangan Potensi Presiden Punya RUU Selanjutnya Sementara Sistem
        Subianto Syarat Tengah Terutama Thohir Tipikor Transaksi US Unit Universitas adalah alam alias angka
        antara aspek asuhan bahan bahaya bakal beli berkomitmen berpotensi bola buat com diatur dibuka
        digunakan dijadikan dilakukan diperkirakan dugaan efektif eskalasi foto guna hayati hukuman insan
        institusi intervensi investor kaki kantor kebijakan kena kerja kesiapan kini kita logistik masing
        masyarakat melakukan memastikan membangun menembus mengenai menuturkan menyampaikan meringankan
        mitra modal nggak organisasi pabrik pekerja pekerjaan pelatih pembayaran pendidikan penerima
        perintangan permintaan persaingan persoalan peserta putusan sambil sasaran satunya sebetulnya segmen
        selanjutnya spot suap subsidi support tembus terbuka terdakwa tiga transaksi ujarnya untuk`,
      ],
      [
        0.6,
        `#bola AS Advokat Akun Anagata Ancaman Animal Arief BBM BPJS Bahan Bahrain Bali Banten Begini Beredar
        Besar Bila Bin Chief Community Cup Daftar Dalam Dari Defence Diklaim Diperiksa Direksi Disiapkan
        Djoko Dony ETLE EV Eksekutif Erick Event Fed Forum GIIAS Gelar HIV Harap Head Hoaks Hybrid Irak Jadi
        Jadwal Jokowi Jual Jumlah Kader Ke Keadilan Kemnaker Kena Ketegangan Konsumen Koperasi Koreksi
        Kuningan Lifestyle Listrik Mabes Mana Marga Maruarar Memang Menguat Mengusung Nuklir OJK Olimpiade
        Operating PKP PP Pagi Parade Pejabat Pekerja Pemberantasan Pengamat Pengelola Pengembangan Pengurus
        Penjualan Perhatian Perlindungan Permukiman Perubahan Polri Positif Produk Pura RUPST Rapat Respons
        Rincian Saja Saksi Satuan Seleksi Seluruh Sendiri Sholat Sidang Staf Suap Subsidi TNI Terbesar
        Terdakwa Terkait Termasuk Tetap Thailand Tindak Triliun Upah Usaha WNI Ya Yusuf adanya ak aksi
        aktivis ancaman bahwa bantuan barel batas bebas berada beragam bergengsi berhak berikut beristirahat
        bertambah biru brand bukan bukti canggih diangkat diawali difokuskan diisi dimanfaatkan dinamika
        dinyatakan dipanggil diperiksa diperlukan diprediksi disebarkan diskon ditutup dokumen ekspresi
        elektrifikasi federasi gembira hampir hoaks implementasi indah indeks jaksa kalah kalau kepemimpinan
        kepentingan kesempatan ketat keterampilan kimia kompetensi konsumen konten koordinasi lima lokal
        makanan masa melanjutkan membuka memiliki memimpin mempengaruhi memperkirakan mempunyai mencapai
        mendapat mendeteksi menegaskan mengalami mengalokasikan mengandalkan menyimpan menyumbang merah
        mereda meskipun minim minimal nama narasi oknum pagi pasal pe peluncuran pembelian pemberian
        pemusatan pendek penjara penyebaran penyesuaian penyidikan peran pergantian peringatan periode
        perlindungan persiapan pesat pihaknya platform poin proses respons ribu riset rupiah saja sampah
        samping sebelumnya sebesar sekaligus selesai semakin sembarangan senantiasa setuju siapkan sini
        sinyal spiritual struktur sudah surat syarat tahunnya tautan terlalu tetapi tingkat tuan tulis turut
        tutur uang up vonis wilayah ya`,
      ],
      [
        0.4,
        `#health Adha Agraria Alat Alternatif Analis Analisis Anda Ara Artinya Bahwa Bakal Belajar Belanja
        Berbasis Bhayangkara Boleh Bom Buatan Bundar Bus COO Cair Cecep Curi DKI Daihatsu Dapat Darmawan
        Dasar Debut Deputi Difabel Direktorat Diskon Divonis Dorong Energy Fahri Food Gerald Gunawan Hak
        Harli Hati Hidayat Hidup Ibu Indonesian Infrastruktur Itu Jaksa Jaminan Jauh Judol Kapal Kapan
        Kapuspenkum Keadaan Kemenkes Kemensos Keselamatan Konten Kristiyanto Kumpulan Kurangi Laga Laku Lalu
        Laut Layanan Logistik Manajemen Marcella Meirizka Mengenai Menurut Mo Modal Nama Nantinya ODOL
        Oskaria PPATK Pameran Pariwisata Peluncuran Penjara Penyandang Penyelenggaraan Perang Perindustrian
        Periode Permintaan Pernyataan Persaingan Perumahan Posisi Prediksi Raya Resmi Ricar Sam Satu Saya
        Sebagai Sebut Sekolah Sentimen Sera Serang Shanghai Show Sirait Siregar Spot Standar Susah TC TEMPO
        Tahap Tata Teman Tenaga Tentunya Terungkap Tiga Tim Timnas Udara Vanenburg WFA Widjaja Widodo
        Wilayah Zarof Zona agresif akun ambisi aset benar berakhir berbeda bergerak berlaku berlakunya
        berlomba bertujuan berturut berupa biaya bilang calon capaian da daerah daya dealer destinasi detail
        dia dibandingkan didasarkan diikuti diketahui dikunjungi diulas energi fase finis jaringan jiwa
        keadilan kegiatan kejaksaan keluar kesuksesan komunitas konsolidasi korporasi kota latihan layak
        legalitas legitimasi libur lihat luas magang majelis malah maraknya meja melangkah memanggil memicu
        mempersiapkan mempertemukan mempertimbangkan memungkinkan menahan mencatatkan mencermati mendaftar
        menekankan mengakses mengaku menggandeng mengunggah menjaga menjelang menyambangi menyebar
        menyinggung menyoroti militer miskin multi nah namun pekan pemerataan pengamanan penuntut penutupan
        penyaluran penyidik perairan pertumbuhan prioritas produknya psikologi pukul raksasa rasa rekening
        rentan resistance runner saat saksi sekitarnya selain seleksi senang serang serta seru sisa sisi
        skema solusi stimulus sumbangan tadi tahap tanda tentunya terbang tergantung tertuang tertulisnya
        tes tetap tiket tilang tugasnya tuturnya upaya wajar weekend yakni zona`,
      ],
      [
        -0.4,
        `#disabilitas #oto #otomotif Aceh Air Anak Apa Apalagi Atas Australia BIRD BRI Bandara Barat Batu
        Bekas Berita Bintang Bird Blue Bogor Capaian Caranya Channel Cocok Cukup Cuma DPRD Daerah Dengar
        Desain Disebutkan Ditangkap Dokter Eko FC Fast Gambas Gubernur Hadi Harapan Intelektual Jabodetabek
        Jelang Jember Jenis Jepang Ju KRL Kamu Kecamatan Kepolisian Kisah Lawan Lewotobi Lingkungan Live
        Lonjakan Makin Manusia Mau Melalui Menyambut Migas Mineral Mitra Momen Namun Organisasi PBB
        Pangkalan Park Pemprov Penambahan Penipuan Perhubungan Profil Properti Pung Putusan RS Reuters Riau
        SUV Saat Saksono Sales Sebelumnya Seiring Sekadar Semoga Sempat Sertifikat Spesialis Studio Sukses
        Super TV Tinggal Top Turunkan Usai Warga Wijaya Yamaha akhirnya andalan antusias bagian bahagia
        basket bekas bensin bentuk berbentuk berdasarkan berjalan berkolaborasi berkumpul bermain beroperasi
        bersemangat berujung bervariasi catatan dampak dibilang dihadiri diharapkan dikabarkan dikenakan
        dilayangkan dilema dirinya disetujui ditangkap ditargetkan dulu efisien fakta finansial fokus gelar
        gerak gunung harganya hari harinya hendak hewan ilmu incaran investigasi itu jenazah justru kain
        kapasitas kapitalisasi kebanggaan kejadian kekurangan kelancaran kemenangan kemungkinan kerap kereta
        kerusakan kesadaran kesembilan khawatir kiri kisah kolaborasi kolom komoditas kualitas lingkungan
        lintasan liter maksimal medis meliputi memperingati mempromosikan menampilkan menandai mencegah
        mendukung mengacu mengakui mengangkat menikmati meninggal menjawab menyelesaikan menyenangkan
        naungan nyaman paling panggilan panggung pasar pembunuhan pemilik penampilan pencinta penelitian
        penelusuran penonton pensiun penyedia penyelesaian poster puluhan rekomendasi rekor road roda
        rutinitas sangat seater sederhana sejenis sekitar semangat sengketa seragam sertifikat seseorang
        setara stasiun suaminya suku sulit tahu talkshow tamu te teknis teknologi telepon tempur tenaga
        terdaftar terdengar tersendiri tiap timnas tinggal tunggakan unik unsur virus yaitu`,
      ],
      [
        -0.6,
        `#citizen #tekno AI Agus Aplikasi Arab Artificial BWF Bahkan Beri Berikut Berkat CEO CNBC CSI Catat
        Dengan Dimulai Dirinya Fair Fitur Group HP Harganya India Inilah Intelligence Jangan Jatim Jawa KAI
        Kebijakan Keduanya Kejuaraan Kekayaan Kereta Korban Kripto Kualitas Laporan Lebih Lombok Main Mas
        Mesin Meski Michael Mitsubishi Mobil Mungkin NTB Nasution Nm Nusa Pada Pajak Pengendalian Penjelasan
        Penting Penyebab Perwira Polemik Polisi Polres Pupuk Putra RUPS Rekrutmen Reza Ribuan STNK Salah
        Secara Selama Seperti Series Serikat Sosial Southeast Sp Sport Sumber Tangerang Tanjung Tarif
        Tentara Terbatas Terlibat The Tiggo United Victor Vietnam Voli World Xpeng acara adaptif alami antar
        baik barunya biasa bintang butir cukup diajak didaftarkan dikenal dilaporkan dirancang diri ditahan
        ditemukan ditujukan dunia ekonomi film generasi gerakan ibu jajaran jalur jarak juta kamar kanan
        karier keamanan kedatangan kekerasan kelas keluarga keluarganya kepala kesehatan keterlibatan ketika
        kinerja klasemen konsumsi kotak lahir lakukan lancar langkah langsung lini malam manusia me meluncur
        meluncurkan memamerkan memang membagikan membantah memberikan membuat memudahkan menemukan
        menggunakan mengumumkan mengutip meninggalkan menit menjalani menuntaskan menyebabkan merasakan
        mewah migas misteri misterius mm modern musik nikel nilainya pasangan pasien pelanggaran
        pembelajaran pendaftaran penggemar penyakit pergi perkembangan pernikahan pertama petugas pihak
        pintu portofolio potensi pria pun pusat rangkaian rencananya rute salah saluran sebuah segera sehari
        sejak setiap si siap spesialis stabil tak tambang tampak tampaknya tangan terbaru terbarunya
        tergabung terkenal terkonfirmasi terlibat termurah tertib th tiba tim tipe torsi tren tua tuntas
        undangan unit varian via viral wadah zaman`,
      ],
      [
        -0.8,
        `#on-off #sport Api Bersih Bitcoin Ciri Federasi Gampang Gejala Hadir Kalau Laba Lama Lampung Liga
        Link Love Melansir Menariknya Mengutip Mereka Minggu Nikel Paket Pencapaian Perlu Persero President
        Prof Pulau Sebanyak Sebelum Sejak Selain Situasi Solidaritas Spesifikasi Surabaya Tebar Terbaru
        Tidak Toyota Vice WhatsApp aplikasi bahkan beberapa berkapasitas berkendara bertenaga buku cadangan
        cek dekat dibanderol didukung dilansir ditingkatkan diumumkan dividen dukungan erupsi game gaya
        gejala inovasi internasional karakter kesulitan keuangan kripto kuat lebar lengkap listrik makan
        melainkan menambah menetapkan mengambil menggagalkan menuju menyediakan mudah penggunaan penumpang
        pilihan premium puncak ringan rumah seharusnya senior senjata setelah sosok telinga tubuh versi
        wanita`,
      ],
      [
        -1,
        `#lifestyle #sports Agustus Al Buku IV Kabupaten Papua Rilis Rp Selasa anak bernama bersih besar
        cepat dalam detik diduga dijual dikutip ditawarkan efisiensi fisik gangguan ilegal kembali
        ketegangan korban lainnya membeli menciptakan resminya selalu seperti sistem supaya tampil telah
        tempat`,
      ],
      [
        -1.2,
        `#celebrity #techno Gunung Sumatera aktivitas berat cara dengan kali karena kenyamanan khusus lalu
        mampu maupun membawa memperkuat menghadirkan meraih pembagian pengalaman sana seorang tanggal`,
      ],
      [-1.4, `#showbiz Provinsi Utara asal awal fitur harga kondisi mengusung menjadi pajak sehat tumbuh`],
      [-1.6, `#hot Hasil baru datang hingga penuh tanpa warga`],
      [-1.8, `motor`],
      [-2, `#crypto lebih`],
      [-2.4, `orang`],
      [-2.8, `#regional`],
    ],
    beforePlace: [
      [0.54, `del`],
      [0.48, `rumah`],
      [0.45, `provinsi`],
      [0.42, `bayar`],
      [0.39, `legendaris`],
      [0.36, `kawah`],
      [0.33, `di penerbangan tol`],
      [0.3, `kota`],
      [0.27, `bandara nasional paling pemerintah petugas wisata`],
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
        `berkumpul by cuaca dataran dinas disabilitas gempa indonesia kekalahan leluhur mencapai para
        pengembangan penting pertumbuhan proyek ritual sebaliknya sirkuit to`,
      ],
      [
        -0.06,
        `adat budaya daftar gunung jadwal kementerian komitmen lain ma pengadilan pertahanan tabrakan
        terbesar ujar yang zona`,
      ],
      [-0.09, `asal barat cuma dalam dibuka dikirim gegara harinya jadi lewat per strategis tahun with`],
      [-0.12, `beberapa bukan bursa content itu langsung pindah rute sampah sebab sport suku`],
      [-0.15, `benda diketahui jembatan kaki kontrakan orang pakai rusak sebagian seru tari`],
      [-0.18, `bersama event gerbang kecelakaan laki pihak tepi terdampak`],
      [-0.21, `akhir kabupaten melintang`],
      [-0.24, `jalur jatuh keluar suami warga`],
      [-0.27, `arah kereta`],
      [-0.3, `desa hingga termasuk`],
      [-0.33, `dan kalender ke sumbu usia`],
      [-0.36, `mahasiswa`],
      [-0.42, `menuju sungai`],
      [-0.48, `ada`],
      [-0.51, `dari mandiri`],
      [-0.54, `masyarakat`],
      [-0.6, `jakarta`],
      [-0.63, `erupsi`],
    ],
    afterPlace: [
      [0.48, `yang`],
      [0.39, `terbakar`],
      [0.36, `imbas`],
      [0.33, `mencatat`],
      [0.3, `barat momen provinsi`],
      [0.27, `dibatalkan ditutup ini menuju mereka`],
      [0.24, `ditangkap pindah`],
      [0.21, `gerbang harapan ia kuasa lonjakan sempat`],
      [0.18, `dikutip happy jaga pihak sikap`],
      [0.15, `bandara diduga erupsi hal karena kedua kegiatan kota melakukan salah ujar usai`],
      [
        0.12,
        `dua gangguan hektar jadi kolom masuk memanasnya mengaku pada pembatalan pun resmi sebanyak situasi
        terganggu ungkap`,
      ],
      [
        0.09,
        `batu berbagai berinisial bersangkutan bersedia dengan dievakuasi dipilih dr indah industri kapal
        kawasan kemarin memperingati mendatangi mengusut menunjuk rincian sangat sekira sektor sore tepatnya
        terkenal terungkap terus tetangga to ujarnya`,
      ],
      [
        0.06,
        `acara bakal beberapa destinasi diawali dijadwalkan era fair federasi keamanan khususnya klaim lama
        lewat melewati menangkap menggandeng mengumpulkan menyampaikan momentum nama operasi orang pengemudi
        penggemar pulau pusat ribuan sapa secara serang serangkaian siaga telah video`,
      ],
      [
        -0.06,
        `apresiasi bagi bagian belum berdampak city dilaporkan empat festival global kami kepala makanan
        perdebatan saat saya sekolah sering siap terkait unjuk vs`,
      ],
      [
        -0.09,
        `aksi banyak bulan dia hanya keduanya laki lulus membutuhkan menghasilkan menimbulkan menyebabkan
        merupakan rem rusak sebaliknya semuanya tersebut terutama tiga tradisi zona`,
      ],
      [
        -0.12,
        `ada asing ciri dari diblokir evakuasi garis gunung haji jembatan ke kini mas mengambil namun
        pengendalian pukul raya terdapat turis ucapnya utara`,
      ],
      [
        -0.15,
        `berpotensi depan duka hujan ikon kata km langsung massa mencari menghadirkan menjadi penyelidikan
        suka ternyata tewas utama`,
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
      [-0.75, `timur`],
    ],
    part: [
      [4.4, `#regional`],
      [3.4, `#travel`],
      [3.2, `bernama`],
      [2.6, `Provinsi di`],
      [2.2, `sebuah`],
      [2, `Gunung hingga rumah warga`],
      [1.8, `Gubernur Para area korban lainnya menuju pada wisatawan`],
      [1.6, `Barat China Sebuah Seorang kondisi pria senjata seorang udara video`],
      [
        1.4,
        `#disabilitas #news Juni Kabupaten Kota Nusa Pusat Saat Sebanyak Sumatera Tentara Utara aktivitas
        dekat diduga khusus laporan lokasi pilot sebanyak tanpa tempat to wilayah`,
      ],
      [
        1.2,
        `IV Kepala Mereka Rabu The anak bagian biasa diselenggarakan enam ilegal itu jalur ke kejadian
        layanan listrik masyarakat membuka pengunjung potensi sekitar sekolah termasuk tewas`,
      ],
      [
        1,
        `#lifestyle #megapolitan #nasional #techno Alasannya Korban Malaysia Militer Nasional Polisi Senjata
        Solidaritas Timur Turki Udara Wakil Wisatawan berat berlangsung cek digelar disabilitas ditemukan
        dua kebakaran kereta kuno lalu lepas liburan luka mengambil menggagalkan mengusung menyediakan nama
        pemilik penggunaan penyelenggaraan proyek pusat sampai serta suhu sukses terdengar terkenal tersebut
        tol`,
      ],
      [
        0.8,
        `#sports Agus Bandara Banget Daerah Distrik Federasi Festival Gibran Inggris KAI Kecelakaan Kendaraan
        Lewat Lewotobi Libur Lumpur Makam Mas Menarik My Namun Nikel November Paket Papua Park Pasifik Pekan
        Pengendalian Pengunjung Petugas Proses Pulau Ratna Stasiun Tanjung Tenggara Tewas Wanda Zaskia atas
        bahwa berarti biasanya butir by cair cepat cuaca desa dibuka ditangkap ditinggalkan ditingkatkan
        erupsi fasilitas genap kami kawasan ketiga lintasan makam makan membantah memperkuat memperlihatkan
        mendukung mengangkut menggunakan menghancurkan mengikuti meninggal menyebabkan merupakan momen mudah
        naik pajak pengalaman pengelola pengemudi penggemar perempuan peserta petugas prajurit pura ribuan
        ringan sebut semakin setempat stasiun supaya tanah tangan telah telinga tengah terlihat terluka
        tertib terutama th tiap turis turut ujar umumnya ungkapnya usai viral yang`,
      ],
      [
        0.6,
        `#citizen #metro Agustus Apalagi Api Atlet Bantuan Begini Bogor Buka DPRD Dilaporkan Disabilitas
        Dugaan General Gigi Global Grand Humas Ilegal Imbas India Jabodetabek Jatim Jember KA KRL Kantor
        Kasus Kebayoran Kecamatan Keduanya Kegiatan Kejuaraan Kelautan Kereta Lahadalia Lampung Limited Luka
        Manager Manajer Mengutip Menuju Merdeka Mesin Meskipun Minggu Myanmar New News Organisasi PIK PP PRJ
        Pajak Parah Pelaku Perhubungan Perikanan Peserta Polemik Polresta Prof Properti Puluhan Puncak Pung
        Putusan Rute Sabtu Saksono Saudi Secara Senin Senior Seri Siber Sosial Sumber Sungai Surabaya
        Tangerang Terbakar Turis Unik Unjuk Vietnam Warga Wijaya Yakin ada alam alias alih ba bahasa balap
        bekerja berdiri berfoto berikutnya berinisial berisi berkapasitas berkisar bermain berpotensi
        bertajuk berubah berujung bervariasi bidang boleh buka ceritanya daerah dalam datang dengan detik
        dibatalkan diberi diberikan diharapkan dijual dikenakan dikenal dipenuhi dirasakan ditargetkan
        ditujukan ekonomi fisik futuristik gerakan gunung hewan hukum ilmu infrastruktur inovasi insiden
        izin jatuh jenazah jenis kalinya kamar kapasitas keadaan kebutuhan kecelakaan kegiatan kelancaran
        kemarin kendaraan kenyamanan keramaian keras keselamatan kesembilan keterangan ketinggian kolaborasi
        komitmennya kreativitas krusial legendaris lengkap libur lintas lucu malah masinis melewati
        melibatkan melindungi memasang memasukkan membawa membeli membuktikan memperingati memuat menarik
        mencegah menetapkan mengapresiasi menghindari mengimbau menginap mengutip menjadikan menjelaskan
        menyangka menyatakan merusak mewah narkoba nasib pagi pantai parah patah pecinta pelaku pembatalan
        penelitian penerbangan penuh penyandang perbatasan peredaran pesan pihak pos produksi pukulan puncak
        ribu saja sakit saksi sarat seharusnya sekali sekarang sektor semangat sengketa seni serangan sesuai
        setelah si tak takut tali tamu tas te telur tema terkini tertutup tuan tujuh wadah wanita yaitu`,
      ],
      [
        0.4,
        `Aceh Ada Anak Apa Arab Aryan Asian BMKG Bahlil Bantah Banyuwangi Bebas Berikut Betawi Cabut Capai
        Cuaca Daya Dedi Dengar Diri Eks Erupsi Fair Flores Gampang Haji Harapan Irjen Istimewa Jalur Jepang
        Jogja Juli Juta KKP Kamar Keamanan Kedatangan Kualifikasi Lahan Lama Lebih Liputan Lokasi Lokasinya
        MK Makan Makin Markas Menyambut Mesir Mulyadi Museum NTB Padahal Palestina Pameran Pantai Pelabuhan
        Pemkot Pemprov Penambahan Pengawasan Penyelenggara Perjalanan Perkuat Perlu Polda Pura Race Rawa
        Remaja Riau Ribu Salurkan San Semoga Semua Serang Swedia Taman Tepat Umum Van Viral adalah akhirnya
        aktif aparat asal awalnya bela berasal berawal berfungsi bergabung berkesan beroperasi bersih buku
        bus del dibuat dibuktikan didapatkan dijuluki dilayangkan diluncurkan dingin dinyatakan diramaikan
        diri dirilis ditonton drama dramatis fakta gagah hadir hambatan harinya hendak hidupnya hilang in
        jadwal karakter kekacauan kepala kesulitan keterangannya kilometer kondisinya konsep kuliner kurang
        lapangan ledakan long lulusan maaf masuk melaju melancarkan membagikan membenarkan membentang
        membongkar menambah menampilkan menangkap menanti mendorong mengatakan menghasilkan menghubungi
        mengingat menorehkan menyebutkan menyelidiki merek merencanakan misteri mulut narkotika oleh
        pantauan pegawai pelaksanaan pelatihan pembangkit pembuatan pembunuhan pemeriksaan pencinta
        penegakan penghasil perjalanan porsi postingan provinsi rampung rapat rekaman resminya roda ruas
        rusak rute sabar sekaligus selangkah sepeda serupa singkat sirkuit soal sopir spektakuler suara
        sulit sungai tahunan terbakar terjatuh terlibat trek truk tudingan ucap unit with`,
      ],
      [
        -0.4,
        `#hukum #on-off Advokat Alami Alasan Angkatan Bagaimana Bank Beberapa Boeing Donald Dreamliner Efek
        Energi Event FC Faktanya Forum Foto Garuda Gerakan Hormuz Indomobil Industri Intip Jerman Jutaan
        Kalimantan Komunikasi Konten Lokal Luar Mabes Maruarar Mobil Mohamad Mudah Negeri Operasi Peluncuran
        Pemegang Pengakuan Pengawas Peningkatan Penjualan Periode Pernyataan Pertamina Perubahan Pidana Pro
        Punya Raksasa Rapat Republik Segini Senayan Terdakwa Terkait Tindak Tips University Untuk WIB Wisata
        agar aktor aku atau berbadan berencana bergengsi biru bola dibagikan dibanding digunakan diketahui
        dipamerkan direksi diskon ditemui dokter elegan emas era gaya helikopter hiburan hubungan ibadah
        induk juara kalender kan kapan keduanya kelompok keluar kepemilikan kerja komentar kompleks
        koordinasi kuat lagu lanjutan layak layar lembaga lulus manajemen mediasi membukukan memperluas
        mempertemukan mempertimbangkan mendekati menewaskan mengenai mengganggu mengingatkan mengisi
        menyeluruh nasional negeri ngunduh organisasi panas pejabat pelatih pendekatan pengamanan pengolahan
        peran perdebatan pertamanya pertengahan pribadi punya putra putusan respons saham sarana secara
        sepanjang sesuatu setiap setidaknya sosial spot status stimulus tambahnya tanda tanya tata tautan
        tentang terdakwa terkendali tidur trauma unggulan usia`,
      ],
      [
        -0.6,
        `#bisnis #economy #tekno Ahli Ahmad Angka Aturan Awards Baca Bandung Banyak Barcelona Berkat Bitcoin
        Bukan Bursa CNBC Digital Dijual Dini Gelar Harus Hasil Hasto Ibu Indeks Indonesia JAKARTA Jadi
        Jenderal Kementerian Kerja Ketenagakerjaan Komisi Luncurkan MA Majelis Masih Maskapai Menengah Muda
        Muhammad Musim Pakai Pelatih Perang Positif Prabowo Presiden Raja Rumah Sampai Santoso Sebagian
        Sekretaris Selat Sendiri Sholat Subsidi Tanah Tapi Termasuk Tipikor Utama Vs Yang acuan akan angka
        bahkan banyak belajar berhasil bersejarah besar bisnis digital dijalankan diperkenalkan diperlukan
        dipublikasikan dr gangguan gugatan harus hayati hoaks hukuman jabatan justru kalah kaya ketika
        kliennya kombinasi komitmen konsumen lima mana mantu masa melanjutkan melaporkan melihat memang
        memberi memulai memutuskan men menandai mencapai mendatang menembus menentukan mengejutkan
        mengurangi menjalankan menuduh menunjukkan menyebar menyiapkan menyinggung merilis miliar nomor nya
        nyaris pasaran pekan peluang peningkatan pergantian pers persiapan pertemuan pesawat pidana pihaknya
        platform program pulang regulasi saat sambil sebagian sholat siapkan spiritual suap tampil tanggal
        teman terjual terkait ternyata tersebar tes tiga tindak tinggal tinggi tradisional tutur ukuran
        volume vs`,
      ],
      [
        -0.8,
        `#otomotif #saham AS Alat Ampat Badan Bakal Besar Daguise Dalam Dan Dunia Hal Israel Juga KOMPAS KPK
        Kejaksaan Korupsi Kumpulan Laut Mahkamah Masyarakat Moskow Negara PT Pada Pesawat Piala Rekomendasi
        Satu Sebut Sedangkan Selamat Seluruh Usia antara aset bakal baru belum berbeda berkat bersyukur
        bertahan bursa diklaim disampaikan eksklusif foto hakim hari ini kalau kasus kepada keuangan klub
        korupsi kripto laga lama langkah level media mencatatkan mencerminkan mendapat mengaku menjaga
        menurut menyebut meraih meski model penjualan penting penyanyi per perdagangan periode perkara
        perlindungan perlu pernikahan positif publik rencana sama satunya sekadar selama senang seseorang
        situasi suatu tambah terus triliun tulis uang ujarnya umum yakni`,
      ],
      [
        -1,
        `#celebrity #crypto Alyssa Ghazali Hari Hoaks Kisah Liga Makassar Minyak Saham Sementara Seru Simak
        Sulawesi Tbk berikut daftar depan dijadikan dunia hal harga kalangan kita konflik konten lain
        memiliki mengembangkan muda namun pemain pernyataan persen sebesar seluruh sepekan sistem strategis
        sudah`,
      ],
      [
        -1.2,
        `Agung Al Bisa Hakim Ini Jika Menteri RI antaranya apa berupa hidup memastikan sering tetap tetapi
        tidak`,
      ],
      [-1.4, `#hot Direktur Jakarta Jumat Kejagung Sebagai Tengah dan pasar`],
      [-1.6, `#cek-fakta Air Iran bisa musim`],
      [-1.8, `#sport untuk`],
      [-2.4, `#bola`],
    ],
    local: [
      [2.6, `tempat`],
      [2, `Jalan Polisi Seorang hari tanah tanpa`],
      [1.8, `Kabupaten adalah di`],
      [1.6, `#regional Ada Kecamatan Para kami korban lokasi petugas rumah sebuah tersebut`],
      [
        1.4,
        `#megapolitan Barat Jawa Kantor Mei Paket Pengendalian bersama datang diselenggarakan izin jenis
        keluarga mengatakan menggelar pengunjung sampai to warga`,
      ],
      [
        1.2,
        `#disabilitas Haji Kota Lewat Lingkungan PT Polres Proses Provinsi Saya Sosial Taman Truk bukan
        daerah enam kegiatan keterangan masuk menggunakan orang pesan potensi produksi proyek satu tapi
        terutama usaha`,
      ],
      [
        1,
        `#citizen Baru Bersih Dinas Ia KRL Kegiatan Menuju Naik Park Pekan Pemerintah Proyek Riau Saat Salah
        Sejumlah Senjata Surabaya Tangerang Tanjung Tim Tol acara area baru begitu bersih digelar dinyatakan
        hanya hati infrastruktur karakter khas kurang lainnya lapangan makan meninggalkan merusak oleh
        pelaksanaan penuh penyelenggaraan pun rawan rekaman rusak saja sekali sekitar sepeda sopir sudah th
        truk tujuh turun umumnya wanita`,
      ],
      [
        0.8,
        `#metro #news #sports AKBP Anak Banjir Bantuan Bekasi Depan Ilegal Jabodetabek Jakarta Kapolres
        Kapolsek Karya Kasus Kebayoran Kelas Kini Lahadalia Lahan Makan Mas Momen PRJ Parah Pasalnya
        Pengunjung Persero Petugas Polda Polresta Pulau Puncak Remaja Ribuan Rusak Rusia Saudi Seri Sistem
        Sukses Tiba UMKM Unik Upaya Video Wijaya Yakin ada ahli akan akses asing bagi bahaya bahwa bekerja
        berada berfoto berharap berinisial berjalan bermain beroperasi bertajuk biasanya cuaca detik
        digunakan diharapkan dikenal dilaksanakan disabilitas ditargetkan genap harinya hilang hukum jalan
        kaki kamar ke keadaan kebakaran kejadian kemarin kementerian kesembilan kesulitan kilometer
        kreativitas kuliner lengkap libur lintasan listrik manusia membuka memperingati menambahkan mencari
        menemui mengapa menghancurkan mengutip meningkatkan nama narkoba nasib negara para parah patah
        pemerintah pengelola penggemar pengusaha penyelidikan pura rasa ribuan ruas rumahnya sabar sarat
        sekarang serius si sukses tahun terdengar terkini terlihat unit utara viral wadah`,
      ],
      [
        0.6,
        `#health #newsletter #opini #showbiz #travel AKP Acara Achmad Akhir Akses Andi April Arab Atlet BRI
        Bahkan Bahlil Baik Balai Bergizi Betawi Bogor Bupati CCTV Crypto DPRD Desa Diri Distrik Ditutup ESDM
        Fair Federasi Festival Gambas Gerbang Harga Inggris Jadi Kaki Kalau Kamar Kamis Kebijakan Kecil
        Kelurahan Kepala Kepastian Kompol LP Lama Lantas Limited MBG MK Mahasiswa Main Makin Malang Memang
        Militer Mitra Mulai NTB Nama Negeri Nikel PIK Pacific Pasuruan Peluang Pembalap Pemkot Pemprov
        Perjalanan Perlu Peserta Pol Prof Program Properti Pura Race Ratna Rawa Ruang Rumah Salurkan Sebuah
        Serang Sirkuit Sopir Strategi Suami Sudah Sumatera Tembakan Tentu Tidak Tunggu Usai Utara WNI Warga
        WhatsApp Zero alhamdulillah alternatif and bahan balap banyak bela berarti berawal berdiri bergabung
        berhati berkapasitas berkesan berlangsung bernama biasa bidang boleh ceritanya dalamnya darurat
        detikcom diberi didapatkan dijuluki dikenakan dilayangkan dimulai dirasakan ditinggalkan ditujukan
        diungkapkan dugaan ekonomi ekosistem futuristik gagah hak hambatan hangat harus hitam ilegal ilmu
        industri investasi itu jasa juga kali kantor keramaian kerap ketiga komitmennya kondisinya konsep
        kunjungan lahan langsung ledakan legendaris long lucu maaf makanan mampu mantan masinis massal
        masyarakat mau melaju melayani melewati memasukkan membagikan memilih mengangkut mengecek
        mengeluarkan mengendarai menghasilkan menginap menolak menunggu menyangka merah mewah mimpi momen
        moral motor mudah namanya paling pantauan pelaku pembalap pembangkit pembangunan penanganan
        penggunaan penyedia peraturan porsi pria pukulan puluhan putus rampung rangka rekomendasi ruang
        saksi sana se segera sekitarnya semangat seni senjata seperti seraya serupa sesuai simbolik suhu
        tahunan tak terduga tergabung tertulis tim tokoh turis ucap video`,
      ],
      [
        0.4,
        `Akhirnya Aksi Andre Bukit CEO Coach DKI Daya Detik Dimulai Dua Formula Global Ibadah Idul
        Internasional Jabar Jasa Jeddah Jemaah Kapolda Kebakaran Kedatangan Kejuaraan Kemenkes Kenaikan
        Kombes Kripto Kualifikasi Kunjungan Lokasi Lokasinya Makanya Markas Marketing Melalui Mengutip
        Menurutnya Museum Namun Nasib November OPINI Pak Pameran Papua Pasar Pengadilan Perempuan Perikanan
        Perseroan Petersburg Pramono Prix Ratusan Sabtu San Sanksi Satpol Sekali Selasa Semarang Semoga
        Sempat Siaga Sidoarjo Solidaritas Sulit Sumber Susah Swedia Tepat Ternyata Tersangka Tindakan Unjuk
        Valentino Van Vietnam Wamen Wanda Yuliot Zaskia aksi alih antusiasme bagaimana belasan berbincang
        berlokasi berpikir buku cair cilik del demi demo difabel dimintai dingin dirancang disalurkan
        disambut ditangkap drama dramatis erat gara gerai hadir hampir hidupnya ikan informasinya inovasi
        jagoan jemaah kapasitas kecil kekacauan kelas kembali kemudian kepolisian keseluruhan kisaran
        komponen layanan lonjakan lulusan masih melancarkan melanggar melapor membuktikan memperlihatkan
        memutus menabrak menangkap mendaki mendalami mendorong menetapkan menggabungkan mengganti
        mengirimkan menjadi menjalin menorehkan menuju menutup menyediakan menyerahkan merawat milik misteri
        musik pakai pasca pekerjaan pelatihan pelecehan pembersihan penelitian pengurus penyandang
        permintaan peserta polisi posisi ramai ratusan raya rencananya roda sahabat sederhana seharusnya
        sektor selangkah semakin semua serentak sertifikat seru setempat siang sirkuit siswa spektakuler
        tamu tanggung tarian terhubung tersangka top topi transportasi trek upaya usai warisan warung with
        ziarah`,
      ],
      [
        -0.4,
        `#otomotif AI Aceh Alyssa BMKG Bahan Bakal Belum Bitcoin Bondowoso Bukti Bursa Candi DPR Dampak Dapat
        Direktur Ditangkap Ditjen El Event FC Ghazali Hanya Hasto Hormuz II Irjen Jatuh Jerman Jumat Kapal
        Kerja Ketenagakerjaan Korea Laki Liputan MA Mabes Maret Muda Operasi Pakai Partai Penerangan
        Pengakuan Permintaan Persiapan Plt Positif Putih Santoso Sebagian Sedangkan Sekolah Selat Sport
        Subsidi Tiket Tipikor Vs Vulkanik Warisan abad adanya aktor ancaman bangsa baterai batuan berbadan
        berdasarkan beredar berencana bergengsi bersejarah bicara catatan dahsyat dibandingkan dilansir
        dipublikasikan dr emas gagal gedung gelap gugatan hakim hukuman inklusif institusi intensitas
        jabatan jangan jiwa justru kategori keindahan kelancaran kemungkinan kepemimpinan kepentingan
        kesempatan kiri kliennya konferensi laba langit lanjutan lari lebih level mahal manajemen masing
        mata melakukan melestarikan mematikan memiliki mempertemukan menambah menandai mengevakuasi
        menghadirkan menilai menuduh menunjuk menunjukkan menyelamatkan menyiapkan menyinggung menyoroti
        mitigasi nilai normal nyaris operasi pariwisata pasukan pejabat pelatih penduduk pengolahan
        penjadwalan perkara platform plus poin prioritas resmi rilis ringan risiko sejatinya sering siapkan
        stasiun tegas teknologi terbang terbuka terhambat terkejut terkendali terluka termasuk tiga tradisi
        umum vs yakni yan`,
      ],
      [
        -0.6,
        `#global #tekno Abu Ahli Ajang Al Alat Ali Aturan Awards BNI Banjar Banyak Barcelona Batal Bencana
        Biasanya CNBC Cuma DPD Dewan Di Digital Dijual Direktorat Gagal Geologi Halim Harus Indeks Ingatkan
        Israel JAKARTA Jenderal Jogja KOMPAS KPK Kalimantan Karena Kementerian Korupsi Kristomei Lalu
        Laporan Lebih Listrik Luncurkan Mahkamah Majelis Maumere Mayjen Mitigasi Mobil Moskow Musim Nilai
        PVMBG Pelatih Pembatalan Peningkatan Penjelasan Penunjukan Penyebab Perang Pertama Pesawat Piala
        Prabowo Praktik Rapat Raung Rekomendasi Relations Reserse Saham Sayangnya Sebanyak Seiring
        Sekretaris Selanjutnya Seru Setelah Sianturi Sulawesi Tari Tarif Terbang Tua Universitas Vulkanologi
        Your ajang akibat anggota api aspek atau atraksi awak baik bawah beli berwenang bursa co cocok dapat
        data diambil dibantu dibawa didesain dijadikan diperkenalkan disampaikannya edisi edukatif efisien
        eksklusif gratis harian hasil helikopter hiburan ini internal internasional investigasi jadwal jatuh
        jika kanan katanya kehidupan kenyamanan kesiapan keuangan kolom komitmen korupsi kripto lagi landas
        laut lepas melanjutkan melihat melintasi memamerkan memutuskan mencatat mencoba mendatang mendekati
        menembus menemukan mengembangkan mengganggu menjadikan menyambut menyebar menyeluruh menyusul meraih
        merilis muda olahraga operasional pandangan partai pegunungan pelaksana pemerintahan pengguna
        penting penyanyi penyebab penyebaran peran perdagangan pergantian periode perkembangan perlindungan
        perlu pernyataan pers persen pilihan populer premium sarana sedangkan seluruh sembilan sendiri sore
        suara suatu sumber tanggal tempuh ter terdekat terganggu terhadap terjebak tersebar tertib tertinggi
        tidur total transformasi tua tugas utama vulkanik`,
      ],
      [
        -0.8,
        `#cek-fakta #celebrity #hot #saham Bank China Dikutip Garuda Hoaks Iran Istimewa Kapuspen Kendaraan
        Kisah Komisi Konten Kumpulan Laut Makanan Meski Meter Minyak Pendek Pengumuman Ribu Selamat Serikat
        Singapura Situs Tenggara Tentara Untuk WITA Wisatawan agar air antaranya antisipatif aplikasi arus
        aset bandara bebas berikut berlaku bersyukur buka dana darat demikian depan diklaim dimanfaatkan
        dinilai diperlukan domestik erupsi event hal ikon jadi jelas kalangan kalinya kanal karena
        kecelakaan kedua keras klub konflik laga mana maskapai melaporkan memanfaatkan membawa meminta
        mendarat mengaku mengejutkan mengetahui meninjau menjalankan menyebut model muncul panas pasti
        pendapatan pendek pendukung peningkatan penjualan pergerakan pertumbuhan perubahan prajurit publik
        sebagai sebanyak sebesar sepekan serangkaian serta struktur tali tambahan tarif terbukti terdapat
        terlibat wisata`,
      ],
      [
        -1,
        `Amerika Bisa Dengan Gusti Hakim Kami Kejagung Lari Lewotobi Liga Makassar Maskapai Menjadi Menurut
        Penerbangan Rute Wilayah Wings abu aku berbeda berupa besar bisa cukup daftar dampak dirinya gunung
        hidup insiden kendaraan kepada ketujuh koordinasi lancar letusan media memang memasang mencapai
        mengimbau menyebutkan nya organisasi pasar pemain pembeda pesawat pidana rupiah saat senang
        sepanjang sosial sumbu tinggi wisatawan ya`,
      ],
      [
        -1.2,
        `AS Agung Baca Berat Corporate Dunia Flores Jika Kecelakaan Polri Tewas Turki Yogyakarta apa awal
        berkat dilakukan konten lain lima masa melibatkan menegaskan menurut otoritas pertama pilot sambil
        terus tidak`,
      ],
      [
        -1.4,
        `Adapun Bali Bandung Bikin Daerah Hingga Mandiri Sebagai beberapa belum com foto hingga melalui musim
        sebaliknya selama untuk wilayah`,
      ],
      [-1.6, `Dia Minggu TNI Udara atas keselamatan`],
      [-1.8, `Erupsi Juga desa secara`],
      [-2, `#sport dan dari dunia langkah penumpang rute udara`],
      [-2.2, `#bola Air`],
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
        `#sport #tekno Beberapa FIFA Januari Listrik Permintaan Rabu Selatan World akhir beberapa cuma
        dianggap digelar dikabarkan disebut ditonton energi itu kapal laga lonjakan masa memberikan membuat
        menuju muncul pantai perjalanan pernyataan ribu terlihat to`,
      ],
      [
        0.4,
        `#global Isu Kembangkan Luncurkan Makin Mei Meta Nilainya OPINI Penonton Piala Reuters Sebuah Siap
        Stablecoin antaranya asuransi berasal biasanya bulan dirilis disebabkan gagal jaringan kendaraan
        kepemilikan kesepakatan keuangan klub lalu masih maupun mengejutkan menjadi merek pertandingan
        perubahan raksasa ritel saja siaran termasuk usaha video`,
      ],
      [
        -0.4,
        `Citra PT Pangkalan Pasar Pesawat Puluhan Qatar Timur adalah apakah bahwa bergabung bersama diri
        geopolitik global kali kawasan kekhawatiran ketegangan kondisi landasan langsung melindungi membantu
        menghadapi menguat meningkatkan mentah menyerang militernya para peneliti rupiah satelit secara
        setiap terbesar udara utama`,
      ],
      [
        -0.6,
        `#finance #health #lifestyle Bitcoin Hal Ini Nilai Rp Saat Washington ada an berlangsung dapat di ke
        konflik level mencapai mengumumkan militer minyak per pesawat sebagai serangan tapi tekanan telah
        terbaru terhadap tidak tukar`,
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
        sama secara senjata serangan strategis tanpa telah untuk`,
      ],
      [
        0.4,
        `Ali Apa Ekonomi Ini International Khamenei Liputan Makin Panas Salah Teluk aplikasi awal com dan
        dekat dimulai disampaikan global jika kami kapal kata konferensi lokasi mana menyatakan menyerukan
        oleh perusahaan tanker tempur tidak`,
      ],
      [
        -0.4,
        `Gelar Hari JAKARTA Lebanon Maskapai Pertahanan Pesta Rp atap beberapa justru ketika memanas mengenai
        meningkat panik posisi sedang sekelompok seluruh setelah terbatas terlihat warga`,
      ],
      [-0.6, `#lifestyle Harga USD Warga dengan dolar gedung level penurunan perdagangan selama tempat`],
      [-0.8, `konflik kripto orang`],
      [-1, `#finance Bitcoin Juni atau`],
      [-1.2, `pada`],
      [-1.4, `ke ketegangan`],
      [-1.6, `#crypto`],
    ],
    IL: [
      [1.8, `#news`],
      [1.2, `negara`],
      [1, `AFP Negara Perang ratusan`],
      [0.8, `Aviv Dilansir Gaza Jerman Sudah Tel hari masih orang sekitar warga`],
      [
        0.6,
        `#global #travel Inggris Ratusan asal berkecamuk berlangsung berlanjut dalam diperkirakan dukungan
        kata konflik melawan mengangkut meninggalkan pertahanan`,
      ],
      [
        0.4,
        `#economy JAKARTA Mesir Orang Perdana Pertahanan Rp Sistem Triliun berikut bicara datang itu
        kementerian korban mencapai menguras menyebut pada perang pernyataan setelah sipil tekanan terkaya
        tersebut udara warganya`,
      ],
      [
        -0.4,
        `#nasional AS Baca Di Harga Ia Ketegangan Lebanon Maskapai Perjalanan agen aset beberapa bukan
        gangguan gedung ia imbas jadwal kepada memanas meningkatnya nuklir pasar sepekan seperti`,
      ],
      [
        -0.6,
        `Advertisement Bitcoin Gelar Juga Melansir Nekat Pesta ada atap data dunia global harga juga justru
        kekhawatiran kripto panik perdagangan secara sekelompok terhadap terlihat video`,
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
    ],
  },
};
