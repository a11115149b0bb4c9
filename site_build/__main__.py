from site_build._cli import main

main()
