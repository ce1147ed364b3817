# One run of compete on the calling repository. weekly.yml calls it, and so can any repository that
# holds a competitors.yaml: see docs/github.md.
name: Run compete

on:
  workflow_call:
    inputs:
      shards: { type: number, default: 1, description: How many machines collect side by side }
      collect: { type: boolean, default: true, description: Whether to read the sources }
      add: { type: string, description: Sites of competitors to add }
      signal: { type: string, description: A signal to rate }
      rating: { type: string, description: "Its rating: useful, noise or remove" }
      backfill: { type: string, description: How many months to backfill }
    secrets:
      COMPETE_SITE_PASSWORD: { required: false }
      SLACK_WEBHOOK_URL: { required: false }
      DISCORD_WEBHOOK_URL: { required: false }
      TEAMS_WEBHOOK_URL: { required: false }
      COMPETE_WEBHOOK_URL: { required: false }
      SMTP_HOST: { required: false }
      SMTP_PORT: { required: false }
      SMTP_USER: { required: false }
      SMTP_PASSWORD: { required: false }
      SMTP_FROM: { required: false }
      SMTP_TO: { required: false }
      GEMINI_API_KEY: { required: false }
      GROQ_API_KEY: { required: false }
      OPENAI_API_KEY: { required: false }
      FIRECRAWL_API_KEY: { required: false }
      COMPETE_BROWSER_CDP: { required: false }
      COMPETE_SOURCE_SECRETS: { required: false }
      COMPETE_TOOL_TOKEN: { required: false }
      AWS_ACCESS_KEY_ID: { required: false }
      AWS_SECRET_ACCESS_KEY: { required: false }

permissions: {}

# A stage is started by `exec`, so that a timeout or a cancel stops it and not only its shell. Left
# running, it would keep the workspace locked against the `save` that follows.
defaults:
  run: { shell: bash, working-directory: workspace }

env:
  # Unless the variable names a model, adding its secret chooses it.
  COMPETE_LLM: ${{ vars.COMPETE_LLM || secrets.GEMINI_API_KEY && 'gemini' || secrets.GROQ_API_KEY && 'groq' }}
  OPENAI_BASE_URL: ${{ vars.OPENAI_BASE_URL }}
  OLLAMA_HOST: ${{ vars.OLLAMA_HOST }}
  # A build records which channels are on. It learns that these are set, and no more.
  SLACK_WEBHOOK_URL: ${{ secrets.SLACK_WEBHOOK_URL && 'set' }}
  DISCORD_WEBHOOK_URL: ${{ secrets.DISCORD_WEBHOOK_URL && 'set' }}
  TEAMS_WEBHOOK_URL: ${{ secrets.TEAMS_WEBHOOK_URL && 'set' }}
  COMPETE_WEBHOOK_URL: ${{ secrets.COMPETE_WEBHOOK_URL && 'set' }}
  SMTP_HOST: ${{ secrets.SMTP_HOST && 'set' }}

