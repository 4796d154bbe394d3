from packseer.cli.main import main

raise SystemExit(main())
