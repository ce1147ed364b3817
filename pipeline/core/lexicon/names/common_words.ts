/** Words of which sites make their labels. A label that has no other word is nobody's name. */
export const COMMON_WORDS = `
about access account accounting action active admin advanced advertising aerospace after agency agent
agriculture ai alert all analysis analytic analytics answer any api app application approach art article
asset audit authentication auto automate automated automation automotive available average award b2b b2c back
bank banking based before benefit best better billing biotech blog board book booking brand browse build
builder building built business button buy calendar call campaign capital card care career case category
center channel chart chat check circle city click client close cloud cms code collaboration college
commerce commitment communication community company compliance connect connected construction consulting
consumer contact content control conversion core corporate cost country cover create creative creator crm csv
culture custom customer daily dashboard data database day defense delivery demo department deploy design
desktop detail developer development devops digital direct discover document download driven e ecommerce easy
education efficiency element email employee energy engagement engineering enterprise entertainment erp
estate event every excellence experience expert explore export fashion fast faster feature featured feedback
field file finance financial find fintech first fitness flexible follow food form fortune founder frame free
freelancer full future game gaming general get global goal good government graphic great group grow growth guide
happy hardware health healthcare help high higher history home hospital hospitality hotel hour hr human
identity impact import independent individual industrial industry info information infrastructure innovation insight
instant insurance integrate integration integrity intelligence internal international item job join key lab
language large law layer lead leader leadership leading learn learning left legal level life line link list
live load local location logistics love mail manage management manufacturing many map market marketing
marketplace mask matter mcp media medical meet meeting member menu message messaging mission mobile model money
monitoring month more much name native network news next no non nonprofit notification now object office one
online open operation option order organization other overview ownership page partner partnership passion path
pause payment payroll pdf people performance person personal pharma phone place plan platform play plus policy
portfolio post power powered practice press prev previous price pricing privacy private pro process product
production productivity professional profile profit program project property provider public quality read ready
real reliability remote report reporting request research resource respect rest restaurant result retail
revenue review right risk saas sale satisfaction saved scale school science sdk search section sector secure security
see self send series server service setup share shop show sign simple site size slide slider small smart sms
social software solution soon source speed sport sso stack staff start started startup state step storage store story
strategy student studio study submit success support sync system talk task team tech technical technology
telecom template test testimonial testing thing time today together tool top total tracking training transparency
transport transportation travel trial trust trusted try union unit university update uptime us use user utility
value venture video view vision visit voice watch way web webhook website week welcome work workflow world
worldwide year yes zero
january february march april june july august september october november december
capability check comparison default detection dummy example included logo roi sample traditional
academic accessibility accuracy acquisition activity administration advisory affiliate alignment
apparel architecture assessment assistance assurance aviation beauty beverage biology broadcasting
central chain chemical childcare clinic clinical coaching
consultancy copy council coupon coverage cybersecurity decor dental deployment diagnostic
distribution distributor draft ecosystem electronics environment equipment exploration
facility forecasting freight furniture governance grocery implementation inspection inventory
investment knowledge launched leisure lending lifestyle machinery maintenance mapping mining mortgage
multi onboarding optimization outreach packaging pharmaceutical pharmacy planning prevention printing
procurement publishing recruiting recruitment regional regulatory relation rental retailer retention
salon save scheduling shipping specialty staffing supply sustainability telecommunication tenant textile
tourism trading translation validation verified verification warehouse wealth wellness wholesale
appointment partial room suite welfare`;
