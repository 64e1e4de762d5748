--
-- PostgreSQL database dump
--

\restrict OEDV8GB1qHbvwX46KHXcc4VniqtVsBYkb3MAQAkESa1xmZ6hppyHtYcNp9Kyjaf

-- Dumped from database version 15.20 (Debian 15.20-0+deb12u1)
-- Dumped by pg_dump version 15.20 (Debian 15.20-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: cellcade_schema; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.cellcade_schema (
    version integer NOT NULL
);


--
-- Name: entries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.entries (
    leaderboard bigint NOT NULL,
    standing bigint NOT NULL,
    player bigint NOT NULL
);


--
-- Name: leaderboards; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.leaderboards (
    number bigint NOT NULL,
    table_name text NOT NULL,
    group_name text NOT NULL,
    first_day bigint NOT NULL,
    last_day bigint NOT NULL
);


--
-- Name: leaderboards_number_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.leaderboards ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.leaderboards_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.players (
    number bigint NOT NULL,
    secret_hash text NOT NULL,
    name text NOT NULL,
    banned integer DEFAULT 0 NOT NULL
);


--
-- Name: players_number_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.players ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.players_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: runs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.runs (
    number bigint NOT NULL,
    id text NOT NULL,
    player bigint NOT NULL,
    fingerprint text NOT NULL,
    table_name text NOT NULL,
    group_name text NOT NULL,
    day bigint NOT NULL,
    cost bigint NOT NULL,
    standing bigint GENERATED ALWAYS AS (((cost * '4294967296'::bigint) + number)) STORED,
    score bigint NOT NULL,
    duration bigint NOT NULL,
    sent_at bigint NOT NULL,
    replay text NOT NULL
);


--
-- Name: runs_number_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.runs ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.runs_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: segments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.segments (
    leaderboard bigint NOT NULL,
    start bigint NOT NULL,
    size bigint NOT NULL
);


--
-- Data for Name: cellcade_schema; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.cellcade_schema VALUES (1);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES (1, -34359738367, 1);
INSERT INTO public.entries VALUES (2, -34359738367, 1);
INSERT INTO public.entries VALUES (3, -34359738367, 1);
INSERT INTO public.entries VALUES (4, -47244640254, 2);
INSERT INTO public.entries VALUES (5, -47244640254, 2);
INSERT INTO public.entries VALUES (6, -55834574845, 1);
INSERT INTO public.entries VALUES (7, -55834574845, 1);
INSERT INTO public.entries VALUES (8, -55834574845, 1);
INSERT INTO public.entries VALUES (1, -60129542140, 2);
INSERT INTO public.entries VALUES (2, -60129542140, 2);
INSERT INTO public.entries VALUES (3, -60129542140, 2);


--
-- Data for Name: leaderboards; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.leaderboards OVERRIDING SYSTEM VALUE VALUES (1, 'snake/garden', '', 0, 2147483647);
INSERT INTO public.leaderboards OVERRIDING SYSTEM VALUE VALUES (2, 'snake/garden', '', 20815, 20821);
INSERT INTO public.leaderboards OVERRIDING SYSTEM VALUE VALUES (3, 'snake/garden', '', 20817, 20817);
INSERT INTO public.leaderboards OVERRIDING SYSTEM VALUE VALUES (4, 'snake/garden', '', 20801, 20807);
INSERT INTO public.leaderboards OVERRIDING SYSTEM VALUE VALUES (5, 'snake/garden', '', 20805, 20805);
INSERT INTO public.leaderboards OVERRIDING SYSTEM VALUE VALUES (6, 'snake/garden', 'office', 0, 2147483647);
INSERT INTO public.leaderboards OVERRIDING SYSTEM VALUE VALUES (7, 'snake/garden', 'office', 20815, 20821);
INSERT INTO public.leaderboards OVERRIDING SYSTEM VALUE VALUES (8, 'snake/garden', 'office', 20817, 20817);


--
-- Data for Name: players; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (1, 'd0100b7a58fa09980f401095c5acf07052dd783b6e5f46d967153ee7d2f7c47f', 'Ann', 0);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (2, 'a24df667e93f9db24253a8d906c04d3c98d933c97011dc4e566dafc2d228d94a', 'Борис', 0);
INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES (3, 'bdf4737585cc8fbbbeb7b4a5737426257f6064dd419145d1ff8592c857a8a16d', 'O''Rude', 1);


--
-- Data for Name: runs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.runs OVERRIDING SYSTEM VALUE VALUES (1, '05fg1cb3m6yq', 1, '4617dbd30f4543fd718c91c8d8cd30725cab3b659ef4100c70713b5b318f15b7', 'snake/garden', '', 20817, -8, DEFAULT, 8, 15000, 1798595043, 'cc1.AAB5uPv_9Tz3YdeVWfDyyZdwAAAACOB6CkABAAtltgGRAZIZF3M51MB8AA3N1gGJWMAwL3gBsEmcAYCTADnawAz6sBakwASSkwBwpMAIckwCvrAWCwFWTACU5MdyavaDQg');
INSERT INTO public.runs OVERRIDING SYSTEM VALUE VALUES (2, 'bwx2ttdv5z56', 2, 'ea1feeec955ada2f9128688d875156c9c11699c2b17c1511147729cfc8eb1fcf', 'snake/garden', '', 20805, -11, DEFAULT, 11, 15000, 1798595043, 'cc1.AABuKT76STz3YdeVWfDyyZdwAAAAEOB6CkABAAtltgGRAZIZF3M51MBkAA9d1gBkFYwGC94A8EmcAIvEwBY6wBs6wFWTADp5MAOnkwA-6TAC35Oy2aZYUy0');
INSERT INTO public.runs OVERRIDING SYSTEM VALUE VALUES (3, 'j1fmtdgj6gn9', 1, '9e1b1cf662cc3a7fa5c648b8a987b5e93855dcda3130f46aac68583837bceda4', 'snake/garden', 'office', 20817, -13, DEFAULT, 13, 15000, 1798595043, 'cc1.AACEWAPiaTz3YdeVWfDyyZdwAAAAGOB6CkABAAtltgGRAZIZF3M51MAlABTdYA-lZwGSsBgvGACEEm8AeCTAHdEwBFhMARYsBavADhKwFg8AEGpMAJlEwAmKTAVZMAamsAqq5UX68xbFA');
INSERT INTO public.runs OVERRIDING SYSTEM VALUE VALUES (4, '6mj8e211xqs7', 2, 'a26caed9bc6352a5b07b2f6ab68fbe251aa335d150124792bf54bb34413efa89', 'snake/garden', '', 20817, -14, DEFAULT, 14, 15000, 1798595043, 'cc1.AAByj8l-ITz3YdeVWfDyyZdwAAAAIOB6CkABAAtltgGRAZIZF3M51MBsAAwt1gBUFZwAwCsBdPGAH9CbwAoWTAWpMAQwTAWBMAMUEwARjEwA6eTAVa22V-artRg');
INSERT INTO public.runs OVERRIDING SYSTEM VALUE VALUES (5, 'cxrkv9ft305e', 3, 'd5281c80eef1902e29dda0f098effbc890f92ad51c691dae50c7309d5712bdc5', 'snake/garden', '', 20817, -8, DEFAULT, 8, 15000, 1798595043, 'cc1.AABvGQOPhTz3YdeVWfDyyZdwAAAAKOB6CkABAAtltgGRAZIZF3M51MBkAAQ7d4AV5WcAErL1gBUEmMASCsAIrrAEOrAK-sAINkwBBxMAEGBMBVk6mUh5e1Fw');


--
-- Data for Name: segments; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.segments VALUES (4, -9223372036854775808, 1);
INSERT INTO public.segments VALUES (5, -9223372036854775808, 1);
INSERT INTO public.segments VALUES (6, -9223372036854775808, 1);
INSERT INTO public.segments VALUES (7, -9223372036854775808, 1);
INSERT INTO public.segments VALUES (8, -9223372036854775808, 1);
INSERT INTO public.segments VALUES (1, -9223372036854775808, 2);
INSERT INTO public.segments VALUES (2, -9223372036854775808, 2);
INSERT INTO public.segments VALUES (3, -9223372036854775808, 2);


--
-- Name: leaderboards_number_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.leaderboards_number_seq', 8, true);


--
-- Name: players_number_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.players_number_seq', 3, true);


--
-- Name: runs_number_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.runs_number_seq', 5, true);


--
-- Name: cellcade_schema cellcade_schema_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cellcade_schema
    ADD CONSTRAINT cellcade_schema_pkey PRIMARY KEY (version);


--
-- Name: entries entries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (leaderboard, standing);


--
-- Name: entries entries_player_leaderboard_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_player_leaderboard_key UNIQUE (player, leaderboard);


--
-- Name: leaderboards leaderboards_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.leaderboards
    ADD CONSTRAINT leaderboards_pkey PRIMARY KEY (number);


--
-- Name: leaderboards leaderboards_table_name_group_name_first_day_last_day_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.leaderboards
    ADD CONSTRAINT leaderboards_table_name_group_name_first_day_last_day_key UNIQUE (table_name, group_name, first_day, last_day);


--
-- Name: players players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (number);


--
-- Name: players players_secret_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_secret_hash_key UNIQUE (secret_hash);


--
-- Name: runs runs_fingerprint_group_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_fingerprint_group_name_key UNIQUE (fingerprint, group_name);


--
-- Name: runs runs_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_id_key UNIQUE (id);


--
-- Name: runs runs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (number);


--
-- Name: runs runs_standing_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_standing_key UNIQUE (standing);


--
-- Name: segments segments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.segments
    ADD CONSTRAINT segments_pkey PRIMARY KEY (leaderboard, start);


--
-- Name: runs_of_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX runs_of_player ON public.runs USING btree (player, table_name, group_name, day, standing);


--
-- Name: runs runs_player_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_player_fkey FOREIGN KEY (player) REFERENCES public.players(number);


--
-- PostgreSQL database dump complete
--

\unrestrict OEDV8GB1qHbvwX46KHXcc4VniqtVsBYkb3MAQAkESa1xmZ6hppyHtYcNp9Kyjaf

