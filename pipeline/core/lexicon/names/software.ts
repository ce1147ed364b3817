/** Widely known software and services that products integrate with, as their makers spell them. */

export const SOFTWARE = `
1Password, Active Directory, ActiveCampaign, Acumatica, Adobe Analytics, Adobe Commerce, ADP, Adyen,
Affirm, Afterpay, Ahrefs, Airbyte, Aircall, Airflow, Airtable, Akamai, Alexa, Algolia, Alipay,
Amazon S3, Ansible, Anthropic, Apple Calendar, Apple Health, Apple Pay, AppsFlyer, ArcGIS, Argo CD,
Asana, Ashby, Athenahealth, Atlassian, Attio, Auth0, Authorize.net, AutoCAD, Autodesk, Avalara, AWeber,
AWS, AWS Lambda, Azure, Azure AD, Azure DevOps, Azure OpenAI, BambooHR, Basecamp, Beehiiv, BigCommerce,
BigQuery, Bill.com, Binance, Bitbucket, Bitrix24, Blackbaud, Bluesky, Booking.com, Braintree, Braze,
Brevo, Brex, Bugsnag, Buildkite, Cal.com, Calendly, Canva, Cerner, Chargebee, ChatGPT, CircleCI, Claude,
Claude Code, Claude Desktop, Clearbit, ClickHouse, ClickUp, Cline, Clio, Cloudflare, Cloudinary,
CloudWatch, Coda, Codex, Coinbase, Confluence, ConnectWise, Constant Contact, Contentful, ConvertKit,
Coupa, CrewAI, CrowdStrike, Customer.io, Databricks, Datadog, DATEV, dbt, DeepSeek, Deel, DigitalOcean,
Discord, Docker, DocuSign, Dropbox, Drupal, DuckDB, Dynamics 365, DynamoDB, Dynatrace, eBay,
Elasticsearch, ElevenLabs, Eloqua, Entra ID, Etsy, Eventbrite, Evernote, Excel, Expensify, Facebook,
Facebook Ads, Facebook Messenger, Fastly, Figma, Firebase, Fitbit, Fivetran, Framer, FreshBooks,
Freshdesk, Freshsales, Freshservice, Freshworks, FullStory, GA4, Gainsight, Garmin, GCP, Gemini, Gitea,
GitHub, GitHub Actions, GitHub Copilot, GitLab, Gmail, GoCardless, GoHighLevel, Google Ads,
Google Analytics, Google Assistant, Google Business Profile, Google Calendar, Google Chat, Google Cloud, Google Docs,
Google Drive, Google Forms, Google Maps, Google Meet, Google Pay, Google Search Console, Google Sheets,
Google Slides, Google Tag Manager, Google Workspace, Gorgias, Grafana, Groq, G Suite, Gumroad, Gusto,
Help Scout, Heroku, HiBob, Home Assistant, Hootsuite, Hotjar, HubSpot, Hugging Face, iCloud, iCloud Drive, IFTTT,
iMessage, InfluxDB, Instagram, IntelliJ, Intercom, Iterable, Jamf, Jenkins, JetBrains, Jira, Joomla,
Jotform, JumpCloud, Jupyter, Kafka, Keycloak, Klarna, Klaviyo, Kubernetes, LangChain, LangGraph,
LaunchDarkly, Lexoffice, Lightspeed, LinkedIn, LinkedIn Ads, LlamaIndex, Looker, Looker Studio,
Lucidchart, Magento, Mailchimp, MailerLite, Mailgun, Make.com, MariaDB, Marketo, Mattermost,
Mercado Libre, Mercado Pago, Meta Ads, Metabase, MetaMask, Microsoft 365, Microsoft Dynamics,
Microsoft Entra, Microsoft Excel, Microsoft Outlook, Microsoft Teams, Microsoft Word, Miro, Mistral,
Mixpanel, Mollie, monday.com, MongoDB, Moodle, MS Teams, MuleSoft, MYOB, MySQL, n8n, Neo4j, Netlify,
NetSuite, New Relic, Nextcloud, Notion, Obsidian, Odoo, Office 365, Okta, Ollama, OneDrive, OneLogin,
OneNote, OpenAI, OpenCart, OpenRouter, OpenSearch, OpenShift, OpenTelemetry, Opsgenie, Optimizely,
Outlook, Pabbly, PagerDuty, PandaDoc, Pardot, PayPal, Paystack, Perplexity, Personio, Photoshop,
Pinecone, Pinterest, Pipedream, Pipedrive, Plaid, Postgres, PostgreSQL, PostHog, Postman, Postmark,
Power Automate, Power BI, PowerPoint, PrestaShop, Procore, Prometheus, Pulumi, QGIS, Qlik, Qualtrics,
QuickBooks, QuickBooks Online, RabbitMQ, Raycast, Razorpay, Recurly, Reddit, Redis, Redshift, Replit,
Retool, Revit, RingCentral, Rippling, Rollbar, Sage Intacct, Salesforce, Salesloft, SAP, Semrush,
SendGrid, Sentry, ServiceNow, ServiceTitan, SharePoint, ShipStation, Shopify, Shopware, Slack,
Smartsheet, Snapchat, Snowflake, Snyk, SonarQube, Splunk, SQL Server, SQLite, Squarespace, Strapi,
Strava, Stripe, Substack, SuccessFactors, SugarCRM, Supabase, SurveyMonkey, Tableau, TeamCity, Telegram,
Terraform, TikTok, Todoist, Travis CI, Trello, Twilio, Twitch, Twitter, Typeform, UiPath, Veeva, Vercel,
Vertex AI, Viber, Vimeo, Visual Studio, Vonage, VS Code, Webex, Webflow, WeChat, WhatsApp,
WhatsApp Business, Windsurf, Wix, WooCommerce, WordPress, Workable, Workato, Workday, Wrike, Xcode, Xero,
Yardi, YouTube, Zapier, Zendesk, Zoho, Zoho Books, Zoho CRM, Zoom, ZoomInfo, Zuora,
Amazon Bedrock, Apache Kafka, Apache Spark, Bullhorn, Cassandra, Cloudbeds, Dayforce, Dialpad,
Egnyte, Elementor, Fortnox, FreeAgent, Google Classroom, Google Contacts, Guesty, iCIMS,
Intune, Jobber, Kustomer, Lemlist, Microsoft Azure, Microsoft Copilot, Microsoft Defender, Microsoft Fabric,
Microsoft Sentinel, Mindbody, Paychex, Paycor, Paylocity, Sitecore, Teamtailor, Trino, UKG,
Visma, Xactimate, Acuity Scheduling, Applied Epic, Authentik, Bitwarden, Buildium, Chargify, Ceridian,
Dext, Docebo, Epicor, Exact Online, Five9, Freshchat, Genesys, GoToWebinar, Google Apps, HighLevel,
HipChat, Infor, Keap, Lazada, Lexware, LiveChat, Mercado Livre, Omnisend, Pennylane,
Ping Identity, PointClickCare, Qonto, Qualys, Rapid7, SentinelOne, sevDesk, Shopee, Sumo Logic,
SumUp, Talkdesk, Tenable, Yammer, Yotpo, Zabbix, Zettle,
Adobe Sign, Aider, Alertmanager, Amazon Connect, AppDynamics, AppFolio, Apple Music, Azure Blob Storage,
Bitly, Bloomerang, Campaign Monitor, Checkout.com, ChartMogul, ClickFunnels, CockroachDB, Codecov,
Contact Form 7, Couchbase, Deliveroo, DoorDash, Dropbox Sign, Elementor Forms, Fluent Forms,
Formidable Forms, Formstack, GetResponse, GitBook, Google BigQuery, Google Cloud Storage, Google Photos,
Google Tasks, Gravity Forms, Grubhub, HelloSign, Hostaway, Infusionsoft, Insightly, Instapage, Jira Cloud,
Jira Service Management, Kajabi, Kibana, Leadpages, LearnDash, Logstash, Mailjet, Matomo, MemberPress,
Memberstack, Microsoft Exchange, Microsoft Power BI, Microsoft SharePoint, Milvus, Moosend, mParticle,
Ninja Forms, OneSignal, Ontraport, ownCloud, Pendo, PlanetScale, Plivo, Podio, Proton Mail, Qdrant,
Rocket.Chat, RudderStack, Sendinblue, Shippo, Shopify Plus, Skype, Smartlead, Statuspage, Storyblok,
Swiggy, Teachable, Telnyx, Teradata, Thinkific, Toggl, Uber Eats, Unbounce, Weaviate, Weebly, Wistia,
WPForms, Wufoo, Yahoo Mail, YouTrack, Zoho Desk, Zoho Mail, Zomato, Zulip`;