jobs:
  # Edits asked for by hand are saved first, so that every shard reads the same configuration.
  prepare:
    if: inputs.add || inputs.signal || inputs.collect && inputs.shards != 1
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions: { contents: write }
    outputs:
      shards: ${{ steps.matrix.outputs.shards }}
    steps:
      - &tool
        name: Check out compete
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ job.workflow_repository }}
          ref: ${{ job.workflow_sha }}
          # The run's own token reads no other private repository.
          token: ${{ secrets.COMPETE_TOOL_TOKEN || github.token }}
          path: tool
          sparse-checkout: |
            bin
            demo
            pipeline
            site
          persist-credentials: false
      - &workspace
        name: Check out the workspace
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          # The branch as it is now, not as it was when the run was queued.
          ref: ${{ github.event.repository.default_branch || github.ref }}
          path: workspace
          persist-credentials: false
      - &deno
        uses: denoland/setup-deno@667a34cdef165d8d2b2e98dde39547c9daac7282 # v2.0.4
        with: { deno-version: 2.9.6 }
      - &path
        name: Put compete on the PATH
        run: echo "$GITHUB_WORKSPACE/tool/bin" >> "$GITHUB_PATH"
      - &pull
        name: Pull from the bucket, and check the workspace
        id: pull
        run: compete pull && compete github check --private "$PRIVATE"
        env:
          PRIVATE: ${{ github.event.repository.private }}
          AWS_ACCESS_KEY_ID: ${{ secrets.AWS_ACCESS_KEY_ID }}
          AWS_SECRET_ACCESS_KEY: ${{ secrets.AWS_SECRET_ACCESS_KEY }}
      - name: Plan the shards
        id: matrix
        if: inputs.collect && inputs.shards != 1
        run: compete github shards "$SHARDS" >> "$GITHUB_OUTPUT"
        env:
          SHARDS: ${{ inputs.shards }}
      - name: Rate
        if: inputs.signal
        run: exec compete rate -- "$SIGNAL" "$RATING"
        env:
          SIGNAL: ${{ inputs.signal }}
          RATING: ${{ inputs.rating }}
      - name: Add
        if: ${{ !cancelled() && inputs.add && steps.pull.outcome == 'success' }}
        run: exec compete add -- "$SITES"
        env:
          SITES: ${{ inputs.add }}
      - name: Save the edits
        if: always() && steps.pull.outcome == 'success'
        run: compete save --message "Edit the watch list and ratings"
        env: &saving
          GITHUB_TOKEN: ${{ github.token }}
          AWS_ACCESS_KEY_ID: ${{ secrets.AWS_ACCESS_KEY_ID }}
          AWS_SECRET_ACCESS_KEY: ${{ secrets.AWS_SECRET_ACCESS_KEY }}

  # It runs the scripts of other people's pages, so it has a job of its own, which can write nothing.
  collect:
    needs: prepare
    if: ${{ !cancelled() && inputs.collect && (inputs.shards == 1 || needs.prepare.outputs.shards) }}
    runs-on: ubuntu-24.04
    permissions: { contents: read }
    strategy:
      fail-fast: false
      matrix:
        shard: ${{ fromJSON(needs.prepare.outputs.shards || '[1]') }}
    steps:
      - *tool
      - *workspace
      - *deno
      - *path
      - *pull
      - name: Collect the shard
        timeout-minutes: 300
        run: exec compete collect --shard "$SHARD" --run-id "github-$GITHUB_RUN_ID${ATTEMPT:+-$ATTEMPT}"
        env:
          SHARD: ${{ matrix.shard }}/${{ inputs.shards }}
          # One of several shards that is run again completes its run. A lone one makes a new run.
          ATTEMPT: ${{ inputs.shards == 1 && github.run_attempt || '' }}
          # Runners share the few requests that the API allows without one.
          GITHUB_TOKEN: ${{ github.token }}
          FIRECRAWL_API_KEY: ${{ secrets.FIRECRAWL_API_KEY }}
          COMPETE_BROWSER_CDP: ${{ secrets.COMPETE_BROWSER_CDP }}
          COMPETE_SOURCE_SECRETS: ${{ secrets.COMPETE_SOURCE_SECRETS }}
      - name: Pack the shard's batches
        if: always() && steps.pull.outcome == 'success'
        run: compete pack ../batches
        env: &bucket
          AWS_ACCESS_KEY_ID: ${{ secrets.AWS_ACCESS_KEY_ID }}
          AWS_SECRET_ACCESS_KEY: ${{ secrets.AWS_SECRET_ACCESS_KEY }}
      - name: Hand them over
        if: always()
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: shard-${{ matrix.shard }}-${{ github.run_attempt }}
          path: batches
          retention-days: 14

  # Sources that could not be read are news too, so this follows a failed `collect` as well.
  build:
    needs: [prepare, collect]
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    permissions: { contents: write, pages: read }
    outputs:
      ready: ${{ steps.report.outcome == 'success' && steps.results.outcome == 'success' }}
      url: ${{ steps.pages.outputs.url }}
      artifact: ${{ steps.staged.outputs.artifact_id }}
      commit: ${{ steps.site.outputs.commit }}
    steps:
      - *tool
      - *workspace
      - *deno
      - *path
      - *pull
      - name: Fetch the shards' batches
        if: needs.collect.result != 'skipped'
        continue-on-error: true
        uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with: { pattern: shard-*, merge-multiple: true, path: batches }
      - name: Merge them
        if: needs.collect.result != 'skipped'
        run: exec compete merge ../batches
      - name: Save what was collected
        if: always() && steps.pull.outcome == 'success'
        run: compete save --message "Collect"
        env: *saving
      - name: Backfill
        id: backfill
        if: inputs.backfill
        continue-on-error: true
        timeout-minutes: 60
        run: exec compete backfill --months "$MONTHS"
        env:
          MONTHS: ${{ inputs.backfill }}
      - name: Decide whether to publish
        id: decide
        run: compete github publish --private "$PRIVATE" >> "$GITHUB_OUTPUT"
        env:
          PRIVATE: ${{ github.event.repository.private }}
          COMPETE_SITE_PASSWORD: ${{ secrets.COMPETE_SITE_PASSWORD && 'set' }}
      - name: Say that the password hides nothing
        if: steps.decide.outputs.warning
        run: echo "::warning::$WARNING"
        env:
          WARNING: ${{ steps.decide.outputs.warning }}
      - name: Find the site's address
        id: address
        if: steps.decide.outputs.publish == 'true'
        continue-on-error: true
        uses: actions/configure-pages@45bfe0192ca1faeb007ade9deae92b16b8254a0d # v6.0.0
      - name: See that Pages is on, and holds no other site
        id: pages
        if: steps.decide.outputs.publish == 'true'
        run: compete github pages "$ADDRESS" >> "$GITHUB_OUTPUT"
        env:
          ADDRESS: ${{ steps.address.outputs.base_url }}
      - name: Say why the site is not published
        if: steps.pages.outputs.problem
        run: echo "::warning::The site is kept as an artifact, not published. $PROBLEM"
        env:
          PROBLEM: ${{ steps.pages.outputs.problem }}
      - name: Extract
        run: exec compete extract
        env: &model
          COMPETE_SITE_URL: ${{ steps.pages.outputs.url }}
          GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }}
          GROQ_API_KEY: ${{ secrets.GROQ_API_KEY }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
      - name: Build
        run: exec compete build
        env:
          COMPETE_SITE_URL: ${{ steps.pages.outputs.url }}
      - name: Report
        id: report
        run: exec compete report >> "$GITHUB_STEP_SUMMARY"
        env: *model
      - name: Save the results
        id: results
        if: always() && steps.pull.outcome == 'success'
        run: compete save --message "Extract, build and report"
        env: *saving
      - &pack
        name: Pack what could not be saved
        if: failure() && steps.pull.outcome == 'success'
        run: compete pack ../unsaved
        env: *bucket
      - &keep
        name: Keep it for `compete merge`
        if: failure()
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: unsaved-${{ github.job }}-${{ github.run_attempt }}
          path: unsaved
          if-no-files-found: ignore
      - name: Build the site
        id: site
        run: compete site && echo "commit=$(git rev-parse HEAD)" >> "$GITHUB_OUTPUT"
        env:
          COMPETE_SITE_URL: ${{ steps.pages.outputs.url }}
          COMPETE_SITE_PASSWORD: ${{ secrets.COMPETE_SITE_PASSWORD }}
      - name: Stage the site for Pages
        id: staged
        if: steps.pages.outputs.url
        uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          name: pages-${{ github.run_attempt }}
          path: workspace/_site
      - name: Keep the site
        if: ${{ !steps.pages.outputs.url }}
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with: { name: site, path: workspace/_site, overwrite: true, retention-days: 14 }
      # An encrypted site opens only from a host. Whoever may download this may read landing/ too.
      - name: Build a copy that opens from disk
        id: plain
        if: ${{ steps.decide.outputs.encrypted && !steps.pages.outputs.url }}
        run: exec compete site
      - name: Keep that copy
        if: steps.plain.outcome == 'success'
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with: { name: site-unencrypted, path: workspace/_site, overwrite: true, retention-days: 14 }
      - name: Keep the warehouse
        if: ${{ !cancelled() && steps.report.outcome == 'success' }}
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with: {
          name: warehouse,
          path: workspace/warehouse.duckdb,
          overwrite: true,
          retention-days: 14,
        }
      - name: Fail if the backfill did
        if: steps.backfill.outcome == 'failure'
        run: echo "::error::See the log of the Backfill step." && exit 1

  deploy:
    needs: build
    if: ${{ !cancelled() && needs.build.outputs.artifact }}
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions: { contents: read, pages: write, id-token: write }
    defaults:
      run: { shell: bash, working-directory: tool }
    environment:
      name: github-pages
      url: ${{ needs.build.outputs.url }}
    steps:
      - *tool
      - *deno
      - *path
      - name: Deploy
        run: exec compete github deploy "$ARTIFACT" "$COMMIT"
        env:
          ARTIFACT: ${{ needs.build.outputs.artifact }}
          COMMIT: ${{ needs.build.outputs.commit }}
          GITHUB_TOKEN: ${{ github.token }}

  # After the deploy, so that links work; but whether or not it succeeded.
  alert:
    needs: [build, deploy]
    if: ${{ !cancelled() && needs.build.outputs.ready == 'true' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions: { contents: write }
    steps:
      - *tool
      - *workspace
      - *deno
      - *path
      - *pull
      - name: Alert
        timeout-minutes: 20
        run: exec compete alert --save
        env:
          GITHUB_TOKEN: ${{ github.token }}
          AWS_ACCESS_KEY_ID: ${{ secrets.AWS_ACCESS_KEY_ID }}
          AWS_SECRET_ACCESS_KEY: ${{ secrets.AWS_SECRET_ACCESS_KEY }}
          COMPETE_SITE_URL: ${{ needs.build.outputs.url }}
          COMPETE_SITE_PASSWORD: ${{ secrets.COMPETE_SITE_PASSWORD }}
          SLACK_WEBHOOK_URL: ${{ secrets.SLACK_WEBHOOK_URL }}
          DISCORD_WEBHOOK_URL: ${{ secrets.DISCORD_WEBHOOK_URL }}
          TEAMS_WEBHOOK_URL: ${{ secrets.TEAMS_WEBHOOK_URL }}
          COMPETE_WEBHOOK_URL: ${{ secrets.COMPETE_WEBHOOK_URL }}
          SMTP_HOST: ${{ secrets.SMTP_HOST }}
          SMTP_PORT: ${{ secrets.SMTP_PORT }}
          SMTP_USER: ${{ secrets.SMTP_USER }}
          SMTP_PASSWORD: ${{ secrets.SMTP_PASSWORD }}
          SMTP_FROM: ${{ secrets.SMTP_FROM }}
          SMTP_TO: ${{ secrets.SMTP_TO }}
      - name: Save the receipts
        if: always() && steps.pull.outcome == 'success'
        run: compete save --message "Record the alerts sent"
        env: *saving
      - *pack
      - *keep
