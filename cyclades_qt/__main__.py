from cyclades_qt.app import main

if __name__ == "__main__":
    main()