/** A sentence may list these as places where people are, and not as tools. */
export const SOCIAL_NETWORKS = `
Bluesky, Facebook, Instagram, LinkedIn, Pinterest, Reddit, Snapchat, TikTok, Twitch, Twitter, YouTube`;

/** What products are built on, and the kinds of file that they read. Prose names these in passing. */
export const SUPPLIERS = `
Amazon, Amazon S3, Ansible, Anthropic, AWS, AWS Lambda, Azure, Azure OpenAI, Bedrock, Cloudflare,
DeepSeek, DigitalOcean, Docker, Elasticsearch, ElevenLabs, Excel, Firebase, GCP, Google Cloud, Groq,
Heroku, Jenkins, Kubernetes, Microsoft Azure, Mistral, MongoDB, Netlify, OpenAI, Postgres, PostgreSQL,
PowerPoint, Redis, SQLite, Supabase, Terraform, Vercel, Word`;

/** These are also common words, or companies that are named for many other reasons. */
export const AMBIGUOUS_SOFTWARE = `
Adobe, Amazon, Amplitude, Apollo, Apple, Bedrock, Box, Bubble, Buffer, Canvas, Clay, Clover, Copilot,
Copper, Cursor, Drift, Drive, Epic, Front, Ghost, Gong, Google, Greenhouse, Harvest, Heap, Lever, Linear,
Loom, Make, Messenger, Meta, Microsoft, Monday, Oracle, Outreach, Paddle, Ramp, Resend, Sage, Segment,
Sheets, Shortcut, Sketch, Square, Tally, Teams, Toast, Unity, Wave, Word, Zed`;
