# make demo | test | test-full | bench | campaign | fuzz | lint | generate | wheel | install [PREFIX=dir] [FC=compiler]

PREFIX ?= /usr/local
PYTHON ?= python3
FFLAGS ?= -O2
ifeq ($(origin FC),default)
FC := gfortran
endif

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
ifdef TENSORWELL_MANYLINUX
# Zig links against an old glibc on any machine.
TRIPLE := $(shell uname -m)-unknown-linux-gnu
CARGO_BUILD := cargo zigbuild --target $(TRIPLE).2.17
else
CARGO_BUILD := cargo build
endif
RELEASE := $(or $(CARGO_TARGET_DIR),target)$(TRIPLE:%=/%)/release
LEFT_OUT := tensorwell-tests tensorwell-bench
# The extension uses Python's stable ABI, so it is the same whichever interpreter is at hand, if any.
export PYO3_NO_PYTHON := 1
COMPILER := $(notdir $(firstword $(FC)))
COMPILED := build/fortran/$(COMPILER)
FLANG := flang-new-19
VENV := .venv/bin
# Many tests wait more than they compute. Those of one file share fixtures, and so stay in one process.
PYTEST := pytest -n 2 --dist loadfile
NEED := @scripts/need
C_COMPILER := cc:gcc
NEED_FORTRAN := $(NEED) $(firstword $(FC)):$(if $(findstring flang,$(COMPILER)),flang-19,gfortran)

# Tests, examples and benchmarks use an installation, as users do.
STAGE := build/stage/$(COMPILER)
STAGED := PATH="$(CURDIR)/$(STAGE)/bin:$(CURDIR)/$(VENV):$$PATH" PKG_CONFIG_PATH="$(CURDIR)/$(STAGE)/lib/pkgconfig" \
	FC="$(FC)" RUST_PROGRAMS="$(abspath $(RELEASE))"

TEMPLATES := $(wildcard fortran/templates/tensorwell_*.fypp smartredis/fortran/templates/smartredis_*.fypp)
# Each module comes after those that it uses.
MODULES := constants c dataset_c stream_c base arguments arrays attributes builder connection lists tensor_io dataset_io datasets \
	dataset_verbs writers step_io steps readers stream_verbs call_c models pending calls client
