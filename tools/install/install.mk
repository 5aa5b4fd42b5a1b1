# make install, uninstall and dist. Included by the Makefile.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share

.PHONY: install uninstall dist
install: all
install uninstall:
	@DESTDIR='$(DESTDIR)' BINDIR='$(BINDIR)' LIBDIR='$(LIBDIR)' INCLUDEDIR='$(INCLUDEDIR)' \
		DATADIR='$(DATADIR)' BUILD='$(BUILD)' VERSION=$(VERSION) ROBBERS_SON=$(ROBBERS_SON) \
		sh tools/install/install.sh $@

dist:
	rm -rf $(BUILD)/carc-$(VERSION) && mkdir -p $(BUILD)/carc-$(VERSION)
	cp -R Makefile README.md .ci .clang-format .clang-tidy .gitignore data docs include lib tests tools \
		$(BUILD)/carc-$(VERSION)
	tar -C $(BUILD) -czf $(BUILD)/carc-$(VERSION).tar.gz carc-$(VERSION)
	rm -rf $(BUILD)/carc-$(VERSION)