FORTRAN := $(foreach name,$(MODULES),$(wildcard fortran/*/tensorwell_$(name).[fF]90)) fortran/src/tensorwell.f90
SMARTREDIS_MODULES := interop errors configoptions logcontext dataset client logger

.PHONY: all rust install install-portable extension wheel stage demo test test-full bench campaign fuzz lint generate clean
.DELETE_ON_ERROR:

all: rust $(COMPILED)/libtensorwell-fortran.a $(COMPILED)/smartredis/libtensorwell-smartredis-fortran.a

rust:
	$(NEED) $(C_COMPILER)
	$(CARGO_BUILD) --release --locked --workspace $(LEFT_OUT:%=--exclude %)

build/tensorwell.F90: $(FORTRAN)
	@mkdir -p $(@D)
	cat $^ > $@

build/tensorwell_unlinked.F90: fortran/unlink.awk build/tensorwell.F90
	awk -f $^ > $@

$(COMPILED)/libtensorwell-fortran.a: build/tensorwell.F90
	$(NEED_FORTRAN)
	@mkdir -p $(@D)
	cd $(@D) && $(FC) $(FFLAGS) -fPIC -c ../../tensorwell.F90 && $(AR) rcs $(@F) tensorwell.o

build/smartredis.F90: $(SMARTREDIS_MODULES:%=smartredis/fortran/generated/smartredis_%.F90)
	@mkdir -p $(@D)
	cat $^ > $@

$(COMPILED)/smartredis/libtensorwell-smartredis-fortran.a: build/smartredis.F90 smartredis/include/enum_fortran.inc
	$(NEED_FORTRAN)
	@mkdir -p $(@D)
	cd $(@D) && $(FC) $(FFLAGS) -fPIC -I"$(CURDIR)/smartredis/include" -c ../../../smartredis.F90 && $(AR) rcs $(@F) smartredis.o

ROOT = $(shell realpath -ms -- "$(patsubst ~/%,$(HOME)/%,$(PREFIX))")
INTO = $(DESTDIR)$(ROOT)
PKG_CONFIG_PREFIX = $(ROOT)
FILL_IN := sed 's/@VERSION@/$(VERSION)/; s/@COMPILER@/$(COMPILER)/'
install_pkg_config = install -d "$(INTO)/lib/pkgconfig" && \
	{ printf 'prefix=%s\n' '$(PKG_CONFIG_PREFIX)' | sed 's/ /\\ /g'; $(FILL_IN) $(1); } > "$(INTO)/lib/pkgconfig/$(notdir $(1:.in=))"
install_cmake = install -d "$(INTO)/lib/cmake/$(2)" && \
	$(FILL_IN) $(1)/$(2)-config.cmake > "$(INTO)/lib/cmake/$(2)/$(2)-config.cmake" && \
	$(FILL_IN) $(1)/version.cmake > "$(INTO)/lib/cmake/$(2)/$(2)-config-version.cmake"

# What suits every Fortran compiler. Wheels and images carry this much.
install-portable: rust build/tensorwell.F90 build/tensorwell_unlinked.F90 build/smartredis.F90
	install -D $(RELEASE)/tensorwell "$(INTO)/bin/tensorwell"
	install -D $(RELEASE)/libtensorwell_ffi.so "$(INTO)/lib/libtensorwell.so"
	install $(RELEASE)/libtensorwell_smartredis_c.so "$(INTO)/lib/libtensorwell-smartredis.so"
	install -D -m 644 -t "$(INTO)/include" ffi-client/include/*
	install -D -m 644 -t "$(INTO)/include/smartredis" smartredis/include/*
	install -D -m 644 -t "$(INTO)/share/tensorwell" $(filter %.F90,$^) proto/tensorwell/v1/tensorwell.proto
	$(call install_pkg_config,ffi-client/tensorwell.pc.in)
	$(call install_cmake,cmake,tensorwell)

install: all install-portable
	install -m 644 $(RELEASE)/libtensorwell_ffi.a "$(INTO)/lib/libtensorwell.a"
	install -D -m 644 -t "$(INTO)/lib/tensorwell/$(COMPILER)" $(COMPILED)/*.a $(COMPILED)/*.mod
	install -D -m 644 -t "$(INTO)/lib/tensorwell/$(COMPILER)/smartredis" $(COMPILED)/smartredis/*.a $(COMPILED)/smartredis/*.mod
	$(call install_pkg_config,fortran/tensorwell-fortran.pc.in)
	$(call install_pkg_config,smartredis/tensorwell-smartredis.pc.in)
	$(call install_cmake,smartredis/cmake,smartredis)
	$(call install_cmake,smartredis/cmake,smartredis-fortran)

EXTENSION := python/tensorwell/_native.abi3.so

extension: rust
	install -D $(RELEASE)/libtensorwell_python.so "$(EXTENSION)"

# An sdist, and from it a wheel for glibc 2.17, in dist/.
wheel: .venv/wheel.group
	$(NEED) $(C_COMPILER)
	PATH="$(CURDIR)/$(VENV):$$PATH" CARGO_ZIGBUILD_PYTHON_PATH="$(CURDIR)/$(VENV)/python" TENSORWELL_MANYLINUX=1 python -m build

stage:
	$(NEED) pkg-config:pkg-config
	$(MAKE) --no-print-directory install extension PREFIX=$(STAGE) DESTDIR= LEFT_OUT=

.venv/ready:
	$(NEED) $(PYTHON):python3 python3-venv:python3-venv
	$(PYTHON) -m venv .venv
	$(VENV)/pip install --quiet 'pip>=25.1'
	cd .venv/lib/python3*/site-packages && echo ../../../../python > tensorwell.pth
	touch $@

# The Python packages of one dependency group.
.venv/%.group: pyproject.toml | .venv/ready
	$(VENV)/pip install --quiet --group $*
	touch $@

demo: stage .venv/demo.group
	$(STAGED) tensorwell run -- examples/01-heat/run.sh build/demo

test: stage .venv/test.group
	$(NEED) c++:g++
	cargo test --locked --workspace
	$(STAGED) $(PYTEST) -m 'not full'

test-full: stage .venv/full.group
	$(NEED) c++:g++ valgrind:valgrind mpirun:openmpi-bin mpif90:libopenmpi-dev cmake:cmake git:git \
		/usr/bin/etcd:etcd-server ip:iproute2 docker:docker.io docker-compose:docker-compose
	$(MAKE) --no-print-directory stage FC=$(FLANG) FFLAGS='-O1 -w'
	$(STAGED) FLANG=$(FLANG) FLANG_PKG_CONFIG_PATH="$(CURDIR)/build/stage/$(FLANG)/lib/pkgconfig" $(PYTEST) -m full

bench: stage .venv/bench.group
	$(NEED) redis-server:redis-server /usr/include/hiredis/hiredis.h:libhiredis-dev unshare:util-linux ip:iproute2 \
		openssl:openssl
	$(STAGED) python -m bench $(ROWS)

DURATION ?= 60
SEED ?= 1
SERVERS ?= 1

campaign: stage .venv/test.group
	$(STAGED) PYTHONPATH=tests python -m campaign $(DURATION) $(SEED) $(SERVERS)

fuzz:
	$(NEED) c++:g++
	cargo install --quiet --locked --root build/fuzz cargo-fuzz
	for target in request ring snapshot; do \
		build/fuzz/bin/cargo-fuzz run --fuzz-dir tests/fuzz --sanitizer none $$target -- \
			-max_total_time=$(DURATION) -timeout=10 -rss_limit_mb=2048 || exit 1; \
	done

FYPP = $(VENV)/fypp --line-length 120 $$template | grep -v '^ *$$'
GENERATED = $$(echo $$template | sed 's/templates/generated/; s/fypp$$/F90/')

generate: .venv/lint.group
	for template in $(TEMPLATES); do $(FYPP) > $(GENERATED); done
	REGENERATE=1 cargo test --locked --workspace --test header

lint: .venv/lint.group
	$(NEED) $(C_COMPILER)
	cargo fmt --all --check
	rustfmt --check --edition 2024 tests/model/*.rs tests/fuzz/*.rs
	cargo clippy --locked --workspace --all-targets -- -D warnings
	$(VENV)/ruff format --check
	$(VENV)/ruff check
	$(VENV)/mypy
	$(VENV)/fortitude check
	for template in $(TEMPLATES); do $(FYPP) | cmp - $(GENERATED) || exit 1; done

clean:
	rm -rf build dist target .venv python/tensorwell/*.so
